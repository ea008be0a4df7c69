"""A game in plain words: "deal 2 down 1 up, bet, pass 1 left, deuces wild, high-low"."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from string import ascii_letters

from dealer.base.errors import NotUnderstood, Refused
from dealer.base.text import capital, did_you_mean, ordinal, quoted, slug, spelled
from dealer.games.loading.catalogue import Catalogue
from dealer.games.loading.game_file import FORMAT, Raw, Source, make_source
from dealer.games.loading.options import COMMON, MORE
from dealer.games.model.words import MOST_TEXT, as_written
from dealer.ranking.wilds import read_wild

MOST_PARTS = 40
_NO_GAME = make_source(
    "new", {"name": "this game", "steps": [{"do": "deal", "down": 5}, {"do": "bet"}]}
)
_N = r"(\d{1,2})(?: cards?)?"
_FACES = rf"(?:deal )?(?:{_N} (?:face )?down)?(?: and)? ?(?:{_N} (?:face )?up)?"
_PRICE = r"(?: for (\d{1,6})(?: chips?)?)?"
_TIMES = re.compile(r"(.+?)( (?:and|then) bet)?(?: (\d{1,2}) times| (twice))?")
_PLACE = re.compile(r"(.+) (before|after) the (deal|draw|flip|pass|discard)")


def _some(**words: object) -> Raw:
    """Without those that were not said."""
    given = {key: value for key, value in words.items() if value}
    return {key: int(str(v)) if str(v).isdigit() else v for key, v in given.items()}


_STEPS: dict[str, Callable[..., Raw]] = {
    rf"deal {_N}": lambda down: _some(do="deal", down=down),
    _FACES: lambda down, up: _some(do="deal", down=down, up=up),
    rf"(?:deal )?{_N} up(?: and)? {_N} down": lambda up, down: _some(do="deal", down=down, up=up),
    "bet(?:ting)?": lambda: {"do": "bet"},
    rf"draw( up to)?(?: {_N})?": lambda up_to, most: _some(do="draw", most=most, loose=up_to),
    rf"pass {_N}(?: to the)?(?: (left|right))?": lambda n, to: _some(do="pass", cards=n, to=to),
    rf"(?:discard|throw away) {_N}": lambda cards: _some(do="discard", cards=cards),
    rf"(?:turn|roll) {_N}(?: up| over)?": lambda cards: _some(do="turn", cards=cards),
    rf"swap(?: a card| 1)?{_PRICE}": lambda price: _some(do="swap", price=price),
    rf"buy (?:a card|1) (up|down){_PRICE}": lambda face, price: {
        "do": "choose",
        "ways": {"none": 0, face: int(price or 0)},
    },
    r"(?:deal )?1 up or down": lambda: {"do": "choose", "ways": {"down": 0, "up": 0}},
    r"in or out": lambda: {"do": "in-or-out"},
    rf"(?:flip|flop|share) {_N}": lambda cards: {"do": "flip", "cards": int(cards)},
}
_RULES: dict[str, Callable[..., Raw]] = {
    r"(low|high)(?:est)? hole(?: card)?(?: is)? wild": lambda end: {
        "showdown": {"wilds": [{"rank-of": {"cards": "hole", "pick": f"{end}est"}}]}
    },
    r"(low|high)(?:est)? spade(?: in the hole)? splits": lambda end: {
        "showdown": {
            "sides": [
                {"name": f"{end} spade", "ranking": f"{end}est-of-suit", "cards": "hole"}
                | ({"ace": "high"} if end == "low" else {})
            ]
        }
    },
    r"(?:use|play) (exactly|at most|at least) ([1-5])": lambda how, count: {
        "showdown": {"pool": {"hand": f"{how.replace(' ', '-')}-{count}", "board": "all"}}
    },
    r"losers match(?: the pot)?": lambda: {"carry": {"losers-match": True}},
    r"(?:with )?blinds": lambda: {"blinds": True},
}
EXAMPLES = (
    *("deal 2 down 1 up", "bet", "deal 1 up and bet 3 times", "deal 1 down", "draw up to 3"),
    *("flip 3", "pass 1 left", "discard 1", "turn 1 up", "swap a card for 2", "1 up or down"),
    *("buy a card up for 2", "in or out", "twos wild", "low hole card wild", "high-low"),
    *("low only", "8 or better", "declare", "high spade splits", "use exactly 2", "losers match"),
)


def _parts(words: str) -> Iterator[str]:
    text = " ".join(words.lower().split())
    for number in range(1, 11):
        text = re.sub(rf"\b{spelled(number)}\b(?![ -](?:eyed|card [a-z]))", str(number), text)
    text = re.sub(r"\b(?:every(?:one|body)|each(?: player)?) gets\b", "deal", text)
    text = re.sub(r" (?:to (?:every(?:one|body)|each(?: player)?)|each)(?=$|[,;.]| then)", "", text)
    # "then bet 3 times" and "then bet after the draw" belong to the step before them.
    between = r"[,;]|(?<=\d) and (?=draw|discard)|(?: and)? then (?!bet (?:\d|twice|before|after))"
    parts = [part.strip(" .").removeprefix("then ") for part in re.split(between, text)]
    if len(parts) > MOST_PARTS:
        raise NotUnderstood(f"A game in words has at most {MOST_PARTS} parts.")
    return filter(None, parts)


def _first(patterns: dict[str, Callable[..., Raw]], part: str) -> Raw | None:
    for pattern, make in patterns.items():
        if found := re.fullmatch(pattern, part):
            return make(*found.groups())
    return None


def _steps(part: str) -> list[Raw]:
    found = _TIMES.fullmatch(part)
    if not found or not (step := _first(_STEPS, found[1])):
        return []
    step |= {"then": "bet"} if found[2] else {}
    times = 2 if found[4] else int(found[3] or 1)
    if step["do"] == "flip":  # each turns cards of its own
        return [dict(step) for _ in range(times)]
    return [step | {"times": times} if times != 1 else step]


def _setting(part: str, base: Source | None) -> Raw | None:
    for name, option in (COMMON | (base.options if base else {})).items():
        for value, phrases in option.words.items():
            if value != "any" and slug(part) in map(slug, phrases):
                return {"set": {name: value}}
    if cards := re.fullmatch(r"(.+?)(?: is| are)? wild", part):
        named = re.sub(r"(one[ -]eyed|suicide) ", r"\1-", cards[1]).replace("one ", "one-")
        with suppress(Refused):
            named = ",".join(word for word in named.split() if word != "and")
            return {"set": {"wild": MORE + named}} if read_wild(named) else None
    return None


def _with_board(raw: Raw, steps: list[Raw], base: Source | None) -> None:
    """One row, turned from the left."""
    flips = [step for step in steps if step["do"] == "flip"]
    if flips and base and "board" in base.raw:
        raise NotUnderstood(f"{base.name} has its board already. Start from nothing to change it.")
    letters = dict(zip(ascii_letters, flips, strict=False))
    row = [letter for letter, flip in letters.items() for _ in range(flip["cards"])]
    groups = {"board": "".join(letters)}
    for letter, flip in letters.items():
        first, count = row.index(letter) + 1, flip.pop("cards")
        which = f"cards from the {ordinal(first)} to the {ordinal(first + count - 1)}"
        which = f"first {spelled(count)} cards" if first == 1 else which
        flip["group"] = which if count > 1 else f"{ordinal(first)} card"
        groups[flip["group"]] = letter
    if flips:
        raw["board"] = {"picture": " ".join(row), "groups": groups}


def _place(base: Source, where: re.Match[str] | None) -> Raw:
    """Beside the first step of a kind, or at the end."""
    kinds = [step.get("do") for step in base.raw["steps"]]
    if where and where[3] not in kinds:
        raise NotUnderstood(f"{base.name} has no {where[3]}.")
    return {where[2]: kinds.index(where[3]) + 1} if where else {"after": len(kinds)}


def _with_what_is_implied(raw: Raw, base: Source | None) -> Raw:
    settings = raw.get("set", {})
    is_high = (base.plain.written.showdown.pays if base else "high") == "high"
    if is_high and settings.keys() & {"qualifier", "declare", "low"}:
        settings.setdefault("pays", "low" if settings.keys() == {"low"} else "high-low")
    if any(step.get("up") or step["do"] == "turn" for step in raw.get("steps", ())):
        raw["opens"] = "showing"
    return raw


def _add(rules: Raw, rule: Raw, part: str) -> None:
    """Lists and wild cards add up. To say two things of any other setting is refused."""
    for key, value in rule.items():
        before = rules.get(key)
        if isinstance(value, dict) and key != "pool":
            _add(rules.setdefault(key, {}), value, part)
        elif before is None:
            rules[key] = value
        elif isinstance(value, list):
            before += [each for each in value if each not in before]
        elif key == "wild" and before.startswith(MORE) and value.startswith(MORE):
            rules[key] += f",{value.removeprefix(MORE)}"
        elif before != value:
            raise NotUnderstood(f"{quoted(part)} goes against an earlier part. Say one of them.")


def _with_cards_replaced(steps: list[Raw]) -> None:
    """Beside a discard, "draw 1" is a new card. By itself it is a swap of up to one."""
    loose = [step.pop("loose", None) for step in steps]
    for at, step in enumerate(steps):
        discards = {n: each.get("cards") for n, each in enumerate(steps) if each["do"] == "discard"}
        if step["do"] != "draw" or loose[at] or not discards:
            continue
        follows = at - 1 in discards and "then" not in steps[at - 1]
        if follows or (at + 1 in discards and "then" not in step and "most" in step):
            step |= {"do": "deal", "down": step.pop("most", None) or discards[at - 1]}
        elif (most := step.get("most")) in discards.values():
            raise NotUnderstood(
                f'"draw {most}" can be read in two ways after a discard. Say deal {most} for new'
                f" cards, or draw up to {most} for a swap."
            )


def _with_what_was_there(raw: Raw, base: Source | None) -> Raw:
    """Wild cards add to the game's own, and a spade takes half from the game as it was."""
    settings, showdown = raw.get("set", {}), raw.get("showdown", {})
    game = (base or _NO_GAME).game(settings)
    was, written = game.showdown, game.written.showdown
    if "wild" in settings:
        settings["wild"] = written.wild
    if base and "wilds" in showdown:
        showdown["wilds"][:0] = base.raw.get("showdown", {}).get("wilds", [])
    if spades := showdown.get("sides"):
        for spade in spades:
            spade |= {"half": True} if len(was.sides) > 1 or written.declare or spades[1:] else {}
            spade |= (
                {} if spades[1:] or "spade" in (s.name for s in was.sides) else {"name": "spade"}
            )
        showdown["sides"] = [*({"name": s.name} | as_written(s) for s in was.sides), *spades]
    return raw


