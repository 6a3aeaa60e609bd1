# Picking an objective from the usual kinds.

correction =
    .objective-kind = Pick the objectives
form =
    .objective-asks = What does the objective ask?
    .objective-count = How many?
    .objective-mandatory = It is mandatory
    .objective-replaced = In place of
objective-kind =
    .centres = Have supply centres
    .centre_colours = Have supply centres in different colours
    .recons = Make recons
    .cities_joined = Connect cities to the grid
    .links_built = Build links
    .centre-in = Have a supply centre in one city
    .reach = Reach one city
    .other = Something that the table judges
