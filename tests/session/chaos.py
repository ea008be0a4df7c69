"""A careless dealer, who types anything, and what must hold whatever is typed."""

from msgspec.structs import replace

from dealer.base.text import printable
from dealer.engine.state import prompts as ask
from dealer.engine.state.notices import Sealed, Unsealed
from dealer.language.commands import COMMANDS
from dealer.session.report import as_json
from dealer.session.window import view
from dealer.storage.replay import night_after
from dealer.storage.timeline import Timeline
from dealer.view.viewers import DEALER

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo")
DECK = [rank + suit for rank in "23456789tjqka" for suit in "cdhs"]
MISHAPS = """\
/undo|/undo|/undo|/redo|/fold {name}|/fold {name} since {small}|/dead {name}|/misdeal|/skip|/cancel
/pot {amount}|/stack {name} {amount}|/rebuy {name} {amount}|/light {name} {amount}|/exposed {card}
/runout|/early {name} b{small}|/early {name} f|/early {name} c|/fix {known} {card}|/award {name}
/award all {name}|/award high {name} low {other}|/overrule {name}|/overrule low {name}|/chop
/chop {name} {other}|/show {name} {card} {card2}|/openers no|/openers yes|{name} muck|/out {name}
/back {name}|/move {name} after {other}|/leave {name}|/leave {name} {amount}|/join {anyone} {amount}
/dealer {name}|/cashout {name} {small}|each {small} fold {name}|each {amount} all {name}
/stakes no limit|/stakes pot limit|/stakes 2/4 kill|/stakes 1-5 straddle|/stakes dealer antes
/stakes bb ante|/stakes 1-5 ante 2|/stakes steps only|/stakes chip .5|/rotation horse|/rotation off
/lend {name} {other} {small}|/paid {name} {other} {small}|/expense {name} {amount} pizza
/fee {name} 1|/charge|/charge {small}|/charge {name} {small}|/charge {small} round 1
/pay {name} {small}|/wild 7
/stakes bank only|/stakes cash box|/stakes 1-5|/stakes steps only buy-in 20|/gap share|/gap {name}
/gap recount|/stack {name} 7.50|pot {amount}|again|{name} folds|q 7|ahead|out|won {small}|how much?
/stakes rake 10% up to 2|/stakes cap 9|/stakes dead button missed blinds|/stakes half kill
/stakes button straddle|/stakes one blind|/stakes bomb pot every orbit|/stakes odd chips by suit
run it twice|/run 3|{name} straddles|pot|/exposed {name} {card}|/stand-up 2|/seven-deuce 1
/high-hand 1|/seven-deuce won|/side-bet {name} {other} {amount}
b{small} c c c|/end|/settle round 5|/settle|/history|/history {small}|/rules""".replace(
    "\n", "|"
).split("|")
WORDS = """\
k c f b r all each fold light buy pass muck high low both none board side main to by pot since after
in and knock yes no done 0 1 2 3 7 99 -1 .5 0,25 1e9 50¢ $1 1,000 1.000 ٣ ² ½ Ann Bob Cy as kd 10h
""".split()  # noqa: SIM905
SIGNS = ["!", "=", "/", ",", ";", '"', "'", "*", "?", "-", "\\", "[/]", "\x1b[2J", "\0", "\ud800"]


def nonsense(chance):
    parts = [chance.choice(WORDS if chance.random() < 0.8 else SIGNS) for _ in range(6)]
    line = "".join(part + chance.choice(" " * 5 + ",=")[: chance.randint(0, 5)] for part in parts)
    line = line[: chance.randint(1, len(line))]
    return f"/{chance.choice(list(COMMANDS))} {line}" if chance.random() < 0.5 else line


def mishap(chance, night):
    names = list(night.stacks) or NAMES
    known = list(night.hand.stock.faces.values()) if night.hand else []
    known += [card for laid in night.last.hands for card in laid.cards] if night.last else []
    return chance.choice(MISHAPS).format(
        name=chance.choice(names),
        other=chance.choice(names),
        anyone=chance.choice(NAMES),
        small=chance.randint(1, 4),
        amount=chance.choice([0, 1, 2, 5, 9, 30]),
        card=chance.choice(DECK),
        card2=chance.choice(DECK),
        known=chance.choice(known or DECK),
    )


