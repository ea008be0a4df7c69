"""A copy of a table and its hand, to try a line on."""

import copyreg
import io
import pickle
from typing import Any, TypeVar

from dealer.engine.state.hand_parts import Log
from dealer.games.model.game import Game

T = TypeVar("T")


class _Reader(pickle.Unpickler):
    kept: list[object]

    def find_class(self, module: str, name: str) -> Any:
        return self.kept.__getitem__ if name == "_kept" else super().find_class(module, name)


def _kept(number: int) -> None:
    """In a pickle it stands for a value that is not copied."""


def copied(value: T) -> T:
    """By a pickle round trip, which is several times quicker than deepcopy.

    What never changes is shared. So are the entries of the log, or a long hand would slow down.
    """
    kept: list[object] = []

    def keep(each: object) -> tuple[Any, ...]:
        kept.append(
            Log(each.moves[:], each.marks[:], each.notices[:]) if isinstance(each, Log) else each
        )
        return _kept, (len(kept) - 1,)

    written = io.BytesIO()
    writer = pickle.Pickler(written, pickle.HIGHEST_PROTOCOL)
    writer.dispatch_table = copyreg.dispatch_table | dict.fromkeys((Game, Log), keep)
    writer.dump(value)
    written.seek(0)
    reader = _Reader(written)
    reader.kept = kept
    copy: T = reader.load()
    return copy
