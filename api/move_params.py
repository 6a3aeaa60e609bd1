"""Playing a listed move with other values, so that no client has to edit a command."""

from collections.abc import Mapping
from typing import Any

import msgspec

from api.problems import malformed
from domain.core.inputs import explain
from domain.core.moves import Distribute, Move, Number, Param, Pick
from domain.core.values import Command
from domain.core.words import Message, say


def with_params(move: Move, params: Mapping[str, Any]) -> Command:
    """Each key is the `field` of one of the move's params, which is a path into its command."""
    fields = [param.field for param in move.params]
    command = msgspec.json.decode(msgspec.json.encode(move.command))
    for field, value in params.items():
        if field not in fields:
            cause = say("input.not-among", options=fields) if fields else say("input.unknown-field")
            raise malformed(f"params.{field}", cause)
        *path, last = field.split("/")
        holder = command
        for key in path:
            holder = holder[int(key)] if isinstance(holder, list) else holder.setdefault(key, {})
        holder[last] = value
        try:
            msgspec.convert(command, type(move.command), str_keys=True)
        except msgspec.ValidationError as error:
            raise malformed(f"params.{field}", explain(error)[1]) from None
    return msgspec.convert(command, type(move.command), str_keys=True)


def require_listed_values(move: Move, params: Mapping[str, Any]) -> None:
    """A label can be made only of what the move offers. `with_params` has checked the types."""
    for param in move.params:
        if params.get(param.field) is not None and (cause := _unlisted(param, params[param.field])):
            raise malformed(f"params.{param.field}", cause)


def _unlisted(param: Param, value: Any) -> Message | None:
    match param:
        case Number() if not param.least <= value <= param.most:
            return say("input.not-between", least=param.least, most=param.most)
        case Pick(options=options) | Distribute(room=options):
            if not set([value] if isinstance(value, str) else value) <= set(options):
                return say("input.not-among", options=list(options))
    return None
