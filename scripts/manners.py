"""Write the guide's page of table manners from the rule book's: python -m scripts.manners"""

from pathlib import Path

from dealer.games.pages.manners import LEAD, MANNERS, TITLE

PAGE = Path(__file__).parent.parent / "docs" / "guide" / "table-manners.md"
MARK = "<!-- The rest is made from the rule book's words: python -m scripts.manners -->\n"


def made(page: str) -> str:
    """What stands above the mark is kept."""
    parts = [
        f"## {heading}\n\n" + "".join(f"- {custom}\n" for custom in customs)
        for heading, customs in MANNERS.items()
    ]
    own = page.partition(MARK)[0].partition("\n")[2]
    return "\n".join([f"# {TITLE}\n{own}{MARK}", f"{LEAD}\n", *parts])


if __name__ == "__main__":
    PAGE.write_text(made(PAGE.read_text("utf-8")), encoding="utf-8")
