"""Builds the static site. It needs Node.js and `npm ci`, and fetches its wheels with pip."""

import gzip
import json
import shutil
import subprocess
import sys
from base64 import b64encode
from hashlib import sha256
from pathlib import Path, PurePosixPath
from string import Template

from api.bundle import join
from api.client import styles_in
from pocket.bundles import PYODIDE, ROOT, Files, digest_of, python_files, tree
from pocket.libraries import LATER

SITE, WEB = ROOT / "pocket/site", ROOT / "web"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def _page() -> Files:
    """The page, with the client as one script and one stylesheet whose names hold their version."""
    sources = tree(WEB, ROOT) | tree(SITE / "page", ROOT)
    sources["pocket/site/workers/device-file.js"] = (SITE / "workers/device-file.js").read_bytes()
    too_old = sources.pop("web/too-old.js")
    modules = {path: text.decode() for path, text in sources.items() if path.endswith(".js")}
    parts = {
        "main.js": join(modules, "pocket/site/page/start.js", sources_at="").script.encode(),
        "styles.css": styles_in(WEB).encode() + (SITE / "pocket.css").read_bytes(),
        "too_old.js": too_old,
    }
    files = {f"client/{digest_of(parts)}-{name}": content for name, content in parts.items()}
    names = {Path(name).stem: path for name, path in zip(parts, files, strict=True)}
    page = Template((SITE / "index.html").read_text("utf-8")).substitute(names)
    plain = [SITE / "manifest.json", *sorted(SITE.glob("*.png"))]
    files |= {file.name: file.read_bytes() for file in plain}
    return files | {"index.html": page.encode(), "web/icon.svg": (WEB / "icon.svg").read_bytes()}


def site_files() -> Files:
    """Only the page loads from the host. The service worker unpacks the rest, and serves it."""
    workers = {
        path: one for path, one in tree(SITE / "workers", SITE).items() if path.endswith(".js")
    }
    service_worker = workers.pop("workers/sw.js").decode()
    packed = python_files() | {path: gzip.compress(one, mtime=0) for path, one in workers.items()}
    # The client makes its forms for corrections from the API's schemas.
    spec = json.dumps(
        json.loads((ROOT / "openapi/openapi.json").read_bytes()), separators=(",", ":")
    )
    packed["openapi.json"] = gzip.compress(spec.encode(), mtime=0)
    files, listed = _page(), []
    later = {"openapi.json", *(f"python/{bundle}.bundle" for bundle in LATER)}
    for path, content in [*files.items(), *packed.items()]:
        source = f"packed/{digest_of({path: content})}.bin" if path in packed else path
        files[source] = content
        listed.append(
            {
                "path": path,
                "source": source,
                "type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
                "integrity": b64encode(sha256(content).digest()).decode(),
                "size": len(content),
                "later": path in later,
            }
        )
    version = digest_of(files | {"sw.js": service_worker.encode()})
    site = json.dumps(json.dumps({"version": version, "files": listed}))
    return files | {"sw.js": service_worker.replace('"$SITE"', site).encode()}


def build(site: Path) -> None:
    files = site_files()
    for folder in ("client", "packed"):
        shutil.rmtree(site / folder, ignore_errors=True)
    for path, content in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)


def main(arguments: list[str]) -> str | None:
    """What is wrong, if anything."""
    if len(arguments) != 1 or arguments[0].startswith("-"):
        return "Usage: scripts/pocket DIR\nBuilds the site that runs with no server into DIR."
    site = Path(arguments[0])
    is_ours = (site / "sw.js").exists() and (site / "packed").is_dir()
    if site.exists() and not is_ours and (site.is_file() or any(site.iterdir())):
        return f"{site} holds other files. Name a new or an empty folder."
    if not (shutil.which("node") and PYODIDE.exists()):
        return "Building the site needs Node.js. Install it, and run `npm ci`."
    try:
        build(site)
    except subprocess.CalledProcessError:
        return "The site was not built. The cause is above."
    print(f"The site is in {site}.")
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
