"""The legacy deck, sealed packages and the ending: all that reads the pack's hidden parts."""

from bisect import bisect_right

from domain.pandemic.events.calendar import (
    EndingRead,
    LegacyCardPassed,
    LegacyCardRead,
    LegacyDeckHeld,
    PackageOpened,
)
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.conditions import holds
from domain.pandemic.rules.effects import run
from domain.pandemic.state import State
from domain.pandemic.steps import ReadLegacy, RevealEnding, Scene, Unseal


@rules.performs
def read_legacy(play: Play, step: ReadLegacy) -> None:
    state, number = play.state, play.state.legacy_cards + 1
    if number > len(play.pack.legacy):
        return
    card = play.pack.legacy[number - 1]
    if card.marker and state.hold is None:
        play.emit(LegacyDeckHeld(card.marker))
        return
    if card.marker:
        if not (_is_time(state, step) and holds(state, card.when)):
            return
        play.emit(LegacyCardPassed(number))
    elif card.name and holds(state, card.when):
        play.unseal(f"legacy-{number}")
        play.emit(LegacyCardRead(number, card.name, card.text))
        run(play, card.effects, Scene(f"legacy:{number}"))
    else:
        play.emit(LegacyCardPassed(number))
    play.then(step)


def _is_time(state: State, step: ReadLegacy) -> bool:
    """PAUSE holds the deck until a game's end, and STOP until the next month's setup."""
    assert state.hold is not None
    if state.hold.marker == "pause":
        return step.at == "game_end"
    return step.at == "setup" and state.month > state.hold.month


@rules.performs
def unseal(play: Play, step: Unseal) -> None:
    number, scene = step.number, step.scene
    if number in play.state.packages:
        return
    package = next((one for one in play.pack.packages if one.number == number), None)
    if package is None:
        play.emit(PackageOpened(number, None, None, step.forced, scene.cause))
        return
    play.unseal(f"package-{number}")
    play.emit(PackageOpened(number, package.name, package.text, step.forced, scene.cause))
    contents = package.effects + (() if step.forced else package.reward)
    run(play, contents, Scene(f"package:{number}", scene.player, scene.here))


def band(state: State, score: int) -> int:
    return 1 + bisect_right(state.figures.scoring.bands, score)


@rules.performs
def reveal_ending(play: Play, step: RevealEnding) -> None:
    reached = band(play.state, play.state.score or 0)
    for number, ending in enumerate(play.pack.endings, 1):
        if ending.band <= reached and holds(play.state, ending.when):
            play.unseal(f"ending-{number}")
            play.emit(EndingRead(number, ending.name, ending.text))
            return
