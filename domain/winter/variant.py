"""The cards that the solo variant leaves out or corrects, by their names in the Brazilian box."""

from functools import lru_cache

from domain.core.words import plain
from domain.winter.cards import Card, Crisis, Crossroads, Secret, Survivor
from domain.winter.effects import Option

LEFT_OUT: dict[type[Card], tuple[str, ...]] = {
    Survivor: ("Jamie Gilmour",),
    Crisis: ("Caixa-Forte",),
    Crossroads: (
        "Com a Má Caca",
        "Disputa pelo Poder",
        "Jamie Gilmour",
        "Kumar Sen",
        "Nadia Rivers",
        "Rei da Porra do Pedaço, Caralho",
        "Rosa Rodriguez",
        "Uma Sensação Quase Esquecida",
        "Vou Mostrar que Sou Útil!",
    ),
}
FIRST_OPTION_ONLY = ("Erva",)


@lru_cache(maxsize=1024)
def _listed(name: str, names: tuple[str, ...]) -> bool:
    return any(plain(name) == plain(other) for other in names)


def is_left_out(card: Card) -> bool:
    disloyal = isinstance(card, Secret) and card.allegiance != "loyal"
    return disloyal or not card.solo or _listed(card.name.pt, LEFT_OUT.get(type(card), ()))


def options_of(card: Crossroads) -> tuple[Option, ...]:
    return card.options[:1] if _listed(card.name.pt, FIRST_OPTION_ONLY) else card.options
