pad =
    .setup = Setup: tap each card ({ $count } to go).
    .turn = Epidemic, or else { $count } infection cards:
    .next = Tap the next infection card ({ $count } to go).
    .quiet = No infection this turn. An Epidemic?
    .strike = { $end ->
        [store] Epidemic! Tap the stored card.
       *[other] Epidemic! Tap the bottom card.
    }
    .second = { $end ->
        [store] A second Epidemic, or else the stored card:
       *[other] A second Epidemic, or else the bottom card:
    }
    .no-epidemic = No Epidemic
    .drained = An Epidemic was discarded unresolved
    .none-drained = No Epidemic can be discarded now.
    .no-infection = No infection card is drawn this turn.
    .epidemic-first = An Epidemic must come first. Tap it, or “Not listed?” if none came.
    .epidemic-too-late = A turn's Epidemics come before its other cards. Undo those first.
    .epidemic-in-setup = No Epidemic comes during setup.
correction =
    .discard = An infection discard is taken out
    .order-top = The top infection cards are reordered
    .quiet-night = Skip the next infect step
    .built-wrongly = The deck was built wrongly
    .miscounted = The player deck was miscounted
    .city-cards = A city's cards
    .new-city = A new city
    .new-link = A new link
    .details = A location's name, colour or position
    .population = Population
    .supplies = Supplies
    .new-objective = A new objective
    .new-event = A new event
    .new-perk = A new ability, job, scar or sticker
    .sticker = A sticker on a card
    .give-perk = A scar or ability on a character
    .package = A package was opened
    .exposure = A forgotten exposure
    .objective-done = An objective is done
    .concede = Concede the game
    .forsaken = Cities at population 0
    .late = The later months (spoilers)
    .came-infection = An infection card came that cannot come
    .left-out-city = A city that was left out of the list
    .came-city = A City card
    .came-event = An event that was left out
    .came-produce = A Produce Supplies card
    .came-new-event = A new event
    .came-epidemic = An Epidemic came that cannot come
    .overdue = An Epidemic was due, and did not come
form =
    .example = Unnamed { $number }
    .recorded = Recorded now: { $count }
    .more = More options
    .name = Name
    .number = Number
    .kind = Kind
    .copies = Copies
    .city = City
    .location = Location
    .position = Position
    .character = Character
    .player = Player
    .objective = Objective
    .sticker = Sticker
    .perk = Scar, ability or job
    .ability = Ability
    .job = Job
    .scar = Scar
    .city_sticker = City sticker
    .infection_sticker = Infection sticker
    .colour = Colour
    .blue = Blue
    .yellow = Yellow
    .black = Black
    .red = Red
    .haven = Haven
    .population = Population
    .supplies = Supplies
    .port = Port
    .from = From
    .to = To
    .by = By
    .land = Land
    .sea = Sea
    .on-grid = Is it on the grid?
    .yes = Yes
    .off-grid = Not yet
    .off-grid-help = Until a link joins it to the grid, its cards are left out of the decks.
    .infection-cards = Infection cards
    .city-cards = City cards
    .stored-infection-cards = Stored infection cards
    .stored-city-cards = Stored City cards
    .recount = Each figure is all the copies that the city has left, wherever they lie. Lowering one destroys cards.
    .count-it-too = Count the card that came, too. The others join the deck's bottom group.
    .which-card = Which card?
    .where-to = Where does it go?
    .where-now = Where is it now?
    .whose-hand = Who holds it?
    .where-infection-cards = Infection cards: where, in this game?
    .where-city-cards = City cards: where, in this game?
    .infection_deck = In the deck
    .player_deck = In the deck
    .infection_discard = In the discard pile
    .player_discard = In the discard pile
    .hand = In a player's hand
    .box = Out of this game
    .destroyed = Destroyed for good
    .store = Store
    .which-group = Which group?
    .group = { $end ->
        [top] Top
        [bottom] Bottom
       *[other] Group { $number }
    } ({ $cards })
    .shuffled = Shuffled into the deck
    .shuffled-help = The whole deck is shuffled, so its groups become one.
    .from-the-top = Tap the cards as they now lie, from the top down
    .quiet-night-help = No infection cards are drawn in the coming infect step.
    .piles-forgotten = From now on the odds suppose that the Epidemics may be anywhere in the deck.
    .epidemics-left = Epidemics still in the deck
    .epidemics-with-this = Epidemics left, counting this one
    .cards-left = Player cards left, Epidemics not counted
    .why-unexpected = Why was it not expected?
    .misplaced = It was in another place
    .misplaced-help = { $count ->
        [1] The one that is known is taken for it.
       *[other] One of the { $count } that are known is taken for it.
    }
    .extra = There is one more than is known
    .extra-help = It stays in the deck from now on.
    .concede-help = The game is lost as the board stands, and its updates follow.
    .forsaken = { $cities } { $count ->
        [1] is
       *[other] are
    } at population 0. When such a city's infection card is drawn, does your box have you draw another in its place?
    .forsaken-yes = Yes, it is replaced
    .forsaken-no = No, it counts
    .figures = Hostile figures stand in cities
    .figures-name = What your box calls them
    .figures-limit = Most in one city
    .figures-overflow = Population when one more finds no room
    .figures-at-end = Population at a game's end
    .figures-stock = Most on the whole map
    .figures-stack = That adds to the loss from plague
    .figures-expose = Starting a turn there is an exposure
    .figures-expose-leaving = Leaving there is an exposure
    .heralds = Infection cards that name no city, and bring a figure to the next
    .heralds-count = How many of these cards
    .heralds-discarded = They start each game in the discard pile
    .setup = The last cards of setup place figures
    .setup-amount = Setup cards that do
    .store-epidemics = Epidemics draw from the stored infection cards
    .drain = Player cards are discarded after each infect step
    .drain-amount = Cards discarded
word =
    .target = The one picked
    .here = Here: where the pawn stands
    .active = Whoever's turn it is
    .everyone = Everyone
    .every-haven = Every haven
    .every-city = Every city
    .every-centre = Every supply centre
    .every-plagued = Everywhere with plague
