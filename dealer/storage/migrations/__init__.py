"""The formats of a night. Each migration takes one line of the journal to the next format.

A migration imports nothing of the program: it has to mean the same however that changes.
"""

from dealer.base.formats import Format
from dealer.storage.migrations import from_1, from_2

FORMAT = Format((from_1.migrate, from_2.migrate))
