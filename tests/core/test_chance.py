"""The dealer: pinned, fair, and the same everywhere."""

import hashlib
from collections import Counter
from itertools import permutations

from domain.core.chance import Question, Rare, dealer

SEED = bytes(range(32))
CARDS = ("cairo-1", "cairo-2", "lagos-1", "london-1")


def chi_squared(counts, expected):
    return sum((counts[value] - share) ** 2 / share for value, share in expected.items())


def test_the_scheme_is_the_one_that_the_docs_describe():
    def ticket(*lines):
        return hashlib.blake2b(
            "\n".join(("main", "june-late", "deck", *lines)).encode(), key=SEED
        ).digest()

    for count in range(50):
        card = min(CARDS, key=lambda card: ticket(str(count), card, "0"))
        epidemic = int.from_bytes(ticket(str(count), "rare"), "big") % 5 < 1
        question = Question("deck", "card", CARDS, Rare("epidemic", 1, 5))

        assert dealer(SEED, "main")("june-late", question, count) == (
            "epidemic" if epidemic else card
        )


def test_the_vectors_never_change():
    deal = dealer(SEED, "main")
    die = Question("die", "face", tuple("111223"))

    assert "".join(deal("game-1", die, count) for count in range(24)) == "113112122221113123221312"
    assert [deal("game-1", Question("deck", "card", CARDS), count) for count in range(4)] == [
        "london-1",
        "lagos-1",
        "cairo-2",
        "cairo-2",
    ]


def test_the_order_in_which_cards_are_listed_does_not_matter():
    deal = dealer(SEED, "main")

    assert (
        len({deal("game-1", Question("deck", "card", order), 0) for order in permutations(CARDS)})
        == 1
    )


def test_every_order_of_a_deck_is_equally_likely():
    orders = Counter()
    for game in range(4_800):
        left, order = list(CARDS), []
        while left:
            order.append(
                dealer(SEED, "main")(str(game), Question("deck", "card", tuple(left)), len(order))
            )
            left.remove(order[-1])
        orders[tuple(order)] += 1

    # 23 degrees of freedom: a fair dealer passes 999 times in 1,000.
    assert chi_squared(orders, dict.fromkeys(permutations(CARDS), 200)) < 49.73


def test_a_die_shows_each_face_by_its_number_of_sides():
    die = Question("die", "face", ("blank",) * 6 + ("wound",) * 3 + ("frost",) * 2 + ("bite",))

    faces = Counter(dealer(SEED, "main")("game-1", die, count) for count in range(6_000))

    assert chi_squared(faces, {"blank": 3_000, "wound": 1_500, "frost": 1_000, "bite": 500}) < 16.27


def test_an_epidemic_is_equally_likely_anywhere_in_its_pile():
    def depth(game):
        for drawn in range(5):
            question = Question("deck", "card", CARDS, Rare("epidemic", 1, 5 - drawn))
            if dealer(SEED, "main")(game, question, drawn) == "epidemic":
                return drawn

    depths = Counter(depth(str(game)) for game in range(3_000))

    assert chi_squared(depths, dict.fromkeys(range(5), 600)) < 18.47
