"""Supply centres, recon and new links."""

from domain.core.moves import Move, Param, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import Build, BuildLink, Recon
from domain.pandemic.content import Link, Route, Site
from domain.pandemic.events.board import CentreBuilt, CentreRemoved, SuppliesSpent
from domain.pandemic.events.cards import CardsDiscarded
from domain.pandemic.events.turn import ActionSpent, ReconMade
from domain.pandemic.ids import Way
from domain.pandemic.rules.acting import (
    cannot_act,
    city_cards,
    payment,
    place_name,
    wrong_cards,
    wrong_payment,
)
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.traits import sticker_trait, trait
from domain.pandemic.rules.world_effects import add_link, cannot_link
from domain.pandemic.state import PROLOGUE, State
from domain.pandemic.steps import Act, Scene, Unseal

WAYS: tuple[Way, ...] = ("land", "sea")


def _price(state: State, with_cubes: bool) -> int:
    return max(1, state.figures.build_cards + trait(state, "build_cards") - with_cubes)


def _worth(state: State, card: str) -> int:
    return max(1, sticker_trait(state, card, "build_worth"))


def _all_centres_in_use(state: State) -> bool:
    return len(state.centres) >= state.figures.centres


@rules.offers
def centres(state: State, step: Act) -> Offers:
    if not (state.actions_left and state.me.at and (colour := state.places[state.here].colour)):
        return
    hand = city_cards(state, colour)
    for with_cubes in (False, True):
        price = _price(state, with_cubes)
        cards: list[str] = []
        for card in sorted(hand, key=lambda card: -_worth(state, card)):
            if sum(_worth(state, paid) for paid in cards) < price:
                cards.append(card)
        params: list[Param] = []
        if len(hand) > len(cards):
            params.append(Pick("cards", "card", tuple(hand), len(cards), min(price, len(hand))))
        move = state.centres[0] if state.centres and _all_centres_in_use(state) else None
        if move:
            params.append(Pick("move", "place", state.centres))
        yield Move(Build(tuple(cards), with_cubes, move), tuple(params))


@rules.checks(Act)
def check_build(state: State, command: Build) -> Refusal | None:
    if refusal := cannot_act(state, "build"):
        return refusal
    if (colour := state.places[state.here].colour) is None:
        return refuse("build.cities-only")
    if state.here in state.centres:
        return refuse("build.already-there", place=place_name(state, state.here))
    if command.with_cubes:
        if (cubes := trait(state, "build_with_cubes")) < 1:
            return refuse("action.needs-perk")
        if state.me.carried < cubes:
            return refuse("cubes.not-carried", cubes=cubes)
    if refusal := wrong_cards(state, command.cards, colour):
        return refusal
    price, worths = _price(state, command.with_cubes), [_worth(state, id) for id in command.cards]
    if sum(worths) < price:
        return refuse("build.too-few-cards", count=price, colour=colour)
    if sum(worths) - min(worths) >= price:
        return refuse("build.overpaid", count=price)
    if command.move not in (state.centres if _all_centres_in_use(state) else (None,)):
        return refuse("build.move-a-centre", centres=state.figures.centres)


@rules.performs
def build(play: Play, command: Build) -> None:
    state = play.state
    play.emit(ActionSpent("build", 1), CardsDiscarded(state.active, command.cards, "build"))
    if command.with_cubes:
        play.emit(SuppliesSpent(state.active, trait(state, "build_with_cubes"), "build"))
    if command.move:
        play.emit(CentreRemoved(command.move, "build"))
    play.emit(CentreBuilt(state.here, "build"))


def _recon_cards(state: State, site: Site) -> int:
    return max(0, site.cards + trait(state, "recon_cards"))


@rules.offers
def recons(state: State, step: Act) -> Offers:
    for site in state.sites:
        if site.place == state.me.at:
            count, hand = _recon_cards(state, site), tuple(city_cards(state, site.colour))
            params = (Pick("cards", "card", hand, count, count),) if len(hand) > count > 0 else ()
            yield Move(
                Recon(site.package, payment(state, count, site.colour, site.different)), params
            )


