"""What sort of line is being typed, told without loading the grammar."""

import re

_OPENS = re.compile(r"(?i)(?:what|who|whose|how|which|is|are|does|do|any)(?:['’]?s)?\b.")


def is_question(line: str) -> bool:
    return _OPENS.match(line.strip()) is not None


def is_invention(line: str) -> bool:
    return bool(re.match(r"(?i)\s*invent\b", line))
