"""Prompts in words."""

from dealer.base.cards import card, rank_plural, say_card, show_all
from dealer.base.text import counted, listed
from dealer.engine.state import prompts as ask
from dealer.engine.state.instructions import ToBeat, WatchFor
from dealer.games.model.game import Game
from dealer.night import prompts as between
from dealer.night.state import Night
from dealer.tournament.shown import notices
from dealer.view.wording import choices, instructions, records, showdown
from dealer.view.wording.bank import count_is_off
from dealer.view.wording.instructions import want_name
from dealer.view.wording.question import Question
from dealer.view.wording.showdown import Money

_WAYS = (
    "Buy-ins only, while the chips keep the score: type bank only, buy-in 20",
    "Every bet: type the stakes. Enter is 1–5 limit, ante 1, and 100 each.",
    "No money, just the steps: type steps only. For a tournament: type tournament",
)


def increase(prompt: ask.Bet) -> str:
    return {"bet": "bet", "raise": "raise to", "complete": "raise to"}[prompt.increase]


def _bet(prompt: ask.Bet, money: Money) -> Question:
    moves = [f"call {money(prompt.price)}" if prompt.price else "check"]
    if prompt.may_raise:
        most = (
            f"{' or ' if prompt.nothing_between else '–'}{money(prompt.most)}"
            if prompt.most > prompt.least
            else ""
        )
        moves.append(f"{increase(prompt)} {money(prompt.least)}{most}")
    if prompt.price > prompt.stack:
        short = f"{money(prompt.price)} to call with only {money(prompt.stack)}"
        moves = [f"{short}: all-in", *(["buy in", "go light"] if prompt.may_buy else [])]
    elif prompt.price == prompt.stack:
        moves[0] += " (all-in)"
    openers = f"It takes {rank_plural(prompt.openers)} or better to open." if prompt.openers else ""
    return Question(openers, is_choice=True, asks=f"{', '.join(moves)} or fold")


def _who_opens(prompt: ask.UncountedRound, game: Game) -> str:
    low = game.showdown.for_low or prompt.by_lowest
    if prompt.brings_in:
        return f"{prompt.opener or ('the highest card' if low else 'the lowest card')} brings it in"
    if prompt.openers:
        return f"{prompt.opener} is first, and it takes {rank_plural(prompt.openers)} or better"
    showing = "the lowest hand showing" if low else "the best hand showing"
    return f"{prompt.opener or showing} opens"


def _cards(prompt: ask.Cards) -> Question:
    want = prompt.wants[0]
    match prompt.topic:
        case "follow":
            return Question(below=(f"What is {prompt.for_player}'s up card?",))
        case "chase" if any(isinstance(each, ToBeat) for each in prompt.about):
            return Question(asks=f"turns cards until ahead: {len(want.cards)} left")
        case "chase":
            return Question(asks="turns one card.")
        case "offers":
            what = f"{want.player}'s card" if want.player else want_name(want)
            return Question(below=(f"Turn {what}.",))
        case "rows" if want.player:
            return Question(asks=f"shows: type {len(want.cards)} cards, row by row from the front")
        case "rows":
            return Question(below=(f"Type {listed(map(want_name, prompt.wants))}.",))
        case "wager":
            return Question(f"Turn {want_name(want)} for {prompt.for_player}.")
    return Question()


def _which_players(prompt: ask.WhichPlayers, game: Game) -> Question:
    low, ranks = game.showdown.for_low or prompt.by_lowest, rank_plural(prompt.rank)
    if prompt.topic == "victim":
        return Question(asks="takes a card: from whom?")
    if prompt.topic in ("partner", "whom") and prompt.player:
        return Question(asks="picks whom?")
    if prompt.topic == "has":
        return Question()
    text = {
        "whom": "Who?",
        "wishes": "Who wants to?",
        "collects": "Who collects?",
        "rejoins": "Who comes back in?",
        "reject": "Who gives it up?",
        "partner": "Who are the partners, two by two?",
        "buyer": "Who buys it?",
        "tricks": "Who took each trick?",
        "knocked": "Who ended it?",
        "side-show": "Who lost, and folds?",
        "opens": f"Who opens, with the {'lowest' if low else 'best'} hand showing?",
        "brings-in": f"Who brings it in, with the {'highest' if low else 'lowest'} card?",
        "opened": f"Who opened, with {ranks} or better?" if prompt.rank else "Who opened?",
        "claim": "Who claims three of a kind or better?",
        "in": "Who is in?",
        "discard": f"Who discards {ranks}{' from the hole' if prompt.from_hole else ''}?",
        "shows-rank": f"Who shows {say_card(card(prompt.rank))}, and must fold?",
        "best": "Everyone is out, so all show. Who had the best hand, and matches the pot?",
        "worst": "Who had the worst hand, and pays?",
    }[prompt.topic]
    if prompt.topic == "in" and prompt.unchosen != prompt.among:
        text += f" Still to choose: {listed(prompt.unchosen)}."
    return Question(below=(text,))


def _to_show(prompt: ask.Showdown) -> str:
    if prompt.needs_suits:
        return "suits can matter here, so type the whole hand with its suits"
    if parts := prompt.parts:
        first, second = ("in front", "behind") if parts.is_set else ("down", "up")
        return f"{parts.first} {first} / {parts.second} {second}, with the slash"
    count = counted(len(prompt.wants[0].cards), "card")
    if prompt.any_size:
        return "type the cards"
    return f"type the {count} besides {show_all(prompt.known)}" if prompt.known else f"type {count}"


