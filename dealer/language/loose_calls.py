"""A call as it is really said: in any order, with filler, and with the odd slip.

Each game that is named in it is tried. The words around the name are then covered as cheaply as
possible with that game's twists, and the cheapest reading is the call, if it is the only one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from dealer.base.errors import BadFile, NotUnderstood
from dealer.base.money import AMOUNT
from dealer.base.text import listed, quoted, slug
from dealer.games.loading import options as opt
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.game_file import Source
from dealer.games.loading.options import Setting
from dealer.games.model.game import Game
from dealer.games.model.traits import traits
from dealer.language import call_words, spoken, stakes, twists
from dealer.language.call_words import ASIDES, FILLERS, ONLY_BEFORE_THE_NAME, bag, plain
from dealer.night.table import Call

MOST_WORDS = 40
MOST_IN_A_PHRASE = 10
MOST_GUESSES = 12

# A twist that any game takes is the likeliest reading, and words that say nothing the least.
_TWIST, _BASE_GAME, _OWN_WORDS, _TRAIT, _FILLER = 100, 110, 120, 140, 145
_FAMILIES = {"stud": "seven-card-stud", "draw": "five-card-draw", "blinds": "holdem"}
_TWIST_WORDS = (
    "high low lowball only split wild better speak nothing joker jokers orbit written limit pot"
    " fixed spread ante antes blinds blind straddle kill raises bring no or twos deuces"
    " threes treys fours fives sixes sevens eights nines tens jacks queens kings aces suicide"
    " eyed holdem"
)
_Words = tuple[str, ...]


class _Cover(NamedTuple):
    cost: int
    settings: tuple[Setting, ...] = ()
    unread: tuple[str, ...] = ()


class _Ear:
    """All the words that a catalogue's games are known by."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        names = {plain(name): game for name, game in catalogue.names.items()}
        self.bags = _unique((bag(words), game) for words, game in names.items())
        initials = ((self._initials(name), game) for name, game in catalogue.names.items())
        self.initials = {k: v for k, v in _unique(initials).items() if len(k[0]) > 2}
        self.known = {"card", *FILLERS, *_TWIST_WORDS.split(), *spoken.NUMBERS}
        self.known.update(word for name in catalogue.names for word in slug(name).split("-"))
        common = (*opt.COMMON.values(), opt.BRING_IN)
        usual = [phrase for option in common for said in option.words.values() for phrase in said]
        self.known.update(*(_gist(plain(phrase)) for phrase in (*usual, *catalogue.phrases)))

    @staticmethod
    def _initials(name: str) -> _Words:
        return ("".join(word[0] for word in slug(name).split("-") if word),)

    def game_named(self, words: Sequence[str]) -> str | None:
        text = " ".join(words)
        if "=" in text or words[0] == "," or words[-1] == ",":
            return None
        said = plain(text)
        is_initials = said in self.initials and said[0] not in self.known
        found = self.catalogue.id_of(text) or self.bags.get(bag(said))
        return found or (self.initials[said] if is_initials else None)

    def spellings(self, words: list[str]) -> Iterator[list[str]]:
        """The line with each word that is not known put right, in each way that it can be."""
        line = " ".join(words)
        slips = [
            word
            for word in dict.fromkeys(re.findall(r"(?<![\w=])[a-z']+(?![\w=])", line))
            if not {slug(word)} <= self.known and not set(plain(word)) <= self.known
        ]
        meant = [call_words.meant_by(slug(word), self.known) or [word] for word in slips[:4]]
        if slips and prod(map(len, meant)) <= MOST_GUESSES:
            for guess in product(*meant):
                fixes = dict(zip(slips, guess, strict=False))
                yield "".join(
                    fixes.get(part, part) for part in re.split(r"([a-z']+)", line)
                ).split()


def _unique(pairs: Iterable[tuple[_Words, str]]) -> dict[_Words, str]:
    games: dict[_Words, set[str]] = {}
    for words, game in pairs:
        games.setdefault(words, set()).add(game)
    return {words: min(found) for words, found in games.items() if words and len(found) == 1}


_ear = lru_cache(maxsize=2)(_Ear)


def _gist(words: _Words) -> _Words:
    return tuple(word for word in words if word not in ("a", "an", "the", "is", "are"))


