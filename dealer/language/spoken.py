"""Numbers and cards as they are said aloud, put as they are typed."""

import re
from collections.abc import Collection
from decimal import Decimal

from dealer.base.cards import RANKS, SUIT_NAMES, rank_name
from dealer.base.money import is_amount
from dealer.reader.tokens import NUMBERS

_COINS: dict[str, int | Decimal] = {
    "penny": 1,
    "pennies": 1,
    "nickel": 5,
    "dime": 10,
    "quarter": 25,
    "bit": Decimal("12.5"),
}
_SAID = {
    *NUMBERS,
    *_COINS,
    "pennie",
    "hundred",
    "thousand",
    "cent",
    "dollar",
    "buck",
    "euro",
    "pound",
}
_PARTS = {"a half": Decimal("0.5"), "a quarter": Decimal("0.25")}
_RANKS = {rank_name(rank): letter.lower() for rank, letter in enumerate(RANKS, 2)}
_RANKS |= {"deuce": "2", "trey": "3"}


def _any_of(words: Collection[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_UNITS, _SUITS = [*NUMBERS][1:10], [name[:-1] for name in SUIT_NAMES.values()]
_SMALL = rf"(?:(?:{_any_of([*NUMBERS][20:])})[ -](?:{_any_of(_UNITS)})|{_any_of(NUMBERS)})\b"
_WHOLE = (
    rf"(?:(?:a|{_SMALL}) thousand(?: (?:{_SMALL}) hundred)?(?:(?: and)? {_SMALL})?"
    rf"|(?:(?:a|{_SMALL}) )?hundred(?:(?: and)? {_SMALL})?|{_SMALL})"
)
_FIGURE = rf"(?:{_WHOLE}|\d{{1,9}}(?:\.\d+)?)"
# These are compiled when first used, which most nights is never.
_MONEY = (
    rf"(?<![\w.$-])(?:(?P<half>half a (?:dollar|buck))"
    rf"|(?:(?P<coins>a|{_FIGURE}) )?(?P<coin>{_any_of(_COINS)})s?"
    rf"|(?P<cents>{_FIGURE}) cents?"
    rf"|(?:(?P<notes>a|{_FIGURE}) )?(?:dollar|buck|euro|pound)s?"
    rf"(?:(?: and)? (?:(?P<change>{_SMALL})(?: cents)?|(?P<notes_part>a half|a quarter)))?"
    rf"|(?P<whole>{_WHOLE})(?: and (?P<part>a half|a quarter)| (?P<tail>{_SMALL}))?)(?![\w-])"
)
_CARD = rf"\b(?:the |an? )?({_any_of(_RANKS)}|10|[2-9tjqka]) (?:of )?({_any_of(_SUITS)})s?\b"
# These are filler only where the question is who won, or who is in.
WINS = r"\b(?:wins?(?: it| the pot)?|won|takes? (?:it|the pot)|(?:split|chop)s? it)\b"
ARE_IN = r"\b(?:are |is )?in$"
_BET_WORDS = {
    r"(?:goes|is|moves|going) all[ -]in|shoves|jams": "all",
    r"makes? it": "raises to",
    r"(?:bumps?(?: it| up)*|raises? you|sees (?:that|it) and raises?)(?= \W?[.\d])": "raises by",
    r"re-?raises?|bumps?(?: it)?(?: up)?|raises? it|raised": "raises",
    r"checks? to|sees (?:that|it) and|who|just|only": "",
    r"opens?(?: for| with)?|leads?(?: out)?(?: for)?": "bets",
    r"drops(?: out)?|is out|are out": "folds",
    r"called|is in|sees(?: it)?": "calls",
    r"checked": "checks",
    r"checks? a?round": "rest check",
    r"the rest|(?:the )?others|every(?:one|body)(?: else)?": "rest",
    r"and then|and|then": "",
}


def _value(words: str) -> Decimal:
    if words[0].isdigit():
        return Decimal(words)
    total = part = 0
    for word in re.split("[ -]", words):
        if word == "thousand":
            total, part = 1000 * part, 0
        else:
            part = 100 * (part or 1) if word == "hundred" else part + NUMBERS.get(word, word == "a")
    return Decimal(total + part)


def _amount(found: re.Match[str], has_cents: bool) -> str:
    if found["half"]:
        amount = Decimal("0.5")
    elif found["coin"]:
        amount = _value(found["coins"] or "a") * _COINS[found["coin"]] / 100
    elif found["cents"]:
        amount = _value(found["cents"]) / 100
    else:
        amount = _value(found["notes"] or found["whole"] or "a")
        amount += _PARTS.get(found["part"] or found["notes_part"], 0)
        amount += _value(found["change"]) / 100 if found["change"] else 0
        if found["tail"]:
            tail = _value(found["tail"])
            if tail < 10:
                return f"{amount} {tail}"
            amount = amount + tail / 100 if has_cents else amount * 100 + tail
    return f"{amount:f}"


def is_of_an_amount(word: str) -> bool:
    return word.removesuffix("s") in _SAID or word in ("a", "and", "half") or word[-1].isdigit()


def figure(said: str, has_cents: bool = True) -> str:
    """An amount in words, as it is typed; empty if the words are not just one.

    >>> figure("Two bits"), figure("a buck fifty"), figure("two two")
    ('0.25', '1.5', '')
    """
    said = " ".join(said.lower().split())
    found = None if is_amount(said) else re.fullmatch(_MONEY, said)
    return amount if found and " " not in (amount := _amount(found, has_cents)) else ""


def with_figures(line: str, has_cents: bool = True, names: Collection[str] = ()) -> str:
    """
    >>> with_figures("raises to five fifty"), with_figures("five fifty", has_cents=False)
    ('raises to 5.5', '550')
    """
    if _SAID.isdisjoint(re.findall("[a-z]+", line.replace("s ", " ").removesuffix("s"))):
        return line
    return re.sub(_MONEY, lambda it: it[0] if it[0] in names else _amount(it, has_cents), line)


def with_cards(line: str, bare_ranks: bool = False, names: Collection[str] = ()) -> str:
    """
    >>> with_cards("the king of diamonds and ten of hearts"), with_cards("ace deuce", True)
    ('kd 10h', 'a 2')
    """
    line, count = re.subn(
        _CARD, lambda it: _RANKS.get(it[1], it[1]).replace("t", "10") + it[2][0], line
    )
    if bare_ranks:
        ranks = rf"\b(?:an? )?({_any_of(_RANKS)})\b"
        line = re.sub(ranks, lambda it: it[0] if it[1] in names else _RANKS[it[1]], line)
    return line.replace(" and ", " ") if count or bare_ranks else line


def with_bet_words(line: str, names: Collection[str] = ()) -> str:
    line = re.sub(r"['’]s (in|out)\b", r" is \1", line)
    for said, typed in _BET_WORDS.items():
        if not any(re.fullmatch(said, name) for name in names):
            line = re.sub(rf"\b(?:{said})\b", typed, line)
    return " ".join(line.split())


_ERRANDS = {
    r"(.+?) (?:joins|is here|sits down)(?: for| with)?( \S+)?": r"/join \1\2",
    r"(.+?) (?:lends|lent|loans|loaned) (.+)": r"/lend \1 \2",
    r"(.+?) borrow(?:s|ed) (\S+) from (.+)": r"/lend \3 \1 \2",
    r"(.+?) (?:rebuys|buys in again|buys another|buys more)(?: for)?( \S+)?": r"/rebuy \1\2",
    r"(.+?) (?:paid|spent) ([$€£]?[.\d]+) (?:for|on) (.+)": r"/expense \1 \2 \3",
    r"(.+?)(?:['’]s| is)? (?:leaves|leaving|going home|goes home)(?: with)?( \S+)?": r"/leave \1\2",
}


def as_command(line: str) -> str:
    """The command for news of the table, such as "Ann lent Bob 10"; empty if it is none."""
    for said, command in _ERRANDS.items() if len(line) < 120 else ():
        if found := re.fullmatch(said, line, re.IGNORECASE):
            return found.expand(command)
    return ""


def without_wins(line: str, names: set[str]) -> str:
    """Only the names of "Bob wins"."""
    return re.sub(WINS, lambda said: said[0] if said[0] in names else "", line)
