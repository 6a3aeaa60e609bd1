chapter =
    .goal = Como vencer
    .losing = Como perder
    .turn = Um turno
    .centres = Centros de suprimentos
    .travel = Movimento
    .supplies = Suprimentos
    .stockpile = O estoque
    .production = Produção
    .hand = A sua mão
    .player-deck = O baralho de Jogo
    .events = Eventos
    .infection = Infecção
    .infection-rate = A velocidade de infecção
    .incidents = Praga e incidentes
    .epidemics = Epidemias
    .exposure = Exposição e cicatrizes
    .characters = Personagens e funções
    .grid = A rede
    .recon = Recon
    .population = População
    .game-end = Depois da partida
    .rationing = Racionamento
    .calendar = O calendário
    .score = A pontuação final
    .added-rules = Regras novas
    .added-actions = Ações novas
    .pieces = Peças
    .counters = Trilhas
    .turning-points = Pontos de virada e efeitos em vigor
rules =
    .goal = Todos vencem ou perdem juntos. Vocês vencem assim que { $needed ->
        [1] cumprirem 1 objetivo
       *[other] cumprirem { $needed } objetivos
    }, incluindo todos os obrigatórios. Um objetivo cumprido continua cumprido naquela partida.
    .losing = Vocês perdem na hora quando os incidentes chegam a { $incident_limit }, a caveira da trilha: cada cubo da praga colocado é um incidente. Também perdem quando alguém precisa comprar { $cards_drawn } cartas e o baralho de Jogo tem menos que isso.
    .turn = Faça até { $actions } ações, em qualquer ordem e podendo repetir: mover-se, preparar, produzir ou entregar suprimentos, compartilhar uma carta, construir um centro de suprimentos ou fazer um Recon. Depois compre { $cards_drawn } cartas de Jogo, e então as cartas de Infecção atingem as cidades.
    .free-actions = Coletar cubos, passar cubos a quem está no seu local e jogar um Evento não custam ação.
    .centres = Para construir um, esteja numa cidade e gaste uma ação e { $build_cards } cartas de Cidade da cor dela. As cartas podem ser de quaisquer cidades. Uma função pode baratear a construção.
    .centres-use = Num centro é possível produzir suprimentos, e a cidade ganha 1 de população no fim da partida. Existem { $centres } centros, e eles saem do mapa entre as partidas.
    .travel = Com uma ação, siga por uma ligação. Ou veleje: descarte uma carta de Cidade para ir até ela. Ou frete um barco: descarte a carta da cidade onde você está para ir a qualquer porto. Velejar e fretar exigem ligações marítimas em todo o caminho.
    .supplies = Os cubos de Suprimentos são a defesa de um local: cada infecção tira um, e a infecção que não encontra nenhum traz a praga.
    .carrying = Com uma ação, prepare suprimentos: pegue 1 cubo do estoque e carregue-o. Com outra, entregue quantos cubos quiser onde você está. Coletar cubos é de graça, e não há limite para carregar.
    .stockpile = São os cubos que não estão no mapa nem com alguém. { $in_prologue ->
        [yes] O prólogo
       *[no] Este mês
    } começa com { $stockpile }, e vocês distribuem todos pela rede. O cubo perdido numa infecção volta ao estoque, para ser preparado ou produzido de novo. Os outros cubos da caixa são a reserva, que fica fora de jogo.
    .production = Num santuário ou centro de suprimentos, gaste uma ação e uma carta de Produzir Suprimentos para abastecer o local com cubos do estoque, até o valor da população.
    .system-wide = A Produção Sistemática abastece todos os santuários e centros, mas marca um espaço da carta para sempre. A carta que tiver o último espaço marcado é destruída.
    .hand = Você pode ter { $hand_limit } cartas. Com mais, descarte ou jogue Eventos na hora. As cartas de Cidade pagam viagens de barco e centros de suprimentos.
    .sharing = Com uma ação, dê ou pegue a carta da cidade onde você e outro jogador estão.
    .player-deck = Tem cartas de Cidade, cartas de Produzir Suprimentos, Eventos e Epidemias. O descarte nunca é reembaralhado, então ele é o relógio da partida: saem { $cards_drawn } cartas por turno.
    .events = Quem tem um Evento pode jogá-lo no turno de qualquer um, sem gastar ação, mas não enquanto uma carta comprada é resolvida. Um Evento Com Racionamento volta nas próximas partidas. Os outros são destruídos depois de jogados.
    .infection = Após cada turno saem tantas cartas de Infecção quanto a velocidade de infecção. Cada uma atinge a sua cidade, que perde um cubo de Suprimentos ou, se não tiver, recebe um cubo da praga. Na preparação saem { $setup_infections }.
    .infection-rate = É quantas cartas de Infecção saem após cada turno. A trilha é { $rates }. O marcador anda uma casa a cada Epidemia, e sempre que o baralho de Infecção acaba.
    .incidents = Cada cubo da praga colocado avança uma casa o marcador de Incidentes. Em { $incident_limit }, a caveira, a partida está perdida. Entregar cubos numa cidade com praga não tira a praga, mas evita que ela receba mais.
    .outbreaks = Uma cidade comporta no máximo { $plague_limit } cubos da praga. Mais um vira um surto: todos os locais ligados a ela são atingidos.
    .epidemics = Há { $epidemics } espalhadas por igual no baralho de Jogo. Quando sai uma, o marcador de velocidade de infecção avança, e a cidade do fundo do baralho de Infecção perde todos os suprimentos. Depois o descarte de Infecção é embaralhado e volta ao topo, e as mesmas cidades saem de novo.
    .exposure = O personagem que começa o turno onde há praga raspa o próximo dos seus { $exposure_boxes } espaços de exposição. Pode não haver nada, haver uma cicatriz, que atrapalha para sempre, ou uma caveira, que é a morte.{ $gentle_prologue ->
        [yes] { " " }No prólogo não há exposição nem Produção Sistemática.
       *[other] { "" }
    }
    .workers = Quem perde o personagem pega outro. Se não houver nenhum livre, joga com um trabalhador de santuário, que não tem função e, ao sofrer exposição, sai do mapa até o seu próximo turno.
    .characters = Um personagem continua de uma partida para outra e começa cada uma no seu local de origem. Tem uma função e { $slots } espaços para habilidades e cicatrizes. Uma cicatriz também pode cobrir uma função ou habilidade, que então se perde.
    .grid = São os locais que as ligações unem aos santuários. Os santuários são os lares de vocês no mar: produzem suprimentos e não têm cartas. Peões, cubos e infecções ficam dentro da rede.
    .recon = Num local de Recon, gaste uma ação e as cartas pedidas para abrir um pacote lacrado. A maioria desses locais exige antes um centro de suprimentos. Não há Recon no prólogo.
    .population = Vai de 0 a { $most_population }, e é até onde a produção abastece um local. No fim da partida, um local com praga perde 1, e uma cidade com centro de suprimentos ganha 1. Uma cidade com 0 está abandonada.
    .game-end = Com vitória ou derrota, a rede rende { $units } Unidades de Produção, e a vitória, mais { $units_for_a_win }.{ $unit_steps ->
        [none] { "" }
       *[other] { " " }Rende mais uma ao chegar a { $unit_steps } cidades vivas.
    } Aumentar uma população custa { $raise_cost }, repovoar uma cidade abandonada custa { $restore_cost }, e habilidades e adesivos custam o que indicam. As unidades que sobram se perdem.
    .rationing = É quantos Eventos Com Racionamento vocês escolhem para o baralho de Jogo: agora, { $rationing }. Cai { $rationing_step } após uma vitória e sobe o mesmo após uma derrota, até { $most_rationing }.
    .calendar = A campanha vai de janeiro a dezembro. Vencendo a primeira partida do mês, vocês passam ao mês seguinte. Perdendo, jogam a segunda partida e depois seguem, com qualquer resultado. As cartas Legacy trazem novos objetivos e regras pelo caminho.
    .prologue = O prólogo é um treino. Não deixa marcas, e pode ser repetido até janeiro começar.
    .score = Depois de dezembro, cada mês vencido na primeira partida vale { $early_win }, e na segunda, { $late_win }. A população da rede e as descobertas também contam, e as cidades abandonadas descontam.
