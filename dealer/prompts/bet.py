"""A player's turn to bet."""

from collections.abc import Iterator

from dealer.base.cards import rank_plural
from dealer.base.errors import Refused
from dealer.base.phrases import fill, joined
from dealer.engine.state import prompts as ask
from dealer.language import bets
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers
from dealer.prompts.base import Asking, Question, all_in_question, asks, enter_hint, typed
from dealer.view.control import Control
from dealer.view.model import Hint


@asks(ask.Bet)
class Bet(Asking[ask.Bet]):
    def question(self) -> Question:
        prompt, money = self.prompt, self.money
        moves = [fill("call {}", money(prompt.price)) if prompt.price else "check"]
        if prompt.may_raise:
            to = " or " if prompt.nothing_between else "–"
            most = to + money(prompt.most) if prompt.most > prompt.least else ""
            moves.append(("bet " if prompt.opening else "raise to ") + money(prompt.least) + most)
        if prompt.price > prompt.stack:
            short = fill(
                "{} to call with only {}: all-in", money(prompt.price), money(prompt.stack)
            )
            moves = [short, *(["buy in", "go light"] if prompt.may_buy else [])]
        elif prompt.price == prompt.stack:
            moves[0] += " (all-in)"
        openers = (
            f"It takes {rank_plural(prompt.openers)} or better to open." if prompt.openers else ""
        )
        return Question(openers, is_choice=True, asks=joined(", ", moves) + " or fold")

    def part_of(self, name: str) -> str:
        if name == self.prompt.player and self.prompt.price:
            return f"Your turn: {self.money(min(self.prompt.price, self.prompt.stack))} to call"
        return super().part_of(name)

    def usual_hints(self) -> list[Hint]:
        prompt, least, fold = self.prompt, self.money(self.prompt.least), typed("f", "fold")
        if prompt.openers:
            again = "" if self.hand.game.rules_on("passed-out") else ", and deal again"
            return [
                typed("k", "pass"),
                typed(f"b{least}", "open"),
                typed("pass", f"all pass{again}"),
            ]
        if prompt.price > prompt.stack:
            bank = [typed("buy 20", "buy in and call"), typed("light", "owe the pot")]
            return [typed("all", "all-in"), *(bank if prompt.may_buy else ()), fold]
        if prompt.price == prompt.stack:
            return [typed("c", "call, all-in") if prompt.price else typed("k", "check"), fold]
        hints = [typed("c", "call") if prompt.price else typed("k", "check")]
        if prompt.may_raise:
            hints.append(
                typed(f"b{least}", "bet") if prompt.opening else typed(f"r{least}", "raise")
            )
        if prompt.is_large:
            return [*hints, fold, typed("rest call")]
        every = enter_hint("all check" if prompt.opening else "all call")
        return [*hints, fold] if prompt.player in self.with_phones else [every, *hints, fold]

    def tip(self) -> str:
        prompt, level = self.prompt, self.prompt.put + self.prompt.price
        able = (player for player in self.hand.live if not player.all_in)
        waiting = [p for p in able if p.bet < level or (not level and not p.did)]
        if prompt.openers or len(waiting) < 3:
            return ""
        each, name = self.money(level or prompt.least), waiting[-1].name.split()[0]
        return f"Round already over? Sum it up, as in: each {each} fold {name}"

    def own_controls(self, name: str) -> Iterator[Control]:
        prompt, question = self.prompt, all_in_question(self.money(self.prompt.stack))
        if name != prompt.player:
            return
        if prompt.price <= prompt.stack:
            label, price = ("Call", self.money(prompt.price)) if prompt.price else ("Check", "")
            confirm = question if prompt.price == prompt.stack else ""
            yield Control(does="call", label=label, detail=price, tone="main", confirm=confirm)
            yield from self._raising() if prompt.may_raise else ()
        may_shove = prompt.may_raise and prompt.most == prompt.put + prompt.stack
        if may_shove or prompt.price > prompt.stack:
            yield Control(does="all-in", label="All-in", tone="quiet", confirm=question)
        is_free = "" if prompt.price else "It costs nothing to check."
        yield Control(does="fold", label="Fold", tone="risky", confirm=is_free)

    def _raising(self) -> Iterator[Control]:
        hand, prompt, label = self.hand, self.prompt, "Bet" if self.prompt.opening else "Raise"
        everything, least, most = prompt.put + prompt.stack, prompt.least, prompt.most
        if least == most or prompt.nothing_between:
            for size in sorted({least, most} - {everything}):
                detail = f"{'' if prompt.opening else 'to '}{hand.money(size)}"
                yield Control(
                    does="raise", word=str(size), label=label, detail=detail, least=size, most=size
                )
            return
        level, pot = prompt.put + prompt.price, hand.pot + prompt.price
        sizes = {"Least": least, "½ pot": level + pot // 2, "Pot": level + pot}
        sizes |= {"Most": most} if most < everything else {}
        named = {size: name for name, size in reversed(sizes.items()) if least <= size <= most}
        yield Control(
            does="raise",
            form="amount",
            label=label,
            detail="" if prompt.opening else "to",
            least=least,
            most=most,
            all_in_at=everything,
            presets={named[size]: size for size in sorted(named)},
        )

    def enter(self, draft: Draft) -> None:
        bets.check_or_call_round(draft, self.prompt)

    def forms(self) -> tuple[str, ...]:
        """None takes an amount in words: "all three call" is no all-in for 3."""
        return bets.GROUPS

    def answer(self, draft: Draft, answers: Answers) -> None:
        bets.play(draft, bets.taken_from(answers))

    def not_understood(self, draft: Draft, answers: Answers) -> Refused:
        return bets.not_understood(draft, answers, self.prompt)
