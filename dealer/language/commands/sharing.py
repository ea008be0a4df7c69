"""Commands for phones, the table's screen and the voice. The front end carries them out."""

from typing import cast

from dealer.base.errors import NotUnderstood
from dealer.language.commands.registry import command
from dealer.language.draft import Draft, Request
from dealer.language.terse.forms import one_player, read_form

_SHARING: dict[Request, str] = {
    "share": "The code for joining",
    "share-off": "Stop sharing",
    "share-screen": "The code for the table's screen",
    "share-code": "Show or hide the code for joining, on the table's screen",
    "share-dealer": "Whoever has the deal can deal from their phone",
    "share-no-dealer": "No phone deals",
    "share-remote": "No phone is the host's remote",
}


def _player(draft: Draft, text: str) -> str:
    return one_player(draft, text, draft.everyone)


def _asker(draft: Draft, text: str) -> str:
    """A player, or the code that a TV shows."""
    code = text.replace(" ", "")
    return code if not text or (code.isdigit() and code[3:]) else _player(draft, text)


@command("/share [off]", "Put the night on phones and a TV; also screen, code, dealer, remote")
def share(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/share", rest)
    asked, text = said.meaning[1:], said.get("text")
    if asked == "dealer":
        draft.request, draft.subject = "share-dealer", _player(draft, text)
        draft.say(f"{draft.subject}'s phone deals all night")
    elif asked == "remote":
        if not text:
            raise NotUnderstood("Say whose phone is the host's remote: /share remote Ann.")
        draft.request, draft.subject = "share-remote", _player(draft, text)
        draft.say(f"{draft.subject}'s phone is the host's remote")
    else:
        draft.request, draft.subject = cast("Request", asked), text
        draft.say(_SHARING[draft.request])


@command("/allow [Ann]", "Say yes to what a phone or a TV has asked", "yes")
def allow(draft: Draft, rest: str) -> None:
    draft.request, draft.subject = "allow", _asker(draft, rest)
    draft.say(f"Yes to {draft.subject or 'what is asked'}")


@command("/deny [Ann]", "Say no to what a phone or a TV has asked", "no")
def deny(draft: Draft, rest: str) -> None:
    draft.request, draft.subject = "deny", _asker(draft, rest)
    draft.say(f"No to {draft.subject or 'what is asked'}")


@command("/unseat Ann", "Take a seat away from the phone that has it")
def unseat(draft: Draft, rest: str) -> None:
    draft.request, draft.subject = "unseat", _player(draft, rest)
    draft.say(f"No phone has {draft.subject}'s seat")


@command("/speak [off]", "Say each step aloud, in this computer's voice")
def speak(draft: Draft, rest: str) -> None:
    said = read_form(draft, "/speak", rest, "Type /speak, or /speak off.")
    draft.request, draft.subject = "speak", said.get("switch")
    draft.say(
        "The voice is off" if draft.subject == "off" else "The voice is on. /speak off stops it"
    )
