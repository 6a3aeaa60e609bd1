"""A Litestar route that only appends a row, through the same store. It takes `serve`'s flags."""

import itertools
import socket
import sys

import uvicorn
from litestar import Litestar, get, post

from ledger.storage import Row, open_store

if __name__ == "__main__":
    store, positions = open_store(sys.argv[sys.argv.index("--db") + 1]), itertools.count(1)

    @post("/append", sync_to_thread=True)
    def append(body: bytes) -> dict[str, int]:
        position = next(positions)
        store.append([Row("bare", position, "row", body)])
        return {"position": position}

    @get("/health", sync_to_thread=False)
    def health() -> str:
        return "ok"

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Play: http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(Litestar([append, health]), access_log=False, timeout_keep_alive=600)
    uvicorn.Server(config).run([listener])
