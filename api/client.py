"""The browser client as it is served: a page, and a few files whose addresses hold their version.

A browser keeps those files for good, and asks only for the page again. When anything in `web/`
changes, the page names another version.
"""

import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from api.bundle import join

_KINDS = (".js", ".css", ".html")
_STYLE = re.compile(r'<link rel="stylesheet" href="web/([^"]+)">\s*')


class Client(NamedTuple):
    """The page, and the files that it expects under `client/VERSION/`."""

    version: str
    page: bytes
    files: dict[str, bytes]


def client_in(folder: Path) -> Client:
    """The client as the folder has it now. It is read again only when a file has changed."""
    paths = sorted(path for path in folder.rglob("[!.]*") if path.suffix in _KINDS)
    return _read(folder, tuple((path, path.stat().st_mtime_ns) for path in paths))


def styles_in(folder: Path) -> str:
    """All the stylesheets that the page names, as one."""
    names = _STYLE.findall((folder / "index.html").read_text("utf-8"))
    return "".join((folder / name).read_text("utf-8") for name in names)


@lru_cache(1)
def _read(folder: Path, stamps: tuple[tuple[Path, int], ...]) -> Client:
    texts = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path, _ in stamps}
    page, too_old = texts["index.html"], texts.pop("too-old.js")
    modules = {name: text for name, text in texts.items() if name.endswith(".js")}
    script, source_map = join(modules, "main.js", sources_at="../../web/")
    files = {
        "styles.css": styles_in(folder).encode(),
        "too-old.js": too_old.encode(),
        "main.js": f"{script}//# sourceMappingURL=map.json\n".encode(),
        "map.json": source_map,
    }
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    page = _STYLE.sub(f'<link rel="stylesheet" href="client/{version}/styles.css">', page, count=1)
    page = _STYLE.sub("", page).replace('src="web/', f'src="client/{version}/')
    return Client(version, page.encode(), files)
