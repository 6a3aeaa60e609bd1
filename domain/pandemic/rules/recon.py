"""Exploring from a site."""

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.commands import Recon
from domain.pandemic.content import Site
from domain.pandemic.events.cards import CardsDiscarded
from domain.pandemic.events.turn import ActionSpent, ReconMade
from domain.pandemic.rules.acting import cannot_act, place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.paying import city_cards, payment, wrong_payment
from domain.pandemic.rules.traits import trait
from domain.pandemic.state import State
from domain.pandemic.steps import Act, Scene, Unseal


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
