# What each move does and costs, what it loses, and what a newcomer should know.

cost =
    .die = Uses any die.
    .die-of = { $needs ->
        [1] Uses any die.
       *[other] Uses a die of { $needs } or more.
    }
    .no-die = Uses no die.
help =
    .begin_game = { $goal ->
        [none] Its goal is on your card
       *[other] Goal: { $goal }
    }. You start with { $morale } morale and { $rounds } rounds.
    .keep_survivors = Each brings a die every round. Low attack and search figures are better, and those with the least influence die first.
    .attack = Kills a zombie there.
    .exposure = Then roll for exposure: { $frail ->
        [yes] one more wound would kill them, as a bite does.
       *[no] it may wound, freeze or, rarely, kill.
    }
    .no-exposure = There is no exposure roll.
    .search = Shows the top item of the { $left } there, to keep. Making noise shows more.
    .make_noise = You see one more card, and still keep as many. Each noise token has an even chance of bringing a zombie there when the turn ends.
    .barricade = Fills an entrance space. If a zombie finds the entrance full, the barricade is lost instead of a life.
    .clean_waste = Removes { $n } of the { $waste } in the waste. Every full { $per } cards there cost 1 morale a round.
    .attract = The zombies leave that place, and fill empty entrance spaces where this survivor stands.
    .move = No die; once a turn. { $colony ->
        [yes] At the colony they eat from the supply.
       *[no] There they can search, and eat nothing.
    } Zombies there: { $zombies }.
    .use_ability = From the card { $card }{ $per ->
        [round] , once a round
        [game] , once a game
       *[none] { "" }
    }.
    .play_item = The card then { $to ->
        [waste] goes to the waste
       *[removed] leaves the game
    }.
    .equip = It stays with them.
    .hand_off = It works for its new holder.
    .contribute = The card is given up, and { $fits ->
        [yes] fits: the score rises to
       *[no] does not fit: the score falls to
    } { $score }. It takes { $target } to avert the crisis.
    .spend_food = Each food adds 1 to the die. The supply has { $food }, and the colony eats { $due } when the turn ends.
    .calm = The medicine goes to the waste. An unruly survivor counts as two people for food and zombies, and a calm one as one.
    .end_turn = The colony phase follows.
    .food = { $short ->
        [yes] The colony needs { $due } food and has { $food }, which costs { $n } morale.
       *[no] The colony eats { $due } of its { $food } food.
    }
    .waste = The waste costs { $n } morale.
    .crisis = The crisis { $averted ->
        [yes] is averted
       *[no] strikes
    }.
    .zombies = { $n ->
        [1] 1 zombie comes
       *[other] { $n } zombies come
    }, and perhaps more for noise.
    .face_bite = { $roll ->
        [yes] An even chance. On any other face they die, and the bite spreads again.
       *[no] They die, which costs 1 morale, and nobody else is bitten.
    }
    .judge_trigger = { $triggered ->
        [yes] You then take one of the card's options.
       *[no] The card goes under the deck, and nothing happens.
    }
    .judge-main = { $met ->
        [yes] The colony is saved, and the secret objective decides the game.
       *[no] Play goes on, and the round track drops by 1.
    }
    .judge-secret = { $met ->
        [yes] The game is won.
       *[no] The colony is saved, but the game is lost.
    }
    .carry_on = First record by hand whatever the card does.
    .choose_option = Any cost is paid in full, and the rest is done as far as it can be.
    .choose_first = The other effects follow it.
    .choose_die = The effect takes this unused die.
    .choose_survivor = They are { $at }, with influence { $influence }. Wounds: { $tokens }, and { $fatal } kill.
    .choose_place = Survivors there: { $survivors }. Zombies: { $zombies }.
    .choose_entrance = Zombies there: { $zombies }. Defences: { $defences }. Empty spaces: { $free }.
    .choose_defence = { $defence ->
        [trap] The trap is lost, and takes every zombie at that entrance with it.
       *[barricade] The barricade is lost, and the trap stays for later.
    }
    .choose_improvement = It has { $tokens } of the { $needs } advancement that builds it.
    .item = Type: { $type }{ $mode ->
        [equipment] , to equip
       *[other] { "" }
    }.
warning =
    .dice = { $n ->
        [1] 1 die is unused, and will be
       *[other] { $n } dice are unused, and will be
    } lost.
    .wrong-type = { $item } does not fit this crisis: it is lost, and counts against you.
    .dies = { $who } dies.
    .ends = This ends the game.
    .once = This ability works only once a game.
    .survivor = This costs the colony one of its people for the rest of the game.
    .loses = The game is sure to be lost in this colony phase: { $why }.
    .frostbite = { $who } will die of frostbite as the next turn begins.
wish =
    .calm = Calm an unruly survivor
    .clean = Clean the waste
stake =
    .main = To win: { $goal }, plus your secret
    .secret = To win, your secret objective too: { $goal }
    .hold-on = To win: keep both objectives met until the colony phase is over
    .now = { $what } (now { $now })
    .morale = You lose at 0 morale (now { $morale }) or 0 rounds ({ $rounds } left)
    .rounds = You lose at 0 rounds ({ $rounds } left) or 0 morale (now { $morale })
tip =
    .dice = Any survivor can use any die. Moving takes none: send someone out, then search there for food and tools.
    .crisis = Give the crisis { $target } cards of the type that it asks for before you end the turn, or it strikes.
    .noise = Noise shows more cards, but may draw zombies here when the turn ends.
    .crossroads = Every second die that you use draws a crossroads, and this one has triggered. Read each outcome before you choose.
    .food = The colony is short of food, which will cost morale. Play food cards to fill the supply.
    .wounds = { $fatal } wounds kill, and frostbite adds one every round. Medicine heals.
    .zombies = Zombies come to people every round. If one finds its entrance full, someone dies: attack them, or barricade.
