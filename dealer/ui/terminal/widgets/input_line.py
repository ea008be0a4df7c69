"""The line being typed, and under it what Enter would do."""

from collections.abc import Sequence

from rich.cells import cell_len

from dealer.base.errors import Stale
from dealer.session.reply import Reply
from dealer.ui.terminal.canvas import Canvas, Ink, Span, wrap
from dealer.ui.terminal.widgets.panel import Panel

_ROWS = 2


class InputLine(Panel):
    def shows(self) -> object:
        controller = self.controller
        return (
            controller.version,
            controller.editor.text,
            controller.editor.cursor,
            controller.error,
            controller.chosen,
            controller.scene,
        )

    def _lead(self) -> str:
        return "find " if self.controller.looking_up else "> "

    def _before_cursor(self, width: int) -> str:
        editor = self.controller.editor
        before = editor.text[: editor.cursor][-width:]
        while before and cell_len(before) > width - len(self._lead()) - 3:
            before = before[1:]
        return before

    def cursor_column(self, width: int) -> int:
        return 1 + len(self._lead()) + cell_len(self._before_cursor(width))

    def draw(self, canvas: Canvas) -> None:
        look, editor = self.controller.look, self.controller.editor
        x = canvas.put(1, 0, self._lead(), look.accent)
        before, after = self._before_cursor(canvas.width), editor.text[editor.cursor :]
        cursor = Ink(look.theme.background, look.theme.text)
        canvas.spans(
            x, 0, [(before, look.strong), (after[:1] or " ", cursor), (after[1:], look.strong)]
        )
        for y, line in enumerate(wrap(self._message(canvas.width - 4), canvas.width - 4), 1):
            canvas.spans(3, y, line)
        if self.controller.refused_line and not editor.text:
            keys, is_repeating = self.controller.keys, self.controller.is_repeating
            how = f"{keys.label('erase')} brings the line back · {keys.label('back')} drops it"
            lead = "Nothing was entered. " * is_repeating
            canvas.put(x + 2, 0, lead + how, look.accent if is_repeating else look.muted)
        elif (
            (tip := self.controller.view.prompt.tip)
            and not editor.text
            and self.controller.scene == "table"
        ):
            canvas.put(canvas.width - cell_len(tip) - 1, 0, tip, look.muted)
        if self.controller.error:
            canvas.put(1, 1, "!", look.bad)

    def _message(self, width: int) -> list[Span]:
        controller, look = self.controller, self.controller.look
        if controller.error:
            return look.with_cards(controller.error, look.bad)
        if controller.pasted:
            return [
                (
                    f"Enter all {len(controller.pasted)} lines? Press y for yes, or n for no.",
                    look.accent,
                )
            ]
        if controller.looking_up:
            return (
                [(f"Your line is kept: {controller.line.text}", look.muted)]
                if controller.line.text
                else []
            )
        if shown := controller.invitation:
            # Each is one piece, so that the two have a line each.
            links = {"Phones": shown.join, "Screen": shown.screen}
            return [(f"{name}: {link}".ljust(width), look.page) for name, link in links.items()]
        if controller.lesson and not controller.line.text:
            return [(controller.lesson.coaching(), look.good)]
        if controller.page and not controller.line.text:
            return []
        if controller.answered:
            return look.with_cards(" · ".join(controller.said), look.accent)
        reply, typed = controller.preview, controller.line_to_enter()
        if reply.error:
            is_choosing = not typed or (controller.scene == "commands" and controller.menu.items)
            ink = look.bad if isinstance(reply.refusal, Stale) else look.muted
            return [] if is_choosing else look.with_cards(reply.error, ink)
        if reply.caution:
            tab = controller.keys.label("complete")
            instead = f". Out of turn? Press {tab}" if reply.instead and tab else ""
            spans = [(reply.caution, look.bad._replace(bold=True)), (f"{instead} · ", look.accent)]
            return spans + look.with_cards(" · ".join([*reply.said, *_leads_to(reply)]), look.text)
        ink = look.text if typed else look.muted
        *most, last = [*reply.said, *_leads_to(reply)] or [""]
        ending = look.with_cards(last, look.strong if typed and most else ink)
        # It ends with where the line leads, so whole items before that give way.
        for kept in range(len(most), -1, -1):
            parts = most if kept == len(most) else [*most[:kept], "…"]
            lead = ("" if typed else "Enter: ") + "".join(f"{part} · " for part in parts)
            spans = look.with_cards(lead, ink) + ending
            if len(wrap(spans, width)) <= _ROWS:
                break
        return spans


def _leads_to(reply: Reply) -> Sequence[str]:
    return reply.script[-1:] or ([f"{reply.next_player} is next"] if reply.next_player else [])
