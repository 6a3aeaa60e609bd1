"""Our own campaign. Its items go by number or by shape here, so that these tests spoil nothing."""

import re
from copy import copy
from functools import cache
from math import acos, cos, radians, sin
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from bots.pandemic import choose
from bots.sandbox import Sandbox
from coach.pandemic.balance import Run, reached, sealed
from domain.core.pack_files import files_at, read_pack, shipped_pack
from domain.core.refs import nested
from domain.core.words import Text
from domain.pandemic import commands, content, effects, figures, ids
from domain.pandemic.calendar import MONTHS
from domain.pandemic.events.calendar import LegacyCardRead
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules import effects as resolving
from domain.pandemic.rules.conditions import holds
from domain.pandemic.rules.links import open_routes
from domain.pandemic.rules.winning import objectives_asked, objectives_in_play
from domain.pandemic.shapes import coordinates
from projections.pandemic.lens import PANDEMIC_LENS

PACK = shipped_pack(PANDEMIC, PANDEMIC.default_packs["dealt"])
REFERENCE = (Path(__file__).parents[2] / "docs/pandemic-packs.md").read_text(encoding="utf-8")

# What play itself can bring about. Any other reason to pass an effect over is the pack's mistake.
HARMLESS = {"effect.no-change", "stockpile.empty", "move.already-there", "player.off-the-map"}


def every(kind, within=PACK):
    return [part for _, part in nested(within) if isinstance(part, kind)]


class Script:
    """A campaign whose results are fixed by hand. It answers each team choice alike."""

    def __init__(self, wins, *, answer=0, explores=False, dies=False):
        self.table = Sandbox(PANDEMIC_LENS, PACK, "script")
        self.answer = answer
        self.objectives, self.choices = [], {}
        while self.until(commands.StartGame):
            self.table.play(commands.StartGame(4 if dies else 2))
            self.until(commands.EndActions)
            self.objectives.append((objectives_asked(self.state), objectives_in_play(self.state)))
            if explores and self.state.month > 1:
                self.explore()
            if wins(self.state.month, self.state.late):
                self.win()
            else:
                self.apply(effects.EndGame("lost"))
            self.until(commands.FinishUpdates)
            if dies:
                self.wither()

    @property
    def state(self):
        return self.table.frame.state

    def until(self, kind):
        while listed := [move.command for move in self.table.moves().items]:
            if any(isinstance(command, kind) for command in listed):
                return True
            if commands.FinishUpdates() in listed:
                self.table.play(commands.FinishUpdates())
            elif isinstance(listed[0], commands.PickOption):
                self.choices[self.state.agenda[0].choice.name] = self.table.frame
                self.table.play(listed[self.answer])
            else:
                self.table.play(listed[0])

    def apply(self, *changes):
        self.table.play(commands.Apply(changes, "scripted"))

    def win(self):
        for goal in reversed(objectives_in_play(self.state)):
            if self.state.in_play and goal.id not in self.state.completed:
                self.apply(effects.CompleteObjective(goal.id))

    def explore(self):
        """Open each site's package, build each route that adds a city, and walk the grid."""
        for site in self.state.sites:
            if site.package not in self.state.packages:
                self.apply(effects.OpenPackage(site.package))
                self.until(commands.EndActions)
        for route in open_routes(self.state):
            if len(new := {route.a, route.b} - set(self.state.chart.grid)) == 1:
                self.apply(content.Link(route.a, route.b, route.by), effects.MovePawn(*new))

    def wither(self):
        living = [id for id, one in self.state.characters.items() if not one.dead]
        emptied = [effects.ShiftPopulation(city, to=0) for city in self.state.cities[:3]]
        self.apply(*map(effects.RetireCharacter, living), *emptied)


def always(month, late):
    return True


def never(month, late):
    return False


def only_late(month, late):
    return late


def until_december(month, late):
    return month < 12


