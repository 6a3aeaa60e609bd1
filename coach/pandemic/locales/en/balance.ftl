balance =
    .campaign = Campaign
    .unjudged-months = Games that need a table to judge their objectives are left out. The bot could not win them, which lowers the figures below. They were in { $months }.
    .scores = Final score: { $least } to { $most }, median { $median }, mean { $mean }.
    .cities = Cities on the grid at the end: { $least } to { $most }, median { $median }, mean { $mean }.
    .reached = { $kind ->
        [cards] Legacy cards read
        [packages] Packages opened
        [objectives] Objectives met
        [turning-points] Turning points set off
       *[endings] Endings read
    }: { $some } of { $of }.{ $left ->
        [0] {""}
       *[other] {" "}Never, by number: { $never }.
    }
    .choices = What each option of a team choice changes, against the first option on the same seed:
    .quarter = { $first } to { $last }
balance-column =
    .month = month
    .share = share
    .turns = turns a game
    .choice = choice
    .option = option
    .losses = games lost
    .score = final score
    .more = scored more
    .less = scored less
