"""The commands that every game has. Their tags have no prefix."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from domain.core.chance import Mode
from domain.core.values import Command


class Create(Command, frozen=True, tag="create"):
    """Entry 1: the campaign begins, committed to one pack and one secret seed."""

    game: str
    chance: Mode
    pack: str
    pack_hash: str
    seed_hash: str


class Report(Command, frozen=True, tag="report"):
    """Tell the ledger which cards or faces came up at the table, in order, by id or by name."""

    values: Annotated[tuple[str, ...], Meta(examples=[["Lagos", "sao paulo"]])]


class Resume(Command, frozen=True, tag="resume"):
    """Pass the chance to play an event card. With `through`, pass all until the next choice."""

    through: bool = False


class Undo(Command, frozen=True, tag="undo"):
    """Go back to the entry's `base`. `seen` says that a card, roll or seal was taken back."""

    seen: bool
    restores: (
        Annotated[bool, Meta(description="True if its `base` had been undone.")] | UnsetType
    ) = UNSET


class Redo(Command, frozen=True, tag="redo"):
    """Put back what an undo took away. `seen` says that a card, roll or seal comes back."""

    seen: bool


class Branch(Command, frozen=True, tag="branch", rename={"parent": "from"}):
    """A timeline's first entry: it goes on from entry `at` of another, whose newest was `head`."""

    parent: str
    at: int
    head: int
    chance: Mode
    luck: Literal["same", "fresh"]


class Amend(Command, frozen=True, tag="amend"):
    """Rewind to just before entry `at`. The change and what followed come next."""

    at: int
    change: Literal["replace", "insert", "remove"]
    seen: Annotated[bool, Meta(description="Whether it rewinds past a card, roll or seal.")]


class Adopt(Command, frozen=True, tag="adopt", rename={"source": "from"}):
    """Go back to entry `at`, where another timeline parted. Its entries up to `head` come next."""

    source: Annotated[str, Meta(examples=["what-if"])]
    at: int
    head: int
    seen: Annotated[bool, Meta(description="Whether it goes back past a card, roll or seal.")]


class Carry(Command, frozen=True, tag="carry", rename={"source": "from"}):
    """Go on from entry `at` with the games that another timeline played, up to its `head`."""

    source: Annotated[str, Meta(examples=["main"])]
    at: int
    head: int
    seen: Annotated[bool, Meta(description="Whether it goes back past a card, roll or seal.")]


class Peek(Command, frozen=True, tag="peek"):
    """A write met a card, roll or seal that nobody had seen, and what it met was not kept.

    The entry says who looked, and changes nothing.
    """

    seen: Annotated[bool, Meta(description="Always true.")] = True


JUMPS = (Undo, Redo, Branch, Amend, Adopt, Carry, Peek)
"""They carry no events: they only say which position the timeline builds on."""
SHARED_COMMANDS = (Create, Report, Resume, *JUMPS)
