"""The pad of a game of infection cards only, where a tap also speaks for the player cards."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from domain.core.commands import Report
from domain.core.words import Message, say
from domain.pandemic import names, steps
from domain.pandemic.ids import EPIDEMIC, OTHER
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.state import State
from domain.pandemic.zones import epidemic_store, thinned
from projections.language import Translator
from projections.pad import Pad, PadKey
from projections.pandemic.awaiting import Awaiting
from projections.pandemic.odds.arithmetic import epidemics_among
from projections.shapes import odds


def by_face(state: State, cards: Iterable[str]) -> dict[str, list[str]]:
    """Infection cards that look alike, under an id such as `lagos` or `lagos/well-stocked`."""
    faces: dict[str, list[str]] = {}
    for id in sorted(cards):
        card = state.cards[id]
        face = "/".join(filter(None, (card.city, card.piece, card.sticker)))
        faces.setdefault(face, []).append(id)
    return faces


def cards_of_this_game(state: State) -> list[str]:
    cards = (*state.infection_deck, *state.infection_discard, *state.game_end, *state.store)
    return [id for id in cards if state.cards[id].infects]


def came(face: str) -> str:
    """The id of the correction for a card or Epidemic that came although it could not."""
    return f"came/{face}"


def after(others: int, card: str) -> Report:
    return Report((*[OTHER] * others, card))


def can_come(state: State, values: Iterable[str]) -> bool:
    """Whether the player deck can give these Epidemics and other cards, in this order."""
    piles = state.piles
    for value in values:
        epidemic = value == EPIDEMIC
        if not piles or piles[0].epidemics == (0 if epidemic else piles[0].size):
            return False
        piles = thinned(piles, epidemic=epidemic)
    return True


class Tracker:
    """The player cards that are owed before the next infection card, and what may follow them."""

    def __init__(self, state: State, awaiting: Awaiting, translate: Translator) -> None:
        self.state, self.awaiting, self.translate = state, awaiting, translate
        self.drained = min(awaiting.drained, cards_left(state))
        draw = next((step for step in state.agenda if isinstance(step, steps.Draw)), steps.Draw())
        drawing = awaiting.player_cards > awaiting.drained
        draws = state.figures.cards_drawn - len(draw.drawn) if drawing else 0
        runs_out = self.drained + draws > cards_left(state)
        self.drawn = 0 if runs_out else draws
        self.owed = self.drained + self.drawn
        skipped = drawing and state.quiet_nights > 0 and awaiting.then == "infection_top"
        self.is_quiet = skipped or runs_out or not awaiting.infections
        """Whether no infection card follows the player cards, to speak for them."""
        self.is_due = not can_come(state, [OTHER] * self.owed)
        """Whether an Epidemic must be among them."""

    def pad(self) -> Pad:
        keys = [*self._cards(), *self._others()]
        return Pad(self.translate(self._prompt()), keys, whole_game=True, not_listed=True)

    def _next_pile(self) -> tuple[str, ...]:
        state, end = self.state, self.awaiting.then
        layers = (epidemic_store(state) if end == "store" else state.infection_deck).layers
        # An empty deck is made anew from the discards.
        return layers[0 if end == "infection_top" else -1] if layers else state.infection_discard

    def _cards(self) -> Iterator[PadKey]:
        state, translate = self.state, self.translate
        reason = self.why_no_card()
        pile = () if reason else self._next_pile()
        coming = by_face(state, pile)
        named = {
            face: translate(names.full_name(state, "card", ids[0]))
            for face, ids in by_face(state, cards_of_this_game(state)).items()
        }
        for face, label in sorted(named.items(), key=lambda one: -len(coming.get(one[0], ()))):
            subjects = face.split("/")[:1]
            if ids := coming.get(face):
                chance, command = odds(Fraction(len(ids), len(pile))), after(self.owed, ids[0])
                yield PadKey(f"card/{face}", label, subjects, len(ids), chance, command)
            elif reason:
                yield PadKey(f"card/{face}", label, subjects, reason=translate(reason))
            else:
                yield PadKey(f"card/{face}", label, subjects, correction=came(f"card/{face}"))

    def why_no_card(self) -> Message | None:
        if self.is_due:
            return say("pad.epidemic-first")
        return say("pad.no-infection") if self.is_quiet else None

    def _first_epidemic(self, places: range) -> Report | None:
        """Which card of a draw was the Epidemic makes no difference, so take the first."""
        reports = (after(others, EPIDEMIC) for others in places)
        return next((one for one in reports if can_come(self.state, one.values)), None)

    def _epidemic(self) -> Report | None:
        return self._first_epidemic(range(self.drained, self.owed))

    def why_no_epidemic(self) -> Message | None:
        """Why not even a correction can bring one."""
        if self.drawn:
            return None
        return say("pad.epidemic-too-late" if self.state.turn else "pad.epidemic-in-setup")

    def _others(self) -> Iterator[PadKey]:
        state, translate = self.state, self.translate
        if self.drained or "deck_drain" in state.rules:
            command = self._first_epidemic(range(self.drained))
            reason = None if command else translate.plain("pad.none-drained")
            label = translate.plain("pad.drained")
            yield PadKey("drained", label, [], command=command, reason=reason, role="extra")
        if self.is_quiet and self.owed:
            label = translate.plain("pad.no-epidemic")
            if self.is_due:
                yield PadKey("no-epidemic", label, [], correction=came("overdue"), role="main")
            else:
                yield PadKey(
                    "no-epidemic", label, [], command=after(self.owed - 1, OTHER), role="main"
                )
        label = translate(state.words[EPIDEMIC])
        if command := self._epidemic():
            ways = epidemics_among(state.piles, self.drained, self.drawn)
            chance = odds(1 - Fraction(ways.get(0, 0), sum(ways.values())))
            most = max(count for count in ways if ways[count])
            yield PadKey(EPIDEMIC, label, [], most, chance, command, role="main")
        elif why := self.why_no_epidemic():
            yield PadKey(EPIDEMIC, label, [], reason=translate(why), role="main")
        else:
            yield PadKey(EPIDEMIC, label, [], correction=came(EPIDEMIC), role="main")

    def _prompt(self) -> Message:
        end, count = self.awaiting.then, self.awaiting.infections
        if self.is_quiet:
            return say("pad.quiet")
        if end != "infection_top":
            return say("pad.second" if self._epidemic() else "pad.strike", end=end)
        if not self.state.turn:
            return say("pad.setup", count=count)
        return say("pad.turn" if self.owed else "pad.next", count=count)
