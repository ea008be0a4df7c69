"""What is dealt next: a game of the dealer's choice, or the same one for a carried pot."""

import re
from collections.abc import Callable, Iterator

from dealer.base.errors import NotAllowed, NotUnderstood, UnknownGame
from dealer.base.text import listed, quoted, slug
from dealer.engine.state import events as ev
from dealer.language import calling
from dealer.language.chatter import is_chatter
from dealer.language.draft import Draft
from dealer.night import events as at_table
from dealer.night import prompts as between
from dealer.prompts.base import AskingForALine, Question, asks, enter_hint, note, typed
from dealer.prompts.setting_up import SOUNDS_LIKE_STAKES
from dealer.view.control import Control
from dealer.view.model import Hint
from dealer.view.wording import records

_POSSESSIVE = r"['’]s\b"


def _deal_on_enter(draft: Draft, deal: Callable[[Draft], None]) -> None:
    """Enter puts nobody out of a tournament, and nobody all-in."""
    tournament = draft.night.table.tournament
    if tournament and (names := [each.player for each in tournament.broke]):
        raise NotAllowed(
            f"That would put {listed(names)} out for good. Type deal to go on, or /rebuy first."
        )
    deal(draft)
    had, has = draft.before.stacks, draft.night.stacks
    if not tournament and (names := [name for name in had if had[name] and not has.get(name)]):
        raise NotAllowed(
            f"That would put {listed(names)} all-in. Type deal to go on, or /rebuy first."
        )


def _call(draft: Draft, line: str) -> None:
    try:
        calling.read_call(draft, line)
    except UnknownGame as fault:
        if SOUNDS_LIKE_STAKES.search(line):
            tip = f" To change the stakes, type /stakes {line}."
            raise UnknownGame(fault.cause, tip) from None
        if is_chatter(line):
            raise NotAllowed(f"{quoted(line)} calls no game. Type a game's name.") from None
        said = f"-{slug(re.sub(_POSSESSIVE, '', line))}-"
        seats = draft.night.table.seats
        names = [seat.name for seat in seats if f"-{slug(seat.name)}-" in said and slug(seat.name)]
        if not names or " " not in line:
            raise
        raise NotUnderstood(
            f"{quoted(line, 60)} is not understood."
            f" You can call a game, or say: {names[0]} rebuys, or {names[0]} leaves."
        ) from None


@asks(between.Calling)
class Calling(AskingForALine[between.Calling]):
    def question(self) -> Question:
        prompt = self.prompt
        if prize := prompt.prize:
            return Question(asks=f"deals {prize.call.name} again, for {prize.what}.")
        if prompt.default:
            return Question(asks=f"deals {prompt.default.name}.")
        caller = f", and {prompt.caller} calls" if prompt.caller != prompt.player else ""
        return Question(asks=f"deals{caller}: call a game.")

    def usual_hints(self) -> list[Hint]:
        prompt, tournament = self.prompt, self.night.table.tournament
        if not prompt.default:
            again = [typed("=", f"{prompt.again.name} again")] if prompt.again else []
            return [note("a game"), *again, typed("surprise")]
        if tournament and tournament.broke:
            return [typed("/rebuy"), typed("deal", "without them")]
        if prompt.prize and not tournament:
            return [enter_hint("deal it"), note("or another game")]
        commands = ("/pause", "/resume", "/level", "/deal") if tournament else ("/rotation off",)
        return [enter_hint("deal it"), *map(typed, commands)]

    def dealers_controls(self) -> Iterator[Control]:
        if default := self.prompt.default:
            yield Control(does="deal", label=f"Deal {default.name}", tone="main")
            if self.prompt.prize and not self.night.table.rotation:
                yield Control(does="game", form="game", label="Choose another game")
            return
        yield Control(does="game", form="game", label="Choose a game", tone="main")
        if again := self.prompt.again:
            yield Control(does="same", label=f"{again.name} again")
        yield Control(does="surprise", label="Surprise me")

    def enter(self, draft: Draft) -> None:
        if default := self.prompt.default:
            _deal_on_enter(draft, lambda each: calling.deal(each, default))
        else:
            super().enter(draft)

    def read_line(self, draft: Draft, line: str) -> None:
        if self.prompt.default and line.lower() == "deal":
            calling.deal(draft, self.prompt.default)
        else:
            _call(draft, line)


@asks(between.Redealing)
class Redealing(AskingForALine[between.Redealing]):
    def question(self) -> Question:
        carried = self.prompt.carried
        again = "Shuffle, ante again" if carried.ante and carried.stakes.money else "Shuffle"
        deal = f"{again} and deal {carried.game.name} again."
        return Question(records.reason(carried.why, self.money) + ".", (deal,))

    def usual_hints(self) -> list[Hint]:
        is_brisk = self.prompt.carried.stakes.brisk
        return [enter_hint("deal again"), note("or the next game") if is_brisk else typed("/chop")]

    def dealers_controls(self) -> Iterator[Control]:
        yield Control(does="deal", label="Deal again", tone="main")
        question = "Share the pot evenly, with no more deals?"
        yield Control(does="chop", label="Chop the pot", tone="quiet", confirm=question)

    def enter(self, draft: Draft) -> None:
        _deal_on_enter(draft, lambda each: each.do(at_table.DealtAgain()))

    def read_line(self, draft: Draft, line: str) -> None:
        if line.lower() == "deal":
            draft.do(at_table.DealtAgain())
        elif self.prompt.carried.stakes.brisk and calling.is_a_call(draft, line):
            draft.do(ev.Abandoned())
            _call(draft, line)
        else:
            raise NotAllowed("A pot is being carried. Type deal to go on; /chop shares it out.")


@asks(between.CallingOff)
class CallingOff(AskingForALine[between.CallingOff]):
    def question(self) -> Question:
        return Question(
            "This version of dealer cannot go on with the open hand. The night is safe.",
            ("Call the hand off, with every chip going back to where it is shown?",),
        )

    def usual_hints(self) -> list[Hint]:
        return [typed("/cancel", "call it off"), typed("/quit", "leave it as it is")]

    def dealers_controls(self) -> Iterator[Control]:
        yield Control(does="call-off", label="Call the hand off", confirm="Every chip goes back.")

    def read_line(self, draft: Draft, line: str) -> None:
        if line.lower() not in ("y", "yes", "cancel"):
            raise NotAllowed("The open hand cannot go on.", "cancel")
        draft.do(ev.Cancelled())
