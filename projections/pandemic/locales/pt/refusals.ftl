action =
    .off-the-map = O seu peão está fora do mapa até o seu próximo turno.
    .none-left = Você não tem mais ações para isso.
    .banned = A campanha proibiu essa ação.
    .forsaken-city = A cidade { PLACE($place, after: "de") } está abandonada: lá só é possível usar Automóvel/Balsa.
    .needs-perk = O seu personagem não tem função ou habilidade que permita isso.
    .needs-rule = Nenhuma regra em vigor permite isso.
    .used-this-turn = Você já fez isso o máximo de vezes neste turno.
    .used-up = Isso não tem mais usos.
    .condition = A condição disso não está satisfeita.
    .not-here = { $action } não pode ser feito onde você está.
    .not-in-the-prologue = Isso não faz parte do prólogo.
aim =
    .missing = É preciso um alvo em “{ $field }”.
    .extra = Isso não aceita alvo em “{ $field }”.
    .out-of-reach = Isso não pode ter { PLACE($place) } como alvo.
    .how-many = Informe entre 1 e { $most } alvos.
    .one-city = As cartas devem ser todas da mesma cidade.
build =
    .cities-only = Centros de suprimentos ficam em cidades, nunca em santuários.
    .already-there = { PLACE($place, first: "yes") } já tem um centro de suprimentos.
    .too-few-cards = Construir aqui custa { $count } cartas { $colour ->
        [blue] azuis
        [yellow] amarelas
        [black] pretas
       *[other] vermelhas
    }, e você tem { $held }.
    .overpaid = Construir custa { $count }: uma dessas cartas poderia ficar de fora.
    .move-a-centre = Um centro vem de outra cidade quando todos os { $centres } estão em uso, e só então.
card =
    .not-in-hand = A carta { $card } não está numa mão que possa usá-la.
    .named-twice = A mesma carta foi informada duas vezes.
    .not-discarded = A carta { $card } não está nesse descarte.
character =
    .dead = { $character } morreu.
characters =
    .count = Crie exatamente { $count } personagens.
    .name = Um nome tem entre 1 e { $most } caracteres.
    .age = A idade fica entre 0 e { $most }.
    .home = { PLACE($place, first: "yes") } não é um dos santuários iniciais.
    .different-jobs = Cada personagem precisa de uma função diferente.
    .same-name = Há dois com o nome { $name }. Dê a cada um o seu.
charter =
    .card-of-this-city = Fretar um barco exige a carta da cidade onde você está, e você está { PLACE($place, after: "em") }.
cubes =
    .at-least-one = Mova ao menos um cubo.
    .negative = Um número de cubos não pode ser negativo.
    .not-carried = Isso exige carregar { $cubes } { $cubes ->
        [one] cubo
       *[other] cubos
    }.
deliver =
    .only-what-you-carry = Você { $carried ->
        [0] não carrega nenhum cubo
        [one] carrega só 1 cubo
       *[other] carrega só { $carried } cubos
    }.
    .held-back = Uma cicatriz impede você de entregar os últimos { $cubes } cubos.
    .out-of-reach = Daqui você não pode entregar { PLACE($place, after: "em") }.
discard =
    .not-owed = A carta { $card } não está na mão de quem precisa descartar.
drive =
    .no-link = Nenhuma ligação une { PLACE($origin) } e { PLACE($to) }.
effect =
    .out-of-range = “{ $field }” deve ficar entre { $least } e { $most }.
    .needs-field = Isto precisa de “{ $field }”.
    .blank-text = Um nome ou texto precisa de palavras nos dois idiomas. Podem ser as mesmas.
    .coordinates = Informe latitude e longitude em graus, como em “6.52, 3.38”.
    .haven-has-no-cards = Um santuário não tem cartas.
    .home-is-a-haven = Só um santuário, que não tem cor, pode ser local de origem.
    .kind-is-fixed = { $name } não pode virar outro tipo de coisa.
    .cities-only = Um santuário que é lar de alguém, ou um dos iniciais, não pode ser removido.
    .no-game = Isso exige uma partida em andamento.
    .not-recorded = O tabuleiro não está sendo registrado nesta partida.
    .no-target = Não há alvo para isso.
    .no-change = Isso não mudaria nada.
    .no-such-card = Nenhuma carta corresponde a essa descrição.
    .wrong-zone = Esse tipo de carta não pode ir para “{ $zone }”.
    .pieces-on-the-map = Há mais { $piece } no mapa do que isso permitiria.
    .too-many-cards = Uma campanha comporta no máximo { $most } cartas.
    .too-many-places = Um mapa comporta no máximo { $most } locais.
    .too-many-characters = Só existem { $most } cartas de personagem.
    .no-player-cards = As cartas de Jogo não são registradas nesta partida.
