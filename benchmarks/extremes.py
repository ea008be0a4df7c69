"""The longest and the largest work, beside its baseline: python -m benchmarks.extremes"""

import os
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.nights import write_nights
from benchmarks.run import DEALER, IMPORTS, compare, launch, process, timed
from dealer.base import home
from dealer.config.library import Library
from dealer.session.session import Session
from dealer.simulate.demo import Demo

HUGE = """name = "Huge"
players = { max = 2 }
steps = [{ do = "deal", down = 14 }, { do = "flip", group = "board" }]
board = { picture = "bbbbbbbb\\nbbbbbbbb\\nbbbbbbbb", groups = { board = "b" } }
showdown = { pool = { hand = "exactly-2", board = "all" } }
"""


def raises(count: int) -> float:
    session = Session()
    session.begin("Ann,Bob", {"limit": "no", "buy-in": "1000000"}, "holdem")
    session.answer("")

    def play() -> None:
        for _ in range(count):
            if error := session.answer("r").error:
                raise SystemExit(error)
            session.view()

    return timed(play)


def slowest_step(seeds: range) -> float:
    """New seeds each time, since a hand that has been read is remembered."""
    slowest = 0.0
    for seed in seeds:
        demo = Demo(Library(), "oh-shoot", 8, {"wild": "2,3,4,5,6,7"}, seed)
        while demo.answer is not None:
            slowest = max(slowest, timed(demo.step))
    return slowest


def main() -> None:
    print("| work | dealer | baseline | ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DEALER_HOME"] = folder
        pair = partial(raises, 1000), partial(raises, 100)
        compare("A hand of 1,000 raises, against one of 100", *pair, 5)
        seeds = (range(first, first + 3) for first in range(0, 99, 3))
        name = "The slowest step of three demos of Oh Shoot, with eight players and six wild ranks"
        compare(name, lambda: slowest_step(next(seeds)), process(*IMPORTS), 5)
        home.own("variants").mkdir(parents=True)
        (home.own("variants") / "huge.toml").write_text(HUGE, "utf-8")
        name = "A demo with 14 cards, `exactly-2` and a board of 24"
        compare(name, process(*DEALER, "demo", "huge", "--seed", "1"), process(*IMPORTS), 5)
        nights = write_nights(Path(folder), (100, 1000, 5000))
        phh, csv = (process(*DEALER, "export", nights[1000], flag) for flag in ("--phh", "--hands"))
        compare("`export --phh` of 1,000 hands, against `--hands`", phh, csv, 5)
        long, short = (
            partial(launch, (*DEALER, "play", "--night", nights[size]), b"POT", memory=True)
            for size in (5000, 100)
        )
        compare("Memory to resume 5,000 hands, against 100", long, short, 3, "MB")


if __name__ == "__main__":
    main()
