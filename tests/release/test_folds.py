"""An old campaign can never change: after every entry, the facts are as they were."""

import pytest
from msgspec.structs import replace

from domain.core.values import tag
from domain.pandemic.events.board import SuppliesDelivered
from projections.registry import GAMES
from tests.release.folds import frozen_campaigns, notices_idle

FROZEN = frozen_campaigns()
KINDS = [kind for game in GAMES.values() for kind in game.events]


@pytest.mark.parametrize("campaign", FROZEN, ids=lambda campaign: campaign.name)
def test_every_entry_folds_as_it_did(campaign):
    assert campaign.first_change() is None, "Correct an event under a new tag: see CONTRIBUTING."
    campaign.file.verify()


def test_every_kind_of_event_is_in_a_frozen_campaign():
    missing = [tag(kind) for kind in KINDS if not any(kind in one.kinds for one in FROZEN)]

    assert not missing, (
        f"No frozen campaign has {missing}. Play one in which they happen, export it as its owner,"
        " and run: python -m tests.release.folds add NAME EXPORT"
    )


def changes_nothing(kind):
    """Whether its `evolve` is just `return state`, which no state at all can get through."""
    blank = object()
    sample = next(e for one in FROZEN if kind in one.kinds for e in one.events if type(e) is kind)
    try:
        return sample.evolve(blank) is blank
    except (AttributeError, TypeError):
        return False


def test_no_fold_can_be_emptied_unnoticed():
    frozen = [kind for kind in KINDS if any(kind in one.kinds for one in FROZEN)]
    changing = [kind for kind in frozen if not changes_nothing(kind)]

    assert len(changing) > len(frozen) / 2
    assert [tag(kind) for kind in changing if not notices_idle(kind, FROZEN)] == []


def test_a_slip_is_traced_to_the_first_entry_that_it_changes(monkeypatch):
    campaign = next(one for one in FROZEN if SuppliesDelivered in one.kinds)
    first = next(e for _, e in campaign.entries if SuppliesDelivered in map(type, e.events))
    evolve = SuppliesDelivered.evolve

    def slip(event, state):
        return replace(evolve(event, state), quiet_nights=state.quiet_nights + 1)

    monkeypatch.setattr(SuppliesDelivered, "evolve", slip)

    assert campaign.first_change().startswith(f"entry {first.position} of main")
