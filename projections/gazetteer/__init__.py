"""Where the world's larger cities are, under any of their names. It says nothing of any box.

`scripts/gazetteer` makes the list from GeoNames (https://www.geonames.org), CC BY 4.0, and from
the Unicode CLDR.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from domain.core.words import Text, plain

LARGE = 1_000_000
"""The people in a city whose other names, too, are tried against a misspelling."""


class City(NamedTuple):
    name: str
    country: str
    people: int
    at: str

    @property
    def country_name(self) -> Text:
        en, pt = (Locale(code).territories.get(self.country, self.country) for code in ("en", "pt"))
        return Text(en, pt)


class _Index(NamedTuple):
    cities: dict[str, list[City]]
    """By spelling: those whose own name it is, then those that also go by it; largest first."""
    well_known: dict[str, list[str]]
    """The spellings that a slip of the keys may have been meant for, by their first letter."""


def spelling(name: str) -> str:
    """What "St. Petersburg" and "saint-petersburg" have in common."""
    return re.sub(r"^st-", "saint-", plain(name)).replace("-", "")


@cache
def _index() -> _Index:
    packed = (Path(__file__).parent / "cities.tsv.gz").read_bytes()
    _credit, *lines = gzip.decompress(packed).decode().rstrip("\n").split("\n")
    own, other = defaultdict[str, list[City]](list), defaultdict[str, list[City]](list)
    for line in lines:
        name, country, people, at, *others = line.split("\t")
        city, spelt = City(name, country, int(people), at), spelling(name)
        own[spelt].append(city)
        for also in others:
            other[also].append(city)
    well_known = defaultdict(list)
    of_large = (also for also, cities in other.items() if cities[0].people >= LARGE)
    for spelt in (*own, *sorted(also for also in of_large if len(also) >= 7)):
        well_known[spelt[:1]].append(spelt)
    return _Index({spelt: own[spelt] + other[spelt] for spelt in (*own, *other)}, dict(well_known))


def named(name: str) -> list[City]:
    """The cities of a name, likeliest first. A country may follow: "Santiago, Chile"."""
    cities = _index().cities
    if found := cities.get(spelling(name)):
        return found
    town, *rest = re.split(r"[,(]", name, maxsplit=1)
    if not rest:
        return []
    country = plain(rest[0])
    return [
        city
        for city in cities.get(spelling(town), ())
        if country in map(plain, (city.country, city.country_name.en, city.country_name.pt))
    ]


def find(name: str) -> City | None:
    return next(iter(named(name)), None)


def position(name: str) -> str | None:
    """Latitude and longitude, as a place gives them."""
    city = find(name)
    return city.at if city else None


@cache
def _countries() -> set[str]:
    names = (Locale(language).territories for language in ("en", "pt"))
    return {plain(words) for territories in names for pair in territories.items() for words in pair}


def is_country(words: str) -> bool:
    return plain(words) in _countries()


def close(name: str, spellings: Iterable[str]) -> list[str]:
    """The spellings that a name may be a slip for, the closest first."""
    spelt = spelling(name)
    return get_close_matches(
        spelt, (one for one in spellings if abs(len(one) - len(spelt)) < 3), cutoff=0.75
    )


def misspelt(name: str) -> list[tuple[str, City]]:
    """The cities that a name may be a slip for. Among so many, a short name is never guessed at."""
    spelt, index = spelling(name), _index()
    alike = index.well_known.get(spelt[0], []) if len(spelt) >= 5 else []
    return [(known, index.cities[known][0]) for known in close(name, alike)]


def is_probably(name: str, spelt: str) -> bool:
    """Whether a name is close enough to a spelling for that to be the likely answer."""
    typed = spelling(name)
    return _likeness(typed, spelt) >= (0.8 if len(typed) == len(spelt) else 0.85)


def is_slip(name: str, own_name: str) -> bool:
    """Whether one of a city's other names is a misspelling, and not another language's word."""
    typed, own = spelling(name), spelling(own_name)
    return sorted(typed) == sorted(own) or (len(typed) != len(own) and _likeness(typed, own) > 0.9)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()
