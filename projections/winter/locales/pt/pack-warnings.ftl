unreachable =
    .item = Este item não está em nenhum baralho, e nunca é encontrado.
    .crisis = Nenhum baralho tem itens destes tipos, e esta crise nunca pode ser evitada.
    .crossroads = Esta encruzilhada nunca pode ser ativada. { $cause }
    .left-out = “{ $id }” fica fora da variante solo.
    .never-raised = Conta “{ $count }”, que nenhuma carta da sua partida aumenta.
