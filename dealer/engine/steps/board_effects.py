"""What a turned board card does to the hands: it kills a rank, or folds whoever shows it."""

from collections import Counter

from dealer.cards import SUITS, UNKNOWN, Card, rank_of
from dealer.engine.state.events import Event, Named
from dealer.engine.state.hand import Hand, Run
from dealer.engine.state.notices import CardsKilled, Did, Happened, Status
from dealer.engine.state.prompts import Prompt, WhichPlayers
from dealer.engine.steps.base import join_step
from dealer.errors import NotAllowed
from dealer.ranking.wilds import whole_rank
from dealer.text import counted


class _ByRank(Run):
    def __init__(self, hand: Hand, face: Card) -> None:
        super().__init__(hand)
        self.face, self.done = face, False

    def take(self, event: Event) -> None:
        if isinstance(event, Named):
            self.done = True
            self.named(event.players)
        else:
            super().take(event)

    def named(self, players: tuple[str, ...]) -> None:
        raise NotImplementedError


class Kill(_ByRank):
    """Cards of the rank are laid face up. They stay with the hand, and no longer count."""

    def start(self) -> None:
        join_step(self)

    def prompt(self) -> Prompt | None:
        hand = self.hand
        among = tuple(player.name for player in hand.live if hand.stock.unknown(player.cards))
        if self.done or not among:
            return None
        # Up cards that were typed are discarded without asking.
        ups_known = not any(hand.stock.unknown(player.up) for player in hand.live)
        is_stud = any(step.cost().up for step in hand.game.steps)
        return WhichPlayers(
            topic="discard",
            among=among,
            rank=rank_of(self.face),
            from_hole=is_stud and ups_known,
            many=True,
            repeats=len(SUITS),
            default=(),
        )

    def named(self, players: tuple[str, ...]) -> None:
        hand = self.hand
        for name, count in Counter(players).items():
            player = hand.player(name)
            cards = hand.stock.unknown([*player.up, *player.down])[::-1][:count]
            if len(cards) < count:
                raise NotAllowed(f"{name} has only {counted(len(cards), 'card')} left.")
            hand.name_cards(cards, [whole_rank(self.face)] * count)
            player.up += [card for card in cards if card in player.down]
            player.down = [card for card in player.down if card not in cards]
            left = len(hand.reader().alive(hand.stock.read(player.cards)))
            player.did = Status("cards-left", left)
            hand.note(CardsKilled(name, count, left))
        if not players:
            hand.note(Happened("nobody-discards"))

    def finish(self) -> None:
        hand, reader = self.hand, self.hand.reader()
        if not hand.game.showdown.empty_hand_wins:
            return
        for player in hand.live:
            if not player.emptied and reader.emptied_at(hand.entry(player)) is not None:
                player.emptied = player.shown = True
                hand.note(Did(player.name, "no-cards-left"))
        if self._ends_hand():
            del hand.progress.queue[:-1]

    def _ends_hand(self) -> bool:
        """An empty hand ends it, unless it is all-in and the others still have a pot to contest."""
        live = self.hand.live
        empty = [player.name for player in live if player.emptied]
        with_chips = [player for player in live if not player.all_in]
        if any(player.emptied for player in with_chips):
            return True
        if not empty or len(with_chips) > 1:
            return False
        names = [player.name for player in live]
        return all(pot.among(empty) or len(pot.among(names)) < 2 for pot in self.hand.pots())


class FoldShowing(_ByRank):
    def start(self) -> None:
        hand, reader = self.hand, self.hand.reader()
        ups = {player.name: reader.alive(hand.stock.read(player.up)) for player in hand.live}
        self.showing = tuple(n for n, faces in ups.items() if self.face[0] in (f[0] for f in faces))
        if not any(UNKNOWN in faces for faces in ups.values()):
            self.done = True
            self.named(self.showing)

    def prompt(self) -> Prompt | None:
        if self.done:
            return None
        return WhichPlayers(
            topic="shows-rank",
            rank=rank_of(self.face),
            among=tuple(player.name for player in self.hand.live),
            many=True,
            default=self.showing,
        )

    def named(self, players: tuple[str, ...]) -> None:
        folding = [player for player in self.hand.live if player.name in players]
        if not folding:
            self.hand.note(Happened("nobody-folds"))
            return
        if len(folding) == len(self.hand.live):
            self.hand.note(Happened("would-fold-all"))
            return
        for player in folding:
            self.hand.fold(player)
            self.hand.note(Did(player.name, "shows-rank"))
