unreachable =
    .package = Nada alcançável abre o pacote { $number }.
    .place = Nenhuma ligação, e nenhuma rota que possa ser construída, liga “{ $place }” à rede.
    .off-the-grid = Nada liga “{ $place }” à rede.
    .none = { $count ->
        [pieces] Nada põe a peça “{ $id }” onde ela é contada.
        [counter] Nada aumenta o contador “{ $id }”.
        [packages] Nada abriu o pacote { $id }.
       *[other] Nada cumpre o objetivo “{ $id }”.
    }
    .card = Esta carta é sempre guardada sem ser lida, dado o que pode ter acontecido quando ela sai. { $cause }
    .deck-held = O Baralho Legacy não passa deste marcador até o fim de dezembro, e as cartas abaixo dele nunca são lidas.
    .band = A pontuação só tem { $most } faixas, e este final nunca é lido.
    .ending = Um final anterior, sem condições, é sempre lido no lugar deste.
    .month-mandatory = { $months }: nenhuma partida pode ser vencida, porque um objetivo obrigatório não pode ser cumprido.
    .month-lost = { $months }: nenhuma partida pode ser vencida. Objetivos necessários: { $asked }. Objetivos que podem ser cumpridos: { $has }.
    .month-short = { $months }: faltam objetivos, e a partida é vencida com menos. Necessários: { $asked }. Na mesa: { $has }.
    .month-blanks = { $months }: faltam objetivos, e entram outros em branco, que só a mesa pode cumprir. Necessários: { $asked }. Na mesa: { $has }.
