"""The OpenAPI document: Litestar's operations, with msgspec's schemas, problems and examples."""

import re
from collections.abc import Container
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar
from litestar.openapi import OpenAPIConfig, spec
from litestar.plugins import OpenAPISchemaPlugin

from api.examples import Examples
from api.operations import JSON, Operation, operations
from api.problems import HEADERS, KINDS, MEDIA_TYPE, PackMistake, Problem, problem
from api.routes import api_router, topics
from api.schemas import PREFIX, Schema, Schemas, portable
from api.shapes import BYTES, GAME_VIEWS
from projections.language import translator
from projections.samples import SAMPLE_SHEETS, SAMPLE_UPLOAD

DESCRIPTION = """\
A campaign ledger for board games. Every action, card draw and end-game update is an immutable
entry; any position can be looked at, undone to, amended or branched from.

To play: create a campaign, list the moves of its timeline `main`, send one, and repeat. A client
needs no rules of its own. `Accept-Language` chooses English or Brazilian Portuguese.

The examples were recorded in real play, with long lists cut short. Later versions may add commands,
events, fields of views and rule names, so let a client pass over what it does not know.

Some effects and rules in the schemas serve the later months of a published campaign. Their names
are neutral, but skip the schemas if your own box is still sealed and you want to know nothing.
"""

_REQUEST_HEADERS = {
    "Accept-Language": ("`en` or `pt-BR`.", "pt-BR"),
    "Idempotency-Key": ("Any unique text. A retry with it gets the first answer.", "tap-5d41402a"),
    "If-Match": ("The head's hash in quotes. The write is refused if it has moved on.", "*"),
    "Last-Event-ID": ("The last position that was received.", "12"),
}
_RESPONSE_HEADERS = {
    "ETag": "The hash, in quotes, of the entry that this answer is of.",
    "Location": "The path of what was made.",
    "Content-Disposition": "A name for the file.",
    "Link": 'The next page, as `rel="next"`, if there is one.',
    "Retry-After": "How many seconds to wait.",
    "WWW-Authenticate": "`Bearer`.",
}
_TEXT_EXAMPLES = {
    "application/toml": SAMPLE_UPLOAD,
    "text/csv": SAMPLE_SHEETS[next(iter(SAMPLE_SHEETS))],
    "application/jsonl": '{"format":"playledger-export",…}\n{"actor":null,…}\n{"end":…}\n',
    "text/plain": 'playledger_requests_total{method="GET",route="/health",status="200"} 3.0\n',
}
_AS_TEXT = {"text/plain": {"schema": {"type": "string"}, "example": "Prologue: turn 1\n…\n"}}
_WHO = {
    "anyone": "It needs no token.",
    "viewer": "Any role may call it.",
    "player": "It takes a player, an owner or the server's token.",
    "owner": "It takes an owner or the server's token.",
    "server": "It takes the server's token.",
}


class _LeftToMsgspec(OpenAPISchemaPlugin):
    @staticmethod
    def is_plugin_supported_type(value: Any) -> bool:
        return isinstance(value, type) and issubclass(value, msgspec.Struct)

    def to_openapi_schema(self, *args: Any, **kwargs: Any) -> spec.Schema:
        return spec.Schema()


def schemas_of(found: list[Operation]) -> Schemas:
    types = {f"{one.id}.{part}": kind for one in found for part, kind in one.types.items()}
    return Schemas(types | {"problem": Problem})


def document() -> Schema:
    config = OpenAPIConfig(
        title="Playledger",
        version=version("playledger"),
        description=DESCRIPTION,
        license=spec.License("MIT", identifier="MIT"),
        security=[{"token": []}],
        components=spec.Components(
            security_schemes={"token": spec.SecurityScheme("http", scheme="bearer")}
        ),
        servers=None,  # type: ignore[arg-type]
        tags=[spec.Tag(name, module.__doc__) for name, module in topics().items()],
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, method, path: handler.handler_name,
    )
    app = Litestar(
        [api_router()], openapi_config=config, plugins=[_LeftToMsgspec()], logging_config=None
    )
    whole = app.openapi_schema.to_schema()
    found = [one for one in operations(app) if one.path in whole["paths"]]
    schemas = schemas_of(found)
    examples = Examples(schemas.components)
    for operation in found:
        _complete(
            whole["paths"][operation.path][operation.method.lower()], operation, schemas, examples
        )
    _illustrate(schemas.components, examples)
    used = {tag for one in found for tag in one.handler.resolve_tags()}
    whole["tags"] = [tag for tag in whole["tags"] if tag["name"] in used]
    whole["components"]["responses"] = _problem_responses()
    whole["components"]["schemas"] = dict(sorted(schemas.components.items()))
    return whole


def _illustrate(components: dict[str, Schema], examples: Examples) -> None:
    """Give each command, event and view its example."""
    for name, union in components.items():
        if name in ("EntryCommand", "Event", *GAME_VIEWS):
            view = GAME_VIEWS.get(name)
            views = examples.recorded(f"get_{view}", "response") if view else {}
            for tag, ref in union["discriminator"]["mapping"].items():
                schema = components[ref.removeprefix(PREFIX)]
                example = views.get(tag) or examples.tagged(tag, schema)
                schema["examples"] = [example]


