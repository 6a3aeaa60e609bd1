"""What the chronicle's sentences need beyond an event's own fields."""

from domain.core.values import Event
from domain.core.words import Message, say
from domain.pandemic.calendar import game_label
from domain.pandemic.events import board as cubes
from domain.pandemic.events import calendar, cards, characters, places, turn, world
from domain.pandemic.rules.infection import is_replaced, is_spared
from domain.pandemic.state import State
from domain.pandemic.zones import whereabouts
from projections.lens import Lens
from projections.pandemic.wording import game_name, why


def goes_without_saying(event: Event[State]) -> bool:
    """Whether it only lays the pack out, or a neighbouring event already tells it."""
    match event:
        case cards.CardsDiscarded(cause="sail") | cards.CardMoved(cause="joined" | "game_end"):
            return True
        case cards.PilesCut(known=True):
            return True
        case places.RouteCharted() | world.CounterAdded() | world.TriggerRetired():
            return event.cause != "apply"
        case turn.NightQuietened():
            return event.cause != "apply"
    return getattr(event, "cause", None) == "pack"


def in_detail(
    lens: Lens[State], message: Message, before: State, event: Event[State], after: State
) -> Message | None:
    args = message.args
    if cause := args.get("cause"):
        args["cause"] = cause.partition(":")[0]
    match event:
        case characters.CharacterCreated() if event.character.id in before.characters:
            return say("event.corrected", name=event.character.name)
        case places.PlaceRevealed() if event.place.id in before.places:
            return say("event.corrected", name=event.place.name)
        case world.PieceAdded() if not event.piece.stock:
            return say("event.piece_retired", name=event.piece.name)
        case world.PieceAdded() if (
            event.cause == "apply" and event.piece.id in before.pieces_in_use
        ):
            return say("event.corrected", name=event.piece.name)
        case world.RuleSwitched() if not event.rule.on and event.rule.rule not in before.rules:
            return say("event.rule_declined", rule=say(f"rule.{event.rule.rule}"))
        case cards.InfectionCardInserted():
            args["where"] = _where(after, event.card)
        case characters.PawnPlaced():
            args["seat"] = event.player[1:]
        case characters.PawnRemoved() if before.players[event.player].character:
            return None  # The death has been told.
        case characters.BoxScratched():
            args["box"] = len(after.characters[event.character].boxes)
        case cubes.SuppliesLost(cause="epidemic"):
            return Message("event.epidemic_struck", args)
        case cubes.PiecesChanged():
            args["change"] = f"{event.by:+}"
        case turn.TurnStarted() if after.detail != "actions":
            args["player"] = None
        case cards.InfectionDrawn(cause="epidemic") if _strips_a_city(after, event.card):
            return None
        case cards.InfectionDrawn() | cards.CardDestroyed() | cards.StickerPlaced():
            args["card"] = lens.game.name(after, "card", event.card)
            args["infects"] = after.cards[event.card].infects
        case cards.CardMarked():
            args["boxes"] = after.cards[event.card].boxes
        case cards.CardMoved():
            args["where"] = say(f"zone.{event.to}")
            if event.cause == "apply":
                return Message("event.card_put_right", args | {"was": _where(before, event.card)})
        case cubes.StockpileChanged():
            args |= {"cubes": abs(event.by), "rose": event.by > 0}
        case cubes.BoardRecorded():
            args |= {"plague": args["plague"] or None, "centres": args["centres"] or None}
        case cards.PlayerDeckCounted() | cards.PilesCut():
            args["epidemics"] = sum(pile.epidemics for pile in event.piles)
            args["cards"] = sum(pile.size - pile.epidemics for pile in event.piles)
        case cards.CardsAdded():
            args["name"] = lens.game.name(after, "card", event.cards[0].id)
            args["infects"] = event.cards[0].infects
        case calendar.GameStarted():
            args["game"] = game_name(event.game)
        case calendar.GameEnded():
            args["why"] = say(f"ending.{event.reason}")
        case calendar.CalendarTurned() | calendar.CampaignJoined():
            args["game"] = game_name(game_label(event.month, event.late))
        case places.Linked(link=way) | places.RouteCharted(route=way) | places.SiteMarked(site=way):
            args |= lens.arguments(after, way)
        case world.RuleSwitched():
            args |= {"rule": say(f"rule.{event.rule.rule}"), "on": event.rule.on}
        case world.FigureChanged():
            by = event.to - getattr(before.figures, event.figure)
            if not by:
                return say("event.figure_kept", figure=say(f"figure.{event.figure}", to=event.to))
            return say(f"change.{event.figure}", n=abs(by), more=by > 0, to=event.to)
        case world.Counted():
            by = event.to - before.counts.get(event.counter, 0)
            is_a_flag = event.to == by == 1 and args["cause"] in ("legacy", "package", "choice")
            args |= {"n": abs(by), "how": "noted" if is_a_flag else "up" if by > 0 else "down"}
        case world.ActionBanned():
            args["action"] = say(f"basic.{event.action}")
        case places.PopulationChanged():
            args |= {"why": why(after, event.cause), "rose": event.by > 0}
        case places.PlaceRenamed():
            args["place"] = before.places[event.place].name
    return message


def _where(state: State, card: str) -> Message:
    layers = state.infection_deck.layers
    for number, layer in enumerate(layers, 1):
        if card in layer:
            return say("zone.group", number=number, groups=len(layers))
    return say(f"zone.{dict(whereabouts(state))[card]}")


def _strips_a_city(state: State, id: str) -> bool:
    """Whether an Epidemic's card is about to be told together with the supplies that it takes."""
    card = state.cards[id]
    supplies = state.supplies.get(card.city or "", 0)
    return supplies > 0 and not is_spared(state, id, supplies) and not is_replaced(state, card)
