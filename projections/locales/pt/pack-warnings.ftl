checked =
    .warning = Aviso: { $cause }
    .good = { $id } ({ $name }) é um conjunto válido para { $game }.
    .with-warnings = { $id } ({ $name }) pode ser jogado, com { $count ->
        [one] 1 aviso
       *[other] { $count } avisos
    }.
    .no-pack = “{ $name }” não é um arquivo nem uma pasta. Os conjuntos incluídos são { $packs }.
unreachable =
    .objective = Este objetivo nunca pode ser cumprido. { $cause }
    .condition = Isto nunca pode acontecer. { $cause }
    .bounds = Pede no mínimo { $least } e no máximo { $most }.
    .too-few = Precisa de { $least } de “{ $count }”, e o máximo possível é { $most }.
    .too-intricate = O conjunto é intrincado demais para se procurar o que nada alcança.
