"""The ways in which one line of play leaves things better than another.

Each figure is read from the two states. The weights only put them in order, by the quick bot's
prices: 1 is about a tenth of an incident.
"""

from collections.abc import Iterator

from bots.pandemic.outlook import ACTION, Outlook
from bots.pandemic.roads import FAR
from coach.game import Advantage, Outcome
from coach.pandemic.exact import plague_to_expect
from domain.core.words import Name, say
from domain.pandemic import commands as do
from domain.pandemic import names, steps
from domain.pandemic.rules.exposure import dangers
from domain.pandemic.rules.traits import working_perks
from domain.pandemic.state import State
from projections.pandemic.odds.decks import decks_of
from projections.pandemic.odds.owed import setup_script
from projections.pandemic.odds.stocking import Stocker
from projections.pandemic.odds.tree import TooManyCases

INCIDENT = 10
Advantages = Iterator[Advantage]


def advantages(before: State, ours: Outcome[State], theirs: Outcome[State]) -> Advantages:
    here, there = ours.state, theirs.state
    if before.in_play and not (here.in_play and there.in_play):
        yield from _ending(here, there)
    elif not before.turn or not before.in_play:
        yield from _setup(before, ours, theirs)
    else:
        our_view, their_view = Outlook(here), Outlook(there)
        yield from _deeds(here, there)
        yield from _plague(here, there, Outlook(before))
        yield from _cards(our_view, their_view, Outlook(before))
        yield from _pawns(our_view, their_view)
        yield from _brought(before, ours)
        if (more := _given_up(there) - _given_up(here)) > 0:
            words = say("better.actions", ours=_given_up(here), theirs=_given_up(there))
            yield Advantage(more * ACTION * INCIDENT / 3, words)


def _given_up(state: State) -> int:
    is_acting = any(isinstance(step, steps.Act) for step in state.agenda)
    return 0 if is_acting else state.actions_left


def _ending(here: State, there: State) -> Advantages:
    ours, theirs = (state.verdict and state.verdict.result for state in (here, there))
    if ours == "won":
        yield Advantage(100, say("better.wins", alone=theirs != "won"))
    elif theirs == "lost" != ours:
        yield Advantage(100, say("better.does-not-lose"))


def _setup(before: State, ours: Outcome[State], theirs: Outcome[State]) -> Advantages:
    match ours.commands[0], theirs.commands[0]:
        case do.StockGrid(cubes=our_cubes), do.StockGrid(cubes=their_cubes):
            yield from _stocking(before, our_cubes, their_cubes)
        case do.TakeCharacter(character=one), do.TakeCharacter(character=other):
            first, second = (working_perks(before.characters[id]) for id in (one, other))
            if own := [before.perks[id] for id in first if id not in second]:
                perks = [perk for perk in own if perk.kind != "scar"]
                scars = [before.perks[id].name for id in second if before.perks[id].kind == "scar"]
                words = say(
                    "better.character",
                    ours=[perk.name for perk in perks] or None,
                    theirs=[before.perks[id].name for id in second if id not in first] or None,
                    does=perks[0].text if perks else None,
                )
                yield Advantage(1 if scars or len(perks) > len(second) else 0, words)
        case do.RationEvents(cards=ours_), do.RationEvents(cards=others):
            taken, forgone = (
                [names.name(before, "card", id) for id in some if id not in rest] or None
                for some, rest in ((ours_, others), (others, ours_))
            )
            if taken:
                words = say("better.events", ours=taken, theirs=forgone)
                yield Advantage(0 if forgone else 1, words)
    yield from _brought(before, ours)


def _stocking(before: State, ours: dict[str, int], theirs: dict[str, int]) -> Advantages:
    decks = decks_of(before)
    try:
        stocker = Stocker(
            before, decks.future(setup_script(before, before.figures.setup_infections))
        )
        less, more = (float(stocker.plague(decks.own, spread)) for spread in (ours, theirs))
    except TooManyCases:
        return
    if round(less, 1) < round(more, 1):
        yield Advantage((more - less) * INCIDENT, say("better.stocking", ours=less, theirs=more))


def _brought(before: State, ours: Outcome[State]) -> Advantages:
    """What a scar does cannot be counted, but it can be said."""
    if isinstance(command := ours.commands[0], do.TakeScar):
        scar = before.perks[command.scar]
        yield Advantage(0, say("better.scar", name=scar.name, does=scar.text))


def _deeds(here: State, there: State) -> Advantages:
    for id in here.completed:
        if id not in there.completed:
            yield Advantage(50, say("better.objective", name=names.name(here, "objective", id)))
    if len(here.centres) > len(there.centres):
        [place, *_] = (id for id in here.centres if id not in there.centres)
        figures = {"ours": len(here.centres), "theirs": len(there.centres)}
        yield Advantage(25, say("better.centre", place=here.places[place].name, **figures))
    if len(here.packages) > len(there.packages):
        yield Advantage(25, say("better.recon"))
    if len(here.links) > len(there.links):
        [link, *_] = (one for one in here.links if one not in there.links)
        ends = [here.places[id].name for id in (link.a, link.b)]
        yield Advantage(12, say("better.link", places=ends))
    wanted = (
        one for goal in Outlook(there).plan.goals if goal.weight for one in goal.objective.goal
    )
    for count, piece, counter in dict.fromkeys(
        (one.count, one.piece, one.counter) for one in wanted
    ):
        if count == "pieces" and piece:
            ours, theirs = (sum(state.placed.get(piece, {}).values()) for state in (here, there))
            name, fewer = here.pieces[piece].name, _is_to_be_cleared(there, piece)
        elif counter:
            ours, theirs = (state.counts.get(counter, 0) for state in (here, there))
            name, fewer = here.counters[counter].name, False
        else:
            continue
        if ours != theirs and (ours < theirs) == fewer:
            words = say("better.count", name=name, ours=ours, theirs=theirs)
            yield Advantage(15 * abs(ours - theirs), words)


