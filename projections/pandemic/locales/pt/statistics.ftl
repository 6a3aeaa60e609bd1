plague-cause =
    .infection = a sua carta de infecção
    .epidemic = uma Epidemia
    .outbreak = um surto vizinho
bought =
    .population = População +1
    .restoration = Repovoamento
