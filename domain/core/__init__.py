"""What every game is built from: commands, events, steps, chance and the entry."""
