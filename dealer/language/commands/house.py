"""Commands that outlast the night: house rules, favourites, chip colours and the look."""

import re
from collections.abc import Sequence
from typing import Any

from dealer.base.errors import NotAllowed, NotFound, NotUnderstood
from dealer.base.money import read_amount
from dealer.base.rows import Row
from dealer.base.text import folded, listed, quoted, slug, tidy
from dealer.config import house_rules, settings, themes
from dealer.config.chip_colours import MOST_COLOURS
from dealer.games.own_games import saved_game
from dealer.language import calls
from dealer.language.actions import is_an_action
from dealer.language.call_reading import hear_twists, line_of
from dealer.language.commands.registry import command
from dealer.language.draft import Draft
from dealer.language.names import read_names
from dealer.language.stakes import read_currency
from dealer.language.terse.forms import read_form
from dealer.night.notices import Renamed
from dealer.reader.tokens import words_of
from dealer.storage.replay import night_after


def _save(draft: Draft, said: str, *changes: tuple[Sequence[str], Any]) -> None:
    def write_files() -> None:
        for keys, value in changes:
            draft.library.settings = settings.save(keys, value)

    draft.write_files = write_files
    draft.say(said)


def _current_game(draft: Draft) -> str:
    recent = draft.night.table.recent
    if not recent or recent[0].free:
        raise NotUnderstood("Name the game, or call one first.")
    return recent[0].game


def _game_and_rule(draft: Draft, text: str) -> tuple[str, str]:
    """A rule may start with what is also a game's name, such as Deuces Wild or Threes."""
    catalogue = draft.library.catalogue
    line = line_of(catalogue, text)
    for end, game, cost in sorted(line.slot("game", 0), reverse=True):
        rule = text[line.tokens[end - 1].end :]
        is_apart = rule.startswith(",") or rule.lower().split()[:1] in (["clear"], ["ruling:"])
        twists, left_over = hear_twists(catalogue, catalogue.find(game), rule)
        if not cost and (is_apart or (twists and not left_over and line.words[end - 1] != "wild")):
            return game, rule
    return _current_game(draft), text


@command(
    "/house [all|GAME] twos wild", "A house rule from now on; or ruling: and your words; or clear"
)
def house_rule(draft: Draft, rest: str) -> None:
    library = draft.library
    if not rest:
        draft.page = lambda: [
            Row("House rules", "title"),
            *map(Row, house_rules.listing(library.settings)),
        ]
        draft.say("House rules")
        return
    first, _, after = rest.partition(" ")
    if first.lower() == settings.EVERY_GAME:
        game, rest = settings.EVERY_GAME, after
    else:
        game, rest = _game_and_rule(draft, rest)
    said, changes = calls.house_changes(library, game, rest.strip(" ,"), draft.unit)
    _save(draft, f"{said}, from the next call" if draft.night.hand else said, *changes)


@command("/means the usual = baseball", "Teach a word of the table's own; alone, it lists them")
def means(draft: Draft, rest: str) -> None:
    taught = draft.library.settings.means
    said, equals, meant = (part.strip() for part in rest.partition("="))
    if not rest:
        rows = [Row(tidy(f"{words} = {meaning}")) for words, meaning in taught.items()]
        how = Row(
            "/means the usual = baseball teaches one, and /means drop the usual drops it", "aside"
        )
        draft.page = lambda: [Row("The table's own words", "title"), *rows, how]
        draft.say("The table's own words")
        return
    if not equals and said.lower().split()[0] in ("drop", "forget", "clear"):
        said = said.partition(" ")[2]
    elif not equals:
        raise NotUnderstood(
            "Put = between the words and what they mean: /means the usual = baseball."
        )
    known = next((each for each in taught if words_of(each) == words_of(said)), None)
    if not meant:
        if not known:
            raise NotFound(f"{quoted(said)} has not been taught. /means lists the words that have.")
        _save(draft, f"{quoted(known)} is forgotten", (["means", known], None))
        return
    is_taken = folded(said) in map(folded, draft.night.stacks) or is_an_action(said)
    if is_taken or not re.search(r"[^\W\d_]{2}", said) or len(said) > 60 or len(meant) > 200:
        raise NotAllowed(
            f"{quoted(said)} cannot be taught. Use up to 60 letters that are no player and no bet."
        )
    _save(
        draft,
        f"{quoted(said)} now means {quoted(meant, 200)}",
        (["means", known or said.lower()], meant),
    )


@command("/favourite [GAME]", "Keep a game at the top of the picker, or stop", "favorite", "fav")
def favourite(draft: Draft, rest: str) -> None:
    source = draft.library.catalogue.find(rest or _current_game(draft))
    before = draft.library.settings.favourites
    if source.id in before:
        after, is_or_not = [game for game in before if game != source.id], "no longer"
    else:
        after, is_or_not = [*before, source.id], "now"
    _save(draft, f"{source.name} is {is_or_not} a favourite", (["favourites"], after))


