text =
    .no-game = Nenhuma partida foi jogada ainda.
    .game = { $title }: { $result ->
            [won] vitória
            [lost] derrota
           *[none] { $turn ->
                [0] preparação
               *[other] turno { $turn }
            }
        }
    .incidents = Incidentes: { $now } de { $limit }
    .cubes = Estoque: { $stockpile }. Reserva: { $reserve }.
    .decks = Velocidade de infecção: { $rate }. Baralho: { $cards }. Epidemias: { $epidemics }.
    .units = Unidades de produção: { $count }
    .objectives = Objetivos ({ $needed } para vencer):
    .objective = { $done ->
            [yes] { "[x]" }
           *[no] { "[ ]" }
        } { $name }{ $mandatory ->
            [yes] { " " }(obrigatório)
           *[no] { "" }
        }{ $progress ->
            [none] { "" }
           *[other] : { $progress }
        }
    .player = { $actions ->
            [none] { $name }
           *[other] ▶ { $name } (ações: { $actions })
        }{ $at ->
            [none] { "" }
           *[other] , em { $at }
        }. Cubos: { $carried }.{ $hand ->
            [none] { "" }
           *[other] { " " }Mão: { $hand }.
        }
    .population = População: { $places }
    .plague = Praga: { $places }
    .centres = Centros de suprimentos: { $places }
    .supplies = Suprimentos: { $places }
    .bare = Sem suprimentos: { $places }
    .discards = Descarte de infecção: { $cards }
    .epidemic = Uma Epidemia na próxima compra: { $chance }
    .drawn = Mais prováveis na próxima infecção: { $cities }
    .plagued = Mais prováveis de receber praga: { $cities }
    .cover = Cubos que bastam nove vezes em dez, { $turns ->
            [1] neste turno
           *[other] por { $turns } turnos
        }: { $cities }
    .setup = Infecções esperadas na preparação: { $cities }
    .no-odds = Nenhuma carta de infecção está para ser comprada.
