"""The keys and the corrections that the server lists for a table."""

import random

import msgspec
import pytest

from domain.core.shorthand import in_shape, spelled_out
from domain.core.values import union
from domain.core.words import verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Action, LeftOutCity, Place, Rule
from domain.pandemic.game import PANDEMIC
from domain.pandemic.mechanisms import DeckDrain, Heralds, HostileFigures, Mechanisms
from projections.corrections import listed_corrections
from tests.pandemic.table import CITIES, given, new_box
from tests.pandemic.test_infections_only import started

LATE = Mechanisms(HostileFigures(), Heralds(count=2), store=True, drain=DeckDrain())


def keys(game):
    return {key.label: key for key in game.moves().pad.keys}


def tap(game, *labels):
    for label in labels:
        game.do(keys(game)[label].command)
    return game


def can_come(game):
    return {label: key.copies for label, key in keys(game).items() if key.command}


def corrections(game, language="en"):
    offered = game.lens.corrections(game.frame, game.lens.translator(language))
    return {one.id: one for one in listed_corrections(PANDEMIC, game.state, offered)}


def send(game, correction):
    """As a client would: through JSON, and with the report that follows."""
    kind = union(PANDEMIC.commands)
    typed = in_shape(msgspec.json.decode(msgspec.json.encode(correction.command)), kind)
    command = msgspec.convert(typed, kind, str_keys=True)
    game.do(spelled_out(PANDEMIC, game.state, command, lambda name: None))
    return game.do(correction.then) if correction.then else game


def groups(game):
    return [game.cities_of(layer) for layer in game.state.infection_deck.layers]


def tracking():
    """One card of each city is discarded, and two are in the deck."""
    return started(player_cards=20, epidemics=4)


def after_an_epidemic():
    return tap(tracking(), "Epidemic", "Lagos")


@pytest.mark.parametrize("detail", ["infections", "cards", "actions", "result"])
@pytest.mark.parametrize("late", [False, True])
def test_every_listed_key_and_correction_is_accepted_as_listed(detail, late):
    luck, game, tried = random.Random(f"{detail}{late}"), new_box().pick(), set()
    game.apply(fx.PutSticker(city="lagos", sticker="well-stocked"))
    if late:
        game.apply(LATE, fx.SetCards("cairo", 1, stored=2), fx.ShiftPopulation("london", to=0))
    small = {"player_cards": 13, "epidemics": 4} if detail == "infections" else {}
    game.do(do.StartGame(2, detail=detail, **small))
    for position in range(45):
        moves = game.moves()
        listed = corrections(game, luck.choice(["en", "pt"]))
        listed = {id: one for id, one in listed.items() if moves.pad or not one.not_listed}
        pad = moves.pad.keys if moves.pad else []
        for key in pad:
            assert [key.command, key.correction, key.reason].count(None) == 2
            if key.command:
                game.fork().do(key.command)
            elif key.correction:
                send(game.fork(), listed[key.correction])
        # Those of a group differ only by their subject, so most positions try one of each.
        shuffled = luck.sample(list(listed.values()), len(listed))
        some = {one.group: one for one in shuffled}.values()
        for one in (*(some if position % 15 else shuffled), *moves.questions):
            send(game.fork(), one)
            tried.add(one.group)
        decks = [one for one in some if one.group in ("quiet-night", "order-top", "discard")]
        if decks and luck.random() < 0.15:
            send(game, luck.choice(decks))
        elif commands := [key.command for key in pad if key.command]:
            game.do(commands[-1] if luck.random() < 0.3 else luck.choice(commands))
        else:
            ending = (move for move in moves.items if move.group == "end")
            game.do(next(ending, moves.items[0]).command)
    assert {"city-cards", "new-city", "late"} <= tried
    assert "came-infection" in tried or detail == "result"


def test_a_key_speaks_for_the_player_cards_before_it():
    game = tracking()
    assert keys(game)["Cairo"].command.values == ("other", "other", "cairo-infection-2")
    assert (keys(game)["Cairo"].chance.fraction, keys(game)["Epidemic"].chance.fraction) == (
        "1/9",
        "1/3",
    )
    assert keys(tap(game, "Cairo"))["Cairo"].command.values == ("cairo-infection-3",)
    assert "Undo those first" in keys(game)["Epidemic"].reason


