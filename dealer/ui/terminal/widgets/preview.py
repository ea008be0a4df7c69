"""Under the line: what Enter would do, or why the last line was refused."""

from collections.abc import Sequence

from textual.content import Content

from dealer.base.errors import Stale
from dealer.base.phrases import joined
from dealer.session.reply import Reply
from dealer.ui.terminal.canvas import Span, wrap
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.words import Words, content

_ROWS = 2


class Preview(Words):
    def show(self, state: ScreenState) -> None:
        self.set_class(bool(state.error), "-refused")
        if state.invitation and not state.error and not state.looking_up:
            self.put(Content(f"Phones: {state.invitation.join}\nScreen: {state.invitation.screen}"))
        else:
            self.put(content(_message(state, self.app.size.width - 4)))


def _message(state: ScreenState, width: int) -> list[Span]:
    look, text = state.look, state.text
    if state.error:
        return [("! ", look.bad), *look.with_cards(state.error, look.bad)]
    if state.pasted:
        return [
            (f"Enter all {len(state.pasted)} lines? Press y for yes, or n for no.", look.accent)
        ]
    if state.looking_up:
        return [(f"Your line is kept: {text}", look.muted)] if text else []
    if state.lesson and not text:
        return [(state.lesson.coaching(), look.good)]
    if state.page and not text:
        return []
    if state.answered:
        return look.with_cards(joined(" · ", state.said), look.accent)
    reply, typed, tab = state.preview, state.line_to_enter(), state.keys.label("complete")
    if reply.error:
        is_choosing = not typed or (state.scene == "commands" and state.menu.items)
        ink = look.bad if isinstance(reply.refusal, Stale) else look.muted
        offer = [(f" ({tab})", look.accent)] if reply.instead and state.scene == "table" else []
        return [] if is_choosing else [*look.with_cards(reply.error, ink), *offer]
    if reply.caution:
        instead = f". Out of turn? Press {tab}" if reply.instead and tab else ""
        spans = [(reply.caution, look.bad), (f"{instead} · ", look.accent)]
        return spans + look.with_cards(joined(" · ", [*reply.said, *_leads_to(reply)]), look.text)
    ink = look.text if typed else look.muted
    *most, last = [*reply.said, *_leads_to(reply)] or [""]
    ending = look.with_cards(last, look.strong if typed and most else ink)
    # It ends with where the line leads, so whole items before that give way.
    for kept in range(len(most), -1, -1):
        parts = most if kept == len(most) else [*most[:kept], "…"]
        spans = look.with_cards(joined(" · ", [*parts, ""]), ink) + ending
        spans = spans if typed else [("Enter: ", ink), *spans]
        if len(wrap(spans, width)) <= _ROWS:
            break
    return spans


def _leads_to(reply: Reply) -> Sequence[str]:
    return reply.script or ([f"{reply.next_player} is next"] if reply.next_player else [])