def _showdown(prompt: ask.Showdown, game: Game, money: Money) -> Question:
    """One question at a time. The hints have the other way to answer."""
    if names_first(prompt):
        # Cards with no name are this player's, who need not be the first in seat order.
        hands = f" Or type {prompt.player}'s cards." if prompt.player else ""
        return Question(below=(f"Showdown. Who {who_wins(prompt, game, money)}?{hands}",))
    if prompt.player:
        return Question(below=("Showdown.",), asks=f"shows: {_to_show(prompt)}")
    want = prompt.wants[0]
    return Question(
        below=(f"Showdown. Type {want_name(want)}: {counted(len(want.cards), 'card')}",)
    )


def names_first(prompt: ask.Showdown) -> bool:
    """Names are fewer keys than cards, so they are asked for until somebody's cards are typed."""
    return not prompt.wants or not prompt.is_begun


def who_wins(prompt: ask.Showdown, game: Game, money: Money) -> str:
    if game.carry.lives:
        return "loses a life"
    share = prompt.asked_name
    side = ", ".join(filter(None, [share.board, share.side]))
    if not share.pot:
        return f"wins {side}".strip()
    pot = f"the {showdown.pot_name(share.pot)}"
    if side and share.pot.count == 1:
        return f"wins {side} ({money(share.amount)})"
    return f"wins {f'{side} in {pot}' if side else pot} ({money(share.amount)})"


def _in_hand(prompt: ask.Prompt, game: Game, money: Money) -> Question:
    match prompt:
        case ask.Bet():
            return _bet(prompt, money)
        case ask.UncountedRound():
            return Question(f"Betting round: {_who_opens(prompt, game)}.")
        case ask.Cards():
            return _cards(prompt)
        case ask.Choose(topic="holds"):
            return Question()
        case ask.Choose(topic="roll"):
            return Question(below=("What was rolled?",))
        case ask.Choose(topic="wild"):
            return Question(below=("Which rank did they make wild?",))
        case ask.Choose(topic="own-wild"):
            return Question(asks="has which rank wild? Give each, and then none.")
        case ask.Choose(topic="ending"):
            return Question(asks=f"knocked, or has {prompt.choices[1].word}?")
        case ask.Choose(topic="rank"):
            return Question(asks="calls which rank?")
        case ask.Choose(topic="wishes"):
            return Question(asks="wants to?")
        case ask.Choose():
            labels = (choices.label(prompt.topic, choice, money) for choice in prompt.choices)
            return Question(is_choice=True, asks=f"{listed(labels, 'or')}")
        case ask.WhichPlayers():
            return _which_players(prompt, game)
        case ask.Amount(topic="bid"):
            return Question(below=(f"Bids, in order: {', '.join(prompt.limits)}",))
        case ask.Amount(topic="price"):
            return Question(asks="pays how much?")
        case ask.Amount(topic="stake"):
            return Question(is_choice=True, asks=f"bet {money(prompt.least)}–{money(prompt.most)}")
        case ask.Amount():
            return Question(is_choice=True, asks=f"bet up to {money(prompt.most)}, or pass")
        case ask.Counts():
            return Question(below=(f"In order: {', '.join(prompt.waiting)}",))
        case ask.Showdown():
            return _showdown(prompt, game, money)
    return Question()


def _between_hands(prompt: ask.Prompt, money: Money) -> Question:
    match prompt:
        case between.Seating():
            return Question("Who is playing? Name them clockwise, from the first dealer's left.")
        case between.Staking():
            return Question("What are the stakes, and how much should be kept?", _WAYS)
        case between.Counting():
            others = f" Then {listed(prompt.waiting[1:])}." if prompt.waiting[1:] else ""
            return Question(f"Count the chips.{others}", asks="has how much?")
        case between.Over() if prompt.gap:
            return Question(
                f"The night is over. {count_is_off(money(abs(prompt.gap)), prompt.gap > 0)}"
            )
        case between.Redealing(carried=carried):
            again = "Shuffle, ante again" if carried.ante and carried.stakes.money else "Shuffle"
            deal = f"{again} and deal {carried.game.name} again."
            return Question(f"{records.reason(carried.why, money)}.", (deal,))
        case between.Calling() if prompt.default:
            return Question(asks=f"deals {prompt.default.name}.")
        case between.Calling():
            calls = f", and {prompt.caller} calls" if prompt.caller != prompt.player else ""
            return Question(asks=f"deals{calls}: call a game.")
        case between.CallingOff():
            return Question(
                "This version of dealer cannot go on with the open hand. The night is safe.",
                ("Call the hand off, with every chip going back to where it is shown?",),
            )
    return Question("The night is over. For a new one, quit and open dealer again.")


def worded(night: Night) -> tuple[tuple[str, ...], Question]:
    """The prompt's lines, and what is asked of its player."""
    prompt, money = night.prompt, night.table.unit.say
    if night.hand:
        question = _in_hand(prompt, night.hand.game, money)
    else:
        question = notices.question(prompt) or _between_hands(prompt, money)
    lines = instructions.lines(prompt.about, money, question.after)
    return (*lines, *question.below), question


def for_the_table(night: Night) -> tuple[str, ...]:
    """The prompt's lines for those who only look, or tap."""
    prompt, money = night.prompt, night.table.unit.say
    match prompt:
        case between.Running():
            return ()
        case between.Seating() | between.Staking() | between.Planning():
            return ("The host is setting up the table.",)
        case between.Counting():
            return (f"Still to count their chips: {listed(prompt.waiting)}.",)
        case between.Over():
            return ("The night is over.",)
        case ask.Showdown():
            return ("Showdown.",)
        case ask.Amount(topic="bid") | ask.Counts():
            return tuple(instructions.lines(prompt.about, money))
    question = worded(night)[1]
    about = (each for each in prompt.about if not isinstance(each, WatchFor))
    return (*instructions.lines(about, money, question.after), *question.below)