@lru_cache(maxsize=256)
def _phrases(source: Source) -> dict[_Words, Setting]:
    """The words of a game's file, and the setting that each asks for."""
    return {
        _gist(plain(phrase)): Setting(name, value)
        for name, option in (opt.COMMON | source.options).items()
        for value, phrases in option.words.items()
        for phrase in phrases
    }


def _own_setting(source: Source, words: Sequence[str]) -> Setting | None:
    phrases, text = _phrases(source), " ".join(words)
    if found := phrases.get(_gist(plain(text))):
        return found
    typed = stakes.with_cent_signs(spoken.with_figures(text))
    if amount := re.search(AMOUNT, typed):
        found = phrases.get(_gist(plain(typed.replace(amount[0], "#", 1))))
        return found._replace(value=amount[0]) if found and found.value == "any" else found
    return None


def _twist(source: Source, words: Sequence[str]) -> Setting | None:
    text = " ".join(words).replace(" ,", ",")
    figures = stakes.with_cent_signs(spoken.with_figures(text))
    for said in dict.fromkeys(
        [text, figures, text.replace("-", " "), re.sub(r"wild ?cards?\b|wilds", "wild", text)]
    ):
        if (found := twists.take_twist(source, said)) and not found[1]:
            return found[0]
    return None


@lru_cache(maxsize=4096)  # a line is read again at each key
def _cheapest_reading(ear: _Ear, source: Source, words: _Words) -> _Cover | None:
    return min(_readings(ear, source, words), default=None)


def _readings(ear: _Ear, source: Source, words: Sequence[str]) -> Iterator[_Cover]:
    """What a few words can be, in a call of this game."""
    game = source.plain
    if list(words) == [","]:
        yield _Cover(0)
    if "," in (words[0], words[-1]):
        return
    if setting := _twist(source, words):
        yield _Cover(_TWIST, (setting,))
    if slug(" ".join(words)) in ("one-eyed-jacks", "suicide-king", "suicide-kings"):
        yield _Cover(_TRAIT, (Setting("wilds", " ".join(words)),))
    if setting := _own_setting(source, words):
        yield _Cover(_OWN_WORDS, (setting,))
    if named := ear.game_named(words):
        family = [_FAMILIES.get(trait) for trait in traits(game)]
        if named in (source.id, *ear.catalogue.ancestors(source.id)):
            yield _Cover(_BASE_GAME)
        elif named in family:  # "five-card draw, triple draw" is no call for a low game
            yield _Cover(_TRAIT if game.showdown.for_low else _BASE_GAME)
    if len(words) == 1 and slug(words[0]) in traits(game) and slug(words[0]) not in ("wild", "low"):
        yield _Cover(_TRAIT)
    if slug(" ".join(words)) in _restatements(game):
        yield _Cover(_TRAIT)
    said = slug(" ".join(words))
    if said in ASIDES or (said in FILLERS and said not in ONLY_BEFORE_THE_NAME):
        yield _Cover(_FILLER)


def _restatements(game: Game) -> list[str]:
    """What a dealer adds to remind the table of how the game goes anyway."""
    said = {
        "losers-match-the-pot losers-match loser-matches-the-pot": game.losers_match,
        "all-like-it all-others-like-it all-of-its-rank": "wild" in traits(game)
        or bool(game.flips),
    }
    return [phrase for phrases, holds in said.items() if holds for phrase in phrases.split()]


def _in_its_place(source: Source, words: Sequence[str], at: int, name_at: int) -> _Cover | None:
    """What one word can be only where it stands."""
    is_alone = {*words[max(at - 1, 0) : at], *words[at + 1 : at + 2]} <= {","}
    if is_alone and (setting := twists.named_by_value(source, words[at])):
        return _Cover(_TWIST, (setting,))
    return _Cover(_FILLER) if at < name_at and slug(words[at]) in ONLY_BEFORE_THE_NAME else None


def _cover(ear: _Ear, source: Source, words: Sequence[str], name_at: int = 0) -> _Cover:
    """The reading that leaves the fewest words unread, and of those the cheapest."""
    best = [_Cover(0)]
    for end in range(1, len(words) + 1):
        ways = [best[-1]._replace(unread=(*best[-1].unread, words[end - 1]))]
        for start in range(max(0, end - MOST_IN_A_PHRASE), end):
            so_far = best[start]
            each = _cheapest_reading(ear, source, tuple(words[start:end]))
            if not each and end - start == 1:
                each = _in_its_place(source, words, start, name_at)
            if each:
                ways.append(
                    _Cover(so_far.cost + each.cost, so_far.settings + each.settings, so_far.unread)
                )
        best.append(min(ways, key=lambda way: (len(way.unread), way.cost)))
    return best[-1]


