"""Playing through the API, and what a wrong request is told."""

import random

import pytest

from tests.support.client import Remote, free_change, ok, problem

END_TURN = {"type": "pandemic.end_actions", "through": True}


def test_a_client_that_knows_no_rules_plays_each_game_to_its_end(http):
    for game in ok(http.get("/v1/games"))["items"]:
        main = Remote.new(http, game["id"])

        while not any(played["result"] for played in main.get("games")["items"]):
            main.play(random.Random(1).choice, most=25)

        played = main.get("games")["items"][0]
        assert played["result"] == "lost" and played["why"] and played["turns"]
        for view in ("board", "population", "legacy", "odds", "chronicle"):
            assert main.get(view)["game"] == game["id"]
        assert ok(http.get(f"{main.campaign}/verification"))["ok"]


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)  # it is about the rules
def test_a_team_that_only_ever_ends_its_turn_still_reaches_a_final_score(http):
    main = Remote.new(http)

    main.play(lambda moves: next((move for move in moves if move["group"] == "end"), moves[0]))

    legacy = main.get("legacy")
    assert (main.get("moves")["waiting_for"], main.get("moves")["items"]) == ("nothing", [])
    assert [game["result"] for game in legacy["calendar"]] == ["lost"] * 24
    assert legacy["score"]["final"] and legacy["readings"][-1]["kind"] == "ending"
    assert (
        problem(main.post("commands", {"command": END_TURN}), 422)["rule"]
        == "command.campaign-over"
    )


def test_a_write_answers_with_its_entry_as_stored_and_the_views_asked_for(main, http):
    response = main.post("commands", {"command": END_TURN, "note": "onward"}, include="board,moves")

    answer = ok(response, 201)
    [entry] = answer["items"]
    assert http.get(f"{main.path}/entries/{entry['position']}").content in response.content
    assert (entry["command"], entry["note"], entry["actor"]) == (END_TURN, "onward", None)
    assert (answer["board"], answer["moves"]) == (main.get("board"), main.get("moves"))
    assert response.headers["etag"] == f'"{main.get()["hash"]}"' == f'"{entry["hash"]}"'


def test_the_past_is_served_as_it_was(main):
    position = main.get()["position"]
    then = {view: main.get(view) for view in ("board", "moves", "odds", "games", "chronicle")}

    main.wander(15)

    assert {view: main.get(view, at=position) for view in then} == then
    problem(main.http.get(f"{main.path}/board?at=999"), 404)


def test_an_illegal_command_names_its_rule_in_a_sentence_and_uses_up_nothing(http, main):
    twin = Remote.new(http, pack="box").to_first_turn()
    too_many = {"command": {"type": "pandemic.deliver", "cubes": 2}}

    refused = problem(main.post("commands", too_many), 422)
    em_portugues = problem(main.post("commands", too_many, {"Accept-Language": "pt-BR"}), 422)

    assert refused["rule"] == em_portugues["rule"] == "deliver.only-what-you-carry"
    assert (refused["detail"], em_portugues["detail"]) == (
        "You carry no cubes.",
        "Você não carrega nenhum cubo.",
    )
    assert main.send(END_TURN)["events"] == twin.send(END_TURN)["events"]


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ({"move": "0123456789ab"}, "command.no-such-move"),
        ({"command": {"type": "winter.end_turn"}}, "command.other-game"),
        ({"command": {"type": "report", "values": ["Lagos"]}}, "report.dealt"),
        ({"command": {"type": "pandemic.drive", "to": "Sao Paolo"}}, "name.misspelt"),
        ({"command": {"type": "pandemic.finish_updates"}}, "command.not-now"),
    ],
)
def test_other_refusals(main, body, rule):
    assert problem(main.post("commands", body), 422)["rule"] == rule


