"""Each speed beside its baseline, in one run: python -m benchmarks.run

It needs the dev extras, and Linux or macOS for the pseudo-terminal. The two sides of a pair take
turns, so that a busy moment costs both; each figure is a median. Posting, another Textual
app, is measured too if it is on the path.
"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import pokerkit
import treys

from benchmarks.nights import write_nights
from dealer.base import home
from dealer.base.cards import full_deck
from dealer.games.loading.catalogue import Catalogue
from dealer.ranking.best import best
from dealer.ranking.high import High
from dealer.session.session import Session
from tests.terminal import Terminal

Measure = Callable[[], float]
DEALER = (sys.executable, "-m", "dealer")
BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
IMPORTS = (sys.executable, "-c", "import typer, rich.console, rich.table")
WAGON_WHEEL = (
    *("showdown", "wagon-wheel", "--set", "wild=2,7", "--pot", "60"),
    *("Ann=AsAd3c4h5s", "Bob=KcKdKh9s2c", "Cy=8c7d6h4s2d"),
    *("Di=QcQdJs7h6s", "Eve=TcTdTh3d3h", "Flo=JcJdAh5d9h"),
    *(f"--board={cards}" for cards in ("KsQh", "4c5c", "9c9d", "TsJh", "8s8h", "Ac2s")),
)


def timed(work: Callable[[], object], each: int = 1) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) / each


def process(*command: str | Path) -> Measure:
    run = partial(
        subprocess.run,
        command,
        check=True,
        input=b"",
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    return partial(timed, run)


def compare(name: str, ours: Measure, baseline: Measure, turns: int, unit: str = "ms") -> None:
    ours(), baseline()
    pairs = [(ours(), baseline()) for _ in range(turns)]
    mine, theirs = (median(side) for side in zip(*pairs, strict=True))
    scale = {"ms": 1e3, "µs": 1e6, "MB": 1e-3}[unit]
    ratio = f"{mine / theirs:.2f}×" if mine > theirs / 10 else f"1/{theirs / mine:.0f}"
    print(
        f"| {name} | {mine * scale:.1f} {unit} | {theirs * scale:.1f} {unit} | {ratio} |",
        flush=True,
    )


def until(terminal: Terminal, wanted: bytes) -> None:
    seen = b""
    while wanted not in seen:
        if not (more := terminal.read(30)):
            raise SystemExit(f"{wanted!r} never came")
        seen += more


def launch(command: tuple[str | Path, ...], wanted: bytes, memory: bool = False) -> float:
    start = time.perf_counter()
    with Terminal(command=command, size=(120, 36)) as terminal:
        until(terminal, wanted)
        seconds = time.perf_counter() - start
        if not memory:
            return seconds
        time.sleep(0.5)
        return float(subprocess.check_output(["ps", "-o", "rss=", "-p", str(terminal.process.pid)]))


def key(terminal: Terminal, typed: str, wanted: bytes) -> float:
    terminal.send("\x15")
    while terminal.read(0.1):
        pass
    return timed(lambda: (terminal.send(typed), until(terminal, wanted)))


def undo(session: Session) -> float:
    seconds = timed(partial(session.answer, "/undo"))
    session.answer("/redo")
    return seconds


def commands() -> None:
    compare("`dealer rules train`", process(*DEALER, "rules", "train"), process(*IMPORTS), 30)
    games = process(*DEALER, "games", "wild")
    compare("`dealer games wild`", games, process(*IMPORTS), 30)
    twisted = "seven card stud, red sevens wild, high spade in the hole splits, last card up"
    rules = process(*DEALER, "rules", twisted)
    compare("`dealer rules` with three twists", rules, process(*IMPORTS), 20)
    showdown = process(*DEALER, "showdown", twisted, "Ann=AsAd3c4h5s7h9d", "Bob=KcKdKh9s2c2dJh")
    compare("`dealer showdown` with three twists", showdown, process(*IMPORTS), 20)
    compare("Wagon Wheel showdown", process(*DEALER, *WAGON_WHEEL), process(*IMPORTS), 30)


def many_games() -> None:
    """With ten times the catalogue, as the user's own files."""
    own = home.own("variants")
    own.mkdir(parents=True)
    ids = Catalogue().ids
    for number in range(3500 - len(ids)):
        text = f'extends = "{ids[number % len(ids)]}"\nname = "Copy {number}"\n'
        (own / f"copy-{number}.toml").write_text(text, "utf-8")
    for words in (("rules", "train"), ("games", "wild")):
        name = f"`dealer {' '.join(words)}` with 3,500 games"
        compare(name, process(*DEALER, *words), process(*IMPORTS), 20)
    shutil.rmtree(own)


