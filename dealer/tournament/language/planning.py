"""Setting a tournament up: on one line, by a few questions, or from a saved plan."""

import re
from datetime import datetime
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from dealer.base import files, home
from dealer.base.errors import NotAllowed, NotUnderstood, OutsideStakes, Refused
from dealer.base.money import is_amount
from dealer.base.rows import Row
from dealer.base.text import counted, tidy
from dealer.config import settings
from dealer.language import calling, calls
from dealer.language.draft import Draft
from dealer.language.stakes import read_currency
from dealer.night import events as at_table
from dealer.night.table import PlanDraft, Rotation
from dealer.tournament.language import figures, plan_words
from dealer.tournament.language.plan_levels import USUAL_LENGTH
from dealer.tournament.language.plan_making import USUAL_BUY_IN, make_plan
from dealer.tournament.language.plan_words import Said
from dealer.tournament.language.structures import with_files_read
from dealer.tournament.model import results
from dealer.tournament.model.cents import money_of
from dealer.tournament.model.clock import Clock, at_level, level_to_deal
from dealer.tournament.model.plan import Plan
from dealer.tournament.model.prizes import prizes
from dealer.tournament.model.state import Entrant
from dealer.tournament.playing.planning import check_may_start, check_unchanged
from dealer.tournament.shown.plan_page import plan_rows, seat_rows

_NAMES_ONE = re.compile(r"(?i)\b(?:tournament|tourney|freeroll|satellite|sit[ -](?:and|n)[ -]go)\b")
_CHOICE = re.compile(r"dealer['’]?s choice")
_QUESTIONS = ("length", "buy-in", "chips")
MOST_PLAN_NAME = 40
_INSIST = "To insist, end the line with !"


def is_about_one(line: str) -> bool:
    return _NAMES_ONE.search(line) is not None


def _rotation(draft: Draft, game: str) -> Rotation | None:
    if _CHOICE.fullmatch(game):
        return None
    named = calls.rotation_named(draft.library, game)
    if named or " then " in game:
        return calling.read_rotation(draft, named or game.replace(" then ", ";"))
    call = calls.parse_call(draft.library, game)
    calls.game_of(draft.library, call, draft.unit)
    return Rotation((call,))


def _read(draft: Draft, line: str) -> Said:
    def is_game(text: str) -> bool:
        try:
            _rotation(draft, text)
        except Refused:
            return False
        return True

    said = plan_words.read(with_files_read(line), draft.library.settings.plans, is_game)
    if time := plan_words.value(said, "until", "time"):
        start, now = plan_words.value(said, "start", "time"), datetime.now()
        since = figures.time_of_day(start) if start else 60 * now.hour + now.minute
        said["length"] = f"{_minutes_gone(draft) + figures.minutes_until(time, since)} minutes"
    return said


def _minutes_gone(draft: Draft) -> int:
    tournament, clock = draft.night.table.tournament, draft.clock
    if not tournament or not clock.has_started:
        return 0
    so_far = tournament.plan.levels[: clock.level]
    pauses = sum(each.break_after for each in so_far[: level_to_deal(clock) - 1])
    return max(0, sum(each.minutes for each in so_far) + pauses - round(clock.left / 60))


def _is_in_play(draft: Draft) -> bool:
    tournament, clock = draft.night.table.tournament, draft.clock
    has_begun = tournament and (tournament.is_begun or draft.night.hand)
    return bool(tournament and (has_begun or clock.has_started or clock.level > 1))


def _check_prizes(draft: Draft, plan: Plan, changes: Said) -> None:
    """For what the host may insist on."""
    table, was = draft.night.table, draft.night.table.tournament
    if was and was.outs:
        before, after = results.results(was), results.results(replace(was, plan=plan))
        for name in (out.player for out in was.outs):
            if after[name].prize < before[name].prize:
                won, now = (money_of(each[name].prize) for each in (before, after))
                raise OutsideStakes(
                    f"{name} has won {won}, and that would make it {now}. {_INSIST}"
                )
    entrants = list(was.entrants.values()) if was else [Entrant() for _ in table.seated]
    players, pool = len(entrants), results.pool_of(plan, entrants).amount
    named = sum(plan.amounts) + plan.entry.price * plan.pays_bubble
    if (
        "prizes" in changes
        and plan.amounts
        and (named > pool or (named < pool and all(plan.amounts) and not plan.surplus))
    ):
        raise OutsideStakes(
            f"Those prizes come to {money_of(named)}, and the pool is {money_of(pool)}."
            " To share the pool in those proportions, end the line with !"
        )
    bubble, paid = plan_words.value(changes, "bubble", "place"), len(prizes(plan, pool, players))
    if bubble and plan_words.place_number(bubble) != paid:
        raise NotAllowed(f"With these prizes, {bubble} is not the first place without one.")
    if changes.keys() & {"rounding", "prizes", "buy-in"}:
        exact, rounded = (len(prizes(p, pool, players)) for p in (replace(plan, round_to=1), plan))
        if rounded < exact:
            raise OutsideStakes(
                f"Rounded to {money_of(plan.round_to)}, the prizes pay"
                f" {counted(rounded, 'place')} and not {exact}. {_INSIST}"
            )


