"""Laying and turning the board."""

from collections.abc import Sequence

from dealer.cards import UNKNOWN, rank_of
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Do, Instruction, Repeats
from dealer.engine.state.parts import Cause, Move
from dealer.engine.state.prompts import Want
from dealer.engine.steps.asking import Reveal, Tell
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.board_effects import FoldShowing, Kill
from dealer.engine.steps.triggers import on_cards
from dealer.engine.steps.unsaid import cards_went_unnamed
from dealer.rules.model import steps as do


def _lay(hand: Hand, slots: tuple[int, ...]) -> tuple[int, ...]:
    """The cards in these slots, dealt from the stub where none lies yet."""
    for slot in slots:
        if hand.centre.board[slot] is None:
            hand.centre.board[slot] = next(iter(hand.draw(1)), None)
    return tuple(card for slot in slots if (card := hand.centre.board[slot]) is not None)


def turn_unseen(hand: Hand, slots: tuple[int, ...]) -> None:
    """Their faces are asked for at the showdown."""
    if new := tuple(slot for slot in slots if slot not in hand.centre.turned):
        hand.log.moves.append(Move("board", cards=_lay(hand, new)))
        hand.centre.turned += new


@plays(do.LayBoard)
class LayBoard(StepRun[do.LayBoard]):
    def lay(self) -> Instruction:
        cards = _lay(self.hand, tuple(range(len(self.hand.centre.board))))
        return Do(self.step, board_cards=len(cards))

    def start(self) -> None:
        self.hand.next(Tell(self.hand, [self.lay()], "board-laid"))


@plays(do.Flip)
class Flip(StepRun[do.Flip]):
    def cards_needed(self) -> int:
        return sum(self.hand.centre.board[slot] is None for slot in self.step.slots)

    def start(self) -> None:
        hand, step = self.hand, self.step
        if self.cards_needed():
            self.burn()
        hand.next(Flipped(hand, step, self.about))


class Flipped(Reveal):
    def __init__(self, hand: Hand, step: do.Flip, about: Sequence[Instruction]) -> None:
        cards = _lay(hand, step.slots)
        hand.centre.turned += [slot for slot in step.slots if slot not in hand.centre.turned]
        hand.centre.turning = step.slots
        hand.log.moves.append(Move("board", cards=cards))
        optional = step.effect != "fold" and not hand.game.rules_on("turned")
        super().__init__(
            hand, about, [Want(hand.stock.unknown(cards), "", "board", step.label)], optional
        )
        self.step = step

    def finish(self) -> None:
        hand, step = self.hand, self.step
        hand.centre.turning = ()
        faces = {
            s: hand.stock.face(c)
            for s in hand.centre.turned
            if (c := hand.centre.board[s]) is not None
        }
        new = [slot for slot in step.slots if faces.get(slot, UNKNOWN) != UNKNOWN]
        for slot in new if step.fresh and hand.stock.available else ():
            if any(face[0] == faces[slot][0] for other, face in faces.items() if other != slot):
                hand.centre.aside += _lay(hand, (slot,))
                hand.centre.board[slot] = None
                hand.next(Flipped(hand, step, [Repeats(faces[slot])]))
                return
        if len(new) < len(step.slots):
            cards_went_unnamed(hand, "turned")
        if len(hand.live) > 1:
            cards = _lay(hand, tuple(new))
            on_cards(hand, "turned", [Cause(card=faces[slot]) for slot in new], cards)
        if step.effect in ("kill", "fold"):
            kind = Kill if step.effect == "kill" else FoldShowing
            hand.next(*(kind(hand, faces[slot]) for slot in new if rank_of(faces[slot])))


@plays(do.ChangeBoard)
class ChangeBoard(StepRun[do.ChangeBoard]):
    def start(self) -> None:
        hand, group = self.hand, self.hand.layout.whole(self.step.group)
        slots = tuple(slot for slot in group.slots if slot in hand.centre.turned)
        hand.stock.forget(_lay(hand, slots))
        for slot in slots[: min(self.step.cards, hand.stock.available)]:
            old, hand.centre.board[slot] = _lay(hand, (slot,)), hand.draw(1)[0]
            hand.stock.muck += old
        hand.stock.uncounted += 0 if self.step.cards else len(slots)
        want = Want(_lay(hand, slots), "", "board", group.label)
        hand.next(Reveal(hand, self.about, [want]) if slots else Tell(hand, self.about))
