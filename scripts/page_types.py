"""Write the types of the JSON that the pages get and send: python -m scripts.page_types"""

import json
from decimal import Decimal
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import structs

from dealer.base.phrases import Span
from dealer.session import phones
from dealer.session.reading.taps import Tap
from dealer.view.model import Sentence, View

FILE = Path(__file__).parent.parent / "dealer" / "ui" / "web" / "pages" / "view.d.ts"
_SENT = (View, phones.Own, phones.Supplies, phones.Settled, phones.Listed, phones.Rules)
_PLAIN = {str: "string", Decimal: "string", int: "number", float: "number", bool: "boolean"}


def _type(hint: Any, met: list[type]) -> str:
    """Each struct that is met is added to `met`."""
    origin, inner = get_origin(hint), get_args(hint)
    if hasattr(hint, "__metadata__") or hasattr(hint, "__supertype__"):
        return _type(inner[0] if inner else hint.__supertype__, met)
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (Union, UnionType):
        return " | ".join(_type(each, met) for each in inner)
    if origin is dict:
        return f"Record<string, {_type(inner[1], met)}>"
    if origin is list or inner[-1:] == (...,):
        each = _type(inner[0], met)
        return f"({each})[]" if "|" in each else f"{each}[]"
    if origin is tuple:
        return f"[{', '.join(_type(each, met) for each in inner)}]"
    if hint is Sentence:
        return _type(list[Span], met)
    if hint in _PLAIN or hint is NoneType:
        return _PLAIN.get(hint, "null")
    if hint not in met:
        met.append(hint)
    return hint.__name__


def text() -> str:
    met = [*_SENT, phones.Rankings, Tap]
    parts = ["// Made by scripts/page_types.py. Amounts of money are text, as they are printed.\n"]
    for struct in met:  # which grows meanwhile
        may_omit = struct.__struct_config__.omit_defaults
        fields = (
            f"  {each.name}{'?' if may_omit and not each.required else ''}:"
            f" {_type(each.type, met)};\n"
            for each in structs.fields(struct)
        )
        parts.append(f"interface {struct.__name__} {{\n{''.join(fields)}}}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8", newline="\n")
