# The rulebook, the campaign's own things, and a game looked back on.

chapter =
    .goal = How to win
    .losing = How to lose
    .turn = A turn
    .centres = Supply centres
    .travel = Travel
    .supplies = Supplies
    .stockpile = The stockpile
    .production = Production
    .hand = Your hand
    .player-deck = The player deck
    .events = Events
    .infection = Infection
    .infection-rate = The infection rate
    .incidents = Plague and incidents
    .epidemics = Epidemics
    .exposure = Exposure and scars
    .characters = Characters and jobs
    .grid = The grid
    .recon = Recon
    .population = Population
    .game-end = After a game
    .rationing = Rationing
    .calendar = The calendar
    .score = The final score
    .added-rules = Added rules
    .added-actions = Added actions
    .pieces = Pieces
    .counters = Tracks
    .turning-points = Turning points and standing effects
rules =
    .goal = Everyone wins or loses together. You win the moment that { $needed ->
        [1] 1 objective is
       *[other] { $needed } objectives are
    } met, every mandatory one included. An objective that has been met stays met for that game.
    .losing = You lose at once when the incidents reach { $incident_limit }, which is the skull on their track: every plague cube placed is an incident. You also lose when a player must draw { $cards_drawn } cards and the player deck has fewer.
    .turn = Take up to { $actions } actions, in any order and repeating any: travel, make, produce or deliver supplies, share a card, build a supply centre, or make a Recon. Then draw { $cards_drawn } player cards, and then infection cards hit cities.
    .free-actions = Picking up cubes, passing cubes to a player at your location and playing an event cost no action.
    .centres = To build one, stand in a city and spend an action and { $build_cards } City cards of that city's colour. The cards may show any cities. A job can make it cheaper.
    .centres-use = Supplies can be produced at a centre, and its city gains 1 population at the game's end. There are { $centres } centres, and they leave the map between games.
    .travel = For an action, drive along one link. Or sail: discard a City card to go to that city. Or charter a boat: discard the card of the city where you stand to go to any port. Sailing and chartering need a chain of sea links all the way.
    .supplies = Supply cubes are a location's defence: each hit takes one away, and a hit that finds none brings plague.
    .carrying = For an action, make supplies: take 1 cube from the stockpile and carry it. For another, deliver any number of carried cubes to where you stand. Picking cubes up is free, and you can carry any number.
    .stockpile = The cubes that are neither on the map nor carried. { $in_prologue ->
        [yes] The prologue
       *[no] This month
    } starts with { $stockpile }, all of which you spread over the grid. A cube lost to a hit returns to the stockpile, to be made or produced again. The box's other cubes are the reserve, which is out of play.
    .production = At a haven or supply centre, spend an action and a Produce Supplies card to fill that location from the stockpile, up to its population.
    .system-wide = System-wide production fills every haven and centre instead, but marks a box on the card for good. A card whose last box is marked is destroyed.
    .hand = You may hold { $hand_limit } cards. With more, discard or play events at once. City cards pay for sailing and for supply centres.
    .sharing = For an action, give or take the card of the city where you and another player both stand.
    .player-deck = It holds City cards, Produce Supplies cards, events and Epidemics. Its discards are never shuffled back, so it is the game's clock: { $cards_drawn } cards go each turn.
    .events = Whoever holds an event may play it in anyone's turn, for no action, but not while a drawn card is being resolved. A rationed event comes back in later games. Any other is destroyed once played.
    .infection = After each turn, as many infection cards are drawn as the infection rate. Each hits its city, which loses a supply cube or, with none, gets a plague cube. Setup draws { $setup_infections }.
    .infection-rate = How many infection cards are drawn after each turn. The track reads { $rates }. Its marker moves a space with each Epidemic, and whenever the infection deck runs out.
    .incidents = Each plague cube placed moves the incident marker one space. At { $incident_limit }, the skull, the game is lost. Delivering cubes to a plagued city does not remove its plague, but stops it from getting more.
    .outbreaks = A city holds at most { $plague_limit } plague cubes. One more is an outbreak instead: every location linked to it is hit.
    .epidemics = { $epidemics } are spread evenly through the player deck. When one is drawn, the infection rate marker moves, and the city at the bottom of the infection deck loses all its supplies. Then the infection discards are shuffled and put back on top, so the same cities come again.
    .exposure = A character who starts a turn where there is plague scratches the next of their { $exposure_boxes } exposure boxes. It shows nothing, a scar, which is a lasting hindrance, or a skull, which is death.{ $gentle_prologue ->
        [yes] { " " }Nobody is exposed in the prologue, which has no system-wide production either.
       *[other] { "" }
    }
    .workers = A player whose character dies takes another. With none free they play a haven worker, who has no job and, when exposed, leaves the map until their next turn.
    .characters = A character lasts from game to game and starts each at home. They have a job, and { $slots } slots for abilities and scars. A scar may cover a job or ability instead, which is then lost.
    .grid = The locations that links join to the havens. Havens are your homes at sea: they produce supplies and have no cards. Pawns, cubes and infection stay on the grid.
    .recon = At a recon site, spend an action and the cards that it asks for to open a sealed package. Most sites need a supply centre first. There is no Recon in the prologue.
    .population = It runs from 0 to { $most_population }, and is how far production fills a location. At a game's end a location with plague loses 1, and a city with a supply centre gains 1. A city at 0 is forsaken.
    .game-end = Won or lost, the grid yields { $units } production units, and a win { $units_for_a_win } more.{ $unit_steps ->
        [none] { "" }
       *[other] { " " }It yields one more at each of { $unit_steps } living cities.
    } Raising a population costs { $raise_cost }, restoring a forsaken city { $restore_cost }, and abilities and stickers what they say. Unspent units are lost.
    .rationing = How many rationed events you pick for the player deck: now { $rationing }. It falls by { $rationing_step } after a win, and rises as much after a loss, up to { $most_rationing }.
    .calendar = The campaign runs from January to December. Win a month's early game and you go on to the next month. Lose it and you play the month's late game, then go on either way. Legacy cards bring new objectives and rules on the way.
    .prologue = The prologue is practice. It leaves no trace, and can be played again until January begins.
    .score = After December, each month won early scores { $early_win } and each won late { $late_win }. The grid's population and what you have discovered count too, and forsaken cities count against you.
