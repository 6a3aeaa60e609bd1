"""Choosing the language of an answer."""

from contextlib import suppress
from functools import lru_cache

from litestar.datastructures.headers import Headers, MediaTypeHeader
from litestar.types import Scope

from projections.language import Language, language_named


def language_of(scope: Scope) -> Language:
    return negotiate(Headers.from_scope(scope).get("accept-language", ""))


@lru_cache(maxsize=100)
def negotiate(accept_language: str) -> Language:
    """The language that an `Accept-Language` header prefers, or English if it names neither."""
    best: Language = "en"
    highest = 0.0
    # The header has the syntax of `Accept`, so Litestar's parser for that reads it.
    for wish in map(MediaTypeHeader, accept_language.lower().replace(" ", "").split(",")[:20]):
        with suppress(ValueError):
            language, weight = language_named(wish.maintype), float(wish.params.get("q", 1))
            if language and weight > highest:
                best, highest = language, weight
    return best
