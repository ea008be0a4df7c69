"""Reading a call: one game's name, and its twists and stakes in any order around it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dealer.base.errors import BadFile, NotAllowed, NotUnderstood
from dealer.base.text import quoted
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.game_file import Source
from dealer.games.loading.options import MORE
from dealer.games.loading.setting import read_setting
from dealer.games.loading.twisting import added_up
from dealer.games.model.call import Call
from dealer.games.model.steps import InOrOut
from dealer.games.twists.pot import matches_pot
from dealer.language import slots, stake_names
from dealer.language.call_doubts import (
    check_doubts,
    check_not_explained,
    for_everybody,
    is_a_part,
    names_other_cards,
)
from dealer.language.game_words import (
    kin_of,
    names_of,
    own_phrases,
)
from dealer.language.grammar import QUIET, grammar, word_set
from dealer.language.said_settings import gathered, settings_in
from dealer.language.small_talk import SMALL_TALK, small_talk
from dealer.ranking.wilds import read_wild
from dealer.reader.covers import PHRASE, Cover, Said, covers, likeliest, phrases_in, together
from dealer.reader.line import WEAK, Line
from dealer.reader.sequels import with_sequels

FILES = ("stakes", "twists", "calls", "small-talk")
AROUND_A_NAME = ("twist", "call-twist", "stake", "for-the-call", "filler", "call-filler")
MOST_WORDS = 80
_AGAIN = "again"
OWN_RULE = "own-rule"
_IFS = word_set("if when whenever unless once")
# Who does a thing changes no twist, and nor does how firmly it is said.
_QUIET_IN_A_CALL = word_set(
    "you youll youve we weve i ill im still really simply automatically sorry whatsoever"
    " w n wi please"
)


class Heard(NamedTuple):
    """A call. What was not understood of it is among its twists, as the dealer's own rule."""

    call: Call
    straddles: tuple[tuple[str, str], ...] = ()  # who, and for how much
    left_over: str = ""
    name_length: int = 0  # of two as long, the one that starts the line counts as longer


@lru_cache(maxsize=8)
def line_of(
    catalogue: Catalogue,
    text: str,
    players: tuple[str, ...] = (),
    files: tuple[str, ...] = FILES,
    quiet: tuple[str, ...] = (),
) -> Line:
    names = names_of(catalogue, grammar(*files))
    readers = slots.READERS | slots.for_players(players) | {"game": names.read}
    return Line(text, grammar(*files), readers, QUIET | {*quiet}, names.slips)


@lru_cache(maxsize=8)
def _short_line(catalogue: Catalogue, text: str, players: tuple[str, ...] = ()) -> Line:
    """A call is read more loosely than other lines."""
    line = line_of(catalogue, text, players, quiet=tuple(_QUIET_IN_A_CALL))
    if len(line.words) > MOST_WORDS:
        raise NotUnderstood(f"A call has at most {MOST_WORDS} words. For more, use invent.")
    return line


def _twists_in(line: Line) -> list[Said]:
    found = (said for said in phrases_in(line, AROUND_A_NAME) if not is_a_part(line, said))
    return for_everybody(line, (s for s in with_sequels(line, found) if not names_other_cards(s)))


def left_over(
    line: Line, cover: Cover, name: Said | None
) -> tuple[list[Said], list[tuple[int, int]]]:
    """The phrases that stand, and where the rest is. A clause that is half understood is not
    understood, unless it is the one with the game's name in it. Nor is what hangs on it by an "if".
    """
    marks = [at for at, word in enumerate(line.words) if word in (",", ".")]
    marks = [at for at in marks if not any(said.start <= at < said.end for said in cover.said)]
    spans, is_open = list[tuple[int, int]](), False
    for first, end in zip([0, *(at + 1 for at in marks)], [*marks, len(line.words)], strict=True):
        is_named = name and first <= name.start < end
        hangs = is_open and first < end and not is_named
        if not (unread := [at for at in cover.unread if first <= at < end]) and not hangs:
            is_open = False
            continue
        is_open = line.words[end : end + 1] == [","] and not _IFS.isdisjoint(line.words[first:end])
        if name and is_named:
            before = [
                said.end for said in cover.said if said.group and name.end <= said.end <= unread[-1]
            ]
            spans += [(first, name.start)] if unread[0] < name.start else []
            after = next((at for at in unread if at >= name.end), None)
            spans += [(max(e for e in [name.end, *before] if e <= after), end)] if after else []
        else:
            spans.append((first, end))
    stand = [s for s in cover.said if s.group and not any(a <= s.start < b for a, b in spans)]
    joined = spans[:1]
    for start, end in spans[1:]:
        joined[-1:] = (
            [(joined[-1][0], end)] if start == joined[-1][1] + 1 else [joined[-1], (start, end)]
        )
    return stand, joined


def as_typed(line: Line, spans: Iterable[tuple[int, int]]) -> str:
    return ", ".join(line.typed(*span).strip(" !") for span in spans)


