"""The empty table, while the players are named and the stakes are set."""

from textual.geometry import Region

from dealer.base.cards import read_cards
from dealer.ui.terminal.canvas import Canvas, clip
from dealer.ui.terminal.look import BOLD, LARGE, MEDIUM, Look
from dealer.ui.terminal.scenes.felt import draw_oval
from dealer.view.model import Face, View


def draw(canvas: Canvas, look: Look, view: View, practice_key: str) -> None:
    middle = canvas.width // 2
    width, height = (
        min(canvas.width - 4, 5 * canvas.height),
        canvas.height - 2 * (canvas.height > 20),
    )
    draw_oval(canvas, look, middle - width // 2, (canvas.height - height) // 2, width, height)
    size = LARGE if height > 18 else MEDIUM
    y = (canvas.height - size.height - 6) // 2
    for place, card in enumerate(read_cards("As Kh Qc Jd Ts")):
        look.card(canvas, middle - 5 * size.width // 2 + place * size.width, y, Face(card), size)
    y += size.height + 1
    canvas.centred(middle, y, [("d e a l e r", look.on_felt + BOLD)])
    names = " · ".join(seat.name for seat in view.seats)
    canvas.centred(
        middle,
        y + 1,
        [(clip(names or "Your cards, your chips. It keeps track.", width - 12), look.on_felt)],
    )
    if practice_key:
        offer = f" New here? {practice_key} deals a practice hand "
        canvas.centred(middle, y + 3, [(offer, look.badge)])
        canvas.button(Region(middle - len(offer) // 2, y + 3, len(offer), 1), "watch")
