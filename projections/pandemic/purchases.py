"""What production units were spent on."""

from typing import Literal

import msgspec

from domain.core.entry import AnyEntry
from domain.core.words import Name, say
from domain.pandemic import commands, names
from domain.pandemic.state import State
from projections.language import Translator
from projections.shapes import Named

Kind = Literal["ability", "sticker", "population", "restoration", "action"]


class Purchase(msgspec.Struct, frozen=True):
    """An `item` bought after a `game`. Its `target` is the character, card or place it was for."""

    game: str
    position: int
    kind: Kind
    item: Named
    target: Named | None
    units: int


def purchase(state: State, entry: AnyEntry, units: int, translate: Translator) -> Purchase:
    def named(kind: str, id: str) -> Named:
        return Named(id, translate(names.full_name(state, kind, id)))

    def worded(id: str, name: Name) -> Named:
        return Named(id, translate(name))

    kind: Kind
    target: Named | None = None
    match command := entry.command:
        case commands.BuyAbility():
            kind, item = "ability", named("perk", command.ability)
            target = named("character", command.character)
        case commands.BuySticker():
            kind, item = "sticker", named("perk", command.sticker)
            target = named("card", command.card)
        case commands.RaisePopulation() | commands.RestoreCity():
            kind = "restoration" if isinstance(command, commands.RestoreCity) else "population"
            item, target = worded(kind, say(f"bought.{kind}")), named("place", command.place)
        case _:
            assert isinstance(command, commands.TakeAction)
            kind, item = "action", named("action", command.action)
            if command.pawn:
                target = named("player", command.pawn)
            elif command.place:
                target = named("place", command.place)
            elif command.cards:
                cards = [names.full_name(state, "card", id) for id in command.cards]
                target = Named(command.cards[0], translate(cards))
    return Purchase(state.game or "", entry.position, kind, item, target, units)
