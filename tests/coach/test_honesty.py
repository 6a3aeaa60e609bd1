"""The coach knows what the players knew, and judges a choice before its draws."""

import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from bots.bot import next_command
from bots.playout import Playout
from bots.roster import quick_bot
from bots.sandbox import Sandbox
from coach.game import coach_of
from coach.hint import hint
from coach.review import review, review_turn, turns_of
from coach.service import CoachService, game_to_review
from coach.work import Question
from domain.core.commands import Report
from domain.core.pack_files import shipped_pack
from domain.core.words import Refused, verbatim
from domain.pandemic.commands import EndActions, StartGame
from domain.pandemic.pack import Layout
from domain.pandemic.steps import Act, Scene, Unseal
from ledger.ledger import Ledger
from projections.packs import as_toml
from projections.registry import GAMES, LENSES
from tests.support.seat import Seat

PANDEMIC = coach_of("pandemic")
PACK = shipped_pack(PANDEMIC.game, "poste-restante")


@pytest.fixture
def ledger(tmp_path):
    with Ledger.open(str(tmp_path / "playledger.db"), GAMES) as opened:
        yield opened


def play_to_turn(seat, turn, pick=0):
    """The quick bot chooses, and the table reports the likeliest card, or the one after it."""
    coach = coach_of(seat.timeline.game.id)
    while seat.head.moment.turn < turn:
        offer = seat.offer()
        reports = [move.command for move in offer.moves if isinstance(move.command, Report)]
        choice = reports[pick % len(reports)] if reports else None
        seat.play(choice or next_command(coach.game, coach.choose, seat.state))
    return seat


def with_other_secrets(ledger):
    """The shipped campaign, but every box hides a skull and every package something else."""
    skulls = tuple(Layout(("skull",) * len(layout.boxes)) for layout in PACK.layouts)
    packages = tuple(replace(one, name=verbatim("Another"), reward=()) for one in PACK.packages)
    pack = replace(PACK, id="other", extends=None, layouts=skulls, packages=packages)
    return ledger.shelf.upload(as_toml(pack).encode())[0].id


def answers(service, seat):
    timeline = seat.timeline
    id = service.simulate(timeline, Question(timeline.head, [()], games=5), "en").id
    while (simulated := service.simulation(timeline, id, "en")).done < simulated.of:
        time.sleep(0.1)
    game = game_to_review(timeline, None)
    hinted = service.hint(timeline, timeline.head, "en")
    return hinted, simulated.plans, review(coach_of(timeline.game.id), game)


def test_campaigns_that_look_alike_get_the_same_answers_whatever_their_seeds_and_seals(ledger):
    packs = {"one seed": PACK.id, "another": with_other_secrets(ledger)}
    one, other = (
        play_to_turn(Seat.new(ledger, "pandemic", seed, chance="reported", pack=pack), 2)
        for seed, pack in packs.items()
    )

    with closing(CoachService(ledger.store.where)) as service:
        assert answers(service, one) == answers(service, other)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_same_whichever_cards_the_server_will_deal(ledger, game):
    seat = play_to_turn(Seat.new(ledger, game), 1)
    lines = [seat.timeline, seat.branch(luck="fresh").timeline]

    one, other = (CoachService(ledger.store.where).hint(line, line.head, "en") for line in lines)

    assert one.items and one == other


def test_a_package_opens_empty_in_a_playout():
    table = Sandbox(LENSES["pandemic"], PACK)
    while not isinstance(table.frame.state.agenda[0], Act):
        table.play(next_command(PANDEMIC.game, PANDEMIC.choose, table.frame.state))
    sealed = next(one for one in PACK.packages if one.number not in table.frame.state.packages)
    agenda = (Unseal(sealed.number, scene=Scene("test")), *table.frame.state.agenda)
    state = replace(table.frame.state, agenda=agenda)

    def opened(playout):
        return next(playout.steps(PANDEMIC.choose)).events[0].name

    assert opened(Playout.real(PANDEMIC.game, PACK, "seed", state)) == sealed.name
    assert opened(PANDEMIC.playout(state, "seed")) is None


def test_a_choice_costs_the_same_whatever_was_drawn_after_it(ledger):
    seat = play_to_turn(Seat.new(ledger, "pandemic"), 2)
    ends = []
    for name in ("one", "other"):
        branch = seat.branch(name, luck="fresh")
        branch.play(EndActions(through=True))
        turn = turns_of(game_to_review(branch.timeline, None))[-1]
        ends.append(review_turn(PANDEMIC, turn, judged=True).points[-1])

    assert ends[0].choice == ends[1].choice > 0
    assert ends[0].luck != ends[1].luck
    assert ends[0].chance - ends[0].luck == pytest.approx(ends[1].chance - ends[1].luck, abs=1e-3)


def test_what_was_undone_is_not_reviewed(ledger):
    seat = play_to_turn(Seat.new(ledger, "pandemic"), 1)
    wasted = seat.play(EndActions(through=True))["position"]
    seat.undo()

    found = review(PANDEMIC, game_to_review(seat.timeline, None))

    assert wasted not in [one.position for one in (*found.points, *found.mistakes)]


def test_where_the_table_judges_the_objectives_there_is_no_chance_but_a_reason(ledger):
    seat = Seat.new(ledger, "pandemic", chance="reported")
    seat.play(PANDEMIC.choose(seat.state), StartGame(2))
    play_to_turn(seat, 3, pick=1)

    found = review(PANDEMIC, game_to_review(seat.timeline, None))
    hinted = hint(PANDEMIC, seat.state, "en")

    assert found.reason and found.luck is None and not found.mistakes
    assert {point.chance for point in found.points} == {None}
    assert [turn.turn for turn in found.turns] == [1, 2]
    assert all(one.least <= one.expected for turn in found.turns for one in turn.figures)
    assert hinted.chance is None and hinted.reason and hinted.items


def test_a_game_with_no_part_of_its_own_is_refused_in_words():
    for part in (coach_of, quick_bot):
        with pytest.raises(Refused, match=r"coach\.no-bot"):
            part("jar")
