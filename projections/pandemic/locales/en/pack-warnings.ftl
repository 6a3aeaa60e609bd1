# What nothing in a pack can reach or complete.

unreachable =
    .package = Nothing that can be reached opens package { $number }.
    .place = No link, and no route that can be built, joins “{ $place }” to the grid.
    .off-the-grid = Nothing joins “{ $place }” to the grid.
    .none = { $count ->
        [pieces] Nothing places the piece “{ $id }” where it is counted.
        [counter] Nothing raises the counter “{ $id }”.
        [packages] Nothing has opened package { $id }.
       *[other] Nothing completes the objective “{ $id }”.
    }
    .card = This card is always put away unread, given what can have happened when it comes up. { $cause }
    .deck-held = The legacy deck never gets past this marker by the end of December, so the cards under it are never read.
    .band = The score has only { $most } bands, so this ending is never read.
    .ending = An earlier ending with no conditions is always read instead of this one.
    .month-mandatory = { $months }: no game can be won, because a mandatory objective cannot be completed.
    .month-lost = { $months }: no game can be won. Objectives needed: { $asked }. Objectives that can be completed: { $has }.
    .month-short = { $months }: there are too few objectives, so a game is won with fewer. Needed: { $asked }. Laid out: { $has }.
    .month-blanks = { $months }: there are too few objectives, so blanks stand in, which only the table can complete. Needed: { $asked }. Laid out: { $has }.
