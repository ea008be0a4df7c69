"""Who is playing, and for what stakes."""

import re

from msgspec.structs import replace

from dealer.base.errors import NotUnderstood
from dealer.language.draft import Draft
from dealer.language.names import read_names
from dealer.language.stakes import read_stakes_line, stakes_event
from dealer.night import events as at_table
from dealer.night import prompts as between
from dealer.prompts.base import AskingForALine, Question, asks, enter_hint, note, typed
from dealer.tournament.language import planning
from dealer.view.model import Hint

_WAYS = (
    "Buy-ins only, while the chips keep the score: type bank only, buy-in 20",
    "Every bet: type the stakes. Enter is 1–5 limit, ante 1, and 100 each.",
    "No money, just the steps: type steps only. For a tournament: type tournament",
)
SOUNDS_LIKE_STAKES = re.compile(r"(?i)(?:^|, ?)(?:antes?|buy[ -]?in|blinds) [$€£]?\.?\d")
SETTING_UP = ("The host is setting up the table.",)


@asks(between.Seating)
class Seating(AskingForALine[between.Seating]):
    takes_any_words = True

    def question(self) -> Question:
        return Question("Who is playing? Name them clockwise, from the first dealer's left.")

    def told(self) -> tuple[str, ...]:
        return SETTING_UP

    def usual_hints(self) -> list[Hint]:
        if not self.last_table:
            return [note("Ann, Bob, Cy")]
        again = enter_hint(f"the last table: {', '.join(self.last_table)}")
        return [again, note("or names"), note("/settle for last time's payments")]

    def enter(self, draft: Draft) -> None:
        if not (last := draft.last_table()):
            return super().enter(draft)
        draft.do(at_table.Seated(last.regulars))
        if not last.tournament:
            draft.do(
                at_table.StakesSet(
                    last.unit,
                    last.stakes,
                    last.buy_in,
                    last.cash_box,
                    last.currency,
                    rate=last.rate,
                )
            )
        return None

    def read_line(self, draft: Draft, line: str) -> None:
        if SOUNDS_LIKE_STAKES.search(line):
            raise NotUnderstood("Those look like stakes. Name the players first: Ann, Bob, Cy.")
        draft.do(at_table.Seated(read_names(line)))


@asks(between.Staking)
class Staking(AskingForALine[between.Staking]):
    def question(self) -> Question:
        return Question("What are the stakes, and how much should be kept?", _WAYS)

    def told(self) -> tuple[str, ...]:
        return SETTING_UP

    def usual_hints(self) -> list[Hint]:
        examples = ("bank only", ".25-1 buy-in 20", "no limit", "steps only")
        return [enter_hint("the usual"), *map(typed, examples)]

    def enter(self, draft: Draft) -> None:
        draft.do(stakes_event(draft.night.table, {}))

    def read_line(self, draft: Draft, line: str) -> None:
        if planning.is_about_one(line):
            planning.read_plan(draft, line)
            return
        settings, table, last = read_stakes_line(line), draft.night.table, draft.last_table()
        if settings.get("usual") in ("yes", "last") and last and not last.tournament:
            del settings["usual"]
            table = replace(last, seats=table.seats)
        draft.do(stakes_event(table, settings))
