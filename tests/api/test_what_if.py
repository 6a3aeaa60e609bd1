"""The audit, amendments, branches and diffs, with the real games."""

import re

from tests.support.client import Remote, free_change, ok, problem

END_TURN = {"type": "pandemic.end_actions", "through": True}


def idle(moves):
    return next((move for move in moves if move["group"] == "end"), moves[0])


def to_game_end(timeline, choose=idle):
    while timeline.get("games")["items"][-1]["result"] is None:
        timeline.play(choose, most=1)
    return timeline.get("games")["items"][-1]


def player_cards(timeline):
    outcomes = (
        one for entry in timeline.all("entries", effective="true") for one in entry["outcomes"]
    )
    return [one["value"] for one in outcomes if one["source"].startswith("player/")]


def test_a_lost_game_branched_at_turn_five_meets_the_same_cards_and_goes_on_past_the_loss(main):
    lost = to_game_end(main)
    assert lost["reason"] == "incidents" and len(lost["turns"]) > 5

    branch = main.branch(at=lost["turns"][4])
    quiet_nights = [{"type": "quiet_night"}] * (len(lost["turns"]) - 2)
    branch.send({"type": "pandemic.apply", "reason": "what if", "effects": quiet_nights})
    longer = to_game_end(branch)

    assert len(longer["turns"]) > len(lost["turns"])
    assert player_cards(branch)[: len(player_cards(main))] == player_cards(main)
    assert len(player_cards(branch)) > len(player_cards(main))


def test_a_diff_says_where_two_moments_part_and_how_they_differ(main):
    at = main.get()["position"]

    def play(timeline, population):
        effect = {"type": "population", "place": "Lagos", "to": population}
        timeline.send({"type": "pandemic.apply", "reason": "a sticker", "effects": [effect]})
        timeline.send(END_TURN)
        return timeline

    branch = play(play(main, 2).branch(at=at), 4)
    branch.send(
        {
            "type": "pandemic.apply",
            "reason": "late",
            "effects": [{"type": "end_game", "result": "lost"}],
        }
    )

    diff = main.get("diff", against="what-if")

    assert diff["parted_at"] == at
    assert [len(diff[side]["commands"]) for side in ("here", "there")] == [1, 2]
    assert [one["text"] for one in diff["results"]] == ["Prologue 1: in play here, lost there"]
    assert diff["population"] == [
        {
            "subject": "lagos",
            "aspect": "population",
            "here": 2,
            "there": 4,
            "text": "Lagos: population 2 here, 4 there",
        }
    ]
    same = main.get("diff", against="what-if", at=at, against_at=at)
    assert not any(same[part] for part in ("results", "board", "population", "legacy"))


def test_a_diff_says_only_what_differs_in_a_list_and_where_a_fact_holds(main):
    branch = main.branch()
    effects = [
        {"type": "link", "a": "lagos", "b": "london", "by": "sea"},
        {"type": "centre", "place": "lagos"},
    ]
    branch.send({"type": "pandemic.apply", "reason": "a house rule", "effects": effects})

    diff = main.get("diff", against="what-if")

    assert [one["text"] for one in diff["board"]] == ["Lagos: supply centre there, not here"]
    assert [one["text"] for one in diff["legacy"]] == [
        "Lagos: linked to the same, plus London there",
        "London: linked to the same, plus Lagos there",
    ]


def test_two_winter_timelines_are_compared_in_both_languages(http):
    main = Remote.new(http, "winter").to_first_turn()
    main.branch().wander(30)

    for language, here in (("en", r" t?here\b"), ("pt", r" (aqui|lá)\b")):
        diff = main.get("diff", {"Accept-Language": language}, against="what-if")
        assert diff["board"] and all(re.search(here, one["text"]) for one in diff["board"])


