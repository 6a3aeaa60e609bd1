"""Generated requests, valid and not, get no 5xx and no answer that breaks the OpenAPI document.

For a longer run, set SCHEMATHESIS_EXAMPLES, and SCHEMATHESIS_SEED for other requests.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest
import requests
import schemathesis
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from api.schemas import PREFIX
from api.shapes import Included
from projections.registry import GAMES
from tests.clients.table import created, rich_campaign
from tests.support.routes import OPERATIONS, T
from tests.support.server import Server

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 8))
SEED = int(os.environ.get("SCHEMATHESIS_SEED", 1))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# The file, which another test holds equal to what the code writes.
DOCUMENT = (Path(__file__).parents[2] / "openapi" / "openapi.json").read_bytes()
SPEC = json.loads(DOCUMENT)
API = schemathesis.openapi.from_dict(json.loads(DOCUMENT))
STREAM = "text/event-stream"
EVERY_VIEW = ",".join(Included.__struct_fields__)
EITHER_OR = ("command", "move", "commands", "replace", "insert", "remove", "to", "scope")
KINDS = [(game, chance) for game in GAMES for chance in ("dealt", "reported")]
ONE_GAME = {"plans": [[]], "games": 1}
REAL_PATHS = {
    "name": ["main", "what-if", "earlier"],
    "member": ["m1"],
    "move": ["0123456789ab"],
    "position": [1, 5, 13],
    "game": list(GAMES),
}


@pytest.fixture(scope="module")
def served(new_database):
    with Server(new_database()) as server:
        yield server


@pytest.fixture(scope="module")
def session(served):
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.fixture(scope="module")
def originals(served):
    """A campaign of each game and each kind of chance, with a history, by its id."""
    with served.client() as http:
        paths = [rich_campaign(http, game, chance=chance) for game, chance in KINDS]
    return [path.rpartition("/")[2] for path in paths]


@pytest.fixture
def campaigns(served, originals, operation):
    """An operation that may archive or change them gets copies."""
    if operation.method == "GET" or "{id}" not in operation.path:
        return originals
    with served.client() as http:
        exports = [http.get(f"/v1/campaigns/{id}/export").content for id in originals]
        copies = [created(http.post("/v1/imports", content=export))["id"] for export in exports]
        for id in copies:
            created(http.post(f"/v1/campaigns/{id}/members", json={"name": "Bia", "role": "owner"}))
        assert http.patch(f"/v1/campaigns/{copies[-1]}", json={"archived": True}).is_success
    return copies


def checked(case, served, session):
    """The status of the answer, once it has passed the checks."""
    headers = {"Authorization": f"Bearer {served.token}"}
    if not case.path.endswith("/stream"):
        response = case.call(served.url, session, headers)
    else:
        sent = case.as_transport_kwargs(served.url, headers)
        with session.request(**sent, stream=True, timeout=60) as response:
            if response.ok:  # it never ends; what it carries has its own test
                assert response.headers["Content-Type"].startswith(STREAM)
                return response.status_code
            assert response.content
    case.validate_response(response, checks=CHECKS)
    return response.status_code


def number(value):
    return int(value) if str(value).isascii() and str(value).isdigit() else 0


def steer(case):
    """Past what chance alone seldom passes: the head's hash, positions, names, either-or fields."""
    case.headers.pop("If-Match", None)
    for values in (case.query, case.body):
        if not isinstance(values, dict):
            continue
        for name in {"at", "against_at", "after", "to"} & values.keys():
            values[name] = values[name] and number(values[name]) % 12 + 1
        if "plans" in values:
            values["games"] = 1
        for name in {"from", "against"} & values.keys():
            values[name] = "main"
        if "include" in values:
            values["include"] = "board,moves"
        for name in [name for name in EITHER_OR if values.get(name)][1:]:
            del values[name]


@cache
def generated(operation):
    """Requests, each with a real path's choices or None. Both databases get the same ones."""
    made = []
    names = [name for name in ("id", *REAL_PATHS) if f"{{{name}}}" in operation.path]
    choices = {"id": range(len(KINDS)), **REAL_PATHS}
    paths = st.fixed_dictionaries({name: st.sampled_from(choices[name]) for name in names})
    # More for a body that can hold any command.
    count = EXAMPLES * (4 if operation.method == "POST" and "{name}" in operation.path else 1)

    def generate(mode):
        @seed(SEED)
        @settings(max_examples=count, phases=[Phase.generate], derandomize=False)
        @given(API[operation.path][operation.method].as_strategy(mode), paths, st.integers(1, 10))
        def keep(case, path, die):
            if die < 8 and mode is GenerationMode.POSITIVE:
                steer(case)
            made.append((case, path if die < 10 else None))

        keep()

    generate(GenerationMode.POSITIVE)
    if operation.rank != "anyone":  # those take no token and any text, so nothing is invalid
        generate(GenerationMode.NEGATIVE)
    return made


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda one: one.id)
def test_generated_requests(served, session, campaigns, operation):
    simulation, statuses = {}, set()
    if job := re.search("{(simulation|job)}", operation.path):
        simulation = {"id": campaigns[0], "name": "main"}
        with served.client() as http:
            begun = http.post(f"{T}/simulations".format(**simulation), json=ONE_GAME)
        simulation[job[1]] = begun.json()["id"]

    for case, path in generated(operation):
        if path:
            campaign = {"id": campaigns[path["id"]]} if "id" in path else {}
            case.path_parameters = path | campaign | simulation
        statuses.add(checked(case, served, session))

    assert statuses - {400, 401, 403, 404}, "no request reached the operation"


@pytest.mark.parametrize("field", ["command", "insert"])
def test_every_commands_example_is_understood(served, session, originals, field):
    schemas, route = (
        SPEC["components"]["schemas"],
        "commands" if field == "command" else "amendments",
    )
    for ref in schemas["Command"]["oneOf"]:
        [command] = schemas[ref["$ref"].removeprefix(PREFIX)]["examples"]
        for id in originals[::2]:
            case = API[f"{T}/{route}"]["POST"].Case(
                path_parameters={"id": id, "name": "main"},
                query={"dry_run": "true", "include": EVERY_VIEW},
                body={field: command} | ({"at": 8} if field == "insert" else {}),
                media_type="application/json",
            )
            assert checked(case, served, session) in (200, 422), command


def test_what_the_stream_carries_fits_its_schema(served, originals):
    validator = jsonschema_rs.Draft202012Validator({**SPEC, "$ref": f"{PREFIX}Streamed"})
    with served.client() as http:
        for id in originals:
            main = T.format(id=id, name="main")
            head = http.get(main).json()["position"]
            with http.stream("GET", f"{main}/stream?after=0&include={EVERY_VIEW}") as stream:
                lines = (line for line in stream.iter_lines() if line.startswith("data: "))
                for position in range(1, head + 1):
                    data = json.loads(next(lines).removeprefix("data: "))
                    validator.validate(data)
                    assert data["entry"]["position"] == position
