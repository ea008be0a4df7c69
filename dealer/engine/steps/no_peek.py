"""Turning unseen cards until the best hand showing is beaten."""

from dealer.cards import UNKNOWN, lacks_suit, show
from dealer.engine.showdown.evaluating import Holding, NeedsSuits, suits_count
from dealer.engine.state.events import Chose, Event, Saw
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.instructions import Do, Plainly, ToBeat
from dealer.engine.state.notices import Did, Happened
from dealer.engine.state.player import Player
from dealer.engine.state.prompts import Cards, Choice, Prompt, Want
from dealer.engine.steps.asking import Reveal, ask, chosen, fill_want
from dealer.engine.steps.base import StepRun, plays
from dealer.engine.steps.bet import Betting
from dealer.engine.steps.up_cards import check_suits, set_off
from dealer.errors import NotAllowed
from dealer.ranking.best import Made
from dealer.rules.model import steps as do
from dealer.text import counted


@plays(do.Beat)
class Beat(StepRun[do.Beat]):
    shows_step = False

    def start(self) -> None:
        hand = self.hand
        hand.centre.loose, hand.centre.loose_kind = hand.draw(1 if self.step.mark else 0), "to-beat"
        mark = [Want(tuple(hand.centre.loose), place="to-beat")]
        hand.next(
            Reveal(hand, [Plainly("card-to-beat")], mark, optional=hand.stakes.brisk),
            Chase(hand, None),
        )


def _showing(hand: Hand, cards: list[int]) -> Made | None:
    faces = tuple(face for face in hand.stock.read(cards) if face != UNKNOWN)
    try:
        return hand.reader().made(Holding("", (), faces), hand.game.showdown.shares[0])
    except NeedsSuits:
        raise NotAllowed("Suits can matter now.", "suits-and-fix") from None


class Chase(Run):
    """One go at turning cards. It ends at each line, so that a card can set something off."""

    def __init__(self, hand: Hand, name: str | None, turned: bool = False) -> None:
        super().__init__(hand)
        self.name, self.turned, self.asking = name, turned, False

    def _rivals(self, player: Player) -> list[tuple[Player | None, Made]]:
        """The hands showing that this player has not beaten, the best first."""
        hand, mine = self.hand, _showing(self.hand, player.up)
        others = [(other, _showing(hand, other.up)) for other in hand.live if other is not player]
        shown = [*others, (None, _showing(hand, hand.centre.loose))]
        ahead = [(who, made) for who, made in shown if made]
        if mine:
            ahead = [(who, made) for who, made in ahead if made.score >= mine.score]
        return sorted(ahead, key=lambda pair: pair[1].score, reverse=True)

    def _after(self, player: Player) -> "Chase":
        seats = self.hand.players
        return Chase(self.hand, seats[(seats.index(player) + 1) % len(seats)].name)

    def _is_beaten(self, player: Player) -> bool:
        """Whoever is behind only players who are all-in stays, for the side pots."""
        rivals = self._rivals(player)
        return not player.down and any(not who or not who.all_in for who, _ in rivals)

    def _has_to_turn(self, player: Player) -> bool:
        return bool(player.down and (not player.up or self._rivals(player)))

    def start(self) -> None:
        hand = self.hand
        self.player = player = hand.round_from(self.name)[0]
        self.asking = self._has_to_turn(player)
        if self.asking:
            return
        if self._is_beaten(player):
            hand.note(Did(player.name, "out-of-cards"))
            hand.fold(player)
        elif self.turned and player.name == self.name and not self._rivals(player):
            hand.note(Did(player.name, "ahead"))
            hand.next(Betting(hand, do.Bet(), player.name), self._after(player))
            return
        if any(self._has_to_turn(other) or self._is_beaten(other) for other in hand.live):
            hand.next(self._after(player))

    def prompt(self) -> Prompt | None:
        player = self.player
        if not self.asking or player.folded or not self._has_to_turn(player):
            return None
        best = self._rivals(player)[:1]
        loop = (Do(do.Beat()),) if self.hand.stakes.brisk and not best else ()
        return Cards(
            about=(*loop, *(ToBeat(made, who.name if who else "") for who, made in best)),
            player=player.name,
            topic="chase",
            wants=(Want(tuple(player.down), player.name),),
            optional=False,
        )

    def take(self, event: Event) -> None:
        hand, player, prompt = self.hand, self.player, self.hand.prompt
        if isinstance(event, Chose) and event.player == player.name:
            self.asking = False
            ByEye(hand, player.name).hear(event.word)
            return
        if not isinstance(event, Saw) or not isinstance(prompt, Cards) or UNKNOWN in event.cards:
            raise NotAllowed("This step needs the cards.", "cards")
        check_suits(hand, event.cards)
        # A suit left out now would be missed at the fifth card, when it is harder to mend.
        for card in hand.reader().wilds.split(event.cards)[0]:
            if lacks_suit(card) and suits_count(hand.game):
                raise NotAllowed(f"The suit of {show(card)} may matter later.", "suits")
        if len(event.cards) > len(player.down):
            raise NotAllowed(f"{player.name} has only {counted(len(player.down), 'card')} to turn.")
        fill_want(hand, prompt.wants, event, partial=True)
        cards, player.down = player.down[: len(event.cards)], player.down[len(event.cards) :]
        player.up += cards
        self.asking = False
        hand.next(Chase(hand, player.name, turned=True))
        set_off(hand, [(player.name, card) for card in cards])

    def finish(self) -> None:
        # Still asking: a fold or a mended card has changed whose turn it is.
        if self.asking:
            self.hand.next(Chase(self.hand, self.player.name, turned=True))

    def skip(self) -> None:
        self.hand.next(self._after(self.player))

    def wave_through(self) -> None:
        pass


class ByEye(Run):
    """A go once cards have been turned unnamed, so that only the dealer can say who is ahead."""

    CHOICES = (Choice("ahead"), Choice("out"), Choice("over"))

    def __init__(self, hand: Hand, name: str) -> None:
        super().__init__(hand)
        self.name, self.done = name, False

    def prompt(self) -> Prompt | None:
        name = self.hand.round_from(self.name)[0].name
        return None if self.done else ask("chase", name, self.CHOICES)

    def take(self, event: Event) -> None:
        self.hear(chosen(self.hand.prompt, event).word)

    def hear(self, word: str) -> None:
        hand, self.done = self.hand, True
        player, following, *_ = hand.round_from(self.name)
        if word == "ahead":
            hand.note(Did(player.name, "ahead"))
            hand.next(Betting(hand, do.Bet(), player.name), ByEye(hand, following.name))
        elif word == "out":
            hand.note(Did(player.name, "out-of-cards"))
            hand.fold(player)
            hand.next(ByEye(hand, following.name))
        elif word == "over":
            hand.note(Happened("to-showdown"))
        else:
            raise NotAllowed("That does not answer this step.")