def _nearest(part: str) -> str:
    number = next(iter(re.findall(r"\d+", part)), "1")
    near = did_you_mean(part, (re.sub(r"\d+", number, each, count=1) for each in EXAMPLES))
    usual = "deal 2 down 1 up, bet, pass 1 left, flip 3, twos wild, high-low"
    return near or f" Say, for instance: {usual}."


def invented(catalogue: Catalogue, name: str, words: str) -> Raw:
    """The tables of its file. A first part of "like Baseball" starts from that game."""
    parts = list(_parts(words))
    summary = capital(", ".join(parts))[: MOST_TEXT - 1] + "."
    base = None
    if parts and (like := re.fullmatch("(?:like|from) (.+)", parts[0])):
        base, parts = catalogue.find(like[1]), parts[1:]
    rules: Raw = {}
    steps: list[Raw] = []
    for part in parts:
        where = _PLACE.fullmatch(part) if base else None
        if found := _steps(where[1] if where else part):
            steps += [_place(base, where) | step for step in found] if base else found
        elif rule := _first(_RULES, part) or _setting(part, base):
            _add(rules, rule, part)
        else:
            raise NotUnderstood(f"{quoted(part)} is no step or rule that is known.{_nearest(part)}")
    if not steps and not base:
        raise NotUnderstood(
            f"Give {name} its steps: deal 5 down, bet. Or start with like baseball."
        )
    _with_board(rules, steps, base)
    _with_cards_replaced(steps)
    head: Raw = {"format": FORMAT.current, "name": name, "summary": summary}
    head |= {"extends": base.id} if base else {}
    head |= {"changes" if base else "steps": steps} if steps else {}
    return _with_what_was_there(_with_what_is_implied(head | rules, base), base)
