import pytest

from ledger.ledger import Ledger
from tests.ledger.jar import GAMES, Begin
from tests.support.seat import Seat


@pytest.fixture
def ledger(address):
    with Ledger.open(address, GAMES) as opened:
        yield opened


@pytest.fixture
def main(ledger):
    """A dealt campaign whose first game began with entry 2."""
    seat = Seat.new(ledger, "jar")
    seat.play(Begin())
    return seat


@pytest.fixture
def table(ledger):
    """The same, at a real table."""
    seat = Seat.new(ledger, "jar", chance="reported")
    seat.play(Begin())
    return seat
