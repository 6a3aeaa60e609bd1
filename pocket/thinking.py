"""What the coach's worker does. It is handed a state or a job's request, and has no ledger."""

from typing import Any

import msgspec

from coach.game import coach_of
from coach.hint import hint
from coach.work import do_part
from ledger.codec import codec
from projections.language import Language


class HintWanted(msgspec.Struct, frozen=True, tag=True):
    game: str
    snapshot: bytes
    language: Language


class PartWanted(msgspec.Struct, frozen=True, tag=True):
    request: bytes
    part: int


def answer(question: Any) -> bytes:
    """Both are MessagePack. A hint is answered with its JSON, and a part as `do_part` does."""
    asked = msgspec.msgpack.decode(question.to_bytes(), type=HintWanted | PartWanted)
    if isinstance(asked, PartWanted):
        return msgspec.msgpack.encode(do_part(asked.request, asked.part))
    coach = coach_of(asked.game)
    frame = codec(coach.game).restore(asked.snapshot)
    assert frame
    return msgspec.msgpack.encode(msgspec.json.encode(hint(coach, frame.state, asked.language)))