@rules.checks(Act)
def check_recon(state: State, command: Recon) -> Refusal | None:
    if state.month == PROLOGUE:
        return refuse("action.not-in-the-prologue")
    if refusal := cannot_act(state, "recon"):
        return refusal
    wanted = (state.here, command.package)
    site = next((site for site in state.sites if (site.place, site.package) == wanted), None)
    if site is None:
        return refuse("recon.no-site", place=place_name(state, state.here), package=command.package)
    if site.package in state.packages:
        return refuse("package.already-open", package=site.package)
    if site.needs_centre and state.here not in state.centres:
        return refuse("recon.needs-centre")
    count = _recon_cards(state, site)
    return wrong_payment(state, command.cards, count, site.colour, site.different)


@rules.performs
def recon(play: Play, command: Recon) -> None:
    me, here = play.state.active, play.state.here
    play.emit(
        ActionSpent("recon", 1),
        CardsDiscarded(me, command.cards, "recon"),
        ReconMade(me, here, command.package),
    )
    play.then(Unseal(command.package, Scene(f"recon:{here}", me, here)))


def _link_cubes(state: State, by: Way) -> int:
    return max(0, state.rules[f"{by}_links"].amount + trait(state, "link_cubes"))


def _joins(way: Link | Route, a: str, b: str) -> bool:
    return {way.a, way.b} == {a, b}


def open_routes(state: State) -> list[Route]:
    """The routes that are neither built nor crossed by one that is."""
    linked = state.chart.neighbours
    built = [route for route in state.routes if route.crossings and route.b in linked[route.a]]
    crossed = {name for route in built if _is_built(state, route) for name in route.crossings}
    unbuilt = [route for route in state.routes if route.b not in linked[route.a]]
    return [route for route in unbuilt if crossed.isdisjoint(route.crossings)]


def _is_built(state: State, route: Route) -> bool:
    return any(link.by == route.by and _joins(link, route.a, route.b) for link in state.links)


@rules.offers
def new_links(state: State, step: Act) -> Offers:
    for by in WAYS:
        if f"{by}_links" not in state.rules or state.me.carried < _link_cubes(state, by):
            continue
        if state.figures.owners_box:
            # The table judges which lines are legal, so every pair is offered, as one move.
            fits = (to for to in sorted(state.places) if not check_link(state, BuildLink(to, by)))
            if ends := tuple(fits):
                yield Move(BuildLink(ends[0], by), (Pick("to", "place", ends),))
        else:
            for route in state.routes:
                if route.by == by and state.me.at in (route.a, route.b):
                    yield BuildLink(route.b if route.a == state.here else route.a, by)


@rules.checks(Act)
def check_link(state: State, command: BuildLink) -> Refusal | None:
    here, to, by = state.here, command.to, command.by
    if f"{by}_links" not in state.rules:
        return refuse("action.needs-rule")
    if refusal := cannot_act(state, "build_link") or cannot_link(state, Link(here, to, by)):
        return refusal
    if by == "land" and not (state.is_city(here) and state.is_city(to)):
        return refuse("link.cities-only")
    legal = (route.by == by and _joins(route, here, to) for route in open_routes(state))
    if not (state.figures.owners_box or any(legal)):
        return refuse("link.no-route", origin=place_name(state, here), to=place_name(state, to))
    if state.me.carried < (cubes := _link_cubes(state, by)):
        return refuse("cubes.not-carried", cubes=cubes)


@rules.performs
def build_link(play: Play, command: BuildLink) -> None:
    state = play.state
    play.emit(ActionSpent("build_link", 1))
    if cubes := _link_cubes(state, command.by):
        play.emit(SuppliesSpent(state.active, cubes, "build_link"))
    add_link(play, Link(state.here, command.to, command.by), "build_link")
