"""The rulebook, from the figures in force and whatever has entered the state."""

from collections.abc import Iterator

from domain.core.words import Message, say
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.rules.player_deck import epidemics_for
from domain.pandemic.rules.winning import objectives_in_play, objectives_needed
from domain.pandemic.state import State
from domain.pandemic.zones import cards_in_use
from projections.pandemic.teaching import things
from projections.pandemic.wording import for_anyone
from projections.teaching import Chapter, Term

_PARAGRAPHS = {
    "goal": ("goal",),
    "losing": ("losing",),
    "turn": ("turn", "free-actions"),
    "centres": ("centres", "centres-use"),
    "travel": ("travel",),
    "supplies": ("supplies", "carrying"),
    "stockpile": ("stockpile",),
    "production": ("production", "system-wide"),
    "hand": ("hand", "sharing"),
    "player-deck": ("player-deck",),
    "events": ("events",),
    "infection": ("infection",),
    "infection-rate": ("infection-rate",),
    "incidents": ("incidents", "outbreaks"),
    "epidemics": ("epidemics",),
    "exposure": ("exposure", "workers"),
    "characters": ("characters",),
    "grid": ("grid",),
    "recon": ("recon",),
    "population": ("population",),
    "game-end": ("game-end",),
    "rationing": ("rationing",),
    "calendar": ("calendar", "prologue"),
    "score": ("score",),
    "added-rules": (),
    "added-actions": (),
    "pieces": (),
    "counters": (),
    "turning-points": (),
}
"""Each section in reading order, with its keys under `rules.`. One left empty is left out."""


def rulebook(state: State) -> Iterator[Chapter]:
    figures, terms = _figures(state), _terms(state)
    for id, keys in _PARAGRAPHS.items():
        if keys or terms.get(id):
            paragraphs = [[Message(f"rules.{key}", figures)] for key in keys]
            yield Chapter(id, paragraphs, terms.get(id, ()))


def _figures(state: State) -> dict[str, object]:
    figures, scoring = state.figures, state.figures.scoring
    plain = {name: getattr(figures, name) for name in figures.__struct_fields__}
    return {name: figure for name, figure in plain.items() if isinstance(figure, int)} | {
        "needed": objectives_needed(state),
        "rates": ", ".join(map(str, figures.infection_rates)),
        "unit_steps": figures.unit_steps or None,
        "units": figures.units + figures.extra_units,
        "epidemics": epidemics_for(state, cards_in_use(state)),
        "stockpile": min(figures.cubes, figures.stockpiles[state.month] + figures.stockpile_bonus),
        "rationing": state.rationing,
        "in_prologue": state.month == PROLOGUE,
        "early_win": scoring.early_win,
        "late_win": scoring.late_win,
    }


def _terms(state: State) -> dict[str, list[Term]]:
    def perks(*kinds: str) -> list[Term]:
        found = (one for _, one in sorted(state.perks.items()) if one.kind in kinds)
        return [Term(one.id, for_anyone(one.name), things.about_perk(one)) for one in found]

    return {
        "goal": [
            Term(one.id, one.name, things.about_objective(state, one))
            for one in objectives_in_play(state)
        ],
        "events": [
            Term(id, one.name, things.about_event(one)) for id, one in sorted(state.events.items())
        ],
        "exposure": perks("scar"),
        "characters": perks("job"),
        "game-end": perks("ability", "city_sticker", "infection_sticker"),
        "recon": [
            Term(f"site-{one.package}", state.places[one.place].name, [things.about_site(one)])
            for one in state.sites
            if one.package not in state.packages
        ],
        "added-rules": _added_rules(state),
        "added-actions": [
            Term(id, one.name, things.about_action(state, one))
            for id, one in sorted(state.actions.items())
        ],
        "pieces": [
            Term(id, one.name, things.about_piece(one)) for id, one in state.pieces_in_use.items()
        ],
        "counters": [
            Term(id, one.name, [things.about_counter(state, one)])
            for id, one in sorted(state.counters.items())
        ],
        "turning-points": [
            Term(id, one.name, [things.text_of(one)]) for id, one in sorted(state.triggers.items())
        ],
    }


def _added_rules(state: State) -> list[Term]:
    switched = [
        Term(id, say(f"rule.{id}"), [things.about_rule(state, rule)])
        for id, rule in sorted(state.rules.items())
    ]
    return switched + [
        Term(f"no-{action}", say(f"basic.{action}"), [say("action.banned")])
        for action in state.banned
    ]
