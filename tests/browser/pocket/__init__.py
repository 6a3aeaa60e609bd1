"""The edition that runs in a browser alone."""
