"""What the table asks aloud. A question changes nothing, and is answered in a sentence."""

from dealer.language.draft import Draft
from dealer.reader.covers import Said
from dealer.session.reading.questions.of_games import OfGames
from dealer.session.reading.questions.of_the_hand import OfTheHand


def answer(draft: Draft, said: Said) -> None:
    answers = OfGames if hasattr(OfGames, said.meaning) else OfTheHand
    if text := getattr(answers(draft, said), said.meaning)():
        draft.say(text)
        draft.is_answer = True
