"""Commands for a tournament's clock. No undo reaches them: each is mended by another."""

from msgspec.structs import replace

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.tournament.language.playing import in_play, run_clock
from dealer.tournament.model.clock import at_level
from dealer.tournament.model.state import Tournament
from dealer.tournament.shown import clock as words

_MOST_MINUTES = 600


def _running(draft: Draft, is_timed: bool = False) -> Tournament:
    tournament = in_play(draft)
    if draft.night.table.stage == "over":
        raise NotAllowed("The tournament is over.", "reopen")
    if is_timed and tournament.plan.hands_per_level:
        raise NotAllowed("The levels go by hands, so there is no time to change.")
    return tournament


@command("/pause", "Stop the tournament's clock")
def pause(draft: Draft, _: str) -> None:
    _running(draft)
    draft.new_clock = replace(draft.clock, is_running=False, has_started=True)
    draft.say("The clock is paused. /resume starts it again")


@command("/resume", "Start the clock, or start it again", "start", "unpause")
def resume(draft: Draft, _: str) -> None:
    _running(draft)
    run_clock(draft)


@command("/level [4]", "Go to the next level, or to that one")
def level(draft: Draft, rest: str) -> None:
    tournament, now = _running(draft), draft.clock.level
    how = "Type /level for the next one, or give its number: /level 4."
    plan, said = tournament.plan, read_form(draft, "/level", rest, how)
    number = int(said.get("number", now + (1 if said.meaning == "@next" else -1)))
    if not 1 <= number <= len(plan.levels):
        raise NotAllowed(
            f"The levels are 1 to {len(plan.levels)}, and this is {now}. /tournament changes them."
        )
    if number == now + 1 and plan.levels[now - 1].break_after and not draft.clock.on_break:
        draft.say(f"That passes over the break. To take it, type /level {now} and then /break")
    draft.new_clock = at_level(draft.clock, plan, number, tournament.hands)
    draft.say(words.level(plan, number) + (", from the next hand" if draft.night.hand else ""))


def _read_time(draft: Draft, group: str, rest: str, example: str) -> tuple[str, int | None]:
    """Any sign, and the seconds."""
    how = f"Give the minutes, up to {_MOST_MINUTES}: {example}."
    said = read_form(draft, group, rest, how)
    if not (time := said.get("time")):
        return "", None
    count, seconds, unit = time.get("span")
    if count > _MOST_MINUTES:
        raise NotUnderstood(how)
    each = 1 if time.meaning == "@seconds" or unit.lower().startswith("s") else 60
    return said.get("sign"), count * each + seconds


@command(
    "/time +5", "Add minutes to this level, take some off with -5, or set them with 12:30", "clock"
)
def time(draft: Draft, rest: str) -> None:
    _running(draft, is_timed=True)
    sign, seconds = _read_time(draft, "/time", rest, "/time +5, /time -2 or /time 12:30")
    assert seconds is not None
    left = {"+": draft.clock.left + seconds, "-": draft.clock.left - seconds, "": seconds}[sign]
    if left <= 0:
        raise NotAllowed(f"Only {words.time(draft.clock.left)} is left. /level goes to the next.")
    draft.new_clock = replace(draft.clock, left=left)
    draft.say(f"{words.time(left)} left")


@command("/break [10]", "End this level now, with a break before the next")
def break_(draft: Draft, rest: str) -> None:
    plan, clock = _running(draft, is_timed=True).plan, draft.clock
    if clock.level == len(plan.levels):
        raise NotAllowed("This is the last level. /pause stops the clock.")
    usual = plan.levels[clock.level - 1].break_after or 10
    seconds = _read_time(draft, "/break", rest, "/break 10")[1]
    seconds = 60 * usual if seconds is None else seconds
    draft.new_clock = replace(clock, on_break=True, left=seconds, is_running=True, has_started=True)
    draft.say(f"A break of {words.time(seconds)}, and then level {clock.level + 1}")
