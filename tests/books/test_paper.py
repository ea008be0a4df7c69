"""The printable page."""

from html.parser import HTMLParser

import pytest

from dealer.games.loading.catalogue import Catalogue
from dealer.games.pages.manners import MANNERS
from tests.games.own import write
from tests.support import Table, dealer


class Paper(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.source = path.read_text("utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, tag):
        return [attributes for name, attributes in self.tags if name == tag]

    @property
    def games(self):
        return [article["id"].removeprefix("game-") for article in self.all("article")]


@pytest.fixture
def printed(tmp_path):
    def print_(*words):
        result = dealer("rules", *words, "--html", tmp_path / "rules.html")
        assert result.code == 0, result.err
        return Paper(tmp_path / "rules.html")

    return print_


def test_chosen_games_come_once_each_with_the_houses_rules(printed):
    dealer("house", "train", "combine=row-or-car")
    dealer("house", "all", "ruling: The host cuts.")
    paper = printed("train", "razz", "Train")
    assert paper.games == ["train", "razz"]
    assert "combine: row-or-car" in paper.text
    assert paper.text.count("The host cuts. house") == 2
    for step in dealer("rules", "train", "--json").json["steps"]:
        assert step in paper.text


def test_the_board_has_its_shape(printed):
    corners = [(int(card["x"]), int(card["y"])) for card in printed("iron-cross").all("rect")]
    xs, ys = (sorted(set(axis)) for axis in zip(*corners, strict=True))
    cells = {(xs.index(x), ys.index(y)) for x, y in corners}
    assert cells == {(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)}


def test_all_games_make_one_page_that_needs_nothing_else(printed):
    write("broken")
    paper = printed("all")
    assert sorted(paper.games) == Catalogue(own=False).ids
    links = [link["href"] for link in paper.all("a")]
    assert links == [*(f"#game-{game}" for game in paper.games), "#manners"]
    assert not any(word in paper.source for word in ("src=", "url(", "<link", "://", "@import"))


@pytest.mark.parametrize(
    ("names", "games", "has_manners"),
    [
        ("razz train", 2, False),
        ("razz train anaconda whiskey", 4, True),
        ("razz Manners", 1, True),
        ("manners", 0, True),
    ],
)
def test_table_manners_are_in_a_book_or_where_asked_for(printed, names, games, has_manners):
    paper = printed(*names.split())
    assert len(paper.games) == games
    assert {each in paper.text for part in MANNERS.values() for each in part} == {has_manners}


def test_a_game_called_manners_keeps_its_name(printed):
    write('extends = "train"\nname = "Manners"', "manners.toml")
    assert printed("manners").games == ["manners"]


def test_favourites(printed, tmp_path):
    assert "no favourites" in dealer("rules", "favourites", "--html", tmp_path / "a.html").err
    Table().say("/favourite razz", "/favourite train")
    assert printed("favourites").games == ["razz", "train"]


def test_text_stays_text(printed):
    name = "</title><script>李雷 &amp; [b]Zoë"
    write(f'extends = "train"\nname = "{name}"\nsummary = "<img src=x>\\u001b[31m"')
    dealer("house", "mine", "ruling: </ul><script>")
    paper = printed("mine")
    assert not paper.all("script") + paper.all("img")
    assert paper.text.count(name) == 2
    assert "<img src=x>\ufffd[31m" in paper.text


def test_a_twist_goes_to_the_games_that_can_take_it(printed, tmp_path):
    assert printed("holdem", "train", "--set", "qualifier=8").text.count("qualifier: 8") == 1
    result = dealer("rules", "holdem", "--set", "qualifier=8", "--html", tmp_path / "a.html")
    assert "makes no sense" in result.err


def test_a_refusal_writes_nothing(tmp_path):
    assert dealer("rules", "train", "rzaz", "--html", tmp_path / "a.html").code == 1
    assert "ends in .html" in dealer("rules", "train", "--html", tmp_path / "razz").err
    assert not any(path.is_file() for path in tmp_path.iterdir())
