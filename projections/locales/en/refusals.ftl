# The rules that hold in every game. Each key is a rule's name in the API.

command =
    .other-game = That command belongs to another game.
    .not-now = That cannot be done now. The list of moves says what the game is waiting for.
    .campaign-over = The campaign is over.
    .too-many-events = That would cause more than { $most } events, so it probably never ends.
    .too-large = That would make an entry of more than { $most } bytes.
    .no-such-move = No move has the id “{ $id }” at this position.
    .nothing-to-fill = That move has nothing to fill in.
write =
    .too-large = That would write more than { $most } bytes at once. Send less at a time.
name =
    .unknown = Nothing here is called “{ $typed }”.
    .misspelt = Nothing here is called “{ $typed }”. Did you mean { $nearest }?
    .several = Several things are called “{ $typed }”. Give one of these ids: { $ids }.
report =
    .dealt = The server deals on this timeline, so there is nothing to report.
    .empty = Give at least one card or face.
    .nothing-owed = No draw or roll is owed now.
    .too-many = Only the first { $taken ->
            [one] value fits
           *[other] { $taken } values fit
        }: after that the game waits for a decision.
    .impossible = { $name } cannot come up now.
    .which-copy = The copies differ: { $copies }. Give one of these ids: { $ids }.
apply =
    .needs-reason = Say why, so that the log makes sense later.
    .how-many = Give between 1 and { $most } effects.
effect =
    .bad-id = “{ $id }” cannot be an id: use up to 60 lower-case letters, digits and hyphens.
resume =
    .nothing-waits = Nothing is waiting to go on: the game needs a decision or a report.
    .spoilers = Going on would open something that the main timeline has never opened.
undo =
    .nothing-left = There is nothing left to undo.
    .not-in-the-past = Position { $to } is not in this timeline's past, which ends at { $head }.
redo =
    .nothing-undone = There is no undo to take back.
amend =
    .not-a-command = Entry { $at } is not a command of the effective history.
    .finished-game = Entry { $at } belongs to a finished game. Set across_games to change it on the main timeline.
    .too-long = An amendment decides at most { $most } later commands again. Make a branch instead.
    .other-game = It would now fall in another game than the one in which it was played.
adopt =
    .other-chance = One of the two timelines is dealt and the other is reported, so this one cannot go on as { $name } did.
    .nothing-differs = This timeline already stands where { $name } does.
    .finished-game = Going back to entry { $at } changes a finished game. Set across_games to do so.
    .spoilers = { $name } has opened something that the main timeline never has. Allow spoilers here first.
    .too-long = An adoption repeats at most { $most } entries.
carry =
    .other-chance = The cards of { $name } were dealt or chosen in another way than here, so its games cannot be carried to this timeline.
    .not-for-this-game = This game has no campaign to carry.
    .too-long = A carry reads a history of at most { $most } entries.
    .nothing-follows = Nothing follows on { $name } that this timeline lacks.
    .no-such-game = “{ $game }” is not among the finished games that would be carried.
    .game-unfinished = Finish this game and its updates first. The other timeline cannot do that for you.
    .unrecorded-card = It needs a card or roll that was never recorded.
    .other-result = The game would end at another moment, or with another result.
    .game-over = The game was over before it.
    .updates-finished = The updates were already finished here.
    .new-choice = It led to a choice that nobody had made, so the first option was taken.
merge =
    .other-campaign = That file is of another campaign, “{ $name }”. Import it instead.
member =
    .no-such-seat = { $count ->
        [0] This game has one player, so it has no seats to give out.
       *[other] The seats are { $seats }.
    }
campaign =
    .unknown-game = There is no such game. The games are { $games }.
    .unknown-pack = This game has no pack “{ $id }”. Its packs are { $packs }.
    .archived = The campaign is archived. Take it out of the archive to play on.
    .deleted = This campaign has been deleted.
timeline =
    .archived = The timeline is archived. Take it out of the archive to play on.
limit =
    .timelines = A campaign has at most { $most } timelines that are not archived, and { $ever } in all.
    .branch-depth = Branches of branches go at most { $most } deep.
    .members = A campaign has at most { $most } members, revoked ones included.
idempotency =
    .key-reused = This Idempotency-Key came with another request before. Use a new key.
coach =
    .no-bot = This game has no bot, so the coach cannot help with it.
    .endless-game = The bot could not bring this game to an end.
    .job-failed = The coach could not work this out. The worker's log has the details.
    .table-judges = Only the table can say whether this game is won, so a bot cannot play it out.
    .only-the-table-knows = The game waits for something that only the table knows, such as a board that was not recorded or a card that was never entered. A bot would have to make it up.
    .other-version = This job was made by another version of Playledger. Ask again, and see that every worker has the server's version.
    .no-future = The sealed parts of a real box are not in Playledger, so it has no later months to play. It can still simulate a game whose objectives were entered, and a hint says what each purchase is worth.
    .report-in-plan = A plan holds choices, not cards: the simulation deals its own.
    .reported = Cards are reported on this timeline, so the bot cannot play here. Branch it, with the server dealing.
