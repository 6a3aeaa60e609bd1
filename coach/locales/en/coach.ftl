coach =
    .campaign-over = The campaign is over, so there is no game left to win.
review =
    .when = { $turn ->
            [0] in the setup
           *[other] in turn { $turn }
        }
    .luck = { $result ->
            [won] The game was won, and the draws were
            [lost] The game was lost, and the draws were
           *[none] The game is still on, and so far the draws were
        } { $luck ->
            [good] kind: they added { $points } points to a bot's chance of winning.
            [bad] unkind: they took { $points } points from a bot's chance of winning.
           *[average] about average.
        }
    .no-mistake = No choice was clearly a mistake.
    .mistakes = { $count ->
            [one] One choice was clearly a mistake: it cost about { $points } points,
           *[other] { $count } choices were clearly mistakes: the worst cost about { $points } points,
        } { $when }.
    .exact-only = { $result ->
            [won] The game was won,
            [lost] The game was lost,
           *[none] The game is still on,
        } and no chance of winning can be given for it.
    .by-turn = What can be counted exactly is given turn by turn.
    .columns = {" "}turn  chance after it             luck  mistakes
    .whose-chance = The chance is a bot's. Luck and mistakes are in percentage points.
    .try = Branch at #{ $at } and try: { $line }.
    .mistake = A better choice { $when } was worth about { $points } points more. Played: { $played }. Better: { $better }. { $why }
simulation =
    .so-far = Played so far: { $done } of { $of }. The verdict comes after the last.
    .alone = A bot won { $points }% of these games.
    .best = Plan { $plan } really is the best: with it a bot won { $points } more games in 100.
    .no-best = The plans really differ, but no one of them is clearly the best.
    .alike = These games cannot tell the plans apart.
forecast =
    .measure = { $measure ->
            [games] Games needed to win every objective
           *[points] Final score
        }
    .alone = Had a bot played on, { $measure ->
            [games] it would have needed { $mean } games in all, on average.
           *[points] the final score would have been { $mean }, on average.
        }
    .best = Had a bot played on, plan { $plan } really would have been the best: { $measure ->
            [games] it needed { $lead } games fewer, on average.
           *[points] it scored { $lead } points more, on average.
        }
    .alike = A bot played on from each plan, and no difference was found between them.
    .gave-up = In some campaigns the bot gave up after { $games } games, so it would really need more.
reason =
    .then = { $first }; { $rest }
    .figures = It { $first }.{ $second ->
            [none] { "" }
           *[other] { " " }It also { $second }.
        }
    .no-figure = { $points ->
            [0] The coach finds the two about equal.
           *[other] No simple figure explains it, but { $by ->
                [playouts] the playouts favour
               *[judge] the coach's estimate favours
            } it by { $points } { $points ->
                [1] point
               *[other] points
            }.
        }{ $slight ->
            [none] { "" }
           *[other] { " " }It { $slight }.
        }
    .beside = The next best is “{ $other }”. { $reason }
    .alone = { $only ->
            [yes] The coach sees no other move worth weighing.
           *[no] It is the last of the moves that the coach weighed.
        }
