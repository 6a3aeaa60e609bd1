"""Everything worth going somewhere for. Worth is counted in incidents avoided."""

from collections.abc import Iterator
from typing import NamedTuple

from bots.pandemic.outlook import LINK_CUBES, Outlook, missing, options
from domain.core.values import Command
from domain.pandemic import commands as do
from projections.pandemic.board import CardFace, Location, Pawn, Track
from projections.pandemic.legacy import AddedAction

OBJECTIVE = 3.0
CUBE = 0.35


class Errand(NamedTuple):
    """Bring `cubes` to a place and do a deed: the listed move of that kind and `subject`."""

    place: str
    worth: float
    deed: type[Command] | None
    cubes: int = 0
    subject: str | None = None


def errands(view: Outlook) -> Iterator[Errand]:
    for place in view.grid:
        if not place.forsaken:
            yield from _deliveries(view, place)
            yield from _sources(view, place)
            yield from _centre(view, place)
            yield from _recons(view, place)
            yield from _pieces(view, place)
    yield from _links(view)
    yield from _dispatches(view)
    yield from _passes(view)
    yield from _meetings(view)


def _progress(view: Outlook, place: Location, *counts: str) -> float:
    """What a step at this place, on a track that counts one of these, does for the objectives."""
    return sum(
        _step(track, goal.mandatory)
        for goal, track in view.unmet
        if track.count in counts and _covers(track, place)
    )


def _step(track: Track, mandatory: bool) -> float:
    return OBJECTIVE * (0.5 + 0.5 / missing(track)) * (1.3 if mandatory else 1)


def _covers(track: Track, place: Location) -> bool:
    return track.place in (None, place.id) and track.colour in (None, place.colour)


def _deliveries(view: Outlook, place: Location) -> Iterator[Errand]:
    worth, held_back = 0.0, view.trait("held_back_cubes", view.me)
    for cubes in range(1, 5):
        if (gain := view.cube_worth(place.id, place.supplies + cubes)) < 0.2:
            return
        worth += gain
        yield Errand(place.id, worth, do.Deliver, cubes + held_back)


def _sources(view: Outlook, place: Location) -> Iterator[Errand]:
    wanted = max(0, 6 - view.me.carried)
    if place.id != view.me.at and (spare := min(wanted, view.spare(place.id))):
        yield Errand(place.id, CUBE * spare, do.PickUp)
    produces = place.centre or not place.colour
    if produces and any(card.kind == "produce" for card in view.me.hand):
        room = place.population - place.supplies + view.spare(place.id)
        if (cubes := min(wanted, room, view.board.stockpile)) > 1:
            yield Errand(place.id, 1.3 * CUBE * cubes, do.Produce)


def _centre(view: Outlook, place: Location) -> Iterator[Errand]:
    if place.centre or not place.colour:
        return
    short, cubes = view.cards_short(view.me, place.colour), view.trait("build_with_cubes", view.me)
    if short <= bool(cubes):
        worth = 0.5 + 1.5 * _progress(view, place, "centres", "centre_colours")
        if any(site.needs_centre for site in place.sites):
            worth += 0.5 + 0.5 * _progress(view, place, "recons")
        yield Errand(place.id, worth, do.Build, cubes if short > 0 else 0)


def _recons(view: Outlook, place: Location) -> Iterator[Errand]:
    for site in place.sites if view.board.month else ():
        cards = view.cards(view.me, site.colour)
        held = len({card.city for card in cards}) if site.different else len(cards)
        ready = place.centre or not site.needs_centre
        if ready and held >= site.cards + view.trait("recon_cards", view.me):
            yield Errand(place.id, 2 + _progress(view, place, "recons", "packages"), do.Recon)


def _links(view: Outlook) -> Iterator[Errand]:
    cubes = max(0, LINK_CUBES + view.trait("link_cubes", view.me))
    rules = {rule.id for rule in view.legacy.rules}
    for route in view.board.routes:
        for near, far in ((route.a, route.b), (route.b, route.a)):
            start, end = view.places[near], view.places[far]
            if f"{route.by}_links" in rules and start.on_grid and not start.forsaken:
                worth = _progress(view, end, "links_built")
                if not end.on_grid:
                    worth += 0.3 + _progress(view, end, "cities_joined", "cities")
                    worth += 0.5 * bool(end.sites)
                yield Errand(near, worth, do.BuildLink, cubes, far)


def _pieces(view: Outlook, place: Location) -> Iterator[Errand]:
    """Added actions that put down, or take away, a piece that an objective counts."""
    for goal, track in view.unmet:
        if track.count != "pieces" or not _covers(track, place):
            continue
        too_many = track.at_most is not None and track.now > track.at_most
        if too_many != any(piece.id == track.piece for piece in place.pieces):
            continue
        for action in view.legacy.actions:
            shift = action.pieces.get(track.piece or "", 0)
            if shift and (shift < 0) == too_many and _possible(view, action, place):
                paid = view.cards(view.me, _colour(action, place))[: action.cards]
                price = sum(view.card_worth(card, view.me) for card in paid) / max(1, action.cards)
                worth = _step(track, goal.mandatory) + view.need(place.id) / 2 - 2 * price
                yield Errand(place.id, worth, do.TakeAction, action.cubes, action.id)


def _colour(action: AddedAction, place: Location) -> str | None:
    return place.colour if action.colour == "local" else action.colour


def _possible(view: Outlook, action: AddedAction, place: Location) -> bool:
    city = place.colour is not None
    kinds = {"city": city, "haven": not city, "port": place.port, "centre": place.centre}
    can_pay = len(view.cards(view.me, _colour(action, place))) >= action.cards
    return can_pay and not action.units and kinds.get(action.at, True)


def _dispatches(view: Outlook) -> Iterator[Errand]:
    """An added action that is aimed at a location is taken to be help for it."""
    for move in view.moves.items:
        if isinstance(move.command, do.TakeAction) and (places := options(move, "place")):
            worth = max(map(view.need, places))
            yield Errand(view.me.at or "", worth, do.TakeAction, subject=move.command.action)


def _passes(view: Outlook) -> Iterator[Errand]:
    """Joining another pawn, to get a card to whoever is nearer to a supply centre with it."""
    me = view.me
    for other in view.board.players:
        if other is me or other.at is None:
            continue
        for giver, taker in ((me, other), (other, me)):
            for card in view.cards(giver, None):
                handed = giver is me and view.trait("hand_over", me)
                if card.city == other.at or handed:
                    deed = do.Share if card.city == other.at else do.HandOver
                    worth = _pass_worth(view, card, giver, taker)
                    yield Errand(other.at, worth, deed, subject=f"{other.id}/{card.id}")


def _pass_worth(view: Outlook, card: CardFace, giver: Pawn, taker: Pawn) -> float:
    short = view.cards_short(taker, card.colours[0])
    if not 0 < short <= min(3, view.cards_short(giver, card.colours[0])):
        return 0
    wanted = any(track.count == "centres" for _, track in view.unmet)
    return (OBJECTIVE if wanted else 0.5) / short


def _meetings(view: Outlook) -> Iterator[Errand]:
    """Standing somewhere for an objective, once the rest of that objective is done."""
    for goal in view.goals:
        if all(track.count == "pawns" or not missing(track) for track in goal.tracks):
            places = (track.place for track in goal.tracks if track.count == "pawns")
            yield from (Errand(place, 2 * OBJECTIVE, None) for place in places if place)
