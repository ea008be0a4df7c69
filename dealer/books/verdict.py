"""A showdown that was settled with no night open, in words and as JSON."""

from collections.abc import Collection
from typing import Any

from dealer.base.money import Unit
from dealer.base.text import listed
from dealer.books.typed_showdown import Verdict
from dealer.engine.showdown.results import Award, Win, payouts
from dealer.games.model.game import Game
from dealer.ranking.best import Made
from dealer.view.wording.showdown import pot_of, script


def verdict_lines(game: Game, verdict: Verdict, unit: Unit, has_money: bool) -> list[str]:
    """With no money, the pot is given in fractions."""
    lines = script(verdict.awards, unit.say if has_money else None)
    if not has_money and len(shares := verdict.shares()) > 1:
        lines.append(f"Shares: {listed(f'{part} to {name}' for name, part in shares.items())}.")
    if verdict.carried or not verdict.awards:
        carried = f": {unit.say(verdict.carried)} is carried" if has_money else ""
        lines.append(f"Nobody has the hand that it takes to win{carried}.")
    if game.carry.legs > 1:
        lines.append(f"In the race each win is a leg, and it takes {game.carry.legs} for the pot.")
    return lines


def _hand_json(made: Made) -> dict[str, Any]:
    return {"name": made.name, "cards": made.cards, "as": made.meant, "line": listed(made.line)}


def _win_json(win: Win, unit: Unit) -> dict[str, Any]:
    hand = _hand_json(win.hand) if win.hand else None
    return {"player": win.player, "amount": unit.number(win.amount), "hand": hand}


def _award_json(award: Award, unit: Unit) -> dict[str, Any]:
    return {
        "pot": pot_of(award),
        "board": award.board,
        "side": award.side,
        "how": award.how,
        "amount": unit.number(award.amount),
        "winners": [_win_json(win, unit) for win in award.winners],
        "runner_up": _win_json(award.runner_up, unit) if award.runner_up else None,
    }


def verdict_json(
    game: Game, verdict: Verdict, players: Collection[str], unit: Unit, has_money: bool
) -> dict[str, Any]:
    won = dict.fromkeys(players, 0) | payouts(verdict.awards)
    amounts = {name: unit.number(chips) for name, chips in won.items()}
    parts = {name: float(part) for name, part in verdict.shares().items()}
    shares = dict.fromkeys(players, 0.0) | parts
    return {
        "game": game.id,
        "payouts": amounts if has_money else shares,
        "shares": shares,
        "carried": unit.number(verdict.carried),
        "awards": [_award_json(award, unit) for award in verdict.awards],
        "script": verdict_lines(game, verdict, unit, has_money),
    }
