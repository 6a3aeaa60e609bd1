"""Reading an export back, as people really save it, and checking it whole."""

from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from itertools import islice
from typing import IO

import msgspec

from domain.core.game import AnyGame
from domain.core.inputs import explain
from domain.core.text_files import BAD_GZIP, open_text
from domain.core.words import Message, say
from ledger.errors import BadExport, TooLarge
from ledger.export import VERSION, ExportedTimeline, Header, Trailer
from ledger.history import stream_of
from ledger.limits import DEEPEST_BRANCH, LARGEST_IMPORT, LONGEST_LINE, MOST_BLANK_LINES, MOST_EVER
from ledger.record import MAIN, Member, Record, TimelineRecord, lineage, parents_first
from ledger.storage import Row
from ledger.verify import Flaw, Head, verify


class _Versioned(msgspec.Struct):
    format: str = ""
    v: int = 0


class _Typed(msgspec.Struct):
    type: str


class _Topic(msgspec.Struct):
    command: _Typed


def _bad(line: int, cause: Message) -> BadExport:
    return BadExport("export.line", line=line, cause=cause)


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its number."""
    line, number, size, blanks = "", 0, 0, 0
    try:
        with open_text(file) as text:
            while line := text.readline(LONGEST_LINE + 1):
                number, size = number + 1, size + len(line)
                if size > LARGEST_IMPORT:
                    cause = say("file.too-large", most=LARGEST_IMPORT)
                    raise TooLarge("export.line", line=number, cause=cause)
                if len(line) > LONGEST_LINE:
                    raise _bad(number, say("export.long-line", most=LONGEST_LINE))
                if stripped := line.strip(" \t\n"):
                    blanks = 0
                    yield number, stripped.encode()
                elif (blanks := blanks + 1) > MOST_BLANK_LINES:
                    raise _bad(number, say("export.blank-lines", most=MOST_BLANK_LINES))
    except BAD_GZIP:
        raise _bad(number + 1, say("file.bad-gzip")) from None
    except UnicodeError:
        if number <= 1 and not line.startswith("{"):  # such as a picture
            raise _bad(1, say("export.not-an-export")) from None
        raise BadExport("file.not-utf8", line=number) from None


class ExportFile:
    """An export on disk. It is read several times over, and never held in memory."""

    def __init__(self, file: IO[bytes], games: Mapping[str, AnyGame]) -> None:
        self._file = file
        number, first = next(_lines(file), (1, b""))
        self._header_line = number
        self._cut_at: int | None = None
        self.header = _header(number, first)
        if self.header.game not in games:
            raise _bad(number, say("stored.unknown-game", game=self.header.game[:100]))
        self.game = games[self.header.game]
        self.record = _record(number, self.header)
        self.pack = bytes(self.header.secrets.pack) if self.header.secrets else None

    def _reader(self) -> Callable[[TimelineRecord], Iterator[bytes]]:
        """Gives each timeline's rows. Asking for `main` starts again from the top."""
        lines: Iterator[tuple[int, bytes]] = iter(())
        counts = {one.name: one.position - one.at for one in self.header.timelines}

        def rows(line: TimelineRecord) -> Iterator[bytes]:
            nonlocal lines
            if line.name == MAIN:
                lines = islice(_lines(self._file), 1, None)
            return (row for _, row in islice(lines, counts[line.name]))

        return rows

    def verify(self, tick: Callable[[], None] = lambda: None) -> dict[str, Head]:
        """Check everything, or raise `BadExport` with the first bad line."""
        ending = self._ending_flaw()
        try:
            heads = verify(self.game, self.record, self.pack, self._reader(), tick)
        except Flaw as flaw:
            raise self._located(flaw, ending) from None
        if ending:
            raise ending
        for timeline in self.header.timelines:
            if heads[timeline.name] != (timeline.position, timeline.hash):
                raise _bad(self._header_line, say("export.head", name=timeline.name))
        return heads

    def require_playable_pack(self) -> None:
        try:
            msgspec.json.decode(self.pack or b"null", type=self.game.pack_type)
        except msgspec.ValidationError as error:
            field, cause = explain(error)
            said = say("export.field", field=f"secrets.pack.{field}", cause=cause)
            raise _bad(self._header_line, said) from None

    def _ending_flaw(self) -> BadExport | None:
        digest, count, number, last = sha256(), -2, 0, b""
        for number, row in _lines(self._file):  # noqa: B007
            digest.update(last and last + b"\n")
            count, last = count + 1, row
        try:
            trailer = msgspec.json.decode(last, type=Trailer)
        except (msgspec.DecodeError, RecursionError):
            self._cut_at = number
            return _bad(number, say("export.cut-off"))
        if not trailer.entries == self.header.entries == count:
            return _bad(number, say("export.count", promised=self.header.entries, found=count))
        if trailer.sha256 != digest.hexdigest():
            return _bad(number, say("export.digest"))
        return None

    def _located(self, flaw: Flaw, ending: BadExport | None) -> BadExport:
        index = 0
        for timeline in self.header.timelines:
            if timeline.name == flaw.timeline:
                index += flaw.position - timeline.at
                break
            index += timeline.position - timeline.at
        number = next(islice(_lines(self._file), index, None), (None, b""))[0]
        if ending and number in (None, self._cut_at):
            return ending
        return _bad(number or self._header_line, flaw.message)

    def first_entry(self) -> bytes:
        """Copies of one campaign have the same."""
        return next(self._reader()(self.record.lines[MAIN]), b"")

    def timelines(self) -> Iterator[tuple[TimelineRecord, Iterator[bytes]]]:
        """Parents first, each with its rows, which must be read before the next is asked for."""
        reader = self._reader()
        return ((line, reader(line)) for line in parents_first(self.record))

    def rows(self, campaign: str) -> Iterator[Row]:
        for line, rows in self.timelines():
            for position, row in enumerate(rows, line.at + 1):
                yield entry_row(stream_of(campaign, line.name), position, row)


