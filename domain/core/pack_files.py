"""Reading a pack from TOML, as people really save it."""

import io
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec

from domain.core.game import AnyGame
from domain.core.inputs import DEEPEST, explain, first_excess
from domain.core.pack_languages import fill_in_languages
from domain.core.pack_text import first_excess_in
from domain.core.packs import FORMAT, Mistake, PackHeader, duplicate_mistakes, translation_mistakes
from domain.core.text_files import BAD_GZIP, open_text
from domain.core.words import Message, WordedError, is_id, nearest_id, say

LARGEST_PACK = 2_000_000
MOST_MISTAKES = 100
HEADER = PackHeader.__struct_fields__


class BadPack(WordedError):
    """Its message counts the mistakes, and gives the first."""

    def __init__(self, *mistakes: Mistake, game: str | None = None) -> None:
        key, cause = mistakes[0].key, mistakes[0].cause
        first = say("request.field", field=key, cause=cause) if key else cause
        count = min(len(mistakes), MOST_MISTAKES)
        super().__init__(say("request.mistakes", count=count, first=first))
        self.game = game
        """The game in whose words the mistakes are put, once the pack has named one."""
        self.mistakes = mistakes[:MOST_MISTAKES]


def files_at(path: Path) -> dict[str, bytes]:
    """A pack's files by name: the file itself, or the TOML files of a folder."""
    paths = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    return {file.name: _start_of(file) for file in paths}


def _start_of(path: Path) -> bytes:
    """All of a file that could be a pack, and enough of any other to refuse it."""
    with path.open("rb") as file:
        return file.read(LARGEST_PACK + 1)


def shipped_ids(game: AnyGame) -> list[str]:
    return sorted(folder.name for folder in game.packs.iterdir() if any(folder.glob("*.toml")))


@cache
def shipped_pack(game: AnyGame, id: str) -> Any:
    return read_pack({game.id: game}, files_at(game.packs / id))


def read_pack(games: Mapping[str, AnyGame], files: Mapping[str, bytes]) -> PackHeader:
    """The pack that the files make together, or `BadPack` with every mistake found."""
    return _read(games, files)[0]


def check_pack(
    games: Mapping[str, AnyGame], files: Mapping[str, bytes]
) -> tuple[PackHeader, list[Mistake]]:
    """As `read_pack`, with warnings of what can be played but was probably not meant."""
    pack, warnings = _read(games, files)
    return pack, list(islice(warnings(), MOST_MISTAKES))


def _read(
    games: Mapping[str, AnyGame], files: Mapping[str, bytes]
) -> tuple[PackHeader, Callable[[], Iterator[Mistake]]]:
    if not files:
        raise BadPack(Mistake("", say("pack.no-files")))
    tables = [(name, _parse(name, data)) for name, data in files.items()]
    untranslated = fill_in_languages(tables)
    header = {key: value for _, table in tables for key, value in table.items()}
    game = _game_of(header, games)
    if (base := header.get("extends")) is not None:
        if base not in shipped_ids(game):
            raise BadPack(Mistake("extends", say("pack.one-of", options=shipped_ids(game))))
        inherited = files_at(game.packs / base).items()
        tables[:0] = [(f"{base}/{name}", _parse(name, data)) for name, data in inherited]

    merged: dict[str, Any] = {}
    homes: dict[str, tuple[str, str]] = {}
    for name, table in tables:
        for key, value in table.items():
            _merge(merged, key, value, name, homes)
    merged.pop("extends", None)
    if "description" not in header:
        merged.pop("description", None)  # it describes the pack that is extended
    try:
        pack = _checked(game, merged)
    except BadPack as bad:
        at_home = (_at_home(mistake, homes) for mistake in bad.mistakes)
        raise BadPack(*at_home, game=game.id) from None

    def warnings() -> Iterator[Mistake]:
        yield from (_at_home(warning, homes) for warning in game.pack_warnings(pack))
        yield from untranslated

    return pack, warnings


