"""Putting messages into English or Brazilian Portuguese, with Fluent.

A key such as `deliver.only-what-you-carry` is the attribute `only-what-you-carry` of the Fluent
message `deliver`. Each game has a catalogue of its own, which falls back on the shared one.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, TypeAlias

import msgspec
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from domain.core.values import tag
from domain.core.words import Message, Text
from projections import portuguese

Language: TypeAlias = Literal["en", "pt"]
LOCALES: dict[Language, str] = {"en": "en-GB", "pt": "pt-BR"}
SHARED = Path(__file__).parent / "locales"


def language_named(tag: str) -> Language | None:
    """Our language for a tag such as `pt-BR` or `pt_BR.UTF-8`, if we have it."""
    name = tag.lower().replace("_", "-").replace(".", "-").partition("-")[0]
    return next((language for language in LOCALES if language == name), None)


@cache
def _parsed(file: Path) -> ast.Resource:
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))


@cache
def _bundle(file: Path, language: Language) -> FluentBundle:
    """Each file has its own bundle, so that two files can add attributes to the same message."""
    functions: dict[str, Any] = {"PLACE": portuguese.place}
    bundle = FluentBundle([LOCALES[language]], functions=functions, use_isolating=False)
    bundle.add_resource(_parsed(file))
    return bundle


@cache
def key_for(section: str, kind: type[msgspec.Struct]) -> str:
    """The key that words a kind of command or event: `move.drive` for `pandemic.drive`."""
    return f"{section}.{tag(kind).rpartition('.')[2]}"


def keys_in(file: Path) -> list[str]:
    """The keys that one Fluent file defines."""
    keys = []
    for message in _parsed(file).body:
        if isinstance(message, ast.Message):
            keys += [message.id.name] if message.value else []
            keys += [f"{message.id.name}.{one.id.name}" for one in message.attributes]
    return keys


@lru_cache(maxsize=2_000)
def _listed(items: tuple[str, ...], locale: str) -> str:
    return format_list(items, locale=locale)


def _shortened(value: str | int) -> str | int:
    """Fluent refuses a very long argument, which only a user's own text can be."""
    return f"{value[:2000]}…" if isinstance(value, str) and len(value) > 2000 else value


class Translator:
    """One language with one game's catalogue. Call it on anything that can be said."""

    def __init__(self, language: Language, folders: Sequence[Path]) -> None:
        self.language = language
        self._locale = LOCALES[language].replace("-", "_")
        self._files: dict[str, Path] = {}
        for folder in folders:
            for file in sorted((folder / language).glob("*.ftl")):
                self._files.update(dict.fromkeys(keys_in(file), file))
        self._format = lru_cache(maxsize=20_000)(self._formatted)

    def knows(self, key: str) -> bool:
        return key in self._files

    def __call__(self, words: Any) -> str:
        if type(words) is Text:
            return words.pt if self.language == "pt" else words.en
        if isinstance(words, Message):
            args = words.args
            return self._format(words.key, tuple(args), *map(self._argument, args.values()))
        if isinstance(words, (list, tuple)):
            return _listed(tuple(map(self, words)), self._locale) if words else ""
        if isinstance(words, date):
            return format_date(words, "long", self._locale)
        return str(words)

    def plain(self, key: str) -> str:
        """A message with no arguments."""
        return self._format(key, ())

    def maybe(self, words: Any) -> str | None:
        return None if words is None else self(words)

    def _argument(self, value: Any) -> str | int:
        """True, False and None become `yes`, `no` and `none`, which a message can select on."""
        if type(value) is int or type(value) is str:
            return value
        if value is None or type(value) is bool:
            return "none" if value is None else "yes" if value else "no"
        return self(value)

    def _formatted(self, key: str, names: tuple[str, ...], *values: str | int) -> str:
        bundle, (name, _, attribute) = _bundle(self._files[key], self.language), key.partition(".")
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        shortened = map(_shortened, values)
        text, errors = bundle.format_pattern(pattern, dict(zip(names, shortened, strict=True)))
        if errors:
            raise ValueError(f"{key} in {self.language}: {errors}")
        return str(text)


@cache
def translator(language: Language, catalogue: Path | None = None) -> Translator:
    return Translator(language, [SHARED, catalogue] if catalogue else [SHARED])
