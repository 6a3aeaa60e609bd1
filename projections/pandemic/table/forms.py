"""What Pandemic's corrections are built from."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, get_args

from domain.core.words import Text, matching, say, verbatim
from domain.pandemic import names
from domain.pandemic.commands import Apply
from domain.pandemic.content import Effect
from domain.pandemic.effects import CardKind
from domain.pandemic.ids import Colour, Zone
from domain.pandemic.rules.deck_effects import group_of
from domain.pandemic.state import State
from projections.corrections import Correction
from projections.language import Translator
from projections.params import (
    Answer,
    ChoiceParam,
    CorrectionParam,
    FlagParam,
    NumberParam,
    TextParam,
    When,
)

MOST_COPIES = 30


class Forms:
    """Words the corrections of one position. A field is a path within the command's effects."""

    def __init__(self, state: State, translate: Translator) -> None:
        self.state, self.translate = state, translate
        self.cities = [id for id in sorted(state.places) if state.is_city(id)]

    def words(self, key: str, **args: Any) -> str:
        return self.translate(say(f"form.{key}", **args))

    def name(self, kind: str, id: str) -> str:
        return self.translate(names.full_name(self.state, kind, id))

    def all_names(self, kind: str, but: str = "") -> list[str]:
        """In both languages, since either one would stand for the thing that has it."""
        found = []
        for id in sorted(set(names.ids(self.state, kind)) - {but}):
            name = names.name(self.state, kind, id)
            found += [self.name(kind, id), *([name.en, name.pt] if isinstance(name, Text) else [])]
        return list(dict.fromkeys(found))

    def correction(self, group: str, *effects: Effect, **details: Any) -> Correction:
        """The one correction of its group, unless `details` give it an `id` and a `label`."""
        title = self.translate.plain(f"correction.{group}")
        details = {"id": group, "label": title} | details
        return Correction(group=group, group_label=title, command=Apply(effects, title), **details)

    def about(self, group: str, question: str, kind: str, id: str) -> dict[str, Any]:
        """The details of a correction that answers its group's question with one thing."""
        label, asked = self.name(kind, id), self.words(question)
        return {"id": f"{group}/{id}", "label": label, "question": asked, "subjects": [id]}

    def text(self, field: str, label: str, **details: Any) -> TextParam:
        return TextParam(path(field), self.words(label), **details)

    def number(self, field: str, label: str, least: int, most: int, **details: Any) -> NumberParam:
        return NumberParam(path(field), self.words(label), least, most, **details)

    def flag(self, field: str, label: str, **details: Any) -> FlagParam:
        return FlagParam(path(field), self.words(label), **details)

    def choice(
        self, field: str, label: str, options: Iterable[Answer], **details: Any
    ) -> ChoiceParam:
        details = {"required": True} | details
        return ChoiceParam(path(field), self.words(label), list(options), **details)

    def pick(
        self, field: str, label: str, kind: str, ids: Iterable[str], **details: Any
    ) -> ChoiceParam:
        return self.choice(field, label, (Answer(id, self.name(kind, id)) for id in ids), **details)

    def answer(self, value: Any, key: str, **args: Any) -> Answer:
        """With the help that the key `<key>-help` gives, if there is one."""
        helped = self.translate.knows(f"form.{key}-help")
        return Answer(value, self.words(key), self.words(f"{key}-help", **args) if helped else None)

    def colours(self) -> list[Answer]:
        return [self.answer(colour, colour) for colour in get_args(Colour)]

    def follows(self, kind: CardKind) -> bool:
        """Whether the game in play records where the cards of this kind lie."""
        infects = kind in ("infection", "herald")
        details = ("actions", "cards", "infections") if infects else ("actions", "cards")
        return self.state.in_play and self.state.detail in details

    def where_added(self, at: str, kind: CardKind, when: list[When]) -> Iterator[CorrectionParam]:
        """The questions that fill in `zone` and `group`, for cards that join the game."""
        if not self.follows(kind):
            return
        zones: tuple[Zone, ...] = ("player_deck", "player_discard", "box")
        if kind != "city":
            zones = ("infection_deck", "infection_discard", "box")
        yield self._zone(at, kind, zones, when)
        groups = range(1, len(self.state.infection_deck.layers) + 1)
        if kind != "city" and len(groups) > 1:
            shuffled = self.answer(None, "shuffled")
            yield self._group(at, [*map(self._a_group, groups), shuffled], when)

    def where_taken(
        self, at: str, kind: CardKind, held: dict[str, Zone], when: list[When]
    ) -> Iterator[CorrectionParam]:
        """The same for cards that leave it. Only the places that hold a copy are offered."""
        if not (self.follows(kind) and held):
            return
        yield self._zone(at, kind, sorted(set(held.values()), key=get_args(Zone).index), when)
        groups = sorted({group_of(self.state, id) for id in held} - {0})
        if len(groups) > 1:
            yield self._group(at, list(map(self._a_group, groups)), when)

    def _zone(
        self, at: str, kind: CardKind, zones: Iterable[Zone], when: list[When]
    ) -> ChoiceParam:
        options = (self.answer(zone, zone) for zone in zones)
        label = "where-city-cards" if kind == "city" else "where-infection-cards"
        return self.choice(f"{at}/zone", label, options, when=when)

    def _group(self, at: str, options: list[Answer], when: list[When]) -> ChoiceParam:
        in_deck = When(path(f"{at}/zone"), among=["infection_deck"])
        return self.choice(f"{at}/group", "which-group", options, when=[*when, in_deck])

    def _a_group(self, number: int) -> Answer:
        layers = self.state.infection_deck.layers
        end = {1: "top", len(layers): "bottom"}.get(number, "middle")
        cards = len(layers[number - 1])
        return Answer(number, self.words("group", end=end, number=number, cards=cards))

    def example(self, kind: str) -> Text:
        """A name that nothing has, to stand in for the one which the table will type."""
        numbered = (self.words("example", number=number) for number in count(1))
        things = names.things(self.state, kind)
        return verbatim(next(name for name in numbered if not matching(name, things)))


def path(field: str) -> str:
    return f"effects/{field}"
