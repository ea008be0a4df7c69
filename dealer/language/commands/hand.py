"""Commands for what happens out of the usual order of a hand."""

from dealer.base.cards import read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Bet
from dealer.language import bets, cards, straddling
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.reopening import before_the_payout
from dealer.language.said_settings import read_wild_cards
from dealer.language.terse.forms import form_at_table, one_player, read_form


@command("/show Bob as kd", "A hand shown early, as when all-in")
def show_early(draft: Draft, rest: str) -> None:
    how = "Type the cards after the name: /show Bob as kd."
    cards.lay_down(draft, read_form(draft, "/show", rest, how))


@command("/openers [yes|no]", "The opener shows openers now, or cannot")
def openers(draft: Draft, rest: str) -> None:
    how = "Type /openers yes, or /openers no for a false opener."
    draft.do(ev.OpenersShown(read_form(draft, "/openers", rest, how).meaning == "@shown"))


@command("/pay Bob 5", "A price or a penalty, into the pot; /pay Bob pot matches it")
def pay(draft: Draft, rest: str) -> None:
    draft.need_bets()
    said = read_form(draft, "/pay", rest, "Say who pays, and how much: /pay Bob 5.")
    amount = draft.night.pot if said.meaning == "@pot" else draft.amount(said.get("amount"))
    if not amount:
        raise NotUnderstood("The amount has to be more than 0.")
    draft.do(ev.PaidIn(said.get("player"), amount))


@command("/wild 7", "Say what the cards have made wild, or none")
def wild(draft: Draft, rest: str) -> None:
    if not rest:
        raise NotUnderstood("Say what is wild: /wild 7, or /wild none.")
    with before_the_payout(draft):
        draft.do(ev.MadeWild(read_wild_cards(rest)))


@command("/run [2]", "Run the rest of the board two to four times, once the betting is over")
def run(draft: Draft, rest: str) -> None:
    how = "Say how many times to run it: /run 2, /run 3 or /run 4."
    draft.do(ev.RunAgain(int(read_form(draft, "/run", rest, how).get("times", 2))))


@command("/straddle [Bob] [8]", "A straddle for this hand, from any seat")
def straddle(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/straddle", rest)
    straddling.straddle(draft, said.get("player"), said.get("amount"), bool(said.get("button")))


@command("/misdeal", "Bets go back, antes stay, and it is dealt again")
def misdeal(draft: Draft, _: str) -> None:
    draft.do(ev.Misdealt())


@command("/exposed [Bob] kd", "A card was exposed: it is replaced, but in stud it stays")
def exposed(draft: Draft, rest: str) -> None:
    how = "Name the one card that was seen: /exposed kd."
    said = read_form(draft, "/exposed", rest, how)
    if len(typed := read_cards(said.get("cards"))) != 1:
        raise NotUnderstood(how)
    draft.do(ev.Exposed(typed[0], said.get("player")))


@command("/dead Bob", "A dead hand, which counts as a fold")
def dead(draft: Draft, rest: str) -> None:
    draft.do(ev.Folded(one_player(draft, rest), dead=True))


@command(
    "/early Bob b3", "Action out of turn: it stands unless the bet changes", "out-of-turn", "oot"
)
def early(draft: Draft, rest: str) -> None:
    if not isinstance(prompt := draft.prompt, Bet):
        raise NotAllowed("No betting round is under way.")
    how = "Say who acted, and what they did: /early Bob k, c, f or b3."
    said = read_form(draft, "/early", rest, how)
    name, (action, *more) = said.get("player"), bets.actions_of(form_at_table(draft, rest), said)
    if more or action.does not in ("bet", "raise", "check", "call", "fold"):
        raise NotUnderstood(how)
    if action.does == "check" and not prompt.opening:
        raise NotAllowed(f"There is a bet, so {name} cannot have checked. Say c, r or f.")
    if action.does in ("bet", "raise"):
        act = ev.Acted(name, "raise", bets.raised_to(draft, prompt, action))
    else:
        act = ev.Acted(name, "fold" if action.does == "fold" else "call")
    draft.do(ev.ActedEarly(act))


@command("/runout", "The deck has run out: reshuffle, or share a card", "reshuffle")
def runout(draft: Draft, _: str) -> None:
    draft.do(ev.RanOut())


@command("/cancel", "Call the hand off: every chip goes back")
def cancel(draft: Draft, _: str) -> None:
    draft.do(ev.Cancelled())
