unjudged =
    .last-game = Não resta partida a jogar, então só a pontuação final conta.
    .objectives = É a mesa que julga os objetivos desta partida, então um bot não sabe quando venceria.
    .sealed = Os objetivos da próxima partida ainda estão lacrados.
    .not-recorded = { $detail ->
            [cards] Só as cartas desta partida são registradas,
            [infections] Só as cartas de Infecção e as Epidemias desta partida são registradas,
           *[result] Só o resultado desta partida é registrado,
        } então um bot não conhece o tabuleiro.
worth =
    .grows = { $kind ->
            [haven] { PLACE($place, first: "yes") } produzirá um cubo a mais.
           *[city] { PLACE($place, first: "yes") } ficará mais longe do abandono.
        }
    .at-once = Rende { $points } { $points ->
            [one] ponto
           *[other] pontos
        } na hora. { $to_come }
    .to-come = { $outlook ->
            [over] Não resta partida em que possa ajudar.
            [little] Deve fazer pouca diferença nas próximas partidas.
            [loss] Deve custar cerca de { $points } { $points ->
                [one] ponto
               *[other] pontos
            } nas próximas partidas.
           *[gain] Por melhorar as partidas, deve somar cerca de { $points } { $points ->
                [one] ponto
               *[other] pontos
            } { $months ->
                [one] no mês que resta.
               *[other] nos { $months } meses que restam.
            }
        }
    .restores = { $place } volta a poder ser usada, e suas cartas de infecção voltam a atingi-la.
    .with-text = { $worth } { $text }
    .finish = { $units ->
            [0] Não resta nada para gastar.
            [one] A unidade que resta se perde.
           *[other] As { $units } unidades que restam se perdem.
        }
