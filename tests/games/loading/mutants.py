"""Game files spoiled at random: with other games' parts, odd values and slips of typing."""

import copy
import tomllib
from random import Random

import tomlkit

from dealer.games.model.steps import Step
from dealer.games.pages.schema import table_called
from tests.support import ROOT

TEXTS = [
    path.read_text("utf-8")
    for path in sorted(ROOT.glob("variants/*/*.toml"), key=lambda path: path.name)
]
FILES = [tomllib.loads(text) for text in TEXTS]
ODD = [
    *(0, 1, 2, 3, 5, 13, 26, -1, 10**18, 1.5, float("nan"), True, False),
    *("", " ", "$", "$pays", "$wild", "$nothing", "a", "hand", "李", "\x1b[2J", "[/]", "x" * 500),
    *([], [[]], [""], [1, "a"], [{}], {}, {"by": "pays"}, {"by": "pays", "else": 1}, {"when": 3}),
]


def _spots(node):
    """Every table or list, with each of its keys."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _spots(node[key])


ELSEWHERE = [(key, node[key]) for file in FILES for node, key in _spots(file)]
ALL_STEPS = [step for file in FILES for step in file.get("steps", ())]
ALL_STEPS += [{"do": str(step.__struct_config__.tag)} for step in Step.__subclasses__()]


def _mutate(raw, chance):
    node, key = chance.choice(list(_spots(raw)))
    steps, roll = raw.get("steps"), chance.random()
    if roll < 0.15:
        node[key] = copy.deepcopy(chance.choice(ODD))
    elif roll < 0.25:
        del node[key]
    elif roll < 0.4:
        alike = [value for name, value in ELSEWHERE if name == key]
        node[key] = copy.deepcopy(chance.choice(alike or ODD))
    elif roll < 0.5 and isinstance(node, dict):
        words = (table_called(str(node.get("do"))) or table_called("showdown"))["properties"]
        node[chance.choice(list(words))] = copy.deepcopy(chance.choice(ODD))
    elif roll < 0.75 and isinstance(steps, list):
        steps.insert(chance.randint(0, len(steps)), copy.deepcopy(chance.choice(ALL_STEPS)))
    else:
        table = chance.choice(["showdown", "showdown", "carry", "deck", "triggers", "opens"])
        other = copy.deepcopy(chance.choice([file[table] for file in FILES if table in file]))
        both_tables = isinstance(other, dict) and isinstance(raw.get(table), dict)
        raw[table] = raw[table] | other if both_tables else other


def mutant(seed):
    chance = Random(seed)
    if chance.random() < 0.1:
        text = chance.choice(TEXTS)
        at = chance.randrange(len(text))
        return text[:at] + chance.choice(["", *"\"'[]{}=,.\n\\#0é"]) + text[at + 1 :]
    raw = copy.deepcopy(chance.choice(FILES))
    for _ in range(chance.choice([1, 1, 2, 3])):
        _mutate(raw, chance)
    return tomlkit.dumps(raw).replace("\\e[", "\\u001b[")