def with_what_is_implied(source: Source, said: Mapping[str, str]) -> dict[str, str]:
    """Of one game of high hands, a word about the low says that low is played."""
    twists, rules = dict(said), source.plain.written.showdown
    if rules.pays == "high" and "pays" not in twists and not rules.sides:
        is_declared = twists.get("declare") == "yes" and "splits" not in twists
        if is_declared or twists.get("qualifier", "none") != "none":
            twists = {"pays": "high-low"} | twists
        elif "low" in twists:
            twists = {"pays": "low"} | twists
    is_matched = (
        twists.get("losers-match") == "yes"
        or "pot" in twists.get("up", "")
        or any(twists.get(name) == "pot" for name in source.options)
        or matches_pot(source.plain)
    )
    if "cap" in twists and "cap" not in source.options and not is_matched:
        twists["hand-cap"] = twists.pop("cap")
    for_stakes = {k: v for k, v in twists.items() if k not in source.options and k != "cap"}
    return {k: v for k, v in twists.items() if k not in for_stakes} | stake_names.spelled_out(
        for_stakes
    )


def _under_its_own_name(line: Line, game: str, twists: dict[str, str]) -> str:
    """Takes the twists that make it another game out of the rest."""
    for named, same in line.grammar.tables["same"].items():
        base, *settings = same.split(" & ")
        if base == game and (wanted := dict(map(read_setting, settings))).items() <= twists.items():
            for name in wanted:
                del twists[name]
            return str(named)
    return game


def with_own_words(
    catalogue: Catalogue, line: Line, source: Source, names: Iterable[Said]
) -> list[Said]:
    """What else can be read in a line, once it is known to be about this game."""
    kin = kin_of(catalogue, source)
    others = (said for said in names if said.filled in kin)
    return [
        *for_everybody(line, with_sequels(line, own_phrases(line, source))),
        *(said._replace(cost=said.cost + kin[said.filled], meaning="") for said in others),
    ]


def _as_a_name(source: Source, name: Said, phrases: Sequence[Said]) -> Iterator[Said]:
    """ "One-eyed jacks wild" is that game, since they are all that it has wild."""
    for said in phrases:
        if said.start <= name.start and name.end < said.end and said.meaning == "wild=+{cards}":
            cards = next(settings_in(said)).value.removeprefix(MORE)
            if read_wild(cards) == source.plain.showdown.named_wild:
                yield name._replace(start=said.start, end=said.end, cost=said.cost + 1)


def _game_of(name: Said, last: Call | None) -> str:
    game = name.filled.split(" & ")[0]
    return str(game) if game != _AGAIN else last.game if last and not last.free else ""


