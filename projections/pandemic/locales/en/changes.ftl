# A figure of the rules has changed.

more-or-fewer = { $more ->
    [yes] more
   *[no] fewer
}
change =
    .actions = { $n } { more-or-fewer } { $n ->
        [1] action
       *[other] actions
    } in each turn, which makes { $to }.
    .hand_limit = { $n } { more-or-fewer } { $n ->
        [1] card
       *[other] cards
    } allowed in a hand, which makes { $to }.
    .build_cards = { $n } { more-or-fewer } { $n ->
        [1] card
       *[other] cards
    } to build a centre, which makes { $to }.
    .centres = { $n } { more-or-fewer } { $n ->
        [1] supply centre
       *[other] supply centres
    } in the box, which makes { $to }.
    .cubes = { $n } { more-or-fewer } { $n ->
        [1] supply cube
       *[other] supply cubes
    } in the box, which makes { $to }.
    .stockpile_bonus = { $n } { more-or-fewer } { $n ->
        [1] cube
       *[other] cubes
    } in each game's stockpile.
    .epidemics = { $n } { more-or-fewer } { $n ->
        [1] Epidemic
       *[other] Epidemics
    } in each game, which makes { $to }.
    .extra_epidemics = { $n } { more-or-fewer } { $n ->
        [1] Epidemic
       *[other] Epidemics
    } in each game.
    .extra_objectives = { $n } { more-or-fewer } { $n ->
        [1] objective
       *[other] objectives
    } needed to win.
    .extra_units = { $n } { more-or-fewer } { $n ->
        [1] production unit
       *[other] production units
    } after each game.
    .setup_infections = { $n } { more-or-fewer } { $n ->
        [1] infection card
       *[other] infection cards
    } at setup, which makes { $to }.
    .incident_limit = { $n } { more-or-fewer } { $n ->
        [1] incident
       *[other] incidents
    } before a game is lost, which makes { $to }.
