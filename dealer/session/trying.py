"""What each kind of intent does to a draft. This brings in the whole grammar, so it loads late."""

from dealer.answers.commands import corrections
from dealer.answers.draft import Draft
from dealer.answers.line import read_line
from dealer.answers.tap import Tap
from dealer.answers.taps import read_tap
from dealer.answers.tournaments.playing import top_up
from dealer.engine.state.events import Bought
from dealer.session.intents import Act, Buy, Intent, Redo, TopUp, Typed, Undo
from dealer.view.viewers import Actor


def try_intent(draft: Draft, actor: Actor, intent: Intent) -> None:
    match intent:
        case Typed(line):
            read_line(draft, line)
        case Tap():
            read_tap(draft, actor, intent)
        case Buy(name, amount):
            draft.do(Bought(name, draft.chips(amount)))
        case TopUp(name, what):
            top_up(draft, name, what)
        case Act(event):
            draft.do(event)
        case Undo():
            corrections.undo(draft, "")
        case Redo():
            corrections.redo(draft, "")
