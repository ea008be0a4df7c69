"""The system's own clipboard, for terminals that do not pass a copy on, such as macOS Terminal."""

import pyperclip


def copy(text: str) -> bool:
    """Whether it was taken."""
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
