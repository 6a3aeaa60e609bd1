"""Equal states get equal moves, figures and words, whatever order their dicts and sets are in.

An import or a snapshot may change a dict's order, and each process orders its sets anew.
"""

import subprocess
import sys
from functools import cache
from hashlib import sha256
from itertools import islice, pairwise
from random import Random

import msgspec
import pytest

from bots.bot import choice_waits
from bots.playout import Playout
from bots.roster import quick_command
from coach.game import coach_of
from coach.hint import hint
from coach.reasons import reason
from domain.core.pack_files import shipped_pack
from domain.core.values import canonical
from projections.registry import GAMES
from tests.support.server import environment

COMMANDS = 1500


@cache
def choices(game_id, seed="order"):
    """The positions of a campaign by the quick bot, with a few random moves for variety."""
    game, luck, found = GAMES[game_id], Random(seed), []
    table = Playout.real(game, shipped_pack(game, game.default_packs["dealt"]), seed)
    while (state := table.state).agenda and len(found) < COMMANDS:
        command = quick_command(game, state)
        if choice_waits(game, state):
            found.append(state)
            if luck.random() < 0.03:
                others = (one for one in coach_of(game_id).candidates(state) if one)
                picked = luck.choice([command, *others])
                picked = picked[0] if isinstance(picked, tuple) else picked
                command = command if game.rules.check(state, picked) else picked
        table.play(command)
    return found


def reordered(value, luck):
    """An equal value in which every dict is shuffled."""
    match value:
        case dict():
            keys = luck.sample(list(value), len(value))
            return {key: reordered(value[key], luck) for key in keys}
        case tuple() | list():
            return type(value)(reordered(one, luck) for one in value)
    return value


def shuffled(state, luck):
    plain = reordered(msgspec.to_builtins(state), luck)
    copy = msgspec.convert(plain, type(state))
    assert copy == state
    return copy


def opinions(coach, state):
    """All that the coach's search reads of one position."""
    command = coach.choose(state)
    candidates = list(coach.candidates(state))
    other = coach.ending(state) or command
    found = [command, candidates, reason(coach, state, ((command,), (other,)), 0, "judge")]
    if coach.readable(state):
        found += [list(coach.features(state)), coach.danger(state)]
    return found


def varied_sample(states, each):
    """Some positions for each kind of step and command, so that rare choices are all tried."""
    kinds = {}
    for state, following in pairwise(states):
        kinds.setdefault((type(state.agenda[0]), type(following.agenda[0])), []).append(state)
    return [one for alike in kinds.values() for one in alike[:: len(alike) // each + 1]]


@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_a_states_dicts_changes_nothing(game):
    coach, luck, states = coach_of(game), Random(1), choices(game)
    for state in [*varied_sample(states, 3), *states[::15]]:
        assert opinions(coach, shuffled(state, luck)) == opinions(coach, state)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_gets_the_same_hint_and_plays_the_same_game(game):
    coach, luck = coach_of(game), Random(2)
    for state in choices(game)[100::400]:
        copy = shuffled(state, luck)
        one, other = (coach.playout(start, "on").steps(coach.choose) for start in (state, copy))

        assert [step.command for step in one] == [step.command for step in other]
        assert hint(coach, copy, "en") == hint(coach, state, "en")


def digest_of_opinions():
    digest = sha256()
    for game in GAMES:
        for state in islice(choices(game), 0, None, 10):
            digest.update(canonical(opinions(coach_of(game), state)))
    return digest.hexdigest()


def test_another_process_whose_sets_are_in_another_order_thinks_the_same():
    code = f"from {__name__} import digest_of_opinions; print(digest_of_opinions())"
    other = subprocess.run(
        [sys.executable, "-c", code],
        env=environment(PYTHONHASHSEED="12345"),
        capture_output=True,
        text=True,
    )

    assert other.stdout.strip() == digest_of_opinions(), other.stderr
