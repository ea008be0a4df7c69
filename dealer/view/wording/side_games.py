"""Side games in words."""

from collections.abc import Iterator

from dealer.base.money import Unit
from dealer.base.phrases import fill
from dealer.base.text import everyone
from dealer.engine.state.stored_notices import Notice
from dealer.night import notices as of_table
from dealer.night.table import Table

NAMES = {
    "seven-deuce": "Seven-deuce",
    "stand-up": "Stand-up",
    "high-hand": "High hand",
    "side-bet": "Side bet",
}
_RULES = {
    "seven-deuce": "whoever wins the main pot with it collects {} from each."
    " If it wins unshown, type /seven-deuce won",
    "stand-up": "the last without a pot pays everyone {}",
    "high-hand": "at the end, each pays {} to the best hand that is typed, with nothing wild",
}


def _paid(paid: of_table.SidePaid, unit: Unit) -> str:
    verb = "pays" if len(paid.payers) == 1 else "pay"
    each = " each" if len(paid.payers) + len(paid.winners) > 2 else ""
    whom = fill("{} {}{}", everyone(paid.winners), unit.say(paid.each), each)
    text = fill("{}: {} {} {}", NAMES[paid.what], everyone(paid.payers), verb, whom)
    if paid.owed == paid.payers:
        return fill("{}, in the settlement, so no chips move", text)
    return text + (
        fill("; {} in the settlement", everyone(paid.owed)) if paid.owed else ", in chips"
    )


def say(notice: Notice, unit: Unit) -> str | None:
    match notice:
        case of_table.SideGameBegun(game, price):
            return (
                fill("{}: {}", NAMES[game], _RULES[game].format(unit.say(price)))
                if price
                else f"{NAMES[game]} is off"
            )
        case of_table.SidePaid():
            return _paid(notice, unit)
        case of_table.HighHandNow(hand):
            return fill("High hand so far: {}, {}", everyone(hand.players), hand.name)
    return None


def reminders(table: Table) -> Iterator[str]:
    side = table.side_games
    if side.standing:
        yield fill("Standing: {}", everyone(side.standing))
    if "seven-deuce" in side.prices:
        yield f"Seven-deuce pays {side.prices['seven-deuce']} each"
    if "high-hand" in side.prices and side.high_hand:
        yield fill("High hand: {}, {}", everyone(side.high_hand.players), side.high_hand.name)
