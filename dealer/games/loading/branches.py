"""A game in which an option is decided in the middle of the hand."""

from dealer.base.errors import BadFile
from dealer.base.text import listed, quoted
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.written import written_step


def without_deciding(game: Game) -> Game:
    """For a game that was called with the option's value."""
    written = game.written
    rules = (rule for rule in written.rules if not any(isinstance(s, do.Decide) for s in rule.do))
    kept = (step for step in written.steps if step.then or not isinstance(step, do.Decide))
    steps = (written_step("bet") if isinstance(step, do.Decide) else step for step in kept)
    return game.changed(steps=tuple(steps), rules=tuple(rules))


def _shared_start(game: Game) -> list[object]:
    """What has to be the same in every branch: all that can come before the option is decided."""
    steps = game.steps
    last = [n for n, step in enumerate(steps) if isinstance(step, do.Decide)][-1:]
    asks = [n for n, step in enumerate(steps) if getattr(step, "openers", "none") != "none"]
    for rule in game.rules:
        if any(isinstance(step, do.Decide) for step in rule.do):
            last += asks[:1] if rule.on == "passed-out" else [len(steps) - 1]
    early = steps[: max(last, default=-1) + 1]
    slots = [slot for step in early if isinstance(step, do.Flip) for slot in step.slots]
    letters = [game.layout.slots[slot].letter for slot in slots]
    return [game.deck, game.blinds, letters, [(type(step), step.cost()) for step in early]]


def check_branches(game: Game) -> None:
    name, values = game.decided_option, list(game.branches)
    for value, branch in game.branches.items():
        if value in ("done", "ok"):
            raise BadFile(f"{quoted(value)} ends a step, so it cannot be called.", "options", name)
        if _shared_start(branch) != _shared_start(game):
            cause = f"with {name}={value}, the deck or a step differs before {name} is decided."
            raise BadFile(cause, "steps")
    for step in (step for step in game.every_step if isinstance(step, do.Decide)):
        if step.option != name:
            raise BadFile("a game decides only one of its options in play.", "steps")
        if unknown := [each for each in (step.to, *step.rolls) if each and each not in values]:
            raise BadFile(f"{name} is {listed(values, 'or')}, not {quoted(unknown[0])}.", "steps")
