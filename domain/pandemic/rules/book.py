"""The rulebook in which every rule of Pandemic is filed."""

from typing import TypeAlias

from domain.core import play
from domain.core.rulebook import Rulebook
from domain.pandemic.pack import Pack
from domain.pandemic.state import State

Play: TypeAlias = play.Play[State, Pack]

rules: Rulebook[State, Pack] = Rulebook()
