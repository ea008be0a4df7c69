"""House rules: checking them, and what saving them changes in the settings."""

from typing import Any

from dealer.base.errors import NotUnderstood, Refused
from dealer.base.money import Unit
from dealer.base.text import tidy
from dealer.config.library import Library
from dealer.config.settings import EVERY_GAME, Settings
from dealer.games.loading.options import (
    COMMON,
    MORE,
    as_text,
    read_setting,
    read_value,
    unknown_option,
    wild_after,
)

Change = tuple[list[str], Any]
MOST_RULING = 400


def changes(library: Library, game: str, text: str, unit: Unit) -> tuple[str, list[Change]]:
    """`text` is `name=value …`, `ruling: …`, `clear` or `clear name`. Returns what to say, too."""
    whose = "every game" if game == EVERY_GAME else library.catalogue.find(game).name
    first, _, rest = text.partition(" ")
    if first.lower() == "clear":
        if rest:
            return f"{whose}: {rest} is no house rule", [(["house", game, rest.strip()], None)]
        cleared: list[Change] = [(["house", game], None), (["rulings", game], None)]
        return f"No house rules for {whose}", cleared
    if text.lower().startswith("ruling"):
        ruling = tidy(text[len("ruling") :].lstrip(": "))
        if not 0 < len(ruling) <= MOST_RULING:
            raise NotUnderstood(f"Give the ruling in 1 to {MOST_RULING} characters, after ruling:")
        kept = [*library.settings.rulings.get(game, ()), ruling]
        return f"House ruling for {whose}: {ruling}", [(["rulings", game], kept)]
    chosen = dict(read_setting(word.rstrip(",")) for word in text.split())
    if not chosen:
        raise NotUnderstood("Give an option such as wild=2, or ruling: and its words, or clear.")
    if game == EVERY_GAME:
        _check_for_all(library, chosen, unit)
    else:
        library.game(game, chosen, unit)
    chosen = {name: value or "yes" for name, value in chosen.items()}
    if chosen.get("wild", "").startswith(MORE):
        before = library.settings.house_options(game).get("wild", MORE + "none")
        adds = before.startswith(MORE) and game != EVERY_GAME  # one for all games always does
        after = wild_after(before.removeprefix(MORE), chosen["wild"])
        chosen["wild"] = MORE + after if adds else after
    said = ", ".join(f"{name}={value}" for name, value in chosen.items())
    return f"House rule for {whose}: {said}", [(["house", game, k], v) for k, v in chosen.items()]


def _check_for_all(library: Library, chosen: dict[str, str], unit: Unit) -> None:
    catalogue = library.catalogue
    owned = [catalogue.find(game.id).options for game in catalogue.games]
    for name, value in chosen.items():
        options = [table[name] for table in (COMMON, *owned) if name in table]
        if not options:
            raise unknown_option("The catalogue", name, {k: v for t in owned for k, v in t.items()})
        faults = []
        for option in options:
            try:
                read_value(name, option, value.removeprefix(MORE), unit)
            except Refused as fault:
                faults.append(fault)
        if len(faults) == len(options):
            raise faults[0]


def listing(settings: Settings, game: str | None = None) -> list[str]:
    lines = [
        (each, f"{name}={as_text(value)}")
        for each, options in settings.house.items()
        for name, value in options.items()
    ]
    lines += [(each, text) for each, rulings in settings.rulings.items() for text in rulings]
    wanted = [tidy(f"{each}: {rule}") for each, rule in sorted(lines) if game in (None, each)]
    return wanted or ["There are no house rules. Add one: dealer house train combine=row-or-car"]
