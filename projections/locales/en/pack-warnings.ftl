# What `pack check` and an upload say of a pack that can be played.

checked =
    .warning = Warning: { $cause }
    .good = { $id } ({ $name }) is a good pack for { $game }.
    .with-warnings = { $id } ({ $name }) can be played, with { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }.
    .no-pack = “{ $name }” is neither a file nor a folder. The packs that ship are { $packs }.
unreachable =
    .objective = This objective can never be completed. { $cause }
    .condition = This can never hold. { $cause }
    .bounds = It asks for at least { $least } and at most { $most }.
    .too-few = It needs { $least } of “{ $count }”, and there can be at most { $most }.
    .too-intricate = The pack is too intricate to be searched for what nothing can reach.
