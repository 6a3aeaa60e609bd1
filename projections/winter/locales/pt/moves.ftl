# Moves, and what the game asks.

move =
    .begin_game = Começar { $objective }{ $modules_count ->
        [0] { "" }
       *[other] , com { $modules }
    }
    .record_result = Registrar uma partida de { $objective } como { $result ->
        [won] vitória
       *[lost] derrota
    }
    .keep_survivors = Ficar com { $survivors }
    .attack = { $survivor } ataca{ $entrance ->
        [none] { "" }
       *[other] { " " }na entrada { $entrance }
    }, com um { $die }
    .search = { $survivor } explora, com um { $die }
    .make_noise = Fazer barulho para ver outra carta
    .keep_item = Ficar com { $item }
    .barricade = { $survivor } faz uma barricada{ $entrance ->
        [none] { "" }
       *[other] { " " }na entrada { $entrance }
    }, com um { $die }
    .clean_waste = { $survivor } limpa o lixão, com um { $die }
    .attract = { $survivor } atrai { $count ->
        [1] um zumbi
       *[other] zumbis
    } { $from }, com um { $die }
    .use_ability = { $survivor }{ $die ->
        [none] { "" }
       *[other] , com um { $die }
    }: { $outcome }
    .move = { $survivor } vai { $to }
    .play_item = Jogar { $item }: { $outcome }
    .equip = { $survivor } equipa { $item }
    .hand_off = { $survivor } passa { $item } para { $to }
    .contribute = Doar { $item }{ $survivor ->
        [none] { "" }
       *[other] , de { $survivor }
    }
    .spend_food = Gastar { $food } de comida para subir um { $die } para { $raised }
    .calm = Acalmar um rebelde com { $item }
    .end_turn = Encerrar o turno
    .face_bite = { $roll ->
        [yes] Lançar exposição: só a face em branco salva
       *[no] Deixar morrer, o que encerra o contágio
    }
    .judge_trigger = { $triggered ->
        [no] Não dispara
       *[yes] Dispara{ $survivor ->
            [none] { "" }
           *[other] , para { $survivor }
        }
    }
    .judge_goal = { $met ->
        [yes] Foi cumprido
       *[no] Não foi cumprido
    }
    .carry_on = Tudo registrado: continuar
    .choose_option = Opção { $option }{ $text ->
        [none] { "" }
       *[other] , “{ $text }”
    }: { $outcome }
    .choose_survivor = Escolher { $survivor }
    .choose_place = Escolher { $the }
    .choose_entrance = Escolher a entrada { $entrance }
    .choose_defence = { $defence ->
        [trap] Detonar a armadilha
       *[barricade] Perder a barricada
    }
    .choose_die = Escolher um { $die }
    .choose_item = Escolher { $item }
    .choose_improvement = Escolher { $improvement }
    .choose_first = Primeiro: { $outcome } ({ $cause })
    .apply = Aplicar a decisão da mesa: { $reason }
group =
    .setup = Preparação
    .attack = Atacar
    .search = Explorar
    .barricade = Barricada
    .colony = Colônia
    .attract = Atrair
    .ability = Habilidades
    .move = Mover
    .item = Jogar um item
    .equipment = Equipamento
    .crisis = Crise
    .dice = Dados
    .end = Concluir
    .choice = Escolha
param =
    .modules = Módulos
    .survivors = Sobreviventes que ficam
    .die = Dado
    .count = Zumbis
    .food = Comida
prompt =
    .campaign-won = Todos os objetivos principais foram vencidos. A campanha terminou.
    .next-game = Escolha um objetivo principal. Ele é jogado no lado difícil.
    .deal = Compre { $kind ->
        [secret] um objetivo secreto
        [improvement] { $n ->
            [1] uma melhoria
           *[other] { $n } melhorias
        }
       *[survivor] { $n ->
            [1] um sobrevivente
           *[other] { $n } sobreviventes
        }
    }.
    .draft = Fique com { $n } dos sobreviventes comprados.
    .crisis = Revele a crise da rodada.
    .roll = Lance os dados de ação: falta informar { $n }.
    .roll-again = Lance de novo cada 4, 5 e 6: falta informar { $n }.
    .turn = Rodada { $round }: seu turno, { $n ->
        [0] sem dados restantes
        [1] com 1 dado restante
       *[other] com { $n } dados restantes
    }.
    .items = { $deck }: compre { $n ->
        [1] uma carta
       *[other] { $n } cartas
    }.
    .rummage = Fique com uma das cartas vistas{ $searching ->
        [yes] , ou faça barulho para ver outra
       *[no] { "" }
    }.
    .unveil = { $deck }: olhe o baralho e informe um item aleatório que esteja nele.
    .exposure = Lance o dado de exposição para { $who }.
    .bite = A mordida se espalha para { $who }.
    .recruit = Compre o sobrevivente do topo.
    .noise = Lance uma ficha de barulho { $at }.
    .crossroads = Compre uma encruzilhada, pelo { $die }º dado usado.
    .trigger = { $card } dispara? Um estado de jogo precisa valer agora; uma ação ou evento conta a qualquer momento do turno, e recai sobre o último que o disparou. Neste turno: { $happened }.
    .subject = { $card } serve para vários sobreviventes. Escolha um.
    .option = { $card }: leia todos os resultados e depois escolha.
    .manual = { $card }: registre os efeitos e depois continue.{ $note ->
        [none] { "" }
       *[other] { " " }{ $note }
    }
    .goal = O objetivo foi cumprido{ $card ->
        [none] { "" }
       *[other] : { $card }
    }?
    .spare-die = Lance um dado para isto: { $effect }.
    .order = Vários efeitos acontecem ao mesmo tempo. Escolha qual vem primeiro.
    .go-on = O jogo está pronto para seguir.
choose =
    .who = { $effect }?
    .survivor = Escolha um sobrevivente: { $effect }.
    .tie = Há um empate, então escolha um: { $effect }.
    .place = Escolha um local: { $effect }.
    .to = Para onde vai { $who }?
    .origin = Escolha de onde eles vêm: { $effect }.
    .origin_entrance = Escolha a entrada da colônia de onde sai um zumbi: { $effect }.
    .entrance = Escolha a entrada: { $effect }.
    .breaks = A entrada está cheia. Escolha o que o zumbi destrói: { $effect }.
    .die = Escolha o dado: { $effect }.
    .item = Escolha o item: { $effect }.
    .improvement = Escolha a melhoria: { $effect }.
