"""What a form that is made from the schemas of Pandemic's effects needs besides them."""

from domain.core.values import tag
from domain.core.words import say
from domain.pandemic.ids import GIVEN
from domain.pandemic.rules.effects import BINDABLE
from domain.pandemic.shapes import LARGEST_FIGURE, MAY_BE_NEGATIVE
from domain.pandemic.state import State
from projections.language import Translator
from projections.names import FormGuide
from projections.shapes import Named

_UP_FRONT = [
    *("name", "text", "note", "colour", "population", "port", "city_cards", "infection_cards"),
    *("mandatory", "kind", "city", "count", "cost", "stock", "copies", "job", "perks", "boxes"),
    *("to", "amount", "at_least", "stored_cards", "at", "on_grid", "rationed"),
    *("action.aim", "action.effects", "event.aim", "event.effects", "move_cards.card"),
]
_SPOILERS = [
    *("piece", "pieces", "herald", "store", "stored", "stored_cards", "discard_from_deck"),
    *("colours", "action", "retire_action", "setup_pieces", "store_epidemics", "deck_drain"),
    *("heralds_start_discarded", "stored_city_cards", "stays_done", "mechanisms"),
]


def form_guide(state: State, translate: Translator) -> FormGuide:
    def perks_other_than(*kinds: str) -> list[str]:
        return [id for id, perk in sorted(state.perks.items()) if perk.kind not in kinds]

    def words(field: str) -> list[Named]:
        kind = "place" if field == "city" else field
        given = (word for word in GIVEN[kind] if translate.knows(f"word.{word}"))
        return [Named(word, translate(say(f"word.{word}", kind=kind))) for word in given]

    population = [0, state.figures.most_population]
    ranges = {"*": [0, LARGEST_FIGURE], "population": population, "population.to": population}
    return FormGuide(
        up_front=_UP_FRONT,
        spoilers=_SPOILERS,
        ranges=ranges | {field: [-LARGEST_FIGURE, LARGEST_FIGURE] for field in MAY_BE_NEGATIVE},
        unfit={
            "home": [id for id in sorted(state.places) if state.is_city(id)],
            "city": [id for id in sorted(state.places) if not state.is_city(id)],
            "job": perks_other_than("job"),
            "perks": perks_other_than("ability", "scar"),
            "give_perk.perk": perks_other_than("ability", "scar"),
            "sticker": perks_other_than("city_sticker", "infection_sticker"),
        },
        words={
            f"{tag(effect)}.{field}": words(field)
            for effect, fields in BINDABLE.items()
            for field in fields
        },
    )
