correction =
    .fill-in = Name or fill in a card
    .card = { $kind ->
        [survivor] Survivor
        [item] Item
        [crisis] Crisis
        [crossroads] Crossroads
        [objective] Main objective
        [secret] Secret objective
       *[improvement] Improvement
    }: { $name }{ $count ->
        [1] { "" }
       *[other] { " " }({ $count } copies)
    }
    .name = Name
    .does = What does it do?
    .use-usual = What is usual for its type
    .use-usual-help = Food gives 1 food, medicine heals, fuel moves a survivor safely, and a survivor card brings one. The table resolves any other.
    .use-food = Gives 1 food
    .use-medicine = Heals 1 wound
    .use-fuel = Moves a survivor safely
    .use-survivor = Brings a survivor
    .use-manual = The table resolves it
    .use-equipment = It is equipment
    .use-other = Something else
    .which-copies = Which copies?
    .all-copies = All { $count }
    .one-copy = Only one
    .more = More options
    .tracks-follow = This game's morale and round tracks move by as much as you change them here.
    .morale = Morale
    .food = Food
    .hurt = A wound, frostbite or despair
    .heal = Healing
    .expose = A forgotten exposure
    .zombies = Zombies arrive
    .kill-zombies = Zombies are killed
    .recruit = A survivor joins
    .achieve = An objective is done
    .concede = Concede the game
    .came = A card came that cannot come
    .which-card = Which card?
    .which-survivor = Who?
    .which-place = Where?
    .which-token = Which token?
    .which-objective = Which objective?
    .how-many = How many
    .wound = Wound
    .frostbite = Frostbite
    .despair = Despair
    .main = The main one
    .secret = The secret one
