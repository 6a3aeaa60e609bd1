# Names, endings, differences, and what can be wrong with a card.

game =
    .name = Dead of Winter, solo
    .description = Um jogador mantém uma colônia viva num inverno de mortos, um objetivo principal após o outro.
    .numbered = Partida { $number }
ending =
    .both-objectives = os objetivos principal e secreto foram cumpridos
    .secret-unmet = a colônia foi salva, mas o objetivo secreto não foi cumprido
    .morale = o moral caiu a 0
    .rounds = as rodadas acabaram
    .nobody-left = não restou nenhum sobrevivente
    .conceded = o jogador desistiu
    .recorded = só o resultado foi registrado
module =
    .improvements = Melhorias
    .random-items = Itens Aleatórios
    .adult-themes = Temas Adultos
deck =
    .starting = Itens Iniciais
    .random-items = Itens Aleatórios
zone =
    .hand = mão
    .equipped = equipamentos
    .waste = lixão
    .removed = itens removidos
    .crisis = doações
    .objective = cartas no objetivo
    .seen = cartas vistas
item-type =
    .food = comida
    .medicine = remédio
    .fuel = combustível
    .tool = ferramenta
    .weapon = arma
    .education = educação
    .survivor = sobrevivente
table-only =
    .blanks = Cartas em branco de { $kind ->
        [survivor] sobrevivente
        [item] item
        [crisis] crise
        [crossroads] encruzilhada
        [objective] objetivo principal
        [secret] objetivo secreto
       *[improvement] melhoria
    } ({ $n }) usam valores padrão, e o que falta é perguntado ao jogador.
    .card = { $card } tem um gatilho, meta ou efeito que só a mesa conhece, e por isso o jogador é consultado.
card =
    .range = Deve ser de { $least } a { $most }.
    .too-long = Pode ter no máximo { $most } caracteres.
    .too-few = É preciso ao menos { $least }.
    .too-few-in-solo = É preciso ao menos { $least } que o modo solo use sem nenhum módulo.
    .too-many = Pode ter no máximo { $most }.
    .deck-too-large = Um baralho pode ter no máximo { $most } cartas.
    .board = O tabuleiro é “colony”, de número 0, e seis localidades numeradas de 1 a 6.
    .faces = Dê nome a cada um destes: { $faces }.
    .reaction-takes-no-die = Uma habilidade que age sozinha não usa dado.
    .random-item = Um item aleatório não pertence a outro baralho.
    .one-copy = Um item com habilidade de uma vez por rodada ou por partida tem uma só cópia. Dê a cada cópia seu próprio id.
    .equipment = Só equipamentos têm habilidades e modificadores.
