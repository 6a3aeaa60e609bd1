event =
    .game_dated = Partida jogada em { $played_on }.
