exact =
    .plague = Cubos de praga: o esperado era { $expected } e o total foi { $came }. O turno mais seguro encontrado deixava { $least } a esperar.
    .turn = Epidemias: o esperado era { $expected }, e o total foi { $came }.{ $count ->
            [0] {""}
           *[other] {" "}Cartas de infecção: { $cities }.
        }
    .epidemic = A Epidemia { $number } { $resolved ->
            [yes] veio
           *[no] foi descartada
        } no turno { $turn }, como carta { $card } das { $of } da sua pilha. Ela vem tão cedo assim, ou antes, em { $percent }% das partidas.
    .epidemic-unplaced = A Epidemia { $number } { $resolved ->
            [yes] veio
           *[no] foi descartada
        } no turno { $turn }. Não se sabe o tamanho da sua pilha.
    .epidemics = { $luck ->
            [bad] Vocês tiveram azar com as Epidemias.
            [good] Vocês tiveram sorte com as Epidemias.
           *[ordinary] A sorte com as Epidemias foi normal.
        } Em média, elas estavam { $when ->
            [early] { $cards } cartas antes do esperado
            [late] { $cards } cartas depois do esperado
           *[average] bem onde se esperava
        }, o que é mais sorte que em { $percent }% das partidas.
    .hits = { $city } sofreu { $came } { $came ->
            [0] infecções
            [one] infecção
           *[other] infecções
        }, e o esperado era { $expected }. Sofre pelo menos isso em { $percent }% das partidas assim.
    .unusual = { $count ->
            [0] Nenhuma cidade foi atingida com frequência incomum
            [one] { $cities } sofreu infecções com frequência incomum
           *[other] { $cities } sofreram infecções com frequência incomum
        }, como em no máximo uma partida em dez. Numa partida média, isso acontece com { $expected } cidades.
