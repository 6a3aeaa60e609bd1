"""The views, the wording, and the bot that reads them."""

import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from bots.roster import quick_command
from domain.core.refs import nested
from domain.core.values import canonical, tag, union
from domain.winter import commands as c
from domain.winter.cards import Ability
from domain.winter.conditions import Condition, Deed, Happening, Measure, Tally
from domain.winter.corrections import Correction
from domain.winter.effects import Effect, Figure, Modifier
from domain.winter.events.campaign import Ending
from domain.winter.game import WINTER
from domain.winter.state import State
from projections.language import keys_in
from projections.winter.lens import WINTER_LENS
from projections.winter.wording import Wording
from tests.winter.table import Table, count, crossroads, fx, own_pack, turn

ROOT = Path(__file__).parents[2]
TONGUES = [WINTER_LENS.translator(language) for language in ("en", "pt")]


def test_the_board_marks_the_die_that_brings_the_next_crossroads():
    table = turn(1, 2, 3, 3, 5, 6)

    assert table.board.dice.next_crossroads == 2
    assert table.spend(5, 1).board.dice.next_crossroads == 4
    dice = table.spend(3, 3).board.dice
    assert ([die.face for die in dice.used], dice.next_crossroads) == ([5, 1, 3, 3], None)


def test_a_crossroads_shows_every_outcome_with_its_subject_before_the_choice():
    effects = fx("hurt", token="despair"), fx("zombies", count=2)
    card = crossroads("ward", *effects, cost=[fx("food", by=-1)], after={"what": "moved"})
    table = turn(crossroads=[card]).stand("hospital", "a").spend(3, 3)

    shown = table.board.crossroads
    assert (shown.trigger, shown.subject.id) == ("Triggers if someone moved this turn", "a")
    assert [option.outcome for option in shown.options] == [
        "As a cost, lose 1 food; in return, A takes 1 despair, then add 2 zombies at the Hospital",
        "Nothing",
    ]
    assert (
        "adicione 2 zumbis no Hospital"
        in table.box.look("board", "pt").crossroads.options[0].outcome
    )


@pytest.mark.parametrize("type", ["use_dice", "lose_dice", "reroll", "raise_dice"])
@pytest.mark.parametrize("which", [{"die": "5"}, {"lowest_face": 5}])
def test_an_effect_on_dice_says_which_dice_will_do(type, which):
    words = Wording(WINTER.blank).effect(msgspec.convert(fx(type, **which), Effect))

    assert all("5" in translate(words) for translate in TONGUES)


def test_the_longest_card_can_still_be_read_and_told():
    story = {"en": "x" * 2000, "pt": "x" * 2000}
    long = crossroads("long") | {
        "name": {"en": "n" * 100, "pt": "n" * 100},
        "options": [{"text": story, "cost": [fx("food", by=0)], "effects": [fx("rile")] * 1500}],
    }
    table = turn(crossroads=[long]).spend(3, 3)

    assert table.board.crossroads.options[0].outcome
    assert table.play(*table.offered()).told("took option 1")


def test_the_chronicle_says_which_part_of_a_state_trigger_failed():
    when = fx("all", of=[fx("in_play", survivor="a"), count("survivors", 2, place="school")])
    table = turn(crossroads=[crossroads("class", when=when)]).stand("school", "b").spend(3, 3)

    assert table.lines["en"][-1] == (
        "Class did not trigger: it triggers only if there are at least 2 survivors at the School, "
        "and at the draw the count was 1."
    )


def test_a_search_and_a_second_roll_are_told_as_a_player_would():
    table = turn().stand("school", "a").play(c.Search("a", "3"), c.MakeNoise(), c.KeepItem("junk"))
    table.apply(fx("reroll")).report(3)

    assert table.lines["en"][-9:-2] == [
        "The first die used was a 3.",
        "A searched the School.",
        "The top card was Junk.",
        "A kept looking, and the noise rose to 1.",
        "Under it was Junk.",
        "The group kept Junk.",
        "The group put Junk back under the deck.",
    ]
    assert table.told("A 3 was rolled again and came up the same")
    assert {"A explorou a Escola.", "A foi da Colônia para a Escola (decisão da mesa)."} <= set(
        table.lines["pt"]
    )


