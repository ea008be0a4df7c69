"""Answers about the rules."""

import re
from collections.abc import Sequence

from dealer.base.cards import rank_plural, read_cards
from dealer.base.errors import NotUnderstood
from dealer.base.text import capital, counted, listed
from dealer.engine.state import prompts as ask
from dealer.games.model import steps as do
from dealer.games.model.game import Game
from dealer.games.model.plan import fit
from dealer.games.model.plan import seats as table_sizes
from dealer.games.model.showdown import Side
from dealer.games.pages import glossary
from dealer.games.pages.wins import losers, wins
from dealer.language.commands import pages
from dealer.ranking.best import best
from dealer.ranking.rankings import RANKINGS, ranking
from dealer.ranking.wilds import Wilds
from dealer.session.reading.questions.asked import THIS, Asked


class OfGames(Asked):
    def game(self) -> str:
        return self._game().as_called

    def wins(self) -> str:
        return wins(self._game()).rstrip(".")

    def loser_pays(self) -> str:
        return losers(self._game(), self._money).rstrip(".") or "A loser pays nothing more"

    def openers(self) -> str:
        game, prompt = self._game(), self._night.prompt
        if isinstance(prompt, ask.Bet) and prompt.openers:
            return f"It takes {rank_plural(prompt.openers)} or better to open"
        if any(isinstance(step, do.Bet) and step.openers != "none" for step in game.steps):
            return self.steps()
        return f"Any hand may open in {game.name}"

    def steps(self) -> str:
        pages.rules(self._draft, self._said.get("subject-game"))
        return ""

    def burns(self) -> str:
        if self._game().deck.burn:
            return "Yes, a card is burned each time"
        return "No card is burned, unless the call or a house rule says burn"

    def all_out(self) -> str:
        steps = [step for step in self._game().steps if isinstance(step, do.InOrOut)]
        if not steps:
            return self.steps()
        return {
            "best-pays": "The best hand matches the pot, and it is dealt again",
            "all-stay": "Then everybody is in",
            "nothing": "The pot stays, and it is dealt again",
        }[steps[0].nobody]

    def alone(self) -> str:
        game = self._game()
        is_plain = not game.showdown.kitty and game.showdown.last_player == "wins"
        if not is_plain or game.carry.legs > 1 or game.has(do.Challenge):
            return self.steps()
        return "That player wins the pot, and need not show"

    def wraps(self) -> str:
        if any(side.house_hands for side in self._usual_game().showdown.sides):
            return self.rankings()
        return (
            "An ace is the top of a straight or the bottom, as in A-2-3-4-5, and never the middle"
        )

    def suggest(self) -> str:
        pages.games(self._draft, str(len(self._night.table.dealt_in())))
        return ""

    def ties(self) -> str:
        return "The next highest card decides. Suits never do, so equal hands share the pot"

    def _low(self) -> Side | None:
        sides = self._game().showdown.sides
        return next((side for side in sides if RANKINGS[side.ranking].poker == "low"), None)

    def lows(self) -> str:
        return self.wins() if self._low() else f"{self._game().name} has no low. {self.wins()}"

    def no_low(self) -> str:
        return "The high hand takes the whole pot" if self._low() else self.lows()

    def both_ways(self) -> str:
        game = self._game()
        if not game.showdown.sides[1:]:
            return f"{game.name} has only one winner. {self.wins()}"
        if game.has(do.Declare):
            return "Yes, by declaring both ways. Then they have to win both, or they get nothing"
        return "Yes: each hand plays for every half that it can win"

    def both_ways_lost(self) -> str:
        if (game := self._game()).has(do.Declare):
            return "Whoever declares both ways has to win both, or gets nothing"
        return f"Nobody declares in {game.name}, so a hand keeps whatever it wins"

    def dealt(self) -> str:
        game = self._game(self._said.get("subject-game"))
        steps = [step for step in game.steps if isinstance(step, do.Deal)]
        down, up = sum(step.down for step in steps), sum(step.up for step in steps)
        return f"{game.name}: {counted(down + up, 'card')} each" + (f", {up} of them up" * bool(up))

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

    def what_hand(self) -> str:
        game = self._usual_game()
        order = ranking(game.showdown.sides[0], game.ranking_deck)
        cards = read_cards(self._said.get("hand").replace("/", " "))
        if len(cards) < 3:
            raise NotUnderstood("Give the cards of the hand, as in: is q k a 2 3 a straight?")
        made = best(order, cards, wilds=Wilds(game.showdown.named_wild))
        return f"That is {made.name}" if made else "That does not qualify"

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
        counts = table_sizes(game := self._game(self._said.get("subject-game")))
        return f"{game.name} is for {counts[0]} to {counts[-1]}"

    def odd_chip(self) -> str:
        by_suit = self._night.table.stakes.odd_by_suit
        tie = "the highest card, by suit" if by_suit else "the first on the dealer's left"
        return f"The high hand, before the low. Between hands that tie, {tie}"

    def rankings(self) -> str:
        pages.rules(self._draft, "hands")
        return ""

    def rules(self) -> str:
        about = re.sub("(?i)^an? ", "", self._said.get("text"))
        pages.rules(self._draft, "" if about.lower() in THIS else about)
        return ""

    word = rules
