"""What must hold for every game, over seeded random play. Each property is written once."""

import hashlib
import random
import subprocess
import sys
from functools import cache

import msgspec
import pytest

from bots.sandbox import Sandbox
from domain.core.chance import Chance, dealer
from domain.core.commands import Report, Resume
from domain.core.decide import decide
from domain.core.frame import Passage, advance, origin
from domain.core.pack_files import shipped_pack
from domain.core.values import canonical
from ledger.codec import codec
from projections.chronicle import sentences
from projections.registry import GAMES, LENSES
from tests.support.server import environment

VIEWS = ("board", "population", "legacy", "odds")
LONGEST = 2_500
"""Some campaigns go on until they are won, which random play never does."""

each_game = pytest.mark.parametrize("game", GAMES)
each_run = pytest.mark.parametrize(("mode", "seed"), [("dealt", 1), ("dealt", 2), ("reported", 3)])


def new_table(game, mode, seed, pack=None):
    pack = shipped_pack(GAMES[game], pack or GAMES[game].default_packs[mode])
    return Sandbox(LENSES[game], pack, str(seed), mode)


@cache
def random_campaign(game, mode, seed, longest=LONGEST):
    """The table at the end, and each frame on the way with the moves that were listed there."""
    table, pick, passed = new_table(game, mode, seed), random.Random(seed), []
    while len(passed) < longest and (moves := table.moves()).items:
        passed.append((table.frame, moves))
        table.play(pick.choice(moves.items).command)
    return table, passed


@each_game
@each_run
def test_picking_from_the_list_finishes_game_after_game(game, mode, seed):
    table, _ = random_campaign(game, mode, seed)

    assert sum(played.verdict is not None for played in table.frame.games) >= 3
    assert table.moves().items or table.moves().waiting_for == "nothing"
    assert len({played.game for played in table.frame.games}) == len(table.frame.games)


@each_game
@each_run
def test_every_listed_move_is_accepted_as_listed(game, mode, seed):
    table, passed = random_campaign(game, mode, seed)
    deal = dealer(b"other luck", "main") if mode == "dealt" else None

    for frame, moves in passed[::9]:
        assert len({move.id for move in moves.items}) == len(moves.items)
        for move in moves.items:
            sent = msgspec.json.decode(msgspec.json.encode(move.command), type=type(move.command))
            decision = decide(table.game, table.pack, frame.state, sent, Chance(deal=deal))
            assert decision.command == move.command
            assert decision.events


@each_game
@each_run
def test_no_two_listed_moves_have_the_same_label(game, mode, seed):
    for _, moves in random_campaign(game, mode, seed)[1]:
        labels = [move.label for move in moves.items]
        assert len(set(labels)) == len(labels), labels


@each_game
@each_run
def test_every_piece_and_card_is_always_in_exactly_one_place(game, mode, seed):
    for frame, _ in random_campaign(game, mode, seed)[1]:
        GAMES[game].validate(frame.state)


@each_game
@each_run
def test_replaying_the_stored_entries_gives_the_live_frames(game, mode, seed):
    table, passed = random_campaign(game, mode, seed)
    stored, frame = codec(table.game), origin(table.game)

    for entry, (live, _) in zip(table.entries, passed, strict=False):
        frame = advance(table.game, frame, stored.entry(canonical(entry)))
        if frame.position % 40 == 0:
            assert frame == live == stored.restore(stored.snapshot(live))
            assert views(game, frame) == views(game, live)


def views(game, frame, language="en"):
    lens = LENSES[game]
    return [
        msgspec.json.encode(lens.view(name, frame, lens.translator(language))) for name in VIEWS
    ]


@each_game
@each_run
def test_everything_can_be_said_in_both_languages(game, mode, seed):
    table, passed = random_campaign(game, mode, seed)
    lens = LENSES[game]

    for language in ("en", "pt"):
        translate = lens.translator(language)
        for entry, (before, _) in zip(table.entries[1:], passed, strict=True):
            assert all(sentences(lens, Passage(before, entry, None), translate))
        for frame, _ in passed[::50]:
            assert views(game, frame, language)
            assert all(translate.knows(f"aspect.{one.aspect}") for one in lens.aspects(frame.state))


@each_game
@pytest.mark.parametrize("seed", [1, 2])
def test_a_dealt_campaign_entered_as_reported_gives_the_same_boards(game, seed):
    dealt, passed = random_campaign(game, "dealt", seed)
    table = new_table(game, "reported", seed, dealt.pack.id)

    for entry, (frame, _) in zip(dealt.entries[1:], passed[1:], strict=False):
        table.play(entry.command)
        if entry.outcomes:
            table.play(Report(tuple(outcome.value for outcome in entry.outcomes)))
        # A command that ran through the pauses after its last card must do so here too.
        if table.frame.state.agenda != frame.state.agenda:
            table.play(Resume(through=True))
        assert table.frame.state == frame.state
    assert table.look("board") == LENSES[game].view("board", frame, LENSES[game].translator("en"))


def fingerprint():
    runs = [random_campaign(game, "dealt", 1, 400)[0] for game in GAMES]
    return hashlib.sha256(canonical([table.entries for table in runs])).hexdigest()


def test_the_same_seed_and_commands_give_the_same_events_in_another_process():
    code = "from tests.properties.test_every_game import fingerprint; print(fingerprint())"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", code], env=environment(PYTHONHASHSEED="12345"), text=True
    )

    assert elsewhere.strip() == fingerprint()
