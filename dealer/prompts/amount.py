"""A bid, a price, a stake or a wager."""

from collections.abc import Iterator

from dealer.base.errors import NotUnderstood, Refused
from dealer.base.money import no_amount
from dealer.engine.state import events as ev
from dealer.engine.state import prompts as ask
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, asks, note, typed
from dealer.view.control import Control
from dealer.view.model import Hint


@asks(ask.Amount)
class Amount(Asking[ask.Amount]):
    def question(self) -> Question:
        prompt, money = self.prompt, self.money
        if prompt.topic == "bid":
            return Question(below=(f"Bids, in order: {', '.join(prompt.limits)}",))
        if prompt.topic == "price":
            return Question(asks="pays how much?")
        if prompt.topic == "stake":
            return Question(is_choice=True, asks=f"bet {money(prompt.least)}–{money(prompt.most)}")
        return Question(is_choice=True, asks=f"bet up to {money(prompt.most)}, or pass")

    def told(self) -> tuple[str, ...]:
        return super().told()[:-1] if self.prompt.topic == "bid" else super().told()

    def part_of(self, name: str) -> str:
        is_bidding = self.prompt.topic == "bid" and name in self.prompt.limits
        return "Bid, in secret" if is_bidding else super().part_of(name)

    def usual_hints(self) -> list[Hint]:
        if self.prompt.topic == "bid":
            return [note(f"each bid, with spaces: {' '.join(map(self.money, (2, 0, 1)))}")]
        if self.prompt.topic == "wager":
            return [note("an amount"), typed("pot", "the most"), typed("p", "pass")]
        return [note("an amount")]

    def own_controls(self, name: str) -> Iterator[Control]:
        hand, prompt = self.hand, self.prompt
        if name not in prompt.limits:
            return
        most, is_bid = prompt.limits[name], prompt.is_secret
        if most:
            yield Control(
                does="stake",
                form="amount",
                label="Bid" if is_bid else "Pay" if prompt.topic == "price" else "Bet",
                tone="main",
                least=max(1, prompt.least),
                most=most,
                all_in_at=hand.player(name).stack,
                presets={} if is_bid else {"Least": max(1, prompt.least), "Most": most},
                at_once=is_bid,
                is_secret=is_bid,
            )
        label = "Bid nothing" if is_bid else "Pay nothing" if prompt.topic == "price" else "Pass"
        if not prompt.least:
            yield Control(does="stake", word="0", label=label, at_once=is_bid, is_secret=is_bid)

    def forms(self) -> tuple[str, ...]:
        return ("stake",)

    def answer(self, draft: Draft, answers: Answers) -> None:
        prompt, said = self.prompt, answers.take()
        name, typed = said.get("player"), said.get("amount", "0")
        # A digit each, run together, where so large a bid could not be anybody's.
        is_run = typed.isascii() and typed.isdigit() and 2 < len(typed) == len(prompt.limits)
        if is_run and not name and (typed[0] == "0" or int(typed) > draft.unit.value(prompt.most)):
            for bidder, digit in zip(prompt.limits, typed, strict=True):
                draft.do(ev.Staked(bidder, draft.amount(digit)))
            return
        most = prompt.limits.get(name, prompt.most)
        amount = most if said.get("whole-pot") else draft.amount(typed)
        draft.do(ev.Staked(name or prompt.player or "", amount))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        if word := answers.name_and_word("exact")[1]:
            return no_amount(word)
        return NotUnderstood(f"Say an amount, such as {self.money(20)}.")
