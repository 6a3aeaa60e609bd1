# O que o feed de uma campanha conta, além das entradas.

feed =
    .renamed = A campanha agora se chama “{ $name }”.
    .archived = A campanha foi arquivada.
    .restored = A campanha foi desarquivada.
    .settings = As configurações da campanha foram salvas.
    .invited = { $name } recebeu um convite.
    .revoked = { $name } não tem mais acesso.
    .timeline-made = A linha do tempo “{ $name }” foi criada.
    .timeline-archived = A linha do tempo “{ $name }” foi arquivada.
    .timeline-restored = A linha do tempo “{ $name }” foi desarquivada.
    .timeline-retitled = A linha do tempo “{ $was }” agora se chama “{ $name }”.
    .timeline-spoilers = { $allowed ->
        [yes] A linha do tempo “{ $name }” agora pode mostrar spoilers.
       *[no] A linha do tempo “{ $name }” não pode mais mostrar spoilers.
    }
    .timeline-edited = Os detalhes da linha do tempo “{ $name }” foram salvos.
    .timeline-merged = A linha do tempo “{ $name }” recebeu entradas de outra cópia.
    .member-merged = { $name } jogou em outra cópia, e agora consta aqui.
    .reseated = Os assentos de { $name } foram alterados.
