"""The routes. Each file here has controllers for one topic, and is found by itself."""

import pkgutil
from importlib import import_module
from types import ModuleType

from litestar import Controller, Router

from api.auth import TokenAuthentication
from api.dependencies import dependencies
from api.inputs import check_query
from api.limits import LARGEST_BODY
from api.request import ApiRequest

_FIRST = ("campaigns", "play", "views", "timelines", "audit")
"""These topics come first in the API's docs, and the others follow by name."""


def topics() -> dict[str, ModuleType]:
    names = dict.fromkeys([*_FIRST, *(module.name for module in pkgutil.iter_modules(__path__))])
    return {name: import_module(f"{__name__}.{name}") for name in names}


def api_router() -> Router:
    controllers = [
        found
        for module in topics().values()
        for found in vars(module).values()
        if isinstance(found, type) and issubclass(found, Controller)
        if found.__module__ == module.__name__
    ]
    return Router(
        "/",
        route_handlers=controllers,
        request_class=ApiRequest,
        middleware=[TokenAuthentication],
        before_request=check_query,
        dependencies=dependencies(),
        request_max_body_size=LARGEST_BODY,
    )
