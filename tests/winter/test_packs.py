"""Our own pack, and the mistakes that the checker finds in a pack."""

import random
from collections import Counter

import msgspec
import pytest
import tomli_w

from domain.core.pack_files import BadPack, read_pack
from domain.core.refs import nested
from domain.winter import commands as c
from domain.winter.conditions import InPlay
from domain.winter.events.turn import CrossroadsDecided, CrossroadsTriggered
from domain.winter.game import WINTER
from projections.winter.lens import WINTER_LENS
from tests.winter.table import PLAIN, Table, card, crossroads, fx, item, own_pack, plain_pack


def test_our_pack_is_complete():
    pack = own_pack()
    decks = sum((Counter(card.decks) for card in pack.items), Counter())
    triggers = Counter((bool(x.when or x.subject), bool(x.after)) for x in pack.crossroads)

    assert len(pack.survivors) >= 20
    assert all(survivor.abilities or survivor.modifiers for survivor in pack.survivors)
    assert (len(pack.crises), len(pack.objectives), len(pack.secrets)) == (20, 6, 10)
    assert sorted(decks.values()) == [20] * 6 + [25, 30]
    assert len(pack.crossroads) >= 50
    assert min(triggers[kind] for kind in [(True, False), (False, True), (True, True)]) >= 15


def stand(survivor, place):
    return fx("move", survivor=survivor, to=place, exposure=False)


def give(id, zone="hand", **spot):
    return fx("put_item", item=id, origin={"zone": "box"}, to={"zone": zone, **spot})


ME, MATE = "edith-okafor", "fausto-reis"
ZOMBIE = fx("zombies", place="colony", entrance=1)
BUILD = fx("advance", improvement="greenhouse", count=3)
STATES = {
    "register-of-pupils": [stand("iara-nunes", "school"), stand(ME, "school")],
    "a-man-with-a-sledge": [fx("food", by=4)],
    "the-heap": [give("jerrycan", "waste")] * 6,
    "nobody-sings": [fx("morale", by=-3)],
    "pressed-against-the-glass": [fx("zombies", place="colony", count=10)],
    "alone-too-long": [stand(ME, "school")],
    "it-smells-sweet": [fx("hurt", survivor=ME, count=2)],
    "small-hands": [fx("helpless", by=2)],
    "names-on-the-wall": [fx("kill", survivor=ME)],
    "echo": [fx("noise", place="school", by=3)],
    "ringleader": [fx("helpless", by=1, unruly=True)],
    "first-tomato": [BUILD],
    "the-diggers-spade": [
        fx("recruit", survivor="silas-crowe"),
        fx("kill", survivor="silas-crowe"),
    ],
    "cornered": [fx("zombies", where="outside", count=2)],
    "the-last-dose": [fx("helpless", by=1)],
}
"""What brings about each state that does not hold as a game opens."""


def deed(after):
    """The effects and commands that make a card's event happen."""
    place = after.place or "school"
    played = {"food": "tinned-beans", "fuel": "jerrycan", "medicine": "bandages"}.get(
        after.item_type
    )
    attack = [ZOMBIE], [c.Attack(ME, "6", 1)]
    return {
        "searched": ([stand(ME, place)], [c.Search(ME, "6")]),
        "moved": ([stand(ME, place)], []),
        "killed-zombie": attack,
        "attacked": attack,
        "made-noise": ([fx("noise", place=place)], []),
        "barricaded": ([], [c.Barricade(ME, "6", 6)]),
        "set-trap": ([fx("fortify", place=place, defence="trap")], []),
        "cleaned": ([give("jerrycan", "waste")], [c.CleanWaste(ME, "6")]),
        "attracted": ([fx("zombies", place=place)], [c.Attract(ME, "6", place)]),
        "joined": ([fx("recruit", survivor="hugo-pell")], []),
        "died": ([fx("kill", survivor=ME)], []),
        "contributed": ([give("tinned-beans")], [c.Contribute("tinned-beans")]),
        "spent-food": ([fx("food", by=2), fx("gain_dice", die="1")], [c.SpendFood("1")]),
        "equipped": ([give("fire-axe")], [c.Equip("fire-axe", ME)]),
        "handed-off": (
            [give("fire-axe", "equipped", survivor=ME)],
            [c.HandOff("fire-axe", ME, MATE)],
        ),
        "took-frostbite": ([fx("hurt", survivor=ME, token="frostbite")], []),
        "took-wound": ([fx("hurt", survivor=ME)], []),
        "played": ([give(played), fx("hurt", survivor=ME)], [c.PlayItem(played, ME)]),
        "lost-morale": ([fx("morale", by=-1)], []),
        "gained-morale": ([fx("morale", by=1)], []),
        "used-ability": ([], [c.UseAbility("spare-planks", MATE)]),
        "exposed": ([fx("expose", survivor=ME)], []),
        "built": ([BUILD], []),
        "overrun": ([fx("zombies", place=place, count=5)], []),
    }[after.what]


