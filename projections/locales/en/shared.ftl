# Wording that every game shares.

name =
    .variant = { $name } ({ $variant })
move =
    .resume = { $through ->
        [yes] Go on to the next decision
       *[no] Go on
    }
    .report = Report { $values }
group =
    .report = What came up?
    .resume = Go on
prompt =
    .spoilers = This branch has reached something that the main timeline has never opened. Allow spoilers on it to go on.
entry =
    .create = The campaign began.
    .undo = { $seen ->
        [yes] Play was taken back to entry { $base }, past something that had been seen.
       *[no] Play was taken back to entry { $base }.
    }
    .redo = What had been undone was put back.
    .branch = Branched from “{ $parent }” after entry { $at }, with { $chance ->
        [reported] each card and roll entered by hand
       *[dealt] { $luck ->
            [same] the same luck
           *[fresh] fresh luck
        }
    }.
    .amend = { $change ->
        [replace] Entry { $at } was replaced, and what followed was decided again.
        [insert] A command was inserted before entry { $at }, and what followed was decided again.
       *[remove] Entry { $at } was removed, and what followed was decided again.
    }
    .adopt = Went back to entry { $at }, and on from there as “{ $source }” did.
    .carry = Went on from entry { $at } with the games that followed on “{ $source }”.
    .amended-there = The next move had been amended on the timeline that it comes from.
    .peek = A write was tried that met a card, roll or seal which nobody had seen. It was not kept, so whoever sent it may know what comes next.
    .quiet = Play went on.
    .move = The move was “{ $move }”.
    .restore = Play that had been undone was restored, up to entry { $base }.
diff =
    .aspect = { $name }: { $aspect } { $here } here, { $there } there
    .result = { $game }: { $here } here, { $there } there
    .more-here = { $name }: { $aspect } the same, plus { $here } here
    .more-there = { $name }: { $aspect } the same, plus { $there } there
    .more-both = { $name }: { $aspect } the same, plus { $here } here and { $there } there
    .only-here = { $name }: { $aspect } here, not there
    .only-there = { $name }: { $aspect } there, not here
    .absent = { $name }: { $aspect } { $value }, but only { $side ->
        [here] here
       *[there] there
    }
    .both-lost = { $game } was lost in both. Here, { $here }. There, { $there }.
    .alike = { $name }: { $aspect } has other copies of the same name, or the same ones in another order
    .field = “{ $path }”
    .played-on = played on
    .yes = yes
    .no = no
    .none = none
    .won = won
    .lost = lost
    .playing = in play
    .unplayed = not played
view =
    .board = The board
    .population = The population
    .legacy = The legacy
    .odds = The odds
carried =
    .reason = As it went on “{ $name }”
headline =
    .score = Score: { $here } here, { $there } there
    .won = Games won: { $here } here, { $there } there
    .lost = Games lost: { $here } here, { $there } there
    .population = Population: { $here } here, { $there } there
    .ending = Ending: { $here } here, { $there } there
    .unread = not read
merged =
    .source = Another copy
    .same = { $name }: nothing new.
    .advanced = { $name }: new entries added to { $into }: { $count }.
    .new = { $name }: a new timeline. Its entries: { $count }.
    .parted = { $name }: both copies went on. Ours stays, and the file's is now the timeline { $into }.
seats =
    .not-yours = That decision belongs to another seat.
    .not-on-main = A member with seats cannot do that on the main timeline. Ask an owner, or try it on a branch.
    .entry-of-another = That would change entry { $position }, which is not your seats' to change. Ask an owner, or try it on a branch.
