"""`playledger serve`."""

import gc
import json
import os
import signal
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import click

from cli.backups import backing_up
from cli.common import UserError, db_option, echo, open_ledger, option, words
from cli.lan import lan_addresses, print_qr_code

if TYPE_CHECKING:
    from litestar import Litestar

    from ledger.storage import Store

_HANDOVER = "_PLAYLEDGER_WORKER"
"""How a worker process learns the settings."""
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""Where a browser on this machine finds a server that listens on every interface."""
UVICORN: dict[str, Any] = {
    "access_log": False,
    "server_header": False,
    "timeout_graceful_shutdown": 5,
    "timeout_keep_alive": 30,
    "ws": "none",
}


@click.command()
@db_option
@option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one."
)
@option("--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="Processes.")
@option("--lan", is_flag=True, help="Open the server to phones on this network, with a QR code.")
@option("--origin", "origins", multiple=True, help="An origin that browsers may call from (CORS).")
@option("--quiet", is_flag=True, help="Log only warnings and errors, not each request.")
@option("--no-backups", is_flag=True, help="Keep no regular copies of a SQLite database.")
@option("--no-worker", is_flag=True, help="Leave reviews and simulations to `playledger worker`.")
def serve(
    db: str,
    host: str | None,
    port: int,
    workers: int,
    lan: bool,
    origins: tuple[str, ...],
    quiet: bool,
    no_backups: bool,
    no_worker: bool,
) -> None:
    """Start the server. PLAYLEDGER_TOKEN sets its token; else one is made and kept."""
    import uvicorn
    from uvicorn.supervisors import Multiprocess

    from ledger.storage.sqlite import SQLiteStore

    host = (host or "").strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(host, port))
        ledger = cleanup.enter_context(open_ledger(db, create=True))
        store, token = ledger.store, os.environ.get("PLAYLEDGER_TOKEN", "").strip()
        _prepare(store, token)
        # A token that the operator chose stays out of a service's log, but not off a terminal.
        shown = not token or sys.stdout.isatty()
        link = f"#token={quote(token or ledger.server_token())}" if shown else ""
        bound, port = listener.getsockname()[:2]
        here = _LOOPBACK.get(bound, host)
        lan_urls = []
        if lan:
            addresses = lan_addresses() if bound in _LOOPBACK else []
            lan_urls = [_url(address, port) for address in addresses or [here]]
        lan_url = lan_urls[0] if lan else None
        os.environ[_HANDOVER] = json.dumps([db, token, origins, lan_url, not no_worker])
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = cleanup.enter_context(
                tempfile.TemporaryDirectory()
            )
        config = uvicorn.Config(
            "cli.serve:worker_app",
            factory=True,
            workers=workers,
            log_config=_logging(quiet),
            **UVICORN,
        )
        if workers == 1:
            config.load()
        _announce(store, _url(here, port), lan_urls, link)
        if not isinstance(store, SQLiteStore):
            store.close()  # Each worker has connections of its own.
        elif not no_backups:
            cleanup.enter_context(backing_up(store))
        if workers == 1:
            # Uvicorn raises the signal again once it has stopped. A clean stop is a success.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: sys.exit(0))
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _prepare(store: "Store", token: str) -> None:
    from ledger.errors import Unavailable
    from ledger.storage.store import TOKEN

    with suppress(Unavailable):  # With a full disk, the campaigns can still be read.
        if store.campaigns(0, 1):
            store.skip_ids()  # We cannot tell whether a backup has been put in its place.
        # A token is replaced because it has leaked, so it must not work again later.
        if token and store.read(TOKEN, 1, 1) not in ([], [token.encode()]):
            store.discard(TOKEN)


def worker_app() -> "Litestar":
    from api.app import create_app
    from api.service import Settings

    db, token, origins, lan_url, worker = json.loads(os.environ[_HANDOVER])
    ledger = open_ledger(db)
    app = create_app(ledger, Settings(token or None, tuple(origins), lan_url, worker))
    app.on_shutdown.append(ledger.store.close)
    gc.freeze()  # What was imported stays for good, so the collector need not look through it.
    return app


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the link for phones is IPv4
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        hint = "Choose another with --port or --host."
        raise UserError(f"Cannot listen on {host}:{port}: {cause}. {hint}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _announce(store: "Store", url: str, lan_urls: list[str], link: str) -> None:
    from ledger.backups import Backups
    from ledger.storage.sqlite import SQLiteStore

    # Saying that there are none keeps a mistyped path from being taken for lost campaigns.
    empty = not store.campaigns(0, 1)
    echo(f"Playledger keeps its campaigns in {store.where}{' (none yet)' if empty else ''}")
    if empty and isinstance(store, SQLiteStore) and Backups(store.path).all():
        echo(words("backup.found"))
    echo(f"  Play:      {url}{link}")
    echo(f"  API docs:  {url}docs")
    if lan_urls:
        echo(f"  On phones: {lan_urls[0]}{link}")
        print_qr_code(f"{lan_urls[0]}{link}")
        if others := lan_urls[1:]:
            echo(f"If phones cannot reach it, name another with --host: {', '.join(others)}")
        echo("This link may do everything. Give others an invitation from inside a campaign.")


def _logging(quiet: bool) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": "api.observe.JsonLines"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"playledger": {"level": "WARNING" if quiet else "INFO"}},
    }
