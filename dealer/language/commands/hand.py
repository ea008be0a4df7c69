"""Commands for what happens out of the usual order of a hand."""

from dealer.base.cards import read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.money import is_amount
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Bet
from dealer.language import bets, cards, wagers
from dealer.language.asides import read_payment
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.reopening import before_the_payout
from dealer.language.said_settings import read_wild_cards
from dealer.language.words import RUN_PART, is_run


@command("/show Bob as kd", "A hand shown early, as when all-in")
def show_early(draft: Draft, rest: str) -> None:
    words = draft.words(rest)
    name = words.need_player()
    cards.read_named_cards(draft, words, name)
    words.finish()


@command("/openers [yes|no]", "The opener shows openers now, or cannot")
def openers(draft: Draft, rest: str) -> None:
    if rest.lower() not in ("", "yes", "y", "no", "n"):
        raise NotUnderstood("Type /openers yes, or /openers no for a false opener.")
    draft.do(ev.OpenersShown(not rest.lower().startswith("n")))


@command("/pay Bob 5", "A price or a penalty, into the pot; /pay Bob pot matches it")
def pay(draft: Draft, rest: str) -> None:
    read_payment(draft, draft.bet_words(rest))


@command("/wild 7", "Say what the cards have made wild, or none")
def wild(draft: Draft, rest: str) -> None:
    if not rest:
        raise NotUnderstood("Say what is wild: /wild 7, or /wild none.")
    with before_the_payout(draft):
        draft.do(ev.MadeWild(read_wild_cards(rest)))


@command("/run [2]", "Run the rest of the board two to four times, once the betting is over")
def run(draft: Draft, rest: str) -> None:
    wagers.run_it(draft, rest)


@command("/straddle [Bob] [8]", "A straddle for this hand, from any seat")
def straddle(draft: Draft, rest: str) -> None:
    name, _, last = rest.rpartition(" ")
    wagers.straddle(draft, *((name, last) if is_amount(last) else (rest, "")))


@command("/misdeal", "Bets go back, antes stay, and it is dealt again")
def misdeal(draft: Draft, _: str) -> None:
    draft.do(ev.Misdealt())


@command("/exposed [Bob] kd", "A card was exposed: it is replaced, but in stud it stays")
def exposed(draft: Draft, rest: str) -> None:
    words = draft.words(rest)
    name = words.player() if words and not cards.at_cards(words) else None
    typed = read_cards(words.rest())
    if len(typed) != 1:
        raise NotUnderstood("Name the one card that was seen: /exposed kd.")
    draft.do(ev.Exposed(typed[0], name or ""))


@command("/dead Bob", "A dead hand, which counts as a fold")
def dead(draft: Draft, rest: str) -> None:
    words = draft.words(rest)
    draft.do(ev.Folded(words.need_player(), dead=True))
    words.finish()


@command(
    "/early Bob b3", "Action out of turn: it stands unless the bet changes", "out-of-turn", "oot"
)
def early(draft: Draft, rest: str) -> None:
    words, prompt = draft.words(rest), draft.prompt
    if not isinstance(prompt, Bet):
        raise NotAllowed("No betting round is under way.")
    name, word = words.need_player(), words.peek()
    if is_run(word) and len(RUN_PART.findall(word)) == 1:
        words.put_back(*filter(None, (words.take()[0], word[1:].rstrip("!"))))
    verb, action = words.peek(), words.take_action()
    if action == "raise":
        act = ev.Acted(name, "raise", bets.read_raise(draft, words, prompt, verb))
    elif action == "check" and not prompt.opening:
        raise NotAllowed(f"There is a bet, so {name} cannot have checked. Say c, r or f.")
    elif action in ("check", "call", "fold"):
        act = ev.Acted(name, "fold" if action == "fold" else "call")
    else:
        raise NotUnderstood(f"Say what {name} did: /early {name} k, c, f or b3.")
    words.finish()
    draft.do(ev.ActedEarly(act))


@command("/runout", "The deck has run out: reshuffle, or share a card", "reshuffle")
def runout(draft: Draft, _: str) -> None:
    draft.do(ev.RanOut())


@command("/cancel", "Call the hand off: every chip goes back")
def cancel(draft: Draft, _: str) -> None:
    draft.do(ev.Cancelled())
