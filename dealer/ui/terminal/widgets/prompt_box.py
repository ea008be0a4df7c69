"""What the last line did, and what to do now, with the price in large type."""

from dealer.ui.terminal.canvas import Canvas, Ink, Span, clip, wrap
from dealer.ui.terminal.widgets.panel import Panel

_LEAST_IN_HAND = 3


class PromptBox(Panel):
    def blank(self) -> Ink:
        return self.controller.look.panel

    def _price(self) -> str:
        return str(self.controller.view.prompt.price or "")

    def _price_width(self) -> int:
        return self.controller.look.large_width(self._price()) + 11 if self._price() else 0

    def _prompt(self) -> list[list[Span]]:
        """A paragraph for each line of the prompt. The last has the badge of whoever is asked."""
        look, prompt = self.controller.look, self.controller.view.prompt
        paragraphs = [look.with_cards(text, look.strong) for text in prompt.lines]
        if prompt.player and prompt.asks:
            badge = f" {clip(prompt.player, 40)} ", look.badge
            paragraphs.append([badge, *look.with_cards(f" {prompt.asks}", look.strong)])
        return paragraphs

    def _stacks(self) -> str:
        view = self.controller.view
        parts = [
            f"{clip(seat.name, 12)} {seat.stack}" for seat in view.seats if seat.stack is not None
        ]
        if not parts:
            parts = [
                "Bought:",
                *(f"{clip(name, 12)} {amount}" for name, amount in view.bought.items()),
            ]
        parts += [f"{clip(name, 12)} owes {amount}" for name, amount in view.owed.items()]
        if view.unaccounted:
            parts.append(view.off_by)
        return " · ".join(part.replace(" ", "\u00a0") for part in parts).replace(": · ", ": ")

    def _long_news(self, width: int) -> str:
        """What has to be read out whole, such as who moves where, or whom a leaver pays."""
        said = self.controller.said
        needed = said if self.controller.scene == "clock" else said[-1:]
        is_long = len(" · ".join(needed)) > width - 5 and not self.controller.view.hand
        return " · ".join(said) if is_long else ""

    def _lines(self, width: int) -> list[list[Span]]:
        look, view, paragraphs = self.controller.look, self.controller.view, self._prompt()
        if news := self._long_news(width):
            paragraphs.insert(0, [(clip(news, 4 * width), look.text)])
        if view.hand and view.hand.warning:
            paragraphs.append([(f"! {view.hand.warning}", look.bad)])
        if (
            not view.hand
            and view.stage in ("playing", "over")
            and view.bought
            and not self.controller.page
        ):
            paragraphs.append([(self._stacks(), look.muted)])
        paragraphs += [[(f"▸ {each}", look.accent)] for each in self.controller.questions[:2]]
        room = width - 3 - self._price_width()
        return [line for paragraph in paragraphs for line in wrap(paragraph, room)]

    def wanted_height(self, width: int, roomy: bool) -> int:
        """It keeps one height through a hand, as far as it can, so that nothing jumps."""
        least = _LEAST_IN_HAND if self.controller.view.hand else 1
        return 1 + max(least, len(self._lines(width))) + 2 * roomy

    def draw(self, canvas: Canvas) -> None:
        controller, look = self.controller, self.controller.look
        canvas.fill(0, 0, canvas.width, 1, look.theme.background)
        said = [] if self._long_news(canvas.width) else list(controller.said)
        # The newest part matters most, so the oldest gives way.
        while len(said) > 1 and len(" · ".join(said)) > canvas.width - 5:
            said = ["…", *said[2 if said[0] == "…" else 1 :]] if len(said) > 2 else said[1:]
        if said:
            canvas.spans(1, 0, [("✓ ", look.good), *look.with_cards(" · ".join(said), look.muted)])
        for y in range(1, canvas.height):
            canvas.put(0, y, "▌", look.accent)
        lines = self._lines(canvas.width)
        top = 1 + (canvas.height - 1 - len(lines)) // 2
        for y, line in enumerate(lines, top):
            canvas.spans(2, y, line)
        if price := self._price():
            x, y = canvas.width - self._price_width(), 1 + (canvas.height - 4) // 2
            canvas.put(x + 1, y + 1, "TO CALL", look.strong)
            look.large(canvas, x + 9, y, price, look.accent)
