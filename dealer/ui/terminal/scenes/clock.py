"""A tournament between hands: the clock, as large as there is room for, and the field beside it."""

from dealer.base.text import listed
from dealer.ui.terminal.canvas import Canvas, Span, clip, wrap
from dealer.ui.terminal.look import Look
from dealer.view.model import TournamentView, View

_SIDE = 30


def state_of(look: Look, now: TournamentView) -> list[Span]:
    return (
        [] if now.state == "running" else [(" ", look.text), (f" {now.state.upper()} ", look.badge)]
    )


def _clock(canvas: Canvas, look: Look, now: TournamentView, width: int) -> None:
    middle, figure = width // 2, now.figure or str(now.level)
    wide = 4 * len(figure) - 1 - 2 * figure.count(":")
    scale = max(1, min((width - 2) // (2 * wide), (canvas.height - 14) // 5, 4))
    is_roomy = canvas.height >= 5 * scale + 12 and look.large_width(now.in_large_type[0]) < width
    below = [now.limits, " · ".join(filter(None, [now.following, now.next_break]))]
    lines = [line for text in below if text for line in wrap([(text, look.text)], width - 2)]
    lines += [line for note in now.notes for line in wrap([(note, look.accent)], width - 2)]
    y = max(0, (canvas.height - 5 * scale - len(lines) - (7 if is_roomy else 4)) // 2)
    unit = " · hands left" if now.hands_left else ""
    canvas.centred(middle, y, [(now.title.upper() + unit, look.strong), *state_of(look, now)])
    ink = look.bad if now.state == "running" and now.seconds and now.seconds <= 60 else look.strong
    look.huge(canvas, middle - wide * scale, y + 2, figure, ink, scale)
    y += 3 + 5 * scale
    if is_roomy:
        blinds, ante = now.in_large_type
        look.large(canvas, middle - look.large_width(blinds) // 2, y, blinds, look.accent)
        canvas.centred(middle, y + 3, [(ante, look.accent)])
    else:
        canvas.centred(middle, y, [(f"Blinds {now.blinds}", look.accent)])
    for row, line in enumerate(lines, y + (4 if is_roomy else 1)):
        canvas.centred(middle, row, line)


def _field(look: Look, view: View, now: TournamentView) -> list[list[Span]]:
    prizes = " · ".join(f"{place}\u00a0{amount}" for place, amount in now.prizes)
    parts = [(now.facts[0], look.strong), (now.facts[1], look.text), ("", look.text)]
    parts += [("PRIZES", look.strong), (prizes, look.good), ("", look.text)] if prizes else []
    if view.keeps_money:
        seats = sorted(view.seats, key=lambda seat: -(seat.stack or 0))
        parts += [(f"{clip(seat.name, 16):<17}{seat.stack!s:>9}", look.text) for seat in seats]
    elif len(now.tables) > 1:
        sizes = listed(str(len(seats)) for seats in now.tables.values()) + " players"
        parts += [("TABLES", look.strong), (sizes, look.text)]
    else:
        parts.append((", ".join(seat.name for seat in view.seats), look.text))
    parts += [("", look.text), *((" ".join(each), look.muted) for each in now.places)]
    return [line for span in parts for line in wrap([span], _SIDE - 2)]


def _final_places(canvas: Canvas, look: Look, now: TournamentView) -> None:
    shown = now.places[: canvas.height - 2]
    y, x = (canvas.height - len(shown)) // 2, max(1, canvas.width // 2 - 24)
    for row, (place, name, won) in enumerate(shown, y):
        ink = look.accent if place == "1st" else look.text
        canvas.spans(x, row, [(f"{place:>5}  ", look.muted), (clip(name, 20), ink)])
        canvas.put(x + 29, row, won, look.good)


def draw(canvas: Canvas, look: Look, view: View) -> None:
    assert view.tournament
    if view.tournament.state == "over":
        _final_places(canvas, look, view.tournament)
        return
    left = canvas.width - _SIDE
    _clock(canvas, look, view.tournament, left)
    canvas.fill(left, 0, _SIDE, canvas.height, look.panel)
    for y, line in enumerate(_field(look, view, view.tournament), 1):
        canvas.spans(left + 1, y, line)
