"""The OpenAPI document: valid, complete, truthful, and comparable with an earlier one."""

import gzip
import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema
import msgspec
import pytest
import schemathesis

from api.examples import RECORDED
from api.openapi import as_file
from api.operations import JSON
from api.problems import KINDS, MEDIA_TYPE
from api.schemas import NAMES, PREFIX
from api.shapes import GAME_VIEWS
from domain.core.commands import SHARED_COMMANDS
from domain.core.entry import hash_of
from domain.core.values import canonical, tag
from projections.registry import COMMANDS, EVENTS, GAMES, LENSES, rule_names
from projections.samples import SAMPLE_PACKS, SAMPLES
from tests.support.compatibility import breaks
from tests.support.routes import OPERATIONS, C, T

ROOT = Path(__file__).parents[2]
TEXT = as_file().decode()
SPEC = json.loads(TEXT)
SCHEMAS = SPEC["components"]["schemas"]
RECORD_AGAIN = "run scripts/record-examples, then scripts/openapi"


def nodes(node=SPEC, path="#"):
    """Every object of the document outside its examples, with its path."""
    if isinstance(node, dict):
        yield path, node
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            if key not in ("example", "examples"):
                yield from nodes(inner, f"{path}/{key}")


def described(operation):
    return SPEC["paths"][operation.path][operation.method.lower()]


def member(union, name):
    return SCHEMAS[SCHEMAS[union]["discriminator"]["mapping"][name].removeprefix(PREFIX)]


def examples_in(node):
    """Of a schema, or of a media type."""
    examples = node.get("examples", [node["example"]] if "example" in node else [])
    return [one["value"] for one in examples.values()] if isinstance(examples, dict) else examples


def test_the_file_is_not_stale():
    is_fresh = (ROOT / "openapi" / "openapi.json").read_text("utf-8") == TEXT
    assert is_fresh, "run scripts/openapi"


def test_a_schema_keeps_its_name_when_its_class_moves_or_is_renamed():
    program = """
from api.openapi import document
from domain.pandemic import commands, steps
from projections import diff
for kind in (diff.Side, commands.Drive, steps.Resolve):
    kind.__name__ = kind.__qualname__ = f"Renamed{kind.__name__}"
print(*document()["components"]["schemas"])
"""
    names = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)

    assert names.split() == list(SCHEMAS)


def test_every_released_name_is_pinned():
    pinned = json.loads(NAMES.read_bytes()).keys() | GAME_VIEWS.keys()
    pinned |= {"RuleName", "Entry", "Command", "EntryCommand", "Event"}  # named in the code
    for file in (ROOT / "tests" / "release").glob("*/openapi.json.gz"):
        released = json.loads(gzip.decompress(file.read_bytes()))["components"]["schemas"]
        assert released.keys() - pinned == set(), file


def test_the_examples_are_what_a_new_recording_gives(tmp_path):
    """The coach's figures are left out, since their last digits depend on the processor."""
    script, file = ROOT / "scripts" / "record-examples", tmp_path / "recorded.json"
    subprocess.run([sys.executable, script, file], check=True)

    new, kept = (json.loads(one.read_bytes()) for one in (file, RECORDED))

    assert new["operations"].keys() == kept["operations"].keys()
    for id in ("get_hint", "get_review", "start_simulation", "get_simulation", "list_mistakes"):
        del new["operations"][id], kept["operations"][id]
    assert new == kept, "Run scripts/record-examples, and then scripts/openapi."


def test_it_is_valid_openapi_3_1():
    assert SPEC["openapi"] == "3.1.0"
    schemathesis.openapi.from_dict(json.loads(TEXT)).validate()
    jsonschema.Draft202012Validator.check_schema({"$defs": SCHEMAS})


def test_every_reference_leads_somewhere_and_every_schema_is_used():
    components = SPEC["components"]
    defined = {f"#/components/{part}/{name}" for part in components for name in components[part]}
    referred = {node["$ref"] for _, node in nodes() if "$ref" in node}
    assert referred <= defined
    assert {ref for ref in defined - referred if ref.startswith(PREFIX)} == {f"{PREFIX}Streamed"}


def test_titles_and_operation_ids_are_unique():
    assert [schema["title"] for schema in SCHEMAS.values()] == list(SCHEMAS)
    assert len({name.lower() for name in SCHEMAS}) == len(SCHEMAS)
    assert len({described(one)["operationId"] for one in OPERATIONS}) == len(OPERATIONS)


def test_every_union_of_objects_has_a_discriminator():
    for path, node in nodes():
        refs = [one["$ref"] for one in node.get("anyOf", node.get("oneOf", ())) if "$ref" in one]
        if len(refs) > 1:
            field, mapping = (node["discriminator"][key] for key in ("propertyName", "mapping"))
            assert sorted(mapping.values()) == sorted(refs), path
            for value, ref in mapping.items():
                schema = SCHEMAS[ref.removeprefix(PREFIX)]
                assert schema["properties"][field]["enum"] == [value], ref
                assert field in schema["required"], ref


