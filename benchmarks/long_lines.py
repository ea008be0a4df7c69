"""Long calls, inventions and sayings, key by key: python -m benchmarks.long_lines

Each key goes to the app and to a bare Textual app in turn, and is timed to the first repaint, which
has the letter, and to the last, which has the preview. Then the lines are typed again at a quick
typist's pace, so that keys come while the app is still reading the one before.
"""

import os
import tempfile
import time
from statistics import median, quantiles

import pyte

from benchmarks.run import BARE, DEALER, until
from dealer.config.library import Library
from tests.terminal import Terminal

_SILENCE = 0.15  # seconds with no output, after which a repaint is over
_SIZE, _LINE_STARTS = (120, 36), 3
_PACE = 0.08  # seconds between keys: 150 words a minute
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


def at_a_pace(terminal: Terminal, line: str) -> list[float]:
    """For each key, the time until the screen has it. What was written is drawn afterwards."""
    sent, written = [], []
    for key in line:
        sent.append(time.perf_counter())
        terminal.send(key)
        while (left := sent[-1] + _PACE - time.perf_counter()) > 0:
            written.append((terminal.read(left), time.perf_counter()))
    while output := terminal.read(_SILENCE):
        written.append((output, time.perf_counter()))
    screen = pyte.Screen(*_SIZE)
    stream, seen = pyte.ByteStream(screen), []
    for output, at in written:
        stream.feed(output)
        row, typed = screen.buffer[screen.cursor.y], sum(each < at for each in sent)
        cells = [row[x] for x in range(_LINE_STARTS, screen.columns)]
        cursor = next((x for x, cell in enumerate(cells) if cell.bg != cells[0].bg), 0)
        shown = "".join(cell.data for cell in cells[:cursor])
        for count in range(typed, len(seen), -1):
            if shown.endswith(line[:count][-20:]):
                seen += [at] * (count - len(seen))
                break
    return [end - start for start, end in zip(sent, seen, strict=True)]


def main() -> None:
    os.environ["DEALER_HOME"] = tempfile.mkdtemp()
    Library().catalogue.listings  # noqa: B018
    print("| typed | until | median | 95% within | worst |\n| --- | --- | --- | --- | --- |")
    for kind, lines in LINES.items():
        game = ("--game", "five-card-draw") if kind == "Sayings" else ()
        command = (*DEALER, "play", "--players", "Ann,Bob,Cy,Di,Eve,Gus", *game)
        with (
            Terminal(command=command, size=_SIZE) as ours,
            Terminal(command=BARE, size=_SIZE) as bare,
        ):
            until(ours, b"Ann")
            until(bare, b"ready")
            time.sleep(2)  # nobody types sooner
            while ours.read(_SILENCE) or bare.read(_SILENCE):
                pass
            if game:
                repaint(ours, "\r")
            pairs, paced = [], []
            for line in lines:
                pairs += [(repaint(ours, key), repaint(bare, key, 0.02)) for key in line]
                repaint(ours, "\x15")
            for line in lines:
                paced += at_a_pace(ours, line)
                repaint(ours, "\x15")
        usual = median(theirs[0] for _, theirs in pairs)
        letters, previews = zip(*(mine for mine, _ in pairs), strict=True)
        timed = {"the letter": letters, "the letter, typed fast": paced, "the preview": previews}
        for which, times in timed.items():
            figures = median(times), quantiles(times, n=20)[-1], max(times)
            cells = " | ".join(f"{each * 1e3:.0f} ms, {each / usual:.1f}×" for each in figures)
            print(f"| {kind}, {len(pairs)} keys | {which} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
