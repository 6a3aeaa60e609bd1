input =
    .nul = Contém um caractere NUL.
    .too-long = Tem mais de { $most } caracteres.
    .too-large = É maior que { $most }.
    .too-deep = Tem mais de { $most } níveis de aninhamento.
    .missing-field = Este campo é obrigatório.
    .only-with = Aqui só funciona junto com { $other }.
    .repeated = Só pode aparecer uma vez.
    .repeated-too-often = Pode aparecer no máximo { $most } vezes.
    .unknown-field = Esse campo não existe.
    .wrong-value = Valor inválido ({ $detail }).
    .most-characters = Use no máximo { $value } caracteres.
    .most-items = Informe no máximo { $value } destes.
    .least-items = Informe pelo menos { $value } destes.
    .at-most = O máximo aqui é { $value }.
    .at-least = O mínimo aqui é { $value }.
    .wrong-form = Não tem o formato { $value }.
    .not-allowed = { $value } não está entre os valores aceitos.
    .wrong-type = É do tipo errado. Aceita { $types }.
    .type = { $type ->
        [str] texto
        [int] números inteiros
        [float] números
        [bool] verdadeiro ou falso
        [array] listas
        [object] objetos
       *[other] { $type }
    }
    .not-json = Não é um JSON válido: { $detail }.
    .one-of = Informe exatamente um entre { $fields }.
    .not-an-id = Use até { $most } letras minúsculas, dígitos e hifens, começando por letra ou dígito.
    .not-among = Escolha entre { $options }, separados por vírgulas.
    .blank = Não pode ficar em branco.
    .unknown-type = Nenhum comando ou evento tem esse tipo.
    .misspelt-type = Nenhum comando ou evento tem esse tipo. Você quis dizer “{ $nearest }”?
file =
    .bad-gzip = Os dados gzip estão danificados ou cortados.
    .too-large = O arquivo tem mais de { $most } bytes.
    .not-utf8 = A linha { $line } não está em UTF-8. Salve o arquivo como UTF-8.
    .newer = O formato é { $found }, e esta versão do Playledger lê até o { $known }. Atualize o Playledger.
pack =
    .no-files = A pasta não tem arquivos .toml.
    .not-toml = Não é um TOML válido: { $detail }.
    .no-quotes = É um número, então escreva sem aspas: { $value }.
    .one-of = Está faltando ou não é permitido. O que é permitido: { $options }.
    .bad-id = “{ $id }” não é um id: use até 60 letras minúsculas, dígitos e hifens.
    .unknown = O conjunto não define nada chamado “{ $id }”.
    .misspelt = O conjunto não define nada chamado “{ $id }”. Você quis dizer “{ $nearest }”?
    .missing-translation = Falta esta tradução.
    .duplicate = “{ $id }” foi definido duas vezes.
    .shipped = “{ $id }” é o id de um conjunto que vem com o Playledger. Escolha outro.
