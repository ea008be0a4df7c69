"""Make the docs' pictures of the terminal, from the app itself: python -m scripts.screenshot"""

import os
import re
import tempfile
from collections import defaultdict
from contextlib import closing
from html import escape
from pathlib import Path

from rich.cells import cell_len
from textual.strip import Strip

from dealer.session.session import Session
from dealer.ui.broadcast import Broadcast
from tests.ui.terminal.screen import Running

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = 96, 28
WIDTH, HEIGHT = 9, 18
_DRAW = "Ann, Bob, Cy\n1-5, ante 1, buy-in $20\nfive card draw\n\nAnn bets 2, Bob calls, Cy folds"
_FOUR = "Ann, Bob, Cy, Di\n"
_PLAN = (
    f"{_FOUR}tournament\n2 hours\n$20\n150 white 100 red 50 green\n"
    "bank only, prizes 70/30, rebuys until level 4\n"
)
# What is typed for each picture. A new line is Enter.
SCENES = {
    "welcome": "",
    "betting": _DRAW,
    "showdown": f"{_DRAW}\n\n\nks kd kh 9s 9d\nas ad 7c 7h 2s\n",
    "calling": f"{_FOUR}buy-in $20\ncross",
    "inventing": f"{_FOUR}buy-in $20\ninvent Moose: deal 5 down, bet, pass 2 left, bet, ",
    "plan": _PLAN,
    "clock": f"{_PLAN}\n\n",
}
# Drawn as shapes, since no font makes them meet: left, top, width and height within a cell.
BLOCKS = {"█": (0, 0, 9, 18), "▀": (0, 0, 9, 9), "▄": (0, 9, 9, 9), "▌": (0, 0, 4, 18)}
BLOCKS |= {"─": (0, 9, 9, 1), "│": (4, 0, 1, 18), "━": (0, 8, 9, 2), "┃": (4, 0, 2, 18)}


def svg(strips: list[Strip]) -> str:
    grounds: dict[str, str] = defaultdict(str)  # one path for each colour keeps the file small
    blocks: dict[str, str] = defaultdict(str)
    letters = []

    def rectangle(x: int, y: int, width: int, height: int) -> str:
        return f"M{x} {y}h{width}v{height}h-{width}z"

    for row, strip in enumerate(strips):
        x, y = 0, row * HEIGHT
        for text, style, _ in strip:
            assert style and style.bgcolor
            colours = style.color or style.bgcolor, style.bgcolor
            fore, back = (colour.get_truecolor().hex for colour in colours)
            grounds[back] += rectangle(x, y, cell_len(text) * WIDTH, HEIGHT)
            weight = ' font-weight="bold"' if style.bold else ""
            # A word at a time, since viewers differ on spaces and on the width of a letter.
            for part in re.findall(f"[ {''.join(BLOCKS)}]|[^ {''.join(BLOCKS)}]+", text):
                if part in BLOCKS:
                    left, top, width, height = BLOCKS[part]
                    blocks[fore] += rectangle(x + left, y + top, width, height)
                elif part != " ":
                    place = f'x="{x}" y="{y + 14}" fill="{fore}"{weight}'
                    letters.append(f"<text {place}>{escape(part)}</text>")
                x += cell_len(part) * WIDTH
    shapes = [f'<path d="{d}" fill="{fill}"/>' for fill, d in (*grounds.items(), *blocks.items())]
    size = f"{strips[0].cell_length * WIDTH} {len(strips) * HEIGHT}"
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" {font}>\n'
        f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>\n{"".join(letters)}\n</svg>\n'
    )


def picture(
    typed: str,
    session: Session | None = None,
    broadcast: Broadcast | None = None,
    size: tuple[int, int] = SIZE,
) -> str:
    # A tournament's clock stands still, so that its picture is always the same.
    with closing(Running(session or Session(now=lambda: 0.0), size, broadcast)) as app:
        return svg(app.keys(typed).strips())


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    for name, typed in SCENES.items():
        with tempfile.TemporaryDirectory() as os.environ["DEALER_HOME"]:
            (PICTURES / f"{name}.svg").write_text(picture(typed), encoding="utf-8")
