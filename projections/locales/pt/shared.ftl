name =
    .variant = { $name } ({ $variant })
move =
    .resume = { $through ->
        [yes] Seguir até a próxima decisão
       *[no] Seguir
    }
    .report = Informar { $values }
group =
    .report = O que saiu?
    .resume = Seguir
prompt =
    .spoilers = Esta ramificação chegou a algo que a linha do tempo principal nunca abriu. Permita spoilers nela para continuar.
entry =
    .create = A campanha começou.
    .undo = { $seen ->
        [yes] O jogo voltou à entrada { $base }, desfazendo algo que já tinha sido visto.
       *[no] O jogo voltou à entrada { $base }.
    }
    .redo = O que tinha sido desfeito voltou a valer.
    .branch = Ramificada de “{ $parent }” após a entrada { $at }, com { $chance ->
        [reported] cada carta e rolagem informada à mão
       *[dealt] { $luck ->
            [same] a mesma sorte
           *[fresh] sorte nova
        }
    }.
    .amend = { $change ->
        [replace] A entrada { $at } foi substituída, e o que veio depois foi decidido de novo.
        [insert] Um comando foi inserido antes da entrada { $at }, e o que veio depois foi decidido de novo.
       *[remove] A entrada { $at } foi removida, e o que veio depois foi decidido de novo.
    }
    .adopt = Voltou à entrada { $at } e seguiu dali como “{ $source }”.
    .carry = Seguiu da entrada { $at } com as partidas que vieram depois em “{ $source }”.
    .amended-there = A jogada seguinte tinha sido corrigida na linha do tempo de onde veio.
    .peek = Tentou-se uma gravação que encontrou uma carta, rolagem ou lacre que ninguém tinha visto. Ela não foi mantida, então quem a enviou pode saber o que vem a seguir.
    .quiet = O jogo seguiu.
    .move = A jogada foi “{ $move }”.
    .restore = O que tinha sido desfeito foi restaurado, até a entrada { $base }.
diff =
    .aspect = { $name }: { $aspect } { $here } aqui, { $there } lá
    .result = { $game }: { $here } aqui, { $there } lá
    .more-here = { $name }: { $aspect } o mesmo, mais { $here } aqui
    .more-there = { $name }: { $aspect } o mesmo, mais { $there } lá
    .more-both = { $name }: { $aspect } o mesmo, mais { $here } aqui e { $there } lá
    .only-here = { $name }: { $aspect } aqui, mas não lá
    .only-there = { $name }: { $aspect } lá, mas não aqui
    .absent = { $name }: { $aspect } { $value }, mas só { $side ->
        [here] aqui
       *[there] lá
    }
    .both-lost = { $game }: derrota nos dois lados. Aqui, { $here }. Lá, { $there }.
    .alike = { $name }: { $aspect } tem outras cópias de mesmo nome, ou as mesmas em outra ordem
    .field = “{ $path }”
    .played-on = jogada em
    .yes = sim
    .no = não
    .none = nada
    .won = vitória
    .lost = derrota
    .playing = em andamento
    .unplayed = não jogada
view =
    .board = O tabuleiro
    .population = A população
    .legacy = O legado
    .odds = As chances
carried =
    .reason = Como aconteceu em “{ $name }”
headline =
    .score = Pontuação: { $here } aqui, { $there } lá
    .won = Vitórias: { $here } aqui, { $there } lá
    .lost = Derrotas: { $here } aqui, { $there } lá
    .population = População: { $here } aqui, { $there } lá
    .ending = Final: { $here } aqui, { $there } lá
    .unread = não lido
merged =
    .source = Outra cópia
    .same = { $name }: nada de novo.
    .advanced = { $name }: entradas novas acrescentadas a { $into }: { $count }.
    .new = { $name }: uma linha do tempo nova. Entradas: { $count }.
    .parted = { $name }: as duas cópias seguiram. A nossa fica, e a do arquivo agora é a linha do tempo { $into }.
seats =
    .not-yours = Essa decisão é de outro assento.
    .not-on-main = Um membro com assentos não pode fazer isso na linha do tempo principal. Peça a um dono, ou experimente em uma ramificação.
    .entry-of-another = Isso alteraria a entrada { $position }, que não cabe aos seus assentos alterar. Peça a um dono, ou experimente em uma ramificação.
