"""What can be wrong with a pack for Pandemic that has the right shape."""

from collections.abc import Iterator
from itertools import chain

from domain.core.packs import Mistake, reference_mistakes
from domain.core.play import Play
from domain.core.refs import nested
from domain.core.words import Refused, say
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.content import Site
from domain.pandemic.effects import OpenPackage
from domain.pandemic.events.world import CampaignFounded
from domain.pandemic.ids import GIVEN
from domain.pandemic.names import WORDS
from domain.pandemic.pack import Pack
from domain.pandemic.rules.effects import bound, cannot_happen, enact
from domain.pandemic.rules.founding import check_characters, homes, suggested
from domain.pandemic.shapes import LARGEST_FIGURE, MOST_BOXES, MOST_PRODUCE, misshapen
from domain.pandemic.state import State
from domain.pandemic.steps import Scene

MOST_PACKAGES = 1_000


def pack_mistakes(pack: Pack) -> Iterator[Mistake]:
    found = chain(reference_mistakes(pack, GIVEN), _figures(pack), _shapes(pack), _packages(pack))
    # Laying out a pack with such mistakes would only repeat them.
    return chain([first], found) if (first := next(found, None)) else _layout(pack)


def _figures(pack: Pack) -> Iterator[Mistake]:
    figures = pack.figures
    for key in ("stockpiles", "objectives_needed"):
        if len(getattr(figures, key)) != DECEMBER + 1:
            yield Mistake(f"figures.{key}", say("mistake.by-month"))
    for key in (
        "cards_drawn",
        "incident_limit",
        "plague_limit",
        "opening_hands",
        "infection_rates",
    ):
        if not getattr(figures, key):
            yield Mistake(f"figures.{key}", say("input.missing-field"))
    for key in figures.__struct_fields__:
        numbers = getattr(figures, key)
        for number in numbers if isinstance(numbers, tuple) else [numbers]:
            if isinstance(number, int) and not 0 <= number <= LARGEST_FIGURE:
                out = say("effect.out-of-range", field=key, least=0, most=LARGEST_FIGURE)
                yield Mistake(f"figures.{key}", out)
    if len(figures.opening_hands) > 3:
        yield Mistake("figures.opening_hands", say("mistake.table-sizes"))
    for word in (*WORDS, "objective") if figures.owners_box else WORDS:
        if word not in pack.words:
            yield Mistake(f"words.{word}", say("input.missing-field"))
    for word in pack.words.keys() - {*WORDS, "objective"}:
        yield Mistake(f"words.{word[:100]}", say("input.unknown-field"))
    if not pack.layouts:
        yield Mistake("layouts", say("input.missing-field"))
    for index, layout in enumerate(pack.layouts):
        if len(layout.boxes) != figures.exposure_boxes:
            yield Mistake(f"layouts[{index}]", say("mistake.boxes", count=figures.exposure_boxes))
    produce = pack.produce_boxes
    if len(produce) > MOST_PRODUCE or not all(1 <= boxes <= MOST_BOXES for boxes in produce):
        out = say("effect.out-of-range", field="boxes", least=1, most=MOST_BOXES)
        yield Mistake("produce_boxes", out)


def _shapes(pack: Pack) -> Iterator[Mistake]:
    for path, content in nested(pack):
        is_content = content.__struct_config__.tag is not None
        if is_content and (refusal := misshapen(content)):
            yield Mistake(path, refusal)
    for index, card in enumerate(pack.legacy):
        if bool(card.marker) == bool(card.name) or (card.marker and card.effects):
            yield Mistake(f"legacy[{index}]", say("mistake.marker-or-card"))


def _packages(pack: Pack) -> Iterator[Mistake]:
    """Each package that is opened exists, and none opens itself."""
    if len(pack.packages) > MOST_PACKAGES:
        yield Mistake("packages", say("pack-text.too-many-items", most=MOST_PACKAGES))
        return
    keys: dict[int, str] = {}
    for index, package in enumerate(pack.packages):
        if package.number in keys:
            yield Mistake(f"packages[{index}].number", say("pack.duplicate", id=package.number))
        keys[package.number] = f"packages[{index}]"
    owners = {key: number for number, key in keys.items()}
    at_once: dict[int, set[int]] = {number: set() for number in keys}
    for path, content in nested(pack):
        if isinstance(content, Site | OpenPackage):
            number = content.package if isinstance(content, Site) else content.number
            owner = owners.get(path.partition(".")[0])
            if number in keys:
                if owner is not None and isinstance(content, OpenPackage):
                    at_once[owner].add(number)
            elif not pack.figures.owners_box:
                yield Mistake(path, say("mistake.no-such-package", number=number))
    for number, key in keys.items():
        if number in (circle := _reach(at_once, at_once[number])):
            yield Mistake(key, say("mistake.package-circle", numbers=sorted(circle)))


def _reach(leads: dict[int, set[int]], start: set[int]) -> set[int]:
    reached: set[int] = set()
    while new := start - reached:
        reached |= new
        start = {onward for number in new for onward in leads[number]}
    return reached


def _layout(pack: Pack) -> Iterator[Mistake]:
    """Lay the open content out as entry 1 would, and name what would be passed over."""
    play, scene = Play.rehearsal(State()), Scene("pack")
    play.emit(CampaignFounded(pack.figures, pack.words, pack.suggested))
    try:
        for key, effects in pack.open_content:
            for index, effect in enumerate(effects):
                for one in bound(play.state, effect, scene):
                    if refusal := cannot_happen(play.state, one):
                        yield Mistake(f"{key}[{index}]", refusal)
                    else:
                        enact(one, play, scene)
                        play.count_work(1)
    except Refused as refused:
        yield Mistake("", refused.refusal)
    if not homes(play.state):
        yield Mistake("places", say("mistake.no-home"))
    if refusal := check_characters(play.state, suggested(play.state)):
        yield Mistake("suggested", refusal)
