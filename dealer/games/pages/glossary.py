"""The topics that can be looked up: the hand rankings, the table's words and its manners."""

from typing import Any

from dealer.base.cards import read_cards, show_all
from dealer.base.rows import Row, wrapped
from dealer.base.text import capital, slug
from dealer.games.model.game import Game
from dealer.games.pages import manners
from dealer.ranking.base import SETS
from dealer.ranking.high import STANDARD, High
from dealer.ranking.rankings import ranking


def _example(cards: str, note: str = "") -> str:
    return show_all(read_cards(cards)) + note


_HIGH = {
    "Five of a kind": _example("9s 9h 9d 9c", " and a wild card"),
    "Straight flush": _example("9h 8h 7h 6h 5h", "; ace high is a royal flush"),
    "Four of a kind": _example("Qs Qh Qd Qc 4d"),
    "Full house": _example("Ks Kd Kc 9h 9s", "; the three decide first"),
    "Flush": _example("Ad Jd 8d 6d 2d", "; compared to the last card"),
    "Straight": _example("8c 7d 6s 5h 4c", "; 5-4-3-2-A is the lowest"),
    "Three of a kind": _example("7s 7h 7c Kd 2s"),
    "Two pair": _example("Js Jd 4h 4c As"),
    "Pair": _example("Th Tc Ad 8s 3c"),
    "High card": _example("Ac Qd 9s 5h 3d"),
}
_OTHERS = {
    "Ace-to-five low": "Ace low; straights and flushes ignored. Best: 5-4-3-2-A.",
    "Deuce-to-seven": "Ace high; straights and flushes count. Best: 7-5-4-3-2.",
    "Ace-to-six low": "Ace low; straights and flushes count. Best: 6-4-3-2-A.",
    "Badugi": "Most cards of different ranks and suits, then lowest.",
    "Two cards": "A pair, then high card.",
    "Three cards": "Trips, pair, high card, unless the game counts more.",
}
_TIES = "Lows compare from the top card down, and a pair is worse. Suits break no tie."
_HOUSE = {
    "Four-flush": _example("Kc 9c 6c 3c", " and any other card"),
    "Four-straight": _example("9d 8s 7h 6c", " and any other"),
}
WORDS = {
    "all-in": (
        "Putting in one's last chips. That player can win only as much from each other player;"
        " later bets make a side pot. An all-in for less than a full raise does not reopen the"
        " betting."
    ),
    "ante": "A small forced payment from each player before the deal. It is no part of a bet.",
    "blinds": (
        "Forced bets by the two players on the dealer's left. The big blind may still raise."
        " Heads-up, the dealer posts the small one and acts first before the flop."
    ),
    "board": "Cards in the middle of the table that every hand may use.",
    "bring-in": (
        "In stud, the forced first bet by the worst up card: the lowest, or the highest when"
        " low wins. A tie goes by suit, clubs lowest, then diamonds, hearts and spades."
        " Completing it to a full bet is not a raise."
    ),
    "bug": "A joker that counts only as an ace, or to fill a straight or a flush.",
    "burn": "Setting aside the top card, unseen, before a street or a draw.",
    "cap": (
        "The most raises allowed in a round: three, with no cap heads-up. In guts, the most"
        " that a loser pays."
    ),
    "cards-speak": "Nobody declares: each hand plays for every side that it can win.",
    "chop": "Sharing a pot by agreement, with no showdown.",
    "dead-hand": "A hand that can no longer win. It counts as a fold.",
    "declare": (
        "Showing at once which side you play for: no chip for low, one for high, two for both."
        " Going both ways must win both outright, or wins nothing."
    ),
    "flop": (
        "The first three board cards, turned together. The turn and the river follow, one card"
        " each."
    ),
    "foul": "A set hand whose front outranks its back. It wins nothing.",
    "in-or-out": (
        "A game with no betting: all say at once whether they are in, and whoever stays in and"
        " loses matches the pot."
    ),
    "hole": "A player's face-down cards.",
    "kicker": "A card outside the pair or set, which breaks a tie. Suits never do.",
    "kill": (
        "After a scoop or two wins running, the winner posts a double blind and the stakes"
        " double for one hand; in a half kill, they go up by half. A walk is no win, and a split"
        " pot does not end a run. /stakes kill from 20 sets the least pot."
    ),
    "knock": "Ending the swapping in a widow game. Each other player has one last turn.",
    "leg": "A win that counts towards the pot, in a game where it takes several.",
    "life": "One of the losses that a player can take before going out of the game.",
    "light": "Staying in without the chips to call, and owing the pot. Winnings pay it back first.",
    "limit": (
        "Spread limit: any bet in a range. Fixed: one size, doubled in the later rounds. Pot"
        " limit: up to the pot after calling. No limit: up to the stack."
    ),
    "misdeal": "A faulty deal. Every bet goes back, the antes stay in, and it is dealt again.",
    "muck": "The discards and folded hands; or to throw a hand away unshown.",
    "odd-chip": (
        "What is left when a pot does not divide. It goes to the top board, then to high, then"
        " one each clockwise from the dealer's left. /stakes odd chips by suit gives it to the"
        " highest card, or in a low the lowest."
    ),
    "openers": (
        "The pair or better that it takes to make the first bet. The opener must show it in the"
        " end."
    ),
    "orbit": "One hand dealt by each player.",
    "post": "In In Between, either of the first two cards. Matching one costs extra.",
    "qualifier": (
        "What a low needs in order to count: five different ranks, none above an eight in"
        " eight-or-better. With no low, high takes it all."
    ),
    "quartered": "Tying for one half of a split pot, and so getting a quarter.",
    "raise": (
        "Always said as a total: raise to 8. A raise is at least as large as the last bet or raise."
    ),
    "rake": (
        "Chips from each pot for the house kitty: /stakes rake 1, or rake 5% up to 2. None is taken"
        " from a chop, or where the blinds are won in the first round."
    ),
    "run-it-twice": (
        "Once the betting is over, the rest of the board is dealt two to four times, each for an"
        " equal part of every pot. The first run takes the odd chip. Type run it twice, or /run 3."
    ),
    "bomb-pots": (
        "Everyone antes big, and the first bet comes after the first board cards. Call any board"
        " game with it: omaha, bomb pot for 5. Or /stakes bomb pot every orbit."
    ),
    "dead-button": (
        "The big blind always moves on one player, though that leaves the small blind unposted or"
        " the same player last to act. /stakes dead button."
    ),
    "missed-blinds": (
        "Whoever sat out while the big blind passed posts it on coming back, with a dead small"
        " blind; a newcomer posts the big one. /stakes missed blinds."
    ),
    "one-blind": "Only the player on the dealer's left posts, a big blind. /stakes one blind.",
    "hand-cap": (
        "The most that one hand can cost a player, who then stays in as if all-in. /stakes cap 20."
    ),
    "seven-deuce": (
        "Whoever wins a main pot with 7-2 as their two cards collects from each who was dealt in."
        " /seven-deuce 2 starts it."
    ),
    "stand-up": (
        "All stand, and sit on winning a main pot alone. The last one standing pays everyone."
        " /stand-up 2 starts it."
    ),
    "high-hand": (
        "A prize from each player for the best five-card hand typed in the night, with a whole deck"
        " and nothing wild. /high-hand 2 starts it."
    ),
    "side-bet": "A bet between two players, outside the pot. /side-bet Ann Bob 5: Ann has won it.",
    "scoop": "Winning every side of a split pot.",
    "side-pot": (
        "Chips bet beyond what an all-in player could match. Only those who paid into it can"
        " win it."
    ),
    "straddle": (
        "A further blind, twice the last. The betting starts on the straddler's left. It is the"
        " next player's, the button's, or (Mississippi) anybody's, and may be straddled again."
        " For a hand, type bob straddles; for the night, /stakes button straddle."
    ),
    "street": "One round of cards in stud or a board game, with its betting.",
    "stub": "What is left of the deck.",
    "wheel": "5-4-3-2-A: the lowest straight, and the best ace-to-five low.",
    "widow": "A spare hand in the middle that players may swap cards with.",
    "wild": (
        "A card that is whatever serves its holder best, chosen anew for each half. In a flush"
        " it cannot repeat another card."
    ),
}
_SAME = {
    **dict.fromkeys(("hand", "rankings", "ranks", "hand-rankings", "lows"), "hands"),
    "glossary": "words",
    **dict.fromkeys(("table-manners", "etiquette"), "manners"),
    **dict.fromkeys(("run", "runs", "run-twice", "running-it-twice"), "run-it-twice"),
    **dict.fromkeys(
        ("straddles", "button-straddle", "mississippi-straddle", "re-straddle"), "straddle"
    ),
    **dict.fromkeys(("odd-chips", "odd-chips-by-suit"), "odd-chip"),
    "bomb": "bomb-pots",
    "half-kill": "kill",
    "kitty": "rake",
    "standup": "stand-up",
    "turn": "flop",
    "river": "flop",
    "blind": "blinds",
    "going-light": "light",
    "kill-pot": "kill",
    "bringin": "bring-in",
    "legs": "leg",
    "lives": "life",
    "wilds": "wild",
    "wild-card": "wild",
    "antes": "ante",
}
TOPICS = ("hands", "words", "manners", *WORDS)


