"""The ledger's errors, other than a refusal by the rules."""

from typing import Any

from domain.core.words import Message, WordedError


class LedgerError(WordedError):
    """It is raised with its message's key and arguments, as `say` takes them."""

    def __init__(self, key: str, /, **args: Any) -> None:
        super().__init__(Message(key, args))


class NotFound(LedgerError):
    pass


class CampaignDeleted(NotFound):
    pass


class Forbidden(LedgerError):
    """A member's seats do not allow it."""


class Conflict(LedgerError):
    """Another write got there first, or the request clashes with what exists."""


class Stale(LedgerError):
    """The timeline's head is not the one that the caller named."""


class KeyReused(LedgerError):
    """An idempotency key came with another request than the first time."""


class Unavailable(LedgerError):
    """The database cannot be reached or written to just now."""


class BadDatabase(LedgerError):
    """The database is not one that this version can use."""


class Unreadable(LedgerError):
    """Something stored has a version or a tag that this version does not know, or is damaged."""


class BadExport(LedgerError):
    """A file cannot be imported. The message names the line and the cause."""


class TooLarge(BadExport):
    pass