sheet =
    .not-for-this-game = This game reads no sheets.
    .workbook = That file is no workbook that we can read. Save it as .xlsx, .ods or CSV, or copy its cells and paste them here.
    .not-text = That is not a list in plain text. Open it, copy the list and paste it here.
    .too-long = That is too long for a list, which has at most { $most } short lines.
    .too-much = That is more than one command can hold. Paste the list in parts.
    .too-many = Line { $line }, “{ $typed }”: a list has at most { $most } different cities or cards.
    .too-many-copies = Line { $line }, “{ $typed }”: that gives { $name } more than { $most } copies.
    .line-too-long = Line { $line }, “{ $typed }”, is longer than { $most } characters.
    .open-quote = Line { $line }, “{ $typed }”, opens a quotation mark that is never closed.
    .bad-name = Line { $line }, “{ $typed }”: a name has letters, and at most { $most } characters.
    .bad-number = Line { $line }, “{ $typed }”: “{ $cell }” must be a whole number from { $least } to { $most }.
    .bad-word = Line { $line }, “{ $typed }”: what does “{ $cell }” mean?
    .other-columns = Line { $line }, “{ $typed }”, does not fit the columns of the header on line { $header }.
    .disagrees = Line { $line }, “{ $typed }”, and line { $other } say different things of { $name }. Keep one.
    .no-cities = The list has no city. Write one to a line, with its infection cards: “Lagos 3”.
    .which-number = Line { $line }, “{ $typed }”: how many cards is that?
    .which-name = Line { $line }, “{ $typed }”: { $known ->
            [yes] which city is “{ $name }”?
           *[no] no map has “{ $name }”. What is it?
        }
    .numbered-lines = Line { $line }, “{ $typed }”: the numbers run 1, 2, 3 down the list. What are they?
    .twice = Line { $line }, “{ $typed }”: { $name } is also on line { $other }. How many cards does it have?
    .which-copy = Line { $line }, “{ $typed }”, is fewer cards than { $name } has. Where do the others lie now?
    .haven = Line { $line }, “{ $typed }”: { $name } is a haven, which has no cards.
    .no-cards = The list has no card under a header. Begin it with “Survivor, Influence, Attack, Search”, “Item, Type, Deck, Copies” or “Crisis, Needs”.
    .which-kind = Line { $line }, “{ $typed }”: what kind of card is this?
    .which-deck = Line { $line }, “{ $typed }”: which deck is this item in?
    .blank-in-play = Line { $line }, “{ $typed }”: the only blanks left have already come up, such as { $name }. Give those their names first, or paste the list between games.
    .workbook-too-large = That workbook holds far more than a list. Copy the list’s cells and paste them here.
    .json = That looks like JSON, but not like a list of cards. It can be a list of names, a list with an object for each card, or an object that gives each name its number.
    .which-sheet = The workbook has several sheets. Which one holds the list?
    .struck-rows = In the sheet “{ $sheet }”, { $count ->
        [one] row { $first } is struck through. Does it count?
       *[other] { $count } rows are struck through, starting with row { $first }. Do they count?
    }
    .hidden-rows = In the sheet “{ $sheet }”, { $count ->
        [one] row { $first } is hidden. Does it count?
       *[other] { $count } rows are hidden, starting with row { $first }. Do they count?
    }
    .title = Line { $line }, “{ $typed }”: is this a title, or a card?
    .header = Line { $line }, “{ $typed }”: is this a header, or a card?
    .which-column = What is { $heading ->
            [none] column { $number }
           *[other] the column “{ $heading }”
        }, which holds { $cells }?
    .same-columns = Two columns are both “{ $meaning }”. Say that one is something else.
    .no-name-column = Line { $line }, “{ $typed }”: no column holds the names. Say which one does.
    .which-cards = What do the lines from line { $line }, “{ $typed }”, count?
    .marked = Line { $line }, “{ $typed }”: what are the lines that are marked “{ $mark }”?
    .remark = Line { $line }, “{ $typed }”: what does “{ $words }” say of a card?
    .where = Line { $line }, “{ $typed }”: where is a card that is “{ $words }”?
    .differs = Line { $line }, “{ $typed }”, differs from the map. What is { $name }?
    .side-by-side = Line { $line }, “{ $typed }”: several columns under it hold cities. Which of them list cards?
    .no-name = Line { $line }, “{ $typed }”, has no city. What is a row like that?
    .too-many-questions = That list leaves more than { $most } things in doubt. Check that it is the right one, or paste it in parts.
    .unpaired = Line { $line }, “{ $typed }”: which number goes with which city? Write one city to a line, with its number.
