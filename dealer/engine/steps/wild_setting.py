"""Making a rank wild in the middle of a hand: by a call, by the dice, or by a card."""

from collections.abc import Set

from dealer.cards import RANKS, SUIT_NAMES, UNKNOWN, Card, card, rank_of
from dealer.engine.state.events import Event
from dealer.engine.state.hand import Hand
from dealer.engine.state.instructions import Plainly
from dealer.engine.state.notices import Rolled, WildChanged
from dealer.engine.state.prompts import Choice, Prompt, Want
from dealer.engine.steps.asking import Reveal, ask, chosen
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.unsaid import wild_is_unknown
from dealer.ranking.card_sets import read_set
from dealer.ranking.wilds import whole_rank
from dealer.rules.model import steps as do


def make_wild(hand: Hand, face: Card, keeps: bool = True, only_for: str = "") -> None:
    _make_all_wild(hand, {whole_rank(face)} - {UNKNOWN}, keeps, only_for)


def _make_all_wild(hand: Hand, cards: Set[Card], keeps: bool, only_for: str) -> None:
    wild = hand.wild
    if only_for:
        player = hand.player(only_for)
        player.wild = frozenset(cards | (player.wild if keeps else set()))
        hand.note(WildChanged(player.wild, only_for))
        return
    before = wild.made if wild.told is None else wild.told
    wild.made, wild.told = before if keeps else frozenset(), None
    wild.made |= cards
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
        if face == UNKNOWN:
            wild_is_unknown(self.hand, "own" if self.only_for else "all")
        make_wild(self.hand, face, self.keeps, self.only_for)


@plays(do.MakeWild)
class MakeWild(StepRun[do.MakeWild]):
    def announce(self) -> None:
        self.shows_step = self.step.is_called or self.step.card == "from-deck"
        super().announce()

    def start(self) -> None:
        hand, step, cause = self.hand, self.step, self.cause
        self.done = not step.is_called
        is_own = step.whose == "own"
        callers = self.players if is_own else hand.players[-1:]
        self.callers = list(self.among or (player.name for player in callers))
        if step.named:
            for name in self.callers if is_own else [""]:
                _make_all_wild(hand, read_set(step.named), step.keeps, name)
            return
        if step.card in ("next", "before", "from-deck") and not is_own:
            make_wild(hand, UNKNOWN, step.keeps)
        if step.card == "from-deck":
            cards = hand.draw(1)
            hand.centre.aside += cards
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
                if cause.card == UNKNOWN:
                    wild_is_unknown(hand, step.whose)

    def prompt(self) -> Prompt | None:
        if self.done or (self in self.hand.showing.unsaid and self.hand.wild.told is not None):
            return None
        if self.step.card == "called-suit":
            return ask("suit", self.callers[0], list(map(Choice, SUIT_NAMES.values())), *self.about)
        ranks = dict.fromkeys(c[0] for c in self.hand.game.deck.cards if c[0] in RANKS)
        choices = [Choice(rank, Card(rank + "?")) for rank in ranks]
        return ask("rank", self.callers[0], choices, *self.about)

    def take(self, event: Event) -> None:
        choice, caller = chosen(self.hand.prompt, event), self.callers.pop(0)
        cards = {choice.card} if choice.card else read_set(choice.word)
        self.done = not self.callers
        _make_all_wild(self.hand, cards, self.step.keeps, caller * (self.step.whose == "own"))

    def skip(self) -> None:
        self.ask_again_if_judged()


@plays(do.Roll)
class Roll(StepRun[do.Roll]):
    done = False

    def prompt(self) -> Prompt | None:
        dealer = self.hand.players[-1].name
        is_told = self in self.hand.showing.unsaid and self.hand.wild.told is not None
        if self.done or (is_told and not self.step.drops):
            return None
        return ask("roll", dealer, numbers_of(self.step.dice), *self.about)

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
        self.ask_again_if_judged()