def test_a_card_can_be_named_as_a_player_would(main):
    board = main.get("board")
    [me] = [player for player in board["players"] if player["id"] == board["active"]]
    card = next(card for card in me["hand"] if card["kind"] == "city")

    entry = main.send({"type": "pandemic.sail", "card": card["name"].upper()})

    assert entry["command"]["card"].startswith(card["city"])


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b'{"command": {"type": "pandemic.deliver", "cubes": "2"}}', "command.cubes"),
        (b'{"command": {"type": "pandemic.deliver"}}', "command.cubes"),
        (b'{"command": {"type": "pandemic.deliver", "cubes": 1, "cubs": 1}}', "command.cubs"),
        (
            b'{"command": {"type": "pandemic.deliver", "cubes": 99999999999999999999}}',
            "command.cubes",
        ),
        (b'{"command": {"type": "undo", "seen": false}}', "command.type"),
        (b'{"move": "x", "note": "a\\u0000b"}', "note"),
        (b'{"move": "x", "command": {"type": "resume"}}', "command"),
        (b"", "command"),
        (b'{"move": "\\ud800"}', ""),
        (b'{"move": "\xff"}', ""),
        (b"{'move': 1}", ""),
        (b"[]", ""),
    ],
)
def test_a_malformed_command_names_its_field_and_writes_nothing(main, body, field):
    position = main.get()["position"]

    assert problem(main.http.post(f"{main.path}/commands", content=body), 400)["field"] == field
    assert main.get()["position"] == position


def test_the_names_that_commands_refer_to_are_listed_in_the_readers_language(main):
    names = main.http.get(f"{main.path}/names", headers={"Accept-Language": "en;q=0.5,\tpt"}).text

    assert '{"id":"london","name":"Londres"}' in names


def test_a_mistyped_query_is_not_silently_ignored(main):
    assert problem(main.post("undo", dryrun="true"), 400)["field"] == "dryrun"
    assert problem(main.post("undo", include="bored"), 400)["field"] == "include"


def test_if_match_guards_a_write_and_never_earns_a_view_a_304(main):
    seen = {"If-Match": f'"{main.get()["hash"]}"'}

    ok(main.post("commands", {"command": free_change()}, seen), 201)

    problem(main.post("undo", headers=seen), 412)
    current = {"If-None-Match": f'"{main.get()["hash"]}"'}
    assert main.http.get(f"{main.path}/board", headers=current).status_code == 200


def test_a_dry_run_shows_the_result_up_to_the_first_unseen_card(main):
    before = main.get()

    answer = ok(
        main.post("commands", {"command": END_TURN}, dry_run="true", include="board,moves"), 200
    )

    assert answer["items"][0]["outcomes"] == []
    assert answer["board"]["player_deck"] == main.get("board")["player_deck"]
    assert main.get() == before


def test_unknown_things_are_problems_too(http, main):
    for path in (
        "/v1/nothing",
        "/v1/campaigns/%00",
        f"{main.campaign}/timelines/%00",
        f"{main.path}/entries/99",
    ):
        problem(http.get(path), 404)
    problem(http.put(main.path), 405)
    problem(http.post(f"{main.campaign}/timelines", json={"name": "main"}), 409)
    assert (
        problem(http.post(f"{main.campaign}/timelines", json={"name": "a\n"}), 400)["field"]
        == "name"
    )
    assert problem(http.post("/v1/campaigns", json={"name": "x", "game": "chess"}), 422)["rule"]


def test_campaigns_are_listed_a_page_at_a_time(http):
    ids = [Remote.new(http, pack="box").id for _ in range(3)]

    response, listed = http.get("/v1/campaigns?limit=2"), []
    while "next" in response.links:
        listed += ok(response)["items"]
        response = http.get(response.links["next"]["url"])

    assert [one["id"] for one in listed + ok(response)["items"]][-3:] == ids


def test_a_campaign_is_renamed_archived_and_only_then_deleted(http, main):
    assert ok(http.patch(main.campaign, json={"name": " Sábado "}))["name"] == "Sábado"
    problem(http.delete(main.campaign), 409)

    assert ok(http.patch(main.campaign, json={"archived": True}))["name"] == "Sábado"
    assert problem(main.post("undo"), 422)["rule"] == "campaign.archived"
    ok(http.delete(main.campaign), 204)
    problem(http.get(main.campaign), 404)


def test_a_move_is_worded_as_it_is_filled_in(http, main):
    carry = {
        "type": "pandemic.apply",
        "reason": "Set up",
        "effects": [{"type": "carried", "by": 3}],
    }
    main.send(carry)
    move = next(one for one in main.get("moves")["items"] if one["label"] == "Deliver 3 cubes")
    path = f"{main.path}/moves/{move['id']}"

    filled = ok(http.get(path, params={"params": '{"cubes": 1}'}))

    assert (filled["label"], filled["command"]["cubes"]) == ("Deliver 1 cube", 1)
    for wrong in ('{"cubes": 4}', '{"cubes": "1"}', '{"to": 1}', "[1]", "{"):
        assert problem(http.get(path, params={"params": wrong}), 400)["field"].startswith("params")
