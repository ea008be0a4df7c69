"""A spot from the hand that is being played."""

from collections import Counter
from copy import copy

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN, Card, lacks_suit, show
from dealer.base.errors import NotAllowed
from dealer.base.text import capital, listed
from dealer.engine.betting.pots import Pot
from dealer.engine.outcome.legs_and_lives import is_race
from dealer.engine.showdown.evaluating import Holding, suits_count
from dealer.engine.state.hand import Hand
from dealer.engine.state.player import Player
from dealer.engine.tasks.asking import Reveal, Tell
from dealer.engine.tasks.base import StepTask
from dealer.engine.tasks.showing_down import Final
from dealer.games.model import steps as do
from dealer.games.model.plan import last_card_shared
from dealer.odds import limits
from dealer.odds.equity import Work
from dealer.odds.spot import Spot

# The last odds asked for, so that a preview, its answer and a chop all share one piece of work.
_last: list[Work] = []


def _is_dealing(task: object) -> bool:
    return type(task) is Tell or isinstance(task, Reveal)


def _deals_to_come(hand: Hand) -> list[do.Deal]:
    """Refuses if anything else that is left could change the hands."""
    deals = []
    for task in (hand.progress.task, *hand.progress.queue):
        step = task.step if isinstance(task, StepTask | Reveal) and hasattr(task, "step") else None
        if not (limits.is_simple(hand.game, step) if step else _is_plain(task)):
            raise limits.not_simple(hand.game, step)
        if isinstance(step, do.Deal) and task is not hand.progress.task:
            deals.append(step)
    if hand.game.has(do.Declare) and not all(player.declared for player in hand.live):
        raise limits.not_simple(hand.game, do.Declare())
    needed = sum((deal.down + deal.up) * len(hand.live) + hand.game.deck.burn for deal in deals)
    if deals and needed > (
        len(hand.stock.stub) if last_card_shared(hand.game) else hand.stock.available
    ):
        raise NotAllowed("The deck may run short. There are odds once the last card is out.")
    return deals


def _is_plain(task: object) -> bool:
    return _is_dealing(task) or isinstance(task, Final)


def _is_typed(hand: Hand, player: Player) -> bool:
    """Cards of the street that is being dealt may still be to come."""
    now = hand.progress.rounds if _is_dealing(hand.progress.task) else 0
    coming = {card for round_, card in player.received if 0 < round_ == now}
    has_size = player.shown or not hand.sizes_unknown
    return has_size and coming.issuperset(hand.stock.unknown(player.cards))


def _holding(hand: Hand, player: Player, deals: list[do.Deal]) -> Holding:
    entry = hand.entry(player)
    down = entry.down + (UNKNOWN,) * sum(deal.down for deal in deals)
    up = entry.up + (UNKNOWN,) * sum(deal.up for deal in deals)
    return replace(entry, down=down, up=up, shown=True)


def _check_typed(hand: Hand, board: tuple[Card, ...]) -> None:
    if hidden := [player.name for player in hand.live if not _is_typed(hand, player)]:
        raise NotAllowed(
            f"Odds need every hand. Type the cards of {listed(hidden)}: /show {hidden[0]} as kd."
        )
    centre = hand.centre
    for step in hand.game.steps:
        turned = set(centre.turned) - set(centre.turning)
        if isinstance(step, do.Flip) and any(board[s] == UNKNOWN for s in turned & {*step.slots}):
            raise NotAllowed(f"{capital(step.label)} went by with no cards typed.", "undo")
    is_unsaid = any(task.prompt() for task in hand.showing.unsaid)
    if hand.stock.unknown([*centre.shared, *hand.wild.markers]) or is_unsaid:
        raise NotAllowed(
            "Cards that count for every hand have not been typed, so there are no odds."
        )


def _wild(hand: Hand) -> frozenset[Card]:
    """What is wild, whatever the board brings."""
    bare = copy(hand)
    bare.centre = replace(hand.centre, turned=[])
    return bare.evaluator().wilds.cards


def spot_of(hand: Hand) -> Spot:
    game = hand.game
    limits.check_game(game)
    if len(hand.live) < 2 or hand.showing.mucked:
        raise NotAllowed("Odds are for two or more hands, before any is mucked.")
    if hand.centre.runs:
        raise NotAllowed("The board is being run more than once. /undo that first for the odds.")
    deals, evaluator = _deals_to_come(hand), hand.evaluator()
    _check_typed(hand, evaluator.board)
    hands = tuple(_holding(hand, player, deals) for player in hand.live)
    limits.check_up_cards(game, hands)
    in_play = Counter(
        [*evaluator.board, *evaluator.shared, *(c for each in hands for c in each.cards)]
    )
    dead = sorted((Counter(hand.stock.faces.values()) - in_play).elements())
    if bare := next((card for card in dead if lacks_suit(card) and suits_count(game)), None):
        rank = bare[0].lower()
        raise NotAllowed(
            f"The odds depend on the suit of the {show(bare)} that is out of play."
            f" Give it like this: /fix {rank} {rank}s."
        )
    pots = tuple(hand.pots()) if hand.stakes.money else (Pot(0),)
    return Spot(game, hands, evaluator.board, tuple(dead), evaluator.shared, _wild(hand), pots)


def why_no_chop(hand: Hand) -> str:
    """Empty if the pot can be shared out by equity."""
    game, task = hand.game, hand.progress.task
    if not hand.stakes.money:
        return "The bets are not being kept, so just move the chips."
    carries = (
        game.carry.needs_scoop
        or game.carry.needs_alone
        or game.rules_on("showdown")
        or game.showdown.may_go_unwon
    )
    if carries or is_race(game) or not all(p.among(q.name for q in hand.live) for p in hand.pots()):
        return f"This pot of {game.name} may outlast the deal. /chop shares it as you agree."
    most = max(player.bet for player in hand.live)
    if owing := [p.name for p in hand.live if p.bet < most and not p.all_in]:
        return f"Finish the betting first: {listed(owing)} must call or fold."
    if isinstance(task, Final) and task.named:
        return "Part of the pot has been awarded already."
    return ""


def work_for(hand: Hand) -> Work:
    spot = spot_of(hand)
    if not _last or _last[0].spot != spot:
        _last[:] = [Work(spot)]
    return _last[0]
