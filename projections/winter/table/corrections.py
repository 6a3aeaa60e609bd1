"""The usual corrections during a game, and what the forms need to know of any other."""

from collections.abc import Iterator
from typing import get_args

from domain.core.chance import Chance, Question
from domain.core.decide import offer
from domain.winter import names
from domain.winter.commands import Applicable, Apply
from domain.winter.corrections import Achieve, AnyCard, Concede, PutCard, PutItem, SetTrack, Spot
from domain.winter.effects import AddZombies, Expose, Heal, Hurt, KillZombies, Recruit
from domain.winter.figures import FATAL_TOKENS, MOST_ON_TRACK
from domain.winter.game import WINTER
from domain.winter.ids import COLONY, RANDOM_ITEMS, Token
from domain.winter.pack import RANGES, pack_of
from domain.winter.state import State
from domain.winter.variant import is_left_out
from projections.corrections import Correction
from projections.language import Translator
from projections.names import FormGuide
from projections.params import Answer, ChoiceParam, CorrectionParam, NumberParam, SchemaParam
from projections.winter.table.cards import cards_to_fill_in

_UP_FRONT = ["survivor", "place", "count", "token", "by", "defence", "text", "effects", "at_least"]
FORM_GUIDE = FormGuide(
    up_front=_UP_FRONT,
    ranges={field: list(limits) for field, limits in RANGES.items()},
)


def corrections(state: State, translate: Translator) -> Iterator[Correction]:
    yield from cards_to_fill_in(state, translate)
    if state.playing:
        game = _DuringAGame(state, translate)
        yield from game.tracks()
        yield from game.tokens()
        yield from game.zombies()
        yield from game.the_rest()
        yield from game.card_that_came()


def asks_for_a_card(question: Question) -> bool:
    """Whether it is the top card of a deck, and not a roll or a look at a hidden random item."""
    if question.kind == "item":
        return _deck_of(question) != RANDOM_ITEMS
    return question.kind in AnyCard.__struct_fields__


def _deck_of(question: Question) -> str:
    return question.source.split("/")[1]


class _DuringAGame:
    def __init__(self, state: State, translate: Translator) -> None:
        self._state, self._translate = state, translate

    def _words(self, key: str) -> str:
        return self._translate.plain(f"correction.{key}")

    def _listed(
        self,
        group: str,
        effect: Applicable,
        *params: CorrectionParam,
        of: tuple[str, str] | None = None,
        changes_nothing: bool = False,
    ) -> Correction:
        """With `of`, a kind and an id, it is one answer to the question which of them."""
        title = self._words(group)
        return Correction(
            id=f"{group}/{of[1]}" if of else group,
            label=self._translate(names.name(self._state, *of)) if of else title,
            group=group,
            group_label=title,
            command=Apply((effect,), title),
            params=list(params),
            question=self._words(f"which-{of[0]}") if of else None,
            subjects=[of[1]] if of else [],
            changes_nothing=changes_nothing,
            not_listed=group == "came",
        )

    def _count(self, most: int) -> NumberParam:
        return NumberParam("effects/0/count", self._words("how-many"), 1, most)

    def _choice(self, field: str, label: str, values: tuple[str, ...]) -> ChoiceParam:
        options = [Answer(value, self._words(value)) for value in values]
        return ChoiceParam(f"effects/0/{field}", self._words(label), options)

    def tracks(self) -> Iterator[Correction]:
        for track, most in MOST_ON_TRACK.items():
            now = min(getattr(self._state, track), most)
            figure = NumberParam("effects/0/to", self._words(track), 0, most)
            yield self._listed(track, SetTrack(track, now), figure, changes_nothing=True)

    def tokens(self) -> Iterator[Correction]:
        group = sorted(self._state.group.items())
        for id, _ in group:
            params = (
                self._choice("token", "which-token", get_args(Token)),
                self._count(FATAL_TOKENS),
            )
            yield self._listed("hurt", Hurt(survivor=id), *params, of=("survivor", id))
        for id, member in group:
            if tokens := tuple(dict.fromkeys(member.tokens)):
                healed = Heal(survivor=id, token=tokens[0])
                params = self._choice("token", "which-token", tokens), self._count(FATAL_TOKENS)
                yield self._listed("heal", healed, *params, of=("survivor", id))
        for id, _ in group:
            yield self._listed("expose", Expose(survivor=id), of=("survivor", id))

    def zombies(self) -> Iterator[Correction]:
        for group, kind in (("zombies", AddZombies), ("kill-zombies", KillZombies)):
            for id in self._state.cards.board():
                params: list[CorrectionParam] = [self._count(RANGES["count"][1])]
                if id == COLONY:
                    params.append(SchemaParam("effects/0", "", ["entrance"]))
                yield self._listed(group, kind(place=id), *params, of=("place", id))

    def the_rest(self) -> Iterator[Correction]:
        yield self._listed("recruit", Recruit(), self._count(RANGES["count"][1]))
        goals = self._choice("goal", "which-objective", ("main", "secret"))
        yield self._listed("achieve", Achieve(), goals)
        yield self._listed("concede", Concede())

    def card_that_came(self) -> Iterator[Correction]:
        """It goes on top of its deck, and a card whose place is known is drawn unasked."""
        state = self._state
        question = offer(WINTER, pack_of(state.cards), state, "reported", Chance()).question
        if not (question and asks_for_a_card(question)):
            return
        kind, shelf = question.kind, state.cards.shelf(question.kind)
        on_the_pad = {shelf[id].name for id in question.options}
        others = {
            card.name: id
            for id, card in sorted(shelf.items(), reverse=True)
            if card.name not in on_the_pad and not is_left_out(card)
        }
        options = [Answer(id, self._translate(name)) for name, id in others.items()]
        if not options:
            return
        effect: Applicable = PutItem(options[0].value, Spot("deck", _deck_of(question)))
        field = "effects/0/item"
        if kind != "item":
            effect = PutCard(AnyCard(**{kind: options[0].value}), "top")
            field = f"effects/0/card/{kind}"
        which = ChoiceParam(field, self._words("which-card"), options, required=True)
        yield self._listed("came", effect, which)
