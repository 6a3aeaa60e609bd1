# Events as a player would tell them. One with no wording here is passed over.

event =
    .place_revealed = { $place } is on the map.
    .place_renamed = { $place } is now called { $name }.
    .place_removed = { $place } is gone for good.
    .linked = { $a } and { $b } were linked by { $by ->
        [sea] sea
       *[other] land
    }.
    .unlinked = The link between { $a } and { $b } was lost.
    .city_joined = { $place } joined the grid.
    .site_marked = { $place } became a recon site.
    .population_changed = The population of { $place } { $rose ->
        [yes] rose
       *[other] fell
    } to { $to } ({ $why }).
    .perk_added = { $perk } became available.
    .event_added = New event: { $event }.
    .action_added = New action: { $action }.
    .action_retired = { $action } is no longer possible.
    .action_banned = { $action } is { $banned ->
        [yes] now forbidden
       *[other] allowed again
    }.
    .objective_added = New objective: { $objective }.
    .objective_retired = An objective was put away: { $objective }.
    .piece_added = New piece: { $piece }.
    .trigger_armed = Now in force: { $trigger }.
    .trigger_fired = { $trigger } took effect.
    .rule_switched = { $on ->
        [yes] New rule
       *[other] No longer a rule
    }: { $rule }.
    .campaign_joined = The ledger took up a campaign already under way. Next: { $game }.
    .game_started = { $players } players sat down to { $game }.
    .objective_completed = { $cause ->
        [carried] Still done from the month's first game
       *[other] Objective met
    }: { $objective }.
    .game_ended = The game was { $result ->
        [won] won
       *[other] lost
    }: { $why }.
    .prologue_forgotten = The prologue leaves no trace.
    .units_granted = The grid yielded { $units } production units.
    .rationing_changed = Rationing went to { $to }.
    .calendar_turned = Next: { $game }.
    .legacy_card_read = Legacy card: { $name }.
    .package_opened = Package { $number } was { $forced ->
        [yes] forced open
       *[other] opened
    }{ $name ->
        [none] .
       *[other] : { $name }.
    }
    .package_named = { $name ->
        [none] Package { $number } got a note.
       *[other] Package { $number } is called { $name }.
    }
    .story_told = { $name }: { $text }
    .option_picked = The team chose: { $name }.
    .score_added = { $term } will count in the final score.
    .campaign_scored = The campaign ended with { $score } points.
    .ending_read = The ending: { $name }.
    .applied = By hand ({ $reason }).
    .stockpile_filled = The stockpile held { $cubes } { $cubes ->
        [one] cube
       *[other] cubes
    }.
    .stockpile_changed = The stockpile { $rose ->
        [yes] gained
       *[other] lost
    } { $cubes } { $cubes ->
        [one] cube
       *[other] cubes
    }.
    .supplies_placed = { $place } got { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    }.
    .supplies_lost = { $place } lost { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    }.
    .supplies_made = { $player } { $cause ->
        [make_supplies] made
       *[other] got
    } { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    }.
    .supplies_spent = { $player } gave up { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    }.
    .supplies_delivered = { $player } delivered { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    } to { $place }.
    .supplies_picked_up = { $player } picked up { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    } at { $place }.
    .supplies_transferred = { $giver } gave { $taker } { $cubes } { $cubes ->
        [one] supply
       *[other] supplies
    }.
    .supplies_held = { $place } was well stocked and lost nothing.
    .plague_placed = Plague reached { $place }.
    .plague_removed = { $place } was rid of { $cubes } plague { $cubes ->
        [one] cube
       *[other] cubes
    }.
    .broke_out = Outbreak in { $place }!
    .incidents_changed = Incidents stand at { $to }.
    .rate_moved = The infection rate marker moved: the rate is { $rate }.
    .centre_built = { $place } got a supply centre.
    .centre_removed = { $place } lost its supply centre.
    .pieces_changed = { $cause ->
        [shield] { $piece } took the hit at { $place }.
       *[other] { $piece } at { $place }: { $change }.
    }
    .board_recorded = { $plague ->
        [none] No location had plague.
       *[other] Plague at the end: { $plague }.
    } { $centres ->
        [none] No city had a supply centre.
       *[other] Supply centres: { $centres }.
    }
    .cards_added = New { $infects ->
        [yes] infection
       *[other] player
    } cards: { $cards_count } of { $name }.
    .card_moved = The card { $card } is now { $where }.
    .card_destroyed = { $infects ->
        [yes] An infection
       *[other] A player
    } card was destroyed: { $card }.
    .sticker_placed = { $infects ->
        [yes] An infection
       *[other] A City
    } card of { $card } got the sticker { $sticker }.
    .card_marked = Boxes marked on the Produce Supplies card: { $marks } of { $boxes }.
    .card_recoloured = A card changed colour: { $card }.
    .card_drawn = { $player } { $cause ->
        [deal] was dealt
       *[other] drew
    } { $card }.
    .epidemic_drawn = { $resolved ->
        [yes] An Epidemic was drawn!
       *[other] An Epidemic was discarded unresolved.
    }
    .cards_discarded = { $player } { $cause ->
        [build] paid with
        [recon] paid with
        [charter] paid with
        [run] paid with
       *[other] discarded
    } { $cards }.
    .card_passed = { $giver } gave { $card } to { $taker }.
    .event_played = { $player } played { $card }.
    .infection_drawn = { $cause ->
        [epidemic] Epidemic
       *[other] Infection
    }: { $card }.
    .discards_shuffled = { $count ->
        [one] The infection discard went
       *[other] The { $count } infection discards were shuffled
    } back on top of the deck.
    .character_created = { $character } joined the team.
    .pawn_placed = Player { $seat } { $character ->
        [none] put a haven worker at { $place }
       *[other] took { $character }, at { $place }
    }.
    .pawn_moved = { $player } { $cause ->
        [drive] drove
        [free_drive] drove
        [sail] sailed
        [charter] chartered a boat
        [run] ran
        [convoy] came along
       *[other] went
    } to { $to }.
    .pawn_removed = { $player } left the map until next turn.
    .exposed = { $player } was exposed at { $place }.
    .box_scratched = { $character } scratched exposure box { $box } and found { $face ->
        [blank] nothing
        [scar] a scar
       *[other] the skull
    }.
    .perk_gained = { $character } gained { $perk }{ $over ->
        [none] .
       *[other] , which covers { $over }.
    }
    .character_died = { $character } { $place ->
        [none] was lost
       *[other] died at { $place }
    }.
    .turn_started = Turn { $turn }{ $player ->
        [none] .
       *[other] : { $player }.
    }
    .actions_changed = { $to ->
        [0] No actions are
        [one] 1 action is
       *[other] { $to } actions are
    } left this turn.
    .action_taken = { $player ->
        [none] The team bought { $action }.
       *[other] { $player } used { $action }.
    }
    .recon_made = { $player } explored from { $place }.
    .infection_skipped = The night was quiet: no city was infected.
    .epidemic_struck = Epidemic: { $place } lost its { $cubes ->
        [one] only supply
       *[other] { $cubes } supplies
    }.
    .card_put_right = The card { $card } was { $was }, and is now { $where }.
    .cards_left_out = { $place } is not on the grid, so its cards are left out of the decks (infection cards: { $infection_cards }, City cards: { $city_cards }). Link it, or put it on the grid, to count them.
    .player_deck_counted = The player deck { $guessed ->
        [yes] is guessed to hold
       *[other] holds
    } { $cards } { $cards ->
        [one] card
       *[other] cards
    } and { $epidemics } { $epidemics ->
        [one] Epidemic
       *[other] Epidemics
    }.
    .infection_card_inserted = The card { $card } is now { $where }.
    .piece_retired = No longer in the game: { $name }.
    .rule_declined = Not in force: { $rule }.
    .corrected = The details of { $name } were corrected.
    .route_charted = A link can now be built between { $a } and { $b }.
    .counter_added = New track: { $counter }.
    .trigger_retired = No longer in force: { $trigger }.
    .night_quietened = The next infect step is cancelled.
    .piles_cut = The piles of the player deck are no longer known. Epidemics left in it: { $epidemics }.
    .figure_kept = { $figure }, as before.
    .counted = { $how ->
        [noted] Noted for later: { $counter }.
        [up] { $counter }: { $n } more, which makes { $to }.
       *[down] { $n ->
            [0] { $counter }: still { $to }.
           *[other] { $counter }: { $n } fewer, which leaves { $to }.
        }
    }
