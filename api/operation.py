"""The route table. Litestar's handlers, the OpenAPI document and the access tests are made from it.

A handler is a plain function of a `Call` and, if it names them, a typed `query` and `body`. Both
are decoded strictly by msgspec itself, which names the exact field that is wrong.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from litestar.types import Method

from api.auth import Rank
from api.limits import LARGEST_BODY

F = TypeVar("F", bound=Callable[..., Any])

C = "/v1/campaigns/{id}"
T = C + "/timelines/{name}"
JSON = "application/json"
BYTES = "application/octet-stream"
"""What generated clients know a file as. An upload may claim any type."""


class Input(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request's body or query."""


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    rank: Rank
    handler: Callable[..., Any]
    status: int = 200
    takes: str = JSON
    gives: str = JSON
    largest: int = LARGEST_BODY
    paged: bool = False
    writes_entries: bool = False
    """It then heeds `If-Match`, and has a dry run."""
    problems: tuple[str, ...] = ()
    """Beyond those that follow from the method and the path."""

    def annotation(self, name: str) -> Any:
        return self.handler.__annotations__.get(name)


OPERATIONS: list[Operation] = []


def operation(method: Method, path: str, rank: Rank, **details: Any) -> Callable[[F], F]:
    """File a handler. Its name is the operation's id, and its docstring the description."""

    def file(handler: F) -> F:
        OPERATIONS.append(Operation(method, path, rank, handler, **details))
        return handler

    return file