def _is_to_be_cleared(state: State, piece: str) -> bool:
    conditions = (one for objective in state.objectives.values() for one in objective.goal)
    return any(one.piece == piece and one.at_most is not None for one in conditions)


def _plague(here: State, there: State, view: Outlook) -> Advantages:
    less, more = plague_to_expect(here), plague_to_expect(there)
    if round(less, 1) < round(more, 1):
        words = say("better.plague", ours=float(less), theirs=float(more))
        yield Advantage((more - less) * INCIDENT * view.alarm * 1.5, words)
    gains = {}
    for place, worths in ((id, view.needs[id]) for id in here.chart.grid):
        ours, theirs = (state.supplies.get(place, 0) for state in (here, there))
        gains[place] = sum(worths[:ours]) - sum(worths[:theirs])
    if (total := sum(gains.values())) > 0:
        place = max(gains, key=gains.__getitem__)
        words = say(
            "better.supplies",
            place=here.places[place].name,
            ours=here.supplies.get(place, 0),
            theirs=there.supplies.get(place, 0),
            cards=view.threat.copies[place],
            asked=place in view.asked_for,
            in_deck=sum(here.cards[id].city == place for id in here.infection_deck),
        )
        yield Advantage(total * INCIDENT, words)
    ours, theirs = (sum(one.carried for one in state.players.values()) for state in (here, there))
    if ours > theirs:
        placed = sum(here.supplies.values()) - sum(there.supplies.values())
        weight = (ours - theirs + min(placed, 0) / 2) * ACTION * INCIDENT / 2
        yield Advantage(weight, say("better.carried", ours=ours, theirs=theirs))


def _cards(ours: Outlook, theirs: Outlook, before: Outlook) -> Advantages:
    """A card that only our line leaves in a hand, by what the other's team would give for it."""
    here, there = ours.state, theirs.state
    spent_well = any(_deeds(there, here))  # Holding a card is no gain beside using it for a deed.
    for seat, player in here.players.items():
        held = [names.name(there, "card", id) for id in there.players[seat].hand]
        for card in (here.cards[id] for id in player.hand):
            if (name := names.name(here, "card", card.id)) in held:
                held.remove(name)
                continue
            elsewhere = there.holder(card.id)
            if spent_well and not elsewhere:
                continue
            worth = theirs.plan.card_worth(card, seat)
            worth -= theirs.plan.card_worth(card, elsewhere) if elsewhere else 0
            who, colour = names.name(here, "player", seat), next(iter(card.colours), None)
            counts = [view.plan.hands[seat].held["cards"][colour] for view in (ours, theirs)]
            if card.kind == "city" and colour and counts[0] > counts[1]:
                wanted = (task for task, _ in before.plan.tasks if {colour, None} & {*task.colours})
                prices = [ours.plan.hands[seat].price(task) for task in wanted if task.cards]
                price = min((one for one in prices if one >= counts[0]), default=None)
                figures = {"ours": counts[0], "theirs": counts[1], "price": price}
                words = say("better.cards", who=who, colour=say(f"colour.{colour}"), **figures)
            else:
                words = say("better.keeps", who=who, card=name)
            yield Advantage(worth * INCIDENT, words)


def _pawns(ours: Outlook, theirs: Outlook) -> Advantages:
    here, there, roads = ours.state, theirs.state, ours.roads
    for seat, player in here.players.items():
        at, other = player.at, there.players[seat].at
        if at == other or not at or not other:
            continue
        who = names.name(here, "player", seat)
        if other in dangers(there) and at not in dangers(here):
            yield Advantage(8, say("better.exposure", who=who, place=there.places[other].name))
        for why, place, worth in _errands(ours, seat):
            near, far = roads.between(at, place), roads.between(other, place)
            if near < far < FAR:
                figures = {"why": why, "ours": near, "theirs": far}
                words = say("better.near", who=who, place=_place(here, place), **figures)
                yield Advantage(min(far - near, 3) * worth / (1 + near / 2), words)


def _place(state: State, id: str) -> Name:
    return state.places[id].name


def _errands(view: Outlook, seat: str) -> Iterator[tuple[str, str, float]]:
    """Where a player has something to do next, and what one drive nearer to it is worth."""
    hand, player = view.plan.hands[seat], view.state.players[seat]
    for goal in view.plan.goals[: view.plan.needed]:
        for task in goal.tasks:
            for colour in task.colours if task.cards else (None,):
                if hand.held[task.counting][colour] < hand.price(task):
                    continue
                anywhere = len(task.colours) < 2 or colour is None
                places = [
                    id for id in task.places if anywhere or view.state.places[id].colour == colour
                ]
                if places:
                    yield "deed", min(places, key=lambda id: view.roads.between(player.at, id)), 3
    for _, condition in view.gatherings:
        yield "gather", condition.place or "", 3
    for card, giver, taker, gain in view.plan.passes:
        if seat in (giver, taker) and card.city:
            partner = view.state.players[taker if seat == giver else giver].at
            yield "pass", card.city, 3 * gain / (1 + view.roads.between(partner, card.city))
    if player.carried:
        neediest = max(view.state.chart.grid, key=lambda id: view.need(id, player.carried))
        yield "cubes", neediest, view.need(neediest, player.carried)