def _in_step(clock: Clock, was: Plan, plan: Plan, hands: int) -> Clock:
    """A change of the times leaves the level as it is."""
    level = plan.levels[min(clock.level, len(plan.levels)) - 1]
    if plan.hands_per_level != was.hands_per_level:
        is_too_far = not was.hands_per_level or hands - clock.hands_before >= plan.hands_per_level
        before = hands if is_too_far else clock.hands_before
        return replace(clock, hands_before=before, left=60 * level.minutes, on_break=False)
    if clock.level > len(was.levels):
        return clock
    old = was.levels[clock.level - 1]
    then, now = ((each.break_after if clock.on_break else each.minutes) for each in (old, level))
    # What has gone by stays gone, but a level is not ended by being shortened.
    left = clock.left + 60 * (now - then)
    return replace(clock, left=left if left > 0 else min(clock.left, 60))


def _fund(draft: Draft) -> dict[str, int]:
    from dealer.books import debts

    return debts.club_fund(draft.library.settings, but_for=draft.timeline.path)


def _plan(draft: Draft, said: Said) -> Plan:
    table, library = draft.night.table, draft.library
    tournament, names = table.tournament, [seat.name for seat in table.seats]
    plan = make_plan(
        said,
        names,
        library.settings.chip_set,
        tournament.plan if tournament and _is_in_play(draft) else None,
        lambda: _fund(draft),
    )
    rotation = _rotation(draft, said.get("game", "holdem"))
    games = (
        [calls.game_of(library, call, draft.unit) for call in rotation.calls] if rotation else []
    )
    if plan.limit or not games:
        return plan
    # A mix with stud in it is played at fixed limit throughout, and Omaha at pot limit.
    if not all(game.blinds and game.flips for game in games):
        return replace(plan, limit="fixed")
    return replace(plan, limit="pot") if all("omaha" in game.id for game in games) else plan


def _remember_set(draft: Draft, said: Said) -> None:
    if counts := plan_words.value(said, "chips", "set"):
        chip_set = figures.read_set(counts)

        def save() -> None:
            draft.library.settings = settings.save(["chip-set"], chip_set)

        draft.write_files = save


def _currency(draft: Draft, plan: Plan) -> str:
    sign = re.search("[$€£]", " ".join(plan.said.values()))
    return read_currency(sign[0]) if sign else draft.night.table.currency


def _set(draft: Draft, said: Said, changes: Said, insists: bool) -> None:
    table, plan = draft.night.table, _plan(draft, said)
    was, was_shown = table.tournament, table.planning
    old_plan = was.plan if was and _is_in_play(draft) else None
    if old_plan:
        check_unchanged(old_plan, plan)
    if not insists:
        _check_prizes(draft, plan, changes)
    seed = crc32(
        f"{draft.timeline.started} {draft.timeline.path} {draft.night.revision}".encode(
            errors="replace"
        )
    )
    box = plan_words.is_on(said, "cash-box")
    currency = _currency(draft, plan)
    draft.do(at_table.PlanSet(plan, seed, "draw" in changes, box, currency))
    if not was or "game" in changes:
        said_so_far = list(draft.night.said)
        draft.do(at_table.RotationSet(_rotation(draft, said.get("game", "holdem"))))
        draft.night.said = draft.night.said if was else said_so_far
    if not was or not draft.clock.has_started:
        level = min(draft.clock.level, len(plan.levels)) if was else 1
        draft.new_clock = at_level(Clock(), plan, level, 0)
    elif old_plan and (clock := _in_step(draft.clock, old_plan, plan, was.hands)) != draft.clock:
        draft.new_clock = clock
    _remember_set(draft, changes)
    if (now := table.tournament) and now is not was and not was_shown:
        show_plan(draft)
    if now and len(now.tables) > 1 and now is not was:
        rows = [*seat_rows(now, (), currency), Row(""), *(draft.page() if draft.page else ())]
        draft.page = lambda: rows