event =
    .not-an-event = { $card } não é uma carta de Evento.
    .not-now = Isso não pode ser jogado neste momento.
join =
    .owners-box-only = Só uma campanha jogada com a sua própria caixa pode começar pelo meio.
    .calendar = Os meses vão de 1 a 12, e os resultados devem estar em ordem e antes da próxima partida.
    .late-after-a-win = Um mês vencido na primeira partida não tem segunda partida.
    .listed-twice = { $name } aparece duas vezes, e uma entrada substituiria a outra.
link =
    .to-itself = Um local não pode ser ligado a si mesmo.
    .already-there = { PLACE($a, first: "yes") } e { PLACE($b) } já estão ligados.
    .ports-only = Uma ligação marítima une dois portos.
    .cities-only = Uma ligação terrestre une duas cidades.
    .no-route = Não é possível traçar essa linha { PLACE($origin, after: "de") } { PLACE($to, after: "a") }.
lock-down =
    .needs-sticker = Isso exige uma carta de Infecção descartada com o adesivo certo.
move =
    .already-there = O peão já está { PLACE($place, after: "em") }.
    .no-sea-route = Nenhuma via marítima une { PLACE($origin) } e { PLACE($to) }.
    .cannot-pay-toll = Uma cicatriz faz com que sair desta cidade sem suprimentos custe uma carta, e você não tem nenhuma sobrando.
    .bound-to-haven = Uma cicatriz impede você de sair de um santuário sem suprimentos enquanto carrega cubos.
package =
    .already-open = O pacote { $package } já foi aberto.
pay =
    .wrong-card = { $card } não é uma carta de { $colour ->
        [blue] Cidade azul
        [yellow] Cidade amarela
        [black] Cidade preta
        [red] Cidade vermelha
       *[other] Cidade
    }.
    .count = Isso custa exatamente { $count } { $count ->
        [one] carta
       *[other] cartas
    }.
    .different-cities = As cartas devem ser de cidades diferentes.
perk =
    .no-empty-slot = { $character } não tem espaço vazio.
    .cannot-cover = Uma cicatriz só pode cobrir uma função ou habilidade que { $character } tenha.
    .already-has = { $character } já tem { $perk }.
    .wrong-kind = { $perk } não pode ir aí.
pick-up =
    .only-what-is-there = { PLACE($place, first: "yes") } { $cubes ->
        [0] não tem nenhum cubo
        [one] tem só 1 cubo
       *[other] tem só { $cubes } cubos
    }.
place =
    .off-the-grid = { PLACE($place, first: "yes") } não está na rede.
    .haven-or-centre = Você precisa estar num santuário ou centro de suprimentos.
player =
    .yourself = Isso exige outro jogador.
    .not-here = { $player } não está onde você está.
    .off-the-map = { $player } está fora do mapa.
produce =
    .wrong-card = { $card } não é uma carta de Produzir Suprimentos.
    .nothing-to-top-up = Essa produção não colocaria nenhum cubo.
    .above-population = Esta produção pode pôr no máximo { $room } { PLACE($place, after: "em") }.
    .place-every-cube = Diga para onde { $cubes ->
        [one] vai exatamente 1 cubo
       *[other] vão exatamente { $cubes } cubos
    }.
pull =
    .adjacent-only = { $player } não está num local adjacente.
purchase =
    .too-few-units = Isso custa { $cost }, e a equipe tem { $units } { $units ->
        [1] unidade
       *[other] unidades
    }.
    .not-for-sale = { $perk } não pode ser comprado assim.
    .sold-out = Todos os adesivos de { $perk } já foram usados.
    .forsaken = A cidade { PLACE($place, after: "de") } está abandonada: repovoe-a primeiro.
    .not-forsaken = { PLACE($place, first: "yes") } não é uma cidade abandonada.
    .most-population = { PLACE($place, first: "yes") } já tem a população máxima, { $most }.
