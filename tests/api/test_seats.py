"""Playing by post: members with seats, and what a small client needs."""

import pytest

from tests.support.client import Remote, free_change, ok, problem

MAKE = {"type": "pandemic.make_supplies"}
END = {"type": "pandemic.end_actions", "through": True}


class Seated:
    """A player's view of a timeline."""

    def __init__(self, timeline, seat):
        body = {"name": seat, "role": "player", "seats": [seat]}
        self.member = ok(timeline.http.post(f"{timeline.campaign}/members", json=body), 201)
        self.timeline, self.seat = timeline, seat
        self.headers = {"Authorization": f"Bearer {self.member['token']}"}

    def moves(self):
        return self.timeline.get("moves", self.headers)

    def post(self, what, body=None, on=None):
        return (on or self.timeline).post(what, body, self.headers)

    def send(self, command, on=None):
        return self.post("commands", {"command": command}, on)


@pytest.fixture
def pair(main):
    """Whose turn it is, and the other."""
    active = main.get("board")["active"]
    return Seated(main, active), Seated(main, "p1" if active == "p2" else "p2")


def types(moves):
    return {move["command"]["type"] for move in moves["items"]}


def test_only_the_seat_whose_go_it_is_has_its_moves(main, pair):
    active, other = pair

    assert active.moves()["yours"] and main.get("moves")["yours"]
    assert not other.moves()["yours"] and types(other.moves()) <= {"pandemic.play_event"}
    assert problem(other.send(MAKE), 403)
    assert problem(other.post("commands", {"move": active.moves()["items"][0]["id"]}), 403)
    ok(active.send(END), 201)
    assert (active.moves()["yours"], other.moves()["yours"]) == (False, True)
    feed = ok(main.http.get(f"{main.campaign}/feed"))["items"]
    assert [one["turn_of"]["id"] for one in feed if "turn_of" in one] == [active.seat, other.seat]


def test_an_event_card_is_its_holders_to_play_in_any_turn(main, pair):
    active, other = pair
    card = {"type": "move_cards", "card": "one-quiet-night-1", "to": "hand", "player": other.seat}
    main.send({"type": "pandemic.apply", "reason": "A test", "effects": [card]})
    play = {"type": "pandemic.play_event", "card": "One Quiet Night"}

    listed = [[move["command"].get("card") for move in one.moves()["items"]] for one in pair]

    assert ["one-quiet-night-1" in cards for cards in listed] == [False, True]
    assert problem(active.send(play), 403)
    ok(other.send(play), 201)


def test_the_whole_tables_decisions_are_anyones(http):
    main = Remote.new(http, pack="box")
    third = Seated(main, "p3")

    assert third.moves()["yours"]
    ok(third.post("commands", {"move": third.moves()["items"][0]["id"]}), 201)


def test_on_main_they_cannot_step_in_or_change_another_seats_entries(main, pair):
    active, other = pair
    branch = main.branch()
    made = ok(active.send(MAKE), 201)["items"][0]["position"]
    forbidden = {
        "commands": {"command": free_change()},
        "autoplay": {},
        "adoptions": {"from": "what-if"},
        "carries": {"from": "what-if"},
        "undo": {},
        "amendments": {"at": made, "remove": True},
    }

    for route, body in forbidden.items():
        assert problem(other.post(route, body), 403), route
    assert main.get("corrections", other.headers)["items"] == []
    ok(active.post("undo"), 201)
    assert problem(other.post("redo"), 403)
    ok(active.post("redo"), 201)
    assert problem(active.post("amendments", {"at": made, "replace": free_change()}), 403)
    ok(active.post("amendments", {"at": made, "insert": MAKE}), 201)
    ok(active.send(END), 201), ok(other.send(MAKE), 201)
    assert problem(active.post("undo", {"to": made}), 403)
    for route in ("commands", "autoplay", "undo"):
        ok(other.post(route, forbidden[route], on=branch), 201)


def test_a_batch_that_runs_into_another_seats_turn_has_looked(main, pair):
    active, _ = pair

    assert problem(active.post("commands", {"commands": [END, MAKE]}), 403)

    assert main.all("entries")[-1]["command"]["type"] == "peek"


def test_an_owner_changes_the_seats(main, pair):
    _, other = pair
    path = f"{main.campaign}/members/{other.member['id']}"

    assert problem(main.http.patch(path, json={"seats": []}, headers=other.headers), 403)
    assert (
        problem(main.http.patch(path, json={"seats": ["p9"]}), 422)["rule"] == "member.no-such-seat"
    )
    assert ok(main.http.patch(path, json={"seats": []}))["seats"] == []
    ok(other.send(MAKE), 201), ok(other.send(free_change()), 201)


def test_a_move_takes_other_values_and_brings_its_words(http):
    main = Remote.new(http, pack="box")
    [founding, *_] = main.get("moves")["items"]
    named = {"move": founding["id"], "params": {"characters/0/name": "Zoë"}}
    ok(main.post("commands", named), 201)
    main.to_first_turn().send(MAKE), main.send(MAKE)
    deliver = next(one for one in main.get("moves")["items"] if "deliver" in one["command"]["type"])

    def play(params, **query):
        return main.post("commands", {"move": deliver["id"], "params": params}, **query)

    assert problem(play({"to": "lagos"}), 400)["field"] == "params.to"
    assert problem(play({"cubes": "one"}), 400)["field"] == "params.cubes"
    assert problem(play({"cubes": 3}), 422)["rule"] == "deliver.only-what-you-carry"
    answer = ok(play({"cubes": 1}, include="text,moves"), 201)

    assert answer["items"][0]["command"]["cubes"] == 1 != deliver["command"]["cubes"]
    assert answer["text"] == [main.all("chronicle")[-1]["text"]] and answer["moves"]
    assert main.get("legacy")["characters"][0]["name"] == "Zoë"


def test_a_preview_of_an_amendment_has_its_words_too(main):
    at = main.send(MAKE)["position"]

    preview = main.post("amendments", {"at": at, "insert": MAKE}, dry_run=True, include="text")
    main.post("amendments", {"at": at, "insert": MAKE})

    told = main.all("chronicle", after=at, effective="false")
    assert ok(preview, 200)["text"] == [one["text"] for one in told]


def test_an_amendment_cannot_move_ones_moves_into_another_seats_turn(main, pair):
    active, _ = pair
    first = ok(active.post("commands", {"commands": [MAKE, MAKE]}), 201)["items"][0]["position"]

    assert problem(active.post("amendments", {"at": first, "insert": END}), 403)
    assert main.get("board")["active"] == active.seat
    ok(active.post("amendments", {"at": first, "insert": MAKE}), 201)
