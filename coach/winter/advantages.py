"""The ways in which one line of play leaves the colony better off than another.

Each figure is read from the two states. The weights only put them in order, by the quick bot's
prices, in which a search is about 4.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from bots.playout import until_drawn
from bots.winter.goals import shortfall
from bots.winter.outlook import Outlook
from bots.winter.searching import search_worth
from bots.winter.worth import worth_in
from coach.game import Advantage, Outcome
from coach.winter.perils import occupied
from domain.core.words import Message, say
from domain.winter import commands as c
from domain.winter.effects import Expose
from domain.winter.figures import FATAL_TOKENS
from domain.winter.finds import find_chances
from domain.winter.game import WINTER
from domain.winter.ids import COLONY, EXPOSURE_DIE
from domain.winter.overruns import overrun_chance
from domain.winter.state import Site, State
from domain.winter.steps import Do, Rummage
from projections.winter.wording import Wording, item_type

Advantages = Iterator[Advantage]


class Position(Outlook):
    """Where a line leaves the turn. One that ends the turn is read from before the colony phase."""

    def __init__(self, before: State, line: Outcome[State]) -> None:
        self.ends_turn = c.EndTurn() in line.commands
        last = line.commands.index(c.EndTurn()) if self.ends_turn else len(line.commands) - 1
        self.last = line.commands[last]
        self.verdict, state = WINTER.verdict(line.state), line.state
        if self.ends_turn or not state.playing:
            state = before
            for command in line.commands[:last]:
                state = until_drawn(WINTER, state, command).state
        super().__init__(state)
        self.before = before
        self.dice_left = () if self.ends_turn else state.unused
        self.searching = next((one.place for one in state.agenda if isinstance(one, Rummage)), None)
        effects = (step.effect for step in state.agenda[:1] if isinstance(step, Do))
        self.exposed = next((one.survivor for one in effects if isinstance(one, Expose)), None)

    def lacks_for_the_meal(self) -> int:
        return max(self.food_due - self.state.food - (0 if self.ends_turn else self.meals), 0)

    def lacks_for_the_crisis(self) -> int:
        """The cards that it would still lack after the hand had given what it can."""
        held = 0 if self.ends_turn else sum(self.held[kind] for kind in self.accepts)
        return max(self.crisis_lacks - held, 0)


def advantages(before: State, ours: Outcome[State], theirs: Outcome[State]) -> Advantages:
    if not (before.playing and before.round):
        yield from _drafts(ours, theirs)
        return
    here, there = Position(before, ours), Position(before, theirs)
    for aspect in (_ending, _lives, _zombies, _colony, _goals, _means, _prospects):
        yield from aspect(here, there)


def _percent(chance: Fraction) -> int:
    return round(100 * chance)


def _drafts(ours: Outcome[State], theirs: Outcome[State]) -> Advantages:
    one, other = ours.commands[0], theirs.commands[0]
    if not (isinstance(one, c.KeepSurvivors) and isinstance(other, c.KeepSurvivors)):
        return
    cards, worth = ours.state.cards.survivors, worth_in(ours.state)
    for figure, price in (("search", 4), ("attack", 1)):
        low, high = (
            min(getattr(cards[id], figure) for id in kept.survivors) for kept in (one, other)
        )
        if low < high:
            words = say("better.draft", figure=figure, ours=low, theirs=high)
            yield Advantage((high - low) * price, words)
    new, old = (
        [id for id in a.survivors if id not in b.survivors] for a, b in ((one, other), (other, one))
    )
    for kept, dropped in zip(new, old, strict=False):
        if (gain := cards[dropped].search - cards[kept].search) > 0:
            figures = {"ours": cards[kept].search, "theirs": cards[dropped].search}
            words = say(
                "better.searcher", who=cards[kept].name, other=cards[dropped].name, **figures
            )
            yield Advantage(2 * gain, words)
        elif worth.gifts(cards[kept]) > worth.gifts(cards[dropped]):
            yield Advantage(0, say("better.gift", who=cards[kept].name, other=cards[dropped].name))


def _ending(here: Position, there: Position) -> Advantages:
    ours, theirs = (one.verdict and one.verdict.result for one in (here, there))
    main, secret = shortfall(here.main), shortfall(here.secret)
    if theirs == "lost" != ours and there.verdict:
        yield Advantage(200, say("better.does-not-lose", why=say(f"ending.{there.verdict.reason}")))
    elif here.ends_turn and not there.ends_turn and not (main or secret):
        yield Advantage(100, say("better.ends-to-win"))
    elif main and not shortfall(there.main) and shortfall(there.secret):
        yield Advantage(100, say("better.waits-for-secret"))


def _lives(here: Position, there: Position) -> Advantages:
    state, words = there.state, Wording(there.state)
    for id in state.graveyard:
        if id in here.state.group:
            yield Advantage(2 * here.death, say("better.alive", who=words.name("survivor", id)))
    if there.exposed and not here.exposed:
        fatal = len(state.group[there.exposed].tokens) + 1 >= FATAL_TOKENS
        faces = sum(face == "bite" or (fatal and face != "blank") for face in EXPOSURE_DIE)
        chance, who = Fraction(faces, len(EXPOSURE_DIE)), words.name("survivor", there.exposed)
        cost = there.exposure(there.exposed, state.group[there.exposed].place)
        yield Advantage(1.5 * cost, say("better.exposure", who=who, chance=_percent(chance)))
    if len(here.state.group) > len(state.group) + len(state.graveyard) - len(here.state.graveyard):
        counts = {"ours": len(here.state.group), "theirs": len(state.group)}
        yield Advantage(10, say("better.survivors", **counts))
    for id, member in here.state.group.items():
        if id in state.group and len(member.tokens) < len(tokens := state.group[id].tokens):
            cured = "frostbite" in tokens and "frostbite" not in member.tokens
            figures = {"ours": len(member.tokens), "theirs": len(tokens), "cured": cured}
            weight = here.death / 2 if cured else 2.5 * len(tokens)
            yield Advantage(weight, say("better.wounds", who=words.name("survivor", id), **figures))


def _zombies(here: Position, there: Position) -> Advantages:
    for place in occupied(there.state):
        at = Wording(there.state).place("at", place)
        is_manned = place in occupied(here.state)
        ours = overrun_chance(here.state, place) if is_manned else Fraction()
        theirs = overrun_chance(there.state, place)
        slack, less = (min(one.siege(place).slack()) for one in (here, there))
        if ours < theirs:
            figures = {"ours": _percent(ours), "theirs": _percent(theirs)}
            yield Advantage(
                float(theirs - ours) * here.death, say("better.overrun", at=at, **figures)
            )
        elif is_manned and slack > less >= 0:
            gain = there.threat(there.siege(place)) - here.threat(here.siege(place))
            yield Advantage(gain, say("better.room", at=at, ours=slack, theirs=less))
        elif is_manned:
            yield from _siege(here.state.sites[place], there.state.sites[place], at)


def _siege(ours: Site, theirs: Site, at: Message) -> Advantages:
    fewer, more = (sum(one.zombies for one in site.entrances) for site in (ours, theirs))
    if fewer < more:
        yield Advantage(2 * (more - fewer), say("better.zombies", at=at, ours=fewer, theirs=more))
    more, fewer = (sum(one.barricades for one in site.entrances) for site in (ours, theirs))
    if fewer < more:
        yield Advantage(2, say("better.barricades", at=at, ours=more, theirs=fewer))


def _colony(here: Position, there: Position) -> Advantages:
    ours, theirs = here.state, there.state
    if ours.morale > theirs.morale:
        weight = there.morale_change(ours.morale - theirs.morale)
        yield Advantage(weight, say("better.morale", ours=ours.morale, theirs=theirs.morale))
    if ours.rounds > theirs.rounds:
        yield Advantage(12, say("better.rounds", ours=ours.rounds, theirs=theirs.rounds))
    low, high = here.lacks_for_the_meal(), there.lacks_for_the_meal()
    if low < high:
        words = say("better.meal", ours=low, theirs=high, ended=there.ends_turn)
        yield Advantage(there.hunger / (1 + 2 * low), words)
    elif (stock := ours.food + here.meals) > (less := theirs.food + there.meals):
        yield Advantage((stock - less) * there.food, say("better.food", ours=stock, theirs=less))
    low, high = here.lacks_for_the_crisis(), there.lacks_for_the_crisis()
    if low < high:
        harm = -there.worth.effects(there.failure)
        words = say("better.crisis", ours=low, theirs=high, ended=there.ends_turn)
        yield Advantage(harm / (1 + low), words)
    if len(ours.waste) < len(theirs.waste):
        weight = there.waste(len(ours.waste) - len(theirs.waste))
        yield Advantage(weight, say("better.waste", ours=len(ours.waste), theirs=len(theirs.waste)))
    if here.food_due < there.food_due:
        words = say("better.mouths", ours=here.food_due, theirs=there.food_due)
        yield Advantage(2 * (there.food_due - here.food_due), words)


def _goals(here: Position, there: Position) -> Advantages:
    for goal in ("main", "secret"):
        low, high = (shortfall(getattr(one, goal)) for one in (here, there))
        if low < high:
            weight = (high - low) * (5 if low else 15) * (2 if there.closing else 1)
            yield Advantage(weight, say("better.goal", goal=goal, ours=low, theirs=high))


def _means(here: Position, there: Position) -> Advantages:
    before, ours, theirs = here.before, here.state, there.state
    owned = [
        Counter(one.hand + tuple(id for m in one.group.values() for id in m.equipment))
        for one in (ours, theirs)
    ]
    for item in sorted(owned[0] - owned[1]):
        card = ours.cards.items[item]
        use, kept = _wanted_for(there, card.item_type), item in before.hand
        if kept and there.crisis_lacks < here.crisis_lacks:
            continue  # The other line gave cards that this one still owes.
        words = say("better.item", item=card.name, use=use, kept=kept)
        yield Advantage(there.find(item) * 0.7, words)
    dice, fewer = here.dice_left, there.dice_left
    if there.ends_turn and not here.ends_turn and theirs.unused:
        yield Advantage(3 * len(theirs.unused), say("better.no-waste", theirs=len(theirs.unused)))
    elif len(dice) > len(fewer):
        words = say("better.dice", ours=len(dice), theirs=len(fewer))
        yield Advantage(2.5 * (len(dice) - len(fewer)), words)
    elif len(dice) == len(fewer) and dice and max(dice) > max(fewer):
        yield Advantage(1.5, say("better.die", ours=max(dice), theirs=max(fewer)))


def _wanted_for(outlook: Outlook, kind: str) -> Message:
    goal = outlook.need("food")
    if outlook.held[kind] < outlook.reserve[kind]:
        use = "objective"
    elif kind in outlook.accepts and outlook.crisis_gap:
        use = "crisis"
    elif kind == "food" and outlook.state.food + outlook.meals < outlook.food_due:
        use = "meal"
    elif kind == "food" and goal and goal.short > outlook.meals:
        use = "objective"
    else:
        use = "frostbite" if kind == "medicine" and outlook.ailing else "later"
    return say(f"wanted.{use}")


def _best_search(position: Position, place: str) -> float:
    return max((search_worth(position, id, place) for id in position.people[place]), default=0)


def _prospects(here: Position, there: Position) -> Advantages:
    """A search that only our line makes, or a place to search that only it has someone at."""
    is_noise = isinstance(here.last, c.MakeNoise)
    if (place := here.searching) and (place != there.searching or is_noise):
        other = _best_search(there, there.searching) if there.searching and not is_noise else 0
        yield from _find(here, there, "search", place, _best_search(here, place) - other)
    for place, people in here.people.items():
        if people and place != COLONY and not there.people[place]:
            left = (at for at, some in there.people.items() if some and at != COLONY)
            others = max((_best_search(there, at) for at in left), default=0)
            gain = (_best_search(here, place) - others) * max(len(here.dice_left), 1) / 2
            yield from _find(here, there, "stand", place, gain)


def _find(here: Position, there: Position, how: str, place: str, weight: float) -> Advantages:
    """The type of item that makes a deck worth searching, and its chance of being on top."""
    state, worths = here.state, Counter[str]()
    for item in state.decks[place].layers[0] if state.decks[place] else ():
        if card := state.cards.items.get(item):
            worths[card.item_type] += round(here.find(item) ** 2)
    for kind, _ in sorted(worths.items(), key=lambda pair: (-pair[1], pair[0]))[:1]:
        wanted = {id for id, card in state.cards.items.items() if card.item_type == kind}
        words = say(
            "better.find",
            how=how,
            at=Wording(state).place("at", place),
            chance=_percent(find_chances(state, place, wanted, 1)[0]),
            type=item_type(kind),
            use=_wanted_for(here, kind),
        )
        yield Advantage(weight, words)
