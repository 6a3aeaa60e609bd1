"""What jobs, abilities, scars and stickers add up to."""

from domain.pandemic.content import Character, Perk, Trait
from domain.pandemic.state import State


def working_perks(character: Character) -> tuple[str, ...]:
    """The job, unless a scar covers it, and whatever fills the slots."""
    job = character.job
    return (job, *character.perks) if job and job not in character.covered else character.perks


def perks_of(state: State, player: str) -> tuple[str, ...]:
    character = state.players[player].character
    return working_perks(state.characters[character]) if character else ()


def trait(state: State, name: Trait, player: str | None = None) -> int:
    """A trait summed over a player's perks; the active player's, unless another is named."""
    total = 0
    for perk in perks_of(state, player or state.active):
        total += state.perks[perk].traits.get(name, 0)
    return total


def sticker_trait(state: State, card: str, name: Trait) -> int:
    sticker = state.cards[card].sticker
    return state.perks[sticker].traits.get(name, 0) if sticker else 0


def hand_limit(state: State, player: str) -> int:
    return max(0, state.figures.hand_limit + trait(state, "hand_limit", player))


def empty_slots(state: State, character: Character) -> int:
    # A scar over the job sits in the job's own slot.
    return state.figures.slots + (character.job in character.covered) - len(character.perks)


def stock_left(state: State, perk: Perk) -> int:
    """Stickers are used up, even those now covered or on a destroyed card."""
    if perk.kind in ("city_sticker", "infection_sticker"):
        return perk.stock - [card.sticker for card in state.cards.values()].count(perk.id)
    return perk.stock - sum(
        perk.id == one.job or perk.id in one.perks or perk.id in one.covered
        for one in state.characters.values()
    )
