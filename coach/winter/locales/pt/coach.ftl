# What the coach says of Dead of Winter.

unjudged =
    .untried = O treinador precisa experimentar estes objetivos antes de dar uma chance. Ele faz isso depois que uma partida começa.
    .main = É a mesa que julga o objetivo principal, então não há chance a calcular. Registre a meta dele para ter uma.
    .secret = É a mesa que julga o objetivo secreto, então não há chance a calcular. Registre a meta dele para ter uma.
wanted =
    .objective = de que um objetivo precisa
    .crisis = que a crise aceita
    .meal = de que a colônia precisa nesta rodada
    .frostbite = que cura congelamento
    .later = que vale guardar para depois
peril =
    .deaths = { $came ->
        [0] Ninguém morreu.
        [1] Um sobrevivente morreu.
       *[other] { $came } sobreviventes morreram.
    }
    .exposure = Mortes em { $rolls ->
        [1] um lançamento
       *[other] { $rolls } lançamentos
    } de exposição: { $came }, quando o esperado era { $expected }.
    .overruns = Locais invadidos com gente dentro: { $came }, quando o esperado era { $expected }.
