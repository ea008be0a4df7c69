"""Cards that are exposed by mistake, and when that or anything else can be a misdeal."""

from dealer.base.cards import UNKNOWN
from dealer.base.errors import NotAllowed
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.notices import Happened
from dealer.engine.state.stored_notices import CardExposed, SteppedIn, UpCardExposed
from dealer.engine.steps.bet import Betting
from dealer.engine.steps.deal import Deal
from dealer.engine.tasks.up_cards import UpCards


def is_too_late_for_misdeal(hand: Hand) -> bool:
    """Once two players have acted, the rule books have a hand played out."""
    acted = [move for move in hand.log.moves if move.kind in ("fold", "call", "raise")]
    return len(acted) > 1 or hand.progress.rounds > 1


def expose(hand: Hand, event: ev.Exposed) -> None:
    if hand.game.opens == "showing" and any(player.up for player in hand.live):
        _keep_as_up_card(hand, event)
    else:
        spare = hand.draw(1)
        hand.stock.muck += spare
        hand.name_cards(spare, [event.card] * len(spare))
        hand.mark(CardExposed(event.card))
    exposed = [
        mark for mark in hand.log.marks if isinstance(mark, CardExposed | UpCardExposed | SteppedIn)
    ]
    is_second = len(exposed) > 1 and not isinstance(exposed[-2], SteppedIn)
    if is_second and not is_too_late_for_misdeal(hand):
        hand.note(Happened("two-exposed"))


def _keep_as_up_card(hand: Hand, event: ev.Exposed) -> None:
    to_come = any(isinstance(task, Deal) and task.step.up for task in hand.progress.queue)
    is_first_street = hand.progress.rounds == 0 or (
        hand.progress.rounds == 1 and isinstance(hand.progress.task, Betting)
    )
    if event.player:
        player, task = hand.live_player(event.player), hand.progress.task
        if is_first_street and (unnamed := hand.stock.unknown(player.up)):
            # It takes the place of the up card that was to come with it.
            if isinstance(task, UpCards) and any(want.player == player.name for want in task.wants):
                task.take(ev.Saw((event.card, *[UNKNOWN] * (len(unnamed) - 1)), player.name))
            else:
                hand.name_cards(unnamed[:1], [event.card])
        elif unnamed := hand.stock.unknown(player.down):
            hand.name_cards(unnamed[-1:], [event.card])
            if to_come:
                player.down.remove(unnamed[-1])
                player.up.append(unnamed[-1])
                player.next_is_down = True
        else:
            raise NotAllowed(f"All of {player.name}'s down cards are known already.")
    hand.mark(UpCardExposed(event.card, event.player, to_come or is_first_street))
