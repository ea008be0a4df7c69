"""The simplest ways to ask: an instruction, cards to name, and a choice from each player."""

from collections.abc import Sequence
from typing import ClassVar

from dealer.base.cards import UNKNOWN, lacks_suit
from dealer.base.errors import NotAllowed
from dealer.base.text import counted
from dealer.engine.showdown.evaluating import suits_count
from dealer.engine.state.events import Chose, Done, Event, Saw
from dealer.engine.state.hand import Hand, Task
from dealer.engine.state.instructions import Instruction
from dealer.engine.state.notices import CardsSeen, Happened, Happening
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Cards, Choice, Choose, Confirm, Prompt, Topic, Want
from dealer.engine.tasks.base import S, StepTask


class Tell(Task):
    """An instruction that needs no information back. `then` is noted once it is done."""

    def __init__(self, hand: Hand, about: Sequence[Instruction], then: Happening = "done") -> None:
        super().__init__(hand)
        self.about, self.then, self.done = tuple(about), then, False

    def prompt(self) -> Prompt | None:
        return None if self.done else Confirm(about=self.about)

    def take(self, event: Event) -> None:
        if not isinstance(event, Done):
            super().take(event)
        self.done = True
        self.hand.note(Happened(self.then))


def fill_want(hand: Hand, wants: Sequence[Want], event: Saw, partial: bool = False) -> Want:
    """Name the cards of the first want that the event is about."""
    want = next((want for want in wants if want.player == event.player), None)
    if not want:
        raise NotAllowed(f"No card of {event.player or 'the board'} is wanted now.")
    given, wanted = len(event.cards), len(want.cards)
    if given > wanted or (given < wanted and not partial):
        raise NotAllowed(
            f"Too {'many' if given > wanted else 'few'} cards:"
            f" {want.player or want.group or 'it'} takes {counted(wanted, 'card')}, not {given}."
        )
    on_board = want.place in ("board", "shared")
    if on_board and any(map(lacks_suit, event.cards)) and suits_count(hand.game):
        raise NotAllowed(f"Suits can matter in {hand.game.name}.", "suits")
    hand.name_cards(want.cards[:given], event.cards)
    hand.note(CardsSeen(want, event.cards))
    return want


class Reveal(Task):
    """Cards that have come face up, for the dealer to name or, where that is allowed, not."""

    def __init__(
        self, hand: Hand, about: Sequence[Instruction], wants: Sequence[Want], optional: bool = True
    ) -> None:
        super().__init__(hand)
        self.about, self.optional = tuple(about), optional
        self.all, self.wants = tuple(wants), [want for want in wants if want.cards]

    def prompt(self) -> Prompt | None:
        live = {"", *(player.name for player in self.hand.live)}
        wants = tuple(want for want in self.wants if want.player in live)
        return Cards(about=self.about, wants=wants, optional=self.optional) if wants else None

    def take(self, event: Event) -> None:
        if isinstance(event, Done) and self.optional:
            self.wants = []
            self.hand.note(Happened("done"))
        elif isinstance(event, Saw) and (self.optional or UNKNOWN not in event.cards):
            self.wants.remove(fill_want(self.hand, self.wants, event))
        else:
            raise NotAllowed("This step needs the cards.", "cards")

    def skip(self) -> None:
        self.finish()


class InTurn(StepTask[S]):
    """Each player still in makes one choice."""

    topic: Topic
    default: ClassVar[str | None] = None
    at_once = False

    def start(self) -> None:
        self.left = [player.name for player in self.order()]

    def order(self) -> list[Player]:
        return self.players

    def waiting(self) -> list[Player]:
        return [player for player in map(self.hand.player, self.left) if not player.folded]

    def about_turn(self, player: Player) -> tuple[Instruction, ...]:
        return self.about

    def choices(self, player: Player) -> tuple[Choice, ...]:
        raise NotImplementedError

    def chose(self, player: Player, choice: Choice) -> None:
        raise NotImplementedError

    def prompt(self) -> Prompt | None:
        if not (waiting := self.waiting()):
            return None
        player, *others = waiting
        return Choose(
            about=self.about_turn(player),
            player=player.name,
            topic=self.topic,
            choices=self.choices(player),
            default=self.default,
            after=tuple(other.name for other in others),
            sealed=self.at_once,
        )

    def take(self, event: Event) -> None:
        choice = chosen(self.hand.prompt, event)
        assert isinstance(event, Chose)
        self.left.remove(event.player)
        self.chose(self.hand.player(event.player), choice)


def ask(
    topic: Topic,
    player: str,
    choices: Sequence[Choice],
    *about: Instruction,
    default: str | None = None,
) -> Choose:
    return Choose(about=about, player=player, topic=topic, choices=tuple(choices), default=default)


def chosen(prompt: Prompt | None, event: Event) -> Choice:
    """The choice that an event makes, if it is one that is open to that player now."""
    if not isinstance(prompt, Choose) or not isinstance(event, Chose):
        raise NotAllowed("That does not answer this step.")
    choice = next((choice for choice in prompt.choices if choice.word == event.word), None)
    if not choice:
        raise NotAllowed(f"{prompt.player} cannot {event.word} now.", "answer")
    may_answer = (prompt.player, *(prompt.after if prompt.sealed else ()))
    if event.player not in may_answer and not choice.jumps:
        raise NotAllowed(f"It is {prompt.player}'s turn, not {event.player}'s.")
    return choice
