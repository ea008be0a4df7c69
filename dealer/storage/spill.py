"""A private copy of a long night, in a file with no name, so that its lines need no memory.

The night's own file will not do: it may be replaced, and is then written back from this copy.
"""

import os
import tempfile
import threading
import weakref
from array import array


class Spill:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._ends = array("Q", [0])
        self._turn = threading.Lock()

    def add(self, text: bytes) -> int:
        """Returns the number to ask for it by. All are added before any is asked for."""
        self._file.write(text)
        self._ends.append(self._ends[-1] + len(text))
        return len(self._ends) - 2

    def seal(self) -> None:
        """A full disk shows here at the latest."""
        self._file.flush()

    def __getitem__(self, number: int) -> bytes:
        start, end = self._ends[number], self._ends[number + 1]
        with self._turn:
            self._file.seek(start, os.SEEK_SET)
            return self._file.read(end - start)
