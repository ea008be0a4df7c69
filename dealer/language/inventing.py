"""Reading an invention: `invent Moose:` and then the game, as one would explain it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from dealer.base.errors import BadFile, NotAllowed, NotUnderstood
from dealer.base.money import Unit
from dealer.base.text import capital, did_you_mean, quoted, tidy
from dealer.games import own_games
from dealer.games.inventing import Telling, Told
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.game_file import Raw, Source
from dealer.games.loading.twisting import added_up
from dealer.games.model import steps as do
from dealer.games.model.plan import faces
from dealer.games.model.words import MOST_TEXT
from dealer.games.twists import Asked
from dealer.language import call_reading
from dealer.language.call_reading import OWN_RULE, left_over, with_what_is_implied
from dealer.language.said_settings import gathered, settings_in, tidied
from dealer.reader.covers import Cover, Said, covers, likeliest, phrases_in, together
from dealer.reader.line import Line

MOST_WORDS = 250
EXAMPLES = (
    *("deal 2 down 1 up", "bet", "deal 1 up and bet 3 times", "deal 1 down", "draw up to 3"),
    *("flip 3", "pass 1 left", "discard 1", "turn 1 up", "swap a card for 2", "1 up or down"),
    *("buy a card up for 2", "in or out", "twos wild", "low hole card wild", "high-low"),
    *("low only", "8 or better", "declare", "high spade splits", "use exactly 2", "losers match"),
)
_FILES = (*call_reading.FILES, "inventing")
_FILLER = ("filler", "call-filler", "telling-filler")
# In a game from nothing, these are said by the steps themselves, in their order.
_BY_THE_STEPS = (
    "cards",
    "draws",
    "passes",
    "pass-to",
    "shared",
    "one-at-a-time",
    "bet-each",
    "first-bet",
)


def _is_told_by_steps(said: Said, line: Line, has_base: bool) -> bool:
    name, value = next(settings_in(said))
    if name == "add":
        return not any(place in value for place in ("after:", "before:", "at:", "another:"))
    if has_base:
        return name == "cards" and line.words[said.start] == "deal"
    return name in _BY_THE_STEPS or (name, value) == ("declare", "yes")


def _covers(catalogue: Catalogue, line: Line) -> Iterator[Cover]:
    filler, twists = phrases_in(line, _FILLER), phrases_in(line, ["twist"])
    steps = phrases_in(line, ["step"])
    each_base = [
        covers(
            line, [*filler, *steps, *(s for s in twists if not _is_told_by_steps(s, line, False))]
        )
    ]
    bases = phrases_in(line, ["base"])
    first_said = next((said.start for said in next(covers(line, filler)).said), 0)
    for base in (each for each in bases if each.start <= first_said):
        with suppress(BadFile):
            own = call_reading.with_own_words(catalogue, line, catalogue.find(base.filled), bases)
            likelier = [
                s._replace(cost=s.cost - 1) for s in twists if not _is_told_by_steps(s, line, True)
            ]
            no_deals = (said for said in steps if not said.meaning.startswith("deal"))
            not_the_deal = (said for said in likelier if not said.meaning.startswith("cards="))
            each_base.append(covers(line, [*filler, *no_deals, *own, *likelier], base))
            each_base.append(covers(line, [*filler, *steps, *own, *not_the_deal], base))
    return together(*each_base)


def _telling(line: Line, said: Sequence[Said], unit: Unit) -> Telling:
    telling = Telling()
    for before, each in zip([None, *said], said, strict=False):
        is_a_twists_bet = each.meaning == "bet" and before and before.meaning.startswith("add=")
        if each.group != "step" or is_a_twists_bet:
            continue
        starts_a_clause = line.words[each.start - 1] in (",", ".")
        typed = line.typed(each.start, each.end)
        telling.take(Told(Asked("step", tidied(each), unit), typed, starts_a_clause))
    return telling


def _on_top_of(base: Source, tables: Raw, twists: dict[str, str], says_deal: bool) -> Raw:
    """Steps that only tell the game over again add nothing. The others go at its end."""
    steps, game = tables.pop("steps"), base.plain
    if "board" in tables and game.layout.slots:
        raise NotAllowed(
            f'{base.name} has its board already. Say "one more shared card", or start from nothing.'
        )
    dealt = [step for step in steps if step["do"] == "deal"]
    told = [sum(step.get(face, 0) for step in dealt) for face in ("down", "up")]
    is_retold = dealt and sum(told) == len(faces(game.steps)) and sum(told) > 1
    if is_retold and any("then" in step for step in steps) and not game.flips:
        return tables | {"steps": steps[steps.index(dealt[0]) :]}
    if is_retold and told[1] == sum(faces(game.steps)):
        steps = [step for step in steps if step not in dealt]
    elif dealt and not says_deal:
        raise NotUnderstood(
            f"That is not how {base.name} is dealt. Tell the whole deal without its name, or say"
            ' only what is different, such as "one more card each".'
        )
    if steps and steps[0]["do"] == "draw" and game.has(do.Draw):
        twists |= added_up(twists, {"add": f"draw cards:{steps.pop(0)['most']}"})
    tables.pop("opens", None)
    end = len(base.raw["steps"])
    return tables | ({"changes": [{"after": end} | step for step in steps]} if steps else {})


def _nearest(words: str) -> str:
    number = next((word for word in words.split() if word.isdigit()), "1")
    examples = (" ".join(number if w.isdigit() else w for w in each.split()) for each in EXAMPLES)
    return did_you_mean(words, examples)


def invention(catalogue: Catalogue, typed: str, unit: Unit) -> own_games.Made:
    """With a ! at its end, what is not understood is the game's own rule."""
    name, colon, text = typed.strip(" !")[len("invent") :].partition(":")
    if not colon or not name.strip():
        raise NotUnderstood("Name it, then a colon and its steps: invent Moose: deal 5 down, bet.")
    name, text, insists = tidy(name), tidy(text), typed.rstrip().endswith("!")
    line = call_reading.line_of(catalogue, text, files=_FILES, quiet=("then", "we", "you", "i"))
    if len(line.words) > MOST_WORDS:
        raise NotUnderstood(f"A game in words has at most {MOST_WORDS} of them.")

    def meaning(cover: Cover) -> tuple[str, Raw, dict[str, str], str]:
        base = next((said for said in cover.said if said.group == "base"), None)
        stand, rest = left_over(line, cover, base)
        if rest and not insists:
            return "", {}, {}, rest
        telling = _telling(line, stand, unit)
        twists = gathered(line, (said for said in stand if said.group not in ("step", "base")))
        twists |= {"declare": "yes"} if telling.declares else {}
        tables = telling.tables(plays_any="use" in twists)
        if base:
            tables = _on_top_of(
                catalogue.find(base.filled), tables, twists, "deal" in line.words[base.end :]
            )
        elif not any(step["do"] in ("deal", "choose") for step in tables["steps"]):
            raise NotUnderstood(
                f"Give {name} its steps: deal 5 down, bet. Or start with like baseball."
            )
        return base.filled if base else "", tables, twists, rest

    ((base, tables, twists, rest), cover), *others = likeliest(_covers(catalogue, line), meaning)
    if rest and not insists:
        raise NotUnderstood(
            f"{quoted(rest, 80)} is no step or rule that is known.{_nearest(rest)}"
            " Say it another way, or end the line with ! to keep it as the game's own rule."
        )
    if others and not rest:
        differs = next(
            said
            for said in cover.said + others[0][1].said
            if (said in cover.said) != (said in others[0][1].said)
        )
        raise NotUnderstood(
            f"{quoted(line.typed(differs.start, differs.end))} can be read in two ways there."
            " Say it another way."
        )
    tables = {"summary": capital(text).rstrip(".")[: MOST_TEXT - 1] + "."} | tables
    draft = own_games.drafted(catalogue, name, base, tables, insists)
    twists = with_what_is_implied(draft.source, twists) | ({OWN_RULE: rest} if rest else {})
    return own_games.with_twists(catalogue, draft, draft.source.game(twists, unit=unit), unit)
