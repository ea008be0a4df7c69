"""A game in which an option is decided in the middle of the hand."""

from msgspec.structs import replace

from dealer.errors import BadFile
from dealer.rules.model import steps as do
from dealer.rules.model.board import Layout
from dealer.rules.model.game import Game
from dealer.rules.model.plan import flipped, plan
from dealer.text import listed, quoted


def without_deciding(game: Game) -> Game:
    """For a game that was called with the option's value."""
    rules = (rule for rule in game.rules if not any(isinstance(s, do.Decide) for s in rule.do))
    kept = (step for step in game.steps if step.then or not isinstance(step, do.Decide))
    steps = (do.Bet() if isinstance(step, do.Decide) else step for step in kept)
    return replace(game, steps=tuple(steps), rules=tuple(rules))


def _shared_start(game: Game) -> list[object]:
    """What has to be the same in every branch: all that can come before the option is decided."""
    layout = Layout(game.board)
    planned = plan(game, layout)
    last = [n for n, (step, _) in enumerate(planned) if isinstance(step, do.Decide)][-1:]
    for rule in game.rules:
        if any(isinstance(step, do.Decide) for step in rule.do):
            asks = [
                n for n, (s, _) in enumerate(planned) if getattr(s, "openers", "none") != "none"
            ]
            last += asks[:1] if rule.on == "passed-out" else [len(planned) - 1]
    early = planned[: max(last, default=-1) + 1]
    letters = [layout.slots[slot].letter for flip in flipped(early) for slot in flip.slots]
    return [game.deck, game.blinds, letters, [(type(step), step.cost()) for step, _ in early]]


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
