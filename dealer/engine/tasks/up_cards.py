"""Players' cards coming face up, and which of them have to be named."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealer.base.cards import RANKS, UNKNOWN, Card, could_be, is_among, lacks_suit, show
from dealer.base.errors import NotAllowed
from dealer.engine.state.events import Done, Event, Followed, Saw
from dealer.engine.state.hand import Hand
from dealer.engine.state.hand_parts import Cause, UpCard
from dealer.engine.state.instructions import CameLast, Instruction, WatchFor
from dealer.engine.state.notices import CardsSeen
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Cards, Prompt, Want
from dealer.engine.tasks.asking import Reveal
from dealer.engine.tasks.making_wild import WildFrom
from dealer.engine.tasks.triggers import SetOff, on_cards
from dealer.engine.tasks.unsaid import cards_went_unnamed
from dealer.games.model.rules import Rule


def _order_counts(hand: Hand) -> bool:
    return bool(hand.game.leading_rules)


def _leads(hand: Hand, card: Card) -> bool:
    """Whether the up card after this one is wild."""
    return any(is_among(card, rule.cards) for rule in hand.game.leading_rules)


def in_force(hand: Hand) -> list[Rule]:
    """The rules that need some up cards named. One that rises needs its next two ranks."""
    rising = ",".join(RANKS[hand.wild.risen :][:2])
    rules = (replace(r, of=rising) if r.rises else r for r in hand.game.rules_on("dealt-up"))
    most_up = max(len(player.up) for player in hand.players)
    return [r for r in rules if r.of or (r.if_ and (most_up > 1 or r.if_.pick != "paired"))]


class UpCards(Reveal):
    """Up cards are optional. Only those that set something off are asked for."""

    def __init__(
        self,
        hand: Hand,
        about: Sequence[Instruction],
        cards: Sequence[tuple[Player, Sequence[int]]],
    ) -> None:
        super().__init__(hand, about, [Want(tuple(new), player.name) for player, new in cards])
        self.followed: list[Card] = []  # in place of the cards of particular players

    def _in_order(self) -> list[Card]:
        named = self.hand.stock.read(card for want in self.all for card in want.cards)
        return self.followed or list(named)

    def _unfollowed(self) -> tuple[Card, Want] | None:
        """A card that makes the next one wild, and that next one, if it has not been named."""
        if self.followed:
            return None
        last, live = self.hand.up_faces()[-1:], [player.name for player in self.hand.live]
        for want in self.all:
            for face in self.hand.stock.read(want.cards):
                if last and face == UNKNOWN and want.player in live and _leads(self.hand, last[0]):
                    return last[0], want
                last = [face]
        return None

    def prompt(self) -> Prompt | None:
        prompt, hand = super().prompt(), self.hand
        if not isinstance(prompt, Cards) or not in_force(hand):
            return prompt
        if unfollowed := self._unfollowed():
            # The others may still be typed with it, as they lie.
            about = *self.about, CameLast(unfollowed[0])
            return replace(
                prompt, about=about, topic="follow", for_player=unfollowed[1].player, optional=False
            )
        watch = WatchFor(tuple(in_force(hand)), prompt.wants[0].player, _order_counts(hand))
        return replace(prompt, about=(*self.about, watch))

    def take(self, event: Event) -> None:
        if isinstance(event, Saw | Followed):
            check_suits(self.hand, event.cards)
        if isinstance(event, Followed) and _order_counts(self.hand):
            self._follow(event.cards)
        elif isinstance(event, Done) and (unfollowed := self._unfollowed()):
            raise NotAllowed(f"{unfollowed[1].player}'s up card sets what is wild.", "cards")
        else:
            super().take(event)

    def _follow(self, cards: tuple[Card, ...]) -> None:
        """They come after any that are named. One that leads and has none after it came last."""
        named = [face for face in self._in_order() if face != UNKNOWN]
        if UNKNOWN in cards or len(named + list(cards)) > len(self._in_order()):
            raise NotAllowed("That is more cards than were dealt up.")
        self.followed, self.wants = [*named, *cards], []
        self.hand.note(CardsSeen(Want((), place="board", group="up cards"), cards))

    def finish(self) -> None:
        hand, cards = self.hand, self._in_order()
        # A dealer who has typed queens in this hand is taken to type them all.
        has_queens = any(_leads(hand, card) for card in {*cards, *hand.up_faces()} - {UNKNOWN})
        if hand.stakes.brisk and UNKNOWN in cards and not has_queens and hand.wild.told is None:
            cards_went_unnamed(hand, "dealt-up")
        dealt = [(want.player, card) for want in self.all for card in want.cards]
        set_off(hand, dealt, self.followed)


def check_suits(hand: Hand, cards: Sequence[Card]) -> None:
    for rule in in_force(hand):
        for card in filter(lacks_suit, cards):
            if any(not lacks_suit(c) and could_be(c, card) for c in rule.cards):
                raise NotAllowed(f"The suit of {show(card)} matters in {hand.game.name}.", "suits")


def set_off(hand: Hand, cards: Sequence[tuple[str, int]], followed: Sequence[Card] = ()) -> None:
    """Queue what these up cards bring about, in the order that they were dealt."""
    if len(hand.live) < 2:
        return
    wild, first = hand.wild, len(hand.wild.ups)
    wild.ups += [UpCard(face=face) for face in followed] or [UpCard(*each) for each in cards]
    causes = [Cause(name, hand.stock.face(n), at) for at, (name, n) in enumerate(cards, first)]
    on_cards(hand, "dealt-up", causes, [number for _, number in cards])
    # What is wild is known before anybody is asked to pay for a card.
    faces = list(enumerate(hand.up_faces()))[first:]
    for rule in hand.game.leading_rules:
        leads = [Cause("", face, at, rule.of) for at, face in faces if is_among(face, rule.cards)]
        hand.next(*(SetOff(hand, rule, cause) for cause in leads[-1:]))
        wild.awaited = (
            None if leads and wild.awaited and wild.awaited[1] == rule.of else wild.awaited
        )
    if wild.awaited and faces:
        (step, leader), wild.awaited = wild.awaited, None
        hand.next(WildFrom(hand, step, wild.ups[first], leader))
