# Backups, restoring one, and what a client is told afterwards.

backup =
    .no-folder = Não existe a pasta { $folder }.
    .exists = { $file } já existe. Indique um arquivo novo.
    .postgresql = O backup de um banco PostgreSQL é feito com pg_dump, e restaurado com pg_restore.
    .copied = { $where } foi copiado para { $file }.
    .damaged = A cópia em { $file } não passou na verificação, então o banco de dados está danificado. Rode playledger verify, e playledger restore para ver as cópias mais antigas.
    .no-room = Nenhum backup foi gravado, pois sobraria pouco espaço no disco de { $folder }.
    .before-upgrade = Antes de ser atualizado a partir do esquema { $schema }, o banco de dados foi copiado para { $file }.
    .upgrading = Atualizando { $where } do esquema { $schema } para o { $newest }, em uma só transação. Depois disso, versões mais antigas do Playledger não conseguem abri-lo, e o Playledger não faz backup do PostgreSQL.
    .found = Este banco de dados não tem campanhas, mas tem backups. Para vê-los, rode playledger restore.
restore =
    .none = Não há backups em { $folder }.
    .list = Backups em { $folder }, do mais novo ao mais antigo:
    .about = { $kind ->
        [upgrade] antes de uma atualização
        [replaced] substituído por uma restauração
        [damaged] não passou na verificação
       *[regular] de rotina
    }, { $campaigns ->
        [none] ilegível
        [0] nenhuma campanha
        [one] 1 campanha
       *[other] { $campaigns } campanhas
    }
    .how = Para restaurar um deles, pare o servidor e acrescente o nome a este comando.
    .itself = Esse é o próprio banco de dados. Indique um backup.
    .damaged = { $file } está danificado, então nada foi restaurado. Escolha outro backup.
    .in-use = { $where } está em uso, então nada foi restaurado. Pare o servidor e os workers, e tente de novo.
    .failed = Nada foi restaurado em { $where }: { $cause }.
    .done = { $file } foi restaurado em { $where }.
    .kept = O que foi substituído está guardado em { $file }.
    .let-in = Estes membros voltam a ter acesso. Revogue quem não deveria ter:
    .locked-out = Estes membros foram convidados depois do backup, e precisam de um novo convite:
cursor =
    .gone = O histórico deste servidor não tem esse ponto, como acontece quando um backup é restaurado. O que você leu antes pode não existir mais, então leia de novo desde o início.
