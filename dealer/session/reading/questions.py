"""What the table asks aloud: `what's wild?`, `whose turn is it?`, `how much?`."""

import re
from collections.abc import Callable

from dealer.base.text import capital, listed
from dealer.games.model.traits import traits
from dealer.language.commands import pages
from dealer.language.draft import Draft
from dealer.language.line_kinds import is_question
from dealer.session.window import view
from dealer.view.model import View
from dealer.view.viewers import DEALER
from dealer.view.wording import stakes

_Answer = Callable[[Draft, View, str], str]


def _wild(draft: Draft, seen: View, _: str) -> str:
    said: list[str] = [each.text for each in seen.reminders if each.is_wild]
    hand = draft.night.hand
    if hand and hand.wild.is_unknown:
        said.append("The up cards were not typed, so there may be more")
    if not hand:
        return (
            f"Wild: {seen.result.wild}"
            if seen.result and seen.result.wild
            else "No hand is being played"
        )
    if not said and "wild" in traits(hand.game):
        return "Nothing is wild so far"
    return " · ".join(said) or "Nothing is wild"


def _deal(draft: Draft, seen: View, _: str) -> str:
    return f"It is {seen.dealer}'s deal"


def _turn(draft: Draft, seen: View, _: str) -> str:
    prompt = seen.prompt
    if not seen.hand:
        return _deal(draft, seen, "")
    return f"It is {prompt.player}'s turn" if prompt.player else " ".join(prompt.lines).rstrip(".")


def _pot(draft: Draft, seen: View, _: str) -> str:
    return f"The pot is {seen.pot}" if seen.keeps_money else "The bets are not being kept"


def _price(draft: Draft, seen: View, _: str) -> str:
    prompt, pot = seen.prompt, _pot(draft, seen, "")
    if prompt.kind != "bet" or not seen.keeps_money:
        return pot
    return f"It is {prompt.price or 'nothing'} for {prompt.player} to call · {pot}"


def _stack(draft: Draft, seen: View, who: str) -> str:
    name = draft.money_words(who).need_player()
    stack = next(seat.stack for seat in seen.seats if seat.name == name)
    has = "has not been counted" if stack is None else f"has {stack}"
    return f"{name} {has}" + (f", and has bought {seen.bought[name]}" if seen.bought else "")


def _who_is_in(draft: Draft, seen: View, _: str) -> str:
    return f"In: {listed(seat.name for seat in seen.seats if not seat.out)}"


def _stakes(draft: Draft, seen: View, _: str) -> str:
    if seen.tournament:
        return f"{seen.tournament.title}: {seen.tournament.blinds}"
    agreed = (draft.night.hand or draft.night.table).stakes
    return capital((stakes.in_full if agreed.money else stakes.limit)(agreed, draft.unit))


def _rankings(draft: Draft, seen: View, _: str) -> str:
    pages.rules(draft, "hands")
    return ""


def _rules(draft: Draft, seen: View, about: str) -> str:
    pages.rules(draft, "" if re.fullmatch("(?:this|that)(?: one| game)?|it", about) else about)
    return ""


def _books(draft: Draft, seen: View, _: str) -> str:
    pages.settle(draft, "")
    return ""


# The first that fits is the answer. A group is what the question is about.
_QUESTIONS: dict[str, _Answer] = {
    r".*\bwilds?(?: cards?)?(?: now| again| here)?": _wild,
    r".*\bbeats?\b.*|.*\b(?:rankings?|better|higher)\b.*": _rankings,
    r"(?:whose?|who is|who) (?:deal|the dealer).*": _deal,
    r".*\b(?:turn|go|action|bet) is it.*|is it (?:on )?(?:me|my turn)": _turn,
    r"(?:whose?|who is|who) (?:turn|go|action|bet|next|up|it on|first|opens|acts).*": _turn,
    r"who(?:s| is) (?:still )?(?:in|left)": _who_is_in,
    r"who(?:s| is) (?:winning|ahead|losing|down)|who owes.*": _books,
    r"(?:what|how).*\bpot": _pot,
    r"what.*\b(?:stakes|limits?|ante|blinds)": _stakes,
    r"how much (?:does|has) (.+?) (?:have|got)(?: left)?": _stack,
    r"how much(?: is it)?(?: to .+)?|what(?:s| is) (?:it to .+|the (?:bet|call|price))": _price,
    r"what (?:are we playing|game is (?:this|it)|wins|are the rules)": _rules,
    r"what(?:s| is) the game": _rules,
    r"how (?:does|do (?:you|we|i) (?:play|deal)) (.+?)(?: go| work)?": _rules,
    r"what(?:s| is| are| does) (?:an? |the )?(.+?)(?: mean)?": _rules,
}


def answer(draft: Draft, line: str) -> bool:
    """False if it is no question that is known."""
    said = re.sub("['’?!.,]", "", line.lower()).strip()
    if len(said) > 80 or not (is_question(line) or line.endswith("?")):
        return False
    for pattern, tell in _QUESTIONS.items():
        if found := re.fullmatch(pattern, said):
            if text := tell(draft, view(draft.night, DEALER), "".join(found.groups())):
                draft.say(text)
            return True
    return False
