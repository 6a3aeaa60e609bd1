correction =
    .fill-in = Nomear ou preencher uma carta
    .card = { $kind ->
        [survivor] Sobrevivente
        [item] Item
        [crisis] Crise
        [crossroads] Encruzilhada
        [objective] Objetivo principal
        [secret] Objetivo secreto
       *[improvement] Melhoria
    }: { $name }{ $count ->
        [1] { "" }
       *[other] { " " }({ $count } cópias)
    }
    .name = Nome
    .does = O que ele faz?
    .use-usual = O que é comum para o tipo
    .use-usual-help = Comida dá 1 de comida, remédio cura, combustível move um sobrevivente em segurança, e uma carta de sobrevivente traz um. A mesa resolve os demais.
    .use-food = Dá 1 de comida
    .use-medicine = Cura 1 ferimento
    .use-fuel = Move um sobrevivente em segurança
    .use-survivor = Traz um sobrevivente
    .use-manual = A mesa resolve
    .use-equipment = É um equipamento
    .use-other = Outra coisa
    .which-copies = Quais cópias?
    .all-copies = Todas as { $count }
    .one-copy = Só uma
    .more = Mais opções
    .tracks-follow = As trilhas de moral e de rodadas desta partida mudam tanto quanto você mudar aqui.
    .morale = Moral
    .food = Comida
    .hurt = Ferimento, congelamento ou desespero
    .heal = Cura
    .expose = Uma exposição esquecida
    .zombies = Zumbis chegam
    .kill-zombies = Zumbis são mortos
    .recruit = Chega um sobrevivente
    .achieve = Um objetivo foi cumprido
    .concede = Desistir da partida
    .came = Saiu uma carta que não podia sair
    .which-card = Qual carta?
    .which-survivor = Quem?
    .which-place = Onde?
    .which-token = Qual ficha?
    .which-objective = Qual objetivo?
    .how-many = Quantos
    .wound = Ferimento
    .frostbite = Congelamento
    .despair = Desespero
    .main = O principal
    .secret = O secreto
