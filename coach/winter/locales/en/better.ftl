# How one line of play is better than another. Each follows "It".

better =
    .draft = keeps a survivor who can { $figure } on a { $ours }, where the other four need a { $theirs }
    .searcher = keeps { $who }, who searches on a { $ours }, in place of { $other }, who needs a { $theirs }
    .gift = keeps the ability of { $who } in place of that of { $other }
    .does-not-lose = keeps the game going, which the other line loses: { $why }
    .ends-to-win = goes to the colony phase with both objectives met, before anything can undo that
    .waits-for-secret = leaves the main objective open, where the other line would end the game with the secret one unmet
    .alive = keeps { $who } alive
    .exposure = rolls no exposure die, where the other line's roll kills { $who } { $chance }% of the time
    .survivors = makes the group { $ours } survivors against { $theirs }, and each brings a die a round
    .wounds = { $cured ->
        [yes] cures the frostbite of { $who }, which the other line leaves
       *[no] leaves { $who } with { $ours } { $ours ->
            [1] wound
           *[other] wounds
        }, against { $theirs }
    }
    .overrun = leaves a { $ours }% chance that an overrun kills someone { $at } this round, against { $theirs }%
    .room = leaves the weakest entrance { $at } able to take { $ours } more { $ours ->
        [1] zombie
       *[other] zombies
    } after this round's, against { $theirs }
    .morale = leaves { $ours } morale, against { $theirs }
    .rounds = leaves { $ours } rounds, against { $theirs }
    .meal = { $ours ->
        [0] leaves enough food in the supply and the hand for this round's meal
       *[other] leaves this round's meal { $ours } food short
    }, where the other line { $ended ->
        [yes] ends the turn
       *[no] is
    } { $theirs } short
    .food = leaves { $ours } food in the supply and the hand together, against { $theirs }
    .crisis = { $ours ->
        [0] leaves enough cards to avert the crisis
       *[other] leaves the crisis { $ours } short of cards
    }, where the other line { $ended ->
        [yes] ends the turn
       *[no] is
    } { $theirs } short
    .waste = leaves { $ours } cards of waste, against { $theirs }, and each ten cost a morale
    .mouths = leaves the colony needing { $ours } food a round, against { $theirs }
    .goal = { $ours ->
        [0] has the { $goal } objective met, where the other line is { $theirs } short of it
       *[other] leaves the { $goal } objective { $ours } short, against { $theirs }
    }
    .item = { $kept ->
        [yes] keeps { $item } in the hand, where the other line spends it
       *[no] leaves you with { $item }, { $use }
    }
    .zombies = leaves { $ours } { $ours ->
        [1] zombie
       *[other] zombies
    } { $at }, against { $theirs }
    .barricades = leaves { $ours } { $ours ->
        [1] barricade
       *[other] barricades
    } { $at }, against { $theirs }
    .no-waste = goes on with the turn, where the other line throws away { $theirs } { $theirs ->
        [1] die
       *[other] dice
    }
    .dice = leaves { $ours } { $ours ->
        [1] die
       *[other] dice
    } to use, against { $theirs }
    .die = leaves a { $ours } as the best die, against a { $theirs }
    .find = { $how ->
        [search] sees a card { $at } that the other line does not, and that is
       *[stand] puts someone { $at }, where the other line has nobody and the top card is
    } { $type } { $chance }% of the time, { $use }
