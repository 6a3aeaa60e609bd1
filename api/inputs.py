"""Reading bodies and queries strictly. Litestar would take "5" for 5, and pass over a typo."""

import codecs
from functools import cache
from typing import Any

import msgspec
from litestar import Request
from litestar.handlers import HTTPRouteHandler
from litestar.params import QueryParameter
from litestar.typing import FieldDefinition
from litestar.utils.signature import ParsedSignature

from api.limits import MOST_REPEATS
from api.problems import malformed
from domain.core.inputs import DEEPEST, explain, first_excess
from domain.core.shorthand import in_shape
from domain.core.words import say


class Input(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request's body."""


def body_type(handler: HTTPRouteHandler) -> Any:
    data = handler.parsed_fn_signature.parameters.get("data")
    return data and data.annotation


def decoded(raw: bytes, kind: Any) -> Any:
    raw = raw.removeprefix(codecs.BOM_UTF8).strip() or b"{}"
    try:
        untyped = msgspec.json.decode(raw)
        if excess := first_excess(untyped):
            raise malformed(*excess)
        try:
            return msgspec.json.decode(raw, type=kind)
        except msgspec.ValidationError:  # perhaps it is only in shorthand
            return msgspec.convert(in_shape(untyped, kind), kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise malformed(*explain(error)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed("", say("input.not-json", detail=str(error)[:200])) from None
    except RecursionError:
        raise malformed("", say("input.too-deep", most=DEEPEST)) from None


async def check_query(request: Request[Any, Any, Any]) -> None:
    """Refuse a parameter that is unknown or missing, or that is repeated and is no filter."""
    known = _query_parameters(request.route_handler)
    for name, values in request.query_params.dict().items():
        for value in values:
            if excess := first_excess({name: value}):
                raise malformed(*excess)
        if name not in known:
            raise malformed(name[:100], say("input.unknown-field"))
        if len(values) > 1 and not known[name].is_non_string_sequence:
            raise malformed(name, say("input.repeated"))
        if len(values) > MOST_REPEATS:
            raise malformed(name, say("input.repeated-too-often", most=MOST_REPEATS))
    for name, parameter in known.items():
        if not parameter.has_default and name not in request.query_params:
            raise malformed(name, say("input.missing-field"))


@cache
def _query_parameters(handler: HTTPRouteHandler) -> dict[str, FieldDefinition]:
    """The handler's own parameters and those of its dependencies, by their names in a query."""
    dependencies = handler.resolve_dependencies()

    def parameters(signature: ParsedSignature) -> dict[str, FieldDefinition]:
        found: dict[str, FieldDefinition] = {}
        for name, field in signature.parameters.items():
            if name in dependencies:
                found |= parameters(dependencies[name].parsed_fn_signature)
            elif isinstance(field.kwarg_definition, QueryParameter):
                found[field.kwarg_definition.name or name] = field
        return found

    return parameters(handler.parsed_fn_signature)


def require_one(**given: object) -> None:
    if sum(map(bool, given.values())) != 1:
        raise malformed(next(iter(given)), say("input.one-of", fields=list(given)))
