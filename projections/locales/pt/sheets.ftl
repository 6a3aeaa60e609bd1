sheet-line =
    .passed-over = Ignorada
    .header = Um cabeçalho: { $columns }
    .reason = De uma lista colada
sheet-note =
    .title = A linha { $line }, “{ $typed }”, foi tomada por um título ou uma soma, e ignorada.
    .column = { $count ->
            [one] A coluna { $typed } foi ignorada.
           *[other] As colunas { $typed } foram ignoradas.
        }
sheet-option =
    .leave-out = Deixar de fora
    .card = Uma carta
    .header = Um cabeçalho
    .ignore = ignorar
    .all-sheets = Todas
    .yes = Sim
    .no = Não
