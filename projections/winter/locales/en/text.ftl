# The board and the odds as plain text.

text =
    .no-game = No game has been played yet.
    .round = { $ending ->
            [none] Round { $number }. Rounds left: { $left }.
           *[other] { $ending }
        }
    .colony = Morale { $morale }. Food { $food }, of { $due } due. Waste { $waste }. Helpless { $helpless }.
    .main = Main objective: { $name }. { $goal }
    .secret = Secret objective: { $name }. { $goal }
    .crisis = Crisis: { $name }, { $score }/{ $target }. { $needs }
    .dice = Dice: { $faces }
    .hand = Hand: { $items }
    .place = { $name }: zombies { $zombies }{ $barricades ->
            [0] { "" }
           *[other] , defences { $barricades }
        }{ $noise ->
            [0] { "" }
           *[other] , noise { $noise }
        }
    .survivor = - { $name }: attack { $attack }+, search { $search }+{ $wounds ->
            [0] { "" }
           *[other] , wounds { $wounds }
        }{ $frostbite ->
            [0] { "" }
           *[other] , frostbite { $frostbite }
        }
    .overruns = { $places ->
            [none] No overrun threatens anyone this round.
           *[other] An overrun this round: { $places }
        }
    .exposure = An exposure roll kills: { $people }
    .search = Top card, { $name }: { $types }
