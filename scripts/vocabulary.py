"""Write the tables of docs/vocabulary.md from the schema: `python -m scripts.vocabulary`."""

from pathlib import Path
from typing import Any

from dealer.base.text import listed
from dealer.games.pages.schema import game_schema, table_called
from dealer.games.twists import TWISTS
from dealer.ranking.rankings import RANKINGS, Spec
from scripts.blocks import with_blocks

PAGE = Path(__file__).parent.parent / "docs" / "vocabulary.md"
_OF_ANY_STEP = ("times", "until", "then", "say", "who", "may", "if", "unless")
_KINDS = {"string": "text", "object": "table", "number": "number"}
Schema = dict[str, Any]


def _takes(kind: Schema, default: Any) -> list[str]:
    if "anyOf" in kind:
        return [word for each in kind["anyOf"] for word in _takes(each, default)]
    if "$ref" in kind:
        return [] if kind["$ref"].endswith("ByOption") else ["table"]
    if "pattern" in kind and "ante" in kind["pattern"]:
        return ["a price"]
    if "enum" in kind or kind.get("type") == "boolean":
        values = sorted(kind.get("enum", [False, True]), key=lambda value: value != default)
        words = {f"`{str(value).lower()}`": value == default for value in values}
        return [f"**{word}**" if is_default else word for word, is_default in words.items()]
    if kind.get("type") == "integer":
        most = kind.get("maximum", 0)
        span = "chips" if most > 10**6 else f"{kind['minimum']}–{most}" if most else "number"
        return [span + (f" (**{default}**)" if type(default) is int else "")]
    if kind.get("type") == "array":
        inner = [word for word in _takes(kind["items"], None) if word[0] == "`"]
        most = f" of up to {kind['maxItems']}" if "maxItems" in kind else ""
        return [f"list: {', '.join(inner)}" if inner else f"list{most}"]
    if kind.get("multipleOf") == 0.5:
        return ["in halves"]
    return [_KINDS.get(str(kind.get("type")), "text") + (f" (**`{default}`**)" if default else "")]


def _row(word: str, table: Schema) -> str:
    setting = table["properties"][word]
    takes = list(dict.fromkeys(_takes(setting, setting.get("default"))))
    if takes[:2] in (["**`false`**", "`true`"], ["**`true`**", "`false`"]) or "–" in takes[0]:
        takes = takes[: 1 if "–" in takes[0] else 2]
    needed = "; needed" if word in table["required"] else ""
    return f"| `{word}` | {', '.join(takes)}{needed} | {setting['description']} |"


def _table(name: str, schema: Schema) -> list[str]:
    head = ["| setting | takes | meaning |", "| --- | --- | --- |"]
    defined = schema["definitions"]
    steps = [
        table for table in defined.values() if "const" in table.get("properties", {}).get("do", ())
    ]
    if name == "rankings":
        rows = ["| ranking | what wins | a side may set |", "| --- | --- | --- |"]
        for word, kind in RANKINGS.items():
            reads = listed(f"`{each}`" for each in kind.reads.split())
            about = kind.about(Spec(ranking=word))
            name = f"{about.most} {about.what}".strip()
            rows.append(f"| `{word}` | The {name}{about.bracket}. | {reads} |")
        return rows
    if name == "twists":
        rows = ["| twist | takes | meaning |", "| --- | --- | --- |"]
        return rows + [
            f"| `{each.name}` | {each.values} | {each.about} |" for each in TWISTS.values()
        ]
    if name == "step":
        return head + [_row(word, steps[0]) for word in _OF_ANY_STEP]
    if name == "steps":
        rows = ["| `do` | setting | takes | meaning |", "| --- | --- | --- | --- |"]
        for step in steps:
            rows.append(
                f"| **`{step['properties']['do']['const']}`** | | | {step['description']} |"
            )
            own = [w for w in step["properties"] if w not in ("do", "when", *_OF_ANY_STEP)]
            if shared := [f"`{word}`" for word in ("who", "if") if word in step["properties"]]:
                rows[-1] = rows[-1].replace("** | |", f"** | {', '.join(shared)} |")
            rows += [f"| {_row(word, step)}" for word in own]
        return rows
    table = table_called(name)
    return head + [_row(word, table) for word in table["properties"] if word != "when"]


def made(page: str) -> str:
    schema = game_schema()
    return with_blocks(page, "schema", lambda name: _table(name, schema))


if __name__ == "__main__":
    PAGE.write_text(made(PAGE.read_text("utf-8")), "utf-8")
