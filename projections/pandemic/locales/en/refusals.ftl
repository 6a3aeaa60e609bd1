# Each key is a rule's name in the API.

action =
    .off-the-map = Your pawn is off the map until your next turn.
    .none-left = You have no actions left for that.
    .banned = The campaign has forbidden that action.
    .forsaken-city = { $place } is forsaken: all you can do there is drive away.
    .needs-perk = Your character has no job or ability that allows that.
    .needs-rule = No rule in force allows that.
    .used-this-turn = You have already done that as often as you may this turn.
    .used-up = That has no uses left.
    .condition = Its condition does not hold.
    .not-here = { $action } cannot be done where you stand.
    .not-in-the-prologue = That is not part of the prologue.
aim =
    .missing = It needs a target in “{ $field }”.
    .extra = It takes no target in “{ $field }”.
    .out-of-reach = It cannot be aimed at { $place }.
    .how-many = Give between 1 and { $most } targets.
    .one-city = The cards must all be of one city.
build =
    .cities-only = Supply centres stand in cities, never at havens.
    .already-there = { $place } already has a supply centre.
    .too-few-cards = Building here takes { $count } { $colour ->
        [blue] blue
        [yellow] yellow
        [black] black
       *[other] red
    } cards, and you hold { $held }.
    .overpaid = Building takes { $count }: one of those cards could be left out.
    .move-a-centre = A centre moves from another city when all { $centres } are in use, and only then.
card =
    .not-in-hand = The card { $card } is not in a hand that can use it.
    .named-twice = The same card is named twice.
    .not-discarded = The card { $card } is not in that discard pile.
character =
    .dead = { $character } is dead.
characters =
    .count = Make exactly { $count } characters.
    .name = A name has between 1 and { $most } characters.
    .age = An age is between 0 and { $most }.
    .home = { $place } is not one of the starting havens.
    .different-jobs = Each character needs a different job.
    .same-name = Two of them are called { $name }. Give each a name of its own.
charter =
    .card-of-this-city = Chartering a boat takes the card of the city where you stand, and you are at { $place }.
cubes =
    .at-least-one = Move at least one cube.
    .negative = A number of cubes cannot be negative.
    .not-carried = That takes { $cubes } carried { $cubes ->
        [one] cube
       *[other] cubes
    }.
deliver =
    .only-what-you-carry = You carry { $carried ->
        [0] no cubes
        [one] only 1 cube
       *[other] only { $carried } cubes
    }.
    .held-back = A scar keeps you from delivering your last { $cubes } cubes.
    .out-of-reach = You cannot deliver to { $place } from here.
discard =
    .not-owed = The card { $card } is not in the hand of whoever must discard.
drive =
    .no-link = No link joins { $origin } and { $to }.
effect =
    .out-of-range = “{ $field }” must be between { $least } and { $most }.
    .needs-field = This needs “{ $field }”.
    .blank-text = A name or text needs words in both languages. They may be the same.
    .coordinates = Give latitude and longitude in degrees, as in “6.52, 3.38”.
    .haven-has-no-cards = A haven has no cards.
    .home-is-a-haven = Only a haven, which has no colour, can be a home.
    .kind-is-fixed = { $name } cannot become another kind of thing.
    .cities-only = A haven that is a home cannot be removed.
    .no-game = That needs a game in progress.
    .not-recorded = The board is not being recorded in this game.
    .no-target = There is nothing for that to happen to.
    .no-change = That would change nothing.
    .no-such-card = No card fits that description.
    .wrong-zone = That kind of card cannot go to “{ $zone }”.
    .pieces-on-the-map = More of { $piece } stand on the map than that would allow.
    .too-many-cards = A campaign holds at most { $most } cards.
    .too-many-places = A map holds at most { $most } locations.
    .too-many-characters = There are only { $most } character cards.
    .no-player-cards = Player cards are not recorded in this game.
event =
    .not-an-event = { $card } is not an event card.
    .not-now = That cannot be played at this moment.
join =
    .owners-box-only = Only a campaign played with your own box can be joined midway.
    .calendar = Months run from 1 to 12, and the results must be in order and before the game that comes next.
    .late-after-a-win = A month that was won early has no late game.
    .listed-twice = { $name } is listed twice, and one entry would replace the other.
link =
    .to-itself = A location cannot be linked to itself.
    .already-there = { $a } and { $b } are already linked.
    .ports-only = A sea link joins two ports.
    .cities-only = A land link joins two cities.
    .no-route = No such line can be drawn from { $origin } to { $to }.
lock-down =
    .needs-sticker = That takes a discarded infection card with the sticker for it.
move =
    .already-there = The pawn is already at { $place }.
    .no-sea-route = No sea route joins { $origin } and { $to }.
    .cannot-pay-toll = A scar makes leaving this unsupplied city cost a card, and you have none to spare.
    .bound-to-haven = A scar keeps you from leaving an unsupplied haven while you carry cubes.
package =
    .already-open = Package { $package } is already open.