def _calls(ear: _Ear, words: list[str]) -> Iterator[tuple[_Cover, Source]]:
    """Those that leave something unread, too."""
    spans = [
        (a, b)
        for a in range(len(words))
        for b in range(a + 1, min(a + MOST_IN_A_PHRASE, len(words)) + 1)
    ]
    named = {span: game for span in spans if (game := ear.game_named(words[span[0] : span[1]]))}
    of_wilds = [span for span in spans if twists.is_of_wild_cards(" ".join(words[slice(*span)]))]
    for (start, end), game in named.items():
        with suppress(BadFile):
            source = ear.catalogue.find(game)
            around = [
                (a, b) for a, b in of_wilds if a <= start and end <= b and b - a > end - start
            ]
            if around:
                # "One-eyed jacks wild" is that game; "threes and nines wild" is not Threes.
                start, end = max(around, key=lambda span: span[1] - span[0])
                cards = twists.read_wild_cards(" ".join(words[start:end]))
                if set(cards) != source.plain.showdown.named_wild:
                    continue
            yield _cover(ear, source, (*words[:start], ",", *words[end:]), start), source


def _sets_own_option(cover: _Cover, source: Source) -> bool:
    return any(each.name in source.options for each in cover.settings)


def hear_call(catalogue: Catalogue, line: str) -> Call | None:
    """None if no game is named in it."""
    words = call_words.spelled_out(line)
    if not 0 < len(words) <= MOST_WORDS or len(line) > 10 * MOST_WORDS:
        return None
    ear = _ear(catalogue)
    heard = list(_calls(ear, words))
    whole = [each for each in heard if not each[0].unread]
    # "five-card draw, triple draw" is that game's own option, whatever else has those words.
    first = catalogue.id_of(line.partition(",")[0]) if "," in line else None
    whole = [each for each in whole if each[1].id == first and _sets_own_option(*each)] or whole
    if not whole:
        # The best reading of each guess at the spelling, since a guess is never the cheaper for it.
        guessed = [list(_calls(ear, guess)) for guess in ear.spellings(words)]
        heard += [each for guess in guessed for each in guess]
        whole = [
            (cover._replace(cost=0), source)
            for guess in guessed
            for cover, source in _cheapest([each for each in guess if not each[0].unread])
        ]
    calls: list[Call] = []
    for cover, source in _cheapest(whole):
        asked = twists.with_low_played(source, twists.as_twists(source, cover.settings))
        call = Call(source.id, source.name, asked)
        calls += [call] if call not in calls else []
    if len(calls) > 1:
        names = list(dict.fromkeys(call.name for call in calls))
        readings = listed(names, "or") if names[1:] else "read in two ways"
        raise NotUnderstood(f"{quoted(line)} could be {readings}. Say which.")
    if not calls and heard:
        cover, source = min(heard, key=lambda each: (len(each[0].unread), each[0].cost))
        clauses = " ".join(words).split(" , ")
        clause = next((each for each in clauses[1:] if cover.unread[0] in each.split()), "")
        raise twists.not_a_twist(source, clause.strip(" ,") or " ".join(cover.unread))
    return calls[0] if calls else None


def _cheapest(heard: list[tuple[_Cover, Source]]) -> list[tuple[_Cover, Source]]:
    least = min((cover.cost for cover, _ in heard), default=0)
    return [each for each in heard if each[0].cost == least]


def hear_twists(catalogue: Catalogue, source: Source, text: str) -> dict[str, str]:
    """For a game that is already known."""
    try:
        return twists.read_twists(source, text)
    except NotUnderstood:
        ear, words = _ear(catalogue), call_words.spelled_out(text)
        for guess in [words, *ear.spellings(words)] if len(words) <= MOST_WORDS else ():
            cover = _cover(ear, source, guess)
            if cover.settings and not cover.unread:
                return twists.as_twists(source, cover.settings)
        raise
