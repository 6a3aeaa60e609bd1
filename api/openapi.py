"""The OpenAPI document, made from the route table and the types."""

import inspect
import re
import sys
from importlib.metadata import version
from typing import Annotated, Any, get_args, get_origin

import msgspec

from api import routes  # noqa: F401  (importing the routes files them)
from api.examples import example
from api.operation import BYTES, JSON, OPERATIONS, Operation
from api.problems import KINDS, MEDIA_TYPE, Problem, problem
from api.schemas import PREFIX, Schema, Schemas
from projections.language import tongue

DESCRIPTION = """\
A campaign ledger for board games. Every action, card draw and end-game update is an immutable
entry; any position can be looked at, undone to, amended or branched from.

To play: create a campaign, list the moves of its timeline `main`, send one, and repeat. A client
needs no rules of its own. `Accept-Language` chooses English or Brazilian Portuguese.

Some effects and rules in the schemas serve the later months of a published campaign. Their names
are neutral, but skip the schemas if your own box is still sealed and you want to know nothing.
"""

_PATH_PARAMETERS: dict[str, tuple[str, Any]] = {
    "id": ("The campaign's id.", "3fa85f6457174562"),
    "name": ("The timeline's name. The first is `main`.", "main"),
    "member": ("The member's id.", "m1"),
    "position": ("The entry's position, from 1.", 1),
    "game": ("The game's id.", None),
}
_TEXT_EXAMPLES = {
    "application/toml": 'format = 1\nid = "our-box"\nextends = "box"\n…\n',
    "application/jsonl": '{"format":"playledger-export","v":1,…}\n{"actor":null,…}\n{"end":…}\n',
    "text/plain": 'playledger_requests_total{method="GET",route="/health",status="200"} 3.0\n',
}
_ETAG = {
    "description": "The hash of the entry that this answer is of.",
    "schema": {"type": "string"},
}
_LINK = {
    "description": 'The next page, as `rel="next"`, if there is one.',
    "schema": {"type": "string"},
}
_WHO = {
    "anyone": "It needs no token.",
    "viewer": "Any role may call it.",
    "player": "It takes a player, an owner or the server's token.",
    "owner": "It takes an owner or the server's token.",
    "server": "It takes the server's token.",
}


def _payload(operation: Operation) -> Any:
    """The type of the JSON that an operation answers with, or that its stream carries."""
    returned = operation.annotation("return")
    if operation.gives == JSON:
        return returned
    return get_args(returned)[1] if get_origin(returned) is Annotated else None


def document() -> Schema:
    bodies = [operation.annotation("body") for operation in OPERATIONS if operation.takes == JSON]
    queries = [operation.annotation("query") for operation in OPERATIONS]
    schemas = Schemas(
        dict.fromkeys(filter(None, [*bodies, *queries, *map(_payload, OPERATIONS), Problem]))
    )
    components, paths = schemas.components, dict[str, Schema]()
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(
            operation, schemas
        )
    for query in set(filter(None, queries)):
        del components[schemas.of(query)["$ref"].removeprefix(PREFIX)]
    for name, schema in components.items():
        if re.search("Command$|Event$", name) and "properties" in schema:
            schema["examples"] = [example(schema, components)]
    tags = {_tag(one): sys.modules[one.handler.__module__].__doc__ for one in OPERATIONS}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Playledger",
            "version": version("playledger"),
            "description": DESCRIPTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "security": [{"token": []}],
        "tags": [{"name": name, "description": text} for name, text in tags.items()],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": _problem_responses(),
            "schemas": dict(sorted(components.items())),
        },
    }


def _tag(operation: Operation) -> str:
    return operation.handler.__module__.rpartition(".")[2]


def _operation(operation: Operation, schemas: Schemas) -> Schema:
    summary, _, description = inspect.cleandoc(operation.handler.__doc__ or "").partition("\n\n")
    described: Schema = {
        "operationId": operation.handler.__name__,
        "tags": [_tag(operation)],
        "summary": summary.removesuffix("."),
        "description": f"{' '.join(description.split())} {_WHO[operation.rank]}",
        "parameters": _parameters(operation, schemas),
    }
    if operation.rank == "anyone":
        described["security"] = []
    if body := operation.annotation("body"):
        content = _content(operation.takes, body, schemas)
        content = {BYTES: content[BYTES]} if BYTES in content else content
        described["requestBody"] = {"required": True, "content": content}
    success: Schema = {"description": "Done."}
    if operation.annotation("return") is not None:
        success["content"] = _content(operation.gives, _payload(operation), schemas)
    if operation.paged or operation.conditional:
        success["headers"] = {"Link": _LINK} if operation.paged else {"ETag": _ETAG}
    responses = {str(operation.status): success}
    if operation.conditional:
        responses["200"] = {"description": "A dry run.", "content": success["content"]}
    for status in sorted({KINDS[kind].status for kind in _problems(operation)}):
        responses[str(status)] = {"$ref": f"#/components/responses/Problem{status}"}
    return described | {"responses": responses}


