"""The empty table, while the players are named and the stakes are set."""

from dealer.base.cards import read_cards
from dealer.ui.terminal.canvas import Canvas, clip
from dealer.ui.terminal.controller import Controller
from dealer.ui.terminal.look import LARGE, MEDIUM
from dealer.ui.terminal.scenes.felt import draw_oval
from dealer.view.model import Face


def draw(canvas: Canvas, controller: Controller) -> None:
    look, middle = controller.look, canvas.width // 2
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
    canvas.centred(middle, y, [("d e a l e r", look.on_felt._replace(bold=True))])
    names = " · ".join(seat.name for seat in controller.view.seats)
    canvas.centred(
        middle,
        y + 1,
        [(clip(names or "Your cards, your chips. It keeps track.", width - 12), look.on_felt)],
    )
    if controller.is_first_run:
        offer = f" New here? {controller.keys.label('watch') or '/practice'} deals a practice hand "
        canvas.centred(middle, y + 3, [(offer, look.badge)])
        canvas.button(
            middle - len(offer) // 2, y + 3, len(offer), 1, lambda: controller.start_lesson(None)
        )
