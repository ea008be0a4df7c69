"""Random hands at a table, typed as fully or as lazily as dealers type them."""

import random

from dealer.base.cards import full_deck
from tests.support import Table

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve"]


def _bet(prompt, chance):
    roll = chance.random()
    if roll < 0.1 and prompt.price:
        return "f"
    if roll > 0.75 and prompt.may_raise:
        return f"r{chance.choice([prompt.least, prompt.least, prompt.most])}"
    return "all" if prompt.price > prompt.stack else "c"


def _answer(prompt, deck, chance, laziness):
    lazy = chance.random() < laziness
    match prompt.kind:
        case "bet":
            return _bet(prompt, chance)
        case "cards" if not lazy:
            return " ".join(deck.pop() for want in prompt.wants for _ in want.cards)
        case "draw" if not lazy:
            return str(chance.randint(0, 2))
        case "players":
            return chance.choice(prompt.among)
        case "showdown" if lazy or not prompt.wants:
            return "/award " + chance.choice(prompt.open_shares[0][1])
        case "showdown":
            return " ".join(deck.pop() for _ in prompt.wants[0].cards)
    return ""


def random_night(path, game, seed, stakes="", **settings):
    """A night of one hand, saved at the path."""
    chance = random.Random(f"{game} {seed}")
    table = Table(None, ",".join(NAMES[: chance.randint(2, 5)]), path, **settings)
    for name in table.stacks:
        table.say(f"/rebuy {name} {chance.randint(1, 30)}")
    table.say(*[f"/stakes {stakes}"] * bool(stakes), game)
    deck, laziness = full_deck(table.night.game.deck.lowest), chance.choice([0, 0, 0.2])
    chance.shuffle(deck)
    while table.night.hand:
        table.say(_answer(table.prompt, deck, chance, laziness))
    table.session.close()
    return table
