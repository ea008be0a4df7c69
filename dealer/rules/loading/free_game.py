"""A game with no file."""

from dealer.rules.loading.game_file import Source
from dealer.rules.model.parts import MOST_NAME
from dealer.text import slug


def free_source(name: str) -> Source:
    raw = {
        "name": name[:MOST_NAME],
        "summary": "The dealer runs it. The app keeps the betting and the pot.",
        "steps": [{"do": "improvise"}],
    }
    return Source(slug(name) or "free", raw, {})