@pytest.fixture(scope="module")
def passed_over():
    """The reason for each effect that the scripts and the bot's campaigns could not carry out."""
    reasons, cannot_happen = set(), resolving.cannot_happen

    def watched(state, effect):
        refusal = cannot_happen(state, effect)
        if refusal and refusal.key not in HARMLESS:
            reasons.add((refusal.key, effect.__struct_config__.tag, state.game))
        return refusal

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resolving, "cannot_happen", watched)
        yield reasons


@pytest.fixture(scope="module")
def scripts(passed_over):
    """One for each ending, in the endings' order."""
    return [
        Script(always, explores=True),
        Script(always, explores=True, answer=1),
        Script(only_late),
        Script(only_late, answer=1),
        Script(never, dies=True),
        Script(until_december),
        Script(until_december, answer=1),
        Script(never),
    ]


@pytest.fixture(scope="module")
def bot_campaign(passed_over):
    return cache(lambda seed: Run(Sandbox(PANDEMIC_LENS, PACK, str(seed)), choose, 2).table)


def test_the_campaign_is_as_large_as_the_docs_say():
    cities = [place for place in every(content.Place) if place.colour]
    sizes = {kind: len(items) for kind, items in sealed(PACK).items()}

    assert len({city.id for city in cities}) == len(cities) == 45
    assert sizes == {
        "cards": 51,
        "packages": 13,
        "objectives": 17,
        "turning-points": 6,
        "endings": 8,
    }


def test_it_adds_jobs_characters_events_upgrades_and_rules():
    hidden = (PACK.legacy, PACK.packages)
    perks = {perk.kind for perk in every(content.Perk, hidden)}

    assert perks == {"job", "ability", "scar", "city_sticker", "infection_sticker"}
    assert len(every(content.Character, hidden)) == 5
    assert len(every(content.EventCard, hidden)) >= 8
    assert len(every(content.Rule, hidden)) >= 3
    assert sum(goal.final for goal in every(content.Objective)) == 1


def test_ten_characters_have_different_exposure_boxes_with_the_skull_in_box_4_to_7():
    assert len({layout.boxes for layout in PACK.layouts}) == 10
    assert {layout.boxes.index("skull") + 1 for layout in PACK.layouts} == {4, 5, 6, 7}


def test_every_sealed_file_starts_with_a_warning():
    header, *others = files_at(PANDEMIC.packs / PACK.id).values()

    assert set(re.findall(rb"^\[\[(\w+)", header, re.M)) == {b"triggers"}
    assert all(one.prologue for one in PACK.triggers)
    assert all(text.startswith(b"# SPOILERS") for text in others)


def test_no_text_is_left_in_english():
    assert not [text.en for text in every(Text) if text.en == text.pt and len(text.en) > 20]


def test_sea_routes_join_ports_and_no_route_is_longer_than_5000_km():
    places = {place.id: place for place in every(content.Place)}
    for route in every(content.Route):
        ends = places[route.a], places[route.b]
        (lat_a, lon_a), (lat_b, lon_b) = (map(radians, coordinates(end.at)) for end in ends)
        angle = acos(sin(lat_a) * sin(lat_b) + cos(lat_a) * cos(lat_b) * cos(lon_a - lon_b))

        assert all(end.port if route.by == "sea" else end.colour for end in ends)
        assert 6371 * angle < 5000


def test_every_city_can_join_the_grid(scripts):
    state = scripts[0].state

    assert len(state.cities) == len(every(content.Place)) - 3


def test_the_ending_depends_on_what_the_team_did(scripts):
    endings = [dict(reached(script.table))["endings"] for script in scripts]

    assert endings == sealed(PACK)["endings"]


def test_the_scripts_reach_everything_that_is_sealed(scripts):
    found = {item for script in scripts for item in reached(script.table)}
    everything = {(kind, item) for kind, items in sealed(PACK).items() for item in items}

    # A script ends its game at the win, so the bot's campaigns answer for the objectives.
    assert {kind for kind, _ in everything - found} <= {"objectives"}


def test_the_bot_meets_every_objective_by_the_rules(bot_campaign):
    unmet = set(sealed(PACK)["objectives"])
    for seed in range(6):
        if unmet:
            unmet -= {item for _, item in reached(bot_campaign(seed))}

    assert not unmet


