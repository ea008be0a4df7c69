"""A finished deal's moves as PHH actions. A card that the table did not see come is `??`."""

from dealer.base.cards import UNKNOWN
from dealer.engine.showdown.results import payouts
from dealer.night.record import Logged, Record
from dealer.phh.notation import is_whole, number
from dealer.phh.wagers import Wager, wagers


def shown_hands(record: Record) -> dict[str, str]:
    """The hands of the showdown. One that is not shown can win only if the others all muck."""
    typed = {laid.player: laid.cards for laid in record.hands if all(map(is_whole, laid.cards))}
    if not set(payouts(record.awards)) <= set(typed):
        return {}
    return {name: "".join(cards) for name, cards in typed.items()}


def still_in(record: Record) -> list[str]:
    folded = {move.player for move in record.moves if move.kind == "fold"}
    return [name for name in record.stacks if name not in folded]


class _Writer:
    """PHH deals a player a street's cards in one action, and only after all of its discards."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.seat = {name: f"p{seat}" for seat, name in enumerate(record.stacks, 1)}
        self.actions: list[str] = []
        self.street: dict[str, str] = {}
        self.served: set[str] = set()  # who has had this street's up card, or has drawn
        # Down cards are typed at the end, so nobody knows which came when, unless all came at once.
        self.one_deal = not any(move.kind in ("up", "discard") for move in record.moves)

    def end_street(self) -> None:
        self.actions += [f"d dh {self.seat[name]} {cards}" for name, cards in self.street.items()]
        self.street, self.served = {}, set()

    def move(self, move: Logged) -> None:
        cards = "".join(card if is_whole(card) else UNKNOWN for card in move.cards)
        hidden = UNKNOWN * len(move.cards)
        if move.kind in ("down", "up"):
            self.deal(move, cards if move.kind == "up" or self.one_deal else hidden)
        elif move.kind == "discard":
            if not self.served or move.player in self.served:
                self.end_street()
            self.served.add(move.player)
            self.actions.append(f"{self.seat[move.player]} sd {hidden}".strip())
        elif move.kind == "board":
            self.end_street()
            self.actions.append(f"d db {cards}")

    def deal(self, move: Logged, cards: str) -> None:
        is_stud = any(each.kind == "up" for each in self.record.moves)
        if is_stud and move.player in self.served:
            self.end_street()
        if move.kind == "up":
            self.served.add(move.player)
        self.street[move.player] = self.street.get(move.player, "") + cards

    def bet(self, wager: Wager) -> None:
        self.end_street()
        seat = self.seat[wager.player]
        if wager.verb == "cbr" and self.actions[-1] == f"{seat} pb":
            self.actions.pop()  # to complete at once is instead of bringing it in
        amount = f" {number(self.record.unit, wager.to)}" if wager.verb == "cbr" else ""
        self.actions.append(f"{seat} {wager.verb}{amount}")

    def showdown(self) -> None:
        """Whoever was beaten without a typed hand has mucked."""
        left, shown = still_in(self.record), shown_hands(self.record)
        kept = {*shown, *payouts(self.record.awards)}
        if len(left) > 1:
            showing = [name for name in left if name in shown]
            self.actions += [f"{self.seat[name]} sm {shown[name]}" for name in showing]
            self.actions += [f"{self.seat[name]} sm" for name in left if name not in kept]


def actions(record: Record) -> list[str]:
    writer, betting = _Writer(record), wagers(record)
    for at, move in enumerate(record.moves):
        if at in betting:
            writer.bet(betting[at])
        else:
            writer.move(move)
    writer.end_street()
    writer.showdown()
    return writer.actions
