"""Dead of Winter's views and wording."""