def test_patterns_keep_to_what_every_language_has():
    patterns = {node["pattern"] for _, node in nodes() if isinstance(node.get("pattern"), str)}
    assert patterns
    assert not [pattern for pattern in patterns if re.search(r"\(\?|\\[AZz1-9]", pattern)]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda one: one.id)
def test_every_operation_is_described_with_examples(operation):
    found = described(operation)
    assert found["summary"] and len(found["description"]) > 50
    for parameter in found["parameters"]:
        assert parameter["description"] and examples_in(parameter["schema"]), parameter["name"]
    for part in (
        found.get("requestBody", {}),
        found["responses"][str(operation.handler.status_code)],
    ):
        for media in part.get("content", {}).values():
            assert examples_in(media), RECORD_AGAIN


def test_every_schema_is_described():
    assert [name for name, schema in SCHEMAS.items() if not schema.get("description")] == []


@pytest.mark.parametrize(
    ("union", "kinds"),
    [("Command", COMMANDS), ("EntryCommand", COMMANDS + SHARED_COMMANDS), ("Event", EVENTS)],
)
def test_every_command_and_event_has_an_example_that_decodes(union, kinds):
    assert set(SCHEMAS[union]["discriminator"]["mapping"]) == set(map(tag, kinds))
    for kind in kinds:
        [example] = member(union, tag(kind))["examples"]
        encoded = json.dumps(example)
        assert type(msgspec.json.decode(encoded, type=kind)) is kind
        assert '""' not in encoded, f"a field of {tag(kind)} needs Meta(examples=...)"


def test_no_example_is_kept_for_what_is_gone():
    recorded = json.loads(RECORDED.read_bytes())
    tags = {*recorded["values"], *(sample["type"] for sample in SAMPLES)}
    assert tags <= set(map(tag, COMMANDS + SHARED_COMMANDS + EVENTS)), RECORD_AGAIN
    assert set(recorded["operations"]) <= {one.id for one in OPERATIONS}, RECORD_AGAIN


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("union", GAME_VIEWS)
def test_every_view_has_an_example_that_decodes(game, union):
    [example] = member(union, game)["examples"]
    assert msgspec.convert(example, LENSES[game].view_type(GAME_VIEWS[union]))
    assert example["game"] == game


def test_every_problem_has_an_example_and_every_rule_a_name():
    for name, kind in KINDS.items():
        response = SPEC["components"]["responses"][f"Problem{kind.status}"]
        example = response["content"][MEDIA_TYPE]["examples"][name]["value"]
        assert kind.description in response["description"]
        assert (example["type"], example["status"]) == (f"urn:playledger:{name}", kind.status)
    assert SCHEMAS["RuleName"]["enum"] == rule_names()


def test_every_example_fits_its_schema():
    root = jsonschema.Draft202012Validator(SPEC)
    examples = [(path, node, one) for path, node in nodes() for one in examples_in(node)]
    assert len(examples) > len(COMMANDS + EVENTS) + len(OPERATIONS)
    misfits = [
        f"{path}: {error.message[:200]}"
        for path, node, example in examples
        for error in root.evolve(schema=node.get("schema", node)).iter_errors(example)
    ]
    assert misfits == [], RECORD_AGAIN


def test_the_example_entries_carry_their_true_hashes():
    answer = SPEC["paths"][f"{T}/entries"]["get"]["responses"]["200"]["content"][JSON]
    entries = [entry for page in examples_in(answer) for entry in page["items"]]
    assert entries and all(hash_of(canonical(entry)) == entry["hash"] for entry in entries)


def wording(node):
    """Every English or Portuguese text in a pack's table."""
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            yield from [inner] if key in ("en", "pt") else wording(inner)


def test_nothing_sealed_is_in_it():
    sealed, public = set(), set()
    for id, game in GAMES.items():
        for file in game.packs.glob("*/*.toml"):
            table = tomllib.loads(file.read_text("utf-8"))
            if file.parent.name == SAMPLE_PACKS[id]:
                assert not {"legacy", "packages", "endings"} & set(table)
            # A pack's own name and description, beside `format`, are listed to everyone.
            is_public = file.parent.name in ("box", SAMPLE_PACKS[id]) or "format" in table
            (public if is_public else sealed).update(wording(table))
    sealed -= public
    assert len(sealed) > 300
    quoted = {words: json.dumps(words, ensure_ascii=False) for words in sealed}
    whole = {words for words in sealed if quoted[words] in TEXT}
    within = {words for words in sealed if len(words) > 20 and quoted[words][1:-1] in TEXT}
    assert whole | within == set()


# Comparing with an earlier document.

GONE = object()
UNDO = ("paths", f"{T}/undo", "post")
LIMIT = ("paths", "/v1/campaigns", "get", "parameters", 1)


def schema(name, *path):
    return ("components", "schemas", name, *path)


