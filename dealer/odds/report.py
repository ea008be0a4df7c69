"""The odds in words, and as JSON."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from dealer.base.cards import UNKNOWN, show_all
from dealer.base.rows import Row, columns, wrapped
from dealer.base.text import counted
from dealer.odds.equity import MARGIN, Odds
from dealer.odds.limits import triggers

_WIDTH = 72


def _percent(part: Fraction) -> str:
    """Only what is certain is 0% or 100%."""
    if part in (0, 1):
        return f"{part * 100}%"
    return f"{min(max(float(part), 0.0001), 0.9999):.2%}"


def _how_sure(odds: Odds) -> str:
    if not odds.exact:
        return f"Sampled from {odds.deals:,} random deals: each equity is within half a point."
    if odds.deals == 1:
        return "Exact: there is only one way for it to end."
    return f"Exact, over all {odds.deals:,} ways that the cards can come."


def odds_rows(odds: Odds, chips: Mapping[str, str] | None = None) -> list[Row]:
    """`chips` is what each would get from a chop."""
    spot, equity = odds.spot, odds.equity()
    table = [["", "", "equity", "wins", "splits", *(["chop"] if chips else [])]]
    for hand in spot.hands:
        name, cards = hand.player, show_all(card for card in hand.cards if card != UNKNOWN)
        wins, ties, _ = (Fraction(count, odds.deals) for count in odds.results(name))
        figures = map(_percent, (equity[name], wins, ties))
        table.append([name, cards, *figures, *([chips[name]] if chips else [])])
    heading, *players = columns(table[0], table[1:], left=2)
    rows = [Row(f"Odds: {spot.game.as_called}", "title")]
    if board := show_all(card for card in (*spot.board, *spot.shared) if card != UNKNOWN):
        rows.append(Row("Board: " + board))
    rows += [Row(heading.text, "dim"), *players, Row("")]
    for name, outs in odds.outs.items():
        if outs:
            rows += wrapped(show_all(outs), _WIDTH, f"{name} has {counted(len(outs), 'out')}: ")
    if len(spot.pots) > 1:
        rows.append(Row("Equity is of all the pots; wins and splits are of the main pot.", "dim"))
    return [*rows, Row(_how_sure(odds), "dim")]


def cautions(odds: Odds) -> list[str]:
    """What typed cards cannot tell, though a hand in play can."""
    return [
        f"The cards do not say which rank followed {rule.what_sets_it_off()}."
        " Give all that is wild with --set wild=q,7."
        for rule in triggers(odds.spot.game)
        if rule.leads and "wild" not in odds.spot.game.twists
    ]


def odds_json(odds: Odds) -> dict[str, Any]:
    results = {name: odds.results(name) for name in odds.spot.names}
    return {
        "game": odds.spot.game.id,
        "equity": {name: round(float(part), 4) for name, part in odds.equity().items()},
        "exact": odds.exact,
        "margin": 0 if odds.exact else MARGIN,
        "deals": odds.deals,
        "wins": {name: wins for name, (wins, _, _) in results.items()},
        "ties": {name: ties for name, (_, ties, _) in results.items()},
        "losses": {name: losses for name, (_, _, losses) in results.items()},
        "outs": {name: list(outs) for name, outs in odds.outs.items()},
    }
