"""A timeline's events as a table, and CSV in the spreadsheets of any locale."""

import codecs
import csv
import io
import json

import pytest
from click.testing import CliRunner

from cli.main import main as playledger
from projections.event_table import columns_of
from projections.registry import GAMES
from projections.spreadsheet import csv_lines
from tests.support.client import Remote, free_change, ok

JSON_LINES = {"Accept": "application/jsonl"}


def cells(content, delimiter=","):
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


@pytest.mark.parametrize("game", GAMES)
def test_a_viewer_gets_each_event_of_the_effective_history_and_no_more(server, http, game):
    main = Remote.new(http, game).wander(40)
    ok(main.post("undo"))
    with server.client(main.invite("viewer")["token"]) as viewer:
        lines = viewer.get(f"{main.path}/events", headers=JSON_LINES)
        table = viewer.get(f"{main.path}/events")
        entries = main.through(viewer).all("entries", effective=True)
    rows = [json.loads(line) for line in lines.content.splitlines()]
    events = [(entry, event) for entry in entries for event in entry["events"]]

    assert lines.headers["content-type"] == "application/jsonl"
    assert table.headers["content-type"] == "text/csv; charset=utf-8"
    for row, (entry, event) in zip(rows, events, strict=True):
        assert row["position"] == entry["position"] and row["type"] == event["type"]
        assert {"game": row["game"], "turn": row["turn"]} == entry["moment"]
        assert {name: row.get(f"event_{name}", row.get(name)) for name in event} == event
        assert set(row) <= set(columns_of(GAMES[game]))
    told = {one["position"]: one["lines"] for one in main.all("chronicle")}
    assert all(row["text"] in told[row["position"]] for row in rows if row["text"])
    assert any(row["text"] and row["place"] for row in rows)
    heading, *body = cells(table.content)
    assert len(heading) == len(set(heading))
    places = [(line[heading.index("position")], line[heading.index("place")]) for line in body]
    assert places == [(str(row["position"]), row["place"] or "") for row in rows]


def test_a_drawn_card_is_put_under_its_city_and_a_move_under_its_destination(http, main):
    drive = next(one for one in main.get("moves")["items"] if one["command"].get("to"))["command"]
    main.send(drive)

    lines = http.get(f"{main.path}/events", headers=JSON_LINES).content.splitlines()

    rows = [json.loads(line) for line in lines]
    drawn = [row for row in rows if row["type"] == "pandemic.infection_drawn"]
    assert len(drawn) == 9
    assert all(row["card"].startswith(f"{row['place']}-infection") for row in drawn)
    assert [row["place"] for row in rows if row["type"] == "pandemic.pawn_moved"][-1] == drive["to"]


def test_the_command_line_prints_the_same_table_in_the_readers_language(server, http, main):
    with server.client(main.invite("player", "Zoë")["token"]) as zoe:
        at = main.through(zoe).send(free_change("São João;=1+1"))["position"]
    main.send(free_change("later"))
    query = {"separator": "semicolon", "at": at}

    sent = http.get(f"{main.path}/events", params=query, headers={"Accept-Language": "pt"}).content

    flags = ["--db", server.db, "--separator", "semicolon", "--at", str(at)]
    printed = CliRunner().invoke(
        playledger, ["events", main.id, *flags], env={"PLAYLEDGER_LANG": "pt"}
    )
    assert printed.stdout_bytes == sent and sent.startswith(codecs.BOM_UTF8)
    heading, *body = cells(sent, ";")
    hers = [row for line in body if (row := dict(zip(heading, line, strict=True)))["actor"] == "m1"]
    assert {(row["position"], row["actor_name"]) for row in hers} == {(str(at), "Zoë")}
    assert hers[0]["reason"] == "São João;=1+1" and b"later" not in sent
    assert any("racionamento" in row["text"] for row in hers)


@pytest.mark.parametrize("separator", ["comma", "semicolon"])
@pytest.mark.parametrize("parted_by", [",", ";", "\t"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_parts_cells_by(separator, parted_by):
    formulas = ["=1+1", " +1", '"=1"', "-1+1", "@SUM(1)", "\uff1d1"]
    notes = [start + one for one in formulas for start in ("", "a;", "a,", "a\t", "a\n", 'a";')]
    rows = [{"n": 1, "note": note, "more": [note]} for note in notes]

    read = cells(b"".join(csv_lines(["n", "note", "more"], rows, separator)), parted_by)

    assert len(read) == 1 + len(notes)
    starts = {cell.lstrip(' "')[:1] for line in read for cell in line}
    assert not starts & set("=+-@\uff1d")


def test_numbers_and_ordinary_text_are_left_as_they_are():
    row = {"by": -2, "text": "Belém; then Lagos, 2 - 1", "late": True, "none": None}

    assert cells(b"".join(csv_lines(list(row), [row])))[1] == ["-2", row["text"], "true", ""]
