# Events, as a player would tell them. `told` closes each sentence.

told =
    .plainly = { $what }.
    .because = { $what } ({ $cause }).
event =
    .cards_defined = The table entered { $cards }{ $out_count ->
        [0] { "" }
       *[other] . The solo variant leaves out { $out }
    }
    .game_began = Game { $game } began: { $objective }, with morale at { $morale } and { $rounds } on the round track{ $modules_count ->
        [0] { "" }
       *[other] , using { $modules }
    }
    .game_dated = Played on { $played_on }
    .secret_dealt = The secret objective is { $secret }
    .goal_met = The { $goal ->
        [main] main
       *[secret] secret
    } objective was { $rule ->
        [apply] marked as met
       *[other] met
    }
    .game_ended = The game was { $result ->
        [won] won
       *[lost] lost
    }: { $why }
    .objective_credited = { $objective } was credited as won
    .table_ruled = The table stepped in: “{ $reason }”
    .card_put = { $card } { $to ->
        [top] went on top of its deck
        [bottom] went under its deck
        [shuffled] was shuffled into its deck
       *[box] went back to the box
    }
    .morale_changed = Morale { $less ->
        [yes] fell
       *[no] rose
    } by { $n }, to { $now }
    .food_changed = { $rule ->
        [food] The colony ate { $n } food, leaving { $now }
       *[other] Food { $less ->
            [yes] fell
           *[no] rose
        } by { $n }, to { $now }
    }
    .starvation_changed = Starvation { $less ->
        [yes] fell
       *[no] rose
    } to { $now }
    .rounds_changed = The round track { $less ->
        [yes] dropped
       *[no] went back
    } to { $now }
    .progress_changed = Progress on the objective { $less ->
        [yes] fell
       *[no] rose
    } to { $now }
    .food_fell_short = The colony needed { $due } food and had { $food }, so nobody ate
    .crisis_revealed = The crisis is { $crisis }
    .crisis_resolved = { $crisis } { $averted ->
        [yes] was averted
       *[no] was not averted
    }: the contributions scored { $score }, and it needed { $target }
    .improvement_offered = Work can begin on { $improvement }
    .improvement_advanced = Work on { $improvement } advanced by { $count }
    .improvement_built = { $improvement } was built
    .modifier_granted = In force { $effect }
    .zombie_arrived = A zombie turned up { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .zombie_killed = { $survivor ->
        [none] A zombie was killed
       *[other] { $survivor } killed a zombie
    } { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .zombie_moved = A zombie came { $from } and stopped { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .defence_placed = { $survivor ->
        [none] The group
       *[other] { $survivor }
    } { $defence ->
        [trap] set an explosive trap
       *[barricade] put up a barricade
    } { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .defence_removed = A { $defence ->
        [trap] trap
       *[barricade] barricade
    } was taken away { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .defence_destroyed = { $defence ->
        [trap] A trap went off and cleared the zombies
       *[barricade] A zombie tore down a barricade
    } { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .entrance_overrun = The zombies broke in { $at }{ $colony ->
        [yes] , entrance { $entrance }
       *[no] { "" }
    }
    .noise_changed = { $rule ->
        [search] { $survivor } kept looking, and the noise rose to { $now }
       *[other] The noise { $at } { $less ->
            [yes] fell
           *[no] rose
        } to { $now }
    }
    .noise_tossed = A noise { $at } { $zombie ->
        [yes] was heard
       *[no] went unheard
    }
    .survivor_drawn = { $survivor } was drawn
    .survivor_joined = { $survivor } joined the group
    .survivors_shuffled = { $survivors } went back into the deck
    .leader_named = { $survivor } now leads the group
    .survivor_moved = { $survivor } went { $from } { $to }
    .exposure_rolled = { $survivor } rolled for exposure: { $face ->
        [blank] a blank
        [wound] a wound
        [frostbite] frostbite
       *[bite] a bite
    }
    .bite_spread = The bite spread to { $survivor } { $at }
    .token_taken = { $survivor } took { $token ->
        [wound] a wound
        [frostbite] frostbite
       *[despair] despair
    }
    .token_removed = { $survivor } recovered from { $token ->
        [wound] a wound
        [frostbite] frostbite
       *[despair] despair
    }
    .survivor_died = { $survivor } died { $at }{ $token ->
        [none] { "" }
        [despair] , of despair
        [frostbite] , of the cold
       *[wound] , of their wounds
    }
    .survivor_left = { $survivor } left the game
    .helpless_changed = { $n } helpless { $n ->
        [1] survivor
       *[other] survivors
    } { $change ->
        [came] came to the colony{ $unruly ->
            [yes] , unruly
           *[no] { "" }
        }
        [left] left the colony
        [calmed] calmed down
       *[riled] turned unruly
    }
    .helpless_died = A helpless survivor died
    .item_moved = { $way ->
        [put-back] The group put { $item } back under the deck
        [dropped] { $owner } dropped { $item }, which went { $to }
        [cleared] The group cleared { $item } from the waste
       *[other] { $item } went { $origin } { $to }
    }
    .item_seen = { $nth ->
        [1] The top card was
        [2] Under it was
        [3] The third card was
        [4] The fourth card was
       *[other] After that came
    } { $item }
    .item_taken = { $way ->
        [kept] The group kept { $item }
       *[other] The group drew { $item } { $origin }
    }
    .item_played = { $survivor ->
        [none] The group
       *[other] { $survivor }
    } played { $item }
    .item_equipped = { $survivor } equipped { $item }
    .item_handed_off = { $survivor } handed { $item } to { $receiver }
    .item_contributed = { $survivor ->
        [none] The group
       *[other] { $survivor }
    } gave { $item } to the crisis
    .deck_shuffled = The { $deck } deck was shuffled
    .round_began = Round { $round } began
    .dice_rolled = The dice showed { $first }{ $second_count ->
        [0] { "" }
       *[other] . The high ones were rolled again for { $second }, leaving { $pool }
    }
    .turn_ended = The turn ended{ $unused ->
        [0] { "" }
        [1] , with a die unused
       *[other] , with { $unused } dice unused
    }
    .die_used = The { $order ->
        [1] first die used
        [2] second die used
        [3] third die used
        [4] fourth die used
        [5] fifth die used
        [6] sixth die used
        [7] seventh die used
        [8] eighth die used
       *[other] next die used, number { $order },
    } was a { $face }
    .die_gained = The group gained a die, a { $face }
    .die_lost = The group lost a die, a { $face }
    .die_changed = { $same ->
        [yes] A { $face } was rolled again and came up the same
       *[no] A die went from { $face } to { $to }
    }
    .spare_die_rolled = A spare die showed { $face }
    .action_taken = { $action ->
        [attacked] { $survivor } attacked { $at }
        [searched] { $survivor } searched { $the }
        [cleaned] { $survivor } cleaned the waste
        [attracted] { $survivor } called out to the zombies { $at }
       *[spent-food] The group ate to work harder
    }
    .ability_used = { $reaction ->
        [yes] The ability of { $ability } took effect
       *[no] { $survivor } used { $own ->
            [yes] their ability
           *[no] the ability of { $ability }
        }
    }{ $spent_for ->
        [none] { "" }
        [round] , for the only time this round
       *[game] , for the only time this game
    }
    .crossroads_earned = The { $die ->
        [2] second
        [4] fourth
        [6] sixth
        [8] eighth
       *[other] { $die }th
    } die used is not the turn's last, so a crossroads is owed
    .crossroads_skipped = The crossroads deck is empty, so the draw was skipped
    .crossroads_drawn = The crossroads drawn was { $crossroads }
    .crossroads_missed = { $crossroads } did not trigger: { $why }
    .crossroads_triggered = { $crossroads } triggered: { $why }{ $basis ->
        [none] { "" }
       *[other] . { $basis }
    }
    .crossroads_decided = { $option ->
        [none] No option of { $crossroads } could be taken
       *[other] The group took option { $option } of { $crossroads }{ $text ->
            [none] { "" }
           *[other] : “{ $text }”
        }
    }
    .option_taken = The group took option { $option }
missed =
    .state = it triggers only if { $condition }, and at the draw { $found ->
        [none] that was not so
       *[other] the count was { $found }
    }
    .event = it triggers only if { $what }, and that { $found ->
        [0] had not happened
        [1] had happened only once
       *[other] had happened only { $found } times
    }
    .subject = no survivor fits ({ $condition })
    .already = it has already resolved this turn
    .table = the table said so
basis =
    .latest = It falls on { $subject }, the latest to match
    .earlier = It falls back on { $subject }, an earlier match, because { $passed }
    .nobody = It falls on nobody, because { $passed }
    .only = It falls on { $subject }, the only one who fits
    .picked = It falls on { $subject }, by the player's choice
    .passed-over = { $who } { $in_play ->
        [yes] does not fit the card
       *[no] is no longer in play
    }
from =
    .hand = from the hand
    .equipped = from { $name }
    .waste = from the waste
    .removed = from the removed items
    .crisis = from the crisis
    .objective = from the objective
    .deck = from the { $name } deck
    .seen = from the cards seen
    .box = from the box
to =
    .hand = to the hand
    .equipped = to { $name }
    .waste = to the waste
    .removed = out of the game
    .crisis = to the crisis
    .objective = onto the objective
    .deck = { $position ->
        [top] to the top of
        [bottom] to the bottom of
       *[shuffled] into
    } the { $name } deck
    .seen = to the cards seen
    .box = to the box
cause =
    .of = { $token ->
        [none] { $cause }
        [despair] despair ({ $cause })
        [frostbite] the cold ({ $cause })
       *[wound] wounds ({ $cause })
    }
    .ability = { $who }'s ability
    .setup = setup
    .action = an action
    .search = a search
    .exposure = exposure
    .frostbite = frostbite
    .bite = a bite
    .overrun = an overrun
    .death = a death
    .replacement = the last survivor was lost
    .food = the colony's meal
    .starvation = starvation
    .waste = the waste
    .population = the living
    .noise = noise
    .round = the end of the round
    .objective = the objective
    .left-out = left out in solo play
    .apply = the table's word
