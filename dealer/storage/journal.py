"""Writing a night: each line is on the disk before it is shown, whatever else touches the file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dealer.base import files
from dealer.base.errors import BadFile, DiskFault, InUse, Replaced
from dealer.base.formats import keep_original
from dealer.base.text import capital
from dealer.storage import night_file
from dealer.storage.migrations import FORMAT
from dealer.storage.night_file import MOST_BYTES, Contents, Line, Lines, migrated

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NOT_TAKEN = "That answer was not taken"


class _Overtaken(Exception):
    """The file has all of our lines, and later ones."""


class _Stamp(NamedTuple):
    """What changes when a file is replaced or written to."""

    inode: int
    size: int
    written: int


def _stamp(status: os.stat_result) -> _Stamp:
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)


class Journal:
    """Holds the lock from opening to closing. Nothing is written until there is a line to keep."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = _locked(path)
        try:
            self._known = self._on_disk()
            found = night_file.read_to_play(path) if self._known else Contents(Lines())
            self.lines = _up_to_date(found)
        except BaseException:
            self.close()
            raise
        self.was_torn, self.started = found.torn, found.started
        self._version, self._size = found.version, found.sound_bytes

    def close(self) -> None:
        self._lock.release()

    def append(self, *lines: Line) -> None:
        try:
            if self._on_disk() != self._known and (what := self._meet_other_copy()):
                raise Replaced(f"{what} {_NOT_TAKEN}: enter it again.")
            if self._version < FORMAT.current:
                keep_original(self.path, self._version, files.read_bytes(self.path, MOST_BYTES))
                self._write_whole()
            self._write(lines)
        except _Overtaken:
            raise Replaced(
                f"{files.shown(self.path)} now has later answers, from another dealer."
                f" {_NOT_TAKEN}. Quit and open the night again to go on from those."
            ) from None
        except OSError as error:
            raise DiskFault(
                f"Cannot save the night to {files.shown(self.path)}: {files.reason(error)}."
                f" {_NOT_TAKEN}; all before it is safe."
            ) from None
        for line in lines:
            self.lines.append(line)

    def make_sure(self) -> str:
        """That every line is in the file. Returns what had to be done about it, if anything."""
        try:
            is_changed = self.lines and self._on_disk() != self._known
            return self._meet_other_copy() if is_changed else ""
        except _Overtaken:
            return ""
        except (OSError, DiskFault) as fault:
            cause = f"{capital(files.reason(fault))}." if isinstance(fault, OSError) else fault
            raise DiskFault(
                f"The night is NOT saved: its file was changed, and cannot be put back. {cause}"
            ) from None

    def _on_disk(self) -> _Stamp | None:
        try:
            return _stamp(self.path.stat())
        except FileNotFoundError:
            return None

    def _write(self, lines: Sequence[Line]) -> None:
        is_new, data = not self._size, b"".join(map(night_file.encode_line, lines))
        if is_new:
            self.started = night_file.now()
            data = night_file.encode_header(self.started, lines[0].order) + data
        # Opened afresh each time: a handle that is kept would go on writing to a replaced file.
        with files.patiently(lambda: FileIO(self.path, "a+")) as file:
            try:
                size = self._add(file, data)
            except OSError:
                with suppress(OSError):
                    file.truncate(self._size)
                    self._known = _stamp(os.fstat(file.fileno()))
                raise
            inode = os.fstat(file.fileno()).st_ino
        if is_new:
            files.sync_folder(self.path.parent)
        written = self._on_disk()
        if not written or (written.inode, written.size) != (inode, size):
            raise Replaced(
                f"{files.shown(self.path)} was replaced while it was being saved."
                f" {_NOT_TAKEN}: enter it again."
            )
        self._known, self._size = written, size

    def _add(self, file: FileIO, data: bytes) -> int:
        """Write after the last sound line, and return the file's new length."""
        if file.seek(0, os.SEEK_END) > self._size:
            file.truncate(self._size)
        if self._size:
            file.seek(self._size - 1)
            if file.read(1) != b"\n":
                data = b"\n" + data
        written = 0
        while written < len(data):
            written += file.write(data[written:])
        files.sync(file.fileno())
        return self._size + written

    def _write_whole(self) -> None:
        lines = map(night_file.encode_line, self.lines)
        header = night_file.encode_header(self.started, self.lines[0].order if self.lines else 0)
        data = b"".join([header, *lines])
        files.write_bytes(self.path, data)
        self._known, self._size, self._version = self._on_disk(), len(data), FORMAT.current

    def _meet_other_copy(self) -> str:
        """Go on with a copy that has the same lines. Else put the open night back, and say so."""
        known = self._on_disk()
        data = files.read_bytes(self.path, MOST_BYTES) if known else b""
        try:
            found = night_file.parse(self.path, data)
            theirs = list(_up_to_date(found))
        except BadFile:
            theirs = None
        ours = list(self.lines)
        if theirs == ours:
            self._known, self._size, self._version = known, found.sound_bytes, found.version
            return ""
        if theirs and ours == theirs[: len(ours)]:
            raise _Overtaken
        if theirs is not None and theirs == ours[: len(theirs)]:
            what = "replaced by an older copy" if known else "removed"
        else:
            kept = files.keep_beside(self.path, "other-copy", data)
            what = f"replaced by another file (kept as {files.shown(Path(kept.name))})"
        self._write_whole()
        return f"The night's file was {what}. The whole night is written back, and nothing is lost."


def _up_to_date(found: Contents) -> Lines:
    if found.version == FORMAT.current:
        return found.lines
    return Lines(migrated(line, found.version) for line in found.lines)


def _locked(path: Path) -> "BaseFileLock":
    from filelock import FileLock, Timeout  # slow to import, and only a writer needs it

    try:
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(real.parent / f".{real.name}.lock", timeout=0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise InUse(
            f"{files.shown(path)} is already open in another dealer. Close that one first."
        ) from None
    except OSError as error:
        raise DiskFault(
            f"Cannot keep a night at {files.shown(path)}: {files.reason(error)}."
        ) from None
    return lock
