"""Answers about the books, and the hands that have been played."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from dealer.base.text import capital, counted, listed
from dealer.engine.state import events as ev
from dealer.night.record import Record
from dealer.session.reading.groups import names_in
from dealer.session.reading.questions.asked import Asked
from dealer.session.window import nets_of
from dealer.view.wording import records, stakes


class OfTheNight(Asked):
    def _ends(self, sign: int, word: str) -> str:
        table, nets = self._night.table, nets_of(self._night)
        if table.tournament or not table.stakes.has_bank or table.uncounted:
            known = {s.name: s.stack for s in self._seen.seats if s.stack is not None}
            leader = max(known, key=lambda name: sign * known[name], default="")
            if table.tournament and leader:
                return f"{leader} has the {'most' if sign > 0 else 'fewest'} chips: {known[leader]}"
            return (
                "Nobody knows until the chips are counted"
                if table.stakes.has_bank
                else "No money is being kept"
            )
        names = sorted(
            (name for name in nets if sign * nets[name] > 0), key=lambda name: -sign * nets[name]
        )
        return (
            listed(f"{name} is {word} {self._money(abs(nets[name]))}" for name in names)
            or "Everyone is even"
        )

    def ahead(self) -> str:
        return self._ends(1, "up")

    def standing(self) -> str:
        return " · ".join(dict.fromkeys((self.ahead(), self.behind())))

    def behind(self) -> str:
        return self._ends(-1, "down")

    def player(self) -> str:
        (name,), seen = names_in(self._said, "player"), self._seen
        self._draft.need_money()
        stack = next((seat.stack for seat in seen.seats if seat.name == name), None)
        parts = ["has not been counted" if stack is None else f"has {stack}"]
        parts += [f"has bought {seen.bought[name]}"] if name in seen.bought else []
        if stack is not None and seen.bought and (net := nets_of(self._night).get(name)):
            parts.append(f"is {'up' if net > 0 else 'down'} {self._money(abs(net))}")
        return f"{name} {listed(parts)}"

    def rebuys(self) -> str:
        timeline, named = self._draft.timeline, names_in(self._said, "player")
        events = (event for _, line in timeline.backwards() for event in timeline.events(line))
        times = Counter(event.player for event in events if isinstance(event, ev.Bought))
        if self._night.table.tournament:
            return self.player() if named else self.standing()
        told = listed(f"{name} has had {counted(times[name], 'rebuy')}" for name in named or times)
        return f"{told} · {self.player()}" if named else told or "Nobody has had a rebuy"

    def owes(self) -> str:
        from dealer.books.settlement import settle_night

        self._draft.need_money()
        if self._night.books.uncounted:
            return "Nobody knows until the chips are counted"
        payments = settle_night(self._night.books, self._night.hand is not None).payments
        pays = listed(f"{each.payer} pays {each.payee} {each.amount}" for each in payments)
        return f"If you stop now, {pays}" if pays else "Everyone is even"

    def bought(self) -> str:
        self._draft.need_money()
        return "Bought: " + listed(f"{name} {chips}" for name, chips in self._seen.bought.items())

    def box(self) -> str:
        self._draft.need_money()
        total = sum(seat.bought - seat.cashed for seat in self._night.table.seats)
        return f"{self._money(total)} has been bought, and not cashed in"

    def stakes(self) -> str:
        if now := self._seen.tournament:
            return f"{now.title}: {now.blinds}"
        agreed = (self._night.hand or self._night.table).stakes
        told = (stakes.in_full if agreed.money else stakes.limit)(agreed, self._draft.unit)
        return capital(told) + f", buy-in {self._money(self._night.table.buy_in)}" * agreed.has_bank

    def _records(self) -> Iterator[Record]:
        """From the latest."""
        timeline = self._draft.timeline
        return filter(
            None, (timeline.record(line) for _, line in timeline.backwards() if line.record)
        )

    def most_hands(self) -> str:
        won = Counter(name for each in self._night.summaries for name in each.winners)
        each = listed(f"{name} {count}" for name, count in won.most_common())
        return f"Hands won: {each}" if won else "Nobody has won a hand yet"

    def biggest_pot(self) -> str:
        self._draft.need_bets()

        def size(record: Record) -> Decimal:
            return record.unit.value(sum(w.amount for each in record.awards for w in each.winners))

        if not (best := max(self._records(), key=size, default=None)) or not size(best):
            return "No pot has been won yet"
        return f"{size(best):f}, won by {listed(best.summary.winners)} at {best.game.name}"

    def cost(self) -> str:
        self._draft.need_bets()
        (name,), last = names_in(self._said, "player"), next(self._records(), None)
        if not last or name not in last.net:
            return f"{name} was not in the last hand" if last else "No hand has been played yet"
        net = last.net[name]
        return f"{name} {'won' if net > 0 else 'lost'} {last.unit.say(abs(net))} on the last hand"

    def time(self) -> str:
        times = [line.at for _, line in self._draft.timeline.backwards() if line.at]
        hands = f"{counted(self._night.table.hands, 'hand')} so far"
        return f"The night began at {times[-1][11:16]}: {hands}" if times else capital(hands)

    def keeping(self) -> str:
        return (
            "Bank only keeps the buy-ins, and the chips keep the score. With stakes, every bet is"
            " kept. In spread limit a bet is anything from the least to the most"
        )

    def winner_before(self) -> str:
        return self.winner(back=1)

    def winner(self, back: int = 0) -> str:
        if not (last := next(islice(self._records(), back, None), None)):
            return "There was no hand before" if back else "No hand has been played yet"
        script = [line for line in records.script(last) if not line.startswith("Push")]
        told = " ".join(script).rstrip(".")
        told = told or f"The winner of that {last.game.name} was not entered"
        is_other = self._night.hand and not back
        return f"This hand is not over. The last hand: {told}" if is_other else told

    def played(self) -> str:
        games, hands = (
            [*dict.fromkeys(each.game for each in self._night.summaries)],
            self._night.table.hands,
        )
        return (
            f"{counted(hands, 'hand')} so far. The latest games first: {listed(games)}"
            if games
            else "No hand has been played yet"
        )
