"""Commands that show something, and those that end the night or the program."""

from decimal import Decimal

from dealer.base.money import read_rounding
from dealer.base.rows import Row
from dealer.config import settings
from dealer.engine.state.events import Abandoned
from dealer.language import calling, calls
from dealer.language.commands.registry import COMMANDS, command
from dealer.language.draft import Draft
from dealer.language.terse.forms import read_form
from dealer.night import events as at_table
from dealer.storage import saved_nights
from dealer.storage.replay import between_hands

_ROUND, _EXACT = "/settle round 1 gives whole amounts", "/settle round off gives exact amounts"


@command("/rules [GAME|WORD]", "This game's rules, another's, the rankings or a word", "r")
def rules(draft: Draft, rest: str) -> None:
    library, night = draft.library, draft.night
    rows = library.topic(rest or ("" if night.game else "hands"), game=night.game)
    rows = rows or calls.rotation_page(library, rest, draft.unit)
    if rows is None:
        game = calls.look_up(library, rest, draft.unit) if rest else night.game
        assert game
        now = night.hand.line if night.hand and not rest else None
        rows = library.page(game, draft.unit, len(night.table.dealt_in()) or None).rows(now=now)
    draft.page = lambda: rows
    draft.say(f"Rules: {rows[0].text}")


@command("/games [WORDS]", "Games by name, trait or description, with their fit for this table")
def games(draft: Draft, rest: str) -> None:
    calling.list_games(draft, rest)


@command("/watch [GAME]", "Watch a game in a few pictures, to teach it", "demo", "teach")
def watch(draft: Draft, rest: str) -> None:
    game = draft.night.game
    game = calls.look_up(
        draft.library, rest or (game.title if game else "five-card-draw"), draft.unit
    )
    draft.request, draft.subject = "watch", rest or game.title
    draft.say(f"Watch {game.as_called}")


@command("/practice", "Deal a practice hand; nothing is saved", "practise")
def practice(draft: Draft, _: str) -> None:
    draft.request = "practice"
    draft.say("A practice hand")


@command("/history [HAND]", "Tonight's hands, or one retold")
def tonight(draft: Draft, rest: str) -> None:
    from dealer.books import history

    # One hand is looked up at once, so that the preview can say if there is no such hand.
    number = read_form(draft, "/history", rest).get("hand")
    retold = history.tonight(draft.timeline, number) if number else None
    draft.page = lambda: retold or history.tonight(draft.timeline, "")
    draft.say("History")


def show_settlement(draft: Draft, with_gap: bool = False, nearest: Decimal | None = None) -> None:
    """Before anybody is seated it is the last night's, which `nearest` may round."""
    from dealer.books import chat_text, settlement

    def rows() -> list[Row]:
        night, timeline = draft.night, draft.timeline
        table, is_open = night.books, night.hand is not None
        if not table.seats and draft.last_table() and (last := saved_nights.last_dealt()):
            timeline = saved_nights.timeline(last[0])
            table, is_open = between_hands(timeline)
            table.rounding = table.rounding if nearest is None else nearest
        settled = settlement.settle_night(table, is_open)
        currency = table.currency or draft.library.settings.currency
        text = chat_text.lines(settled, timeline.started, currency, with_gap)
        if table.uncounted:
            advice = ["/end asks for the counts, and /stack enters one."]
        elif settled.pool:
            advice = ["/deal shares the prizes that are left."]
        elif settled.unaccounted and not with_gap:
            advice = [
                "/gap recount counts again · /gap share shares it · /gap Ann gives it to Ann",
                f"To correct one count, type /stack {table.seats[0].name} and the amount",
            ]
        else:
            has_cents = any(payment.amount % 1 for payment in settled.payments)
            tips = [_EXACT] if table.rounding else [_ROUND] if has_cents else []
            tips += [] if currency else ["/currency $ adds a sign"]
            advice = [" · ".join(tips)] if tips else []
            is_owed = table.stage == "over" and table is night.table and settled.payments
            advice += ["Once everybody has paid, type /paid all"] if is_owed else []
            advice += [chat_text.save(timeline.path, text)] if timeline.path and table.seats else []
        return [
            Row("Settling up", "title"),
            *map(Row, text),
            Row(""),
            *(Row(a, "aside") for a in advice),
        ]

    draft.page = rows


def _settle_through(draft: Draft, name: str, always: bool) -> None:
    if always:

        def save() -> None:
            draft.library.settings = settings.save(["banker"], name or None)

        draft.write_files = save
    draft.do(at_table.BankerSet(name))
    if draft.night.table.stage != "stakes":
        show_settlement(draft)


@command(
    "/settle [round 1]", "Each result, and the payments; through Ann for one banker", "bank", "net"
)
def settle(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/settle", rest, among=draft.everyone)
    if said.meaning == "@banker":
        _settle_through(draft, said.get("player"), bool(said.get("always")))
        return
    with_gap, typed = bool(said.get("anyway")), said.get("amount", said.get("rounds") and "1")
    nearest = read_rounding(typed) if typed else None
    table = draft.night.table
    if nearest not in (None, table.rounding) and table.stage in ("playing", "over"):
        draft.do(at_table.RoundingSet(nearest or Decimal(0)))
    show_settlement(draft, with_gap, nearest)
    draft.say("Settling up")


@command("/end", "End the night, and settle up")
def end(draft: Draft, _: str) -> None:
    table = draft.night.table
    if (at_stake := draft.night.hand or table.carried) and at_stake.stakes.brisk:
        draft.do(Abandoned())  # the chips that are counted show who got it
    draft.do(at_table.Ended())


@command("/help", "This list", "commands", "h")
def help_(draft: Draft, _: str) -> None:
    width = max(len(each.usage) for each in COMMANDS.values())
    rows = [Row(f"{each.usage:<{width}} {each.about}") for each in COMMANDS.values()]
    draft.page = lambda: [Row("Commands", "title"), *rows]
    draft.say("Commands")


@command("/quit", "Close the program; the night stays open", "exit", "q")
def quit_(draft: Draft, _: str) -> None:
    draft.request = "quit"
    draft.say("Quit: the night is saved")
