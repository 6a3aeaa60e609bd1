sheet-column =
    .city = cidade
    .infection_cards = cartas de infecção
    .city_cards = cartas de Cidade
    .stored_cards = cartas guardadas
    .population = população
    .colour = cor
    .port = porto
    .discarded = cartas de infecção no descarte
    .where = onde cada carta fica
sheet-line =
    .city = { $count ->
            [0] { $name }
           *[other] { $name }: { $figures }
        }
    .section = Um título: o que vem a seguir conta { $cards }
    .in-country = { $name } ({ $country })
    .pile = Um título para o que vem a seguir: { $pile }
    .other-card = { $name }: { $kind }
sheet-figure =
    .infection_cards = { $value ->
            [1] 1 carta de infecção
           *[other] { $value } cartas de infecção
        }
    .city_cards = { $value ->
            [1] 1 carta de Cidade
           *[other] { $value } cartas de Cidade
        }
    .stored_cards = { $value ->
            [1] 1 carta guardada
           *[other] { $value } cartas guardadas
        }
    .population = população { $value }
    .colour = { $value ->
            [blue] azul
            [yellow] amarela
            [black] preta
           *[red] vermelha
        }
    .port = { $value ->
            [yes] portuária
           *[no] sem porto
        }
    .destroyed = { $value ->
            [1] 1 carta destruída
           *[other] { $value } cartas destruídas
        }
sheet-default =
    .infection_cards = nenhuma carta de infecção para
    .city_cards = nenhuma carta de Cidade para
    .colour = a cor da cidade mais próxima no mapa para
    .population = população { $population } para
    .port = nenhum porto para
sheet-note =
    .misspelt = “{ $typed }” foi lido como { $name }.
    .other-name = “{ $typed }” foi tomado por outro nome de { $name }.
    .namesake = “{ $typed }” foi tomado por { $name }. Outras cidades também têm esse nome.
    .no-position = Nenhum mapa tem “{ $typed }”, então é uma cidade sem posição.
    .numbered = { $typed } foram lidos como os números das cópias: { $name } tem { $count }.
    .repeated = { $name } aparece mais de uma vez, como { $typed }. Somando, tem { $count }.
    .uncounted = “{ $typed }” não tem número ao lado, então é uma carta.
    .blank = “{ $typed }” deixa uma contagem em branco, então { $name } fica com { $figure }.
    .as-printed = “{ $typed }” difere do mapa, onde { $name } é { $figure }. Vale o mapa.
    .defaults = A lista não diz, então supusemos { $figure } { $typed }.
    .unlisted = { $name } não está na lista, então não tem mais { $decks ->
            [both] cartas
            [city_cards] cartas de Cidade
           *[infection_cards] cartas de infecção
        }.
    .destroys = “{ $typed }” é menos do que { $name } tem agora, então destrói { $figure }.
    .month = Uma lista não diz o mês, então a campanha entra em janeiro, a menos que você mude.
    .remark = A observação “{ $typed }” foi ignorada.
    .own-card = A linha { $line }, “{ $typed }”, é uma carta que toda caixa tem, e não muda nada.
    .known-event = { $name } é um evento que a campanha já tem, então sua linha não muda nada.
    .new-event = { $name } é um evento novo. Quando é jogado, o jogo espera você registrar o que ele faz.
    .cityless = { $name } ({ $count }): estas cartas não nomeiam cidade. Começam cada partida no descarte, e trazem uma figura hostil com as regras de costume.
sheet-option =
    .deck = No baralho
    .stored_cards = Guardada
    .city_cards = Uma carta de Cidade
    .destroyed = Destruída, mas a cidade fica
    .new-city = Uma cidade nova com esse nome
    .event = Um evento
    .unrationed = Um evento não racionado
    .cityless = Uma carta que não nomeia cidade
    .cards = { $count ->
            [1] 1 carta
           *[other] { $count } cartas
        }
    .add = { $count }: somar as linhas
    .copies = { $count }: cada linha é uma cópia
    .last = { $count }: vale a última linha
    .all-columns = Todas
    .one-column = Só uma, que vou indicar
    .above = Mais cartas da cidade de cima
    .line-numbers = Numeram as linhas
    .counts = Contam cartas
