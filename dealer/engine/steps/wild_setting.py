"""Making a rank wild in the middle of a hand: by a call, by the dice, or by a card."""

from dealer.cards import RANKS, UNKNOWN, Card, card, rank_of
from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Plainly
from dealer.engine.state.notices import Rolled, WildChanged
from dealer.engine.state.prompts import Choice, Prompt, Want
from dealer.engine.steps.asking import Reveal, ask, chosen
from dealer.engine.steps.base import StepRun, plays
from dealer.ranking.wilds import whole_rank
from dealer.rules.model import steps as do


def make_wild(hand: Hand, face: Card, keeps: bool = True, only_for: str = "") -> None:
    wild, rank = hand.wild, {whole_rank(face)} - {UNKNOWN}
    if only_for:
        player = hand.player(only_for)
        player.wild = frozenset(rank | (player.wild if keeps else set()))
        hand.note(WildChanged(player.wild, only_for))
        return
    before = wild.made if wild.told is None else wild.told
    wild.made, wild.told = before if keeps else frozenset(), None
    wild.made |= rank
    if wild.made != before:
        hand.note(WildChanged(hand.reader().wilds.cards))


def numbers_of(dice: int) -> list[Choice]:
    return [Choice(str(number)) for number in range(dice, 6 * dice + 1)]


class WildFrom(Reveal):
    """The rank of an up card, which is asked for if it was not named."""

    def __init__(self, hand: Hand, step: do.MakeWild, name: str, number: int) -> None:
        wants = [Want(hand.stock.unknown([number]), name, "hand" if name else "next-offer")]
        super().__init__(hand, [Plainly("sets-wild")], wants, optional=False)
        self.number, self.only_for = number, name if step.whose == "own" else ""
        self.keeps = step.keeps or not self.only_for

    def finish(self) -> None:
        face = self.hand.stock.face(self.number)
        self.hand.wild.is_unknown = face == UNKNOWN
        make_wild(self.hand, face, self.keeps, self.only_for)


@plays(do.MakeWild)
class MakeWild(StepRun[do.MakeWild]):
    def start(self) -> None:
        hand, step, cause = self.hand, self.step, self.cause
        self.done = step.card != "called"
        is_own = step.whose == "own"
        self.callers = [player.name for player in (self.players if is_own else hand.players[-1:])]
        self.callers = [cause.player] if is_own and cause and cause.player else self.callers
        if step.card in ("next", "before", "from-deck") and not is_own:
            make_wild(hand, UNKNOWN, step.keeps)
        if step.card == "from-deck":
            cards = hand.draw(1)
            hand.lead_with(*self.about)
            hand.next(*(WildFrom(hand, step, "", number) for number in cards))
        elif cause and step.card in ("next", "before"):
            at = cause.at + (1 if step.card == "next" else -1)
            hand.wild.awaited = step if at == len(hand.wild.dealt) else None
            if 0 <= at < len(hand.wild.dealt):
                hand.next(WildFrom(hand, step, *hand.wild.dealt[at]))
        elif self.done and cause:
            rises = step.card == "rising" and rank_of(cause.card) == 2 + hand.wild.risen
            hand.wild.risen += rises
            if rises or step.card == "this":
                make_wild(hand, cause.card, step.keeps, cause.player if is_own else "")
                hand.wild.is_unknown = cause.card == UNKNOWN

    def prompt(self) -> Prompt | None:
        if self.done:
            return None
        ranks = dict.fromkeys(c[0] for c in self.hand.game.deck.cards if c[0] in RANKS)
        choices = [Choice(rank, Card(rank + "?")) for rank in ranks]
        return ask("rank", self.callers[0], choices, *self.about)

    def take(self, event: Event) -> None:
        face, caller = chosen(self.hand.prompt, event).card or UNKNOWN, self.callers.pop(0)
        self.done = not self.callers
        make_wild(self.hand, face, self.step.keeps, caller if self.step.whose == "own" else "")

    def skip(self) -> None:
        self.hand.wild.is_unknown = True


@plays(do.Roll)
class Roll(StepRun[do.Roll]):
    done = False

    def prompt(self) -> Prompt | None:
        dealer = self.hand.players[-1].name
        return None if self.done else ask("roll", dealer, numbers_of(self.step.dice), *self.about)

    def take(self, event: Event) -> None:
        hand, number = self.hand, int(chosen(self.hand.prompt, event).word)
        self.done = True
        if not self.step.drops:
            hand.note(Rolled(number))
            make_wild(hand, card(number), self.step.keeps)
            return
        parts = hand.layout.members(self.step.drops)[number - 1 : number]
        hand.note(Rolled(number, "".join(part.label for part in parts)))
        hand.centre.dropped += [slot for part in parts for slot in part.slots]

    def skip(self) -> None:
        self.hand.wild.is_unknown |= not self.step.drops
        self.hand.showing.is_undecided |= bool(self.step.drops)
