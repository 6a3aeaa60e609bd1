# `playledger play`.

terminal =
    .not-a-link = That is not an invitation. It begins with http and has “#token=” in it. Put it in quotes.
    .no-campaign = This is the server's own link. Use an invitation, from a campaign's Manage tab.
    .unreachable = No Playledger answers at { $server } ({ $cause }).
    .shut-out = The server no longer lets this link follow the game.
    .keys = { $yours ->
            [yes] Type a number, or
           *[no] Waiting for the others. Type
        } b (board), o (odds), h (hint), u (undo), r (redo), m (moves) or q (quit).
    .confirm = { $warning } Type y to go on.
    .number = { $label }: { $min } to { $max }, or Enter to leave it.
    .text = { $label }: type it, or Enter to leave it.
    .pick = { $label }: { $many ->
            [yes] { $min } to { $max } of these numbers (0 for none)
           *[no] one of these numbers
        }, or Enter to leave it.
    .distribute = { $label }: share out { $total }, as in “1=3 2=1”, or Enter to leave it.
    .not-a-number = “{ $typed }” is not a number.
    .not-listed = Nothing has the number { $number }.
