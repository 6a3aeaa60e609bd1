text =
    .no-game = Nenhuma partida foi jogada ainda.
    .round = { $ending ->
            [none] Rodada { $number }. Rodadas restantes: { $left }.
           *[other] { $ending }
        }
    .colony = Moral { $morale }. Comida { $food }, de { $due } devida. Lixo { $waste }. Indefesos { $helpless }.
    .main = Objetivo principal: { $name }. { $goal }
    .secret = Objetivo secreto: { $name }. { $goal }
    .crisis = Crise: { $name }, { $score }/{ $target }. { $needs }
    .dice = Dados: { $faces }
    .hand = Mão: { $items }
    .place = { $name }: zumbis { $zombies }{ $barricades ->
            [0] { "" }
           *[other] , defesas { $barricades }
        }{ $noise ->
            [0] { "" }
           *[other] , barulho { $noise }
        }
    .survivor = - { $name }: ataque { $attack }+, busca { $search }+{ $wounds ->
            [0] { "" }
           *[other] , ferimentos { $wounds }
        }{ $frostbite ->
            [0] { "" }
           *[other] , congelamento { $frostbite }
        }
    .overruns = { $places ->
            [none] Nenhuma invasão ameaça ninguém nesta rodada.
           *[other] Uma invasão nesta rodada: { $places }
        }
    .exposure = Uma rolagem de exposição mata: { $people }
    .search = Carta do topo, { $name }: { $types }
