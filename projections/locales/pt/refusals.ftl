command =
    .other-game = Esse comando é de outro jogo.
    .not-now = Não é possível fazer isso agora. A lista de jogadas diz o que o jogo está esperando.
    .campaign-over = A campanha terminou.
    .too-many-events = Isso causaria mais de { $most } eventos, então provavelmente nunca termina.
    .too-large = Isso criaria uma entrada com mais de { $most } bytes.
    .no-such-move = Nenhuma jogada tem o id “{ $id }” nesta posição.
    .nothing-to-fill = Essa jogada não tem o que preencher.
write =
    .too-large = Isso gravaria mais de { $most } bytes de uma só vez. Envie menos por vez.
name =
    .unknown = Nada aqui se chama “{ $typed }”.
    .misspelt = Nada aqui se chama “{ $typed }”. Você quis dizer { $nearest }?
    .several = Várias coisas se chamam “{ $typed }”. Informe um destes ids: { $ids }.
report =
    .dealt = Nesta linha do tempo o servidor dá as cartas, então não há o que informar.
    .empty = Informe ao menos uma carta ou face.
    .nothing-owed = Nenhuma compra ou rolagem está pendente agora.
    .too-many = { $taken ->
            [one] Só o primeiro valor cabe
           *[other] Só os { $taken } primeiros valores cabem
        }: depois disso o jogo espera uma decisão.
    .impossible = { $name } não pode sair agora.
    .which-copy = As cópias são diferentes: { $copies }. Informe um destes ids: { $ids }.
apply =
    .needs-reason = Diga o motivo, para que o registro faça sentido depois.
    .how-many = Informe entre 1 e { $most } efeitos.
effect =
    .bad-id = “{ $id }” não serve como id: use até 60 letras minúsculas, dígitos e hifens.
resume =
    .nothing-waits = Nada está esperando para prosseguir: o jogo precisa de uma decisão ou de um resultado.
    .spoilers = Prosseguir abriria algo que a linha do tempo principal nunca abriu.
undo =
    .nothing-left = Não há mais nada para desfazer.
    .not-in-the-past = A posição { $to } não está no passado desta linha do tempo, que vai até { $head }.
redo =
    .nothing-undone = Não há nada para refazer.
amend =
    .not-a-command = A entrada { $at } não é um comando do histórico em vigor.
    .finished-game = A entrada { $at } é de uma partida encerrada. Use across_games para alterá-la na linha do tempo principal.
    .too-long = Uma correção decide de novo no máximo { $most } comandos seguintes. Crie uma ramificação.
    .other-game = Ela agora cairia em outra partida, e não naquela em que foi jogada.
adopt =
    .other-chance = Em uma das duas linhas do tempo o servidor dá as cartas e na outra elas são informadas, então esta não pode seguir como { $name }.
    .nothing-differs = Esta linha do tempo já está onde { $name } está.
    .finished-game = Voltar à entrada { $at } altera uma partida encerrada. Use across_games para isso.
    .spoilers = { $name } abriu algo que a linha do tempo principal nunca abriu. Permita spoilers aqui primeiro.
    .too-long = Uma adoção repete no máximo { $most } entradas.
carry =
    .other-chance = As cartas de { $name } foram dadas ou escolhidas de outro modo, então as partidas de lá não podem ser trazidas para esta linha do tempo.
    .not-for-this-game = Este jogo não tem uma campanha para trazer.
    .too-long = Só é possível trazer as partidas de um histórico de até { $most } entradas.
    .nothing-follows = Não há nada adiante em { $name } que falte a esta linha do tempo.
    .no-such-game = “{ $game }” não está entre as partidas encerradas que seriam trazidas.
    .game-unfinished = Termine primeiro esta partida e as atualizações dela. A outra linha do tempo não pode fazer isso por você.
    .unrecorded-card = Isso precisa de uma carta ou rolagem que nunca foi registrada.
    .other-result = A partida terminaria em outro momento, ou com outro resultado.
    .game-over = A partida terminou antes disso.
    .updates-finished = As atualizações já tinham terminado aqui.
    .new-choice = Isso levou a uma escolha que ninguém tinha feito, então ficou a primeira opção.