pay =
    .wrong-card = { $card } is not a { $colour ->
        [blue] blue City
        [yellow] yellow City
        [black] black City
        [red] red City
       *[other] City
    } card.
    .count = That takes exactly { $count } { $count ->
        [one] card
       *[other] cards
    }.
    .different-cities = No two of the cards may be of one city.
perk =
    .no-empty-slot = { $character } has no empty slot.
    .cannot-cover = A scar can only cover a job or ability that { $character } has.
    .already-has = { $character } already has { $perk }.
    .wrong-kind = { $perk } cannot go there.
pick-up =
    .only-what-is-there = { $place } has { $cubes ->
        [0] no cubes
        [one] only 1 cube
       *[other] only { $cubes } cubes
    }.
place =
    .off-the-grid = { $place } is not on the grid.
    .haven-or-centre = You must be at a haven or a supply centre.
player =
    .yourself = That takes another player.
    .not-here = { $player } is not where you are.
    .off-the-map = { $player } is off the map.
produce =
    .wrong-card = { $card } is not a Produce Supplies card.
    .nothing-to-top-up = That production would place no cube.
    .above-population = This production can put at most { $room } on { $place }.
    .place-every-cube = Say where exactly { $cubes } { $cubes ->
        [one] cube goes
       *[other] cubes go
    }.
pull =
    .adjacent-only = { $player } is not at an adjacent location.
purchase =
    .too-few-units = That costs { $cost }, and the team has { $units } { $units ->
        [one] unit
       *[other] units
    } left.
    .not-for-sale = { $perk } cannot be bought that way.
    .sold-out = Every { $perk } sticker has been used.
    .forsaken = { $place } is forsaken: restore it first.
    .not-forsaken = { $place } is not a forsaken city.
    .most-population = { $place } already has the highest population, { $most }.
ration =
    .level = Pick exactly { $level } different rationed events.
recon =
    .no-site = { $place } has no site for package { $package }.
    .needs-centre = Recon here needs a supply centre.
relay =
    .between-centres = A relay runs from one supply centre to another.
report =
    .no-epidemic = No Epidemic can come now: this pile holds none. If the deck was built wrongly, apply “forget_piles” first.
    .must-be-epidemic = Only the Epidemic is left in this pile. If the deck was built wrongly, apply “forget_piles” first.
    .all-elsewhere = { $count ->
        [1] The { $card } card is
        [2] Both { $card } cards are
        [3] All three { $card } cards are
        [4] All four { $card } cards are
       *[other] All { $count } { $card } cards are
    } { $where }.
    .elsewhere = No { $card } card can come now: { $where }.
    .other-or-epidemic = A player card comes next. In this game, report it as “other” or “Epidemic”.
result =
    .recorded-in-full = Only a game in progress that is not recorded in full ends this way.
    .plague = A location holds between 0 and { $most } plague cubes.
    .centres = There are at most { $most } supply centres, all in cities.
    .already-ended = The game has already ended as { $result ->
        [won] won
       *[other] lost
    }. Undo that to change it.
    .pieces = { $piece }: a location holds between 0 and { $limit }, and there are { $stock } in all.
scar =
    .not-available = { $perk } is not an unused scar.
seat =
    .not-free = { $character } is dead or already in play.
    .characters-first = A haven worker stands in only when no living character is free.
    .worker-returns = The haven worker comes back: pick a haven.
    .haven-only = A haven worker begins at a haven of the grid.
share =
    .card-of-this-city = You can only share the City card of the city where you both stand.
start =
    .players = A game seats between { $least } and { $most } players.
    .prologue-over = The prologue cannot be played once January has begun.
    .cards-are-counted = The player deck's size is given only where just the infection cards are recorded. Otherwise its cards are known.
sticker =
    .wrong-card = { $perk } does not go on that card.
    .one-a-card = That { $card } card already has a sticker.
stock =
    .every-cube = Place all { $stockpile } cubes of the stockpile; that places { $placed }.
stockpile =
    .empty = The stockpile is empty.
summon =
    .to-a-pawn = The pawn must go where another pawn stands.
swap =
    .same-colour = The discarded card must be a City card of the same colour.
    .alike = Those two cards are alike.
transfer =
    .only-what-is-carried = { $player } carries { $cubes ->
        [0] no cubes
        [one] only 1 cube
       *[other] only { $cubes } cubes
    }.
cards =
    .too-few-there = { $card }: { $count ->
        [0] no card is
        [1] only one card is
       *[other] only { $count } cards are
    } { $where }.
    .say-where = The { $card } cards lie in different places. Say which zone they are taken from.
    .say-which-group = The { $card } cards lie in different groups of the deck. Say which group.
    .no-such-group = Only the infection deck has groups, and it has { $groups }.
    .city-is-listed = { $name } already has infection cards in this game.
order =
    .cities-or-cards = Give either the cities or the cards, from the top down.
    .not-on-top = The top { $count } cards cannot hold that many { $card } cards beside the others named.
mechanisms =
    .need-figures = Those mechanisms place figures, so the figures must be on too.
