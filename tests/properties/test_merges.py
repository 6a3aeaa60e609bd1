"""Three copies of a campaign play on, branch and merge in any order. Nothing is ever lost."""

from contextlib import suppress
from itertools import count, permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from domain.core.words import Refused
from ledger.campaign import Fork
from ledger.drafts import Writer
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from tests.ledger.jar import GAMES, Begin, Draw, Pass, Roll, Spend
from tests.support.seat import Seat

COPY, ANY = st.integers(0, 2), st.integers(0, 50)


def lines(copy):
    return [Seat(copy.ledger, copy.id, name) for name in sorted(copy.campaign.record.lines)]


def stored(copy):
    return {line.name: line.rows for line in lines(copy)}


def everything(copy):
    return {row for rows in stored(copy).values() for row in rows}


class Copies(RuleBasedStateMachine):
    """Each entry's note is its writer's name and a number, so that any copy can be checked."""

    def __init__(self, ledger, seen):
        super().__init__()
        first = Seat.new(ledger, "jar")
        first.play(Begin())
        self.copies = [first, *(Seat.imported(ledger, first.export()) for _ in range(2))]
        # Each copy has its own first member, so `m1` is three different people.
        for copy, name in zip(self.copies, ["Ana", "Bia", "Caio"], strict=True):
            copy.campaign.invite(name, "player")
        self.numbers, self.seen = count(), seen

    def seat(self, copy, index):
        seats = lines(self.copies[copy])
        return seats[index % len(seats)]

    def signed(self, copy):
        name = self.copies[copy].campaign.record.members["m1"].name
        return {"actor": "m1", "note": f"{name} {next(self.numbers)}"}

    @rule(copy=COPY, line=ANY, command=st.sampled_from([Draw(), Roll(), Spend(-1), Pass()]))
    def play(self, copy, line, command):
        with suppress(Refused):
            self.seat(copy, line).play(command, **self.signed(copy))

    @rule(copy=COPY, line=ANY)
    def undo(self, copy, line):
        with suppress(Refused):
            self.seat(copy, line).undo(**self.signed(copy))

    @rule(copy=COPY, line=ANY, at=ANY, name=st.sampled_from(["what-if", "other", "main-2"]))
    def branch(self, copy, line, at, name):
        seat = self.seat(copy, line)
        if name not in seat.campaign.record.lines:
            fork = Fork(name, seat.name, 1 + at % seat.head.position)
            seat.campaign.branch(fork, Writer(**self.signed(copy)))

    @rule(copy=COPY, line=ANY, other=ANY)
    def adopt(self, copy, line, other):
        with suppress(Refused):
            self.seat(copy, line).adopt(self.seat(copy, other), True, **self.signed(copy))

    @rule(into=COPY, other=COPY)
    def merge(self, into, other):
        ours, theirs = self.copies[into], self.copies[other]
        before, file = stored(ours), theirs.export()
        wanted = everything(ours) | everything(theirs)
        added = len(wanted - everything(ours))

        preview = ours.merge(file, dry_run=True)
        assert stored(ours) == before
        merged = ours.merge(file)

        after = stored(ours)
        assert merged == preview and sum(one.entries for one in merged) == added
        assert everything(ours) == wanted
        assert all(after[name][: len(rows)] == rows for name, rows in before.items())
        for one in merged:
            rows = Seat(theirs.ledger, theirs.id, one.name).rows
            assert after[one.into][: len(rows)] == rows
        assert {one.how for one in ours.merge(file)} == {"same"}
        self.seen.update(one.how for one in merged)

    def teardown(self):
        for into, other in [*permutations(range(3), 2), (0, 2)]:
            self.merge(into, other)
        assert (
            everything(self.copies[0]) == everything(self.copies[1]) == everything(self.copies[2])
        )
        for copy in [*self.copies, Seat.imported(self.copies[0].ledger, self.copies[0].export())]:
            assert verify_campaign(copy.campaign)
            members = copy.campaign.record.members
            for line in lines(copy):
                history = line.timeline.history
                for entry in history.entries([range(3, history.position + 1)]):
                    if entry.note:
                        assert members[entry.actor].name == entry.note.split()[0]


def test_copies_end_with_the_same_entries_and_the_true_writers(tmp_path):
    seen = set()
    with Ledger.open(str(tmp_path / "db"), GAMES) as ledger:
        briefly = settings(max_examples=10, stateful_step_count=30)
        run_state_machine_as_test(lambda: Copies(ledger, seen), settings=briefly)

    assert seen == {"same", "advanced", "new", "parted"}
