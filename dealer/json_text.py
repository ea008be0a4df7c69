"""JSON in which every amount is exact."""

import json
import os
import re
from decimal import Decimal


def json_text(value: object) -> str:
    """The standard library writes no decimals, so each is put in afterwards."""
    mark = os.urandom(12).hex()  # which no player's name can be

    def stand_in(amount: object) -> str:
        if not isinstance(amount, Decimal):
            raise TypeError(f"{amount!r} is not for JSON")
        return f"{mark}{amount:f}"

    text = json.dumps(value, default=stand_in)
    return re.sub(f'"{mark}([^"]*)"', r"\1", text) if mark in text else text
