"""What sort of line is being typed, told without loading the grammar."""

import re


def is_invention(line: str) -> bool:
    return bool(re.match(r"(?i)\s*invent\b", line))
