coach =
    .campaign-over = A campanha acabou, então não há mais partida a vencer.
review =
    .when = { $turn ->
            [0] na preparação
           *[other] no turno { $turn }
        }
    .luck = { $result ->
            [won] A partida foi vencida, e a sorte foi
            [lost] A partida foi perdida, e a sorte foi
           *[none] A partida continua, e até aqui a sorte foi
        } { $luck ->
            [good] boa: somou { $points } pontos à chance de um bot vencer.
            [bad] ruim: tirou { $points } pontos da chance de um bot vencer.
           *[average] mais ou menos a de sempre.
        }
    .no-mistake = Nenhuma escolha foi claramente um erro.
    .mistakes = { $count ->
            [one] Uma escolha foi claramente um erro: custou cerca de { $points } pontos,
           *[other] { $count } escolhas foram claramente erros: o pior custou cerca de { $points } pontos,
        } { $when }.
    .exact-only = { $result ->
            [won] A partida foi vencida,
            [lost] A partida foi perdida,
           *[none] A partida continua,
        } e não é possível dar uma chance de vitória para ela.
    .by-turn = O que se pode contar com exatidão está dado turno a turno.
    .columns = turno  chance depois dele         sorte     erros
    .whose-chance = A chance é a de um bot. Sorte e erros estão em pontos percentuais.
    .try = Ramifique em #{ $at } e tente: { $line }.
    .mistake = Havia { $when } uma escolha que valia cerca de { $points } pontos a mais. Jogado: { $played }. Melhor: { $better }. { $why }
simulation =
    .so-far = Até agora: { $done } de { $of }. O veredito sai no fim.
    .alone = Um bot venceu { $points }% destas partidas.
    .best = O plano { $plan } é mesmo o melhor: com ele um bot venceu { $points } partidas a mais em cada 100.
    .no-best = Os planos diferem de verdade, mas nenhum é claramente o melhor.
    .alike = Estas partidas não distinguem os planos.
forecast =
    .measure = { $measure ->
            [games] Partidas necessárias para vencer todos os objetivos
           *[points] Pontuação final
        }
    .alone = Se um bot tivesse continuado, { $measure ->
            [games] teria precisado de { $mean } partidas ao todo, em média.
           *[points] a pontuação final teria sido { $mean }, em média.
        }
    .best = Se um bot tivesse continuado, o plano { $plan } teria sido mesmo o melhor: { $measure ->
            [games] precisou de { $lead } partidas a menos, em média.
           *[points] fez { $lead } pontos a mais, em média.
        }
    .alike = Um bot continuou a partir de cada plano, e não se encontrou diferença entre eles.
    .gave-up = Em algumas campanhas o bot desistiu depois de { $games } partidas, então na verdade precisaria de mais.
reason =
    .then = { $first }; { $rest }
    .figures = Essa jogada { $first }.{ $second ->
            [none] { "" }
           *[other] { " " }Também { $second }.
        }
    .no-figure = { $points ->
            [0] O treinador acha as duas quase iguais.
           *[other] Nenhum número simples explica, mas { $by ->
                [playouts] as simulações a favorecem
               *[judge] a estimativa do treinador a favorece
            } em { $points } { $points ->
                [1] ponto
               *[other] pontos
            }.
        }{ $slight ->
            [none] { "" }
           *[other] { " " }Ela { $slight }.
        }
    .beside = A melhor depois desta é “{ $other }”. { $reason }
    .alone = { $only ->
            [yes] O treinador não vê outra jogada que valha comparar.
           *[no] É a última das jogadas que o treinador comparou.
        }
