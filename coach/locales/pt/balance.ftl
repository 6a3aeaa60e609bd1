balance =
    .title = { $name }: o bot “{ $bot }”, { $players ->
        [one] solo
       *[other] { $players } jogadores
    }, { $seeds ->
        [one] 1 semente
       *[other] { $seeds } sementes
    }. Os intervalos são de 95%.
    .playing = Jogando
    .sizes = Os números de jogadores neste jogo: { $sizes }.
    .bots = Os bots são { $bots }.
    .percent = { $share }%
    .between = { $low } a { $high }%
    .margin = { $mean } ± { $margin }
balance-column =
    .games = partidas
    .won = vitórias
    .interval = intervalo
