"""Answers about the hand that is being played."""

from dealer.base.text import capital, counted, listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model import steps as do
from dealer.games.model.plan import fit
from dealer.games.model.traits import traits
from dealer.session.reading.groups import names_in
from dealer.session.reading.questions.of_the_night import OfTheNight


class OfTheHand(OfTheNight):
    def wild(self) -> str:
        seen, hand = self._seen, self._night.hand
        if call := self._said.get("subject-game"):
            page = self._draft.library.page(
                game := self._game(call), self._draft.unit, is_brief=True
            )
            return f"{game.name}: {page.facts.get('Wild', 'nothing is wild').rstrip('.')}"
        if not hand:
            was = seen.result and seen.result.wild
            return f"Wild: {was}" if was else "No hand is being played"
        said: list[str] = [each.text for each in seen.reminders if each.is_wild]
        if hand.wild.is_unknown:
            said.append("The up cards were not typed, so there may be more")
        so_far = " so far" if "wild" in traits(hand.game) else ""
        return " · ".join(said) or f"Nothing is wild{so_far}"

    def turn(self) -> str:
        prompt = self._seen.prompt
        if not self._night.hand:
            return self.deal()
        return (
            f"It is {prompt.player}'s turn" if prompt.player else " ".join(prompt.lines).rstrip(".")
        )

    def up(self) -> str:
        """Whose turn it is, or who is ahead."""
        is_turn = self._night.hand and self._seen.prompt.player
        return f"{self.turn()} · {self.ahead()}" if is_turn else self.ahead()

    def deal(self) -> str:
        then = f", and then {self._seen.next_dealer}'s" if self._night.hand else ""
        return f"It is {self._seen.dealer}'s deal{then}"

    def deal_after(self) -> str:
        (name,) = names_in(self._said, "player")
        return f"{self._night.table.next_after(name)} deals after {name}"

    def pot(self) -> str:
        if not self._night.hand and self._night.last and not self._night.pot:
            return f"The last hand: {self.winner()}"
        return (
            f"The pot is {self._seen.pot}"
            if self._seen.keeps_money
            else "The bets are not being kept"
        )

    def halves(self) -> str:
        hand = self._night.hand
        if not hand or not hand.stakes.money or len(hand.game.showdown.sides) != 2:
            return self.pot()
        half, odd = divmod(hand.pot, 2)
        return f"{self.pot()}: {self._money(half)} a half" + ", and an odd chip" * odd

    def antes(self) -> str:
        if not self._night.hand or not self._seen.keeps_money:
            return self.stakes()
        return f"Any antes were counted at the deal · {self.pot()}"

    def price(self) -> str:
        prompt = self._seen.prompt
        if not self._night.hand and self._night.table.stakes.has_bank:
            return self.owes()
        if prompt.kind != "bet" or not self._seen.keeps_money:
            return self.pot()
        return f"It is {prompt.price or 'nothing'} for {prompt.player} to call · {self.pot()}"

    def limit(self) -> str:
        if not isinstance(prompt := self._night.prompt, ask.Bet):
            return self.stakes()
        if not prompt.may_raise:
            return f"{prompt.player} cannot raise now"
        span = " to ".join(dict.fromkeys(map(self._money, (prompt.least, prompt.most))))
        return f"{prompt.player} may {'bet' if prompt.opening else 'make it'} {span}"

    def first_bettor(self) -> str:
        return self.bettor(0)

    def bettor(self, which: int = -1) -> str:
        timeline, hand = self._draft.timeline, self._night.hand
        if not hand or not hand.stakes.money:
            return "The bets are not being kept" if hand else "No hand is being played"
        events = (event for line in timeline.since_table()[1] for event in timeline.events(line))
        acts = [e for e in events if isinstance(e, ev.Acted) and e.action in ("raise", "all-in")]
        if not acts:
            return "Nobody has bet yet"
        level, last = max(player.bet for player in hand.players), acts[which]
        did = "went all-in" if last.action == "all-in" else f"made it {self._money(last.to)}"
        is_now = not which or (level and hand.player(last.player).bet)
        return f"{last.player} {did}" + ("" if is_now else ", in an earlier round")

    def raises(self) -> str:
        agreed = (self._night.hand or self._night.table).stakes
        if agreed.limit in ("pot", "no") or agreed.raises is None:
            return "There is no cap on the raises"
        return f"A bet and {counted(agreed.raises, 'raise')} in a round" + (
            "" if agreed.cap_heads_up else ", with no cap when only two are in"
        )

    def check_raise(self) -> str:
        return "Yes: a player who has checked may raise later in the round"

    def last_line(self) -> str:
        said = self._draft.timeline.said_if_undone(self._draft.timeline.done[-1])
        return f"The last line: {' · '.join(said)}"

    def seats(self) -> str:
        return f"Clockwise: {listed(seat.name for seat in self._night.table.seated)}"

    def shows_first(self) -> str:
        return "Whoever bet or raised last. If nobody did, the first who is in on the dealer's left"

    def runs_out(self) -> str:
        return "In stud the last card is shared. Otherwise shuffle the discards. Type /runout"

    def did(self) -> str:
        timeline, (name,) = self._draft.timeline, names_in(self._said, "player")
        if not self._night.hand or not self._seen.keeps_money:
            return self.bettor()
        for line in reversed(timeline.since_table()[1]):
            if any(isinstance(e, ev.Acted) and e.player == name for e in timeline.events(line)):
                own = [said for said in timeline.said_if_undone(line) if said.startswith(name)]
                return f"The latest: {own[-1]}" if own else self.last_line()
        return f"{name} has not acted yet"

    def stub(self) -> str:
        if not (hand := self._night.hand):
            return "No hand is being played"
        verdict, why = fit(hand.game, len(hand.players))
        return capital(why) if why else f"The deck is enough: {hand.game.name} {verdict} this table"

    def who_is_in(self) -> str:
        if isinstance(prompt := self._night.prompt, ask.WhichPlayers) and prompt.unchosen:
            return (
                f"That is secret until all have chosen. Still to choose: {listed(prompt.unchosen)}"
            )
        return f"In: {listed(seat.name for seat in self._seen.seats if not seat.out)}"

    def draw(self) -> str:
        game = self._game()
        steps = [step for step in game.every_step if isinstance(step, do.Draw | do.Swap)]
        said = listed(dict.fromkeys(step.in_a_list(self._money) for step in steps), "and then")
        return capital(said) or f"{game.name} has no draw"

    def drew(self) -> str:
        timeline, named = self._draft.timeline, names_in(self._said, "player")
        if not self._night.hand:
            return "No hand is being played"
        events = (event for line in timeline.since_table()[1] for event in timeline.events(line))
        drawn = {event.player: event.count for event in events if isinstance(event, ev.Drew)}
        told = (f"{name} drew {n}" for name, n in drawn.items() if name in named or not named)
        return listed(told) or "That draw has not been entered"

    def put_in(self) -> str:
        self._draft.need_bets()
        (name,), hand = names_in(self._said, "player"), self._night.hand
        if not hand:
            return self.player()
        return f"{name} has put {self._money(hand.player(name).paid)} into this pot"

    def next_card(self) -> str:
        game, street = self._game(), self._said.get("street")
        dealt = [step for step in game.steps if isinstance(step, do.Deal)]
        faces = [face for step in dealt for face in ["down"] * step.down + ["up"] * step.up]
        if street and int(street) <= len(faces):
            return f"Card {street} is dealt face {faces[int(street) - 1]}"
        return f"The cards come {', '.join(faces)}"
