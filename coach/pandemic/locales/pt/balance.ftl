balance =
    .campaign = Campanha
    .unjudged-months = Ficam de fora as partidas cujos objetivos só uma mesa pode julgar. O bot não podia vencê-las, o que baixa os números abaixo. Foram em { $months }.
    .scores = Pontuação final: de { $least } a { $most }, mediana { $median }, média { $mean }.
    .cities = Cidades na rede ao final: de { $least } a { $most }, mediana { $median }, média { $mean }.
    .reached = { $kind ->
        [cards] Cartas Legacy lidas
        [packages] Pacotes abertos
        [objectives] Objetivos cumpridos
        [turning-points] Reviravoltas ativadas
       *[endings] Finais lidos
    }: { $some } de { $of }.{ $left ->
        [0] {""}
       *[other] {" "}Nunca, por número: { $never }.
    }
    .choices = O que cada opção de uma escolha da equipe muda, contra a primeira opção na mesma semente:
    .quarter = { $first } a { $last }
balance-column =
    .month = mês
    .share = proporção
    .turns = turnos por partida
    .choice = escolha
    .option = opção
    .losses = derrotas
    .score = pontuação final
    .more = pontuou mais
    .less = pontuou menos