def deal() -> None:
    stacks, prizes = (str(1000 * n) for n in range(1, 11)), "300,200,150,100,80,60,40,30,25,15"
    compare(
        "ICM with ten paid places",
        process(*DEALER, "icm", *stacks, "--prizes", prizes),
        process(*IMPORTS),
        30,
    )


def app(night: Path) -> None:
    """`dealer` alone resumes the night that was last played."""
    home.nights().mkdir(exist_ok=True)
    shutil.copy(night, home.nights())
    resume = DEALER
    ours, bare = partial(launch, resume, b"POT"), partial(launch, BARE, b"ready")
    compare("Launch to the first frame", ours, bare, 15)
    if posting := shutil.which("posting"):
        peer = partial(launch, (posting, "--collection", night.parent), b"Request")
        compare("The same, against Posting", ours, peer, 7)
    compare("Memory after launch", partial(ours, True), partial(bare, True), 3, "MB")
    with (
        Terminal(command=resume, size=(120, 36)) as mine,
        Terminal(command=BARE, size=(120, 36)) as theirs,
    ):
        until(mine, b"POT")
        until(theirs, b"ready")
        pair = partial(key, mine, "f", b"folds"), partial(key, theirs, "f", b"key f")
        compare("A short answer's key to its preview", *pair, 40)
    picker = partial(launch, (*DEALER, "play", "--players", "Ann,Bob"), b"Anaconda")
    compare("Launch straight into the list of games", picker, bare, 15)


def evaluator() -> None:
    chance, high, library = random.Random(1), High(), treys.Evaluator()
    sevens = [chance.sample(full_deck(), 7) for _ in range(5000)]
    theirs = [[treys.Card.new(card) for card in hand] for hand in sevens]
    compare(
        "Best of seven, against treys",
        partial(timed, lambda: [high.shape(hand) for hand in sevens], len(sevens)),
        partial(timed, lambda: [library.evaluate(h[:2], h[2:]) for h in theirs], len(sevens)),
        *(9, "µs"),
    )
    tens = [chance.sample(full_deck(), 10) for _ in range(50)]
    parsed = [tuple(pokerkit.Card.parse("".join(hand))) for hand in tens]
    compare(
        "Best of ten with its cards, against pokerkit",
        partial(timed, lambda: [best(high, hand) for hand in tens], len(tens)),
        partial(timed, lambda: list(map(pokerkit.StandardHighHand.from_game, parsed)), len(tens)),
        *(9, "µs"),
    )


def long_nights(nights: dict[int, Path]) -> None:
    resume = {size: process(*DEALER, "play", "--plain", "--night", nights[size]) for size in nights}
    compare("Resume 500 hands, against none", resume[500], resume[0], 15)
    compare("Resume 5,000 hands, against 500", resume[5000], resume[500], 7)
    undos = {size: partial(undo, Session(path)) for size, path in nights.items()}
    compare("Undo at 500 hands, against none", undos[500], undos[0], 50)
    compare("Undo at 5,000 hands, against 500", undos[5000], undos[500], 50)


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
    print("| work | dealer | baseline | ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEALER_HOME"] = folder
        commands()
        many_games()
        deal()
        evaluator()
        nights = write_nights(Path(folder), (0, 500, 5000))
        app(nights[0])
        long_nights(nights)


if __name__ == "__main__":
    main()