about =
    .named = { $name }: { $text }
    .no-text = Its text has not been entered.
    .by-hand = Record what it does by hand.
    .at = Only at { $at ->
        [city] a city
        [haven] a haven
        [port] a port
       *[centre] a supply centre
    }.
    .places = Only at these locations: { $places }.
    .limit = { $per ->
        [turn] Uses each turn
        [game] Uses each game
       *[campaign] Uses left
    }: { $n }.
    .when-drawn = It strikes as soon as it is drawn.
    .unrationed = It is not rationed, and is destroyed once played.
    .piece = There are { $stock }, and a location holds at most { $limit }.
    .exposes = Starting a turn with one is an exposure.
    .exposes-on-leaving = Leaving one's location is an exposure.
    .shields = One takes a hit when no supplies are left.
    .population = Its location's population changes by { $by } at a game's end.
    .lasting = { $lasting ->
        [yes] They stay from game to game.
       *[no] They leave the map between games.
    }
    .counter = It stands at { $now }, and { $lasting ->
        [yes] lasts from game to game
       *[no] starts each game at 0
    }.
    .site = A Recon there takes { $cards }{ $centre ->
        [yes] { " " }and a supply centre
       *[no] { "" }
    }, and opens package { $package }.
    .goal = It asks for { $parts }.
    .bound = { $what }: { $least ->
        [none] at most { $most }
       *[other] at least { $least }{ $most ->
            [none] { "" }
           *[other] { " " }and at most { $most }
        }
    }
    .judged = The table judges when it is met.
    .mandatory = It is mandatory.
    .narrowed = { $what }, { $by }
    .count = { $what }: { $count }
    .parts = { $met } of { $of } done
    .so-far = { $least ->
        [none] now { $now }{ $most ->
            [none] { "" }
           *[other] , at most { $most }
        }
       *[other] { $now } of { $least }
    }
counted =
    .population = population
    .supplies = supplies
    .plague = plague cubes
    .pieces = pieces
    .pawns = pawns
    .centres = supply centres
    .centre_colours = colours with a supply centre
    .cities = cities on the grid
    .supplied_cities = cities with supplies
    .forsaken_cities = forsaken cities
    .incidents = incidents
    .turn = turns
    .epidemics = Epidemics drawn
    .centres_built = supply centres built
    .recons = Recons made
    .links_built = links built
    .cities_joined = cities joined to the grid
    .objectives = objectives met in this game
    .month = the month
    .month_over = the month's last game played
    .won = the last game won
    .wins = games won
    .winning_streak = wins in a row
    .losing_streak = losses in a row
    .deaths = characters lost
    .packages = packages opened
    .achieved = objectives met in the campaign
    .counter = the track
account =
    .incidents = Every plague cube placed is an incident, and { $limit } incidents lose the game. The last came { $turn ->
        [0] during setup
       *[other] on turn { $turn }
    }.
    .player-deck = On turn { $turn } the player deck could not supply { $cards } cards, which loses the game.
    .plague = Plague cubes placed: { $places }.
    .objective = { $met ->
        [yes] Met
       *[no] Not met
    }: { $name }.
reading =
    .legacy_card = Legacy card
    .package = Package { $number }
    .story = The story
    .ending = The ending
    .places = New on the map: { $places }.
    .cards = Legacy cards read: { $names }.
