"""Long calls, inventions and sayings, key by key: python -m benchmarks.long_lines

Each key goes to the app and to a bare Textual app in turn, and is timed to the first repaint, which
has the letter, and to the last, which has the preview.
"""

import os
import tempfile
import time
from statistics import median, quantiles

from benchmarks.run import BARE, DEALER, until
from dealer.config.library import Library
from tests.terminal import Terminal

_SILENCE = 0.15  # seconds with no output, after which a repaint is over
LINES = {
    "Calls": [
        "baseball, and the high spade in the hole splits, twos wild, no extra card for fours",
        "hold'em, last card turned is wild, pass one left after the deal, two boards",
        "anaconda but pass to the right, with a buy at the end for 2, losers match the pot",
    ],
    "Inventions": [
        "invent Moose: everybody gets four down. Five in the middle, turned one at a time with a"
        " bet after each. Then you can buy one for a dollar. High-low",
    ],
    "Sayings": [
        "Ann opens for two bucks, Bob sees it and raises you three, everybody folds but Cy",
        "pizza was 42, Ann paid, split it between everyone",
        "no, it was Bob who raised",
        "does a flush beat a straight",
    ],
}


def repaint(terminal: Terminal, key: str, silence: float = _SILENCE) -> tuple[float, float]:
    start = time.perf_counter()
    terminal.send(key)
    if not terminal.read(2):
        raise SystemExit(f"Nothing was drawn for {key!r}")
    first = end = time.perf_counter()
    while terminal.read(silence):
        end = time.perf_counter()
    return first - start, end - start


def main() -> None:
    os.environ["DEALER_HOME"] = tempfile.mkdtemp()
    Library().catalogue.listings  # noqa: B018
    print("| typed | repaint | median | 95% within | worst |\n| --- | --- | --- | --- | --- |")
    for kind, lines in LINES.items():
        game = ("--game", "five-card-draw") if kind == "Sayings" else ()
        command = (*DEALER, "play", "--players", "Ann,Bob,Cy,Di,Eve,Gus", *game)
        with (
            Terminal(command=command, size=(120, 36)) as ours,
            Terminal(command=BARE, size=(120, 36)) as bare,
        ):
            until(ours, b"Ann")
            until(bare, b"ready")
            time.sleep(2)  # nobody types sooner
            while ours.read(_SILENCE) or bare.read(_SILENCE):
                pass
            if game:
                repaint(ours, "\r")
            pairs = []
            for line in lines:
                pairs += [(repaint(ours, key), repaint(bare, key, 0.02)) for key in line]
                repaint(ours, "\x15")
        for at, which in enumerate(("first", "last")):
            usual, times = median(pair[1][at] for pair in pairs), [pair[0][at] for pair in pairs]
            figures = median(times), quantiles(times, n=20)[-1], max(times)
            cells = " | ".join(f"{each * 1e3:.0f} ms, {each / usual:.1f}×" for each in figures)
            print(f"| {kind}, {len(pairs)} keys | {which} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