ration =
    .level = Escolha exatamente { $level } Eventos Com Racionamento diferentes.
recon =
    .no-site = { PLACE($place, first: "yes") } não tem marca de Recon para o pacote { $package }.
    .needs-centre = Recon aqui exige um centro de suprimentos.
relay =
    .between-centres = Um revezamento vai de um centro de suprimentos a outro.
report =
    .no-epidemic = Nenhuma Epidemia pode sair agora: esta pilha não tem nenhuma. Se o baralho foi montado errado, aplique “forget_piles” antes.
    .must-be-epidemic = Só resta a Epidemia nesta pilha. Se o baralho foi montado errado, aplique “forget_piles” antes.
    .all-elsewhere = { $count ->
        [1] A carta { $card } está
        [2] As duas cartas { $card } estão
        [3] As três cartas { $card } estão
        [4] As quatro cartas { $card } estão
       *[other] As { $count } cartas { $card } estão
    } { $where }.
    .elsewhere = Nenhuma carta { $card } pode sair agora: { $where }.
    .other-or-epidemic = Agora vem uma carta de Jogo. Nesta partida, informe “outra” ou “Epidemia”.
result =
    .recorded-in-full = Só uma partida em andamento que não é registrada por inteiro termina assim.
    .plague = Um local tem entre 0 e { $most } cubos da praga.
    .centres = Há no máximo { $most } centros de suprimentos, todos em cidades.
    .already-ended = A partida já terminou em { $result ->
        [won] vitória
       *[other] derrota
    }. Desfaça isso para mudar o resultado.
    .pieces = { $piece }: cabem de 0 a { $limit } em cada local, e há { $stock } no total.
scar =
    .not-available = { $perk } não é uma cicatriz disponível.
seat =
    .not-free = { $character } morreu ou já está em jogo.
    .characters-first = Um trabalhador de santuário só entra quando não há personagem vivo disponível.
    .worker-returns = O trabalhador de santuário volta: escolha um santuário.
    .haven-only = Um trabalhador de santuário começa num santuário da rede.
share =
    .card-of-this-city = Só é possível compartilhar a carta da cidade onde vocês dois estão.
start =
    .players = Uma partida tem entre { $least } e { $most } jogadores.
    .prologue-over = O prólogo não pode ser jogado depois que janeiro começou.
    .cards-are-counted = O tamanho do baralho de Jogo só é informado quando se registram apenas as cartas de Infecção. Nos outros casos as cartas são conhecidas.
sticker =
    .wrong-card = { $perk } não vai nessa carta.
    .one-a-card = Essa carta { $card } já tem um adesivo.
stock =
    .every-cube = Coloque todos os { $stockpile } cubos do estoque; isso coloca { $placed }.
stockpile =
    .empty = O estoque está vazio.
summon =
    .to-a-pawn = O peão deve ir para onde há outro peão.
swap =
    .same-colour = A carta descartada deve ser uma carta de Cidade da mesma cor.
    .alike = Essas duas cartas são iguais.
transfer =
    .only-what-is-carried = { $player } { $cubes ->
        [0] não carrega nenhum cubo
        [one] carrega só 1 cubo
       *[other] carrega só { $cubes } cubos
    }.
cards =
    .too-few-there = { $card }: { $count ->
        [0] nenhuma carta está
        [1] só uma carta está
       *[other] só { $count } cartas estão
    } { $where }.
    .say-where = As cartas “{ $card }” estão em lugares diferentes. Diga de onde elas saem.
    .say-which-group = As cartas “{ $card }” estão em grupos diferentes do baralho. Diga qual é o grupo.
    .no-such-group = Só o baralho de Infecção tem grupos, e ele tem { $groups }.
    .city-is-listed = { $name } já tem cartas de Infecção nesta partida.
order =
    .cities-or-cards = Informe ou as cidades ou as cartas, do topo para baixo.
    .not-on-top = Entre as { $count } cartas do topo não cabem tantas cartas “{ $card }” ao lado das outras indicadas.
mechanisms =
    .need-figures = Esses mecanismos colocam figuras, então as figuras também têm de estar ligadas.
