"""The libraries that the site carries. Those that the first move does not need come later."""

import sys
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from pocket.waiting import Pending

AT_THE_START = (
    "anyio",
    "attrs",
    "babel",
    "eventsourcing",
    "fluent-runtime",
    "fluent-syntax",
    "litestar",
    "msgspec",
    "multidict",
    "multipart",
    "prometheus-client",
    "pytz",
    "sniffio",
    "tomli-w",
    "typing-extensions",
)
LATER = {
    "lists": ("chardet", "python-calamine"),
    "coach": ("numpy",),
    "migrations": ("alembic", "mako", "markupsafe", "sqlalchemy"),
}
"""Each bundle's packages. A package's module has the same name."""
POSTPONED = ("chardet", "numpy", "pdb", "segno", "yaml")
"""These are imported at the start but not used then. The last three are not carried at all,
since only debugging, invitations and the OpenAPI document use them."""


class _Downloader:
    """The last finder of modules. It has a missing library downloaded."""

    def __init__(self, download: Callable[[str], Awaitable[None]]) -> None:
        self._download, self._pending = download, Pending[None]()
        self._bundles = {
            name.replace("-", "_"): bundle for bundle, names in LATER.items() for name in names
        }

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (bundle := self._bundles.get(name)):
            return None
        self._pending.result(bundle, lambda: self._download(bundle))
        invalidate_caches()
        return PathFinder.find_spec(name)


def _postpone(name: str) -> None:
    """Let `import name` succeed, and really import the module when something in it is used."""
    stand_in = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> Any:
        # `inspect` and others look through every module for names such as `__file__`.
        if attribute.startswith("__") and attribute != "__path__":
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        try:
            value = getattr(import_module(name), attribute)
        finally:
            sys.modules.setdefault(name, stand_in)
        setattr(stand_in, attribute, value)
        return value

    vars(stand_in)["__getattr__"] = load


def fetch_when_needed(download: Callable[[str], Awaitable[None]]) -> None:
    """`download` puts the files of a bundle in their places."""
    sys.meta_path.append(_Downloader(download))
    for name in POSTPONED:
        _postpone(name)
