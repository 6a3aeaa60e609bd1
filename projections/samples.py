"""What the API's examples need to know of each game."""

from typing import Any

SAMPLE_PACKS = {"pandemic": "box", "winter": "last-stove"}
"""What they are played with: packs that seal nothing."""

SAMPLE_UPLOAD = """\
format = 1
game = "pandemic"
id = "our-box"
extends = "box"
name = { en = "Our box", pt = "A nossa caixa" }
"""

SAMPLES: tuple[dict[str, Any], ...] = (
    {
        "type": "pandemic.apply",
        "effects": [{"type": "population", "place": "lagos", "by": -1}],
        "reason": "We forgot this after February's game.",
    },
    {
        "type": "pandemic.join",
        "month": 2,
        "results": [{"month": 1, "result": "won"}],
        "cities": [{"place": "lagos", "population": 2}],
    },
    {"type": "pandemic.ration_events", "cards": ["airlift-1", "team-bravo-1"]},
    {"type": "pandemic.take_worker", "haven": "haven-s"},
    {
        "type": "winter.item_handed_off",
        "item": "fire-axe",
        "origin": {"zone": "equipped", "survivor": "ada-quill"},
        "to": {"zone": "equipped", "survivor": "hugo-pell"},
        "cause": {"rule": "action"},
        "survivor": "ada-quill",
    },
    {
        "type": "winter.table_laid",
        "entrances": {"colony": 6, "hospital": 1},
        "items": ["bandages", "surgical-kit", "fire-axe"],
        "item_decks": {"hospital": ["bandages", "surgical-kit", "?"]},
        "other_decks": {"survivor": ["ada-quill", "hugo-pell"], "crisis": ["empty-shelves"]},
    },
)
"""Commands and events that a bot does not meet, and whose fields alone make a poor example."""
