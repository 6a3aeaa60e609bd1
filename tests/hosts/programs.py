"""Real proxies and poolers on loopback, with the settings that the manual gives."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import require
from tests.support.postgres import free_port

MANUAL = Path(__file__).parents[2] / "docs/server.md"


def from_the_manual(kind, replacing):
    """The page's one block of a kind, with this machine's ports and paths."""
    [block] = re.findall(rf"^```{kind}\n(.*?)^```$", MANUAL.read_text("utf-8"), re.M | re.S)
    for old, new in replacing.items():
        assert old in block, old
        block = block.replace(old, str(new))
    return block


def installed(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return require(found, name, f"install it, as with `apt-get install {name}`")


@contextmanager
def scratch_folder():
    """One that a program can still use once it has given up being root."""
    with tempfile.TemporaryDirectory(prefix="playledger-host-") as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
        yield Path(folder)


@contextmanager
def running(command, folder, port):
    log, user = folder / "output", "nobody" if os.geteuid() == 0 else None
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env={"HOME": str(folder)}, user=user, stdout=output, stderr=output
        )
    try:
        while not is_listening(port):
            assert process.poll() is None, log.read_text()
            time.sleep(0.02)
        yield
    finally:
        process.terminate()
        process.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(upstream):
    """Gives its URL, and the certificate to trust."""
    program, port = installed("nginx"), free_port()
    with scratch_folder() as folder:
        request = "req -x509 -newkey rsa:2048 -nodes -keyout ledger.key -out ledger.pem -subj /CN=x"
        command = [installed("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        (folder / "ledger.key").chmod(0o644)
        here = {"443": f"127.0.0.1:{port}", "/etc/ssl": folder, ":8000": f":{upstream}"}
        buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(
            "daemon off; pid pid; error_log stderr; events {}\n"
            "http { access_log off;\n"
            + "".join(f"{name}_temp_path {name};\n" for name in buffers)
            + from_the_manual("nginx", here)
            + "}"
        )
        with running([program, "-p", folder, "-c", "nginx.conf"], folder, port):
            yield f"https://127.0.0.1:{port}", folder / "ledger.pem"


@contextmanager
def caddy(upstream, under=""):
    """In plain HTTP, since a certificate would have to be asked of another host."""
    program, port = installed("caddy"), free_port()
    url = f"http://127.0.0.1:{port}"
    with scratch_folder() as folder:
        here = {"ledger.example.org {": f"{url} {{\nbind 127.0.0.1", ":8000": f":{upstream}"}
        if under:
            here["encode gzip"] = f"encode gzip\nuri strip_prefix {under}"
        site = from_the_manual("caddyfile", here)
        (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
        with running([program, "run", "--config", "Caddyfile"], folder, port):
            yield url + under, None


@contextmanager
def pgbouncer(postgres, mode="session"):
    """Gives the URL of a new database behind it."""
    program, port = installed("pgbouncer"), free_port()
    name = postgres.new_database().rpartition("/")[2]
    with scratch_folder() as folder:
        (folder / "userlist.txt").write_text('"postgres" "secret"\n')
        here = {
            "port=5432 dbname=playledger": f"port={postgres.port} dbname={name}",
            "6432": port,
            "/etc/pgbouncer": folder,
            "pool_mode = session": f"pool_mode = {mode}\nunix_socket_dir = {folder}",
        }
        (folder / "pgbouncer.ini").write_text(from_the_manual("ini", here))
        with running([program, "pgbouncer.ini"], folder, port):
            yield f"postgresql://postgres:secret@127.0.0.1:{port}/playledger"
