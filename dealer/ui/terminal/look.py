"""A theme as inks, and cards and large numbers drawn in it."""

from functools import cache
from typing import NamedTuple

from rich.segment import Segment
from textual import theme as textual_theme
from textual.color import Color
from textual.filter import LineFilter
from textual.style import Style

from dealer.base.cards import GLYPHS, JOKER, UNKNOWN
from dealer.base.phrases import spans_of
from dealer.config.themes import Theme
from dealer.ui.terminal.canvas import Canvas, Span
from dealer.view.model import Face

BOLD, _UNDERLINED = Style(bold=True), Style(underline=True)
_ASCII = str.maketrans(
    "♠♥♦♣╭╮╰╯─│┏┓┗┛━┃▸◂▾▴→←↑↓✓★·–…½●▌▮▀▄░\u00a0\ufffd", "shdc++++-|####=#><v^><^v+*|-~5*|#  # ?"
)
# Digits of three by five dots, two dots to a cell.
_LARGE = {
    "0": ("█▀█", "█ █", "▀▀▀"),
    "1": ("▄█ ", " █ ", "▀▀▀"),
    "2": ("▀▀█", "█▀▀", "▀▀▀"),
    "3": ("▀▀█", " ▀█", "▀▀▀"),
    "4": ("█ █", "▀▀█", "  ▀"),
    "5": ("█▀▀", "▀▀█", "▀▀▀"),
    "6": ("█▀▀", "█▀█", "▀▀▀"),
    "7": ("▀▀█", " ▄▀", " ▀ "),
    "8": ("█▀█", "█▀█", "▀▀▀"),
    "9": ("█▀█", "▀▀█", "▀▀▀"),
    "J": ("  █", "▄ █", "▀▀▀"),
    "Q": ("█▀█ ", "█ █ ", "▀▀▀▄"),
    "K": ("█ █", "█▀▄", "▀ ▀"),
    "A": ("▄▀▄", "█▀█", "▀ ▀"),
    " ": (" ", " ", " "),
    ".": (" ", " ", "▀"),
    ":": ("▄", "▄", " "),
    "/": ("  █", " █ ", "▀  "),
}


class Size(NamedTuple):
    """Of a card with the gap that follows it."""

    width: int
    height: int


SMALL, MEDIUM, LARGE = Size(4, 1), Size(5, 3), Size(8, 5)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_ASCII), style) for text, style, _ in segments]


@cache
def colours(fore: str, back: str | None = None, bold: bool = False) -> Style:
    return Style(Color.parse(back) if back else None, Color.parse(fore), bold=bold or None)


