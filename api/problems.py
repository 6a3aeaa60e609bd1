"""Every error as an RFC 9457 problem, in the reader's language."""

import logging
from typing import Any, NamedTuple

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.types import Scope

from api.languages import language_of
from coach.queue import Busy
from domain.core.inputs import explain
from domain.core.pack_files import BadPack
from domain.core.words import Message, Refusal, Refused, WordedError, say
from ledger import errors
from ledger.timeline import RefusedAfterPeek
from projections.language import Translator, translator
from projections.registry import LENSES
from projections.sheets.questions import RefusedWithQuestions, SheetQuestion

MEDIA_TYPE = "application/problem+json"

log = logging.getLogger("playledger")


class Kind(NamedTuple):
    status: int
    description: str
    example: Message


KINDS = {
    "malformed": Kind(
        400,
        "The request cannot be read. `field` is the path of the cause.",
        say("request.field", field="note", cause=say("input.nul")),
    ),
    "unauthorized": Kind(401, "The token is missing, wrong or revoked.", say("request.no-token")),
    "forbidden": Kind(
        403, "The token's role or seats do not allow it.", say("request.role", needed="player")
    ),
    "not-found": Kind(
        404,
        "There is no such thing. To a member, other campaigns do not exist.",
        say("missing.timeline", name="what-if", known=["main"]),
    ),
    "method-not-allowed": Kind(405, "The route has other methods.", say("request.method")),
    "conflict": Kind(
        409, "Another write got there first, or a name is taken.", say("conflict.race")
    ),
    "stale": Kind(412, "`If-Match` is not the head's hash.", say("stale.head", position=42)),
    "too-large": Kind(413, "The body is over its limit.", say("request.too-large", most=256_000)),
    "refused": Kind(
        422, "The rules do not allow it. `rule` names the rule.", Refusal("undo.nothing-left")
    ),
    "bad-pack": Kind(
        422,
        "The pack has mistakes, each with its key in `mistakes`.",
        say("pack.missing-translation"),
    ),
    "bad-export": Kind(
        422,
        "The file is cut off, altered or too new. `line` says where.",
        say("export.line", line=120, cause=say("export.cut-off")),
    ),
    "too-many": Kind(
        429, "Too many wrong tokens, open streams or waiting jobs.", say("request.guessing")
    ),
    "unreadable": Kind(
        500,
        "Something stored is damaged, or was written by a newer version.",
        say("stored.gap", position=42),
    ),
    "internal": Kind(500, "A fault in the server.", say("request.internal")),
    "unavailable": Kind(
        503, "The database is away or full. Retry after `Retry-After`.", say("database.away")
    ),
}

_LEDGER_KINDS: dict[type[WordedError], str] = {
    errors.NotFound: "not-found",
    errors.CampaignDeleted: "not-found",
    errors.Forbidden: "forbidden",
    errors.Conflict: "conflict",
    errors.Stale: "stale",
    Busy: "too-many",
    errors.Unavailable: "unavailable",
    errors.Unreadable: "unreadable",
    errors.BadExport: "bad-export",
    errors.TooLarge: "too-large",
}
HEADERS = {
    "unauthorized": {"WWW-Authenticate": "Bearer"},
    "too-many": {"Retry-After": "60"},
    "unavailable": {"Retry-After": "2"},
}


class PackMistake(msgspec.Struct, frozen=True):
    """One mistake in a pack: the file's key, and the cause."""

    key: str
    detail: str


class Problem(msgspec.Struct, frozen=True, omit_defaults=True):
    """What went wrong.

    `entry` no longer fits an amendment. `effect` counts from 1, and a batch's `index` from 0.
    `questions` are those of a pasted list.
    """

    type: str
    title: str
    status: int
    detail: str
    rule: str | msgspec.UnsetType = msgspec.UNSET
    field: str | msgspec.UnsetType = msgspec.UNSET
    entry: int | msgspec.UnsetType = msgspec.UNSET
    effect: int | msgspec.UnsetType = msgspec.UNSET
    index: int | msgspec.UnsetType = msgspec.UNSET
    line: int | msgspec.UnsetType = msgspec.UNSET
    mistakes: list[PackMistake] | msgspec.UnsetType = msgspec.UNSET
    questions: list[SheetQuestion] | msgspec.UnsetType = msgspec.UNSET


