"""Effects on characters, objectives and the story."""

from domain.core.rulebook import Offers
from domain.core.words import Refusal, is_id, refuse
from domain.pandemic.commands import PickOption
from domain.pandemic.content import Character, Choose, If
from domain.pandemic.effects import (
    AddScore,
    CompleteObjective,
    EndGame,
    GivePerk,
    GiveScar,
    OpenPackage,
    RetireCharacter,
    ScratchBox,
    Tell,
)
from domain.pandemic.events.calendar import (
    OptionPicked,
    PackageNamed,
    Reason,
    ScoreAdded,
    StoryTold,
)
from domain.pandemic.events.characters import CharacterCreated, PerkGained
from domain.pandemic.rules.acting import place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.conditions import holds
from domain.pandemic.rules.effects import enact, flaw, run
from domain.pandemic.rules.exposure import die, no_slot
from domain.pandemic.rules.traits import empty_slots
from domain.pandemic.rules.winning import complete, end_game, objectives_in_play
from domain.pandemic.state import State
from domain.pandemic.steps import HandLimit, PickScar, Scene, Scratch, TeamChoice, Unseal

rules.always_waits(TeamChoice)


@flaw.register
def _(effect: Character, state: State) -> Refusal | None:
    figures = state.figures
    if effect.id not in state.characters and len(state.characters) >= figures.most_characters:
        return refuse("effect.too-many-characters", most=figures.most_characters)
    if state.is_city(effect.home):
        return refuse("characters.home", place=place_name(state, effect.home))
    if effect.job and state.perks[effect.job].kind != "job":
        return refuse("perk.wrong-kind", perk=state.perks[effect.job].name)
    for perk in effect.perks:
        if state.perks[perk].kind not in ("ability", "scar"):
            return refuse("perk.wrong-kind", perk=state.perks[perk].name)
    if empty_slots(state, effect) < 0:
        return refuse("perk.no-empty-slot", character=effect.name)
    if len(effect.boxes) > figures.exposure_boxes:
        return refuse("effect.out-of-range", field="boxes", least=0, most=figures.exposure_boxes)
    if effect.dead and state.in_play and state.seat_of(effect.id):
        return refuse("seat.not-free", character=effect.name)


@enact.register
def _(effect: Character, play: Play, scene: Scene) -> None:
    play.emit(CharacterCreated(effect, scene.cause))
    play.then(HandLimit())


@flaw.register
def _(effect: ScratchBox | GiveScar | GivePerk | RetireCharacter, state: State) -> Refusal | None:
    character = state.characters[effect.character]
    if character.dead:
        return refuse("character.dead", character=character.name)
    if isinstance(effect, GivePerk):
        perk = state.perks[effect.perk]
        if perk.kind not in (("scar",) if effect.over else ("ability", "scar")):
            return refuse("perk.wrong-kind", perk=perk.name)
        if perk.id in character.perks:
            return refuse("perk.already-has", character=character.name, perk=perk.name)
        return no_slot(state, character, effect.over)


@enact.register
def _(effect: ScratchBox | GiveScar | GivePerk | RetireCharacter, play: Play, scene: Scene) -> None:
    match effect:
        case ScratchBox():
            play.then(Scratch(effect.character, effect.place))
        case GiveScar():
            play.then(PickScar(effect.character))
        case GivePerk():
            play.emit(PerkGained(effect.character, effect.perk, effect.over, scene.cause))
            play.then(HandLimit())
        case RetireCharacter():
            die(play, effect.character, scene.cause, effect.place)


@flaw.register
def _(effect: CompleteObjective | EndGame, state: State) -> Refusal | None:
    if not state.in_play:
        return refuse("effect.no-game")
    if isinstance(effect, CompleteObjective):
        open_ones = {goal.id for goal in objectives_in_play(state)} - set(state.completed)
        if effect.objective not in open_ones:
            return refuse("effect.no-change")


@enact.register
def _(effect: CompleteObjective, play: Play, scene: Scene) -> None:
    complete(play, play.state.objectives[effect.objective], scene.cause)


@enact.register
def _(effect: EndGame, play: Play, scene: Scene) -> None:
    by_hand: Reason = "conceded" if effect.result == "lost" else "recorded"
    reason = by_hand if scene.cause == "apply" else "story"
    end_game(play, effect.result, reason, board_known=play.state.detail == "actions")


@flaw.register
def _(effect: OpenPackage, state: State) -> Refusal | None:
    if effect.number in state.packages and not (effect.name or effect.note):
        return refuse("package.already-open", package=effect.number)


@enact.register
def _(effect: OpenPackage, play: Play, scene: Scene) -> None:
    if effect.name or effect.note:
        play.emit(PackageNamed(effect.number, effect.name, effect.note))
    play.then(Unseal(effect.number, scene, effect.forced))


@enact.register
def _(effect: Tell, play: Play, scene: Scene) -> None:
    play.emit(StoryTold(effect.name, effect.text, scene.cause))


@enact.register
def _(effect: AddScore, play: Play, scene: Scene) -> None:
    play.emit(ScoreAdded(effect, scene.cause))


@enact.register
def _(effect: If, play: Play, scene: Scene) -> None:
    met = holds(play.state, effect.when, scene.here)
    run(play, effect.then if met else effect.otherwise, scene)


@flaw.register
def _(effect: Choose, state: State) -> Refusal | None:
    for option in effect.options:
        if not is_id(option.id):
            return refuse("effect.bad-id", id=option.id[:100])


@enact.register
def _(effect: Choose, play: Play, scene: Scene) -> None:
    play.then(TeamChoice(effect, scene))


@rules.offers
def options(state: State, step: TeamChoice) -> Offers:
    return (PickOption(option.id) for option in step.choice.options)


@rules.checks(TeamChoice)
def check_option(state: State, command: PickOption) -> Refusal | None:
    return None


@rules.performs
def pick_option(play: Play, command: PickOption) -> None:
    step = play.agenda[0]
    assert isinstance(step, TeamChoice)
    option = next(option for option in step.choice.options if option.id == command.option)
    play.done()
    play.emit(OptionPicked(step.choice.name, option.id, option.name, step.scene.cause))
    run(play, option.effects, step.scene)
