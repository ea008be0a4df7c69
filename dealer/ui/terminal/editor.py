"""The line being typed. Textual's Input reorders a burst of keys, so the app keeps its own."""

from dealer.base.text import printable
from dealer.language.words import MOST_LINE


class Editor:
    def __init__(self) -> None:
        self.text, self.cursor = "", 0

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def insert(self, typed: str) -> None:
        # One past the limit, so that an overlong line is refused and not quietly cut.
        typed = printable(typed)[: max(0, MOST_LINE + 1 - len(self.text))]
        self.text = self.text[: self.cursor] + typed + self.text[self.cursor :]
        self.cursor += len(typed)

    def _cut(self, start: int, end: int) -> None:
        start = max(start, 0)
        self.text, self.cursor = self.text[:start] + self.text[end:], start

    def do(self, action: str) -> None:
        match action:
            case "erase":
                self._cut(self.cursor - 1, self.cursor)
            case "erase-ahead":
                self._cut(self.cursor, self.cursor + 1)
            case "erase-word":
                self._cut(self.text[: self.cursor].rstrip().rfind(" ") + 1, self.cursor)
            case "erase-line":
                self.set("")
            case "left" | "right":
                self.cursor = min(
                    max(self.cursor + (1 if action == "right" else -1), 0), len(self.text)
                )
            case "line-start":
                self.cursor = 0
            case "line-end":
                self.cursor = len(self.text)