def test_an_amendment_can_be_previewed_and_says_what_differs(main):
    made = main.send({"type": "pandemic.make_supplies"})["position"]
    delivered = main.send({"type": "pandemic.deliver", "cubes": 1})["position"]
    main.send(END_TURN)
    remove = {"at": made, "remove": True}

    conflict = problem(main.post("amendments", remove), 422)
    preview = ok(main.post("amendments", {**remove, "on_conflict": "skip"}, dry_run="true"), 200)
    real = ok(main.post("amendments", {**remove, "on_conflict": "skip"}), 201)

    assert (conflict["entry"], conflict["rule"]) == (delivered, "deliver.only-what-you-carry")
    assert conflict["detail"] == f"Entry {delivered} no longer fits: You carry no cubes."
    assert preview["amendment"]["skipped"] == [{"origin": delivered, "rule": conflict["rule"]}]
    assert {one["aspect"] for one in preview["differences"]["board"]} == {"stockpile", "supplies"}
    assert (real["amendment"], real["differences"]) == (
        preview["amendment"],
        preview["differences"],
    )
    problem(main.post("amendments", {"at": made}), 400)


def test_everything_that_happened_to_a_city_is_one_request(main):
    to_game_end(main)
    everything = main.all("entries")

    about_lagos = main.get("entries", subject="Lagos")["items"]

    def mentions_lagos(entry):
        told = [event for event in entry["events"] if "shuffled" not in event["type"]]
        return "lagos" in str([entry["command"], told])

    assert about_lagos == list(filter(mentions_lagos, everything))
    assert 2 < len(about_lagos) < len(everything)


def test_the_audit_filters_by_game_turn_actor_type_and_what_was_seen(server, main):
    with server.client(main.invite("player")["token"]) as http:
        player = main.through(http)
        ended = player.send(END_TURN)["position"]
        seen = ok(player.post("undo"))["items"][0]
    main.send(free_change())
    ok(main.post("undo"))

    def positions(**query):
        return [entry["position"] for entry in main.all("entries", limit=2, **query)]

    assert main.get("entries", type="undo", seen="true")["items"] == [seen]
    assert positions(actor="m1") == [ended, ended + 1]
    assert positions(type="pandemic.card_drawn", turn=1) == positions(type="end_actions") == [ended]
    assert positions(type="end_actions", effective="true") == []
    assert positions(game="prologue-1") == list(range(3, ended + 4))
    assert positions(actor="server", after=ended) == [ended + 2, ended + 3]


def test_the_chronicle_reads_like_a_players_account_and_can_show_what_was_undone(main):
    board = main.get("board")
    [me] = [player for player in board["players"] if player["id"] == board["active"]]
    card = next(card for card in me["hand"] if card["kind"] == "city")
    at = main.send({"type": "pandemic.sail", "card": card["id"]})["position"]

    assert (
        main.get("chronicle", after=at - 1)["items"][0]["text"]
        == f"{me['name']} sailed to {card['name']}."
    )
    assert (
        " velejou até "
        in main.get("chronicle", {"Accept-Language": "pt"}, after=at - 1)["items"][0]["text"]
    )
    ok(main.post("undo"))
    assert main.get("chronicle", after=at - 1)["items"] == []
    told = main.get("chronicle", after=at - 1, effective="false")["items"]
    assert [(one["command"], one["effective"]) for one in told] == [
        ("pandemic.sail", False),
        ("undo", True),
    ]


def test_a_what_if_of_a_tables_game_is_dealt_and_names_what_it_cannot_run(http):
    for game in ("pandemic", "winter"):
        table = Remote.new(http, game, chance="reported").wander(60)

        branch = table.branch(at=30).wander(60)

        assert (table.get()["cannot_run"], branch.get()["chance"]) == ([], "dealt")
        assert branch.get()["cannot_run"]
        hows = {
            one["how"] for entry in branch.all("entries", after=30) for one in entry["outcomes"]
        }
        assert "reported" not in hows and "dealt" in hows
