"""What sort of line is being typed, told without loading the grammar."""

import re

MOST_LINE = 2000


def is_invention(line: str) -> bool:
    return bool(re.match(r"(?i)\s*invent\b", line))


def invention_line(name: str, told: str) -> str:
    """For a game whose name and telling are given apart, as on a phone."""
    return f"invent {name.replace(':', ' ')}: {told}"
