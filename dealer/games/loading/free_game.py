"""A game with no file."""

from dealer.base.text import slug
from dealer.games.loading.game_file import Source
from dealer.games.model.words import MOST_NAME


def free_source(name: str) -> Source:
    raw = {
        "name": name[:MOST_NAME],
        "summary": "The dealer runs it. The app keeps the betting and the pot.",
        "steps": [{"do": "improvise"}],
    }
    return Source(slug(name) or "free", raw, {})
