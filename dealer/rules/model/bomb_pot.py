"""Any game with a board, played as a bomb pot."""

from msgspec.structs import replace

from dealer.errors import NotAllowed
from dealer.rules.model import steps as do
from dealer.rules.model.game import Game


def as_bomb_pot(game: Game) -> Game:
    """With antes in place of blinds, and no betting before the first board cards."""
    first = next((n for n, step in enumerate(game.steps) if isinstance(step, do.Flip)), None)
    if first is None:
        raise NotAllowed(f"A bomb pot needs a game with a board, and {game.name} has none.")
    before = [
        replace(step, then=None) for step in game.steps[:first] if not isinstance(step, do.Bet)
    ]
    return replace(
        game,
        blinds=False,
        antes=1,
        branches={value: as_bomb_pot(each) for value, each in game.branches.items()},
        steps=(*before, *game.steps[first:]),
        twists=game.twists | {"bomb-pot": "yes"},
        twist_words=game.twist_words | {"bomb-pot": "bomb pot"},
    )
