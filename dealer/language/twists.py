"""Twists as people say them: `high-low`, `deuces wild`, `8 or better`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from dealer.base.cards import Card
from dealer.base.errors import NotUnderstood, Refused
from dealer.base.money import AMOUNT
from dealer.base.text import listed, quoted
from dealer.games.loading import options as opt
from dealer.games.loading.game_file import Source
from dealer.games.loading.options import COMMON, Setting
from dealer.games.model.game import Game
from dealer.language import stakes
from dealer.ranking.wilds import WILD_WORDS, read_wild

_NAMED = "|".join(word.replace("-", "[ -]") for word in sorted(WILD_WORDS, key=len, reverse=True))
_WILD = rf"(?:{_NAMED}|(?:10|[2-9tjqka])(?:[cdh]|'?s)?)"
_WILDS = rf"{_WILD}(?:(?:,? and |, ?| ?& ?| ){_WILD})*"
_TWISTS = {
    r"hi(?:gh)?(?:[ /-]| and | or )lo(?:w)?(?: split)?|hilo|split": ("pays", "high-low"),
    r"(?:for )?(?:low|lowball)(?: only)?": ("pays", "low"),
    r"(?:for )?high(?: only)?": ("pays", "high"),
    r"deuce[ -]to[ -]seven(?: low)?|2-7": ("low", "deuce-to-seven"),
    r"ace[ -]to[ -]five(?: low)?|a-5": ("low", "ace-to-five"),
    r"ace[ -]to[ -]six(?: low)?|a-6": ("low", "ace-to-six"),
    r"(?:8|eight)[ -]or[ -]better|8/b": ("qualifier", "8"),
    r"([79])[ -]or[ -]better": ("qualifier", r"\1"),
    r"cards speak|no declare": ("declare", "no"),
    r"no wilds?|nothing wild": ("wild", "none"),
    rf"({_WILDS})(?: are| is|(?<!\ba)) wild": ("wilds", r"\1"),
    rf"wild ({_WILDS})": ("wilds", r"\1"),
    r"(?:with )?(?:a )?joker": ("jokers", "1"),
    r"(?:with )?jokers": ("jokers", "2"),
    r"(?:for )?(?:an? |one )?orbit": ("orbit", "yes"),
    r"as[ -]written|by the (?:book|sheet)": ("as-written", "yes"),
}
_SAY_TOO_LITTLE = frozenset(
    ("yes", "no", "none", "wild", "up", "down", "one", "two", "both", "each", "any", "card", "draw")
)


def leading_twist(text: str) -> tuple[Setting, str] | None:
    return stakes.take_phrase(text, _TWISTS) or stakes.take_phrase(text)


@lru_cache(maxsize=256)
def _own_phrases(source: Source) -> stakes.Phrases:
    """An option is said by its name if it is a switch, and by a value of several words."""
    phrases: stakes.Phrases = {}
    for name, option in (source.options | COMMON).items():
        values = [str(value) for value in option.values]
        spoken = re.escape(name).replace(r"\-", "[ -]")
        safe = name.replace("\\", "")
        no_amount = rf"(?! {AMOUNT}(?![\w/-]))" if name == "bring-in" else ""  # that is a stake
        if "yes" in values:
            phrases |= {spoken + no_amount: (safe, "yes"), f"no {spoken}": (safe, "no")}
        elif name in source.options:
            phrases[rf"(\d+) {spoken}"] = (safe, r"\1")
            for value in filter(re.compile(r"[a-z]\w*-[\w-]+$").match, values):
                phrases[value.replace("-", "[ -]")] = (safe, value)
    return phrases


def named_by_value(source: Source, clause: str) -> Setting | None:
    """A value of one word, such as "hearts", where it is a whole clause and only one option's."""
    word = clause.strip()
    found = [name for name, option in source.options.items() if word in option.values]
    is_clear = len(found) == 1 and word.isalpha() and word not in _SAY_TOO_LITTLE
    return Setting(found[0], word) if is_clear and not leading_twist(word) else None


