"""Setting a game's rules off."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealer.base.cards import UNKNOWN
from dealer.engine.outcome import payout
from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand, Task
from dealer.engine.state.hand_parts import Cause
from dealer.engine.state.instructions import About
from dealer.engine.state.notices import Happened
from dealer.engine.state.prompts import Prompt
from dealer.engine.state.stored_notices import CameUp, NotWon
from dealer.engine.tasks.asking import chosen
from dealer.engine.tasks.base import card_shown, task_for
from dealer.engine.tasks.unsaid import steps_went_unsaid
from dealer.engine.tasks.whom import holds, whether
from dealer.games.model import steps as do
from dealer.games.model.rules import Rule


class SetOff(Task):
    """One rule, for one cause. `cards` is the card that set it off, and those that came after."""

    def __init__(self, hand: Hand, rule: Rule, cause: Cause, cards: Sequence[int] = ()) -> None:
        super().__init__(hand)
        self.rule, self.cause, self.cards = rule, cause, cards
        self.verdict: bool | None = True
        self.rules = hand.game.rules if hand.setup.game.branches else ()

    def start(self) -> None:
        hand, name, cards = self.hand, self.cause.player, self.cards
        # An earlier card of the same street may have decided an option that this rule goes by.
        if self.rules and len(now := hand.game.rules) == len(self.rules):
            self.rule = now[self.rules.index(self.rule)]
        if condition := self.rule.if_:
            player = hand.player(name) if name else None
            has_gone = player and player.folded and condition.is_own
            new = next(iter(cards), None)
            self.verdict = not has_gone and holds(hand, condition, player, new, cards[1:])

    def prompt(self) -> Prompt | None:
        if self.verdict is not None or not self.rule.if_:
            return None
        name = self.cause.player
        asked = whether(self.hand, self.rule.if_, name)
        if not (name and self.rule.if_.ask):
            return asked
        whose = card_shown(self.hand, self.cause) or (About("question-of", (name,)),)
        return replace(asked, about=(*whose, *asked.about))

    def take(self, event: Event) -> None:
        self.verdict = chosen(self.hand.prompt, event).word == "yes"
        self.hand.note(Happened("done"))

    def skip(self) -> None:
        steps_went_unsaid(self.hand, *self.rule.do)

    def finish(self) -> None:
        if self.verdict:
            self.hand.next(*(task_for(self.hand, step, self.cause) for step in self.rule.do))


def on_cards(hand: Hand, event: str, causes: Sequence[Cause], cards: Sequence[int]) -> None:
    """A new deal comes before all else, so that nobody pays for a hand that is thrown in."""
    tasks: list[Task] = []
    for at, cause in enumerate(causes):
        for rule in hand.game.rules_on(event):
            is_any = not (rule.of or rule.if_ or rule.rises)
            if rule.leads or not (is_any or (cause.card != UNKNOWN and rule.names(cause.card))):
                continue
            first = rule.do[0]
            if isinstance(first, do.Redeal) and first.is_plain and not (rule.if_ or first.say):
                payout.carry(hand, CameUp(cause.card), ante=first.ante)
                return
            tasks.append(SetOff(hand, rule, cause, cards[at:]))
    hand.next(*tasks)


def on_folds(hand: Hand) -> None:
    folds, hand.progress.folds = hand.progress.folds, []
    tasks = [SetOff(hand, rule, fold) for fold in folds for rule in hand.game.rules_on("fold")]
    for task in tasks:
        task.line = hand.progress.queue[0].line
    hand.progress.queue[:0] = tasks


def on_passing_out(hand: Hand) -> None:
    if rules := hand.game.rules_on("passed-out"):
        hand.next(*(SetOff(hand, rule, Cause()) for rule in rules))
    else:
        payout.carry(hand, NotWon("nobody-opened"), passed_out=True)