about =
    .named = { $name }: { $text }
    .no-text = O texto não foi informado.
    .by-hand = Registre à mão o que isso faz.
    .at = Só { $at ->
        [city] numa cidade
        [haven] num santuário
        [port] num porto
       *[centre] num centro de suprimentos
    }.
    .places = Só nestes locais: { $places }.
    .limit = { $per ->
        [turn] Usos por turno
        [game] Usos por partida
       *[campaign] Usos restantes
    }: { $n }.
    .when-drawn = Age assim que é comprado.
    .unrationed = Não tem racionamento, e é destruído depois de jogado.
    .piece = Há { $stock } ao todo, e um local comporta no máximo { $limit }.
    .exposes = Começar o turno junto dessa peça causa exposição.
    .exposes-on-leaving = Sair do local dessa peça causa exposição.
    .shields = A peça absorve uma infecção quando não restam suprimentos.
    .population = A população do local muda em { $by } no fim da partida.
    .lasting = { $lasting ->
        [yes] As peças ficam de uma partida para outra.
       *[no] As peças saem do mapa entre as partidas.
    }
    .counter = Está em { $now }, e { $lasting ->
        [yes] continua de uma partida para outra
       *[no] começa cada partida em 0
    }.
    .site = Um Recon lá exige { $cards }{ $centre ->
        [yes] { " " }e um centro de suprimentos
       *[no] { "" }
    }, e abre o pacote { $package }.
    .goal = Pede { $parts }.
    .bound = { $what }: { $least ->
        [none] no máximo { $most }
       *[other] ao menos { $least }{ $most ->
            [none] { "" }
           *[other] { " " }e no máximo { $most }
        }
    }
    .judged = A mesa decide quando foi cumprido.
    .mandatory = É obrigatório.
    .narrowed = { $what }, { $by }
    .count = { $what }: { $count }
    .parts = { $met } de { $of } feitos
    .so-far = { $least ->
        [none] agora { $now }{ $most ->
            [none] { "" }
           *[other] , no máximo { $most }
        }
       *[other] { $now } de { $least }
    }
