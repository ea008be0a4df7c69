"""What the table asks aloud. A question changes nothing, and is answered in a sentence."""

from collections.abc import Sequence
from functools import cached_property

from dealer.base.cards import read_cards
from dealer.base.errors import NotAllowed
from dealer.base.text import capital, counted, listed
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.plan import fit, seats
from dealer.games.model.traits import traits
from dealer.games.pages import glossary
from dealer.games.pages.wins import wins
from dealer.language import calls
from dealer.language.commands import pages
from dealer.language.draft import Draft
from dealer.ranking.best import best
from dealer.ranking.rankings import RANKINGS, ranking
from dealer.ranking.wilds import Wilds
from dealer.reader.covers import Said
from dealer.session.reading.groups import names_in
from dealer.session.window import view
from dealer.view.model import View
from dealer.view.viewers import DEALER
from dealer.view.wording import records, stakes

_THIS = ("", "this", "that", "it", "this one", "that one", "this game", "that game")


class Answers:
    """A method for each meaning in questions.toml."""

    def __init__(self, draft: Draft, said: Said) -> None:
        self._draft, self._said, self._night, self._money = draft, said, draft.night, draft.unit.say

    @cached_property
    def _seen(self) -> View:
        return view(self._night, DEALER)

    def _game(self, call: str = "") -> Game:
        if call.lower() not in _THIS:
            return calls.look_up(self._draft.library, call, self._draft.unit)
        if not self._night.game:
            raise NotAllowed("No game has been called yet. Name the one that you mean.")
        return self._night.game

    def _usual_game(self) -> Game:
        return self._night.game or self._draft.library.game("five-card-draw")

    # The hand

    def wild(self) -> str:
        seen, hand = self._seen, self._night.hand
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
        return f"{self.turn()} · {self.standing()}" if is_turn else self.standing()

    def deal(self) -> str:
        then = f", and then {self._seen.next_dealer}'s" if self._night.hand else ""
        return f"It is {self._seen.dealer}'s deal{then}"

    def pot(self) -> str:
        return (
            f"The pot is {self._seen.pot}"
            if self._seen.keeps_money
            else "The bets are not being kept"
        )

    def price(self) -> str:
        prompt = self._seen.prompt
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

    def bettor(self) -> str:
        timeline, hand = self._draft.timeline, self._night.hand
        if not hand or not hand.stakes.money:
            return "The bets are not being kept" if hand else "No hand is being played"
        events = (event for line in timeline.since_table()[1] for event in timeline.events(line))
        acts = [e for e in events if isinstance(e, ev.Acted) and e.action in ("raise", "all-in")]
        if not acts:
            return "Nobody has bet yet"
        level, last = max(player.bet for player in hand.players), acts[-1]
        did = "went all-in" if last.action == "all-in" else f"made it {self._money(last.to)}"
        is_now = level and hand.player(last.player).bet
        return f"{last.player} {did}" + ("" if is_now else ", in an earlier round")

    def who_is_in(self) -> str:
        return f"In: {listed(seat.name for seat in self._seen.seats if not seat.out)}"

    def draw(self) -> str:
        game = self._game()
        steps = [step for step in game.every_step if isinstance(step, do.Draw | do.Swap)]
        said = listed(dict.fromkeys(step.in_a_list(self._money) for step in steps), "and then")
        return capital(said) or f"{game.name} has no draw"

    def next_card(self) -> str:
        game, street = self._game(), self._said.get("street")
        dealt = [step for step in game.steps if isinstance(step, do.Deal)]
        faces = [face for step in dealt for face in ["down"] * step.down + ["up"] * step.up]
        if street and int(street) <= len(faces):
            return f"Card {street} is dealt face {faces[int(street) - 1]}"
        return f"The cards come {', '.join(faces)}"

    # The night

    def _nets(self) -> dict[str, int]:
        night = self._night
        return (
            dict(night.books_before)
            if night.hand
            else {seat.name: seat.net for seat in night.table.seats}
        )

    def _ends(self, sign: int, word: str) -> str:
        table, nets = self._night.table, self._nets()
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

    def standing(self) -> str:
        return self._ends(1, "up")

    def behind(self) -> str:
        return self._ends(-1, "down")

    def player(self) -> str:
        (name,), seen = names_in(self._said, "player"), self._seen
        self._draft.money_words("")
        stack = next((seat.stack for seat in seen.seats if seat.name == name), None)
        parts = ["has not been counted" if stack is None else f"has {stack}"]
        parts += [f"has bought {seen.bought[name]}"] if name in seen.bought else []
        if stack is not None and seen.bought and (net := self._nets().get(name)):
            parts.append(f"is {'up' if net > 0 else 'down'} {self._money(abs(net))}")
        return f"{name} {listed(parts)}"

    def box(self) -> str:
        self._draft.money_words("")
        total = sum(seat.bought - seat.cashed for seat in self._night.table.seats)
        return f"{self._money(total)} has been bought, and not cashed in"

    def stakes(self) -> str:
        if now := self._seen.tournament:
            return f"{now.title}: {now.blinds}"
        agreed = (self._night.hand or self._night.table).stakes
        return capital((stakes.in_full if agreed.money else stakes.limit)(agreed, self._draft.unit))

    def winner(self) -> str:
        timeline = self._draft.timeline
        last = next(
            (timeline.record(line) for _, line in timeline.backwards() if line.record), None
        )
        if not last:
            return "No hand has been played yet"
        script = [line for line in records.script(last) if not line.startswith("Push")]
        return (
            " ".join(script).rstrip(".") or f"The winner of that {last.game.name} was not entered"
        )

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

    # The games

    def game(self) -> str:
        return self._game().as_called

    def wins(self) -> str:
        return wins(self._game()).rstrip(".")

    def _order(self) -> tuple[Game, Sequence[str]]:
        game = self._usual_game()
        kinds = [kind.lower() for kind in glossary.rankings(game)["high"] if kind != "Royal flush"]
        at = kinds.index("straight flush") if "straight flush" in kinds else len(kinds)
        return game, [*kinds[:at], *(["royal flush"] if kinds[at:] else ()), *kinds[at:]]

    def beats(self) -> str:
        (game, order), kinds = self._order(), [self._said.get("kind"), self._said.get("other")]
        if unknown := [kind for kind in kinds if kind not in order]:
            return f"{capital(unknown[0])} is no high hand in {game.name}"
        if kinds[0] == kinds[1]:
            return "The higher cards win. To be sure, ask with the cards themselves"
        better, worse = sorted(kinds, key=order.index)
        low = f". But low wins in {game.name}" if game.showdown.for_low else ""
        return f"{capital(better)} beats {worse}{low}"

    def what_beats(self) -> str:
        (game, order), kind = self._order(), self._said.get("kind")
        if kind not in order:
            return f"{capital(kind)} is no high hand in {game.name}"
        return capital(listed([*reversed(order[: order.index(kind)]), "a higher one"], "or"))

    def _compared(self, poker: str) -> str:
        game = self._usual_game()
        own = [side for side in game.showdown.sides if poker in ("", RANKINGS[side.ranking].poker)]
        side = own[0] if own else self._draft.library.game("razz").showdown.sides[0]
        order, wilds = ranking(side, game.ranking_deck), Wilds(game.showdown.named_wild)
        made = [
            best(order, read_cards(self._said.get(each).replace("/", " ")), wilds=wilds)
            for each in ("hand", "other")
        ]
        first, second = made
        if not first or not second:
            only = f"Only the {'first' if first else 'second'} qualifies"
            return only if first or second else "Neither qualifies"
        if first.score == second.score:
            return f"They tie, each with {first.name}"
        if first.score > second.score:
            return f"The first wins: {first.name} beats {second.name}"
        return f"The second wins: {second.name} beats {first.name}"

    def beats_cards(self) -> str:
        return self._compared("")

    def lower_cards(self) -> str:
        return self._compared("low")

    def fits(self) -> str:
        game, players = self._game(self._said.get("subject-game")), int(self._said.get("number"))
        verdict, why = fit(game, players)
        if verdict == "cannot be dealt":
            return f"No: {why}. {self.how_many()}"
        return f"Yes, but {why}" if why else f"Yes, {game.name} fits {players}"

    def how_many(self) -> str:
        counts = seats(game := self._game(self._said.get("subject-game")))
        return f"{game.name} is for {counts[0]} to {counts[-1]}"

    def odd_chip(self) -> str:
        by_suit = self._night.table.stakes.odd_by_suit
        tie = "the highest card, by suit" if by_suit else "the first on the dealer's left"
        return f"The high hand, before the low. Between hands that tie, {tie}"

    def rankings(self) -> str:
        pages.rules(self._draft, "hands")
        return ""

    def rules(self) -> str:
        about = self._said.get("text")
        pages.rules(self._draft, "" if about.lower() in _THIS else about)
        return ""

    word = rules


def answer(draft: Draft, said: Said) -> None:
    if text := getattr(Answers(draft, said), said.meaning)():
        draft.say(text)
        draft.is_answer = True
