"""What can be said: the files of phrases, each read when it is first wanted."""

from functools import cache
from pathlib import Path

from dealer.reader.grammar import Grammar

FOLDER = Path(__file__).with_name("phrases")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These say nothing, wherever they stand in a call or in the stakes.
QUIET = word_set(
    "the a an is are and of with your my our their his her um uh er be will r that thats its gonna"
)


@cache
def grammar(*files: str) -> Grammar:
    return Grammar(*(FOLDER / f"{name}.toml" for name in ("common", *files)))
