"""The reader by itself, on a grammar of its own."""

import pytest

from dealer.base.errors import NotUnderstood
from dealer.language.slots import READERS
from dealer.reader.covers import covers, likeliest, phrases_in
from dealer.reader.grammar import Grammar
from dealer.reader.line import Line

PHRASES = """
[rules]
want = "[i] (want|need)"

[slots.fruit]
apple = "apple[s]"
pear = "pear[s]"

[order]
"{number|1} {fruit}" = "[<want>] [{number}] {fruit}+"
juice = "apple juice"
"just juice" = "juice"
tea = "~cuppa|brew"
coffee = "cuppa|joe"
beer = "brew"
ale = "brew"

[filler]
"" = "please"
"""


@pytest.fixture
def read(tmp_path):
    (file := tmp_path / "phrases.toml").write_text(PHRASES)

    def meanings(text):
        line = Line(text, Grammar(file), READERS, quiet=("the", "and"))

        def meaning(cover):
            if cover.unread:
                raise NotUnderstood(" ".join(line.words[at] for at in cover.unread))
            return [said.filled for said in cover.said]

        found = likeliest(covers(line, phrases_in(line, ["order", "filler"])), meaning)
        return sorted(each for each, _ in found)

    return meanings


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I want two Apples, please", [["2 apple"]]),
        ("the pear", [["1 pear"]]),
        ("3 apples, pears and apples", [["3 apple,pear,apple"]]),
        ("apple juice", [["juice"]]),
        ("apple, juice", [["1 apple", "just juice"]]),
        ("joe 2 pears", [["coffee", "2 pear"]]),
        ("cuppa", [["coffee"]]),
        ("brew", [["ale"], ["beer"]]),
    ],
)
def test_the_fewest_phrases_that_cover_a_line_are_its_meaning(read, text, meant):
    assert read(text) == meant


def test_a_word_that_no_phrase_covers_is_never_dropped(read):
    with pytest.raises(NotUnderstood, match=r"^not$"):
        read("not two apples")