def test_population_counts_each_round_and_gives_each_cause_of_death():
    table = turn().apply(fx("food", by=9), fx("helpless", by=2), fx("rile"))
    table.play(c.MoveSurvivor("a", "school")).report("bite")
    table.apply(fx("hurt", survivor="b", token="frostbite", count=2))
    table.play(c.EndTurn()).roll(*[1] * 5).apply(fx("kill_helpless"), fx("dismiss", survivor="c"))

    [game] = table.box.look("population").games

    assert [(r.round, r.living, r.helpless, r.unruly, r.dead) for r in game.rounds] == [
        (0, 4, 0, 0, 0),
        (1, 3, 2, 1, 1),
        (2, 1, 1, 0, 3),
    ]
    assert [(d.survivor and d.survivor.id, d.when.turn, d.when.why) for d in game.deaths] == [
        ("a", 1, "A bite"),
        ("b", 2, "Wounds (frostbite)"),
        (None, 2, "The table's word"),
    ]
    assert [life.status for life in game.survivors] == ["dead", "dead", "left", "alive"]


def test_legacy_keeps_each_attempt_and_each_choice():
    table = turn(crossroads=[crossroads("fork", fx("morale", by=-5))]).spend(3, 3)
    table.play(c.ChooseOption(1), c.BeginGame("endure"))

    legacy = table.box.look("legacy")

    attempts = legacy.objectives[0].attempts
    assert [(a.game, a.result, a.ending) for a in attempts] == [
        ("game-1", "lost", "morale fell to 0"),
        ("game-2", None, None),
    ]
    [met] = legacy.crossroads
    assert (met.crossroads.id, met.when.game, met.choice) == ("fork", "game-1", "Lose 5 morale")


def test_a_diff_sees_what_differs_and_nothing_else():
    here, there = turn(), turn().stand("school", "a").apply(fx("zombies", place="colony"))
    pairs = zip(*(WINTER_LENS.aspects(table.state) for table in (here, there)), strict=True)

    assert [(a.subject, a.aspect, a.value, b.value) for a, b in pairs if a.value != b.value] == [
        ("colony-1", "zombies", 0, 1),
        ("a", "place", "colony", "school"),
    ]


def test_both_languages_have_the_same_keys():
    for english in (WINTER_LENS.catalogue / "en").glob("*.ftl"):
        assert keys_in(english) == keys_in(WINTER_LENS.catalogue / "pt" / english.name)


def test_the_refusals_file_holds_exactly_the_rules():
    code = "".join(file.read_text() for file in (ROOT / "domain/winter").rglob("*.py"))
    rules = set(re.findall(r'refuse\(\s*"([a-z-]+\.[a-z-]+)"', code))

    assert rules == set(keys_in(WINTER_LENS.catalogue / "en" / "refusals.ftl"))


@pytest.mark.parametrize("translate", TONGUES, ids=["en", "pt"])
def test_every_word_of_the_vocabulary_can_be_said(translate):
    words = Wording(Table(own_pack()).state)
    said = [
        *(words.condition(Tally(of=of, at_least=1, at_most=2)) for of in get_args(Measure)),
        *(words.happening(Happening(what, place="school")) for what in get_args(Deed)),
        *(words.modifier(Modifier(figure, by)) for figure in get_args(Figure) for by in (1, -2)),
        *(words.effect(part) for _, part in nested(own_pack()) if isinstance(part, Effect)),
        *(words.ability(part) for _, part in nested(own_pack()) if isinstance(part, Ability)),
    ]

    assert all(map(translate, said))
    assert all(translate.knows(f"effect.{tag(effect)}") for effect in get_args(Effect))
    assert all(translate.knows(f"ending.{reason}") for reason in get_args(Ending))
    assert all(translate.knows(tag(kind).replace("winter", "move")) for kind in WINTER.commands)


def test_the_manual_names_every_word_of_the_vocabulary():
    manual = (ROOT / "docs/winter-packs.md").read_text()
    tags = [tag(kind) for kinds in (Effect, Correction, Condition) for kind in get_args(kinds)]
    words = [*tags, *get_args(Measure), *get_args(Deed), *get_args(Figure)]

    assert [word for word in words if f"`{word}`" not in manual] == []


def test_the_bot_wins_a_game_whose_events_and_state_survive_storage():
    table = Table(own_pack(), "dealt", "bot")
    while not table.state.won:
        assert table.state.game < 12
        table.play(quick_command(WINTER, table.state))

    stored = canonical([event for entry in table.box.entries for event in entry.events])
    events = msgspec.json.decode(stored, type=list[union(WINTER.events)])
    state = WINTER.blank
    for event in events:
        state = event.evolve(state)
    assert state == table.state == msgspec.json.decode(canonical(state), type=State)
    for translate in TONGUES:
        assert all(translate.knows(f"aspect.{a.aspect}") for a in WINTER_LENS.aspects(state))
        assert all(table.box.look(view, translate.language) for view in WINTER_LENS.views)
