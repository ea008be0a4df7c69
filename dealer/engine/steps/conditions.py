"""Steps and rules that hang on the cards. Where those were not named, the dealer is asked."""

from collections.abc import Sequence

from dealer.cards import UNKNOWN, Card, lacks_suit
from dealer.engine.state.events import Event, Named
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Do, Whether
from dealer.engine.state.notices import Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Choice, Choose, Prompt, WhichPlayers
from dealer.engine.state.who import players_meant
from dealer.engine.steps.asking import ask, chosen
from dealer.engine.steps.base import StepRun, plays, run_for
from dealer.ranking.card_sets import names_suits
from dealer.rules.model import steps as do
from dealer.rules.model.selectors import Condition


def holds(
    hand: Hand,
    condition: Condition,
    player: Player | None,
    new: int | None = None,
    later: Sequence[int] = (),
) -> bool | None:
    """None if the named cards do not say. The `new` card must be one of those that count."""
    if condition.ask:
        return None
    if player and condition.is_own:
        dealt_up = [card for card in player.up if card not in player.rolled]
        parts = {"all": player.cards, "hole": player.down, "up": player.up, "front": player.front}
        numbers = (parts | {"dealt-up": dealt_up}).get(condition.cards, player.down + player.up)
    else:
        is_group = condition.cards in hand.layout.board.groups
        slots = hand.layout.whole(condition.cards).slots if is_group else hand.centre.turned
        on_board = (hand.centre.board[slot] for slot in hand.centre.turned if slot in slots)
        numbers = [card for card in on_board if card is not None]
    faces = hand.stock.read(card for card in numbers if card not in later)
    reader = hand.reader()
    wilds = reader.wilds_of(hand.entry(player)) if player else reader.wilds

    def places(place: str) -> Sequence[Card]:
        is_part = player and place != condition.cards
        return hand.entry(player).part(place) if player and is_part else faces

    is_so = condition.holds(places, wilds)
    if new is not None and new in numbers:
        is_so = is_so and hand.stock.face(new) in condition.select(places, wilds)
    by_suit = names_suits(f"{condition.of} {condition.holding}") or "-" in condition.pick
    is_known = UNKNOWN not in faces and not (by_suit and any(map(lacks_suit, faces)))
    cannot_be_undone = condition.at_most is None and condition.pick in ("all", "paired")
    return is_so if is_known or (is_so and cannot_be_undone) else None


def whether(hand: Hand, condition: Condition, player: str = "") -> Choose:
    about = Whether(condition, player if condition.is_own else "")
    return ask("holds", player or hand.players[-1].name, (Choice("yes"), Choice("no")), about)


@plays(do.ForPlayers)
class Scoped(StepRun[do.ForPlayers]):
    """Finds whom a step is for, and then plays it for them."""

    def start(self) -> None:
        hand, step, subject = self.hand, self.step, self.cause.player if self.cause else ""
        meant = players_meant(hand, step.who or ("them" if subject else "all"), subject)
        has_to_pay = isinstance(step, do.Pay) and step.who in (None, "them", "folded")
        meant = [p for p in meant if not p.folded or has_to_pay or isinstance(step, do.Decide)]
        self.verdicts = {p.name: not step.if_ or holds(hand, step.if_, p) for p in meant}

        self.naming = step.who in ("named", "chosen") and bool(meant)

    def cards_needed(self) -> int:
        return 0

    def _unsure(self) -> tuple[str, ...]:
        return tuple(name for name, verdict in self.verdicts.items() if verdict is None)

    def prompt(self) -> Prompt | None:
        condition, unsure = self.step.if_, self._unsure()
        if self.naming:
            chooser = self.cause.player if self.cause and self.step.who == "chosen" else None
            among, about = tuple(self.verdicts), (*self.shown, Do(self.step))
            return WhichPlayers(
                about=about, player=chooser, topic="whom", among=among, many=not chooser
            )
        if not condition or not unsure:
            return None
        if not condition.is_own:
            return whether(self.hand, condition)
        return WhichPlayers(about=(Whether(condition),), topic="has", among=unsure, many=True)

    def take(self, event: Event) -> None:
        unsure = self._unsure()
        names: tuple[str, ...]
        if isinstance(event, Named) and self.naming:
            self.naming, names, unsure = False, (), ()
            self.verdicts = {name: self.verdicts[name] for name in event.players}
        elif isinstance(event, Named):
            names = event.players
        else:
            names = unsure if chosen(self.hand.prompt, event).word == "yes" else ()
        self.verdicts |= {name: name in names for name in unsure}
        self.hand.note(Happened("done"))

    def finish(self) -> None:
        names = tuple(name for name, verdict in self.verdicts.items() if verdict)
        if names and not self.naming:
            run = run_for(self.hand, self.step.for_all())
            is_all = not self.step.who and names == tuple(p.name for p in self.hand.live)
            run.among, run.cause = None if is_all and not self.cause else names, self.cause
            self.hand.next(run)
