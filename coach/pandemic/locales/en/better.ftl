# How one line of play is better than another. Each follows "It".

better =
    .wins = wins the game, { $alone ->
            [yes] which the other line does not
           *[no] as the other line does
        }
    .does-not-lose = keeps the game going, which the other line loses
    .objective = completes “{ $name }”, which the other line leaves open
    .centre = builds a supply centre in { $place }, which makes { $ours } against { $theirs }
    .recon = makes a recon, which the other line does not
    .link = links { $places }, which the other line does not
    .count = brings “{ $name }”, which an objective counts, to { $ours } against { $theirs }
    .stocking = leaves { $ours } plague cubes to expect from the setup cards, against { $theirs }
    .plague = leaves { $ours } plague cubes to expect this turn, against { $theirs }
    .supplies = leaves { $ours } { $ours ->
            [1] supply
           *[other] supplies
        } on { $place }, against { $theirs }, and { $asked ->
            [yes] an objective wants them there
           *[no] { $in_deck ->
                [0] the next Epidemic puts its discarded infection { $cards ->
                    [1] card
                   *[other] cards
                } back on top
                [1] it has 1 card in the infection deck
               *[other] it has { $in_deck } cards in the infection deck
            }
        }
    .carried = leaves the team carrying { $ours } { $ours ->
            [1] cube
           *[other] cubes
        } for later turns, against { $theirs }
    .cards = leaves { $who } with { $ours } { $colour } { $ours ->
            [1] card
           *[other] cards
        }, against { $theirs }{ $price ->
            [none] { "" }
           *[other] , and it takes { $price } to spend them
        }
    .keeps = leaves { $who } with the { $card } card, which the other line does not
    .exposure = keeps { $who } out of { $place }, where the next turn would begin with an exposure
    .near = leaves { $who } { $ours ->
            [0] at
            [1] 1 drive from
           *[other] { $ours } drives from
        } { $place }, { $why ->
            [deed] where an objective's next step can be taken,
            [gather] where an objective wants the pawns,
            [pass] where that city's card can go to someone who needs it,
           *[cubes] where the carried cubes are most needed,
        } against { $theirs } { $theirs ->
            [1] drive
           *[other] drives
        } away
    .actions = gives up { $ours ->
            [0] no action
            [1] 1 action
           *[other] { $ours } actions
        }, against { $theirs }
    .character = brings { $ours ->
            [none] no ability
           *[other] { $ours }
        }{ $theirs ->
            [none] { "" }
           *[other] { " " }in place of { $theirs }
        }{ $does ->
            [none] { "" }
           *[other] { " " }(“{ $does }”)
        }
    .events = puts { $ours } in the deck{ $theirs ->
            [none] { " " }as well
           *[other] { " " }in place of { $theirs }
        }
    .scar = takes { $name }{ $does ->
            [none] { "" }
           *[other] { " " }(“{ $does }”)
        }
