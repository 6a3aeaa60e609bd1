"""Importing this reads the packs, words and pages that each server would read at first use."""

import chardet

from domain.core.pack_files import shipped_pack
from ledger.codec import codec
from projections import gazetteer
from projections.language import translator
from projections.registry import LENSES

for lens in LENSES.values():
    codec(lens.game)
    for pack in lens.game.default_packs.values():
        shipped_pack(lens.game, pack)
    for language in ("en", "pt"):
        lens.translator(language)
        translator(language)
chardet.detect(b"Lagos 2")
gazetteer.find("Lagos")
