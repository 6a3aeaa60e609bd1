"""`@depends_on` must list all that a function reads, or its cached answers would go stale."""

import inspect
import sys
from importlib import import_module

import msgspec
import pytest
from msgspec.structs import asdict

from bots.pandemic import choose
from domain.core.values import canonical
from domain.pandemic.reuse import depends_on
from domain.pandemic.state import Player, State
from tests.coach.test_order import choices

READ = set()


def watched(kind, name):
    """A kind of value that notes in `READ` each field that is read."""

    def note(self, field):
        if field in kind.__struct_fields__:
            READ.add(f"{name}.{field}")
        return object.__getattribute__(self, field)

    return type(kind)(f"Watched{kind.__name__}", (kind,), {"__getattribute__": note})


WatchedState, WatchedPlayer = watched(State, "state"), watched(Player, "player")


def cached_functions():
    for package in ("coach.pandemic", "projections.pandemic.lens"):
        import_module(package)
    wrapper = depends_on(id)(id).__code__
    ours = (module for name, module in list(sys.modules.items()) if ".pandemic" in name)
    found = (value for module in ours for value in vars(module).values())
    cached = {one for one in found if inspect.isfunction(one) and one.__code__ is wrapper}
    return sorted(cached, key=lambda one: (one.__module__, one.__name__))


def unlisted(cached, state):
    """The fields that a cached function reads of a state, and that its `parts` do not."""
    players = {id: WatchedPlayer(**asdict(one)) for id, one in state.players.items()}
    state = WatchedState(**asdict(state) | {"players": players})
    READ.clear()
    parts = inspect.getclosurevars(cached).nonlocals["parts"](state)
    listed = set(READ)
    if any(part is players for part in parts):
        listed |= {f"player.{field}" for field in Player.__struct_fields__}
    cached.__wrapped__(state)
    return READ - listed


@pytest.mark.parametrize("cached", cached_functions(), ids=lambda one: one.__name__)
def test_a_cached_function_reads_only_what_it_says_that_it_depends_on(cached):
    states = [state for state in choices("pandemic")[::25] if state.in_play and state.turn]

    assert {field for state in states for field in unlisted(cached, state)} == set()


def test_a_field_that_is_left_out_is_noticed():
    forgetful = depends_on(lambda state: (state.turn,))(lambda state: state.turn + state.me.carried)

    assert "player.carried" in unlisted(forgetful, choices("pandemic")[50])


def test_the_bot_plays_the_same_with_all_that_it_has_cached_as_with_nothing():
    """A copy shares no object with the states before it, so nothing is reused for it."""
    for state in choices("pandemic")[300:700]:
        assert choose(state) == choose(msgspec.json.decode(canonical(state), type=State))