merge =
    .other-campaign = Esse arquivo é de outra campanha, “{ $name }”. Importe-o em vez disso.
member =
    .no-such-seat = { $count ->
        [0] Este jogo é para uma só pessoa, então não há assentos a distribuir.
       *[other] Os assentos são { $seats }.
    }
campaign =
    .unknown-game = Esse jogo não existe. Os jogos são { $games }.
    .unknown-pack = Este jogo não tem o conjunto “{ $id }”. Os conjuntos são { $packs }.
    .archived = A campanha está arquivada. Desarquive-a para continuar jogando.
    .deleted = Esta campanha foi excluída.
timeline =
    .archived = A linha do tempo está arquivada. Desarquive-a para continuar jogando.
limit =
    .timelines = Uma campanha tem no máximo { $most } linhas do tempo não arquivadas, e { $ever } ao todo.
    .branch-depth = Ramificações de ramificações vão até { $most } níveis.
    .members = Uma campanha tem no máximo { $most } membros, contando os revogados.
idempotency =
    .key-reused = Esta Idempotency-Key já veio com outro pedido. Use uma chave nova.
coach =
    .no-bot = Este jogo não tem bot, então o treinador não pode ajudar nele.
    .endless-game = O bot não conseguiu levar esta partida até o fim.
    .job-failed = O treinador não conseguiu calcular isto. O log do worker tem os detalhes.
    .table-judges = Só a mesa pode dizer se esta partida foi vencida, então um bot não pode jogá-la até o fim.
    .only-the-table-knows = A partida espera por algo que só a mesa sabe, como um tabuleiro que não foi registrado ou uma carta que nunca foi preenchida. Um bot teria de inventar.
    .other-version = Esta tarefa foi criada por outra versão do Playledger. Peça de novo, e confira se todo worker tem a versão do servidor.
    .no-future = As partes lacradas de uma caixa de verdade não estão no Playledger, então ele não tem os meses seguintes para jogar. Ainda dá para simular uma partida cujos objetivos foram preenchidos, e uma dica diz quanto vale cada compra.
    .report-in-plan = Um plano tem escolhas, não cartas: a simulação dá as suas próprias.
    .reported = Nesta linha do tempo as cartas são informadas, então o bot não pode jogar aqui. Crie uma ramificação em que o servidor dá as cartas.