def test_a_plain_copy_and_one_with_a_sticker_have_a_key_each():
    game = tracking().apply(fx.PutSticker(card="lagos-infection-2", sticker="well-stocked"))
    assert (can_come(game)["Lagos"], can_come(game)["Lagos (Well Stocked)"]) == (1, 1)
    assert tap(game, "Lagos").state.infection_discard[-1] == "lagos-infection-3"
    assert "Lagos" not in can_come(game)


def test_a_renamed_city_keeps_its_key():
    game = tracking()
    before = keys(game)
    after = keys(game.apply(fx.Rename("lagos", verbatim("Eko"))))
    assert after["Eko"].id == before["Lagos"].id and len(after) == len(before)


def test_the_chance_of_an_epidemic_to_come_leaves_out_the_one_just_drawn():
    draw = tap(tracking(), "Epidemic").look("odds").draw
    assert (draw.any_epidemic.decimal, draw.epidemic_to_come.decimal) == (1, 0)


def test_reordered_cards_come_from_the_top_down():
    order = ("london", "lagos", "cairo", "lagos")
    game = tracking().apply(fx.OrderTop(order))
    assert groups(game)[:4] == [[city] for city in order] and len(groups(game)[4]) == 14
    for city in order:
        assert [label.lower() for label in can_come(game) if label != "Epidemic"] == [city]
        tap(game, city.title())


def test_reordered_cards_must_be_the_top_ones():
    game = tap(after_an_epidemic(), "Cairo", "London", *["Lagos"] * 2, "Tripoli", "Istanbul")
    top = ["jacksonville", "new-york", "sao-paulo", "washington"]
    assert groups(game)[0] == top
    assert game.cannot(fx.OrderTop(("cairo", *top[:3]))) == "order.not-on-top"
    assert game.cannot(fx.OrderTop(("washington",) * 2)) == "order.not-on-top"
    assert game.cannot(fx.OrderTop()) == "order.cities-or-cards"

    game.apply(fx.OrderTop(("washington", *top)))
    assert groups(game)[:5] == [[city] for city in ("washington", *top)]


def test_a_reordered_city_is_its_plain_copy_first():
    game = tracking().apply(fx.PutSticker(card="lagos-infection-2", sticker="well-stocked"))
    tops = [("lagos-infection-3",), ("lagos-infection-2",)]
    assert [*game.apply(fx.OrderTop(("lagos",) * 2)).state.infection_deck.layers[:2]] == tops
    game.apply(fx.OrderTop(cards=("lagos-infection-2", "lagos-infection-1")))
    assert [*game.state.infection_deck.layers[:2]] == tops[::-1]


def test_discards_are_taken_out_just_after_an_epidemics_bottom_card():
    removal = fx.MoveCards(city="lagos", count=2, zone="infection_discard", to="game_end")
    game = after_an_epidemic().apply(removal)
    assert groups(game)[0] == sorted(set(CITIES) - {"lagos"})
    assert groups(game)[1].count("lagos") == 1


@pytest.mark.parametrize("choice", [{}, {"card": "target"}, {"city": "target"}])
def test_an_action_aimed_at_the_discards_moves_the_card_that_was_picked(choice):
    stow = fx.MoveCards(to="store", **choice)
    game = given(Action("stow", verbatim("Stow"), aim="infection_discards", effects=(stow,)))
    game.do(do.TakeAction(action="stow", cards=("Tripoli",)))
    assert list(game.state.store) == ["tripoli-infection-1"]
    words = game.lens.form_guide(game.state, game.lens.translator("en")).words
    assert [word.name for word in words["move_cards.card"]] == ["The one picked"]
    assert "here" in [word.id for word in words["supplies.place"]]


def test_a_citys_cards_are_set_exactly_or_not_at_all():
    game = tracking()
    assert game.cannot(fx.SetCards("lagos", 1, zone="infection_discard")) == "cards.too-few-there"
    assert game.said["en"].endswith("only one card is in the discard pile.")
    assert game.cannot(fx.SetCards("lagos", 2)) == "cards.say-where"

    game.apply(fx.SetCards("lagos", 0, zone="infection_discard"))
    assert game.cities_of(game.state.destroyed) == ["lagos"] * 3


