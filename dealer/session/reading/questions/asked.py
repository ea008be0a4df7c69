"""What every answer goes by."""

from functools import cached_property

from dealer.base.errors import NotAllowed
from dealer.games.model.game import Game
from dealer.language import calls
from dealer.language.draft import Draft
from dealer.reader.covers import Said
from dealer.session.window import view
from dealer.view.model import View
from dealer.view.viewers import DEALER

THIS = ("", "this", "that", "it", "this one", "that one", "this game", "that game")


class Asked:
    """Its subclasses have a method for each meaning in questions.toml."""

    def __init__(self, draft: Draft, said: Said) -> None:
        self._draft, self._said, self._night, self._money = draft, said, draft.night, draft.unit.say

    @cached_property
    def _seen(self) -> View:
        return view(self._night, DEALER)

    def _game(self, call: str = "") -> Game:
        if call.lower() not in THIS:
            return calls.look_up(self._draft.library, call, self._draft.unit)
        if not self._night.game:
            raise NotAllowed("No game has been called yet. Name the one that you mean.")
        return self._night.game

    def _usual_game(self) -> Game:
        return self._night.game or self._draft.library.game("five-card-draw")