@command("/save Our Stud", "Save the last game called, with its twists, under a name")
def save(draft: Draft, rest: str) -> None:
    library = draft.library
    if not slug(rest):
        raise NotUnderstood("Give the game a name: /save Our Stud.")
    _current_game(draft)
    game = calls.game_of(library, draft.night.table.recent[0], draft.unit)
    draft.keep_game(saved_game(library.catalogue, rest, game, draft.unit).write)
    draft.say(f"Saved as {rest}: call it with {slug(rest)}")


@command("/colours white=1 red=5", "Give payouts in chips too; off to stop", "colors", "chips")
def colours(draft: Draft, rest: str) -> None:
    how = f"Give up to {MOST_COLOURS} colours, each with its worth: /colours white=1 red=5."
    given, worth = read_form(draft, "/colours", rest, how, among=()), dict[str, int | float]()
    if given.meaning == "@off":
        _save(draft, "Payouts are given as amounts only", (["colours"], None))
        return
    for each in given.all("worth"):
        colour, amount = each.get("colour"), read_amount(each.get("amount"))
        if not amount or len(worth) == MOST_COLOURS:
            raise NotUnderstood(how)
        if draft.night.table.stakes.money:
            draft.unit.chips(amount)
        worth[colour] = int(amount) if amount == int(amount) else float(amount)
    said = listed(f"{colour} {amount}" for colour, amount in worth.items())
    _save(draft, f"Chips: {said}", (["colours"], worth))


@command("/currency $", "The sign for the settling text; off for none")
def currency(draft: Draft, rest: str) -> None:
    if not rest:
        raise NotUnderstood("Give the sign: /currency $, or /currency off.")
    sign = None if rest.lower() in ("off", "none") else read_currency(rest)
    _save(draft, f"Money is in {sign}" if sign else "Money has no sign", (["currency"], sign))


@command("/rename Jhon John", "Mend a name, tonight and in the standings", "merge")
def rename(draft: Draft, rest: str) -> None:
    names = read_names(re.sub(r"(?i) (?:to|into|as) ", ", ", rest)) if rest else ()
    if len(names) != 2:
        raise NotUnderstood(
            "Give the old name and the new: /rename Jhon John, or /rename Big Al, Al."
        )
    from dealer.books import season

    (old, new), house = names, draft.library.settings
    is_tonights = _rename_tonight(draft, old, new)
    known = season.known_names(house, but_for=draft.timeline.path if is_tonights else None)
    if not is_tonights or (folded(old) in known and folded(old) != folded(new)):
        said, renamed = season.renaming(house, known, old, new)
        parting = f". If they are two people, type /rename {old}, {old}" if is_tonights else ""
        _save(draft, said + parting, (["names"], renamed))


def _rename_tonight(draft: Draft, typed: str, new: str) -> bool:
    """False if no seat has that name, or if it is one player who has had two seats."""
    seats = {folded(seat.name): seat for seat in draft.night.table.seats}
    seat, other = seats.get(folded(typed)), seats.get(folded(new))
    if not seat or new in (seat.name, typed):
        return False
    if other and other is not seat:
        if "left" in (seat.status, other.status):
            return False
        raise NotAllowed(f"{other.name} is at the table too. Give {seat.name} another name.")
    if draft.night.unplayable:
        raise NotAllowed("The open hand cannot go on.", "cancel")
    draft.renamed = seat.name, new
    draft.night = night_after(draft.timeline.with_name(seat.name, new))
    draft.night.said = [Renamed(seat.name, new)]
    return True


@command("/standings [off]", "The season's standings; off leaves tonight out, and on counts it")
def standings(draft: Draft, rest: str) -> None:
    path, left_out = draft.timeline.path, draft.library.settings.left_out
    how = "Type /standings to see them, or /standings off to leave tonight out."
    if (asked := read_form(draft, "/standings", rest, how).meaning) == "@show":
        from dealer.books import season, seasons

        house = draft.library.settings
        draft.page = lambda: (
            season.season_report(
                season.read_nights()[0], True, 76, house, seasons.chosen(house, None)
            ).rows
        )
        draft.say("The standings")
        return
    if not path:
        raise NotUnderstood(how)
    others, is_off = [name for name in left_out if name != path.stem], asked == "@off"
    said = "Tonight is left out of the standings" if is_off else "Tonight counts in the standings"
    _save(draft, said, (["left-out"], others + ([path.stem] if is_off else [])))


@command(
    "/theme [NAME]", "felt, dark, light, high-contrast or your own; four-colour and ascii switch"
)
def theme(draft: Draft, rest: str) -> None:
    now, name = draft.library.settings, slug(rest).replace("color", "colour")
    if name in ("four-colour", "ascii"):
        on = not (now.ascii if name == "ascii" else now.four_colour)
        _save(draft, f"{name} is {'on' if on else 'off'}", ([name], on))
    else:
        name = name or themes.after(now.theme)
        themes.load(name)
        _save(draft, f"Theme: {name}", (["theme"], name))
    draft.request = "look"
