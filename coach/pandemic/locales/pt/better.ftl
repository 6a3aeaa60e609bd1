better =
    .wins = vence a partida, { $alone ->
            [yes] o que a outra não faz
           *[no] assim como a outra
        }
    .does-not-lose = mantém viva a partida que a outra perde
    .objective = cumpre “{ $name }”, que a outra deixa em aberto
    .centre = constrói um centro de suprimentos { PLACE($place, after: "em") }, o que dá { $ours } contra { $theirs }
    .recon = faz um reconhecimento, o que a outra não faz
    .link = liga { $places }, o que a outra não faz
    .count = leva “{ $name }”, que um objetivo conta, a { $ours } contra { $theirs }
    .stocking = deixa { $ours } cubos de praga a esperar das cartas da preparação, contra { $theirs }
    .plague = deixa { $ours } cubos de praga a esperar neste turno, contra { $theirs }
    .supplies = deixa { $ours } { $ours ->
            [1] suprimento
           *[other] suprimentos
        } { PLACE($place, after: "em") }, contra { $theirs }, e { $asked ->
            [yes] um objetivo os pede ali
           *[no] { $in_deck ->
                [0] a próxima Epidemia devolve ao topo { $cards ->
                    [1] a sua carta de infecção descartada
                   *[other] as suas cartas de infecção descartadas
                }
                [1] há 1 carta sua no baralho de infecção
               *[other] há { $in_deck } cartas suas no baralho de infecção
            }
        }
    .carried = deixa a equipe carregando { $ours } { $ours ->
            [1] cubo
           *[other] cubos
        } para os próximos turnos, contra { $theirs }
    .cards = deixa { $who } com { $ours } { $ours ->
            [1] carta
           *[other] cartas
        } da mesma cor ({ $colour }), contra { $theirs }{ $price ->
            [none] { "" }
           *[other] , e são precisas { $price } para usá-las
        }
    .keeps = deixa { $who } com a carta { $card }, o que a outra não faz
    .exposure = mantém { $who } fora { PLACE($place, after: "de") }, onde o próximo turno começaria com uma exposição
    .near = deixa { $who } { $ours ->
            [0] { PLACE($place, after: "em") }
            [1] a 1 movimento { PLACE($place, after: "de") }
           *[other] a { $ours } movimentos { PLACE($place, after: "de") }
        }, { $why ->
            [deed] onde se dá o próximo passo de um objetivo,
            [gather] onde um objetivo pede os peões,
            [pass] onde a carta dessa cidade pode passar a quem precisa dela,
           *[cubes] onde os cubos carregados mais fazem falta,
        } contra { $theirs } { $theirs ->
            [1] movimento
           *[other] movimentos
        } de distância
    .actions = { $ours ->
            [0] não desperdiça nenhuma ação
            [1] desperdiça 1 ação
           *[other] desperdiça { $ours } ações
        }, contra { $theirs }
    .character = { $ours ->
            [none] não traz habilidade
           *[other] traz { $ours }
        }{ $theirs ->
            [none] { "" }
           *[other] { " " }em vez de { $theirs }
        }{ $does ->
            [none] { "" }
           *[other] { " " }(“{ $does }”)
        }
    .events = põe { $ours } no baralho{ $theirs ->
            [none] { " " }também
           *[other] { " " }em vez de { $theirs }
        }
    .scar = recebe { $name }{ $does ->
            [none] { "" }
           *[other] { " " }(“{ $does }”)
        }