def hear_call(
    catalogue: Catalogue, text: str, players: Sequence[str] = (), last: Call | None = None
) -> list[Heard]:
    """Its meanings; none, if no game is named in it. `last` is what "the same" would be."""
    line = _short_line(catalogue, text, tuple(players))
    names = _names_in(catalogue, line)
    if not names:
        return []
    phrases, leads = _twists_in(line), phrases_in(line, ["lead"])
    # These are read only to say that they belong with the stakes.
    phrases += [said._replace(cost=said.cost + PHRASE // 2) for said in phrases_in(line, ["table"])]
    phrases += small_talk(line)
    each_name = []
    for name in names:
        with suppress(BadFile):
            if game := _game_of(name, last):
                source = catalogue.find(game)
                own = with_own_words(catalogue, line, source, names)
                for around in (name, *_as_a_name(source, name, phrases)):
                    before = (said for said in leads if said.end <= around.start)
                    each_name.append(
                        covers(line, [*phrases, *own, *before], _giving_way(around, phrases))
                    )

    def meaning(cover: Cover) -> Heard:
        name = next(said for said in cover.said if said.group == "name")
        stand, spans = left_over(line, cover, name)
        rest = as_typed(line, spans)
        source = catalogue.find(_game_of(name, last))
        straddles = [said for said in stand if said.meaning.startswith("straddler")]
        as_said = gathered(line, (s for s in stand if s not in straddles), source)
        talk = next((said for said in stand if said.meaning == SMALL_TALK), None)
        if talk and not as_said:  # "Baseball, I hate that one" calls nothing
            rest = rest or line.typed(talk.start, talk.end)
        is_guts = source.plain.has(InOrOut) and not source.plain.showdown.sides[1:]
        if is_guts and not as_said.keys() & {"pays", "splits", "qualifier"}:
            as_said.pop("declare", None)  # in or out is what they declare
        twists = with_what_is_implied(source, as_said)
        if "flushes" in line.words and "pays" in twists.keys() - as_said.keys() and "low" in twists:
            raise NotAllowed(f"{source.name} is played for high. If it is for low, say that too.")
        if not rest:
            check_doubts(line, source, twists, stand)
        if name.meaning == _AGAIN and last:
            twists = _after(last.twists, twists)
        if not any(said.filled.startswith("pays") for said in stand if said.meaning == "{setting}"):
            source = catalogue.find(_under_its_own_name(line, source.id, twists))
        call = Call(source.id, source.name, twists | ({OWN_RULE: rest} if rest else {}))
        return Heard(
            call,
            tuple((said.get("player"), said.get("amount")) for said in straddles),
            rest,
            2 * (name.end - name.start) + (name.start == 0),
        )

    if not each_name:
        if not last and any(name.meaning == _AGAIN for name in names):
            raise NotAllowed("No game has been called yet tonight.")
        return []
    heard = likeliest(together(*each_name), meaning)
    check_not_explained(line, names, heard[0][1].said)
    nameless = next(covers(line, [*phrases, *leads]))
    if [said.meaning for said in nameless.said] == ["wild=+{cards}"] and len(heard[0][1].said) > 1:
        name = next(said for said in heard[0][1].said if said.group == "name")
        is_apart = line.words[name.end : name.end + 1] == [","]
        if not is_apart and any(found.end == name.end for found in line.slot("ranks", name.start)):
            raise NotUnderstood(
                f"{quoted(text)} names no game. Say that too: five card draw, {text}."
            )
    return [each for each, _ in heard]


def _names_in(catalogue: Catalogue, line: Line) -> list[Said]:
    """Not "instead of the queen". Once a well-known game is named, nor "like in Baseball", nor
    "from the deck", though The Deck is a game.
    """
    names = phrases_in(line, ["name"])
    first = min((n.end for n in names if n.filled in catalogue.well_known), default=len(line.words))

    def is_ruled_out(name: Said) -> bool:
        before = [word for word in line.words[: name.start] if word not in ("of", "the", "in")]
        if before[-1:] == ["instead"] and "of" in line.words[name.start - 2 : name.start]:
            return True
        if line.words[: name.end][-2:] == ["to", "open"] and name.end - name.start < 3:
            return True  # Open Poker is a game
        if any(n[:2] == name[:2] and n.filled.startswith(f"{name.filled} & limit") for n in names):
            return True  # PLO is Omaha, but says its limit too
        said = [word for word in line.words[name.start : name.end] if word != "the"]
        is_a_word = len(said) == 1 and said[0] in line.grammar.vocabulary
        is_obscure = _game_of(name, None) not in catalogue.well_known or name.cost > 2 * PHRASE
        if name.start <= first or any(n.end == first and n.filled == name.filled for n in names):
            is_passed = any(n.start > name.end and n.end == first > n.start + 2 for n in names)
            is_a_thing = "the" in line.words[max(0, name.start - 1) : name.end]
            leads = not before and line.words[name.end : name.end + 1] == [","]
            return is_passed and is_a_word and is_obscure and is_a_thing and not leads
        is_apart = before[-1] in (",", ".", ":", "its", "thats", "aka")
        return before[-1] == "like" or (is_obscure and (is_a_word or not is_apart))

    def with_its_cost(name: Said) -> Said:
        """The five of "dealing five stud" is part of the name, and no twist on Stud."""
        longer = (n for n in names if n.start == name.start - 1 and n.end == name.end)
        is_cut = any(line.words[n.start].isdigit() for n in longer)
        return name._replace(cost=name.cost + 2 * WEAK * is_cut)

    return [with_its_cost(name) for name in names if not is_ruled_out(name)]


def _giving_way(name: Said, phrases: Sequence[Said]) -> Said:
    """A name that is a twist too is that twist, where another game is named beside it."""
    same = [s for s in phrases if (s.start, s.end) == (name.start, name.end) and s.meaning]
    likely = [
        said for said in same if said.cost - PHRASE != WEAK and said.cost <= name.cost + WEAK + 1
    ]
    is_of_play = all(
        said.meaning.startswith(("pays", "draws", "openers", "bomb-pot")) for said in likely
    )
    return name._replace(cost=name.cost + (0 if not likely else WEAK if is_of_play else 2 * WEAK))


def _after(earlier: Mapping[str, str], later: Mapping[str, str]) -> dict[str, str]:
    twists = added_up({k: v for k, v in earlier.items() if k != "orbit"}, later)
    if later.get("wild", "").startswith(MORE) and earlier.get("wild", "none") != "none":
        twists["wild"] = f"{earlier['wild']},{later['wild'].removeprefix(MORE)}"
    return twists


def hear_twists(catalogue: Catalogue, source: Source, text: str) -> tuple[dict[str, str], str]:
    """For a game that is already known: the twists as they are said, and what is left over."""
    line = _short_line(catalogue, text)
    phrases = [*_twists_in(line), *own_phrases(line, source)]

    def meaning(cover: Cover) -> tuple[dict[str, str], str]:
        stand, spans = left_over(line, cover, None)
        return gathered(line, stand), as_typed(line, spans)

    (heard, _), *others = likeliest(covers(line, phrases), meaning)
    if others and not heard[1]:
        raise NotUnderstood(
            f"{quoted(text)} can be read in two ways. Put commas between the twists."
        )
    return heard
