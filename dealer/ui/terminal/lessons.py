"""A game watched, or a hand practised, on a table of its own. Nothing in either is saved."""

import random
from functools import partial

from dealer.config.library import Library
from dealer.games.model.plan import fit
from dealer.session.reply import Reply
from dealer.session.session import Session
from dealer.view.model import View

PRACTICE_GAME = "five-card-draw"
_COACH = {
    "confirm": "The box above says what to do with the real cards. Do it, then press Enter.",
    "bet": "Type what each player did: try b2 c f. Enter alone has all check or call.",
    "draw": "Type how many each drew, such as 3 1, or just press Enter.",
    "showdown": "Type a hand, such as ks kd 9h 4c 2d. Or skip the cards: type the winner's name.",
    "game": "That is a whole hand. Press Enter to go back to your own table.",
}


class Lesson:
    title: str
    session: Session
    takes_typing = True

    @property
    def is_over(self) -> bool:
        return self.session.view().prompt.kind == "game"

    def view(self) -> View:
        return self.session.view()

    def answer(self, line: str) -> Reply:
        return self.session.answer(line)

    def coaching(self) -> str:
        return _COACH.get(self.session.view().prompt.kind, "")


class Practice(Lesson):
    title = "Practice"

    def __init__(self, library: Library) -> None:
        self.session = Session(library=library)
        self.session.begin("Ann,Bob,Cy", {}, PRACTICE_GAME)


class Watch(Lesson):
    title = "Watching"
    takes_typing = False

    def __init__(self, library: Library, game: str, players: int) -> None:
        from dealer.simulate.demo import Demo

        fits = players > 1 and fit(library.game(game), players)[0] == "fits"
        seed = random.getrandbits(32)
        self._deal = partial(Demo, library, game, players if fits else None, seed=seed)
        self._go_to(0)

    def _go_to(self, answers: int) -> None:
        self.demo = self._deal()
        for _ in range(answers):
            self.demo.step()
        self.session = self.demo.session

    def step_back(self) -> None:
        self._go_to(self.demo.answers - 1)

    def answer(self, line: str) -> Reply:
        return self.demo.step()

    def view(self) -> View:
        return self.demo.view()

    def coaching(self) -> str:
        if self.demo.answer is None:
            return "The pot is won. Press Enter to go back to your own table."
        typed = f"types {self.demo.answer}" if self.demo.answer else "presses Enter"
        return f"Here the dealer {typed}"
