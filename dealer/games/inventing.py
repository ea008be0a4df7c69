"""The steps and the board of a game that is told one part after another."""

from string import ascii_letters
from typing import Any, NamedTuple

from dealer.base.errors import NotAllowed, NotUnderstood
from dealer.base.text import counted, ordinal, quoted, spelled
from dealer.games.loading.game_file import Raw
from dealer.games.model.board import MOST_CARDS
from dealer.games.twists import Asked

Cell = tuple[int, int]  # a row and a column
_BET = {"do": "bet"}
_CROSS = [(0, 1), (1, 2), (2, 1), (1, 0), (1, 1)]
_BIG_CROSS = [(0, 2), (2, 4), (4, 2), (2, 0), (1, 2), (2, 3), (3, 2), (2, 1), (2, 2)]
_MOST_STEPS = 100


class Told(NamedTuple):
    asked: Asked
    typed: str
    starts_a_clause: bool


class Telling:
    def __init__(self) -> None:
        self.steps: list[Raw] = []
        self.cells: list[Cell] = []  # of the board, in the order that they are turned singly
        self.is_laid = self.declares = False
        self.lines: list[str] = []  # of which a hand plays one: row, column

    def take(self, told: Told) -> None:
        asked, self.told = told.asked, told
        if step := self._step(asked):
            self.steps.append(step)
        else:
            getattr(self, f"_{asked.word.replace('-', '_')}")(asked)
        if len(self.steps) > _MOST_STEPS or len(self.cells) > MOST_CARDS:
            raise NotAllowed("That is more steps, or more shared cards, than a game can have.")

    def _step(self, asked: Asked) -> Raw | None:
        """Of those that need nothing but their own words."""
        more, cards, price = asked.more, asked.number("cards"), asked.price()
        paid = {"price": price} if price else {}
        match asked.word:
            case "deal":
                return {"do": "deal"} | {
                    face: asked.number(face)
                    for face in ("down", "up")
                    if face in more or (face == "down" and not more)
                }
            case "bet":
                return dict(_BET)
            case "choose":
                return {"do": "choose", "ways": {"down": 0, "up": 0}}
            case "buy":
                return {"do": "choose", "ways": {"none": 0, more["face"]: price}}
            case "pass":
                last = next((each for each in reversed(self.steps) if each["do"] == "pass"), {})
                return {"do": "pass", "cards": cards, "to": more.get("to", last.get("to", "left"))}
            case "discard":
                down, up = self._held()
                if "keep" in more and any(
                    step["do"] in ("auction", "choose") for step in self.steps
                ):
                    raise NotAllowed(
                        "The hands differ in size by then, so say how many to discard."
                    )
                cards = down + up - asked.number("keep") if "keep" in more else cards
                return {"do": "discard", "cards": cards} | ({"face": "any"} if up else {})
            case "turn":
                return {"do": "turn", "cards": cards}
            case "swap":
                return {"do": "swap", "most": cards} | paid
            case "in-or-out":
                return {"do": "in-or-out"} | ({"in-turn": True} if more else {})
        return None

    def _held(self) -> tuple[int, int]:
        def total(do: str, word: str) -> int:
            return sum(step.get(word, 0) for step in self.steps if step["do"] == do)

        turned = total("turn", "cards")
        return total("deal", "down") - turned - total("discard", "cards"), total(
            "deal", "up"
        ) + turned

    def _last(self) -> Raw:
        if not (steps := [step for step in self.steps if step != _BET]):
            raise NotUnderstood(f"{quoted(self.told.typed)} needs a step before it.")
        return steps[-1]

    def _draw(self, asked: Asked) -> None:
        """Beside a discard, "draw 1" is a new card. By itself it is a swap of up to one."""
        down, up = self._held()
        most, before = asked.number("cards", min(3, down or 3)), self.steps[-1:]
        earlier = [step["most"] for step in self.steps if step["do"] == "draw"]
        most = (
            down
            if "all" in asked.more
            else earlier[-1]
            if earlier and "again" in asked.more
            else most
        )
        discards = [step["cards"] for step in self.steps if step["do"] == "discard"]
        if "loose" not in asked.more and before and before[0]["do"] == "discard":
            self.steps.append({"do": "deal", "down": asked.number("cards", discards[-1])})
            return
        if "loose" not in asked.more and "cards" in asked.more and most in discards:
            raise NotAllowed(
                f'"draw {most}" can be read in two ways after a discard. Say deal {most} for new'
                f" cards, or draw up to {most} for a swap."
            )
        step: Raw = {"do": "swap" if up else "draw", "most": most}
        step |= {"price": asked.price()} if asked.price() else {}
        step |= {"all-or-none": True} if "whole" in asked.more else {}
        step |= {"least": most} if "least" in asked.more and not up else {}
        self.steps.append(step | ({"is-exact": True} if asked.more.keys() == {"cards"} else {}))

    def _more(self, asked: Asked) -> None:
        """As in "pass three, then two"."""
        last, cards = self._last(), asked.number("cards")
        if last["do"] == "flip":
            self._flip(asked)
        elif last["do"] in ("pass", "discard", "turn", "draw"):
            side = {"to": asked.more["to"]} if "to" in asked.more else {}
            self.steps.append(last | {"most" if last["do"] == "draw" else "cards": cards} | side)
        else:
            raise NotUnderstood(
                f"Say what happens at {quoted(self.told.typed)}: deal, pass or flip."
            )

    def _auction(self, asked: Asked) -> None:
        self.steps += [{"do": "auction"}] * asked.number("cards")

    def _declare(self, asked: Asked) -> None:
        self.steps.append({"do": "declare"})
        self.declares = True

    def _say_stack(self, asked: Asked) -> None:
        self.steps.append({"do": "say", "text": "Stack the cards in the order to be turned."})

    def _it_is_wild(self, asked: Asked) -> None:
        if self._last()["do"] != "flip":
            raise NotUnderstood(f"Say which card is wild, in place of {quoted(self.told.typed)}.")
        self._last()["effect"] = "wild"

    # The board

    @property
    def _unturned(self) -> list[Cell]:
        turned = {cell for step in self.steps for cell in step.get("cells", ())}
        return [cell for cell in self.cells if cell not in turned]

    def _lay(self, asked: Asked) -> None:
        count, rows = asked.number("cards"), asked.number("rows")
        if self.cells and (rows > 1 or "cross" in asked.more or self.cells[-1][0]):
            raise NotUnderstood("Lay the whole board at once, before any of it is turned.")
        if "cross" in asked.more and count not in (5, 9):
            raise NotAllowed("A cross has five cards, or nine.")
        row = [
            (r, len(self.cells) + c) for c in range(min(count, 99)) for r in range(min(rows, 99))
        ]
        self.cells += (_CROSS if count == 5 else _BIG_CROSS) if "cross" in asked.more else row
        self.steps += [] if self.is_laid else [{"do": "lay-board"}]
        self.is_laid = True

    def _part(self, part: str) -> list[Cell]:
        left, (rows, columns) = self._unturned, map(max, zip(*self.cells or [(0, 0)], strict=True))
        edges = {cell: (cell[0] in (0, rows)) + (cell[1] in (0, columns)) for cell in left}
        return {
            "column": [cell for cell in left if cell[1] == left[0][1]],
            "row": [cell for cell in left if cell[0] == left[0][0]],
            "corners": [cell for cell in left if edges[cell] == 2],
            "sides": [cell for cell in left if edges[cell] == 1],
            "centre": [cell for cell in left if (2 * cell[0], 2 * cell[1]) == (rows, columns)],
        }[part]

    def _flip(self, asked: Asked) -> None:
        count, part = asked.number("cards"), asked.more.get("part", "")
        if not part and not self._unturned and not any(row for row, _ in self.cells):
            self.cells += [(0, len(self.cells) + n) for n in range(count)]
        cells = self._part(part) if part else self._unturned[:count]
        if len(cells) < count:
            raise NotUnderstood(f"The board has no cards left for {quoted(self.told.typed)}.")
        self.steps.append({"do": "flip", "cells": cells, "part": part})

    def _flip_rest(self, asked: Asked) -> None:
        if not self._unturned:
            raise NotUnderstood(f"Nothing in the middle is face down at {quoted(self.told.typed)}.")
        self.steps.append({"do": "flip", "cells": self._unturned, "part": ""})

    def _turn_or_flip(self, asked: Asked) -> None:
        if self._unturned:
            self._flip(asked)
        else:
            self.steps.append({"do": "turn", "cards": asked.number("cards")})

    def _pool(self, asked: Asked) -> None:
        self.lines = asked.more["lines"].split(",")

    # About the steps before

    def _singles(self, step: Raw) -> list[Raw]:
        if step["do"] == "flip":
            return [step | {"cells": [cell], "part": ""} for cell in step["cells"]]
        if step["do"] == "turn":
            return [step | {"cards": 1}] * step["cards"]
        if step["do"] != "deal" or (step is self.steps[0] and "up" not in step):
            return [step]
        down, up = step.get("down", 0), [{"do": "deal", "up": 1}] * step.get("up", 0)
        if step is self.steps[0]:
            return [{"do": "deal", "down": down, "up": 1}, *up[1:]] if down else up
        return [{"do": "deal", "down": 1}] * down + up

    def _singly(self, asked: Asked) -> None:
        last = self._last()
        is_one_flip = last["do"] == "flip" and len(last["cells"]) == 1
        if last["do"] == "lay-board" or (is_one_flip and self._unturned):
            self._flip_rest(asked)
        if self.steps[-1] != _BET:
            self.steps[-1:] = self._singles(self.steps[-1])

    def _bet_each(self, asked: Asked) -> None:
        if self._last()["do"] == "lay-board":
            self._singly(asked)
        kind, start = self.steps[-1]["do"], len(self.steps)
        while start and self.steps[start - 1]["do"] == kind:
            start -= 1
        start += kind == "deal" and not start and "up" not in self.steps[0] and bool(self.steps[1:])
        run = self.steps[start:] if kind != "bet" else []
        if kind == "deal" or len(run) == 1:
            run = [single for step in run for single in self._singles(step)]
        self.steps[start:] = [each for step in run for each in (step, dict(_BET))] or self.steps[
            start:
        ]

    def _times(self, asked: Asked) -> None:
        """The step before, with its bet. After a comma, all since the bet before that."""
        self._last()
        start = len(self.steps) - 1 - (self.steps[-1] == _BET and bool(self.steps[1:]))
        is_a_round = self.told.starts_a_clause and self.steps[-1] == _BET
        while (
            is_a_round
            and start > 1
            and self.steps[start - 1]["do"] not in ("bet", "lay-board", "say")
        ):
            start -= 1
        again = self.steps[start:]
        for _ in range(min(asked.number("count") - ("more" not in asked.more), 30)):
            for step in again:
                if step["do"] == "flip":
                    cards = (
                        f"part:{step['part']}" if step["part"] else f"cards:{len(step['cells'])}"
                    )
                    self._flip(Asked("flip", f"flip {cards}", asked.unit))
                else:
                    self.steps.append(dict(step))

    def _again(self, asked: Asked) -> None:
        self._times(Asked("times", "times count:2", asked.unit))

    # The file

    def _label(self, cells: list[Cell], part: str, number: int) -> str:
        first, count = self.cells.index(cells[0]) + 1, len(cells)
        if part in ("row", "column"):
            return f"{ordinal(cells[0][part == 'column'] + 1)} {part}"
        if part:
            return part
        if count == 1:
            return f"{ordinal(number if self.cells[-1][0] else first)} card"
        if first == 1:
            return f"first {spelled(count)} cards"
        return f"cards from the {ordinal(first)} to the {ordinal(first + count - 1)}"

    def _board(self, steps: list[Raw], plays_any: bool) -> Raw:
        if left := self._unturned:
            raise NotAllowed(
                f"Say how the {counted(len(left), 'card')} in the middle come up, such as"
                ' "turned one at a time with a bet after each".'
            )
        letter, (rows, columns) = (
            dict(zip(self.cells, ascii_letters, strict=False)),
            map(max, zip(*self.cells, strict=True)),
        )
        if rows and not self.lines and not plays_any:
            raise NotAllowed(
                'Say which shared cards play: "use one row", "use a row or a column" or "use any".'
            )
        groups: dict[str, Any] = {"board": "".join(letter.values())}
        turned = 0
        for step in (step for step in steps if step["do"] == "flip"):
            cells = step.pop("cells")
            step["group"] = self._label(cells, step.pop("part"), turned + 1)
            groups[step["group"]], turned = (
                "".join(map(letter.__getitem__, cells)),
                turned + len(cells),
            )
        for axis, name in enumerate(("row", "column")):
            lines = (
                "".join(letter[c] for c in sorted(letter) if c[axis] == n)
                for n in range(max(rows, columns) + 1)
            )
            groups |= {name: [line for line in lines if line[1:]]} if name in self.lines else {}
        picture = (
            " ".join(letter.get((r, c), " ") for c in range(columns + 1)).rstrip()
            for r in range(rows + 1)
        )
        pools = [{name: "one"} for name in self.lines if groups[name]]
        return {"board": {"picture": "\n".join(picture), "groups": groups}} | (
            {"showdown": {"pool": pools}} if pools else {}
        )

    def tables(self, plays_any: bool) -> Raw:
        steps = [dict(step) for step in self.steps]
        for step, after in zip(steps, [*steps[1:], _BET], strict=False):
            if step.pop("is-exact", False) and after["do"] == "discard":
                step |= {"do": "deal", "down": step.pop("most")}
        bets = [at for at, step in enumerate(steps) if step == _BET]
        if bets and sum(step.get("up", 0) for step in steps[bets[-1] :]) > 1:
            raise NotAllowed(
                'Say when the bets come on the last cards, such as "with a bet after each".'
            )
        tables = self._board(steps, plays_any) if self.cells else {}
        if any(step.get("up") or step["do"] == "turn" for step in steps):
            tables["opens"] = "showing"
        packed: list[Raw] = []
        for step in steps:
            if (
                step == _BET
                and packed
                and packed[-1] != _BET
                and "then" not in packed[-1]
                and packed[-1]["do"] != "declare"
            ):
                packed[-1]["then"] = "bet"
            else:
                packed.append(step)
        return {"steps": packed} | tables
