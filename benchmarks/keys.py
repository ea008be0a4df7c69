"""The keys of one deal of every game, in both ways of keeping a night.

Six play, or as many as the game seats. With every bet kept, the opener bets the least in each round
and all call; no card is typed unless it is required; and the dealer names the winners.
"""

import os
import tempfile
from statistics import median

from dealer.base.cards import full_deck
from dealer.config.library import Library
from dealer.engine.state import prompts as ask
from dealer.games.model.plan import seats
from dealer.session.session import Session
from dealer.view.wording.choices import letter

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Gus")


def _cards(session: Session, prompt: ask.Cards) -> str:
    hand = session.night.hand
    assert hand
    if prompt.topic in ("chase", "wager"):
        return "ahead" if prompt.topic == "chase" else f"w{prompt.most}"
    if prompt.topic == "rows":
        return "an 1 bo -1"
    unseen = [
        card for card in full_deck(hand.game.deck.lowest) if card not in hand.stock.faces.values()
    ]
    return "".join(unseen[::5][: sum(len(want.cards) for want in prompt.wants)])


def _choice(session: Session, prompt: ask.Choose, turns: int) -> str:
    words = {choice.word: letter(prompt.topic, choice) or choice.word for choice in prompt.choices}
    if prompt.topic == "chase":
        return words["ahead" if turns < len(NAMES) else "over"]
    if prompt.topic == "vie":
        return words.get("see") or words["fold"]
    if prompt.sealed:
        return ("hl" * len(NAMES))[: 1 + len(prompt.after)]
    return words.get("knock") or words.get("no") or next(iter(words.values()))


def _line(session: Session, turns: int) -> str:
    prompt = session.night.prompt
    may_open = prompt.opening if isinstance(prompt, ask.Bet) else not isinstance(prompt, ask.Choose)
    if may_open and not session.preview("b").error:
        return "b"
    if may_open and not isinstance(prompt, ask.Bet) and not session.preview("2 b").error:
        return "2 b"
    if isinstance(prompt, ask.Cards) and prompt.topic == "offers":
        runs = (choice * len(session.night.stacks) for choice in "ex")
        if run := next((run for run in runs if not session.preview(run).error), None):
            return run
    if not session.preview("").error:
        return ""
    match prompt:
        case ask.Cards():
            return _cards(session, prompt)
        case ask.Choose():
            return _choice(session, prompt, turns)
        case ask.WhichPlayers():
            return " ".join(
                name[:2]
                for name in prompt.among[: 1 + (prompt.topic in ("in", "partner") and prompt.many)]
            )
        case ask.Amount():
            return "1" * len(prompt.limits)
        case ask.Counts():
            return "1" * len(prompt.waiting)
        case ask.Showdown():
            return next(name[:2] for name in NAMES if not session.preview(name[:2]).error)
    return "all"


def keys(game: str, players: int, bank_only: bool) -> int:
    session, count, turns = Session(), 0, 0
    session.begin(
        ",".join(NAMES[:players]), {"bank": "yes"} if bank_only else {"buy-in": "1000"}, game
    )
    while session.night.hand:
        line = "" if bank_only else _line(session, turns)
        turns += isinstance(session.night.prompt, ask.Choose)
        if error := session.answer(line).error:
            raise RuntimeError(f"{game}: {line!r}: {error}")
        count += len(line) + 1
    return count


def main() -> None:
    os.environ["DEALER_HOME"] = tempfile.mkdtemp()
    games = {game.id: min(len(NAMES), seats(game)[-1]) for game in Library().catalogue.games}
    for way, bank_only in (("Bank only", True), ("Every bet", False)):
        counts = {game: keys(game, players, bank_only) for game, players in games.items()}
        worst = sorted(counts, key=counts.__getitem__, reverse=True)[:8]
        usual = ("follow-the-queen", "iron-cross", "holdem")
        print(f"{way}: median {median(counts.values()):g}")
        for names in (worst, usual):
            print("  " + ", ".join(f"{game} {counts[game]}" for game in names))


if __name__ == "__main__":
    main()
