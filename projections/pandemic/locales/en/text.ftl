# The board and the odds as plain text.

text =
    .no-game = No game has been played yet.
    .game = { $title }: { $result ->
            [won] won
            [lost] lost
           *[none] { $turn ->
                [0] setup
               *[other] turn { $turn }
            }
        }
    .incidents = Incidents: { $now } of { $limit }
    .cubes = Stockpile: { $stockpile }. Reserve: { $reserve }.
    .decks = Infection rate: { $rate }. Player deck: { $cards }. Epidemics: { $epidemics }.
    .units = Production units: { $count }
    .objectives = Objectives ({ $needed } to win):
    .objective = { $done ->
            [yes] { "[x]" }
           *[no] { "[ ]" }
        } { $name }{ $mandatory ->
            [yes] { " " }(mandatory)
           *[no] { "" }
        }{ $progress ->
            [none] { "" }
           *[other] : { $progress }
        }
    .player = { $actions ->
            [none] { $name }
           *[other] ▶ { $name } (actions: { $actions })
        }{ $at ->
            [none] { "" }
           *[other] , at { $at }
        }. Cubes: { $carried }.{ $hand ->
            [none] { "" }
           *[other] { " " }Hand: { $hand }.
        }
    .population = Population: { $places }
    .plague = Plague: { $places }
    .centres = Supply centres: { $places }
    .supplies = Supplies: { $places }
    .bare = No supplies: { $places }
    .discards = Infection discards: { $cards }
    .epidemic = An Epidemic in the next draw: { $chance }
    .drawn = Likeliest in the next infect step: { $cities }
    .plagued = Likeliest to get plague: { $cities }
    .cover = Cubes that are enough nine times in ten, { $turns ->
            [1] for this turn
           *[other] for { $turns } turns
        }: { $cities }
    .setup = Hits to expect at setup: { $cities }
    .no-odds = No infection card is about to be drawn.