sheet =
    .not-for-this-game = Este jogo não lê listas.
    .workbook = Esse arquivo não é uma planilha que saibamos ler. Salve-o como .xlsx, .ods ou CSV, ou copie as células e cole aqui.
    .not-text = Isso não é uma lista em texto simples. Abra o arquivo, copie a lista e cole aqui.
    .too-long = Isso é longo demais para uma lista, que tem no máximo { $most } linhas curtas.
    .too-much = Isso é mais do que cabe num comando. Cole a lista em partes.
    .too-many = Linha { $line }, “{ $typed }”: uma lista tem no máximo { $most } cidades ou cartas diferentes.
    .too-many-copies = Linha { $line }, “{ $typed }”: isso dá a { $name } mais de { $most } cópias.
    .line-too-long = A linha { $line }, “{ $typed }”, tem mais de { $most } caracteres.
    .open-quote = A linha { $line }, “{ $typed }”, abre aspas que nunca se fecham.
    .bad-name = Linha { $line }, “{ $typed }”: um nome tem letras, e no máximo { $most } caracteres.
    .bad-number = Linha { $line }, “{ $typed }”: “{ $cell }” precisa ser um número inteiro de { $least } a { $most }.
    .bad-word = Linha { $line }, “{ $typed }”: o que quer dizer “{ $cell }”?
    .other-columns = A linha { $line }, “{ $typed }”, não cabe nas colunas do cabeçalho da linha { $header }.
    .disagrees = A linha { $line }, “{ $typed }”, e a linha { $other } dizem coisas diferentes de { $name }. Deixe só uma.
    .no-cities = A lista não tem nenhuma cidade. Escreva uma por linha, com as cartas de infecção: “Lagos 3”.
    .which-number = Linha { $line }, “{ $typed }”: quantas cartas são?
    .which-name = Linha { $line }, “{ $typed }”: { $known ->
            [yes] que cidade é “{ $name }”?
           *[no] nenhum mapa tem “{ $name }”. O que é?
        }
    .numbered-lines = Linha { $line }, “{ $typed }”: os números seguem 1, 2, 3 pela lista. O que são?
    .twice = Linha { $line }, “{ $typed }”: { $name } também está na linha { $other }. Quantas cartas tem?
    .which-copy = Linha { $line }, “{ $typed }”: são menos cartas do que { $name } tem. Onde estão as outras agora?
    .haven = Linha { $line }, “{ $typed }”: { $name } é um santuário, que não tem cartas.
    .no-cards = A lista não tem nenhuma carta sob um cabeçalho. Comece com “Sobrevivente, Influência, Ataque, Busca”, “Item, Tipo, Baralho, Cópias” ou “Crise, Pede”.
    .which-kind = Linha { $line }, “{ $typed }”: que tipo de carta é esta?
    .which-deck = Linha { $line }, “{ $typed }”: em que baralho fica este item?
    .blank-in-play = Linha { $line }, “{ $typed }”: as cartas em branco que restam já saíram, como { $name }. Dê nome a elas primeiro, ou cole a lista entre duas partidas.
    .workbook-too-large = Essa planilha tem muito mais do que uma lista. Copie as células da lista e cole aqui.
    .json = Isso parece JSON, mas não uma lista de cartas. Pode ser uma lista de nomes, uma lista com um objeto por carta, ou um objeto que dá a cada nome o seu número.
    .which-sheet = A planilha tem várias abas. Qual delas tem a lista?
    .struck-rows = Na aba “{ $sheet }”, { $count ->
        [one] a linha { $first } está riscada. Ela conta?
       *[other] { $count } linhas estão riscadas, a começar pela linha { $first }. Elas contam?
    }
    .hidden-rows = Na aba “{ $sheet }”, { $count ->
        [one] a linha { $first } está oculta. Ela conta?
       *[other] { $count } linhas estão ocultas, a começar pela linha { $first }. Elas contam?
    }
    .title = Linha { $line }, “{ $typed }”: isto é um título ou uma carta?
    .header = Linha { $line }, “{ $typed }”: isto é um cabeçalho ou uma carta?
    .which-column = O que é { $heading ->
            [none] a coluna { $number }
           *[other] a coluna “{ $heading }”
        }, que contém { $cells }?
    .same-columns = Duas colunas são “{ $meaning }”. Diga que uma delas é outra coisa.
    .no-name-column = Linha { $line }, “{ $typed }”: nenhuma coluna tem os nomes. Diga qual delas tem.
    .which-cards = O que contam as linhas a partir da linha { $line }, “{ $typed }”?
    .marked = Linha { $line }, “{ $typed }”: o que são as linhas marcadas com “{ $mark }”?
    .remark = Linha { $line }, “{ $typed }”: o que “{ $words }” diz de uma carta?
    .where = Linha { $line }, “{ $typed }”: onde fica uma carta que está como “{ $words }”?
    .differs = A linha { $line }, “{ $typed }”, difere do mapa. Como é { $name }?
    .side-by-side = Linha { $line }, “{ $typed }”: várias colunas abaixo dela têm cidades. Quais delas listam cartas?
    .no-name = A linha { $line }, “{ $typed }”, não tem cidade. O que é uma linha assim?
    .too-many-questions = Essa lista deixa mais de { $most } dúvidas. Veja se é a lista certa, ou cole-a em partes.
    .unpaired = Linha { $line }, “{ $typed }”: que número é de que cidade? Escreva uma cidade por linha, com o seu número.