def entry_row(stream: str, position: int, stored: bytes) -> Row:
    return Row(stream, position, msgspec.json.decode(stored, type=_Topic).command.type, stored)


def _header(number: int, line: bytes) -> Header:
    try:
        versioned = msgspec.json.decode(line, type=_Versioned)
    except (msgspec.DecodeError, RecursionError):
        versioned = _Versioned()
    if versioned.format != "playledger-export":
        raise _bad(number, say("export.not-an-export"))
    if versioned.v != VERSION:
        raise _bad(number, say("file.newer", found=versioned.v, known=VERSION))
    try:
        return msgspec.json.decode(line, type=Header)
    except msgspec.ValidationError as error:
        field, cause = explain(error)
        raise _bad(number, say("export.field", field=field, cause=cause)) from None


def _line(timeline: ExportedTimeline) -> TimelineRecord:
    return TimelineRecord(*(getattr(timeline, field) for field in TimelineRecord.__struct_fields__))


def _record(number: int, header: Header) -> Record:
    """The campaign's record, if the header describes a tree of timelines in the export's order."""
    lines: dict[str, TimelineRecord] = {}
    for one in header.timelines[: MOST_EVER + 1]:
        if one.name == MAIN:
            fits = (one.parent, one.at, one.luck) == (None, 0, None)
        else:
            fits = one.parent in lines and one.luck is not None and 0 < one.at <= one.head
        if not fits or one.name in lines or not one.at < one.position < LARGEST_IMPORT:
            raise _bad(number, say("export.timelines"))
        lines[one.name] = _line(one)
    record = Record(
        name=header.name,
        game=header.game,
        pack=header.pack,
        pack_hash=header.pack_hash,
        seed=header.secrets.seed if header.secrets else "",
        created=header.created,
        # Members keep their names for the audit, and must be invited again.
        members={one.id: Member(one.id, one.name, one.role, None) for one in header.members},
        lines=lines,
    )
    if not 0 < len(lines) <= MOST_EVER or list(lines.values()) != parents_first(record):
        raise _bad(number, say("export.timelines"))
    if any(len(lineage(record, name)) > DEEPEST_BRANCH + 1 for name in lines):
        raise _bad(number, say("export.timelines"))
    if list(record.members) != [f"m{n}" for n in range(1, len(header.members) + 1)]:
        raise _bad(number, say("export.field", field="members", cause=say("export.member-ids")))
    return record
