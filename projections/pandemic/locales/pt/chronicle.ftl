event =
    .place_revealed = { PLACE($place, first: "yes") } está no mapa.
    .place_renamed = { PLACE($place, first: "yes") } agora se chama { $name }.
    .place_removed = { PLACE($place, first: "yes") } se foi para sempre.
    .linked = Nova ligação { $by ->
        [sea] marítima
       *[other] terrestre
    } entre { PLACE($a) } e { PLACE($b) }.
    .unlinked = A ligação entre { PLACE($a) } e { PLACE($b) } se perdeu.
    .city_joined = { PLACE($place, first: "yes") } entrou na rede.
    .site_marked = { PLACE($place, first: "yes") } virou um ponto de Recon.
    .population_changed = A população { PLACE($place, after: "de") } { $rose ->
        [yes] subiu
       *[other] caiu
    } para { $to } ({ $why }).
    .perk_added = Agora disponível: { $perk }.
    .event_added = Novo Evento: { $event }.
    .action_added = Nova ação: { $action }.
    .action_retired = { $action } deixou de ser possível.
    .action_banned = A ação { $action } { $banned ->
        [yes] agora é proibida
       *[other] voltou a ser permitida
    }.
    .objective_added = Novo objetivo: { $objective }.
    .objective_retired = Um objetivo foi guardado: { $objective }.
    .piece_added = Nova peça: { $piece }.
    .trigger_armed = Passa a valer: { $trigger }.
    .trigger_fired = { $trigger } fez efeito.
    .rule_switched = { $on ->
        [yes] Nova regra
       *[other] Deixou de valer
    }: { $rule }.
    .campaign_joined = O registro começa com a campanha já em andamento. A seguir: { $game }.
    .game_started = Começou: { $game }, com { $players } jogadores.
    .objective_completed = { $cause ->
        [carried] Já cumprido na primeira partida do mês
       *[other] Objetivo cumprido
    }: { $objective }.
    .game_ended = { $result ->
        [won] Vitória
       *[other] Derrota
    }: { $why }.
    .prologue_forgotten = O prólogo não deixa marcas.
    .units_granted = A rede rendeu { $units } Unidades de Produção.
    .rationing_changed = O racionamento foi para { $to }.
    .calendar_turned = A seguir: { $game }.
    .legacy_card_read = Carta Legacy: { $name }.
    .package_opened = O pacote { $number } foi { $forced ->
        [yes] aberto à força
       *[other] aberto
    }{ $name ->
        [none] .
       *[other] : { $name }.
    }
    .package_named = { $name ->
        [none] O pacote { $number } ganhou uma nota.
       *[other] O pacote { $number } se chama { $name }.
    }
    .story_told = { $name }: { $text }
    .option_picked = A equipe escolheu: { $name }.
    .score_added = { $term } contará na pontuação final.
    .campaign_scored = A campanha terminou com { $score } pontos.
    .ending_read = O final: { $name }.
    .applied = À mão ({ $reason }).
    .stockpile_filled = O estoque tinha { $cubes } { $cubes ->
        [1] cubo
       *[other] cubos
    }.
    .stockpile_changed = O estoque { $rose ->
        [yes] ganhou
       *[other] perdeu
    } { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    }.
    .supplies_placed = { PLACE($place, first: "yes") } recebeu { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    }.
    .supplies_lost = { PLACE($place, first: "yes") } perdeu { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    }.
    .supplies_made = { $player } { $cause ->
        [make_supplies] preparou
       *[other] recebeu
    } { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    }.
    .supplies_spent = { $player } devolveu { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    }.
    .supplies_delivered = { $player } entregou { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    } { PLACE($place, after: "em") }.
    .supplies_picked_up = { $player } coletou { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    } { PLACE($place, after: "em") }.
    .supplies_transferred = { $giver } deu { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    } a { $taker }.
    .supplies_held = { PLACE($place, first: "yes") } tinha boas reservas e não perdeu nada.
    .plague_placed = A praga chegou { PLACE($place, after: "a") }.
    .plague_removed = { PLACE($place, first: "yes") } se livrou de { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    } da praga.
    .broke_out = Surto { PLACE($place, after: "em") }!
    .incidents_changed = Os incidentes estão em { $to }.
    .rate_moved = O marcador de velocidade de infecção andou: a velocidade é { $rate }.
    .centre_built = { PLACE($place, first: "yes") } ganhou um centro de suprimentos.
    .centre_removed = { PLACE($place, first: "yes") } perdeu o centro de suprimentos.
    .pieces_changed = { $cause ->
        [shield] { $piece } absorveu o golpe { PLACE($place, after: "em") }.
       *[other] { $piece } { PLACE($place, after: "em") }: { $change }.
    }
    .board_recorded = { $plague ->
        [none] Nenhum local tinha praga.
       *[other] Praga no fim: { $plague }.
    } { $centres ->
        [none] Nenhuma cidade tinha centro de suprimentos.
       *[other] Centros de suprimentos: { $centres }.
    }
    .cards_added = Novas cartas de { $infects ->
        [yes] Infecção
       *[other] Jogo
    }: { $cards_count } de { $name }.
    .card_moved = A carta { $card } agora está { $where }.
    .card_destroyed = Uma carta de { $infects ->
        [yes] Infecção
       *[other] Jogo
    } foi destruída: { $card }.
    .sticker_placed = Uma carta de { $infects ->
        [yes] Infecção
       *[other] Cidade
    } de { $card } ganhou o adesivo { $sticker }.
    .card_marked = Espaços riscados na carta de Produzir Suprimentos: { $marks } de { $boxes }.
    .card_recoloured = Uma carta mudou de cor: { $card }.
    .card_drawn = { $player } { $cause ->
        [deal] recebeu
       *[other] comprou
    } { $card }.
    .epidemic_drawn = { $resolved ->
        [yes] Saiu uma Epidemia!
       *[other] Uma Epidemia foi descartada sem ser resolvida.
    }
    .cards_discarded = { $player } { $cause ->
        [build] pagou com
        [recon] pagou com
        [charter] pagou com
        [run] pagou com
       *[other] descartou
    } { $cards }.
    .card_passed = { $giver } deu { $card } a { $taker }.
    .event_played = { $player } jogou { $card }.
    .infection_drawn = { $cause ->
        [epidemic] Epidemia
       *[other] Infecção
    }: { $card }.
    .discards_shuffled = { $count ->
        [one] A carta de Infecção descartada voltou
       *[other] As { $count } cartas de Infecção descartadas voltaram embaralhadas
    } ao topo do baralho.
    .character_created = { $character } entrou para a equipe.
    .pawn_placed = O jogador { $seat } { $character ->
        [none] pôs um trabalhador de santuário { PLACE($place, after: "em") }
       *[other] escolheu { $character }, { PLACE($place, after: "em") }
    }.
    .pawn_moved = { $player } { $cause ->
        [sail] velejou até
        [charter] fretou um barco até
        [run] correu até
        [convoy] foi junto para
       *[other] foi para
    } { PLACE($to) }.
    .pawn_removed = { $player } saiu do mapa até o próximo turno.
    .exposed = { $player } sofreu exposição { PLACE($place, after: "em") }.
    .box_scratched = { $character } raspou o espaço de exposição { $box } e { $face ->
        [blank] não achou nada
        [scar] achou uma cicatriz
       *[other] achou a caveira
    }.
    .perk_gained = { $character } ganhou { $perk }{ $over ->
        [none] .
       *[other] , que cobre { $over }.
    }
    .character_died = { $character } { $place ->
        [none] se foi
       *[other] morreu { PLACE($place, after: "em") }
    }.
    .turn_started = Turno { $turn }{ $player ->
        [none] .
       *[other] : { $player }.
    }
    .actions_changed = { $to ->
        [0] Não restam ações
        [one] Resta 1 ação
       *[other] Restam { $to } ações
    } neste turno.
    .action_taken = { $player ->
        [none] A equipe comprou { $action }.
       *[other] { $player } usou { $action }.
    }
    .recon_made = { $player } fez Recon a partir { PLACE($place, after: "de") }.
    .infection_skipped = A noite foi tranquila: nenhuma cidade foi infectada.
    .epidemic_struck = Epidemia: { PLACE($place) } perdeu { $cubes } { $cubes ->
        [one] suprimento
       *[other] suprimentos
    }.
    .card_put_right = A carta { $card } estava { $was }, e agora está { $where }.
    .cards_left_out = { PLACE($place, first: "yes") } não está na rede, então as suas cartas ficam fora dos baralhos (de Infecção: { $infection_cards }, de Cidade: { $city_cards }). Para contá-las, crie uma ligação ou ponha a cidade na rede.
    .player_deck_counted = O baralho de Jogo { $guessed ->
        [yes] tem, por estimativa,
       *[other] tem
    } { $cards } { $cards ->
        [one] carta
       *[other] cartas
    } e { $epidemics } { $epidemics ->
        [one] Epidemia
       *[other] Epidemias
    }.
    .infection_card_inserted = A carta { $card } agora está { $where }.
    .piece_retired = Fora do jogo daqui em diante: { $name }.
    .rule_declined = Não está em vigor: { $rule }.
    .corrected = Dados corrigidos: { $name }.
    .route_charted = Já se pode criar uma ligação entre { PLACE($a) } e { PLACE($b) }.
    .counter_added = Nova trilha: { $counter }.
    .trigger_retired = Deixa de valer: { $trigger }.
    .night_quietened = O próximo passo de infecção está cancelado.
    .piles_cut = As pilhas do baralho de Jogo deixaram de ser conhecidas. Epidemias restantes: { $epidemics }.
    .figure_kept = { $figure }, como antes.
    .counted = { $how ->
        [noted] Anotado para depois: { $counter }.
        [up] { $counter }: mais { $n }, num total de { $to }.
       *[down] { $n ->
            [0] { $counter }: ainda { $to }.
           *[other] { $counter }: menos { $n }, e fica em { $to }.
        }
    }
