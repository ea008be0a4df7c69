"""Choices, made in turn or all at once: `h l w`, `knock Di`, `ann cy high bob low`."""

from dealer.base.cards import are_cards, could_be, read_cards
from dealer.base.errors import NotAllowed, NotUnderstood, Refused
from dealer.base.text import listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Choice, Choose
from dealer.language.draft import Draft
from dealer.language.words import Words
from dealer.view.wording.choices import letter, letters
from dealer.view.wording.hints import what_to_type

_ALSO = {
    **dict.fromkeys(("b", "swing"), "both"),
    **dict.fromkeys(("all", "five"), "whole"),
    **dict.fromkeys(("take", "hit"), "yes"),
    **dict.fromkeys(("lock", "stay"), "no"),
    "hi": "high",
    "lo": "low",
    "pat": "stand",
}
_IN_VYING = {
    "call": "bet",
    "c": "bet",
    "raise": "double",
    "show": "see",
    "side": "compare",
    "sideshow": "compare",
    "pack": "fold",
}


def _choice(prompt: Choose, word: str) -> Choice | None:
    for choice in prompt.choices:
        spellings = (choice.word.lower(), letter(prompt.topic, choice), f"{choice.word}s")
        also = _IN_VYING if prompt.topic == "vie" else _ALSO
        if word and (word in spellings or also.get(word) == choice.word):
            return choice
    if not are_cards(word) or len(cards := read_cards(word)) != 1:
        return None
    fitting = [c for c in prompt.choices if c.card and could_be(c.card, cards[0])]
    # A card that is not among those typed so far must be an up card that never was.
    fitting = fitting or [choice for choice in prompt.choices if choice.word == "up"]
    return fitting[0] if len(fitting) == 1 else None


def _take_choice(words: Words, prompt: Choose) -> Choice | None:
    """Take the next word if it is a choice. Letters run together are taken one at a time."""
    if not _is_choices(prompt, words):
        return None
    if not _choice(prompt, words.peek()):
        words.put_back(*words.take())
    choice = _choice(prompt, words.peek())
    if choice and words.take().lower() == "side":
        words.skip("show")
    return choice


def _not_open(draft: Draft, words: Words, prompt: Choose) -> Refused:
    word = words.take()
    return NotUnderstood(
        f"{quoted(word)} is not open to {prompt.player} now. Type {what_to_type(draft.night)}."
    )


def read_choice(draft: Draft, words: Words, prompt: Choose) -> None:
    if prompt.sealed:
        _read_in_any_order(draft, words, prompt)
    elif choice := _take_choice(words, prompt):
        jumps = choice.jumps and not _is_choices(prompt, words)
        draft.do(ev.Chose((jumps and words.player()) or prompt.player or "", choice.word))
    elif name := words.player(shortest=2):
        prompt = _skip_to(draft, name, prompt)
        if not (choice := _take_choice(words, prompt)):
            raise NotUnderstood(f"Say what {name} does: {what_to_type(draft.night)}.")
        draft.do(ev.Chose(name, choice.word))
    else:
        raise _not_open(draft, words, prompt)


def _read_in_any_order(draft: Draft, words: Words, prompt: Choose) -> None:
    """`h l h` in turn, `ann cy high bob low`, or `high ann cy low bob`."""
    said: list[Choice | str] = []
    while words:
        if words.skip("and", "&", "go", "goes", "ways"):
            continue
        if not (word := _take_choice(words, prompt) or words.player()):
            raise _not_open(draft, words, prompt)
        said.append(word)
    # A line that ends in a name has each choice before its players, so it is read backwards.
    backwards = bool(said) and isinstance(said[-1], str)
    groups: list[tuple[Choice, list[str]]] = []
    names: list[str] = []
    for each in reversed(said) if backwards else said:
        if isinstance(each, str):
            names.append(each)
        else:
            groups.append((each, names[::-1] if backwards else names))
            names = []
    if names or not groups:
        raise NotUnderstood(
            f"Say what {listed(names) or prompt.player} chose: {what_to_type(draft.night)}."
        )
    waiting = [prompt.player or "", *prompt.after]
    for choice, names in reversed(groups) if backwards else groups:
        if not names and not waiting:
            raise NotAllowed(f"Too many: everyone has chosen before the last {choice.word}.")
        for name in names or waiting[:1]:
            if name not in waiting:
                raise NotAllowed(
                    f"{name} has chosen already, or is not in. /undo takes a line back."
                )
            waiting.remove(name)
            draft.do(ev.Chose(name, choice.word))


def _is_choices(prompt: Choose, words: Words) -> bool:
    """Whether the next word is a choice, or letters run together for several turns."""
    word = words.peek()
    if words.at_exact_name() or not word:
        return False
    return bool(_choice(prompt, word)) or (len(word) > 1 and set(word) <= letters(prompt))


def _skip_to(draft: Draft, name: str, prompt: Choose) -> Choose:
    """Those who are skipped take the default, where there is one."""
    step = draft.step
    while prompt.default and prompt.player != name:
        if prompt.player in draft.with_phones:
            raise NotAllowed(f"{prompt.player} has a phone to choose on. Say what they do first.")
        draft.do(ev.Chose(prompt.player or "", prompt.default))
        following = draft.prompt
        if draft.step != step or not isinstance(following, Choose):
            raise NotAllowed(f"It is {prompt.player}'s turn, not {name}'s.")
        prompt = following
    return prompt


def choose_defaults(draft: Draft, prompt: Choose) -> None:
    """Enter: the default, for everyone who is still to choose in this step."""
    step, turn = draft.step, draft.prompt
    if not prompt.default:
        is_fact = prompt.topic in ("roll", "holds")
        cause = "This needs an answer" if is_fact else f"{prompt.player} has to choose"
        raise NotAllowed(f"{cause}. Type {what_to_type(draft.night)}.")
    if prompt.player in draft.with_phones:
        how = what_to_type(draft.night)
        raise NotAllowed(f"{prompt.player} has a phone to choose on. To say it here, type {how}.")
    while isinstance(turn, Choose) and turn.default and draft.step == step:
        if turn.player in draft.with_phones:
            return
        draft.do(ev.Chose(turn.player or "", turn.default))
        turn = draft.prompt