def _complete(
    described: Schema, operation: Operation, schemas: Schemas, examples: Examples
) -> None:
    summary, _, description = described["description"].partition("\n\n")
    described["summary"] = summary.removesuffix(".")
    described["description"] = f"{' '.join(description.split())} {_WHO[operation.rank]}".strip()
    del described["deprecated"]
    if operation.rank == "anyone":
        described["security"] = []
    names = {parameter["name"] for parameter in described.get("parameters", ())}
    problems = _problems(operation, names)
    described["parameters"] = _parameters(described.get("parameters", []), operation, problems)

    def content(part: str, media_type: str) -> Schema:
        schema = schemas.at(f"{operation.id}.{part}") if part in operation.types else {}
        return _content(media_type, schema, examples.of(operation.id, part, schema))

    if operation.takes:
        taken = content("request", operation.takes)
        described["requestBody"] = {
            "required": True,
            "content": {BYTES: taken[BYTES]} if BYTES in taken else taken,
        }
    status = operation.handler.status_code
    success: Schema = {"description": HTTPStatus(status).phrase + "."}
    if status != HTTPStatus.NO_CONTENT:
        success["content"] = content("response", operation.gives)
    if other := operation.handler.opt.get("or_gives"):
        success["content"] |= _AS_TEXT if other == "text/plain" else content("response", other)
    sent = examples.headers(operation.id) | ({"Link"} if "limit" in names else set())
    if sent:
        success["headers"] = _headers(sent)
    responses = described["responses"] = {str(status): success}
    if "meanwhile" in operation.types:
        waiting = content("meanwhile", JSON)
        responses["202"] = {"description": "Still being worked out. Ask again.", "content": waiting}
    if "dry_run" in names:
        responses["200"] = {
            "description": "A dry run: what would be written.",
            "content": success["content"],
        }
    for status in sorted({KINDS[kind].status for kind in problems}):
        responses[str(status)] = {"$ref": f"#/components/responses/Problem{status}"}


def _headers(names: Container[str]) -> Schema:
    return {
        name: {"description": description, "schema": {"type": "string"}}
        for name, description in _RESPONSE_HEADERS.items()
        if name in names
    }


def _content(media_type: str, schema: Schema, by_game: dict[str, Any]) -> Schema:
    if media_type == JSON:
        examples = {game: {"value": value} for game, value in by_game.items()}
        return {JSON: {"schema": schema, "examples": examples}}
    if media_type == "text/event-stream":
        name = schema["$ref"].removeprefix(PREFIX)
        text = {"type": "string", "description": f"Each event's `data` is a `{name}`."}
        events = {game: {"value": _as_event(data)} for game, data in by_game.items()}
        return {media_type: {"schema": text, "examples": events}}
    text = (
        {"type": "string"} if media_type == "text/plain" else {"type": "string", "format": "binary"}
    )
    content = {"schema": text, "example": _TEXT_EXAMPLES[media_type]}
    return (
        {media_type: content}
        if media_type == "text/plain"
        else {BYTES: content, media_type: content}
    )


def _as_event(data: dict[str, Any]) -> str:
    id = data.get("id") or data["entry"]["position"]
    return f"id: {id}\ndata: {msgspec.json.encode(data).decode()}\n\n"


def _parameters(declared: list[Schema], operation: Operation, problems: set[str]) -> list[Schema]:
    found = []
    # A generated client takes the path's parameters by position.
    order = {name: index for index, name in enumerate(re.findall(r"{(\w+)}", operation.path))}
    for one in sorted(declared, key=lambda one: order.get(one["name"], len(order))):
        # In a query, "null" is just leaving the parameter out.
        schema = one["schema"] | one["schema"].get("oneOf", [{}])[0]
        schema = {
            key: value for key, value in schema.items() if key not in ("oneOf", "description")
        }
        if one["name"] == "include":
            del schema["pattern"]  # later versions add views, and a client should be free to ask
        if "pattern" in schema:
            schema["pattern"] = portable(schema["pattern"])
        found.append(
            {key: one[key] for key in ("name", "in", "required", "description")}
            | {"schema": schema}
        )
    heeded = {
        "Idempotency-Key": operation.method == "POST",
        "If-Match": "stale" in problems,
        "Last-Event-ID": operation.gives == "text/event-stream",
    }
    for name, (description, sample) in _REQUEST_HEADERS.items():
        if heeded.get(name, True):
            header = {"name": name, "in": "header", "required": False, "description": description}
            found.append(header | {"schema": {"type": "string", "examples": [sample]}})
    return found


def _problems(operation: Operation, parameters: set[str]) -> set[str]:
    kinds = {"malformed", "internal", *operation.handler.opt.get("problems", ())}
    if operation.rank != "anyone":
        kinds |= {"unauthorized", "too-many", "unavailable"}
    if operation.rank not in ("anyone", "viewer"):
        kinds.add("forbidden")
    if "{" in operation.path:
        kinds.add("not-found")
    if operation.method != "GET":
        kinds.add("conflict")
    if operation.takes:
        kinds |= {"too-large", "refused"}
    if "dry_run" in parameters:
        kinds.add("stale")
    return kinds


def _problem_responses() -> Schema:
    responses: Schema = {}
    for name, kind in KINDS.items():
        content = {"schema": {"$ref": f"{PREFIX}Problem"}, "examples": {}}
        blank = {"description": "", "content": {MEDIA_TYPE: content}}
        response = responses.setdefault(f"Problem{kind.status}", blank)
        response["description"] = f"{response['description']} {kind.description}".strip()
        if name in HEADERS:
            response["headers"] = _headers(HEADERS[name])
        example = {"summary": kind.description, "value": _problem_example(name)}
        response["content"][MEDIA_TYPE]["examples"][name] = example
    return responses


def _problem_example(kind: str) -> Any:
    message, translate = KINDS[kind].example, translator("en")
    extra = {name: value for name, value in message.args.items() if name in ("field", "line")}
    if kind == "bad-pack":
        extra["mistakes"] = [PackMistake("name.pt", translate(message))]
    return msgspec.to_builtins(problem(kind, message, translate, **extra))


def as_file() -> bytes:
    """The document as `openapi/openapi.json` holds it."""
    return msgspec.json.format(msgspec.json.encode(document()), indent=1) + b"\n"