def _parse(name: str, data: bytes) -> dict[str, Any]:
    def bad(cause: Message, key: str = "") -> BadPack:
        return BadPack(Mistake(key, cause, name))

    text = ""
    try:
        if len(data) <= LARGEST_PACK:
            with open_text(io.BytesIO(data)) as file:
                text = file.read(LARGEST_PACK + 1)
        if max(len(data), len(text.encode())) > LARGEST_PACK:
            raise bad(say("file.too-large", most=LARGEST_PACK))
    except BAD_GZIP:
        raise bad(say("file.bad-gzip")) from None
    except (UnicodeEncodeError, UnicodeDecodeError) as error:
        raise bad(say("file.not-utf8", line=text.count("\n", 0, error.start) + 1)) from None
    # Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
    text = text.replace("\u00a0", " ")
    if cause := first_excess_in(text):
        raise bad(cause)
    try:
        table = tomllib.loads(unicodedata.normalize("NFC", text))
    except RecursionError:
        raise bad(say("input.too-deep", most=DEEPEST)) from None
    except ValueError as error:
        raise bad(say("pack.not-toml", detail=str(error)[:200])) from None
    if excess := first_excess(table):
        raise bad(excess[1], excess[0])
    return table


def _game_of(header: Mapping[str, Any], games: Mapping[str, AnyGame]) -> AnyGame:
    version, game = header.get("format"), header.get("game")
    if isinstance(version, int) and version > FORMAT:
        raise BadPack(Mistake("format", say("file.newer", found=version, known=FORMAT)))
    if isinstance(version, str):
        raise BadPack(Mistake("format", say("pack.no-quotes", value=FORMAT)))
    if version != FORMAT:
        raise BadPack(Mistake("format", say("pack.one-of", options=[FORMAT])))
    if not isinstance(game, str) or game not in games:
        raise BadPack(Mistake("game", say("pack.one-of", options=list(games))))
    return games[game]


def _merge(
    merged: dict[str, Any], key: str, value: Any, file: str, homes: dict[str, tuple[str, str]]
) -> None:
    """Lists join and tables overlay. `homes` keeps the file and key that each part came from."""
    before = merged.get(key)
    homes[key] = (file, key)
    if isinstance(value, list):
        before = before if isinstance(before, list) else []
        for index in range(len(value)):
            homes[f"{key}[{len(before) + index}]"] = (file, f"{key}[{index}]")
        merged[key] = before + value
    elif isinstance(value, dict) and isinstance(before, dict) and key not in HEADER:
        merged[key] = before | value
    else:
        merged[key] = value


def _at_home(mistake: Mistake, homes: Mapping[str, tuple[str, str]]) -> Mistake:
    head, dot, rest = mistake.key.partition(".")
    file, key = homes.get(head, (None, head))
    return Mistake(key + dot + rest, mistake.cause, file)


def _checked(game: AnyGame, table: dict[str, Any]) -> PackHeader:
    try:
        pack: PackHeader = msgspec.convert(table, game.pack_type)
    except msgspec.ValidationError as error:
        mistakes = list(islice(_shape_mistakes(game, table), MOST_MISTAKES))
        raise BadPack(*mistakes or [Mistake(*explain(error))]) from None
    found = chain(translation_mistakes(pack), duplicate_mistakes(pack), game.pack_mistakes(pack))
    mistakes = list(islice(found, MOST_MISTAKES))
    if not is_id(pack.id):
        mistakes.insert(0, Mistake("id", say("pack.bad-id", id=pack.id[:100])))
    if mistakes:
        raise BadPack(*mistakes)
    return pack


def _shape_mistakes(game: AnyGame, table: dict[str, Any]) -> Iterator[Mistake]:
    """msgspec stops at the first mistake, so each key and each item of a list is tried alone."""
    fields = {field.encode_name: field.type for field in msgspec.structs.fields(game.pack_type)}
    for key, value in table.items():
        if key not in fields:
            close = nearest_id(key, fields)
            hint = say("pack.misspelt", id=key, nearest=close) if close else None
            yield Mistake(key, hint or say("input.unknown-field"))
            continue
        for index, item in enumerate(value if isinstance(value, list) else [value]):
            try:
                msgspec.convert([item] if isinstance(value, list) else item, fields[key])
            except msgspec.ValidationError as error:
                path, cause = explain(error)
                inner = f"[{index}]{path[3:]}" if path.startswith("[0]") else path and f".{path}"
                yield Mistake(key + inner, cause)
