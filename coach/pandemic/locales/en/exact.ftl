exact =
    .plague = Plague cubes: { $expected } to expect, and { $came } came. The safest turn found left { $least } to expect.
    .turn = Epidemics: { $expected } to expect, and { $came } came.{ $count ->
            [0] {""}
           *[other] {" "}Infection cards: { $cities }.
        }
    .epidemic = Epidemic { $number } { $resolved ->
            [yes] came
           *[no] was discarded
        } in turn { $turn }, as card { $card } of the { $of } in its pile. It comes that early or earlier in { $percent }% of games.
    .epidemic-unplaced = Epidemic { $number } { $resolved ->
            [yes] came
           *[no] was discarded
        } in turn { $turn }. The size of its pile is not known.
    .epidemics = { $luck ->
            [bad] You were unlucky with the Epidemics.
            [good] You were lucky with the Epidemics.
           *[ordinary] Your luck with the Epidemics was ordinary.
        } On average they lay { $when ->
            [early] { $cards } cards earlier than
            [late] { $cards } cards later than
           *[average] just where
        } expected, which is luckier than { $percent }% of games.
    .hits = { $city } took { $came } { $came ->
            [one] hit
           *[other] hits
        }, with { $expected } to expect. It takes at least as many in { $percent }% of such games.
    .unusual = { $count ->
            [0] No city was hit unusually often
            [one] { $cities } was hit unusually often
           *[other] { $cities } were hit unusually often
        }, as in at most one game in ten. That happens to { $expected } cities in an average game.
