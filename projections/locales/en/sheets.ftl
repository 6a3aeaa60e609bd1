# How a pasted list was read, in any game.

sheet-line =
    .passed-over = Passed over
    .header = A header: { $columns }
    .reason = From a pasted list
sheet-note =
    .title = Line { $line }, “{ $typed }”, was taken for a title or a sum, and passed over.
    .column = { $count ->
            [one] The column { $typed } was
           *[other] The columns { $typed } were
        } passed over.
sheet-option =
    .leave-out = Leave it out
    .card = A card
    .header = A header
    .ignore = pass it over
    .all-sheets = All of them
    .yes = Yes
    .no = No
