"""Adoptions, amendments and batches give no wrong result, and give nothing away, by default."""

import pytest

from tests.support.client import Remote, ok, problem

END = {"type": "pandemic.end_actions", "through": True}


def applied(*effects):
    return {"type": "pandemic.apply", "reason": "A test", "effects": list(effects)}


SCRATCH = applied({"type": "scratch", "character": "character-1"})


def scratch(timeline, times):
    """Gives the character's faces. It stops at a skull, and takes the first scar on offer."""
    for _ in range(times):
        if not sheet(timeline)["died"]:
            timeline.send(SCRATCH)
            timeline.play(lambda moves: moves[0], lambda moves: not asks_for_a_scar(moves))
    return sheet(timeline)["boxes"]


def asks_for_a_scar(moves):
    return moves["items"][0]["command"]["type"] == "pandemic.take_scar"


def sheet(timeline):
    return timeline.get("legacy")["characters"][0]


def founded(http, seed):
    return Remote.new(http, pack="box", seed=seed).play(lambda moves: moves[0], most=1)


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_an_adoption_shows_the_printed_faces_and_its_preview_shows_none(http, seed):
    printed, main = scratch(founded(http, seed), 4), founded(http, seed)
    invented = scratch(main.branch(), 4)
    assert invented != printed[: len(invented)]
    body = {"from": "what-if", "on_conflict": "skip"}

    preview = ok(main.post("adoptions", body, dry_run=True, include="legacy"), 200)
    ok(main.post("adoptions", body), 201)

    assert preview["unfinished"] and preview["adoption"]["unfinished"]
    assert preview["adoption"]["seals"] == preview["adoption"]["boxes"] == len(invented)
    assert preview["legacy"]["characters"][0]["boxes"] == []
    assert [one["outcomes"] for one in preview["items"]] == [[], []]
    faces = sheet(main)["boxes"]
    assert faces and faces == printed[: len(faces)]


def test_a_printed_face_that_the_rest_does_not_fit_is_a_conflict(http):
    seeds = (founded(http, seed) for seed in "abcdefgh")
    main = next(one for one in seeds if scratch(one.branch(), 1) == ["scar"])
    assert scratch(founded(http, "any"), 1) == ["blank"]
    took_a_scar = Remote(http, main.id, "what-if").get()["position"]

    refused = problem(main.post("adoptions", {"from": "what-if"}), 422)

    assert (refused["rule"], refused["entry"]) == ("command.not-now", took_a_scar)
    assert sheet(main)["boxes"] == []


def test_boxes_that_main_has_scratched_are_previewed_in_full(http):
    main = founded(http, "a")
    [face] = scratch(main, 1)
    ok(main.post("undo", {"to": 2}), 201)
    scratch(main.branch(), 1)

    preview = ok(main.post("adoptions", {"from": "what-if"}, dry_run=True, include="legacy"), 200)

    assert (preview["unfinished"], preview["adoption"]["seals"]) == (False, 0)
    assert preview["legacy"]["characters"][0]["boxes"] == [face]


def record(table, *results):
    """Gives the position of each `record_result`."""
    positions = []
    for result in results:
        table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
        positions += [table.send({"type": "pandemic.record_result", "result": result})["position"]]
        table.send({"type": "pandemic.finish_updates"})
    return positions


def test_an_amended_result_moves_no_later_game(http):
    table = Remote.new(http, chance="reported")
    table.send({"type": "pandemic.join", "month": 3})
    first, *_ = record(table, "lost", "won", "won", "lost", "won", "won")
    games = table.get("games")
    won = {"type": "pandemic.record_result", "result": "won"}

    answer = table.post("amendments", {"at": first, "replace": won, "across_games": True})

    refused = problem(answer, 422)
    assert (refused["rule"], refused["entry"]) == ("amend.other-game", first + 2)
    assert table.get("games") == games


def city(name):
    return {"type": "place", "name": name, "colour": "black", "population": 2}


def places_called(timeline, *names):
    return [place for place in timeline.get("board")["places"] if place["name"] in names]


def test_an_amended_join_finds_its_new_citys_position_again(http):
    table = Remote.new(http, chance="reported")
    join = {"type": "pandemic.join", "month": 3, "places": [city("Recife")]}
    at = table.send(join)["position"]
    before = places_called(table, "Recife")

    ok(table.post("amendments", {"at": at, "replace": join | {"month": 4}}), 201)

    assert places_called(table, "Recife") == before and round(before[0]["latitude"]) == -8


def test_a_command_of_a_batch_knows_the_names_that_an_earlier_one_gave(main):
    commands = [applied(city({"en": "Moscow", "pt": "Moscou"})), applied(city("Moscou"))]

    ok(main.post("commands", {"commands": commands}), 201)

    assert [place["id"] for place in places_called(main, "Moscow", "Moscou")] == ["moscow"]


def test_taking_another_character_is_a_difference_in_words(main):
    [first, *_] = main.all("entries", type="take_character")
    other = {"type": "pandemic.take_character", "character": "Eva"}

    preview = main.post("amendments", {"at": first["position"], "replace": other}, dry_run=True)

    texts = [one["text"] for one in ok(preview, 200)["differences"]["board"]]
    assert "Player 1: plays Eva here, Ana there" in texts


def test_guessing_the_next_card_leaves_a_trace_and_gives_the_new_tag(main):
    member = main.invite("player")
    guess = applied(
        {"type": "infect", "count": 1},
    )
    too_many = {"type": "pandemic.deliver", "cubes": 30}
    as_member = {"Authorization": f"Bearer {member['token']}"}

    answer = main.post("commands", {"commands": [guess, too_many]}, as_member)

    [trace] = main.all("entries", seen="true")
    assert problem(answer, 422)["index"] == 1
    assert (trace["command"]["type"], trace["actor"], trace["events"]) == ("peek", member["id"], [])
    assert answer.headers["etag"] == f'"{trace["hash"]}"'
    ok(main.post("commands", {"command": END}, {"If-Match": answer.headers["etag"]}), 201)


@pytest.mark.parametrize("dry_run", [True, False])
def test_one_write_cannot_grow_without_bound(http, dry_run):
    main = Remote.new(http, pack="box").play(lambda moves: moves[0], most=1)
    main.send({"type": "pandemic.start_game", "players": 2})
    main.to_first_turn()
    stories = [{"type": "story", "name": "Long", "text": "x" * 10_000}] * 10
    trigger = {"type": "trigger", "name": "Echo", "on": "arrival", "once": False}
    position = main.send(applied(trigger | {"effects": stories}))["position"]
    there_and_back = [{"type": "move_pawn", "place": city} for city in ("lagos", "cairo")]
    batch = [applied(*there_and_back * 15)] * 100

    refused = problem(main.post("commands", {"commands": batch}, dry_run=dry_run), 422)

    assert (refused["rule"], refused["index"]) == ("write.too-large", 2)
    assert main.get()["position"] == position