def is_of_wild_cards(text: str) -> bool:
    """Whether it is all one twist such as "threes and nines wild", though Threes is a game."""
    return re.fullmatch(rf"{_WILDS} (?:are |is )?wild", " ".join(text.lower().split())) is not None


def wild_list(spoken: str) -> list[str]:
    # Said aloud, "3s" is threes; the three of spades is written wild=3s.
    found = re.findall(rf"(?:^|(?<=[ ,&])){_WILD}(?=[ ,&]|$)", spoken)
    return [
        w.replace(" ", "-") if len(w) > 4 or w in WILD_WORDS else w.removesuffix("s").rstrip("'")
        for w in found
    ]


def read_wild_cards(text: str) -> tuple[Card, ...]:
    """The dealer's word on what is wild now: `7`, `sevens and nines`, `none`."""
    if text.lower() in ("n", "nothing"):
        return ()
    said = re.sub(r"(?i)(?: (?:is|are))? wild$", "", text)
    words = said.lower().replace(",", " ").split()
    named = wild_list(said.lower()) if re.fullmatch(_WILDS, said.lower()) else words
    return tuple(sorted(read_wild(",".join(named))))


def take_twist(source: Source, text: str) -> tuple[Setting, str] | None:
    """The setting that a text starts with, and the rest of the text."""
    own = _own_phrases(source)
    return (
        stakes.take_phrase(text, _TWISTS)
        or stakes.take_phrase(text, own)
        or stakes.take_phrase(text)
    )


def _own_on_offer(source: Source, game: Game) -> list[str]:
    return [
        opt.in_words(name, option, value)
        for name, option in source.options.items()
        if name not in game.twists
        for value in opt.other_values(option, str(option.values[0]))
    ]


def on_offer(source: Source, game: Game) -> list[str]:
    """What can still be added to a call, in the words of its file; its own options first."""
    return _own_on_offer(source, game) + opt.common_on_offer(game)


def not_a_twist(source: Source, said: str) -> Refused:
    own, common = _own_on_offer(source, source.plain), opt.common_on_offer(source.plain)
    usual = [words for words in common if words in ("high-low", "twos wild")] or common[:1]
    tries = listed((f'"{words}"' for words in [*own[:6], *usual]), "or")
    return NotUnderstood(f"{quoted(said)} is not a way to play {source.name}. You can add {tries}.")


def two_ways(game: str) -> Refused:
    return NotUnderstood(f"That asks for {game} in two ways at once. Say one of them.")


def read_twists(source: Source, text: str) -> dict[str, str]:
    settings, text = list[Setting](), " ".join(text.lower().split())
    while rest := re.sub(r"^(?:[ ,;]|and )+", "", text):
        clause = rest.split(",")[0] if "," in text.removesuffix(rest) or not settings else ""
        alone = named_by_value(source, clause)
        found = (alone, rest[len(clause) :]) if alone else take_twist(source, rest)
        if not found:
            raise not_a_twist(source, rest.split(",")[0])
        settings.append(found[0])
        text = found[1]
    return as_twists(source, settings)


def as_twists(source: Source, settings: Iterable[Setting]) -> dict[str, str]:
    """Wild cards add to the game's own. To say two things of any other option is refused."""
    twists, more = dict[str, str](), list[str]()
    for name, value in settings:
        if name == "wilds":
            more += wild_list(value)
        elif twists.setdefault(name, value) != value:
            raise two_ways(source.name)
    if more:
        if twists.get("wild") == "none":
            raise two_ways(source.name)
        twists["wild"] = (f"{twists['wild']}," if "wild" in twists else opt.MORE) + ",".join(more)
    own = source.options
    if others := {k: v for k, v in twists.items() if k not in own and k not in COMMON}:
        twists = {k: v for k, v in twists.items() if k not in others} | stakes.spelled_out(others)
    return twists


def with_low_played(source: Source, twists: dict[str, str]) -> dict[str, str]:
    """A kind of low, named for one game of high hands, says that low is played."""
    rules = source.plain.written.showdown
    if rules.pays != "high" or rules.sides or "pays" in twists:
        return twists
    if twists.get("qualifier", "none") != "none":
        return twists | {"pays": "high-low"}
    return twists | {"pays": "low"} if "low" in twists else twists
