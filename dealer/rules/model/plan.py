"""A game's steps one by one, as a hand meets them, and what they cost in cards."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from dealer.rules.model import steps as do
from dealer.rules.model.board import Layout, Member
from dealer.rules.model.game import Game
from dealer.rules.model.parts import Money
from dealer.text import capital

Fit = Literal["fits", "may need a reshuffle", "cannot be dealt"]
_UNTIL = {
    "nobody-takes": "until nobody takes one",
    "stub-is-short": "until the deck runs short",
}


class Planned(NamedTuple):
    step: do.AnyStep
    line: int  # of the outline


def _once_each(step: do.AnyStep, layout: Layout) -> list[do.AnyStep]:
    if not isinstance(step, do.Flip):
        return [step] * step.times
    members = layout.members(step.each) if step.each else [layout.whole(step.group)]
    return [replace(step, slots=member.slots, label=layout.called(member)) for member in members]


def plan(game: Game, layout: Layout) -> list[Planned]:
    """A bet, a laid board or a refusal shares a line of the outline with the step before it."""
    planned: list[Planned] = []
    line = -1
    for written in game.steps:
        for step in _once_each(written, layout):
            joins = isinstance(step, do.Bet | do.LayBoard | do.Reject) and planned
            if not joins or isinstance(planned[-1].step, do.Bet) or planned[-1].step.until:
                line += 1
            planned.append(Planned(step, line))
            # A step that repeats `until` brings its own bet each time round.
            if step.then and not step.until:
                planned.append(Planned(do.Bet(), line))
    return planned


def outline(game: Game, layout: Layout, money: Money, remarks: bool = False) -> list[str]:
    """The steps in words, a line each; with `remarks`, what the file has the dealer say too."""
    lines: dict[int, str] = {}
    for step, line in plan(game, layout):
        words = step.words(money)
        if step.until:
            bet = ", bet" if step.then else ""
            words += f"{bet}; repeat {_UNTIL[step.until]}"
        if remarks and step.say:
            words += f". {step.say.rstrip('.')}."
        is_apart = isinstance(step, do.Repeat) or getattr(step, "condition", None)
        if line not in lines:
            lines[line] = capital(words) + "." * bool(is_apart and words[-1] != ".")
        elif is_apart or lines[line].endswith("."):
            lines[line] = f"{lines[line].rstrip('.')}. {words}"
        else:
            lines[line] += f", {words[:1].lower()}{words[1:]}"
    shown = [line.rstrip(".") for line in lines.values()]
    is_redealt = any(isinstance(step, do.Redeal) and step.is_plain for step in game.steps)
    return shown if is_redealt or game.has(do.Score, do.Tricks) else [*shown, "Showdown"]


def rounds(planned: list[Planned]) -> int:
    """The betting rounds that every hand which goes to the end has."""
    return sum(isinstance(step, do.Bet) and step.is_plain for step, _ in planned)


def flipped(planned: list[Planned]) -> list[do.Flip]:
    return [step for step, _ in planned if isinstance(step, do.Flip)]


def flip_numbers(game: Game, layout: Layout) -> dict[int, int]:
    """For each slot of the board, which flip turns it, from 1."""
    flips = flipped(plan(game, layout))
    return {slot: number for number, flip in enumerate(flips, 1) for slot in flip.slots}


def entry_groups(layout: Layout, planned: list[Planned]) -> list[Member]:
    """The board as it is typed at a showdown: as its file lists it, or else flip by flip."""
    if not layout.board.entry:
        return [Member(flip.label, flip.slots) for flip in flipped(planned)]
    parts = [layout.lettered(part) for part in layout.board.entry]
    known = {layout.whole(group).slots: f"the {group}s" for group in layout.board.groups}
    known |= {m.slots: m.label for group in layout.board.groups for m in layout.members(group)}
    return [Member(known.get(slots, f"group {n}"), slots) for n, slots in enumerate(parts, 1)]


def faces(planned: list[Planned]) -> list[bool]:
    """Whether each card of a final hand lies face up, in the order dealt."""
    hand: list[bool] = []
    for step, _ in planned:
        cost = step.cost()
        may_be_up = isinstance(step, do.Discard) and step.face == "any"
        ups_gone = max(0, -cost.down - hand.count(False)) if may_be_up else -cost.up
        for is_up, gone in ((False, -cost.down), (True, ups_gone)):
            for _ in range(min(gone, hand.count(is_up))):
                del hand[len(hand) - 1 - hand[::-1].index(is_up)]
        hand += [False] * cost.down + [True] * cost.up
        if isinstance(step, do.SetHands | do.TurnDown):
            hand = [False] * len(hand)
    return hand


def hands_vary(game: Game) -> bool:
    set_off = [step.cost() for rule in game.every_rule for step in rule.do]
    growing = any(step.cost().open_ended or step.cost().varies for step in game.steps)
    return growing or any(cost.varies or cost.down + cost.up for cost in set_off)


def can_shrink(game: Game) -> bool:
    """Whether a hand may end with fewer cards than its steps deal."""
    set_off = game.every_step[len(game.steps) :]
    thrown = any(isinstance(step, do.Reject) and not step.replaced for step in game.every_step)
    for_some = (
        s.each_cost() for s in game.steps if isinstance(s, do.ForPlayers) and not s.is_plain
    )
    thrown |= any(cost.down + cost.up < 0 for cost in for_some)
    return game.may(do.Steal) or thrown or any(isinstance(step, do.Discard) for step in set_off)


def faces_vary(game: Game) -> bool:
    """Whether the players choose how many of their cards lie face up."""
    by_offer = any(isinstance(step, do.Offer) and step.faces_differ for step in game.steps)
    by_swap = any(isinstance(step, do.Swap) and step.roll for step in game.every_step)
    by_draw = any(isinstance(step, do.Draw) and step.face == "up" for step in game.every_step)
    by_throw = any(isinstance(s, do.Discard) and s.face == "any" for s in game.every_step)
    return by_offer or by_swap or by_draw or by_throw or game.may(do.Choose)


def fit(game: Game, players: int) -> tuple[Fit, str]:
    """Whether so many can play, and if there is a catch, what it is."""
    least, most = game.players.min, game.players.max
    if players < least:
        return "cannot be dealt", f"it takes at least {least} players"
    worst_first = ("cannot be dealt", "may need a reshuffle", "fits")
    found = [_fit(each, players) for each in (game, *game.branches.values())]
    verdict, why = min(found, key=lambda each: worst_first.index(each[0]))
    if players > most and verdict != "cannot be dealt":
        return verdict, f"it is more than the {most} that its rules allow" + f"; {why}" * bool(why)
    return verdict, why


def _fit(game: Game, players: int) -> tuple[Fit, str]:
    layout = Layout(game.board)
    steps = [step for step, _ in plan(game, layout)]
    costs = [step.cost() for step in steps]
    dealt = sum(max(0, cost.down + cost.up) for cost in costs)
    needed = players * dealt + len(layout.slots) + max(cost.table for cost in costs)
    spare = game.deck.size - needed
    if last_card_shared(game):
        least_spare = 1 - players  # one card does for all
    else:
        least_spare = 1 if any(cost.replaced for cost in costs) else 0
    if spare < least_spare:
        return "cannot be dealt", f"it needs {needed} cards and the deck has {game.deck.size}"
    if game.has(do.TakeOrSwap) and spare < players:
        return "may need a reshuffle", "there is no draw unless some fold"
    extra = players * sum(cost.replaced + (3 if cost.open_ended else 0) for cost in costs)
    extra += 4 * sum(isinstance(s, do.Extra | do.Deal) for rule in game.every_rule for s in rule.do)
    if game.deck.burn:
        extra += sum(isinstance(step, do.Bet) for step in steps)
    if spare < 0:
        return "may need a reshuffle", "if all stay in, the last card is shared"
    if spare < extra and not game.has(do.TakeOrSwap):
        return "may need a reshuffle", "the deck may run out"
    return "fits", ""


def last_card_shared(game: Game) -> bool:
    """Whether a stub too short for the last street gives one card to all, as in stud."""
    if game.opens != "showing" or game.deck.short != "share" or game.has(do.Draw):
        return False
    streets = [(step, new) for step in game.steps if (new := step.cost().down + step.cost().up) > 0]
    return bool(streets) and isinstance(streets[-1][0], do.Deal) and streets[-1][1] == 1


def seats(game: Game) -> list[int]:
    """Every number of players that the game is meant for, and can be dealt to."""
    counts = range(game.players.min, game.players.max + 1)
    return [players for players in counts if fit(game, players)[0] != "cannot be dealt"]


def tight_seats(game: Game) -> list[int]:
    """The numbers of players with whom the cards may run short."""
    return [players for players in seats(game) if fit(game, players)[0] != "fits"]
