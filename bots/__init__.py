"""A player for each game. A bot sees what a client sees: views and moves."""