def test_no_effect_is_passed_over_by_mistake(scripts, bot_campaign, passed_over):
    bot_campaign(0)

    assert not passed_over


def test_each_legacy_card_is_read_in_its_own_month_whatever_the_results(scripts):
    for script in scripts:
        for milestone in script.table.frame.milestones:
            if isinstance(milestone.event, LegacyCardRead):
                above = PACK.legacy[: milestone.event.number]
                month = 1 + sum(card.marker == "stop" for card in above)

                assert milestone.moment.game.startswith(MONTHS[month])
        assert script.state.legacy_cards == len(PACK.legacy)


def test_every_game_lays_out_enough_objectives_and_at_most_one_mandatory(scripts):
    for script in scripts:
        for asked, laid_out in script.objectives:
            assert len(laid_out) >= asked
            assert sum(goal.mandatory for goal in laid_out) <= 1


def test_a_team_that_never_explores_or_buys_still_sees_the_map_and_has_a_stockpile(scripts):
    for script in scripts[2:]:
        assert sum(map(script.state.is_city, script.state.places)) >= 44
        assert script.state.cubes - script.state.reserve >= 24


def fortunes(state):
    """What a team choice can give or take."""
    havens = sum(state.places[id].population for id in state.chart.grid if not state.is_city(id))
    points = sum(term.points for term in state.scores)
    return state.figures.stockpile_bonus, state.figures.extra_units, havens, points


def test_each_option_of_a_team_choice_gives_up_something_that_the_other_has(scripts):
    choices = every(content.Choose)
    for choice in choices:
        ends = []
        for option in choice.options:
            # A choice may only set a flag, for legacy cards to read.
            table = copy(scripts[3].table)
            table.entries, table.frame = [], scripts[3].choices[choice.name]
            before = table.frame.state.legacy_cards
            state = table.play(commands.PickOption(option.id)).state
            for card in PACK.legacy[before:]:
                if any(one.counter for one in card.when) and holds(state, card.when):
                    state = table.play(commands.Apply(card.effects, "read early")).state
            ends.append(fortunes(state))
        first, second = ends
        gains = [one - other for one, other in zip(first, second, strict=True)]

        assert min(gains) < 0 < max(gains), choices.index(choice)


def test_a_team_that_loses_every_game_and_every_character_reaches_a_score_by_listed_moves():
    table = Sandbox(PANDEMIC_LENS, PACK, "hopeless")
    idle = (commands.EndActions, commands.FinishUpdates)
    while listed := [move.command for move in table.moves().items]:
        living = [id for id, one in table.frame.state.characters.items() if not one.dead]
        if living and commands.FinishUpdates() in listed:
            table.play(commands.Apply(tuple(map(effects.RetireCharacter, living)), "scripted"))
        table.play(next((one for one in listed if isinstance(one, idle)), listed[0]))
    state = table.frame.state

    assert [game.result for game in state.calendar] == ["lost"] * 24
    assert [one.dead for one in state.characters.values()] == [True] * 10
    assert table.look("legacy").score.final


def test_the_reference_names_every_word_of_the_vocabulary():
    lists = (content.Trait, content.RuleName, content.Measure, content.Aim, content.Occasion)
    kinds = get_args(content.Effect)
    words = {word for one in (*lists, ids.Zone, effects.CardKind) for word in get_args(one)}
    words |= {kind.__struct_config__.tag for kind in kinds}
    for kind in (*kinds, type(PACK), figures.Figures, figures.Scoring):
        words |= set(kind.__struct_fields__)

    assert {word for word in words if f"`{word}`" not in REFERENCE} == set()


def test_the_examples_of_the_reference_work():
    examples = dict(re.findall(r"```(toml|json)\n(.*?)```", REFERENCE, re.S))
    pack = read_pack({"pandemic": PANDEMIC}, {"example.toml": examples["toml"].encode()})
    table = Sandbox(PANDEMIC_LENS, pack)

    table.play(msgspec.json.decode(examples["json"], type=commands.Apply))

    assert table.frame.state.places["cairo"].population == 2
