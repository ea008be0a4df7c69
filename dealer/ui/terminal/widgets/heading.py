"""The top line: the game and the stakes, and whose deal it is."""

from dealer.ui.terminal.canvas import Span, clip, width_of
from dealer.ui.terminal.state import ScreenState
from dealer.ui.terminal.widgets.words import Words, at_both_ends


class Heading(Words):
    def show(self, state: ScreenState) -> None:
        look, view, lesson, width = state.look, state.view, state.lesson, self.app.size.width
        game = None if state.scene == "picker" or view.stage == "over" else view.game
        title, right = game.name if game else "Tournament" if view.tournament else "dealer", ""
        left: list[Span] = [(f" {lesson.title} ", look.badge), (" ", look.text)] if lesson else []
        left.append((title, look.accent))
        if view.stage == "playing":
            about = [view.table_stakes]
            if game:
                pays = "-".join(game.sides) if game.sides in (("low",), ("high", "low")) else ""
                twists = [
                    game.twist_words.get(k, f"{k}={v}")
                    for k, v in game.twists.items()
                    if k != "pays"
                ]
                about = [pays, view.stakes, *twists]
            left.append(("".join(f" · {part}" for part in about if part), look.text))
            right = f"hand {view.number} · {clip(view.dealer, width // 10)} deals"
            following = f" · next: {clip(view.next_dealer, width // 10)}"
            if (now := view.tournament) and not view.hand:
                halted = "" if now.state == "running" else now.state
                right = " · ".join(filter(None, [now.title, now.blinds, now.figure, halted]))
            elif game and view.result:
                right = f"hand {view.result.number} is over"
            elif width_of([*left, (right + following, look.text)]) + 3 < width:
                right += following
        self.put(at_both_ends(left, [(right, look.muted)], width - 2))
