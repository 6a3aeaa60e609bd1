# What nothing in a pack can reach or complete.

unreachable =
    .item = This item is in no deck, so it is never found.
    .crisis = No deck has an item of these types, so this crisis can never be averted.
    .crossroads = This crossroads can never trigger. { $cause }
    .left-out = “{ $id }” is left out of the solo variant.
    .never-raised = It counts “{ $count }”, which no card in its game raises.
