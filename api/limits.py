"""The API's limits, set well above real use."""

LARGEST_BODY = 256_000
LONGEST_NAME = 100
LONGEST_NOTE = 1_000
LARGEST_PAGE = 1_000
MOST_REPEATS = 100
"""Values of one filter in a query."""
MOST_SCANNED = 10_000
"""Entries that one filtered page looks through before it hands over to the next."""
MOST_COMPARED = 1_000
"""Entries on each side of a diff whose commands are compared."""
MOST_STREAMS = 1_000
MOST_STREAMS_EACH = 50
"""Streams that one member may have open."""
MOST_GUESSES = 30
"""Different wrong tokens from one address in a minute."""
