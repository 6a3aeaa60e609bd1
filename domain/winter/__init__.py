"""Dead of Winter: The Long Night, played solo."""
