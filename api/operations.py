"""What each of Litestar's handlers takes and gives, for the OpenAPI document and for the tests."""

from dataclasses import dataclass
from typing import Any, get_args, get_origin, get_type_hints

from litestar import Litestar, Response
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute

from api.auth import RANKS
from api.inputs import body_type
from api.routes import api_router
from api.tokens import Rank

JSON = "application/json"


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    handler: HTTPRouteHandler

    @property
    def id(self) -> str:
        return self.handler.handler_name

    @property
    def rank(self) -> Rank:
        if self.handler.opt.get("exclude_from_auth"):
            return "anyone"
        return next((RANKS[guard] for guard in self.handler.guards or ()), "viewer")

    @property
    def takes(self) -> str | None:
        """The media type of its body, if it has one."""
        return JSON if body_type(self.handler) else self.handler.opt.get("takes")

    @property
    def gives(self) -> str:
        return str(getattr(self.handler.media_type, "value", self.handler.media_type)) or JSON

    @property
    def types(self) -> dict[str, Any]:
        """The types of its JSON bodies: `request`, `response`, and `meanwhile` for a 202."""
        opt, function = self.handler.opt, getattr(self.handler.fn, "func", self.handler.fn)
        returned = get_type_hints(function, include_extras=True)["return"]
        if get_origin(returned) is Response:
            [returned] = get_args(returned)
        has_json = self.gives == JSON and self.handler.status_code != 204
        answer = opt.get("streams", returned if has_json else None)
        found = {
            "request": body_type(self.handler),
            "response": answer,
            "meanwhile": opt.get("meanwhile"),
        }
        return {part: kind for part, kind in found.items() if kind}


def operations(app: Litestar | None = None) -> list[Operation]:
    app = app or Litestar([api_router()], openapi_config=None, logging_config=None)
    found = [
        Operation(method, route.path_format, handler)
        for route in app.routes
        if isinstance(route, HTTPRoute)
        for method, (handler, _) in route.route_handler_map.items()
        if method != "OPTIONS"
    ]
    return sorted(found, key=lambda operation: (operation.path, operation.method))
