"""Commands for what is played beside the pots."""

from decimal import Decimal

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.night.side_games import main_pot_winner
from dealer.night.table import SideGame
from dealer.reader.covers import Said


def _read(draft: Draft, game: SideGame, rest: str) -> Said:
    draft.need_money()
    how = f"Say what each pays in {game}, such as {draft.unit.say(20)}."
    return read_form(draft, "/seven-deuce" if game == "seven-deuce" else "/side-game", rest, how)


def _set(draft: Draft, game: SideGame, said: Said) -> None:
    price = draft.amount(said.get("amount", "0"))
    draft.do(at_table.SideGameSet(game, draft.unit.value(price)))


@command("/seven-deuce 2", "Winning with 7-2 collects this from each; or won, or off", "72", "7-2")
def seven_deuce(draft: Draft, rest: str) -> None:
    if (said := _read(draft, "seven-deuce", rest)).meaning != "@won":
        _set(draft, "seven-deuce", said)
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
    _set(draft, "stand-up", _read(draft, "stand-up", rest))


@command("/high-hand 2", "At the end, each pays this to the night's best hand; or off", "highhand")
def high_hand(draft: Draft, rest: str) -> None:
    _set(draft, "high-hand", _read(draft, "high-hand", rest))


@command("/side-bet Ann Bob 5", "Ann has won a side bet from Bob", "side", "prop")
def side_bet(draft: Draft, rest: str) -> None:
    draft.need_money()
    how = "A side bet takes two players, and more than 0: /side-bet Ann Bob 5."
    said = read_form(draft, "/side-bet", rest, how)
    winner, loser, amount = said.get("winner"), said.get("loser"), draft.amount(said.get("amount"))
    if winner == loser or not amount:
        raise NotUnderstood(how)
    draft.do(at_table.SideWon("side-bet", winner, (loser,), amount))
