command =
    .other-game = Esse comando é de outro jogo.
    .not-now = Não é possível fazer isso agora. A lista de jogadas diz o que o jogo está esperando.
    .campaign-over = A campanha terminou.
    .too-many-events = Isso causaria mais de { $most } eventos, então provavelmente nunca termina.
    .ledger-only = Esse comando é escrito pelo próprio registro. Use a rota dele.
    .no-such-move = Nenhuma jogada tem o id “{ $id }” nesta posição.
name =
    .unknown = Nada aqui se chama “{ $typed }”.
    .misspelt = Nada aqui se chama “{ $typed }”. Você quis dizer { $nearest } ({ $id })?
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
    .conflict = A entrada { $at } não se encaixa mais: { $cause }
    .too-long = Uma correção decide de novo no máximo { $most } comandos seguintes. Crie uma ramificação.
