"""Text on the screen. It goes in as plain text with styles, and is never read as markup."""

from collections.abc import Iterable

from textual.content import Content
from textual.widgets import Static

from dealer.ui.terminal.canvas import Span


def content(*lines: Iterable[Span]) -> Content:
    return Content("\n").join(Content.assemble(*line) for line in lines)


def at_both_ends(left: Iterable[Span], right: Iterable[Span], width: int) -> Content:
    """The left gives way."""
    end = content(right)
    return content(left).truncate(width - end.cell_length - 1, ellipsis=True, pad=True) + " " + end


class Words(Static):
    auto_links = False  # what can be clicked keeps its own colours

    def put(self, text: Content | str) -> None:
        """Nothing is drawn again unless it has changed."""
        new = Content(text) if isinstance(text, str) else text
        if not (isinstance(self.content, Content) and self.content.is_same(new)):
            self.update(new, layout=self.styles.auto_dimensions)
