"""Opening a text file as people save it: gzipped or not, and with or without a byte-order mark."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

BAD_GZIP = (gzip.BadGzipFile, EOFError, zlib.error)


@contextmanager
def open_text(file: IO[bytes]) -> Iterator[IO[str]]:
    """Reads from the start, with `\\n` for every line ending, and leaves the file open.

    Bytes that are not UTF-8 fail only when the text is encoded, so a caller can name the line.
    """
    source: Any = gzip.GzipFile(fileobj=file, mode="rb") if _start(file) == b"\x1f\x8b" else file
    wide = _start(source) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", "surrogateescape")
    try:
        yield text
    finally:
        if not file.closed:
            text.detach()


def _start(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    return start
