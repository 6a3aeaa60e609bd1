event =
    .game_dated = Played on { $played_on }.
