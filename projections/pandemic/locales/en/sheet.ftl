# How a pasted deck was read.

sheet-column =
    .city = city
    .infection_cards = infection cards
    .city_cards = City cards
    .stored_cards = stored cards
    .population = population
    .colour = colour
    .port = port
    .discarded = infection cards in the discard pile
    .where = where each card lies
sheet-line =
    .city = { $count ->
            [0] { $name }
           *[other] { $name }: { $figures }
        }
    .section = A heading: what follows counts { $cards }
    .in-country = { $name } ({ $country })
    .pile = A heading for what follows: { $pile }
    .other-card = { $name }: { $kind }
sheet-figure =
    .infection_cards = { $value ->
            [one] 1 infection card
           *[other] { $value } infection cards
        }
    .city_cards = { $value ->
            [one] 1 City card
           *[other] { $value } City cards
        }
    .stored_cards = { $value ->
            [one] 1 stored card
           *[other] { $value } stored cards
        }
    .population = population { $value }
    .colour = { $value ->
            [blue] blue
            [yellow] yellow
            [black] black
           *[red] red
        }
    .port = { $value ->
            [yes] a port
           *[no] not a port
        }
    .destroyed = { $value ->
            [one] 1 destroyed card
           *[other] { $value } destroyed cards
        }
sheet-default =
    .infection_cards = no infection cards for
    .city_cards = no City cards for
    .colour = the colour of the nearest city on the map for
    .population = a population of { $population } for
    .port = no port for
sheet-note =
    .misspelt = “{ $typed }” was read as { $name }.
    .other-name = “{ $typed }” was taken for another name of { $name }.
    .namesake = “{ $typed }” was taken for { $name }. Other cities have that name too.
    .no-position = No map has “{ $typed }”, so it is a city with no position.
    .numbered = { $typed } were read as numbering the copies: { $name } has { $count }.
    .repeated = { $name } is listed more than once, as { $typed }. Added up, it has { $count }.
    .uncounted = “{ $typed }” has no number beside it, so it is one card.
    .blank = “{ $typed }” leaves a count out, so { $name } has { $figure }.
    .as-printed = “{ $typed }” differs from the map, where { $name } is { $figure }. The map stands.
    .defaults = The list does not say, so we took { $figure } { $typed }.
    .unlisted = { $name } is not in the list, so it has no { $decks ->
            [both] cards
            [city_cards] City cards
           *[infection_cards] infection cards
        } left.
    .destroys = “{ $typed }” is less than { $name } has now, so it destroys { $figure }.
    .month = A list does not give the month, so the campaign joins in January unless you change it.
    .remark = The remark “{ $typed }” was passed over.
    .own-card = Line { $line }, “{ $typed }”, is a card that every box has, and changes nothing.
    .known-event = { $name } is an event that the campaign already has, so its line changes nothing.
    .new-event = { $name } is a new event. When it is played, the game waits for you to record what it does.
    .cityless = { $name } ({ $count }): these cards name no city. They start each game in the discard pile, and bring a hostile figure with the usual rules.
sheet-option =
    .deck = In the deck
    .stored_cards = In the store
    .city_cards = A City card
    .destroyed = Destroyed, but keep its city
    .new-city = A new city of that name
    .event = An event
    .unrationed = An unrationed event
    .cityless = A card that names no city
    .cards = { $count ->
            [one] 1 card
           *[other] { $count } cards
        }
    .add = { $count }: add the lines up
    .copies = { $count }: each line is one copy
    .last = { $count }: the last line stands
    .all-columns = All of them
    .one-column = Only one, which I will say
    .above = More cards of the city above
    .line-numbers = They number the lines
    .counts = They count cards
