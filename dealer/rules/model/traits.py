"""The words that describe a game, worked out from its rules."""

from dealer.rules.model import steps as do
from dealer.rules.model.game import Game


def traits(game: Game) -> list[str]:
    showdown, carry = game.showdown, game.carry
    flips = [step for step in game.steps if isinstance(step, do.Flip)]
    sides = [side.name for side in showdown.shares]
    wild = (
        showdown.wild != "none"
        or showdown.every_wild
        or game.deck.jokers
        or carry.rising_wild
        or any(flip.effect == "wild" for flip in flips)
        or game.may(do.MakeWild)
        or any(isinstance(step, do.Roll) and not step.drops for step in game.every_step)
        or any(isinstance(step, do.Challenge) and step.wild != "none" for step in game.steps)
    )
    found = {
        "stud": game.opens == "showing",
        "board": bool(flips),
        "blinds": game.blinds,
        "split": len(sides) > 1 or bool(showdown.split),
        "high-low": sides == ["high", "low"],
        "low": bool(showdown.for_low) or [s.ranking for s in showdown.shares] == ["badugi"],
        "points": any(side.ranking == "points" for side in showdown.shares),
        "wild": bool(wild),
        "dice": any(isinstance(step, do.Decide) and step.dice for step in game.steps),
        "legs": carry.legs > 1,
    }
    named = [step.trait for step in game.steps if step.trait]
    return list(dict.fromkeys([*game.tags, *(t for t, holds in found.items() if holds), *named]))
