"""Running the rest of the board more than once."""

from dealer.base.errors import NotAllowed
from dealer.engine.showdown.judging import RUN_NAMES
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Figure
from dealer.engine.state.prompts import Bet, Want
from dealer.engine.state.stored_notices import RunTimes
from dealer.engine.steps.board import Flip, Flipped
from dealer.engine.tasks.asking import Reveal
from dealer.games.model import steps as do

MOST_RUNS = 4


def _flips_to_come(hand: Hand) -> list[do.Flip]:
    task = hand.progress.task
    now = [task.step] if isinstance(task, Flipped) and task.wants else []
    return now + [later.step for later in hand.progress.queue if isinstance(later, Flip)]


def why_not_run(hand: Hand) -> str:
    """Empty if the board can be run more than once now."""
    flips, has_chips = _flips_to_come(hand), [p for p in hand.live if not p.all_in]
    if not flips or hand.centre.runs:
        return (
            "It is being run already." if hand.centre.runs else "No board cards are still to come."
        )
    if hand.stakes.money and (len(has_chips) > 1 or isinstance(hand.prompt, Bet)):
        return "The betting is not over yet."
    by_rules = hand.game.rules_on("turned") or hand.game.may(do.Decide, do.Roll)
    if by_rules or any(flip.fresh or flip.effect in ("kill", "fold") for flip in flips):
        return "A board card still to come changes the hands, so it can be run only once."
    return ""


def run_again(hand: Hand, times: int) -> None:
    if not 2 <= times <= MOST_RUNS:
        raise NotAllowed(f"A board is run 2 to {MOST_RUNS} times.")
    if why := why_not_run(hand):
        raise NotAllowed(why)
    slots = list(dict.fromkeys(slot for flip in _flips_to_come(hand) for slot in flip.slots))
    needed = sum(hand.centre.board[slot] is None for slot in slots) + (times - 1) * len(slots)
    if needed > len(hand.stock.stub):
        raise NotAllowed(f"That takes {needed} cards, and the deck has {len(hand.stock.stub)}.")
    final = hand.progress.queue.pop()
    for number in range(2, times + 1):
        cards = tuple(hand.draw(len(slots)))
        hand.centre.runs.append(dict(zip(slots, cards, strict=True)))
        want = Want(cards, "", "board", f"the {RUN_NAMES[number - 1]}")
        hand.progress.queue.append(Reveal(hand, [Figure("run", number)], [want]))
        hand.progress.queue[-1].line = final.line - 1
    hand.progress.queue.append(final)
    hand.mark(RunTimes(times))


def run_wants(hand: Hand) -> list[Want]:
    runs = zip(RUN_NAMES[1:], hand.centre.runs, strict=False)
    return [
        Want(hand.stock.unknown(run.values()), "", "board", f"the {name}") for name, run in runs
    ]
