"""Chips that come, go or are counted in the middle of a hand."""

from dealer.base.errors import NotAllowed
from dealer.engine.state import events as ev
from dealer.engine.state.hand import Hand
from dealer.engine.state.notices import PotTold
from dealer.engine.state.player import Player
from dealer.engine.state.stored_notices import Allowed, BetsAdded, ChipsCounted


def correct_chips(hand: Hand, event: ev.Event) -> bool:
    """False if the event is not of that sort."""
    match event:
        case ev.Bought(name, amount, plays):
            _get(hand, hand.player(name), amount, plays)
        case ev.WentLight(name, amount):
            hand.live_player(name).light += amount
            _add(hand, hand.player(name), amount, brings_back=True)
            hand.mark(Allowed(name, "light", hand.player(name).light))
        case ev.Lent():
            _lend(hand, event)
        case ev.Recounted(name, stack):
            _recount(hand, hand.player(name), stack)
        case ev.PotCounted(pot) if not hand.stakes.money:
            hand.adjusted.told_pot = pot
            hand.note(PotTold(pot))
        case ev.PotCounted(pot):
            _count_pot(hand, pot)
        case ev.Charged(amounts):
            _charge(hand, amounts)
        case ev.PaidIn(name, amount):
            _check_has(hand, hand.player(name), amount)
            hand.charge(hand.player(name), amount)
            hand.mark(Allowed(name, "paid-in", amount))
        case _:
            return False
    return True


def _check_has(hand: Hand, player: Player, amount: int) -> None:
    if amount > player.stack:
        raise NotAllowed(
            f"{player.name} has only {hand.money(player.stack)}.", "recount", player.name
        )


def _lend(hand: Hand, loan: ev.Lent) -> None:
    """For whichever of the two are in this hand."""
    for player in hand.players:
        if player.name == loan.to:
            _get(hand, player, loan.amount, loan.plays)
        elif player.name == loan.player:
            if loan.amount > player.chips:
                raise NotAllowed(
                    f"{player.name} has only {hand.money(player.chips)}.", "recount", player.name
                )
            from_play = max(0, loan.amount - player.waiting)
            if from_play and loan.amount == player.chips and not player.folded:
                raise NotAllowed(f"That is all that {player.name} has, with a hand still to play.")
            player.waiting -= loan.amount - from_play
            player.stack -= from_play
            player.keep_to(hand.stakes.hand_cap)


def _get(hand: Hand, player: Player, amount: int, plays: bool) -> None:
    if plays:
        _add(hand, player, amount, brings_back=False)
    else:
        player.waiting += amount


def _add(hand: Hand, player: Player, amount: int, brings_back: bool) -> None:
    """An all-in player can be brought back if nobody has bet past them yet."""
    player.stack += amount
    player.keep_to(hand.stakes.hand_cap)
    settled = max(other.paid - other.bet for other in hand.players)
    if brings_back and player.stack and player.paid - player.bet >= settled:
        player.all_in = False
        if player.did and player.did.what == "all-in":
            player.did = None
    player.all_in = player.all_in or not player.stack


def _recount(hand: Hand, player: Player, stack: int) -> None:
    change = stack - player.chips
    if change:
        hand.adjusted.unaccounted += change
        hand.mark(ChipsCounted(player.name, stack, player.chips))
        was_waiting, player.waiting = player.waiting, min(player.waiting, stack)
        _add(hand, player, change + was_waiting - player.waiting, brings_back=True)


def _count_pot(hand: Hand, pot: int) -> None:
    bets = sum(player.bet for player in hand.players)
    if pot < bets:
        raise NotAllowed(
            f"This round's bets alone are {hand.money(bets)}. Count them in the pot too."
        )
    hand.mark(ChipsCounted("", pot, hand.pot))
    hand.adjusted.unaccounted += pot - hand.pot
    hand.adjusted.counted += pot - hand.pot
    hand.adjusted.pot += pot - hand.pot


def _charge(hand: Hand, amounts: dict[str, int]) -> None:
    """What a count has already found in the pot is explained by this, and not added again."""
    for name, amount in amounts.items():
        player = hand.player(name)
        _check_has(hand, player, amount)
        if -amount > player.paid - player.bet:
            raise NotAllowed(f"{name} has not put {hand.money(-amount)} in before this round.")
        if amount > 0:
            player.put(amount)
        else:
            player.take_back(-amount)
    adjusted, total = hand.adjusted, sum(amounts.values())
    explained = min(total, adjusted.counted, key=abs) if total * adjusted.counted > 0 else 0
    adjusted.counted -= explained
    adjusted.pot -= explained
    adjusted.unaccounted -= explained
    if hand.pot < sum(player.bet for player in hand.players):
        raise NotAllowed("The pot, as counted, no longer holds those chips.")
    hand.mark(BetsAdded(amounts))


def were_in(hand: Hand, round_: int) -> list[str]:
    """Who stayed to the end of a betting round, and had chips for it."""
    stayed = (p for p in hand.players if not p.folded or p.folded_in > round_)
    return [player.name for player in stayed if not player.all_in]


def charge_on_offer(hand: Hand) -> dict[str, int]:
    """An equal charge that would explain a count of the pot, for the latest round that it fits."""
    gap = hand.adjusted.counted
    # Whether a player who is all-in had chips for the missed round cannot be told.
    if not gap or any(player.all_in for player in hand.players):
        return {}
    for round_ in range(hand.progress.rounds, 0, -1) or [0]:
        players = list(map(hand.player, were_in(hand, round_)))
        each, odd = divmod(gap, len(players) or 1)
        if players and not odd and all(p.bet - p.paid <= each <= p.stack for p in players):
            return {player.name: each for player in players}
    return {}
