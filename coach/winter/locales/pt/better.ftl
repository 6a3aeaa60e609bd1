better =
    .draft = fica com alguém que { $figure ->
        [search] explora
       *[attack] ataca
    } com { $ours }, enquanto os outros quatro precisam de { $theirs }
    .searcher = fica com { $who }, que explora com { $ours }, em vez de { $other }, que precisa de { $theirs }
    .gift = fica com a habilidade de { $who } em vez da de { $other }
    .does-not-lose = mantém viva a partida que a outra perde: { $why }
    .ends-to-win = vai para a fase da colônia com os dois objetivos cumpridos, antes que algo desfaça isso
    .waits-for-secret = deixa o objetivo principal em aberto, enquanto a outra encerraria a partida sem o secreto
    .alive = poupa a vida de { $who }
    .exposure = não rola o dado de exposição, enquanto a rolagem da outra mata { $who } em { $chance }% das vezes
    .survivors = deixa o grupo com { $ours } sobreviventes contra { $theirs }, e cada um traz um dado por rodada
    .wounds = { $cured ->
        [yes] cura o congelamento de { $who }, o que a outra não faz
       *[no] deixa { $who } com { $ours } { $ours ->
            [1] ferimento
           *[other] ferimentos
        }, contra { $theirs }
    }
    .overrun = deixa { $ours }% de chance de uma invasão matar alguém { $at } nesta rodada, contra { $theirs }%
    .room = deixa a entrada mais fraca { $at } aguentar mais { $ours } { $ours ->
        [1] zumbi
       *[other] zumbis
    } depois dos desta rodada, contra { $theirs }
    .morale = deixa { $ours } de moral, contra { $theirs }
    .rounds = deixa { $ours } rodadas, contra { $theirs }
    .meal = { $ours ->
        [0] deixa comida bastante para esta rodada, contando a mão
       *[other] deixa faltando { $ours } de comida nesta rodada
    }, enquanto a outra { $ended ->
        [yes] encerra o turno
       *[no] fica
    } com falta de { $theirs }
    .food = deixa { $ours } de comida entre o estoque e a mão, contra { $theirs }
    .crisis = { $ours ->
        [0] deixa cartas bastantes para evitar a crise
       *[other] deixa a crise com falta de { $ours }
    }, enquanto a outra { $ended ->
        [yes] encerra o turno
       *[no] fica
    } com falta de { $theirs }
    .waste = deixa { $ours } cartas no lixão, contra { $theirs }, e cada dez custam 1 de moral
    .mouths = deixa a colônia precisando de { $ours } de comida por rodada, contra { $theirs }
    .goal = { $ours ->
        [0] cumpre
       *[other] deixa faltando { $ours } para
    } o objetivo { $goal ->
        [main] principal
       *[secret] secreto
    }, enquanto na outra a falta é de { $theirs }
    .item = { $kept ->
        [yes] guarda { $item } na mão, enquanto a outra gasta a carta
       *[no] deixa você com { $item }, { $use }
    }
    .zombies = deixa { $ours } { $ours ->
        [1] zumbi
       *[other] zumbis
    } { $at }, contra { $theirs }
    .barricades = deixa { $ours } { $ours ->
        [1] barricada
       *[other] barricadas
    } { $at }, contra { $theirs }
    .no-waste = continua o turno, enquanto a outra joga fora { $theirs } { $theirs ->
        [1] dado
       *[other] dados
    }
    .dice = deixa { $ours } { $ours ->
        [1] dado
       *[other] dados
    } para usar, contra { $theirs }
    .die = deixa um { $ours } como melhor dado, contra um { $theirs }
    .find = { $how ->
        [search] vê { $at } uma carta que a outra não vê, e que é
       *[stand] põe alguém { $at }, onde a outra não tem ninguém e a carta do topo é
    } um item de { $type } em { $chance }% das vezes, { $use }