def _cards(chance, night, count):
    seen = {face.lower() for face in night.hand.stock.faces.values()}
    unseen = [card for card in DECK if card not in seen]
    return " ".join(chance.sample(unseen, min(count, len(unseen))))


def sensible(chance, night, games):
    """A line that is likely to be taken."""
    prompt, pick = night.prompt, chance.choice
    match prompt:
        case ask.Bet() if prompt.price >= prompt.stack:
            return pick(["all", "all", "f", "light", "buy 20"])
        case ask.Bet():
            return pick(["", "", "", "", "c", "b", "b", "r pot", "f", "f", "all!"])
        case ask.Cards():
            count = 1 if prompt.topic == "chase" else sum(len(want.cards) for want in prompt.wants)
            return pick([_cards(chance, night, count), ""])
        case ask.Showdown() if prompt.wants and chance.random() < 0.7:
            return _cards(chance, night, len(prompt.wants[0].cards))
        case ask.Showdown():
            return f"/award {pick(prompt.open_shares[0][1] or NAMES)}"
        case ask.Choose():
            return pick(prompt.choices).word
        case ask.WhichPlayers():
            return pick([*prompt.among, "none"])
        case ask.Counts():
            return pick(["", str(chance.randint(0, 3))])
        case ask.Amount():
            return night.table.unit.say(chance.randint(0, prompt.most))
        case ask.FreeText():
            return pick(["bet", "show", "deal one"])
    if prompt.kind in ("game", "redeal") and len(night.table.dealt_in()) < 2:
        name = pick(NAMES)
        return pick([f"/rebuy {name} 20", f"/back {name}", f"/join {name}", "/chop"])
    if prompt.kind == "game":
        return "" if prompt.default and chance.random() < 0.8 else pick(games)
    return "/undo" if prompt.kind in ("over", "count") else ""


def state(night):
    """Everything that later answers depend on, as text that no later change can alter."""
    hand = night.hand
    in_hand = hand and [
        hand.players,
        hand.progress.step,
        hand.pots(),
        hand.log.marks,
        hand.log.moves,
        hand.stock.faces,
        hand.stock.stub,
        hand.stock.muck,
        len(hand.progress.queue),
    ]
    return repr([night.table, night.prompt, night.last, in_hand])


def check_chips(night):
    """Every chip on the table was bought, is owed, or stands on the unaccounted line."""
    bank = sum(seat.bought - seat.cashed for seat in night.table.seats)
    explained = bank + sum(night.owed.values()) + night.unaccounted
    explained -= sum(seat.gap for seat in night.table.seats) + night.table.kitty
    assert sum(seat.lent for seat in night.table.seats) == 0
    assert sum(night.stacks.values()) + night.pot == explained
    assert min([night.pot, *night.stacks.values(), *night.owed.values()]) >= 0
    if night.hand:
        assert sum(pot.amount for pot in night.hand.pots()) == night.pot
        assert all(pot.amount >= 0 for pot in night.hand.pots())
        assert all(min(player.paid, player.bet) >= 0 for player in night.hand.players)


def check_line(session, line):
    """Preview the line, enter it, and hold the session to its promises."""
    before, lines = state(session.night), len(session.timeline.done)
    preview = session.preview(line)
    assert state(session.night) == before
    reply = session.answer(line)
    after = state(session.night)
    assert preview.error == reply.error
    if reply.error:
        assert (after, len(session.timeline.done)) == (before, lines)
        assert reply.error == printable(reply.error)
        return reply
    assert reply.said or reply.script, "the screen has to say what the line did"
    if not any(isinstance(notice, Sealed | Unsealed) for notice in session.night.said):
        assert (preview.said, preview.script) == (reply.said, reply.script)
    check_chips(session.night)
    reopened = night_after(Timeline(session.timeline.done))
    assert state(reopened) == after
    assert replace(view(reopened, DEALER), revision=0, said=(), is_echo=False) == replace(
        view(session.night, DEALER), revision=0, said=(), is_echo=False
    )
    if hand := session.night.hand:
        assert hand.progress.task.prompt() == hand.progress.task.prompt()
        assert state(session.night) == after
    as_json(session, reply)
    return reply
