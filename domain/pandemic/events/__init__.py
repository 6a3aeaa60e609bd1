"""The facts of a campaign of Pandemic, each with how it changes the state."""

from domain.pandemic.events import board, calendar, cards, characters, places, turn, world

__all__ = ["board", "calendar", "cards", "characters", "places", "turn", "world"]
