"""Any game with a board, played as a bomb pot."""

from msgspec.structs import replace

from dealer.base.errors import NotAllowed
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.written import WrittenFlip, WrittenGame


def as_bomb_pot(game: Game) -> Game:
    """With antes in place of blinds, and no betting before the first board cards."""
    return Game(_as_bomb_pot(game.written))


def _as_bomb_pot(game: WrittenGame) -> WrittenGame:
    first = next((n for n, step in enumerate(game.steps) if isinstance(step, WrittenFlip)), None)
    if first is None:
        raise NotAllowed(f"A bomb pot needs a game with a board, and {game.name} has none.")
    early = (step for step in game.steps[:first] if not isinstance(step, do.Bet))
    return replace(
        game,
        blinds=False,
        antes=1,
        branches={value: _as_bomb_pot(each) for value, each in game.branches.items()},
        steps=(*(replace(step, then=None) for step in early), *game.steps[first:]),
        twists=game.twists | {"bomb-pot": "yes"},
        twist_words=game.twist_words | {"bomb-pot": "bomb pot"},
    )
