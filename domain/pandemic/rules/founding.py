"""Before the first game: the pack is laid out and the team makes its characters."""

from domain.core.moves import Move, Number, Param, Pick, Words
from domain.core.words import Refusal, as_written, refuse, verbatim
from domain.pandemic.commands import CreateCharacters, NewCharacter
from domain.pandemic.content import Character
from domain.pandemic.effects import AddCards
from domain.pandemic.events.characters import CharacterCreated
from domain.pandemic.events.places import PlaceRenamed
from domain.pandemic.events.world import CampaignFounded
from domain.pandemic.rules.acting import place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import enact, run
from domain.pandemic.state import State
from domain.pandemic.steps import Found, MakeCharacters, NextGame, Scene

LONGEST_NAME = 60
OLDEST = 120

rules.always_waits(MakeCharacters)


@rules.performs
def found(play: Play, step: Found) -> None:
    pack, scene = play.pack, Scene("pack")
    play.emit(CampaignFounded(pack.figures, pack.words, pack.suggested))
    for boxes in pack.produce_boxes:
        enact(AddCards("produce", boxes=boxes), play, scene)
    run(play, tuple(effect for _, effects in pack.open_content for effect in effects), scene)
    play.then(MakeCharacters())


def homes(state: State) -> tuple[str, ...]:
    return tuple(id for id in state.chart.grid if state.places[id].home)


def suggested(state: State) -> CreateCharacters:
    team = (NewCharacter(one.name.en, one.age, one.home, one.job or "") for one in state.suggested)
    return CreateCharacters(tuple(team))


def suggested_team(state: State) -> Move:
    jobs = tuple(sorted(id for id, perk in state.perks.items() if perk.kind == "job"))
    params: list[Param] = []
    for index in range(len(state.suggested)):
        params += [
            Words(f"characters/{index}/name"),
            Number(f"characters/{index}/age", 0, OLDEST),
            Pick(f"characters/{index}/job", "perk", jobs),
            Pick(f"characters/{index}/home", "place", homes(state)),
        ]
    params += [Words(f"havens/{haven}") for haven in homes(state)]
    return Move(suggested(state), tuple(params))


def _bad_name(names: dict[str, str]) -> Refusal | None:
    """Each name is given under its path in the command."""
    taken = set()
    for at, name in names.items():
        if not 0 < len(name.strip()) <= LONGEST_NAME:
            return refuse("characters.name", most=LONGEST_NAME, at=at)
        if as_written(name) in taken:
            return refuse("characters.same-name", name=name.strip(), at=at)
        taken.add(as_written(name))
    return None


@rules.checks(MakeCharacters)
def check_characters(state: State, command: CreateCharacters) -> Refusal | None:
    team = command.characters
    if len(team) != len(state.suggested):
        return refuse("characters.count", count=len(state.suggested))
    people = {f"characters[{index}].name": one.name for index, one in enumerate(team)}
    havens = {f"havens.{id}": name for id, name in command.havens.items()}
    if refusal := _bad_name(people) or _bad_name(havens):
        return refusal
    if not all(0 <= one.age <= OLDEST for one in team):
        return refuse("characters.age", most=OLDEST)
    for haven in [*(one.home for one in team), *command.havens]:
        if haven not in homes(state):
            known = haven in state.places
            return refuse("characters.home", place=place_name(state, haven) if known else haven)
    jobs = {one.job for one in team if one.job in state.perks}
    if len(jobs) < len(team) or any(state.perks[job].kind != "job" for job in jobs):
        return refuse("characters.different-jobs")


@rules.performs
def create_characters(play: Play, command: CreateCharacters) -> None:
    play.done()
    for haven, name in sorted(command.havens.items()):
        play.emit(PlaceRenamed(haven, verbatim(name.strip()), "players"))
    for one, suggested in zip(command.characters, play.state.suggested, strict=True):
        character = Character(suggested.id, verbatim(one.name.strip()), one.home, one.age, one.job)
        play.emit(CharacterCreated(character, "players"))
    play.then(NextGame())
