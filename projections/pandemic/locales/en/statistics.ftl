# Why a place gained plague, where that is no card's or package's doing.

plague-cause =
    .infection = its infection card
    .epidemic = an Epidemic
    .outbreak = an outbreak next door

# Purchases that have no name of their own.

bought =
    .population = Population +1
    .restoration = Restoration
