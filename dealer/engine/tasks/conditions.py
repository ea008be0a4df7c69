"""A step that does not always happen, or not for all."""

from dealer.engine.state.events import Event
from dealer.engine.state.hand_parts import Cause
from dealer.engine.state.prompts import Prompt
from dealer.engine.state.who import players_meant
from dealer.engine.tasks.asking import Tell
from dealer.engine.tasks.base import StepTask, plays, task_for
from dealer.engine.tasks.unsaid import steps_went_unsaid
from dealer.engine.tasks.whom import Answers, Names, Question, Search, meeting
from dealer.games.model import steps as do
from dealer.games.model.steps.base import AFTER_ANOTHER


@plays(do.Conditional)
class Scoped(StepTask[do.Conditional]):
    """Finds whether it happens and for whom, and then plays it."""

    def start(self) -> None:
        step, showing = self.step, self.hand.showing
        self.answers, self.subject = Answers(), self.cause.player if self.cause else ""
        self.who = step.who if isinstance(step, do.ForPlayers) else None
        self.is_pick = isinstance(step, do.ForPlayers) and not step.is_plain
        self.is_pick &= self.who not in AFTER_ANOTHER
        if self.is_pick:
            showing.picked[self.cause] = None

    def cards_needed(self) -> int:
        return 0

    def _meant(self, step: do.ForPlayers) -> Names:
        hand = self.hand
        if self.who in AFTER_ANOTHER:
            picked = hand.showing.picked.get(self.cause) or ()
            return tuple(p.name for p in hand.live if (p.name in picked) == (self.who == "same"))
        meant = players_meant(hand, self.who or ("them" if self.subject else "all"), self.subject)
        has_to_pay = isinstance(step, do.Pay) and self.who in (None, "them", "folded", "everyone")
        needs_no_hand = has_to_pay or isinstance(step, do.Decide | do.MakeWild)
        return tuple(player.name for player in meant if needs_no_hand or not player.folded)

    def _found(self) -> Names | Question:
        hand, step = self.hand, self.step
        if isinstance(step, do.ForPlayers):
            search = Search(hand, step, self.answers, self.subject, self.shown)
            return search.among(self._meant(step))
        assert step.condition
        live = tuple(player.name for player in hand.live)
        found = meeting(hand, step.condition, live, self.answers, one_will_do=True)
        if isinstance(found, Question) or step.if_:
            return found
        return () if found else live

    @property
    def _is_unsaid(self) -> bool:
        """Whether it follows a step whose players were never entered."""
        return self.who in AFTER_ANOTHER and self.hand.showing.picked.get(self.cause, ()) is None

    def prompt(self) -> Prompt | None:
        found = () if self._is_unsaid else self._found()
        return found.prompt if isinstance(found, Question) else None

    def take(self, event: Event) -> None:
        question = self._found()
        assert isinstance(question, Question)
        self.answers.take(self.hand, question, event)

    def skip(self) -> None:
        steps_went_unsaid(self.hand, self.step)

    def finish(self) -> None:
        hand, step = self.hand, self.step
        if self._is_unsaid:
            hand.next(Tell(hand, self.about))
            return
        if isinstance(names := self._found(), Question):
            return
        if self.is_pick:
            hand.showing.picked[self.cause] = names
        if not names:
            return
        task = task_for(hand, step.plain())
        task.cause = self.cause or (Cause() if isinstance(step, do.Redeal) else None)
        if isinstance(step, do.ForPlayers) and not self._is_for_all(step, names):
            task.among = names
        task.was_read_out = bool({"named", "wishes"} & self.answers.names.keys())
        hand.next(task)

    def _is_for_all(self, step: do.ForPlayers, names: Names) -> bool:
        if isinstance(step, do.MakeWild) and step.whose == "all":  # then the dealer calls it
            return not (self.who or step.may or (step.condition and step.condition.is_own))
        return not (self.who or self.cause) and names == tuple(p.name for p in self.hand.live)
