cost =
    .die = Usa qualquer dado.
    .die-of = { $needs ->
        [1] Usa qualquer dado.
       *[other] Usa um dado de { $needs } ou mais.
    }
    .no-die = Não usa dado.
help =
    .begin_game = { $goal ->
        [none] A meta está na sua carta
       *[other] Meta: { $goal }
    }. Você começa com { $morale } de moral e { $rounds } rodadas.
    .keep_survivors = Cada um traz um dado por rodada. Valores baixos de ataque e exploração são melhores, e quem tem menos influência morre primeiro.
    .attack = Mata um zumbi do local.
    .exposure = Depois lance o dado de exposição: { $frail ->
        [yes] mais um ferimento mata, assim como uma mordida.
       *[no] pode ferir, congelar ou, raramente, matar.
    }
    .no-exposure = Não há exposição.
    .search = Mostra o item do topo, para você ficar com ele (restam { $left }). Fazer barulho mostra mais.
    .make_noise = Você vê mais uma carta, mas fica com a mesma quantidade. Cada ficha de barulho tem metade de chance de atrair um zumbi para lá no fim do turno.
    .barricade = Ocupa um espaço de entrada. Se um zumbi encontrar a entrada cheia, perde-se a barricada em vez de uma vida.
    .clean_waste = Remove { $n } de { $waste } do lixão. Cada { $per } cartas nele custam 1 de moral por rodada.
    .attract = Os zumbis saem daquele local e ocupam espaços vazios de entrada onde está quem os atraiu.
    .move = Sem dado; uma vez por turno. { $colony ->
        [yes] Na colônia, come do estoque.
       *[no] Lá pode explorar, e não come.
    } Zumbis no local: { $zombies }.
    .use_ability = Da carta { $card }{ $per ->
        [round] , uma vez por rodada
        [game] , uma vez por partida
       *[none] { "" }
    }.
    .play_item = Depois a carta { $to ->
        [waste] vai para o lixão
       *[removed] sai do jogo
    }.
    .equip = O item fica com quem o equipou.
    .hand_off = O item passa a valer para quem o recebe.
    .contribute = Você perde a carta, que { $fits ->
        [yes] serve: a pontuação sobe para
       *[no] não serve: a pontuação cai para
    } { $score }. É preciso { $target } para evitar a crise.
    .spend_food = Cada comida soma 1 ao dado. O estoque tem { $food }, e a colônia come { $due } no fim do turno.
    .calm = O remédio vai para o lixão. Um rebelde conta como duas pessoas para comida e zumbis, e um indefeso calmo, como uma.
    .end_turn = Vem a fase da colônia.
    .food = { $short ->
        [yes] A colônia precisa de { $due } de comida e tem { $food }, o que custa { $n } de moral.
       *[no] A colônia come { $due } de comida, e tem { $food }.
    }
    .waste = O lixão custa { $n } de moral.
    .crisis = A crise { $averted ->
        [yes] é evitada
       *[no] acontece
    }.
    .zombies = { $n ->
        [1] Chega 1 zumbi
       *[other] Chegam { $n } zumbis
    }, e talvez mais por causa do barulho.
    .face_bite = { $roll ->
        [yes] Metade de chance. Com qualquer outra face a pessoa morre, e a mordida se espalha de novo.
       *[no] A pessoa morre, o que custa 1 de moral, e a mordida para aí.
    }
    .judge_trigger = { $triggered ->
        [yes] Você então escolhe uma das opções da carta.
       *[no] A carta vai para o fundo do baralho, e nada acontece.
    }
    .judge-main = { $met ->
        [yes] A colônia está salva, e o objetivo secreto decide a partida.
       *[no] O jogo segue, e a trilha de rodadas cai 1.
    }
    .judge-secret = { $met ->
        [yes] A partida está vencida.
       *[no] A colônia está salva, mas a partida está perdida.
    }
    .carry_on = Antes, registre à mão tudo o que a carta faz.
    .choose_option = O custo, se houver, é pago por inteiro, e o resto é feito até onde der.
    .choose_first = Os outros efeitos vêm depois.
    .choose_die = O efeito recai sobre este dado não usado.
    .choose_survivor = Está { $at }, com influência { $influence }. Ferimentos: { $tokens }, e { $fatal } matam.
    .choose_place = Sobreviventes no local: { $survivors }. Zumbis: { $zombies }.
    .choose_entrance = Zumbis ali: { $zombies }. Defesas: { $defences }. Espaços vazios: { $free }.
    .choose_defence = { $defence ->
        [trap] A armadilha se perde, e leva junto todos os zumbis daquela entrada.
       *[barricade] A barricada se perde, e a armadilha fica para depois.
    }
    .choose_improvement = Tem { $tokens } de progresso, e fica pronta com { $needs }.
    .item = Tipo: { $type }{ $mode ->
        [equipment] , para equipar
       *[other] { "" }
    }.
warning =
    .dice = { $n ->
        [1] Resta 1 dado, que será perdido.
       *[other] Restam { $n } dados, que serão perdidos.
    }
    .wrong-type = A carta { $item } não serve para esta crise: ela se perde e conta contra você.
    .dies = { $who } morre.
    .ends = Isto encerra a partida.
    .once = Esta habilidade só funciona uma vez por partida.
    .survivor = Isto tira alguém da colônia pelo resto da partida.
    .loses = A derrota é certa nesta fase da colônia: { $why }.
    .frostbite = { $who } vai morrer de congelamento no começo do próximo turno.
wish =
    .calm = Acalmar um rebelde
    .clean = Limpar o lixão
stake =
    .main = Para vencer: { $goal }, e o secreto
    .secret = Para vencer, falta o objetivo secreto: { $goal }
    .hold-on = Para vencer: mantenha os dois objetivos até o fim da fase da colônia
    .now = { $what } (agora, { $now })
    .morale = Derrota com 0 de moral (há { $morale }) ou 0 rodadas (há { $rounds })
    .rounds = Derrota com 0 rodadas (há { $rounds }) ou 0 de moral (há { $morale })
tip =
    .dice = Qualquer sobrevivente usa qualquer dado. Mover-se não gasta dado: mande alguém para fora e explore lá, atrás de comida e ferramentas.
    .crisis = Doe à crise { $target } cartas do tipo pedido antes de encerrar o turno, ou ela acontece.
    .noise = O barulho mostra mais cartas, mas pode atrair zumbis para cá no fim do turno.
    .crossroads = A cada dois dados usados sai uma encruzilhada, e esta disparou. Leia cada resultado antes de escolher.
    .food = Falta comida na colônia, o que vai custar moral. Jogue cartas de comida para encher o estoque.
    .wounds = { $fatal } ferimentos matam, e o congelamento causa mais um a cada rodada. Remédios curam.
    .zombies = Os zumbis vêm atrás das pessoas a cada rodada. Se um encontrar a entrada cheia, alguém morre: ataque-os ou faça barricadas.