def test_cards_leave_and_join_the_group_that_is_named():
    game = after_an_epidemic()
    assert game.cannot(fx.SetCards("cairo", 2, zone="infection_deck")) == "cards.say-which-group"
    too_deep = fx.SetCards("cairo", 4, zone="infection_deck", group=3)
    assert game.cannot(too_deep) == "cards.no-such-group"

    game.apply(fx.SetCards("cairo", 2, zone="infection_deck", group=1))
    game.apply(fx.SetCards("london", 5, zone="infection_deck", group=2))
    assert [(one.count("cairo"), one.count("london")) for one in groups(game)] == [(0, 1), (2, 4)]
    assert len(groups(game.apply(fx.SetCards("cairo", 3, zone="infection_deck")))) == 1


def test_a_card_that_goes_to_the_store_is_moved_and_not_replaced():
    game = new_box().apply(fx.SetCards("lagos", 1, stored=2), fx.SetCards("lagos", 2, stored=1))
    assert (len(game.state.store), game.state.destroyed) == (1, ())
    assert len(game.state.cards) == len(new_box().state.cards)


def test_a_starting_city_that_the_list_left_out_is_added_and_keeps_its_details():
    game = new_box().do(do.Join(3, cities=(do.CityNow("london", infection_cards=0),)))
    game.do(do.StartGame(2, detail="infections")).report("lagos")
    before, typed = game.state.places["london"], Place("london", verbatim("London"), "", "red")

    game.apply(LeftOutCity(msgspec.structs.replace(typed, infection_cards=3))).report("London")

    assert game.state.places["london"] == before
    assert [one.count("london") for one in groups(game)] == [2]
    again = LeftOutCity(msgspec.structs.replace(typed, infection_cards=1))
    assert game.cannot(again) == "cards.city-is-listed"


def test_a_corrected_colour_reaches_the_citys_cards():
    game = new_box()
    game.apply(msgspec.structs.replace(game.state.places["lagos"], colour="black"))
    assert game.state.cards["lagos-1"].colours == ("black",)


@pytest.mark.parametrize(("answer", "cards_owed"), [(0, 9), (1, 8)])
def test_a_city_at_no_population_raises_one_question(answer, cards_owed):
    assert new_box().moves().questions == []
    game = new_box().do(do.Join(6, cities=(do.CityNow("lagos", population=0),)))
    assert "Lagos is at population 0" in game.moves().questions[0].question

    send(game, game.moves().questions[answer]).apply(fx.ShiftPopulation("cairo", to=0))

    assert game.moves().questions == []
    tap(game.do(do.StartGame(2, detail="infections")), "Lagos")
    assert f"{cards_owed} to go" in game.moves().pad.prompt


def test_a_mechanism_that_is_switched_off_is_told_so_and_leaves_no_trace_in_the_odds():
    game = tracking().apply(LATE, Rule("forsaken_cities"))
    assert "Hostile figures" in " ".join(game.look("odds").notes)
    assert game.cannot(Mechanisms(HostileFigures(False))) == "mechanisms.need-figures"

    game.apply(Mechanisms(HostileFigures(False), Heralds(False)))

    assert "No longer in the game: Hostile figures." in game.told["en"]
    assert "Hostile figures" not in " ".join(game.look("odds").notes)
    assert sorted(game.state.rules) == ["deck_drain", "forsaken_cities", "store_epidemics"]
    assert (len(game.state.destroyed), game.look("legacy").pieces) == (2, [])


def test_the_next_game_is_offered_the_deck_of_the_last():
    game = new_box().do(do.Join(6))
    assert game.look("board").next_deck.last is None
    game.do(do.StartGame(3, detail="infections", player_cards=45, epidemics=6))
    last = game.do(do.RecordResult("won")).finish().look("board").next_deck.last
    # Three players are dealt nine cards, and two or four players eight.
    assert (last.player_cards, last.epidemics) == ({"2": 46, "3": 45, "4": 46}, 6)
