"""Write the tables of docs/sayings.md from the phrases: `python -m scripts.sayings`."""

from pathlib import Path

from dealer.language import sayings
from dealer.language.commands import COMMANDS
from scripts.blocks import with_blocks

PAGE = Path(__file__).parent.parent / "docs" / "sayings.md"
_KINDS = {
    "bet": "betting",
    "draw": "a draw",
    "choose": "a choice or a declare",
    "who-is-in": "in or out",
    "hands": "hands",
    "winners": "winners",
    "counting": "counting the chips",
    "bet-mended": "mending a slip",
    "catching-up": "catching up",
    "question": "questions",
}


def _table(name: str) -> list[str]:
    if name == "answers":
        said = {kind: (f"`{each}`" for each in sayings.of_group(g)) for g, kind in _KINDS.items()}
        rows = [f"| {kind} | {' · '.join(each)} |" for kind, each in said.items()]
        return ["| for | say |", "| --- | --- |", *rows]
    rows = [f"| `{sayings.of_commands()[name]}` | /{name} |" for name in COMMANDS]
    return ["| say | in place of |", "| --- | --- |", *rows]


def made(page: str) -> str:
    return with_blocks(page, "phrases", _table)


if __name__ == "__main__":
    PAGE.write_text(made(PAGE.read_text("utf-8")), "utf-8")
