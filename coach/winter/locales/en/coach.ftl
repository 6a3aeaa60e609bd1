# What the coach says of Dead of Winter.

unjudged =
    .untried = The coach must try these objectives out before it gives a chance. It does so once a game has begun.
    .main = The table judges the main objective, so there is no chance to give. Enter its goal to get one.
    .secret = The table judges the secret objective, so there is no chance to give. Enter its goal to get one.
wanted =
    .objective = which an objective needs
    .crisis = which the crisis takes
    .meal = which the colony needs this round
    .frostbite = which cures frostbite
    .later = which is worth having for later
peril =
    .deaths = { $came ->
        [0] Nobody died.
        [1] One survivor died.
       *[other] { $came } survivors died.
    }
    .exposure = { $rolls ->
        [1] One exposure roll
       *[other] { $rolls } exposure rolls
    } killed { $came }, against { $expected } expected.
    .overruns = Places overrun with people in them: { $came }, against { $expected } expected.
