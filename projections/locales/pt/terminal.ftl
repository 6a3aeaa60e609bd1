terminal =
    .not-a-link = Isso não é um convite. Ele começa com http e contém “#token=”. Ponha-o entre aspas.
    .no-campaign = Este é o link do próprio servidor. Use um convite, da aba Gerenciar de uma campanha.
    .unreachable = Nenhum Playledger responde em { $server } ({ $cause }).
    .shut-out = O servidor não deixa mais este link acompanhar a partida.
    .keys = { $yours ->
            [yes] Digite um número, ou
           *[no] Aguardando os outros. Digite
        } b (tabuleiro), o (chances), h (dica), u (desfazer), r (refazer), m (jogadas) ou q (sair).
    .confirm = { $warning } Digite s para continuar.
    .number = { $label }: de { $min } a { $max }, ou Enter para manter.
    .text = { $label }: digite, ou Enter para manter.
    .pick = { $label }: { $many ->
            [yes] de { $min } a { $max } destes números (0 para nenhum)
           *[no] um destes números
        }, ou Enter para manter.
    .distribute = { $label }: distribua { $total }, como em “1=3 2=1”, ou Enter para manter.
    .not-a-number = “{ $typed }” não é um número.
    .not-listed = Nada tem o número { $number }.
