unjudged =
    .last-game = No game is left to play, so only the final score counts.
    .objectives = The table judges this game's objectives, so a bot cannot tell when it would win.
    .sealed = The next game's objectives are still sealed.
    .not-recorded = { $detail ->
            [cards] Only the cards of this game are recorded,
            [infections] Only the infection cards and Epidemics of this game are recorded,
           *[result] Only the result of this game is recorded,
        } so a bot does not know the board.
worth =
    .grows = { $kind ->
            [haven] { $place } will produce one more cube.
           *[city] { $place } will be further from being forsaken.
        }
    .at-once = It scores { $points } { $points ->
            [one] point
           *[other] points
        } at once. { $to_come }
    .to-come = { $outlook ->
            [over] No game is left in which it could help.
            [little] It is likely to make little difference to the games to come.
            [loss] It is likely to cost about { $points } { $points ->
                [one] point
               *[other] points
            } in the games to come.
           *[gain] By making games go better, it is likely to add about { $points } { $points ->
                [one] point
               *[other] points
            } over { $months ->
                [one] the month that is left.
               *[other] the { $months } months that are left.
            }
        }
    .restores = { $place } can be used again, and its infection cards will hit it again.
    .with-text = { $worth } { $text }
    .finish = { $units ->
            [0] There is nothing left to spend.
            [one] The unit that is left is lost.
           *[other] The { $units } units that are left are lost.
        }
