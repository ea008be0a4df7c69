"""What was played: a night's hands, and one hand retold."""

from typing import Any, NamedTuple

from dealer.base.cards import Card
from dealer.base.errors import NotFound
from dealer.base.rows import Row, wrapped
from dealer.base.text import counted, listed, quoted
from dealer.engine.state.events import Fixed, Saw
from dealer.night.record import Record
from dealer.storage.timeline import Timeline
from dealer.view.wording import records


class Played(NamedTuple):
    record: Record
    story: list[str]  # what each line did, since the hand before
    lines: range  # of the timeline


def hands(timeline: Timeline) -> list[Played]:
    """A hand that was corrected after its payout appears once, with the correction in its story."""
    played: list[Played] = []
    story: list[str] = []
    first = 0
    for at, line in enumerate(timeline.done):
        while played and played[-1].lines.stop > at - line.back:
            corrected = played.pop()
            story, first = corrected.story + story, corrected.lines.start
        if said := timeline.said(line):
            story.append(" · ".join(said))
        if line.record:
            played.append(Played(timeline.record(line), story, range(first, at + 1)))
            story, first = [], at + 1
    return played


def seen_cards(timeline: Timeline, played: Played) -> set[Card]:
    """The cards that were typed as they came face up, and not just at the showdown."""
    seen: set[Card] = set()
    for event in (event for at in played.lines for event in timeline.events(timeline.done[at])):
        if isinstance(event, Saw):
            seen.update(event.cards)
        elif isinstance(event, Fixed):
            seen.add(event.new)
    return seen


def _winners(record: Record) -> list[str]:
    return list(dict.fromkeys(win.player for award in record.awards for win in award.winners))


def _with_net(record: Record, name: str) -> str:
    if not record.stakes.money:
        return name
    sign = "+" if record.net[name] >= 0 else ""
    return f"{name} {sign}{record.unit.say(record.net[name])}" + (
        " chips" if record.stakes.tournament else ""
    )


def summary(record: Record) -> str:
    result = listed(_with_net(record, name) for name in _winners(record))
    result = result or (
        "called off" if record.void else "carried" if record.carried_because else "played"
    )
    star = " *" if record.marks else ""
    return f"{record.number:>3}  {record.game.as_called} ({record.dealer}): {result}{star}"


def as_json(record: Record) -> dict[str, Any]:
    return {
        "hand": record.number,
        "game": record.game.id,
        "title": record.game.title,
        "dealer": record.dealer,
        "winners": _winners(record),
        "net": {name: record.unit.number(net) for name, net in record.net.items()},
        "carried": record.unit.number(record.carried_out),
        "called_off": record.void,
        "marks": records.marks(record),
    } | ({"in_chips": True} if record.stakes.tournament else {})


def retold_as_json(played: Played) -> dict[str, Any]:
    record = played.record
    return as_json(record) | {
        "board": list(record.board),
        "shown": {laid.player: list(laid.cards) for laid in record.hands},
        "story": played.story,
        "showdown": records.script(record),
    }


def retold(played: Played, width: int = 79) -> list[Row]:
    record = played.record
    rows = [
        Row(f"Hand {record.number}: {record.game.as_called}, dealt by {record.dealer}", "title")
    ]
    rows += [row for said in played.story for row in wrapped(said, width, "  ")]
    return rows + [
        row for line in records.script(record) for row in wrapped(line, width, style="heading")
    ]


def find_hand(played: list[Played], number: str) -> Played:
    for each in played:
        if str(each.record.number) == number.strip().removeprefix("#").lstrip("0"):
            return each
    has = counted(len(played), "finished hand")
    raise NotFound(f"There is no hand {quoted(number)}: this night has {has}.")


def listing(played: list[Played]) -> list[Row]:
    rows = [Row(summary(each.record)) for each in played]
    if any(each.record.marks for each in played):
        rows.append(Row("* The dealer stepped in; the hand's story says how.", "dim"))
    return rows or [Row("No hand has been finished yet.")]


def tonight(timeline: Timeline, number: str = "") -> list[Row]:
    played = hands(timeline)
    if number:
        return retold(find_hand(played, number))
    title = [Row("Hands", "title")] if played else []
    return title + listing(played)