class Rejected(WordedError):
    """A request that the API itself turns away."""

    def __init__(self, kind: str, message: Message, field: str | None = None) -> None:
        super().__init__(message)
        self.kind, self.field = kind, field


def malformed(field: str, cause: Message) -> Rejected:
    detail = say("request.field", field=field[:300], cause=cause) if field else cause
    return Rejected("malformed", detail, field[:300])


def problem(kind: str, message: Message, translate: Translator, **extra: Any) -> Problem:
    detail: Message = message
    if isinstance(message, Refusal):
        extra["rule"] = message.key
        if isinstance(path := message.args.get("at"), str):
            extra["field"] = f"command.{path}"
            detail = Message("request.field", {"field": path, "cause": detail})
        for place in ("effect", "entry", "index"):
            if isinstance(number := message.args.get(place), int):
                extra[place] = number
                detail = Message(f"request.{place}", {place: number, "cause": detail})
    title = translate(Message(f"title.{kind}"))
    return Problem(f"urn:playledger:{kind}", title, KINDS[kind].status, translate(detail), **extra)


def problem_for(error: Exception, translate: Translator) -> Problem:
    match error:
        case RefusedWithQuestions():
            return problem("refused", error.message, translate, questions=error.questions)
        case Refused():
            return problem("refused", error.message, translate)
        case errors.KeyReused():
            return problem("refused", Refusal(error.message.key), translate)
        case Rejected():
            field = {} if error.field is None else {"field": error.field}
            return problem(error.kind, error.message, translate, **field)
        case BadPack():
            return _bad_pack(error, translate)
        case errors.LedgerError() if type(error) in _LEDGER_KINDS:
            if isinstance(error, errors.Unavailable):
                log.warning(
                    "the database is away", extra={"fields": {"cause": repr(error.__cause__)}}
                )
            line = {"line": error.message.args["line"]} if "line" in error.message.args else {}
            return problem(_LEDGER_KINDS[type(error)], error.message, translate, **line)
        case ValidationException(extra=[{"key": str(name), "message": str(complaint)}, *_]):
            return problem_for(malformed(name.partition("[")[0], explain(complaint)[1]), translate)
        case HTTPException(status_code=404):
            return problem("not-found", say("missing.route"), translate)
        case HTTPException(status_code=405):
            return problem("method-not-allowed", say("request.method"), translate)
        case (
            HTTPException(status_code=400) | HTTPException(detail="client disconnected prematurely")
        ):
            return problem("malformed", say("request.unreadable"), translate)
    log.error("unhandled error", exc_info=error)
    return problem("internal", say("request.internal"), translate)


def _bad_pack(error: BadPack, translate: Translator) -> Problem:
    if error.game:
        translate = LENSES[error.game].translator(translate.language)
    mistakes = [PackMistake(mistake.key, translate(mistake.cause)) for mistake in error.mistakes]
    kind = "too-large" if error.mistakes[0].cause.key == "file.too-large" else "bad-pack"
    return problem(kind, error.message, translate, mistakes=mistakes)


def translator_for(scope: Scope) -> Translator:
    language, game = language_of(scope), scope["state"].get("game")
    return LENSES[game].translator(language) if game in LENSES else translator(language)


def handle(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    if isinstance(error, HTTPException) and error.status_code == 413:
        most = request.route_handler.resolve_request_max_body_size()
        error = Rejected("too-large", say("request.too-large", most=most))
    found = problem_for(error, translator_for(request.scope))
    headers = HEADERS.get(found.type.rpartition(":")[2], {})
    if isinstance(error, HTTPException):
        headers = headers | (error.headers or {})
    if isinstance(error, RefusedAfterPeek):
        headers = headers | {"ETag": f'"{error.head.hash}"'}
    return Response(found, status_code=found.status, media_type=MEDIA_TYPE, headers=headers)