counted =
    .population = população
    .supplies = suprimentos
    .plague = cubos da praga
    .pieces = peças
    .pawns = peões
    .centres = centros de suprimentos
    .centre_colours = cores com centro de suprimentos
    .cities = cidades na rede
    .supplied_cities = cidades com suprimentos
    .forsaken_cities = cidades abandonadas
    .incidents = incidentes
    .turn = turnos
    .epidemics = Epidemias compradas
    .centres_built = centros de suprimentos construídos
    .recons = Recons feitos
    .links_built = ligações criadas
    .cities_joined = cidades ligadas à rede
    .objectives = objetivos cumpridos nesta partida
    .month = o mês
    .month_over = a última partida do mês jogada
    .won = a última partida vencida
    .wins = partidas vencidas
    .winning_streak = vitórias seguidas
    .losing_streak = derrotas seguidas
    .deaths = personagens perdidos
    .packages = pacotes abertos
    .achieved = objetivos cumpridos na campanha
    .counter = a trilha
account =
    .incidents = Cada cubo da praga colocado é um incidente, e { $limit } incidentes perdem a partida. O último veio { $turn ->
        [0] na preparação
       *[other] no turno { $turn }
    }.
    .player-deck = No turno { $turn }, o baralho de Jogo não tinha { $cards } cartas para comprar, o que perde a partida.
    .plague = Cubos da praga colocados: { $places }.
    .objective = { $met ->
        [yes] Cumprido
       *[no] Não cumprido
    }: { $name }.
reading =
    .legacy_card = Carta Legacy
    .package = Pacote { $number }
    .story = A história
    .ending = O final
    .places = Novidades no mapa: { $places }.
    .cards = Cartas Legacy lidas: { $names }.
