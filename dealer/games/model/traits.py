"""The words that describe a game, worked out from its rules."""

from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.selectors import THE_BUG


def traits(game: Game) -> list[str]:
    showdown, carry = game.showdown, game.carry
    sides = [side.name for side in showdown.sides]
    wild = (
        any(wild != THE_BUG for wild in showdown.wilds)
        or game.deck.jokers
        or carry.rising_wild
        or game.may(do.MakeWild)
        or any(isinstance(step, do.Roll) and not step.drops for step in game.every_step)
        or any(isinstance(step, do.Challenge) and step.wild != "none" for step in game.steps)
    )
    found = {
        "stud": game.opens == "showing",
        "board": bool(game.flips),
        "blinds": game.blinds,
        "split": len(sides) > 1 or bool(showdown.split),
        "high-low": sides == ["high", "low"],
        "low": bool(showdown.for_low) or [s.ranking for s in showdown.sides] == ["badugi"],
        "points": any(side.ranking == "points" for side in showdown.sides),
        "wild": bool(wild),
        "dice": any(isinstance(step, do.Decide) and step.dice for step in game.steps),
        "legs": carry.legs > 1,
    }
    steps = (s.steps[0] if isinstance(s, do.Repeat) and s.until else s for s in game.steps)
    named = [step.trait for step in steps if step.trait]
    return list(dict.fromkeys([*game.tags, *(t for t, holds in found.items() if holds), *named]))
