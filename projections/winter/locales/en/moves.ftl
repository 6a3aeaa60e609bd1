# Moves, and what the game asks.

move =
    .begin_game = Begin { $objective }{ $modules_count ->
        [0] { "" }
       *[other] , with { $modules }
    }
    .record_result = Record a game for { $objective } as { $result ->
        [won] won
       *[lost] lost
    }
    .keep_survivors = Keep { $survivors }
    .attack = { $survivor } attacks{ $entrance ->
        [none] { "" }
       *[other] { " " }at entrance { $entrance }
    }, with a { $die }
    .search = { $survivor } searches, with a { $die }
    .make_noise = Make noise to see another card
    .keep_item = Keep { $item }
    .barricade = { $survivor } barricades{ $entrance ->
        [none] { "" }
       *[other] { " " }entrance { $entrance }
    }, with a { $die }
    .clean_waste = { $survivor } cleans the waste, with a { $die }
    .attract = { $survivor } attracts { $count ->
        [1] a zombie
       *[other] zombies
    } { $from }, with a { $die }
    .use_ability = { $survivor }{ $die ->
        [none] { "" }
       *[other] , with a { $die }
    }: { $outcome }
    .move = { $survivor } moves { $to }
    .play_item = Play { $item }: { $outcome }
    .equip = { $survivor } equips { $item }
    .hand_off = { $survivor } hands { $item } to { $to }
    .contribute = Contribute { $item }{ $survivor ->
        [none] { "" }
       *[other] , from { $survivor }
    }
    .spend_food = Spend { $food } food to raise a { $die } to { $raised }
    .calm = Calm an unruly survivor with { $item }
    .end_turn = End the turn
    .face_bite = { $roll ->
        [yes] Roll exposure: only a blank saves them
       *[no] Let them die, which ends the spread
    }
    .judge_trigger = { $triggered ->
        [no] It does not trigger
       *[yes] It triggers{ $survivor ->
            [none] { "" }
           *[other] , on { $survivor }
        }
    }
    .judge_goal = { $met ->
        [yes] It is met
       *[no] It is not met
    }
    .carry_on = All recorded: carry on
    .choose_option = Option { $option }{ $text ->
        [none] { "" }
       *[other] , “{ $text }”
    }: { $outcome }
    .choose_survivor = Choose { $survivor }
    .choose_place = Choose { $the }
    .choose_entrance = Choose entrance { $entrance }
    .choose_defence = { $defence ->
        [trap] Set off the trap
       *[barricade] Lose the barricade
    }
    .choose_die = Choose a { $die }
    .choose_item = Choose { $item }
    .choose_improvement = Choose { $improvement }
    .choose_first = First: { $outcome } ({ $cause })
    .apply = Apply the table's word: { $reason }
group =
    .setup = Setup
    .attack = Attack
    .search = Search
    .barricade = Barricade
    .colony = Colony
    .attract = Attract
    .ability = Abilities
    .move = Move
    .item = Play an item
    .equipment = Equipment
    .crisis = Crisis
    .dice = Dice
    .end = Done
    .choice = Choose
param =
    .modules = Modules
    .survivors = Survivors to keep
    .die = Die
    .count = Zombies
    .food = Food
prompt =
    .campaign-won = Every main objective is won. The campaign is over.
    .next-game = Choose a main objective. It is played on its hard side.
    .deal = Draw { $kind ->
        [secret] a secret objective
        [improvement] { $n ->
            [1] an improvement
           *[other] { $n } improvements
        }
       *[survivor] { $n ->
            [1] a survivor
           *[other] { $n } survivors
        }
    }.
    .draft = Keep { $n } of the survivors drawn.
    .crisis = Reveal the round's crisis.
    .roll = Roll the action dice: { $n } to report.
    .roll-again = Roll each 4, 5 and 6 once more: { $n } to report.
    .turn = Round { $round }: your turn, with { $n ->
        [0] no dice
        [1] 1 die
       *[other] { $n } dice
    } left.
    .items = { $deck }: draw { $n ->
        [1] a card
       *[other] { $n } cards
    }.
    .rummage = Keep one of the cards seen{ $searching ->
        [yes] , or make noise to see another
       *[no] { "" }
    }.
    .unveil = { $deck }: look through the deck and name a random item in it.
    .exposure = Roll the exposure die for { $who }.
    .bite = The bite spreads to { $who }.
    .recruit = Draw the top survivor.
    .noise = Toss a noise token { $at }.
    .crossroads = Draw a crossroads, for the { $die ->
        [2] second
        [4] fourth
        [6] sixth
        [8] eighth
       *[other] { $die }th
    } die used.
    .trigger = Does { $card } trigger? A state must hold now; an action or event counts from any point in the turn, and falls on its latest subject. This turn: { $happened }.
    .subject = { $card } fits several survivors. Choose one.
    .option = { $card }: read every outcome, then choose.
    .manual = { $card }: record its effects, then carry on.{ $note ->
        [none] { "" }
       *[other] { " " }{ $note }
    }
    .goal = Is the objective met{ $card ->
        [none] { "" }
       *[other] : { $card }
    }?
    .spare-die = Roll a die for this: { $effect }.
    .order = Several effects are due at once. Choose which comes first.
    .go-on = The game is ready to go on.
choose =
    .who = { $effect }?
    .survivor = Choose a survivor: { $effect }.
    .tie = Several are tied, so choose one: { $effect }.
    .place = Choose a place: { $effect }.
    .to = Where does { $who } go?
    .origin = Choose where they come from: { $effect }.
    .origin_entrance = Choose the colony entrance that a zombie leaves: { $effect }.
    .entrance = Choose the entrance: { $effect }.
    .breaks = The entrance is full. Choose what the zombie destroys: { $effect }.
    .die = Choose the die: { $effect }.
    .item = Choose the item: { $effect }.
    .improvement = Choose the improvement: { $effect }.
