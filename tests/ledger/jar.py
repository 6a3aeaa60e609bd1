"""A tiny third game, so that the ledger's tests depend on neither real one.

A jar holds coins. Drawing a card or rolling a die adds its value, and spending takes coins out.
Ten coins win when the jar is cashed. One envelope is sealed.
"""

from pathlib import Path

from msgspec.structs import replace

from domain.core.deck import Deck
from domain.core.game import Game, InvalidState, Moment, Verdict
from domain.core.packs import PackHeader
from domain.core.rulebook import Rulebook
from domain.core.values import Command, Event, Step, Value, tagged_kinds
from domain.core.words import refuse, verbatim

CARDS = tuple(str(value) for value in range(1, 21))
FACES = tuple("123456")


class Pack(PackHeader, frozen=True, kw_only=True):
    envelope: str


class Between(Step, frozen=True, tag="between"):
    pass


class Turn(Step, frozen=True, tag="turn"):
    pass


class Luck(Step, frozen=True, tag="luck"):
    die: bool = False


class Unseal(Step, frozen=True, tag="unseal"):
    pass


Agenda = tuple[Between | Turn | Luck | Unseal, ...]


class State(Value, frozen=True):
    game: int = 0
    turn: int = 0
    coins: int = 0
    deck: Deck = Deck()
    verdict: Verdict | None = None
    letter: str | None = None
    agenda: Agenda = ()


class JarCommand(Command, frozen=True):
    pass


class Begin(JarCommand, frozen=True, tag="jar.begin"):
    pass


class Draw(JarCommand, frozen=True, tag="jar.draw"):
    pass


class Roll(JarCommand, frozen=True, tag="jar.roll"):
    pass


class Spend(JarCommand, frozen=True, tag="jar.spend"):
    """A negative amount puts coins in."""

    coins: int


class Tip(JarCommand, frozen=True, tag="jar.tip"):
    """Put one coin in, even while a draw waits."""


class Open(JarCommand, frozen=True, tag="jar.open"):
    pass


class Pass(JarCommand, frozen=True, tag="jar.pass"):
    pass


class Cash(JarCommand, frozen=True, tag="jar.cash"):
    pass


class Fact(Event[State], frozen=True):
    pass


class Began(Fact, frozen=True, tag="jar.began"):
    def evolve(self, state):
        return State(state.game + 1, 1, deck=Deck().shuffled(*CARDS), letter=state.letter)


class Gained(Fact, frozen=True, tag="jar.gained"):
    coins: int
    card: str | None = None

    def evolve(self, state):
        deck = state.deck.without(self.card) if self.card else state.deck
        return replace(state, coins=state.coins + self.coins, deck=deck)


class Opened(Fact, frozen=True, tag="jar.opened"):
    letter: str

    def evolve(self, state):
        return replace(state, letter=self.letter)


class Passed(Fact, frozen=True, tag="jar.passed"):
    def evolve(self, state):
        return replace(state, turn=state.turn + 1)


class Cashed(Fact, frozen=True, tag="jar.cashed"):
    won: bool

    def evolve(self, state):
        return replace(state, verdict=Verdict("won" if self.won else "lost", "cashed"))


class Rested(Fact, frozen=True, tag="jar.rested"):
    agenda: Agenda

    def evolve(self, state):
        return replace(state, agenda=self.agenda)


rules = Rulebook()
rules.always_waits(Turn)


@rules.waits
def for_the_next_game(state, step: Between):
    return True


@rules.offers
def candidates(state, step: Between | Turn):
    return [Begin(), Draw(), Roll(), Spend(1), Open(), Pass(), Cash()]


@rules.checks(Between)
def check_begin(state, command: Begin):
    return None


@rules.checks(Turn)
def check(state, command: Draw | Roll | Spend | Open | Pass | Cash):
    if isinstance(command, Spend) and command.coins > state.coins:
        return refuse("spend.only-what-you-have", coins=state.coins)
    if isinstance(command, Draw) and not state.deck.layers:
        return refuse("draw.empty-deck")


@rules.checks(Step)
def check_tip(state, command: Tip):
    return None


@rules.performs
def tip(play, command: Tip):
    play.emit(Gained(1))


@rules.performs
def perform(play, command: Begin | Draw | Roll | Spend | Open | Pass | Cash):
    match command:
        case Begin():
            play.emit(Began())
            play.instead(Turn())
        case Draw() | Roll():
            play.then(Luck(die=isinstance(command, Roll)))
        case Spend():
            play.emit(Gained(-command.coins))
        case Open():
            play.then(Unseal())
        case Pass():
            play.emit(Passed())
        case Cash():
            play.emit(Cashed(play.state.coins >= 10))
            play.instead(Between())


@rules.performs
def try_your_luck(play, step: Luck):
    if step.die:
        play.emit(Gained(int(play.roll("die", "face", FACES))))
    else:
        card = play.draw("deck", "card", play.state.deck)
        play.emit(Gained(int(card), card))


@rules.performs
def unseal(play, step: Unseal):
    play.unseal("envelope")
    play.emit(Opened(play.pack.envelope))


class Jar(Game):
    id = "jar"
    rules = rules
    blank = State()
    opening = Between()
    commands = tagged_kinds(JarCommand)
    events = tagged_kinds(Fact)
    milestones = frozenset({Opened})
    pack_type = Pack
    packs = Path(__file__).parent / "packs"
    default_packs = dict.fromkeys(("dealt", "reported"), "plain")

    def rest(self, agenda):
        return Rested(agenda)

    def validate(self, state):
        if state.coins < 0:
            raise InvalidState("coins")

    def moment(self, state):
        return Moment(f"game-{state.game}" if state.game else None, state.turn)

    def verdict(self, state):
        return state.verdict

    def ids(self, state, kind):
        return CARDS if kind == "card" else FACES

    def name(self, state, kind, id):
        return verbatim(id)

    def seal(self, event):
        return "envelope" if isinstance(event, Opened) else None

    def pack_mistakes(self, pack):
        return iter(())

    def as_pack(self, state):
        return Pack(format=1, game="jar", id="saved", name=verbatim("Saved"), envelope="")


GAMES = {"jar": Jar()}
