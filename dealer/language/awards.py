"""Winners named in place of their cards: `Ann Bob`, `high Ann low Bob Cy`, `main top Ann`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import folded, listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state.prompts import Share, Showdown
from dealer.engine.state.stored_notices import ShareGiven
from dealer.language.draft import Draft
from dealer.language.terse.forms import Answers, form_of, read_form
from dealer.language.terse.slots import Players, Reader
from dealer.reader.covers import Said
from dealer.reader.forms import Form
from dealer.reader.line import Found

HOW = "Name the winners, or none: /award Ann, or /award high Ann low Bob."
_SHORT = {"high": "hi", "low": "lo"}
_NOT_A_WINNER = ("@run", "@check", "@call", "@fold", "@bet", "@raise", "@raises")


class Label(NamedTuple):
    """A word that says which share is meant."""

    pot: int | None = None
    board: int | None = None
    side: str = ""


class Claim(NamedTuple):
    winners: tuple[str, ...]
    labels: tuple[Label, ...] = ()
    scoops: bool = False


def refuse_stray_bet(answers: Answers) -> None:
    """A `c` typed once too often must not name Cy, where a name claims or wins a pot."""
    form, at = answers.form, answers.next.start
    is_bet = any(each.value.meaning in _NOT_A_WINNER for each in form.slot("action", at))
    if is_bet and not form.slot("exact", at):
        word = quoted(answers.word.lower())
        raise NotAllowed(f"The betting is over. If {word} is a player, type more of the name.")


def _sides(prompt: Showdown) -> dict[str, str]:
    """Each word for a side: its name, and its first word where that tells it from the others."""
    names = {side: "-".join(side.lower().split()) for side in prompt.sides}
    firsts = [name.split("-")[0] for name in names.values()]
    words = {w: side for w, side in zip(firsts, names, strict=True) if firsts.count(w) == 1}
    words |= {_SHORT[name]: side for side, name in names.items() if name in _SHORT}
    return words | {name: side for side, name in names.items()}


def _label(form: Form, at: int, prompt: Showdown) -> Iterator[Found]:
    """A number after it is its own where there are several, and else a seat."""
    (end, typed, _), sides = form.word(at), _sides(prompt)
    word = "" if form.slot("exact", at) else folded(typed).rstrip(":")
    if word in sides:
        for rest in sides[word].lower().replace("-", " ").split()[1:]:
            end += folded(form.word(end).value) == rest
        yield Found(end, Label(side=sides[word]))
        return
    boards = [n for n, board in enumerate(prompt.boards) if board.split()[:1] == [word]]
    end += form.words[end : end + 1] in (["pot"], ["row"], ["board"])
    has_several = prompt.pots > 2 if word == "side" else len(boards) > 1
    has_number = has_several and form.word(end).value in tuple("123456789")
    number, end = int(form.words[end]) if has_number else 1, end + has_number
    if word in ("main", "side"):
        yield Found(end, Label(pot=0 if word == "main" else number))
    elif boards:
        yield Found(end, Label(board=boards[0] + number - 1))


def share_slot(prompt: Showdown) -> dict[str, Reader]:
    return {"share": partial(_label, prompt=prompt)}


def claims_of(said: Said) -> list[Claim]:
    *claims, last = (
        Claim(
            tuple(dict.fromkeys(each.all("player"))),
            (*each.all("share"),),
            bool(each.get("scoops")),
        )
        for each in said.all("claim")
    )
    return [*claims, last._replace(scoops=True) if said.get("scoops") else last]  # "Ann scoops"


def _share(labels: Sequence[Label], prompt: Showdown, before: Share) -> Share:
    """A new pot or board starts at its first side."""
    pot, board, side = before
    for label in labels:
        side = side if label.side else prompt.sides[0]
        pot, board = (pot, board) if label.pot is None else (label.pot, 0)
    boards = [label.board for label in labels if label.board is not None]
    sides = [label.side for label in labels if label.side]
    return Share(pot, [board, *boards][-1], [side, *sides][-1])


def _showdown(draft: Draft) -> Showdown:
    if not isinstance(prompt := draft.prompt, Showdown):
        raise NotAllowed("The hand is already decided by the cards that are known.")
    return prompt


def claim_on(draft: Draft, share: str, winners: tuple[str, ...]) -> Claim:
    """`share` is a word for one, or "all", or empty for the one that is asked about."""
    if share in ("", "all"):
        return Claim(winners, scoops=bool(share))
    if not (found := form_of(share, Players(()), share_slot(_showdown(draft))).slot("share", 0)):
        raise NotAllowed(f"No share of this pot is called {share}.", "answer")
    return Claim(winners, (found[0].value,))


def read_award(draft: Draft, text: str) -> None:
    said = read_form(draft, "award", text, HOW, more=share_slot(_showdown(draft)))
    award(draft, claims_of(said))


def award(draft: Draft, claims: Sequence[Claim]) -> None:
    prompt = _showdown(draft)
    share = prompt.asked
    for winners, labels, scoops in claims:
        share = _share(labels, prompt, share)
        if not draft.night.hand:
            _check_already_won(draft, share, winners)
        elif scoops:
            _scoop(draft, winners)
        else:
            draft.do(ev.Awarded(*share, winners))
    if not draft.night.hand:
        # The script tells of every share, so a note of some of them would only mislead.
        draft.night.said = [each for each in draft.night.said if not isinstance(each, ShareGiven)]


def _scoop(draft: Draft, winners: tuple[str, ...]) -> None:
    """Every share still open that these players can win."""
    prompt, before = draft.prompt, len(draft.events)
    if not winners or not isinstance(prompt, Showdown):
        raise NotUnderstood("Name who takes it all: /award all Ann.")
    for share, able in prompt.open_shares:
        if draft.night.hand and (who := tuple(name for name in winners if name in able)):
            draft.do(ev.Awarded(*share, who))
    if len(draft.events) == before:
        raise NotAllowed(f"{listed(winners)} cannot win any share that is still open.")


def _check_already_won(draft: Draft, share: Share, winners: tuple[str, ...]) -> None:
    """The start of the line ended the hand, so the rest of it has to agree with the result."""
    awards = draft.night.last.awards if draft.night.last else ()
    on_side = [award for award in awards if award.side in ("", share.side)]
    won = {win.player for award in on_side for win in award.winners}
    if others := [name for name in winners if name not in won]:
        raise NotAllowed(f"Nothing is left for {listed(others)} to win.")
