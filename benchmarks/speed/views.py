"""`board`, `moves` and `odds` at their heaviest."""

from benchmarks.speed.campaigns import GAME, bots_campaign, path_of, replayed
from benchmarks.speed.measure import Client, median_seconds, milliseconds
from domain.pandemic.commands import Apply, EndActions
from domain.pandemic.effects import AddCards, MoveCards, QuietNight, ShiftFigure
from domain.pandemic.steps import Act
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.seat import Seat
from tests.support.server import Server


def fullest():
    """Of the frames with the most locations, the one with the most moves."""

    def size(frame):
        return len(frame.state.places), len(list(GAMES[GAME].rules.moves(frame.state)))

    return max(bots_campaign()[1], key=size)


def six_layers(ledger):
    """A game with 80 infection cards, in which five Epidemics have each made a layer."""
    seat = Seat.new(ledger, GAME, pack="box")
    cities = seat.state.cities
    more = [AddCards("infection", 6 - (city == cities[0]), city) for city in cities]
    seat.play(Apply((*more, ShiftFigure("extra_epidemics", by=2)), "a larger deck"))
    while not (
        isinstance(seat.state.agenda[0], Act) and len(seat.state.infection_deck.layers) == 6
    ):
        if not isinstance(seat.state.agenda[0], Act):
            seat.play(seat.offer().moves[0].command)
            continue
        cards = () if seat.state.infection_discard else seat.state.infection_deck.layers[-1][::5]
        moved = [MoveCards(card=card, to="infection_discard") for card in cards]
        seat.play(Apply((*moved, QuietNight()), "keep the layers"), EndActions(through=True))
    assert len(seat.state.infection_deck) == 80
    return seat


def run(folder, runs):
    frame = fullest()
    with Ledger.open(str(folder / "db"), GAMES) as ledger:
        late, layered = path_of(replayed(ledger, frame.position)), path_of(six_layers(ledger))
    paths = {
        f"`board` with {len(frame.state.places)} locations": f"{late}/board",
        "the longest list of `moves` there": f"{late}/moves",
        "`odds` for 80 infection cards in six layers": f"{layered}/odds",
    }
    with Server(folder / "db", "--quiet") as server:
        http = Client(server.port, server.token)
        for _ in range(runs):
            for what, path in paths.items():
                yield milliseconds(what, median_seconds(101, http, "GET", path))