def _content(media_type: str, kind: Any, schemas: Schemas) -> Schema:
    if media_type == JSON:
        schema = schemas.of(kind)
        return {JSON: {"schema": schema, "example": example(schema, schemas.components)}}
    if media_type == "text/event-stream":
        data = msgspec.json.encode(example(schemas.of(kind), schemas.components)).decode()
        text = {"type": "string", "description": "Each event's `data` is a `Streamed`."}
        return {media_type: {"schema": text, "example": f"id: 12\ndata: {data}\n\n"}}
    text = (
        {"type": "string"} if media_type == "text/plain" else {"type": "string", "format": "binary"}
    )
    content = {"schema": text, "example": _TEXT_EXAMPLES[media_type]}
    return (
        {media_type: content}
        if media_type == "text/plain"
        else {BYTES: content, media_type: content}
    )


def _parameters(operation: Operation, schemas: Schemas) -> list[Schema]:
    def parameter(
        name: str, where: str, description: str, schema: Schema, required: bool
    ) -> Schema:
        return {"name": name, "in": where, "required": required, "description": description} | {
            "schema": schema
        }

    found = []
    for name in re.findall(r"{(\w+)}", operation.path):
        description, sample = _PATH_PARAMETERS[name]
        kind: Schema = (
            {"type": "integer", "minimum": 1} if isinstance(sample, int) else {"type": "string"}
        )
        schema: Schema = kind | ({"examples": [sample]} if sample else {})
        found.append(parameter(name, "path", description, schema, True))
    if query := operation.annotation("query"):
        fields = schemas.components[schemas.of(query)["$ref"].removeprefix(PREFIX)]
        for name, field in fields["properties"].items():
            # In a query, "null" is just leaving the parameter out.
            options = [one for one in field.get("anyOf", ()) if one.get("type") != "null"]
            merged = {**field, **(options[0] if options else {})}
            schema = {
                key: value for key, value in merged.items() if key != "anyOf" and value is not None
            }
            required = name in fields["required"]
            found.append(parameter(name, "query", schema.pop("description"), schema, required))
    headers = {"Accept-Language": "`en` or `pt-BR`."}
    if operation.method == "POST":
        headers["Idempotency-Key"] = "Any unique text. A retry with it gets the first answer."
    if operation.conditional:
        headers["If-Match"] = "The head's hash in quotes. The write is refused if it has moved on."
    if operation.gives == "text/event-stream":
        headers["Last-Event-ID"] = "The last position that was received."
    return found + [
        parameter(name, "header", description, {"type": "string"}, False)
        for name, description in headers.items()
    ]


def _problems(operation: Operation) -> set[str]:
    kinds = {"malformed", *operation.problems}
    if operation.rank != "anyone":
        kinds |= {"unauthorized", "too-many", "unavailable"}
    if operation.rank not in ("anyone", "viewer"):
        kinds.add("forbidden")
    if "{" in operation.path:
        kinds.add("not-found")
    if operation.method != "GET":
        kinds.add("conflict")
    if operation.annotation("body"):
        kinds |= {"too-large", "refused"}
    if operation.conditional:
        kinds.add("stale")
    return kinds


def _problem_responses() -> Schema:
    responses: Schema = {}
    for name, kind in KINDS.items():
        content = {"schema": {"$ref": f"{PREFIX}Problem"}, "examples": {}}
        blank = {"description": "", "content": {MEDIA_TYPE: content}}
        response = responses.setdefault(f"Problem{kind.status}", blank)
        response["description"] = f"{response['description']} {kind.description}".strip()
        value = msgspec.to_builtins(problem(name, kind.example, tongue("en")))
        response["content"][MEDIA_TYPE]["examples"][name] = {
            "summary": kind.description,
            "value": value,
        }
    return responses


def as_file() -> bytes:
    """The document as `openapi/openapi.json` holds it."""
    return msgspec.json.format(msgspec.json.encode(document()), indent=1) + b"\n"
