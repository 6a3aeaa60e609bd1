more-or-fewer = { $more ->
    [yes] a mais
   *[no] a menos
}
change =
    .actions = { $n } { $n ->
        [1] ação
       *[other] ações
    } { more-or-fewer } por turno, num total de { $to }.
    .hand_limit = { $n } { $n ->
        [1] carta
       *[other] cartas
    } { more-or-fewer } no limite de mão, num total de { $to }.
    .build_cards = { $n } { $n ->
        [1] carta
       *[other] cartas
    } { more-or-fewer } para construir um centro, num total de { $to }.
    .centres = { $n } { $n ->
        [1] centro de suprimentos
       *[other] centros de suprimentos
    } { more-or-fewer } na caixa, num total de { $to }.
    .cubes = { $n } { $n ->
        [1] cubo de suprimentos
       *[other] cubos de suprimentos
    } { more-or-fewer } na caixa, num total de { $to }.
    .stockpile_bonus = { $n } { $n ->
        [1] cubo
       *[other] cubos
    } { more-or-fewer } no estoque de cada partida.
    .epidemics = { $n } { $n ->
        [1] Epidemia
       *[other] Epidemias
    } { more-or-fewer } por partida, num total de { $to }.
    .extra_epidemics = { $n } { $n ->
        [1] Epidemia
       *[other] Epidemias
    } { more-or-fewer } por partida.
    .extra_objectives = { $n } { $n ->
        [1] objetivo
       *[other] objetivos
    } { more-or-fewer } para vencer.
    .extra_units = { $n } { $n ->
        [1] Unidade de Produção
       *[other] Unidades de Produção
    } { more-or-fewer } após cada partida.
    .setup_infections = { $n } { $n ->
        [1] carta de infecção
       *[other] cartas de infecção
    } { more-or-fewer } na preparação, num total de { $to }.
    .incident_limit = { $n } { $n ->
        [1] incidente
       *[other] incidentes
    } { more-or-fewer } até a derrota, num total de { $to }.
