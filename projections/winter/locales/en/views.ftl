# Names, endings, differences, and what can be wrong with a card.

game =
    .name = Dead of Winter, solo
    .description = One player keeps a colony alive through a winter of the dead, one main objective after another.
    .numbered = Game { $number }
ending =
    .both-objectives = the main and secret objectives were both met
    .secret-unmet = the colony was saved, but the secret objective was not met
    .morale = morale fell to 0
    .rounds = the rounds ran out
    .nobody-left = no survivor was left
    .conceded = the player conceded
    .recorded = only the result was recorded
module =
    .improvements = Improvements
    .random-items = Random Items
    .adult-themes = Adult Themes
deck =
    .starting = Starting Items
    .random-items = Random Items
zone =
    .hand = the hand
    .equipped = the equipment
    .waste = the waste
    .removed = the removed items
    .crisis = the contributions
    .objective = the cards on the objective
    .seen = the cards seen
item-type =
    .food = food
    .medicine = medicine
    .fuel = fuel
    .tool = tool
    .weapon = weapon
    .education = education
    .survivor = survivor
table-only =
    .blanks = Blank { $kind ->
        [survivor] survivors
        [item] items
        [crisis] crises
        [crossroads] crossroads
        [objective] main objectives
        [secret] secret objectives
       *[improvement] improvements
    } ({ $n }) play with default figures, and the player is asked for what they leave out.
    .card = { $card } has a trigger, goal or effect that only the table knows, so the player is asked.
card =
    .range = It must be from { $least } to { $most }.
    .too-long = It may have at most { $most } characters.
    .too-few = It needs at least { $least }.
    .too-few-in-solo = It needs at least { $least } that solo play uses with no module on.
    .too-many = It may hold at most { $most }.
    .deck-too-large = A deck may hold at most { $most } cards.
    .board = The board is “colony”, numbered 0, and six locations numbered 1 to 6.
    .faces = Name each of these: { $faces }.
    .reaction-takes-no-die = An ability that reacts by itself takes no die.
    .random-item = A random item belongs to no other deck.
    .one-copy = An item with a once-a-round or once-a-game ability has one copy. Give each copy an id of its own.
    .equipment = Only equipment has abilities and modifiers.