class Look:
    def __init__(self, theme: Theme, four_colour: bool, ascii_only: bool) -> None:
        self.theme, self.ascii = theme, ascii_only
        self.page = colours(theme.text, theme.background)
        self.panel = colours(theme.text, theme.panel)
        self.text, self.strong = colours(theme.text), colours(theme.text, bold=True)
        self.muted, self.good = colours(theme.muted), colours(theme.good, bold=True)
        self.accent, self.bad = colours(theme.accent, bold=True), colours(theme.bad, bold=True)
        self.badge = colours(theme.background, theme.accent, bold=True)
        self.on_felt, self.felt = colours(theme.felt_text), colours(theme.felt_text, theme.felt)
        self.rows = {
            "title": self.accent,
            "heading": self.strong,
            "dim": self.muted,
            "aside": self.muted,
            "now": self.accent,
        }
        self._suits = {
            "s": theme.spades,
            "h": theme.hearts,
            "d": theme.diamonds if four_colour else theme.hearts,
            "c": theme.clubs if four_colour else theme.spades,
        }

    def as_theme(self) -> textual_theme.Theme:
        """Each look has a name of its own, so that Textual draws everything again."""
        own = self.theme
        return textual_theme.Theme(
            f"dealer-{hash((own, self.ascii))}", own.accent, own.muted, own.accent, own.bad,
            own.good, own.accent, own.text, own.background, own.background, own.panel,
            dark=own.dark,
        )  # fmt: skip

    def with_cards(self, text: str, ink: Style) -> list[Span]:
        """A phrase in which each card is shown as one."""
        card = self.theme.card
        return [
            (span.text, colours(self._suits[span.card[1]], card, True) if span.card else ink)
            for span in spans_of(text)
        ]

    def _ink(self, face: Face) -> Style:
        theme = self.theme
        match face.state:
            case "down":
                return colours(theme.spades, theme.card_back)
            case "held":
                return colours(theme.card, theme.card_back, bold=True)
            case "dim" | "empty":
                return colours(theme.muted, theme.panel)
        back = theme.card if face.state == "up" else theme.card_lit
        return colours(
            self._suits.get("" if face.plays_as else face.card[1], theme.spades), back, bold=True
        )

    def card(self, canvas: Canvas, x: int, y: int, face: Face, size: Size = SMALL) -> None:
        ink, width = self._ink(face), size.width - 1
        rank, suit = face.card[0].replace("T", "10"), GLYPHS.get(face.card[1], "")
        if face.plays_as or face.card == JOKER:
            # A wild card is drawn as the rank that it plays, with a star.
            rank, suit = face.plays_as[0].replace("T", "10") if face.plays_as else "Jk", "★"
        elif face.card == UNKNOWN:
            rank, suit = "", {"next": "▸", "up": "?", "lit": "?"}.get(face.state, "·")
        if face.state == "down" and size == SMALL and not self.ascii:
            # Not quite a full row, so that a column of them reads as several cards.
            ink, rows = colours(self.theme.card_back), ["▇" * width]
        elif face.state == "down":
            rows = ["░" * width] * max(1, size.height - 1)
        elif size == SMALL:
            ink = ink + _UNDERLINED
            rows = [f"{rank}{suit}".rjust(width) if rank else suit.center(width)]
        elif size == MEDIUM:
            rows = [f"{rank:>2}".ljust(width), f"{suit} ".rjust(width)]
        else:
            rows = [
                f" {rank}".ljust(width),
                suit.center(width),
                " " * width,
                f"{rank} ".rjust(width),
            ]
        if size != SMALL:
            # The top half row is what parts a card from the one above it.
            canvas.put(x, y, "▄" * width, Style(foreground=ink.background or ink.foreground))
            y += 1
            if face.state == "lit" and rank:
                rows[-1] = "●" + rows[-1][1:]
        for row, text in enumerate(rows):
            canvas.put(x, y + row, text, ink)

    def large_width(self, text: str) -> int:
        return len(text) + 2 if self.ascii else sum(len(_LARGE[char][0]) + 1 for char in text) - 1

    def large(self, canvas: Canvas, x: int, y: int, text: str, ink: Style) -> None:
        """An amount, or ranks, three rows high."""
        if self.ascii:
            canvas.put(x, y + 1, f" {text} ", self.badge)
            return
        for row in range(3):
            canvas.put(x, y + row, " ".join(_LARGE[char][row] for char in text), ink)

    def huge(self, canvas: Canvas, x: int, y: int, text: str, ink: Style, scale: int) -> None:
        """As `large`, with each dot `scale` rows high and twice as many columns wide."""
        rows = [" ".join(_LARGE[char][row] for char in text) for row in range(3)]
        dot = "#" if self.ascii else "█"
        dots = [[char in lit for char in row] for row in rows for lit in ("█▀", "█▄")]
        for down in range(5 * scale):
            for across in (at for at, is_lit in enumerate(dots[down // scale]) if is_lit):
                canvas.put(x + 2 * scale * across, y + down, dot * 2 * scale, ink)

    def backs(self, canvas: Canvas, x: int, y: int, count: int, size: Size) -> None:
        """A fan of face-down cards: one edge for each."""
        edge = "▮" if size == SMALL else "▌"
        for row in range(size != SMALL, size.height):
            canvas.put(x, y + row, edge * count, colours(self.theme.card_back))
