"""Stored formats have versions, and a chain of migrations from the first to today's."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from dealer.base import files
from dealer.base.errors import BadFile, NewerFormat
from dealer.base.text import quoted

Migration = Callable[[Any], None]


class Format(NamedTuple):
    """Each migration changes plain tables in place, from one version to the next."""

    migrations: tuple[Migration, ...] = ()

    @property
    def current(self) -> int:
        return len(self.migrations) + 1

    def version_of(self, tables: Mapping[str, Any]) -> int:
        """A file that gives no version is of the first, whenever it is read."""
        version = tables.get("format", 1)
        if not isinstance(version, int) or version < 1:
            raise BadFile(f"{quoted(str(version))} is no version. Write format = 1.", "format")
        if version > self.current:
            raise NewerFormat(
                f"a newer version of dealer wrote it (format {version}; this one reads"
                f" up to {self.current}), so upgrade to open it. The file is untouched.",
                "format",
            )
        return version

    def migrate(self, tables: Any, version: int) -> None:
        for migration in self.migrations[version - 1 :]:
            migration(tables)

    def upgrade(self, tables: Any) -> int:
        """Bring a whole file's tables up to date, and return the version that they had."""
        version = self.version_of(tables)
        if version < self.current:
            self.migrate(tables, version)
            tables["format"] = self.current
        return version


def keep_original(path: Path, version: int, data: bytes) -> Path:
    """Call before a migrated file is written: an older dealer can still open this copy."""
    return files.keep_beside(path, f"format-{version}", data)
