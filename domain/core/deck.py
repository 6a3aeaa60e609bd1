"""A deck as a player with perfect memory knows it."""

from collections.abc import Iterable, Iterator
from itertools import chain

from domain.core.values import Value, without


class Deck(Value, frozen=True):
    """Layers from the top down, each an unordered bag. No hidden order exists to be leaked."""

    layers: tuple[tuple[str, ...], ...] = ()
    shuffles: int = 0

    def __len__(self) -> int:
        return sum(map(len, self.layers))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self.layers)

    def __contains__(self, card: object) -> bool:
        return any(card in layer for layer in self.layers)

    def without(self, card: str) -> "Deck":
        layers = self.layers
        for index, layer in enumerate(layers):
            if card in layer:
                rest = (without(layer, card),) if len(layer) > 1 else ()
                return Deck(layers[:index] + rest + layers[index + 1 :], self.shuffles)
        raise ValueError(f"{card} is not in the deck")

    def on_top(self, card: str) -> "Deck":
        return Deck(((card,), *self.layers), self.shuffles)

    def under(self, card: str) -> "Deck":
        return Deck((*self.layers, (card,)), self.shuffles)

    def shuffled_on_top(self, cards: Iterable[str]) -> "Deck":
        """The deck beneath `cards`, which alone are shuffled."""
        layer = tuple(sorted(cards))
        return Deck((layer, *self.layers) if layer else self.layers, self.shuffles + 1)

    def shuffled(self, *added: str) -> "Deck":
        """The whole deck shuffled, together with any cards added."""
        return Deck((), self.shuffles).shuffled_on_top((*self, *added))
