"""Commands for what is played beside the pots."""

from decimal import Decimal

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.night.side_games import main_pot_winner
from dealer.night.table import SideGame


def _set(draft: Draft, game: SideGame, rest: str) -> None:
    words = draft.money_words(rest)
    price = 0 if words.skip("off") else draft.amount(words, f"what each pays in {game}")
    words.skip("each")
    words.finish()
    draft.do(at_table.SideGameSet(game, draft.unit.value(price)))


@command("/seven-deuce 2", "Winning with 7-2 collects this from each; or won, or off", "72", "7-2")
def seven_deuce(draft: Draft, rest: str) -> None:
    if rest.lower() not in ("won", "shown"):
        _set(draft, "seven-deuce", rest)
        return
    night = draft.night
    price = night.table.side_games.prices.get("seven-deuce", Decimal(0))
    winner = night.last and main_pot_winner(night.last.awards)
    if not price:
        raise NotAllowed("Seven-deuce is not being played. /seven-deuce 2 starts it.")
    if not night.last or not winner:
        raise NotAllowed("That is for a main pot that one player has just won.")
    if any(laid.player == winner for laid in night.last.hands) or _is_paid(draft):
        raise NotAllowed(f"{winner}'s hand has been seen already.")
    others = tuple(name for name in night.last.stacks if name != winner)
    draft.do(at_table.SideWon("seven-deuce", winner, others, draft.unit.chips(price)))


def _is_paid(draft: Draft) -> bool:
    for _, line in draft.timeline.backwards():
        events = draft.timeline.events(line)
        if any(isinstance(e, at_table.SideWon) and e.what == "seven-deuce" for e in events):
            return True
        if line.record:
            break
    return False


@command("/stand-up 2", "The last without a pot pays everyone this; or off", "standup")
def stand_up(draft: Draft, rest: str) -> None:
    _set(draft, "stand-up", rest)


@command("/high-hand 2", "At the end, each pays this to the night's best hand; or off", "highhand")
def high_hand(draft: Draft, rest: str) -> None:
    _set(draft, "high-hand", rest)


@command("/side-bet Ann Bob 5", "Ann has won a side bet from Bob", "side", "prop")
def side_bet(draft: Draft, rest: str) -> None:
    words = draft.money_words(rest)
    winner = words.need_player()
    words.skip("beats", "from")
    loser, amount = words.need_player(), draft.amount(words, "how much")
    words.finish()
    if winner == loser or not amount:
        raise NotUnderstood("A side bet takes two players, and more than 0: /side-bet Ann Bob 5.")
    draft.do(at_table.SideWon("side-bet", winner, (loser,), amount))