@pytest.fixture(scope="module")
def third_round():
    """A quiet third round, with four plain survivors, no food and an empty crossroads deck."""
    pack = own_pack()
    calm = msgspec.structs.replace(pack.objectives[0], setup=())
    lull = msgspec.structs.replace(pack.crises[0], failure=())
    pack = msgspec.structs.replace(
        pack, objectives=(calm,), crises=(lull,), improvements=pack.improvements[:1]
    )
    table = Table(pack).play(c.BeginGame(calm.id, ("improvements",)))
    table.apply(
        *(fx("put_card", card={"crossroads": x.id}, to="box") for x in pack.crossroads[:26])
    ).apply(*(fx("put_card", card={"crossroads": x.id}, to="box") for x in pack.crossroads[26:]))
    table.stack("survivor", MATE, ME, "kiko-tanabe", "lucia-brandt")
    table.first_moves_until(lambda state: state.unused)
    for _ in range(2):
        table.apply(fx("food", by=2)).play(c.EndTurn()).roll(*[6] * 6)
    return table.apply(fx("kill_zombies", place="colony", entrance=1, count=2)).box


def at_rest(table):
    return table.first_moves_until(lambda state: table.board.pending.step == "turn")


@pytest.mark.parametrize("card", own_pack().crossroads, ids=lambda card: card.id)
def test_every_crossroads_of_our_pack_triggers_and_each_open_option_resolves(card, third_round):
    table = Table(third_round.pack)
    table.box.frame = third_round.frame
    for _, part in nested(card.when):
        if isinstance(part, InPlay) and part.survivor:
            table.apply(fx("recruit", survivor=part.survivor))
    if card.id in STATES:
        at_rest(table.apply(*STATES[card.id]))
    for _ in range(card.repeats if card.after else 0):
        effects, commands = deed(card.after)
        at_rest(table.apply(*effects) if effects else table)
        at_rest(table.play(*commands))

    table.stack("crossroads", card.id)
    while not table.draws:
        table.spend(6)

    assert [event.crossroads for event in table.seen(CrossroadsTriggered)] == [card.id]
    reading, pick = table.box.frame, random.Random(card.id).choice
    assert all(table.box.look("board", language).crossroads.trigger for language in ("en", "pt"))
    for option in table.offered():
        table.box.frame = reading
        table.play(option)
        while table.state.crossroads == card.id and table.state.playing:
            table.play(pick(table.offered()))
    assert table.seen(CrossroadsDecided)[0].option


def mistakes(**shelves):
    table = msgspec.to_builtins(plain_pack()) | shelves
    with pytest.raises(BadPack) as bad:
        read_pack({"winter": WINTER}, {"pack.toml": tomli_w.dumps(table).encode()})
    for mistake in bad.value.mistakes:
        assert all(WINTER_LENS.translator(language)(mistake.cause) for language in ("en", "pt"))
    return [(mistake.key, mistake.cause.key) for mistake in bad.value.mistakes]


ONCE = {"id": "once", "once_per": "round", "effects": []}
REACTS = {"id": "reacts", "after": {"what": "died"}, "lowest_face": 3, "effects": []}


def gear(id="gear", **fields):
    return item(id, "tool", mode="equipment", **fields)


@pytest.mark.parametrize(
    ("shelves", "key", "cause"),
    [
        ({"places": []}, "places", "card.board"),
        ({"faces": []}, "faces", "card.faces"),
        ({"survivors": PLAIN["survivors"][:5]}, "survivors", "card.too-few-in-solo"),
        ({"objectives": [card("x", morale=11, rounds=6)]}, "objectives[0].morale", "card.range"),
        ({"crises": [card("x", accepts=[])]}, "crises[0].accepts", "card.too-few"),
        ({"crises": [card("x", accepts=["gold"])]}, "crises[0].accepts[0]", "input.not-allowed"),
        ({"crossroads": [card("x", options=[])]}, "crossroads[0].options", "card.too-few"),
        (
            {"crossroads": [crossroads("x", after={"what": "searched", "place": "hospitl"})]},
            "crossroads[0].after.place",
            "pack.misspelt",
        ),
        (
            {"crossroads": [crossroads("x", fx("zombies", count=1000))]},
            "crossroads[0].options[0].effects[0].count",
            "card.range",
        ),
        ({"items": [gear(decks={"colony": 1})]}, "items[0].decks", "pack.unknown"),
        ({"items": [gear(decks={"school": 0})]}, "items[0].decks", "card.range"),
        (
            {"items": [gear(decks={"school": 1, "random-items": 1})]},
            "items[0].decks",
            "card.random-item",
        ),
        (
            {"items": [gear(decks={"school": 2}, abilities=[ONCE])]},
            "items[0].decks",
            "card.one-copy",
        ),
        (
            {"items": [gear(abilities=[ONCE]), gear("other", abilities=[ONCE])]},
            "items[1].abilities[0].id",
            "pack.duplicate",
        ),
        (
            {"items": [gear(abilities=[REACTS])]},
            "items[0].abilities[0].lowest_face",
            "card.reaction-takes-no-die",
        ),
        ({"items": [item("x", "food", abilities=[ONCE])]}, "items[0].mode", "card.equipment"),
        (
            {"items": [gear(f"x{n}", decks={"school": 30}) for n in range(4)]},
            "items",
            "card.deck-too-large",
        ),
    ],
)
def test_a_mistake_in_a_pack_is_named_with_its_key(shelves, key, cause):
    assert (key, cause) in mistakes(**shelves)
