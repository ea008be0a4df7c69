"""A demo from the shuffle to the pot won."""

from collections.abc import Mapping
from random import Random

from dealer.base.errors import NotAllowed
from dealer.base.money import Unit, read_amount
from dealer.base.text import quoted
from dealer.config.library import Library
from dealer.games.model.game import Game
from dealer.games.model.plan import seats
from dealer.games.model.setting_up import MOST_PLAYERS
from dealer.language.calls import look_up
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.simulate.deck import RealDeck
from dealer.simulate.players import Players
from dealer.view.model import View

USUAL_PLAYERS = 4
_LONG_DEAL = 300  # answers. The muck comes back in its order, so draws could go round for ever
MOST_ANSWERS = 20_000


def usual_players(game: Game) -> int:
    return min(seats(game), key=lambda count: abs(count - USUAL_PLAYERS), default=USUAL_PLAYERS)


class Demo:
    """`answer` is what will be typed at the prompt of the moment; None once the pot is won."""

    def __init__(
        self,
        library: Library,
        game: str,
        players: int | None = None,
        settings: Mapping[str, str] | None = None,
        seed: int | None = None,
        lively: bool = False,
    ) -> None:
        unit = Unit(read_amount((settings or {}).get("chip", "1")))
        count = usual_players(look_up(library, game, unit)) if players is None else players
        if not 2 <= count <= MOST_PLAYERS:
            raise NotAllowed(f"A table seats 2 to {MOST_PLAYERS} players, not {count}.")
        self.session = Session(library=library)
        names = ",".join(f"P{n}" for n in range(1, count + 1))
        self.session.begin(names, settings or {}, game)
        self.chance, self.lively = Random(seed), lively
        self.answers = 0
        self._deal = self._dealt_at = 0
        self.answer = self._think()

    def _think(self) -> str | None:
        night = self.session.night
        if not night.hand:
            return "deal" if night.table.carried else None
        if self._deal != night.number:
            self._deal, self.deck = night.number, RealDeck(night.hand.game, self.chance)
            self._dealt_at = self.answers
        if self.answers - self._dealt_at > _LONG_DEAL:
            self.deck.shuffle(night.hand.stock.stub, self.chance)
        self.deck.arrange(night.hand)
        return Players(night.hand, self.deck, self.chance, self.lively).answer(night.prompt)

    def view(self) -> View:
        """With every card showing."""
        return self.session.view(real_cards=self.deck.cards if self.session.night.hand else None)

    def step(self) -> Reply:
        assert self.answer is not None
        reply = self.session.answer(self.answer)
        self.answers += 1
        if reply.error:
            at = quoted(self.session.view().prompt.text, 200)
            raise NotAllowed(f"The demo is stuck at {at}: {reply.error}")
        if self.answers > MOST_ANSWERS:
            raise NotAllowed(f"The game has not ended after {MOST_ANSWERS:,} answers.")
        self.answer = self._think()
        return reply
