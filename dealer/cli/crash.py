"""What is said when the program itself is at fault."""

import sys
import traceback

from dealer import __version__
from dealer.base import files, home
from dealer.base.errors import DiskFault

EXIT_STATUS = 3


def report(error: BaseException) -> None:
    details = f"dealer {__version__}, Python {sys.version}\n"
    details += "".join(traceback.format_exception(error))
    try:
        files.write_text(home.crash_report(), details.encode(errors="replace").decode())
        where = f"What went wrong is in {files.shown(home.crash_report())}."
    except DiskFault:
        where = details
    print(
        "dealer has stopped, through a fault of its own. The night is safe: every answer that was"
        " taken is saved, and running dealer again goes on from there.",
        where,
        sep="\n",
        file=sys.stderr,
    )
