"""A step that needs only Enter, and a betting round whose bets are not kept."""

from collections.abc import Iterator

from dealer.base.cards import rank_plural
from dealer.base.errors import NotAllowed, Refused
from dealer.base.phrases import fill, who
from dealer.engine.state import prompts as ask
from dealer.language import bets, cards
from dealer.language.draft import Draft
from dealer.language.folding import fold
from dealer.language.names import no_player
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, asks, enter_hint, note
from dealer.view.control import Control
from dealer.view.model import Hint


@asks(ask.Confirm)
class Confirm(Asking[ask.Confirm]):
    is_optional = True


@asks(ask.UncountedRound)
class UncountedRound(Asking[ask.UncountedRound]):
    is_optional = True

    def question(self) -> Question:
        return Question(fill("Betting round: {}.", self._who_opens()))

    def tip(self) -> str:
        return "Hand over? Call the next game, or say who won" if self.hand.stakes.brisk else ""

    def _who_opens(self) -> str:
        prompt, game = self.prompt, self.hand.game
        low = game.showdown.for_low or prompt.by_lowest
        opener = who(prompt.opener)
        if prompt.brings_in:
            return (opener or ("the highest card" if low else "the lowest card")) + " brings it in"
        if prompt.openers:
            return opener + f" is first, and it takes {rank_plural(prompt.openers)} or better"
        return (
            opener or ("the lowest hand showing" if low else "the best hand showing")
        ) + " opens"

    def part_of(self, name: str) -> str:
        if name != self.prompt.opener:
            return ""
        return "You bring it in" if self.prompt.brings_in else "You open the betting"

    def usual_hints(self) -> list[Hint]:
        return [enter_hint("done"), note("or name who folded")]

    def own_controls(self, name: str) -> Iterator[Control]:
        if any(player.name == name for player in self.hand.live):
            yield Control(does="drop-out", label="Fold", tone="risky", at_once=True)

    def forms(self) -> tuple[str, ...]:
        return ("folds",)

    def _refuse_if_no_fold(self, draft: Draft, answers: Answers) -> None:
        """`ann c` must not fold Cy, nor `kd` Kate. A letter alone is a name."""
        is_a_name = answers.form.slot("exact", answers.next.start)
        if (
            cards.SUITED.fullmatch(answers.word.lower())
            and self.hand.stakes.brisk
            and not is_a_name
        ):
            raise NotAllowed("No cards are wanted now. Press Enter when the betting is over.")
        actions = bets.leading_actions(draft, answers.rest) if answers.rest[1:] else ()
        if actions and actions[0].does != "fold":
            raise NotAllowed("The bets are not being kept. Press Enter when the betting is over.")

    def answer(self, draft: Draft, answers: Answers) -> None:
        self._refuse_if_no_fold(draft, answers)
        names = [name for said in answers.take_all("folds") for name in said.all("player")]
        if answers.is_unread:
            raise no_player(answers.word, draft.seated)
        fold(draft, names)

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        self._refuse_if_no_fold(draft, answers)
        return no_player(answers.word, draft.seated)
