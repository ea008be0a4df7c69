"""Choices as they are typed: a word, its letter, a card, or letters for several turns."""

from collections.abc import Iterator, Sequence
from functools import partial

from dealer.base.cards import are_cards, could_be, read_cards
from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import folded, listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Choice, Choose
from dealer.language.draft import Draft
from dealer.language.terse.forms import form_of
from dealer.language.terse.slots import Players, Reader
from dealer.reader.covers import Said
from dealer.reader.forms import Form
from dealer.reader.line import Found
from dealer.view.wording.choices import letter, letters


def _choice(prompt: Choose, word: str) -> Choice | None:
    for choice in prompt.choices:
        if word and word in (choice.word.lower(), letter(prompt.topic, choice), f"{choice.word}s"):
            return choice
    if not are_cards(word) or len(cards := read_cards(word)) != 1:
        return None
    fitting = [c for c in prompt.choices if c.card and could_be(c.card, cards[0])]
    # A card that is not among those typed so far must be an up card that never was.
    fitting = fitting or [choice for choice in prompt.choices if choice.word == "up"]
    return fitting[0] if len(fitting) == 1 else None


def _spellings(form: Form, at: int, prompt: Choose) -> Iterator[Found]:
    """The word as it is typed, which may be a choice called "one", and then what it stands for."""
    end, word, _ = form.word(at)
    yield Found(end, folded(word))
    others = form.slot("in-vying" if prompt.topic == "vie" else "also", at)
    for kind in (others, form.slot("cards", at), form.slot("amount", at)):
        yield from (Found(to, said.lower()) for to, said, _ in sorted(kind)[::-1] if to >= end)


def _choices(form: Form, at: int, prompt: Choose) -> Iterator[Found]:
    """Their words. A later turn's letter may be for a choice that is not open yet."""
    if form.slot("exact", at) or form.words[at] == '"':
        return
    end, word, _ = next(_spellings(form, at, prompt))
    named = (found for found in _spellings(form, at, prompt) if _choice(prompt, found.value))
    if found := next(named, None):
        yield Found(found.end, (found.value,))
    elif len(word) > 1 and set(word) <= letters(prompt):
        yield Found(end, tuple(word))


def _jump(form: Form, at: int, prompt: Choose) -> Iterator[Found]:
    """A choice that anyone may make out of turn, so that a name can follow it."""
    for found in form.slot("choices", at):
        if (choice := _choice(prompt, found.value[0])) and choice.jumps and not found.value[1:]:
            yield found


def slots(prompt: Choose) -> dict[str, Reader]:
    return {"choices": partial(_choices, prompt=prompt), "jump": partial(_jump, prompt=prompt)}


def not_open(word: str, prompt: Choose) -> NotUnderstood:
    return NotUnderstood(f"{quoted(word)} is not open to {prompt.player} now.", "answer")


def _has_chosen(name: str) -> NotAllowed:
    return NotAllowed(f"{name} has chosen already, or is not in. /undo takes a line back.")


def _open(word: str, prompt: Choose) -> Choice:
    if not (choice := _choice(prompt, word)):
        raise not_open(word, prompt)
    return choice


def skip_to(draft: Draft, name: str, prompt: Choose) -> Choose:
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


def choose(draft: Draft, words: Sequence[str], name: str = "") -> None:
    """One for each turn, from that of the player who is named."""
    step = draft.step
    for at, word in enumerate(words):
        if draft.step != step or not isinstance(prompt := draft.prompt, Choose):
            raise draft.step_is_over(" ".join(words[at:]))
        draft.do(ev.Chose((not at and name) or prompt.player or "", _open(word, prompt).word))


def choose_in_any_order(draft: Draft, phrases: Sequence[Said], prompt: Choose) -> None:
    """`h l h` in turn, `ann cy high bob low`, or `high ann cy low bob`."""
    said: list[Choice | str] = []
    for phrase in phrases:
        said += phrase.all("player") or [_open(word, prompt) for word in phrase.get("choices")]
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
        raise NotUnderstood(f"Say what {listed(names) or prompt.player} chose.", "answer")
    waiting = [prompt.player or "", *prompt.after]
    for choice, names in reversed(groups) if backwards else groups:
        if not names and not waiting:
            raise NotAllowed(f"Too many: everyone has chosen before the last {choice.word}.")
        for name in names or waiting[:1]:
            if name not in waiting:
                raise _has_chosen(name)
            waiting.remove(name)
            draft.do(ev.Chose(name, choice.word))


def as_told(draft: Draft, name: str, word: str) -> None:
    """One player's choice, by any word that can be typed for it."""
    prompt = draft.prompt
    assert isinstance(prompt, Choose)
    if prompt.sealed and name not in (prompt.player, *prompt.after):
        raise _has_chosen(name)
    prompt = prompt if prompt.sealed else skip_to(draft, name, prompt)
    found = form_of(word, Players(()), slots(prompt)).slot("choices", 0)
    if not found or found[0].value[1:]:
        raise not_open(word, prompt)
    choose(draft, found[0].value, name)