def field(name, property, *path):
    return schema(name, "properties", property, *path)


def changed(path, to):
    """A copy of the document with one value replaced, removed or put through a function."""
    node = spec = json.loads(TEXT)
    for key in path[:-1]:
        node = node[key]
    if to is GONE:
        del node[path[-1]]
    else:
        node[path[-1]] = to(node[path[-1]]) if callable(to) else to
    return spec


def plus(item):
    return lambda items: [*items, item]


def less(item):
    return lambda items: [one for one in items if one != item]


NEW_PARAMETER = {"name": "why", "in": "query", "schema": {"type": "string"}}
RESUME = {"$ref": f"{PREFIX}ResumeCommand"}

BREAKS = [
    (("paths", f"{T}/redo"), GONE, "/redo is gone"),
    (("paths", C, "delete"), GONE, "method delete is gone"),
    ((*UNDO, "operationId"), "take_back", "operation id undo is gone"),
    ((*UNDO, "parameters", -1), GONE, "parameter If-Match in header is gone"),
    ((*UNDO, "parameters", -1, "required"), True, "If-Match in header is now required"),
    ((*UNDO, "parameters"), plus(NEW_PARAMETER | {"required": True}), "why in query is now req"),
    ((*UNDO, "responses", "412"), GONE, "status 412 is gone"),
    ((*UNDO, "responses", "201", "headers"), GONE, "header ETag is gone"),
    ((*UNDO, "requestBody", "content", JSON), GONE, "media type application/json is gone"),
    (("paths", "/health", "get", "security"), GONE, "a token is now required"),
    (("paths", C, "delete", "requestBody"), {"required": True}, "a body is now required"),
    ((*LIMIT, "schema", "maximum"), 50, "limit in query: maximum is now 50"),
    ((*LIMIT, "schema", "minimum"), 2, "limit in query: minimum is now 2"),
    ((*LIMIT, "schema", "default"), 20, "limit in query: the default is no longer 200"),
    (schema("Streamed"), GONE, "schema Streamed is gone"),
    (field("Streamed", "text"), GONE, "Streamed: property text is gone"),
    (field("NewCampaign", "seed"), GONE, "NewCampaign: property seed is gone"),
    (field("PandemicPawnMovedEvent", "to"), GONE, "PawnMovedEvent: property to is gone"),
    (field("NewMember", "role", "enum"), less("viewer"), "role: enum value viewer is gone"),
    (schema("RuleName", "enum"), less("undo.nothing-left"), "value undo.nothing-left is gone"),
    (schema("Command", "oneOf"), less(RESUME), "Command: union member ResumeCommand is gone"),
    (field("UndoRequest", "to", "anyOf"), less({"type": "null"}), "union member null is gone"),
    (schema("NewCampaign", "required"), plus("seed"), "NewCampaign: seed is now required"),
    (schema("PandemicDriveCommand", "required"), plus("bring"), "bring is now required"),
    (field("NewCampaign", "name", "maxLength"), 10, "NewCampaign.name: maxLength is now 10"),
    (field("NewCampaign", "game", "enum"), ["winter"], "NewCampaign.game: enum is now"),
    (field("NewTimeline", "name", "pattern"), "^a$", "NewTimeline.name: pattern is now '^a$'"),
    (field("ReportCommand", "values", "items", "minLength"), 1, "values[]: minLength is now 1"),
    (schema("Campaign", "required"), less("id"), "Campaign: id is no longer always present"),
    (field("Campaign", "position", "type"), "string", "Campaign.position: type integer is gone"),
    (field("Campaign", "id", "type"), ["string", "null"], "Campaign.id: it may now be null"),
    (field("QrCode", "rows", "items", "type"), "integer", "QrCode.rows[]: type string is gone"),
]

HARMLESS = [
    (("paths", "/v2"), {}),
    ((*UNDO, "description"), "Other words."),
    ((*UNDO, "parameters"), plus(NEW_PARAMETER)),
    ((*LIMIT, "schema", "maximum"), 5000),
    (field("NewCampaign", "colour"), {"type": "string"}),
    (field("NewCampaign", "game", "type"), ["string", "null"]),
    (field("NewTimeline", "name", "pattern"), GONE),
    (field("Campaign", "role", "enum"), plus("guest")),
    (schema("NewCampaign", "required"), less("name")),
    (schema("Verification", "required"), plus("heads")),
    (schema("Event", "oneOf"), plus(RESUME)),
]


@pytest.mark.parametrize(("path", "to", "sentence"), BREAKS, ids=[one[2] for one in BREAKS])
def test_each_kind_of_break_is_named(path, to, sentence):
    found = breaks(SPEC, changed(path, to))
    assert any(sentence in one for one in found), found


@pytest.mark.parametrize(("path", "to"), HARMLESS)
def test_adding_and_loosening_break_nothing(path, to):
    assert breaks(SPEC, changed(path, to)) == []
