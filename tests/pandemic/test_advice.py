"""How to stock, how many cubes are enough, and what a card is worth: against the rules' engine."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from bots.bot import next_command
from bots.pandemic import choose
from bots.playout import Playout
from coach.pandemic import COACH
from coach.review import review
from domain.core.chance import Chance
from domain.core.commands import Report, Resume
from domain.core.decide import decide, offer
from domain.core.frame import Passage, advance, origin
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic import steps
from domain.pandemic.content import Piece, Rule
from domain.pandemic.events.cards import InfectionDrawn
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules.infection import is_replaced
from projections.lens import OddsAsked
from tests.pandemic.table import CITIES, NAME, Table, new_box
from tests.pandemic.test_odds import ENDLESS, FEW, exact, of


def odds(game, **asked):
    return game.lens.odds(game.frame, game.lens.translator("en"), OddsAsked(**asked))


def tracked(luck):
    """A few infection cards, some of the late mechanisms, and a game that is about to be set up."""
    game = Table(ENDLESS).pick().apply(fx.MoveCards(count=27, to="destroyed"))
    game.apply(Piece("mark", NAME, 99, limit=99))
    game.apply(*(fx.AddCards("infection", 1, luck.choice(FEW)) for _ in range(luck.randint(3, 5))))
    extras = [
        fx.AddCards("herald", 1, piece="mark"),
        fx.AddCards("infection", 1, "lagos", to="store"),
        fx.ShiftPopulation("london", to=0),
        Rule("deck_drain", amount=1),
    ]
    game.apply(*(one for one in extras if luck.random() < 0.4))
    game.apply(Rule("forsaken_cities"), Rule("store_epidemics"))
    game.apply(fx.ShiftFigure("setup_infections", to=luck.randint(1, 2)))
    return game.do(do.StartGame(2, detail="infections", player_cards=12, epidemics=3))


def counted(state, events):
    """A city's card is a `hit` unless an Epidemic drew it, or it only brought a herald's piece."""
    found = Counter()
    for event in events:
        if isinstance(event, InfectionDrawn):
            card = state.cards[event.card]
            if card.city and not is_replaced(state, card):
                struck = event.cause == "epidemic"
                found["strike" if struck else "hit", card.city] += struck or not state.heralded
        state = event.evolve(state)
    return found


def futures(game, state, last_turn, known):
    """The chance of each count of hits and strikes, over every card that the table could report."""
    if state.turn > last_turn or not state.in_play:
        return {(): Fraction(1)}
    decks = (state.infection_deck, state.infection_discard, state.store, state.piles)
    key = repr((*decks, state.agenda, state.rate_space, state.turn, state.heralded))
    if key not in known:
        chances = offer(PANDEMIC, game.pack, state, "reported", Chance()).chances
        reports = {Report((card,)): chance for card, chance in chances.items() if chance}
        known[key] = Counter()
        for command, chance in (reports or {Resume(): 1}).items():
            decision = decide(PANDEMIC, game.pack, state, command, Chance())
            now = counted(state, decision.events)
            for later, onward in futures(game, decision.state, last_turn, known).items():
                known[key][tuple(sorted((now + Counter(dict(later))).items()))] += chance * onward
    return known[key]


def chance_of(found, holds):
    return sum(chance for future, chance in found.items() if holds(Counter(dict(future))))


@pytest.mark.parametrize("seed", range(8))
def test_the_cubes_that_are_enough_equal_brute_force(seed):
    luck = random.Random(seed)
    game = tracked(luck)
    while game.state.turn < 1 + seed % 2:
        game.do(luck.choice([one for one in game.moves().items if one.group == "report"]).command)
    turns = 1 + seed // 2 % 2
    found = futures(game, game.state, game.state.turn + turns - 1, {})

    for id in FEW:
        city = of(odds(game, turns=turns).cover, id)
        enough = [chance_of(found, lambda got: got["hit", id] <= n) for n in range(9)]  # noqa: B023
        assert city.cubes == next(n for n, one in enumerate(enough) if one >= Fraction(9, 10))
        assert exact(city.enough) == enough[city.cubes]
        assert exact(city.wiped) == chance_of(found, lambda got: got["strike", id])  # noqa: B023


@pytest.mark.parametrize("seed", range(4))
def test_no_spread_leaves_less_plague_than_the_plan(seed):
    game, cubes = tracked(random.Random(seed)), 2 + seed
    found = futures(game, game.state, 2, {})

    def plague(spread):
        return sum(
            chance * max(0, hits - spread.get(id, 0))
            for future, chance in found.items()
            for (kind, id), hits in future
            if kind == "hit"
        )

    spreads = (dict(zip(FEW, one, strict=True)) for one in product(range(cubes + 1), repeat=3))
    least = min(plague(spread) for spread in spreads if sum(spread.values()) <= cubes)
    plan = odds(game, cubes=cubes).setup.plan
    assert sum(plan.cubes.values()) == cubes
    assert exact(plan.expected_plague) == plague(plan.cubes) == least <= exact(plan.even_plague)


def test_the_plan_is_a_stocking_that_the_rules_accept():
    game = new_box().pick().do(do.StartGame(2))

    game.do(do.StockGrid(odds(game).setup.plan.cubes))

    assert sum(game.state.supplies.values()) == 36


def test_cover_matches_the_frequencies_of_dealt_games():
    game = Table(ENDLESS, mode="dealt", seed="large").pick().do(do.StartGame(2)).pick()
    while game.state.turn < 4 or not isinstance(game.state.agenda[0], steps.Act):
        game.do(next_command(PANDEMIC, choose, game.state))
    cover, runs, enough = odds(game, turns=3).cover, 600, Counter()
    for seed in range(runs):
        table, got = Playout.real(PANDEMIC, game.pack, str(seed), game.state), Counter()
        while table.state.turn < 7:
            before, acting = table.state, isinstance(table.state.agenda[0], steps.Act)
            passing = (
                do.EndActions(through=True) if acting else next_command(PANDEMIC, choose, before)
            )
            got += counted(before, table.play(passing).events)
        enough.update(city.id for city in cover if got["hit", city.id] <= city.cubes)
        enough.update(("wiped", city.id) for city in cover if got["strike", city.id])

    for city in cover:
        for key, chance in (
            (city.id, city.enough.decimal),
            (("wiped", city.id), city.wiped.decimal),
        ):
            assert (
                abs(enough[key] / runs - chance) <= 4 * sqrt(chance * (1 - chance) / runs) + 0.003
            )


def test_a_cards_worth_is_what_destroying_or_adding_it_then_does():
    game = new_box().apply(Rule("scaling_epidemics")).set_up().end("lost")
    worth = odds(game, worth=True, cubes=12).setup.worth

    def after(effect):
        return odds(game.fork().apply(effect), worth=True, cubes=12).setup.worth.now

    lagos = of(worth.infection_cards, "lagos")
    assert lagos.fewer == after(fx.MoveCards(card="lagos-infection-1", to="destroyed"))
    assert lagos.more == after(fx.AddCards("infection", 1, "lagos"))
    assert worth.city_card.more == after(fx.AddCards("city", 1, "lagos"))
    gained = after(fx.AddCards("city", worth.city_card.to_gain_an_epidemic, "lagos"))
    assert gained.epidemics == worth.now.epidemics + 1


def reviewed(game):
    frame, passages = origin(PANDEMIC), []
    for entry in game.entries:
        passages.append(Passage(frame, entry, frame := advance(PANDEMIC, frame, entry)))
    return review(COACH, [one for one in passages if one.entry.moment.game])


def test_a_game_of_infection_cards_is_reviewed_turn_by_turn_and_city_by_city():
    start = do.StartGame(2, detail="infections", player_cards=36, epidemics=4)
    game = new_box().pick().do(start).report(*["lagos"] * 3, *CITIES[:5], "tripoli")
    game.report("epidemic", "other", "cairo")

    found = reviewed(game)

    figures = {one.id: one for one in found.figures}
    # Nine of the 27 cards came, so each city expects one of its three.
    assert (figures["hits/lagos"].came, figures["hits/lagos"].expected) == (3, 1)
    assert "Lagos was hit unusually often" in figures["unusual"].text
    # The first pile has nine cards and its Epidemic, which came first.
    assert (figures["epidemic-1"].came, figures["epidemic-1"].expected) == (1, 5.5)
    assert "10%" in figures["epidemic-1"].text
    assert (found.turns[0].figures[0].expected, found.turns[0].figures[0].came) == (0.2, 1)
