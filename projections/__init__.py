"""Read models: what a position looks like, and how it is told, in each language."""
