"""Who has won: by their names, or by their cards."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from dealer.base.cards import show_all
from dealer.base.errors import NotUnderstood, Refused
from dealer.base.phrases import fill, who
from dealer.base.text import capital, counted
from dealer.engine.outcome.legs_and_lives import takes_many_deals
from dealer.engine.showdown.revealing import parts_wanted
from dealer.engine.state import prompts as ask
from dealer.engine.tasks.showing_down import Final
from dealer.games.model.setting_up import MOST_IN_HAND
from dealer.language import awards, cards
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.language.terse.slots import Reader, cards_unless_players
from dealer.prompts.base import Asking, Question, asks, enter_hint, note, typed
from dealer.prompts.cards import card_controls
from dealer.view.control import Control, Slots
from dealer.view.model import Hint
from dealer.view.wording import showdown
from dealer.view.wording.instructions import want_name


@asks(ask.Showdown)
class Showdown(Asking[ask.Showdown]):
    @property
    def _names_first(self) -> bool:
        """Names are fewer keys than cards, so they are asked for until some cards are typed."""
        return not self.prompt.wants or not self.prompt.is_begun

    def _who_wins(self) -> str:
        prompt, game, money = self.prompt, self.hand.game, self.money
        if game.carry.lives:
            return "loses a life"
        share = prompt.asked_name
        side = ", ".join(filter(None, [share.board, share.side]))
        if not share.pot:
            return f"wins {side}".strip()
        pot = f"the {showdown.pot_name(share.pot)}"
        if side and share.pot.count == 1:
            return fill("wins {} ({})", side, money(share.amount))
        return fill("wins {} ({})", f"{side} in {pot}" if side else pot, money(share.amount))

    def _to_show(self) -> str:
        prompt = self.prompt
        if prompt.needs_suits:
            return "suits can matter here, so type the whole hand with its suits"
        if parts := prompt.parts:
            first, second = ("in front", "behind") if parts.is_set else ("down", "up")
            return f"{parts.first} {first} / {parts.second} {second}, with the slash"
        count = counted(len(prompt.wants[0].cards), "card")
        if prompt.any_size:
            return "type the cards"
        return (
            fill("type the {} besides {}", count, show_all(prompt.known))
            if prompt.known
            else f"type {count}"
        )

    def question(self) -> Question:
        """One at a time. The hints have the other way to answer."""
        prompt = self.prompt
        if self._names_first:
            # Cards with no name are this player's, who need not be the first in seat order.
            hands = fill(" Or type {}'s cards.", who(prompt.player)) if prompt.player else ""
            return Question(below=(fill("Showdown. Who {}?{}", self._who_wins(), hands),))
        if prompt.player:
            return Question(below=("Showdown.",), asks=fill("shows: {}", self._to_show()))
        want = prompt.wants[0]
        return Question(
            below=(f"Showdown. Type {want_name(want)}: {counted(len(want.cards), 'card')}",)
        )

    def told(self) -> tuple[str, ...]:
        return ("Showdown.",)

    def _want_of(self, name: str) -> ask.Want | None:
        return next((want for want in self.prompt.wants if want.player == name), None)

    def part_of(self, name: str) -> str:
        return "Show your hand" if self._want_of(name) else ""

    def usual_hints(self) -> list[Hint]:
        prompt, for_lives = self.prompt, self.hand.game.carry.lives
        names = f"the {'losers' if for_lives else 'winners'}' names"
        if not prompt.wants:
            return [note(names)]
        if self._names_first:
            want = prompt.wants[0]
            count = (
                "cards"
                if prompt.any_size
                else counted(len(want.cards), "other card" if prompt.known else "card")
            )
            first = f"{want.player.split()[0][:14]}'s {count}" if want.player else want_name(want)
            return [
                note(names, "who won"),
                note(f"or have the hands read: type {first}", f"or {first}"),
            ]
        muck = [typed("muck")] if prompt.player else []
        return [note("the cards"), *muck, note(f"or just {names}")]

    @property
    def _can_be_judged(self) -> bool:
        """Among the hands that are shown, if the rest do not show."""
        hand = self.hand
        has_all = all(w.player and not hand.player(w.player).shown for w in self.prompt.wants)
        is_last = isinstance(hand.progress.task, Final) and not hand.game.carry.lives
        return is_last and bool(self.prompt.wants) and has_all and cards.hands_shown(hand) > 1

    def wave_through(self, draft: Draft) -> None:
        if self._can_be_judged:
            cards.muck_the_rest(draft)
        else:
            super().wave_through(draft)

    def hints(self) -> list[Hint]:
        task, names = self.hand.progress.task, self.usual_hints()[0]
        if self.is_waved_through and self._can_be_judged:
            return [enter_hint("the best hand shown wins", "judge these"), *self.usual_hints()]
        if self.is_waved_through and isinstance(task, Final) and task.is_sure_to_stay:
            return [enter_hint("on to the next deal"), names, note("or the next game")]
        if self.is_waved_through and takes_many_deals(self.hand.game):
            return [enter_hint("it is won"), typed("again", "for another deal"), names]
        return super().hints()

    def tip(self) -> str:
        knows_pot = self.hand.stakes.money or self.hand.adjusted.told_pot
        return "" if knows_pot else "For the split in chips, give the pot: pot 24"

    def _slots(self, want: ask.Want) -> tuple[Slots, ...]:
        hand, prompt = self.hand, self.prompt
        player = hand.player(want.player)
        if parts := parts_wanted(hand, player):
            first, second = ("In front", "Behind") if parts.is_set else ("Down", "Up")
            return Slots(first, parts.first, parts.first), Slots(second, parts.second, parts.second)
        if prompt.any_size:
            return (Slots("All the cards", 1, MOST_IN_HAND, len(want.cards)),)
        size = len(want.cards) or len(player.cards)
        return (
            Slots("" if size == len(player.cards) else "The cards not yet entered", size, size),
        )

    def _showing(self, want: ask.Want) -> Control:
        return Control(
            does="show",
            word=want.player,
            form="cards",
            label="Show",
            heading=f"{want.player}'s cards",
            tone="quiet",
            slots=self._slots(want),
            needs_every_slot=True,
            at_once=True,
        )

    def own_controls(self, name: str) -> Iterator[Control]:
        if want := self._want_of(name):
            heading = "Your hand. Nobody sees it until you tap Show."
            yield replace(self._showing(want), heading=heading, is_open=True, tone="main")
            question = "A hand that is not shown cannot win."
            yield Control(does="muck", label="Muck", tone="risky", confirm=question, at_once=True)

    def dealers_controls(self) -> Iterator[Control]:
        hand, prompt = self.hand, self.prompt
        yield from super().dealers_controls()
        if board := tuple(want for want in prompt.wants if not want.player):
            entry = next(card_controls(ask.Cards(wants=board)))
            yield replace(
                entry, label="Enter the board", word=str(len(board)), at_once=True, is_open=False
            )
        share, contenders = prompt.open_shares[0]
        able = tuple(n for n in contenders if hand.player(n).declared in ("", "both", share.side))
        able = able or contenders
        yield Control(
            does="award",
            form="players",
            label="Award",
            heading=capital(f"who {self._who_wins()}?"),
            among=able,
            least=1,
            most=len(able),
        )
        rules = hand.game.showdown
        if len(prompt.sides) > 1 or rules.may_go_unwon or rules.otherwise == "split":
            yield Control(does="award", word="nobody", label="Nobody wins it", tone="quiet")
        yield from (self._showing(want) for want in prompt.wants if want.player)
        if hand.stakes.brisk and takes_many_deals(hand.game):
            yield Control(does="again", label="Deal again")

    def forms(self) -> tuple[str, ...]:
        return "showdown", "award"

    def slots(self, draft: Draft) -> Mapping[str, Reader]:
        any_size = {"cards": cards_unless_players} if cards.is_improvised(draft) else {}
        return awards.share_slot(self.prompt) | any_size

    def answer(self, draft: Draft, answers: Answers) -> None:
        if answers.next.group == "award":
            awards.refuse_stray_bet(answers)
            awards.award(draft, awards.claims_of(answers.take()))
        else:
            cards.show_down(draft, cards.take_cards(draft, answers), self.prompt)

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        awards.refuse_stray_bet(answers)
        form, at = answers.form, answers.next.start
        after = [form.past_marks(found.end) for found in form.slot("player", at)]
        if form.words[at] == "board" and not form.word(at + 1).value:
            return NotUnderstood("Type the board's cards after that word: board as kd 10h.")
        for place in (each for each in (at, *after) if each < len(form.words)):
            if any(form.slot(kind, place) for kind in ("share", "scoops")) or (
                place > at and form.slot("listed", place)
            ):
                awards.read_award(draft, answers.rest)
        return cards.not_understood(draft, answers)

    def phrases(self) -> tuple[str, ...]:
        return "losers" if self.hand.game.carry.lives else "winners", "hands", "no-more-hands"
