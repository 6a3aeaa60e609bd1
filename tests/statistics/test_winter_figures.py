"""Dead of Winter's campaign in figures."""

from collections import Counter
from itertools import product
from statistics import mean

from domain.winter import commands as c
from domain.winter.ids import EXPOSURE_DIE
from projections.winter.luck import exposure_luck
from tests.winter.table import fx, turn


def figures(table):
    box = table.box
    return box.lens.statistics(box.frame, box.entries, box.lens.translator("en"))


def one(things, id):
    return next(thing for thing in things if thing.id == id)


def test_kills_wounds_and_searches_are_a_survivors_and_a_places():
    table = turn().stand("school", "a").apply(fx("zombies", place="school", count=2))

    table.play(c.Attack("a", "3")).report("wound").play(c.Search("a", "3"))

    campaign = figures(table)
    a, school = one(campaign.survivors, "a"), one(campaign.places, "school")
    assert (a.kills, a.wounds, a.searches) == (1, 1, 1)
    assert (school.zombies, school.kills, school.searches) == (2, 1, 1)
    assert (campaign.games[0].kills, one(campaign.survivors, "b").kills) == (1, 0)


def test_a_lost_game_has_its_cause_its_length_and_its_dead():
    table = turn().stand("school", "b").apply(fx("kill", survivor="b"))

    campaign = figures(table.apply(fx("concede")))

    [game], b = campaign.games, one(campaign.survivors, "b")
    assert (game.result, game.reason, game.objective.id) == ("lost", "conceded", "endure")
    assert (game.turns, game.deaths, game.morale) == (1, 1, 4)
    assert (b.games, b.won, b.lost, len(b.deaths)) == (["game-1"], 0, 1, 1)
    assert one(campaign.places, "school").deaths == b.deaths
    assert [survivor.id for survivor in campaign.survivors] == ["a", "b", "c", "d"]


def test_the_dice_used_and_left_are_a_games_and_a_members():
    table = turn().stand("school", "a").apply(fx("zombies", place="school", count=2))
    dice = len(table.box.frame.state.unused)

    campaign = figures(table.play(c.Attack("a", "3")).report("wound").play(c.EndTurn()))

    [game], [host] = campaign.games, campaign.members
    assert (game.actions, game.unused_actions) == (1, dice - 1)
    assert (host.id, host.turns, host.actions, host.unused_actions) == (None, 1, 1, dice - 1)
    # Only a bite is worse than a wound, and five faces of the twelve are as bad.
    assert campaign.luck == game.luck
    assert (game.luck.rolls, game.luck.wounds, game.luck.luckier_than) == (1, 1, round(3.5 / 12, 6))


def test_the_luck_of_several_rolls_equals_brute_force():
    def harm(rolls):
        return rolls.count("bite"), len(rolls) - rolls.count("blank")

    ours = ("bite", "frostbite", "blank", "blank")
    others = map(harm, product(EXPOSURE_DIE, repeat=4))

    share = mean((other > harm(ours)) + (other == harm(ours)) / 2 for other in others)

    assert exposure_luck(Counter(ours)).luckier_than == round(share, 6)