def _entries(table: dict[str, str], width: int, column: int, indent: str = "") -> list[Row]:
    rows = []
    for name, about in table.items():
        rows += (
            wrapped(about, width, f"{indent}{name:<{column}}") if about else [Row(indent + name)]
        )
    return rows


def _manners(width: int) -> list[Row]:
    rows = [Row(manners.TITLE, "title"), *wrapped(manners.LEAD, width)]
    for heading, customs in manners.MANNERS.items():
        rows += [Row(""), Row(heading, "heading")]
        rows += [row for custom in customs for row in wrapped(custom, width, "- ")]
    return rows


def _high_hands(game: Game | None) -> dict[str, str]:
    """As this game ranks them. The examples are of five cards from a whole deck."""
    ranked = (ranking(side, game.ranking_deck) for side in game.showdown.sides) if game else ()
    high = next((each for each in ranked if isinstance(each, High)), None)
    if not game or not high or (high.order, high.size, high.lowest) == (STANDARD, 5, 2):
        return _HIGH
    examples = _HIGH | _HOUSE if (high.size, high.lowest) == (5, 2) else {}
    kinds = [kind for kind in high.order if sum(SETS.get(kind, ())) <= high.size]
    return {capital(kind): examples.get(capital(kind), "") for kind in kinds}


def rankings(game: Game | None = None) -> dict[str, Any]:
    high = _high_hands(game)
    whose = f" in {game.name}" if game and high is not _HIGH else ""
    heading = f"High hands{whose}, best first"
    return {"heading": heading, "high": high, "others": _OTHERS, "ties": _TIES}


def explain(topic: str, width: int = 79, game: Game | None = None) -> list[Row] | None:
    """`game` is the one in play, which may rank hands in its own way."""
    topic = _SAME.get(slug(topic), slug(topic))
    if topic == "hands":
        own = rankings(game)
        rows = [Row(own["heading"], "heading"), *_entries(own["high"], width, 17, "  ")]
        rows += [Row("Lows and short hands", "heading"), *_entries(_OTHERS, width, 17, "  ")]
        return rows + wrapped(_TIES, width, style="dim")
    if topic == "manners":
        return _manners(width)
    if topic == "words":
        return _entries(dict(sorted(WORDS.items())), width, 15)
    return [Row(topic, "title"), *wrapped(WORDS[topic], width)] if topic in WORDS else None
