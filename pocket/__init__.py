"""Playledger with no server: the application in a browser's worker, and the site that holds it."""
