"""The ledger's limits, set well above real use."""

MOST_TIMELINES = 200
MOST_EVER = 1_000
"""Timelines, archived ones included."""
DEEPEST_BRANCH = 50
MOST_MEMBERS = 200
MOST_AMENDED = 2_000
"""Later commands that one amendment decides again."""
MOST_ADOPTED = 10_000
"""Entries that one adoption repeats."""
MOST_CARRIED = 20_000
"""Entries in the effective history that a carry reads."""
MOST_BOT_GAMES = 30
"""Missing games that a bot plays in one carry. It may never win some objective."""
MOST_BATCHED = 500
"""Commands in one request."""
LARGEST_WRITE = 16_000_000
"""Bytes of commands and events in one request's entries. A dealt year takes about 1,200,000."""
LARGEST_IMPORT = 200_000_000
"""Bytes, once unzipped."""
LONGEST_LINE = 8_000_000
"""Bytes in one line of an export. The header holds the pack."""
MOST_BLANK_LINES = 1_000
"""In a row, in an export."""
TRIES = 50
"""Of a write that loses a race and can simply be made again."""
