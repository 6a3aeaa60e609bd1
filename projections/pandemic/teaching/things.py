"""The campaign's own things in words: from their figures, and from their text if they have one."""

from domain.core.words import Message, Name, Text, say
from domain.pandemic import names
from domain.pandemic.content import (
    Action,
    Condition,
    Counter,
    EventCard,
    Objective,
    Perk,
    Piece,
    Rule,
    Site,
    Trigger,
)
from domain.pandemic.rules.conditions import at_least, holds, measure
from domain.pandemic.state import State
from projections.teaching import Sentences


def text_of(design: Action | EventCard | Perk | Trigger) -> Name:
    return design.text or say("about.no-text")


def costs(*parts: Message) -> Message:
    return say("cost.parts", parts=parts)


def price(action: Action) -> Message:
    if action.units:
        return say("cost.units", units=action.units)
    parts: list[Message] = [say("amount.actions", n=action.actions)] if action.actions else []
    if action.cubes:
        parts.append(say("amount.cubes", n=action.cubes))
    if action.cards:
        parts.append(_cards(action))
    return costs(*parts) if parts else say("cost.free")


def _cards(cost: Action | Site) -> Message:
    return say("amount.cards", n=cost.cards, colour=cost.colour, different=cost.different)


def about_action(state: State, action: Action) -> Sentences:
    places = [names.name(state, "place", id) for id in action.places]
    limits = {"turn": action.per_turn, "game": action.per_game, "campaign": action.uses}
    return (
        text_of(action),
        price(action),
        say("about.at", at=action.at) if action.at != "anywhere" else None,
        say("about.places", places=places) if places else None,
        *(say("about.limit", per=per, n=n) for per, n in limits.items() if n is not None),
    )


def about_event(event: EventCard) -> Sentences:
    if event.timing == "when_drawn":
        return (text_of(event), say("about.when-drawn"))
    return (text_of(event), None if event.rationed else say("about.unrationed"))


def about_perk(perk: Perk) -> Sentences:
    return (text_of(perk), say("cost.units", units=perk.cost) if perk.cost else None)


def about_piece(piece: Piece) -> Sentences:
    if piece.text:
        return (piece.text,)
    return (
        say("about.piece", stock=piece.stock, limit=piece.limit),
        say("about.exposes") if piece.exposes else None,
        say("about.exposes-on-leaving") if piece.exposes_on_leaving else None,
        say("about.shields") if piece.shields else None,
        say("about.population", by=f"{piece.population:+}") if piece.population else None,
        say("about.lasting", lasting=piece.lasting),
    )


def about_counter(state: State, counter: Counter) -> Message:
    return say("about.counter", now=state.counts.get(counter.id, 0), lasting=counter.lasting)


def about_rule(state: State, rule: Rule) -> Message:
    piece = names.name(state, "piece", rule.piece) if rule.piece else None
    return say(f"rule-text.{rule.rule}", amount=rule.amount, piece=piece)


def about_site(site: Site) -> Message:
    return say("about.site", cards=_cards(site), centre=site.needs_centre, package=site.package)


def about_objective(state: State, objective: Objective) -> Sentences:
    asked = [_asked(state, condition) for condition in objective.goal]
    from_figures = say("about.goal", parts=asked) if asked else None
    return (
        objective.text or from_figures,
        None if objective.goal else say("about.judged"),
        say("about.mandatory") if objective.mandatory else None,
    )


def _asked(state: State, condition: Condition) -> Message:
    what = _counted(state, condition)
    return say("about.bound", what=what, least=at_least(condition), most=condition.at_most)


def _counted(state: State, condition: Condition) -> Name:
    narrowed: list[Name] = [
        names.name(state, kind, id)
        for kind in ("piece", "counter", "place", "objective")
        if (id := getattr(condition, kind)) and names.knows(state, kind, id)
    ]
    if condition.colour:
        narrowed.append(say(f"colour.{condition.colour}"))
    # A piece or a counter has a name that says what is counted.
    is_named = narrowed and (condition.piece or condition.counter)
    what = narrowed.pop(0) if is_named else say(f"counted.{condition.count}")
    return say("about.narrowed", what=what, by=narrowed) if narrowed else what


def progress(state: State, objective: Objective, name: Text, *, says_what: bool = False) -> Name:
    """What it is called, with how far each of its counts has come.

    A name that `says_what` to do needs no words for what is counted.
    """
    if says_what and len(objective.goal) > 1:
        met = sum(holds(state, (condition,)) for condition in objective.goal)
        return say(
            "name.variant", name=name, variant=say("about.parts", met=met, of=len(objective.goal))
        )
    counts: list[Message] = []
    for condition in objective.goal:
        now, least, most = measure(state, condition), at_least(condition), condition.at_most
        count = say("about.so-far", now=now, least=least, most=None if says_what else most)
        what = _counted(state, condition)
        counts.append(count if says_what else say("about.count", what=what, count=count))
    return say("name.variant", name=name, variant=counts) if counts else name