def _as_phrase(asking: str, line: str) -> str:
    """A bare answer to a question, as it would be said on one line."""
    if asking == "length" and re.fullmatch(r"[\d.:,]*", line):
        return (
            f"{figures.read_minutes(line)} minutes"
            if ":" in line
            else f"{line} hours"
            if line
            else USUAL_LENGTH
        )
    if asking == "buy-in" and (not line or is_amount(line) or line in ("free", "nothing", "none")):
        return f"buy-in {line or USUAL_BUY_IN}" if not line.isalpha() else "freeroll"
    if asking == "chips" and re.fullmatch(r"[\d,/ k]+", line):
        return f"chips {line}"
    if (
        asking == "chips"
        and re.match(r"[a-z]+[ =]\d", line)
        and not plan_words.starts_a_phrase(line)
    ):
        return " ".join(f"{count} {colour}" for colour, count in figures.read_set(line).items())
    return line


def _answer(draft: Draft, planning: PlanDraft, typed: str, insists: bool) -> None:
    if (line := typed.lower()) in ("cash", "cash game", "back", "cancel"):
        draft.do(at_table.PlanDrafted(None))
    elif planning.plan and line in ("", "yes", "y", "ok", "start"):
        _set(draft, planning.said, planning.said, insists=True)
    else:
        answer = _read(draft, _as_phrase(planning.asking, with_files_read(typed).lower()))
        said = plan_words.merged(planning.said, answer)
        later = _QUESTIONS[_QUESTIONS.index(planning.asking) + 1 :] if planning.asking else ()
        if asking := next((each for each in later if each not in said), None):
            _plan(draft, said | {"chips": "usual chips"})
            draft.do(
                at_table.PlanDrafted(PlanDraft(said, "chips" if asking == "chips" else "buy-in"))
            )
        else:
            plan = _plan(draft, said)
            if not insists:
                _check_prizes(
                    draft,
                    plan,
                    dict(said.items() - planning.said.items()) if planning.plan else said,
                )
            draft.do(at_table.PlanDrafted(PlanDraft(said, "", plan)))
            show_plan(draft)


def read_plan(draft: Draft, line: str) -> None:
    table = draft.night.table
    line, insists = line.rstrip("! "), line.endswith("!")
    if table.stage == "seating":
        raise NotAllowed("Seat the players first.", "seat")
    if table.planning:
        _answer(draft, table.planning, line, insists)
        return
    if not table.tournament:
        if draft.night.hand:
            raise NotAllowed("A hand is being played. A tournament takes a new night.")
        check_may_start(table)
    changes = _read(draft, line)
    if changes:
        earlier = table.tournament.plan.said if table.tournament else {}
        _set(draft, plan_words.merged(earlier, changes), changes, insists)
    elif table.tournament:
        show_plan(draft)
        draft.say("The plan")
    else:
        draft.do(at_table.PlanDrafted(PlanDraft({}, "length")))


def _current(draft: Draft) -> Plan:
    table = draft.night.table
    plan = table.planning.plan if table.planning else table.tournament and table.tournament.plan
    if not plan:
        raise NotAllowed("There is no plan yet. Type tournament to make one.")
    return plan


def show_plan(draft: Draft) -> None:
    table, plan = draft.night.table, _current(draft)
    currency = table.currency or _currency(draft, plan)
    rows = plan_rows(plan, len(table.seats), currency, table.tournament)
    draft.page = lambda: rows


def print_plan(draft: Draft, typed: str) -> None:
    from dealer.books import club_sheet, markup

    plan, table, night = _current(draft), draft.night.table, draft.timeline.path
    path = (
        Path(typed.strip("\"'")).expanduser()
        if typed
        else home.sheets() / f"{night.stem if night else 'plan'}.html"
    )
    markup.check_ending(path)
    if typed and path.exists():
        raise NotAllowed(f"{files.shown(path)} is there already. Name a new file.")
    currency = table.currency or _currency(draft, plan) or draft.library.settings.currency
    page = club_sheet.of_plan(plan, len(table.seats), currency, table.tournament)
    draft.write_files = lambda: files.write_text(path, page)
    draft.say(f"The sheet is in {files.shown(path)}. Open it, and print it")


def save_plan(draft: Draft, typed: str) -> None:
    name, said = tidy(typed).lower(), _current(draft).said
    if not re.fullmatch(rf"[^\W\d][\w' -]{{0,{MOST_PLAN_NAME}}}", name) or name in ("off", "save"):
        raise NotUnderstood("Give the plan a short name: /tournament save Friday.")
    if plan_words.starts_a_phrase(name):
        raise NotUnderstood(f"{name} would be read as part of a plan. Pick another name.")

    # The length of an evening that ends at a set time is worked out on each night.
    phrases = [words for key, words in said.items() if key != "length" or "until" not in said]

    def save() -> None:
        draft.library.settings = settings.save(["plans", name], ", ".join(phrases))

    draft.write_files = save
    draft.say(f"Saved. Next time, type: tournament {name}")
