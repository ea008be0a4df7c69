"""Dealing a game many times, to find one that never ends or that runs out of cards."""

import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from dealer.base.errors import BadFile, Refused
from dealer.config.library import Library
from dealer.engine.state.hand import Hand
from dealer.engine.state.prompts import Showdown
from dealer.games.loading.game_file import Source
from dealer.games.model import steps as do
from dealer.games.model.plan import can_shrink, faces, seats
from dealer.simulate.demo import Demo

USUAL_DEALS = 300
USUAL_SECONDS = 5
MOST_REDEALS = 150
MOST_ANSWERS_A_DEAL = 1500
Twists = dict[str, str]


class Case(NamedTuple):
    twists: Twists
    players: int
    seed: int

    @property
    def lively(self) -> bool:
        """The first deals have no folds, which is hardest on the deck."""
        return self.seed % 3 == 2

    def command(self, game_id: str) -> str:
        sets = "".join(f" --set {name}={value}" for name, value in self.twists.items())
        lively = " --lively" if self.lively else ""
        return f"dealer demo {game_id} --players {self.players} --seed {self.seed}{sets}{lively}"


class Trial(NamedTuple):
    deals: int
    fault: str = ""
    emptied_with: int = 0  # the fewest players with whom the stub and the muck were used up


def _cases(source: Source, ways: list[Twists]) -> Iterator[Case]:
    """Each way of playing at its fullest table, and then at any."""
    chance, seeds = Random(0), count()
    tables = [(twists, counts) for twists in ways if (counts := seats(source.game(twists)))]
    for twists, counts in tables:
        yield Case(twists, counts[-1], 3 * next(seeds))
    while tables:
        twists, counts = chance.choice(tables)
        players = chance.choice([counts[0], counts[-1], *counts])
        yield Case(twists, players, 3 * next(seeds) + chance.randrange(3))


def _is_short(hand: Hand) -> bool:
    """Whether the last showdown has come with cards that could not be dealt."""
    game = hand.game
    kills = any(flip.effect == "kill" for flip in hand.game.flips)
    robs = can_shrink(game) or game.has(do.Partners)
    if not isinstance(hand.prompt, Showdown) or hand.progress.queue or kills or robs:
        return False
    due = len(faces(hand.game.steps)) - len(hand.centre.shared)
    return any(len(player.cards) < due for player in hand.live)


def _deal(library: Library, game_id: str, case: Case) -> bool:
    """Play until the pot is won, and say whether the cards were ever used up."""
    demo = Demo(library, game_id, case.players, case.twists, case.seed, case.lively)
    emptied, deal, dealt_at = False, 0, 0
    while demo.answer is not None:
        night = demo.session.night
        if night.number != deal:
            deal, dealt_at = night.number, demo.answers
        if demo.answers - dealt_at > MOST_ANSWERS_A_DEAL:
            raise BadFile(
                f"it never ends: one deal is still going after {MOST_ANSWERS_A_DEAL:,} answers."
                " Look at the steps that repeat."
            )
        if hand := night.hand:
            carry = hand.game.carry
            if hand.deals > MOST_REDEALS + case.players * (carry.legs + carry.lives):
                raise BadFile(
                    f"it never ends: nobody has won the pot in {hand.deals} deals. Look at what"
                    " leaves the pot in the middle: a redeal, [carry], or a hand that is needed."
                )
            if not hand.stock.available:
                emptied = True
                if _is_short(hand):
                    raise BadFile("it runs out of cards. Deal fewer, or lower max in players.")
        demo.step()
    return emptied


def trial(library: Library, source: Source, ways: list[Twists], deals: int | None) -> Trial:
    """Stops at the first fault. With no number of deals, it also stops after a few seconds."""
    done, emptied = 0, set[int]()
    deadline = time.monotonic() + USUAL_SECONDS
    for case in islice(_cases(source, ways), USUAL_DEALS if deals is None else deals):
        done += 1
        try:
            if _deal(library, source.id, case):
                emptied.add(case.players)
        except Refused as fault:
            return Trial(done, f"{fault} To watch it: {case.command(source.id)}")
        if deals is None and time.monotonic() > deadline:
            break
    return Trial(done, emptied_with=min(emptied, default=0))
