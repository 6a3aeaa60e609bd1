"""What a browser is served: the client and the API's docs. Nothing comes from elsewhere."""

import gzip
import mimetypes
from functools import cache, lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from litestar import Controller, Request, Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import InternalServerException, NotFoundException
from litestar.params import FromPath
from litestar.static_files import create_static_files_router
from litestar.types import ExceptionHandlersMap

from api import problems
from api.client import client_in
from api.openapi import document

_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:"
_FRAMING = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
CLIENT_POLICY = f"{_POLICY}; style-src 'self'; manifest-src 'self'; {_FRAMING}"
DOCS_POLICY = f"{_POLICY}; style-src 'self' 'unsafe-inline'; {_FRAMING}"

# The system's own table may be wrong, as on Windows, and a browser then refuses the file.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations)))


def _tagged(content: bytes, media_type: str, policy: str) -> Response[bytes]:
    headers = {
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "ETag": f'"{sha256(content).hexdigest()[:32]}"',
    }
    return Response(content, media_type=media_type, headers=headers)


@lru_cache(8)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


@cache
def _spec() -> bytes:
    return msgspec.json.encode(document())


class PageController(Controller):
    @get("/", sync_to_thread=True)
    def client(self) -> Response[bytes]:
        return _tagged(client_in(_folder("web")).page, "text/html", CLIENT_POLICY)

    @get("/client/{version:str}/{name:str}", sync_to_thread=True)
    def client_file(
        self, request: Request[Any, Any, Any], version: FromPath[str], name: FromPath[str]
    ) -> Response[bytes]:
        client = client_in(_folder("web"))
        if not (content := client.files.get(name)):
            raise NotFoundException
        # During an upgrade the page may have come from another version of the server.
        keeping = "max-age=31536000, immutable" if version == client.version else "no-store"
        headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            content, headers["Content-Encoding"] = _gzipped(content), "gzip"
        return Response(content, media_type=mimetypes.guess_type(name)[0], headers=headers)

    @get("/docs", sync_to_thread=True)
    def docs(self) -> Response[bytes]:
        return _tagged((_folder("web") / "docs.html").read_bytes(), "text/html", DOCS_POLICY)

    @get("/openapi.json", sync_to_thread=True)
    def spec(self) -> Response[bytes]:
        return _tagged(_spec(), "application/json", DOCS_POLICY)


def _no_such_file(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    return problems.handle(request, NotFoundException())


def pages() -> Router:
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    folders = {"/web": _folder("web"), "/docs/swagger": _folder("swagger_ui") / "static"}
    revalidate = CacheControlHeader(no_cache=True)
    files = [
        create_static_files_router(path, [folder], name=path, cache_control=revalidate)
        for path, folder in folders.items()
    ]
    # A name may be too long for the system, hold a NUL, or go on below a file.
    impossible: ExceptionHandlersMap = dict.fromkeys(
        (InternalServerException, ValueError), _no_such_file
    )
    return Router("/", route_handlers=[PageController, *files], exception_handlers=impossible)
