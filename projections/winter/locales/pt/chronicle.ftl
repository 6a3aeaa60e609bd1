# Events, as a player would tell them. `told` closes each sentence.

told =
    .plainly = { $what }.
    .because = { $what } ({ $cause }).
event =
    .cards_defined = A mesa registrou { $cards }{ $out_count ->
        [0] { "" }
       *[other] . O modo solo não usa { $out }
    }
    .game_began = Começou a partida { $game }: { $objective }, com moral { $morale } e { $rounds } na trilha de rodadas{ $modules_count ->
        [0] { "" }
       *[other] , usando { $modules }
    }
    .game_dated = Partida jogada em { $played_on }
    .secret_dealt = O objetivo secreto é { $secret }
    .goal_met = O objetivo { $goal ->
        [main] principal
       *[secret] secreto
    } foi { $rule ->
        [apply] marcado como cumprido
       *[other] cumprido
    }
    .game_ended = A partida terminou em { $result ->
        [won] vitória
       *[lost] derrota
    }: { $why }
    .objective_credited = { $objective } foi creditado como vencido
    .table_ruled = A mesa interveio: “{ $reason }”
    .card_put = { $card } { $to ->
        [top] foi para o topo do baralho
        [bottom] foi para o fundo do baralho
        [shuffled] voltou ao baralho, que foi embaralhado
       *[box] voltou para a caixa
    }
    .morale_changed = O moral { $less ->
        [yes] caiu
       *[no] subiu
    } de { $was } para { $now }
    .food_changed = { $rule ->
        [food] A colônia consumiu { $n } de comida, restando { $now }
       *[other] A comida { $less ->
            [yes] caiu
           *[no] subiu
        } de { $was } para { $now }
    }
    .starvation_changed = A fome { $less ->
        [yes] caiu
       *[no] subiu
    } para { $now }
    .rounds_changed = A trilha de rodadas { $less ->
        [yes] desceu
       *[no] voltou
    } para { $now }
    .progress_changed = O progresso no objetivo { $less ->
        [yes] caiu
       *[no] subiu
    } para { $now }
    .food_fell_short = A colônia precisava de { $due } de comida e tinha { $food }, então ninguém comeu
    .crisis_revealed = A crise é { $crisis }
    .crisis_resolved = A crise { $crisis } { $averted ->
        [yes] foi evitada
       *[no] não foi evitada
    }: as doações somaram { $score }, e a meta era { $target }
    .improvement_offered = A melhoria { $improvement } ficou disponível
    .improvement_advanced = A melhoria { $improvement } ganhou { $count } de progresso
    .improvement_built = A melhoria { $improvement } foi construída
    .modifier_granted = Em vigor { $effect }
    .zombie_arrived = Um zumbi apareceu { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .zombie_killed = { $survivor ->
        [none] Um zumbi foi morto
       *[other] { $survivor } matou um zumbi
    } { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .zombie_moved = Um zumbi veio { $from } e parou { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .defence_placed = { $survivor ->
        [none] O grupo
       *[other] { $survivor }
    } { $defence ->
        [trap] montou uma armadilha explosiva
       *[barricade] ergueu uma barricada
    } { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .defence_removed = Uma { $defence ->
        [trap] armadilha
       *[barricade] barricada
    } foi retirada { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .defence_destroyed = { $defence ->
        [trap] Uma armadilha explodiu e levou os zumbis
       *[barricade] Um zumbi derrubou uma barricada
    } { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .entrance_overrun = Houve uma invasão { $at }{ $colony ->
        [yes] , entrada { $entrance }
       *[no] { "" }
    }
    .noise_changed = { $rule ->
        [search] { $survivor } continuou procurando, e o barulho subiu para { $now }
       *[other] O barulho { $at } { $less ->
            [yes] caiu
           *[no] subiu
        } para { $now }
    }
    .noise_tossed = Um barulho { $at } { $zombie ->
        [yes] foi ouvido
       *[no] passou despercebido
    }
    .survivor_drawn = O grupo comprou a carta de { $survivor }
    .survivor_joined = { $survivor } entrou no grupo
    .survivors_shuffled = { $survivors } { $survivors_count ->
        [1] voltou
       *[other] voltaram
    } para o baralho
    .leader_named = { $survivor } agora lidera o grupo
    .survivor_moved = { $survivor } foi { $from } { $to }
    .exposure_rolled = { $survivor } lançou o dado de exposição: { $face ->
        [blank] em branco
        [wound] ferimento
        [frostbite] congelamento
       *[bite] mordida
    }
    .bite_spread = A mordida se espalhou para { $survivor } { $at }
    .token_taken = { $survivor } recebeu { $token ->
        [wound] um ferimento
        [frostbite] um ferimento por congelamento
       *[despair] desespero
    }
    .token_removed = { $survivor } se livrou de { $token ->
        [wound] um ferimento
        [frostbite] um ferimento por congelamento
       *[despair] uma ficha de desespero
    }
    .survivor_died = { $survivor } morreu { $at }{ $token ->
        [none] { "" }
        [despair] , de desespero
        [frostbite] , de frio
       *[wound] , dos ferimentos
    }
    .survivor_left = { $survivor } saiu do jogo
    .helpless_changed = { $n } { $n ->
        [1] indefeso
       *[other] indefesos
    } { $change ->
        [came] { $n ->
            [1] chegou
           *[other] chegaram
        } à colônia{ $unruly ->
            [yes] , em rebeldia
           *[no] { "" }
        }
        [left] { $n ->
            [1] deixou
           *[other] deixaram
        } a colônia
        [calmed] se { $n ->
            [1] acalmou
           *[other] acalmaram
        }
       *[riled] se { $n ->
            [1] rebelou
           *[other] rebelaram
        }
    }
    .helpless_died = Um indefeso morreu
    .item_moved = { $way ->
        [put-back] O grupo devolveu { $item } ao fundo do baralho
        [dropped] { $owner } deixou cair o item { $item }, que foi { $to }
        [cleared] O grupo removeu { $item } do lixão
       *[other] O item { $item } foi { $origin } { $to }
    }
    .item_seen = { $nth ->
        [1] A carta do topo era
        [2] Debaixo dela havia
        [3] A terceira carta era
        [4] A quarta carta era
       *[other] Depois veio
    } { $item }
    .item_taken = { $way ->
        [kept] O grupo ficou com { $item }
       *[other] O grupo pegou { $item } { $origin }
    }
    .item_played = { $survivor ->
        [none] O grupo
       *[other] { $survivor }
    } jogou { $item }
    .item_equipped = { $survivor } equipou { $item }
    .item_handed_off = { $survivor } passou { $item } para { $receiver }
    .item_contributed = { $survivor ->
        [none] O grupo
       *[other] { $survivor }
    } doou { $item } para a crise
    .deck_shuffled = O baralho { $of } foi embaralhado
    .round_began = Começou a rodada { $round }
    .dice_rolled = Os dados mostraram { $first }{ $second_count ->
        [0] { "" }
       *[other] . Os altos foram relançados e deram { $second }, ficando { $pool }
    }
    .turn_ended = O turno terminou{ $unused ->
        [0] { "" }
        [1] , com um dado sem usar
       *[other] , com { $unused } dados sem usar
    }
    .die_used = O { $order }º dado usado foi um { $face }
    .die_gained = O grupo ganhou um dado, um { $face }
    .die_lost = O grupo perdeu um dado, um { $face }
    .die_changed = { $same ->
        [yes] Um { $face } foi relançado e deu o mesmo
       *[no] Um dado passou de { $face } para { $to }
    }
    .spare_die_rolled = Um dado avulso deu { $face }
    .action_taken = { $action ->
        [attacked] { $survivor } atacou { $at }
        [searched] { $survivor } explorou { $the }
        [cleaned] { $survivor } limpou o lixão
        [attracted] { $survivor } atraiu zumbis { $at }
       *[spent-food] O grupo comeu para trabalhar mais
    }
    .ability_used = { $reaction ->
        [yes] A habilidade de { $ability } fez efeito
       *[no] { $survivor } usou { $own ->
            [yes] sua habilidade
           *[no] a habilidade de { $ability }
        }
    }{ $spent_for ->
        [none] { "" }
        [round] , pela única vez na rodada
       *[game] , pela única vez na partida
    }
    .crossroads_earned = O { $die }º dado usado não é o último do turno, então há uma encruzilhada a comprar
    .crossroads_skipped = O baralho de encruzilhadas está vazio, e a compra não aconteceu
    .crossroads_drawn = A encruzilhada comprada foi { $crossroads }
    .crossroads_missed = { $crossroads } não disparou: { $why }
    .crossroads_triggered = { $crossroads } disparou: { $why }{ $basis ->
        [none] { "" }
       *[other] . { $basis }
    }
    .crossroads_decided = { $option ->
        [none] Nenhuma opção de { $crossroads } podia ser escolhida
       *[other] O grupo escolheu a opção { $option } de { $crossroads }{ $text ->
            [none] { "" }
           *[other] : “{ $text }”
        }
    }
    .option_taken = O grupo escolheu a opção { $option }
missed =
    .state = só dispara se { $condition }, e no momento da compra { $found ->
        [none] não era o caso
       *[other] a contagem era { $found }
    }
    .event = só dispara se { $what }, e isso { $found ->
        [0] não tinha acontecido
        [1] só tinha acontecido uma vez
       *[other] só tinha acontecido { $found } vezes
    }
    .subject = nenhum sobrevivente se encaixa ({ $condition })
    .already = já foi resolvida neste turno
    .table = a mesa decidiu assim
basis =
    .latest = Ela recai sobre { $subject }, por ser o caso mais recente
    .earlier = Ela recai sobre { $subject }, um caso anterior, porque { $passed }
    .nobody = Ela não recai sobre ninguém, porque { $passed }
    .only = Ela recai sobre { $subject }, pois ninguém mais se encaixa
    .picked = Ela recai sobre { $subject }, por escolha do jogador
    .passed-over = { $who } { $in_play ->
        [yes] não se encaixa na carta
       *[no] não está mais em jogo
    }
from =
    .hand = da mão
    .equipped = de { $name }
    .waste = do lixão
    .removed = dos itens removidos
    .crisis = da crise
    .objective = do objetivo
    .deck = do baralho { $of }
    .seen = das cartas vistas
    .box = da caixa
to =
    .hand = para a mão
    .equipped = para { $name }
    .waste = para o lixão
    .removed = para fora do jogo
    .crisis = para a crise
    .objective = para o objetivo
    .deck = para { $position ->
        [top] o topo
        [bottom] o fundo
       *[shuffled] dentro
    } do baralho { $of }
    .seen = para as cartas vistas
    .box = para a caixa
cause =
    .of = { $token ->
        [none] { $cause }
        [despair] desespero ({ $cause })
        [frostbite] frio ({ $cause })
       *[wound] ferimentos ({ $cause })
    }
    .ability = habilidade de { $who }
    .setup = preparação
    .action = uma ação
    .search = uma exploração
    .exposure = exposição
    .frostbite = congelamento
    .bite = mordida
    .overrun = invasão
    .death = uma morte
    .replacement = o último sobrevivente se foi
    .food = a refeição da colônia
    .starvation = fome
    .waste = o lixão
    .population = os vivos
    .noise = barulho
    .round = o fim da rodada
    .objective = o objetivo
    .left-out = fora do modo solo
    .apply = decisão da mesa
