# What `pack balance` prints, in any game.

balance =
    .title = { $name }: the { $bot } bot, { $players ->
        [one] solo
       *[other] { $players } players
    }, { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }. Intervals are at 95%.
    .playing = Playing
    .sizes = The numbers of players in this game: { $sizes }.
    .bots = The bots are { $bots }.
    .percent = { $share }%
    .between = { $low } to { $high }%
    .margin = { $mean } ± { $margin }
balance-column =
    .games = games
    .won = won
    .interval = interval
