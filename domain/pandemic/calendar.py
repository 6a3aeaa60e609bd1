"""The months, and what their games are called."""

MONTHS = (
    *("prologue", "january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
PROLOGUE, DECEMBER = 0, 12


def game_label(month: int, late: bool) -> str:
    return f"{MONTHS[month]}-{'late' if late else 'early'}"
