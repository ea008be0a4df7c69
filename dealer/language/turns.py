"""Answers that go round the table: counts, amounts and names."""

import re
from copy import deepcopy

from dealer.base.errors import NotUnderstood
from dealer.base.text import listed, quoted
from dealer.engine.state import events as ev
from dealer.engine.state.actions import IN, OUT
from dealer.engine.state.prompts import Amount, Bet, Counts, WhichPlayers
from dealer.language.awards import refuse_stray_bet
from dealer.language.bets import at_action, read_catch_up
from dealer.language.draft import Draft
from dealer.language.words import Words


def read_count(draft: Draft, words: Words, prompt: Counts) -> None:
    stands_pat = words.peek() == "pat" and not words.at_exact_name()
    name = None if stands_pat else words.player(shortest=2, numbers=False)
    words.skip("draws", "takes", "stands")
    if not words:
        raise NotUnderstood(f"Say how many {name or prompt.waiting[0]} took, such as 2.")
    word = "0" if words.skip("pat") else words.take()
    if not word.isascii() or not word.isdigit():
        raise NotUnderstood(
            f"{quoted(word)} is not a number of cards. Type how many each took: 3 1 0 2."
        )
    if len(word) > 1 and (prompt.most < 10 or len(word) > 2):
        words.put_back(*word[1:])
        word = word[0]
    draft.do(ev.Drew(name or prompt.waiting[0], int(word)))


def read_amount(draft: Draft, words: Words, prompt: Amount) -> None:
    name = words.player(shortest=2, numbers=False) if words.at_exact_name() else None
    words.skip("b", "bet", "bid")
    # A digit each, run together, where so large a bid could not be anybody's.
    run = words.peek()
    is_run = run.isascii() and run.isdigit() and 2 < len(run) == len(prompt.limits)
    if is_run and not name and (run[0] == "0" or int(run) > draft.unit.value(prompt.most)):
        words.put_back(*words.take())
    if words.skip("pot", "all"):
        amount = prompt.limits.get(name or "", prompt.most)
    else:
        amount = 0 if words.skip("pass", "p") else draft.amount(words, "an amount")
    draft.do(ev.Staked(name or prompt.player or "", amount))


def _own_choice(draft: Draft, words: Words) -> ev.Chose | None:
    """`bob in` or `bob out`: one player's choice, kept secret until all have chosen."""
    ahead = deepcopy(words)
    if not ahead.player() or ahead.peek() not in (IN.word, OUT.word) or ahead.at_exact_name():
        return None
    return ev.Chose(words.need_player(), words.take().lower())


def _read_tricks(words: Words, prompt: WhichPlayers) -> tuple[str, ...]:
    """`ann ann bob`, `ann 2 bob 1`, or a count for each player. A number is never a seat."""
    counts = words.rest().split()
    if all(re.fullmatch("[0-9]{1,2}", count) for count in counts):
        if len(counts) != len(prompt.among):
            raise NotUnderstood(f"Give the tricks of {listed(prompt.among)}, or their names.")
        words.drain()
        return tuple(
            name for name, n in zip(prompt.among, counts, strict=True) for _ in range(int(n))
        )
    taken: list[str] = []
    while words:
        if not (name := words.player(numbers=False)):
            raise NotUnderstood(f"{quoted(words.take())} is not a player. Type: ann 3 bob 2.")
        taken += [name] * (int(words.take()) if re.fullmatch("[0-9]{1,2}", words.peek()) else 1)
    return tuple(taken)


def read_pick(draft: Draft, words: Words, prompt: WhichPlayers) -> None:
    is_tie = words.peek() == "tie"
    if not prompt.asks_for_opener:
        refuse_stray_bet(words)
    if prompt.asks_for_opener and words.peek().startswith("each") and at_action(words):
        read_catch_up(draft, words)
    elif prompt.asks_for_opener and at_action(words):
        raise NotUnderstood(
            f"Name who {'opens' if prompt.default else 'brings it in'} first, then the bets."
        )
    elif not prompt.many:
        name = words.need_player()
        draft.do(ev.Named((name,)))
        following = draft.prompt
        # After a bring-in the next player acts, unless the line says that it was completed.
        bets = at_action(words) and words.peek().startswith("b")
        if isinstance(following, Bet) and following.may_complete == name and bets:
            words.put_back(name)
    elif prompt.topic == "in" and (own := _own_choice(draft, words)):
        draft.do(own)
    elif prompt.topic == "tricks":
        draft.do(ev.Named(_read_tricks(words, prompt)))
    elif prompt.topic == "side-show" and words.skip("tie", "refused", "refuses"):
        draft.do(ev.Named(prompt.among[:1] if is_tie else ()))
    elif words.skip("none", "nobody", "no", "-", "0"):
        draft.do(ev.Named(()))
    else:
        names = prompt.among if words.skip("all", "everyone") else words.players()
        draft.do(ev.Named(tuple(names if prompt.repeats else dict.fromkeys(names))))
