"""Printing a demo, with the cards that its players really hold."""

from dealer.base.cards import show_all
from dealer.session import report
from dealer.simulate.demo import Demo
from dealer.ui.plain.lines import print_json, print_reply


def _real_hands(demo: Demo) -> list[str]:
    holders = (seat for seat in demo.view().seats if seat.cards)
    return [f"  {s.name} holds {show_all(face.card for face in s.cards)}" for s in holders]


def play_demo(demo: Demo, as_json: bool) -> None:
    session = demo.session
    reply = session.last_reply()
    held: list[list[str]] = []
    while True:
        if as_json:
            print_json(report.as_json(session, reply) | {"answer": demo.answer})
        else:
            print_reply(session.view(), reply, hints=False)
            hands = _real_hands(demo)
            # Only when a hand has changed, and not for a new order of the same cards.
            before, held = held, [sorted(line.split()) for line in hands]
            if hands and held != before:
                print(*hands, sep="\n")
        if demo.answer is None:
            return
        if not as_json:
            print(f"> {demo.answer or '(Enter)'}")
        reply = demo.step()
