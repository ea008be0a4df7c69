"""The small faults that mutmut finds to make in a module, and putting one into this process."""

import ast
import difflib
import importlib
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import libcst
from mutmut.mutation.file_mutation import create_mutations, deep_replace


class Mutant(NamedTuple):
    module: str
    function: str  # with its class, if it has one
    lines: range  # of the change
    function_lines: range
    source: str  # of the whole function, changed
    change: str

    @property
    def name(self) -> str:
        """It has no line number, so it outlives an edit elsewhere."""
        return f"{self.module} {self.function}\n{self.change}"

    def plant(self) -> None:
        """Swapping the code also reaches whoever has imported the function by name."""
        module = importlib.import_module(self.module)
        found = reduce(getattr, self.function.split("."), module)
        function = found.fget if isinstance(found, property) else found
        scope = dict(vars(module))
        exec(self.source, scope)
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(function, part, getattr(scope[function.__name__], part))


def _functions(tree: ast.Module) -> Iterator[tuple[str, range]]:
    for top in tree.body:
        is_class = isinstance(top, ast.ClassDef)
        for node in top.body if is_class else [top]:
            if isinstance(node, ast.FunctionDef):
                name = f"{top.name}.{node.name}" if is_class else node.name
                yield name, range(node.lineno, node.end_lineno + 1)


def _change(before: str, after: str) -> str:
    lines = [*difflib.unified_diff(before.splitlines(), after.splitlines(), n=0)][2:]
    return "\n".join(f"{line[0]} {line[1:].strip()}" for line in lines if line[0] != "@")


def mutants(module: str) -> Iterator[Mutant]:
    """All but those in `raise` statements and f-strings, which only word a refusal."""
    path = Path(importlib.import_module(module).__file__)
    # mutmut passes over any function that has a decorator.
    text = path.read_text("utf-8").replace("@property", "")
    tree = ast.parse(text)
    functions = dict(_functions(tree))
    wording = [
        ((node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset))
        for node in ast.walk(tree)
        if isinstance(node, ast.Raise | ast.JoinedStr)
    ]
    parsed, mutations, *_ = create_mutations(str(path), text)
    for mutation in mutations:
        function, span = mutation.contained_by_top_level_function, mutation.source_span
        if not isinstance(function, libcst.FunctionDef):
            continue
        if any(start <= (span.start_line, span.start_column) < end for start, end in wording):
            continue
        name = next(name for name, lines in functions.items() if span.start_line in lines)
        changed = deep_replace(function, mutation.original_node, mutation.mutated_node)
        source = parsed.code_for_node(changed)
        lines = range(span.start_line, span.end_line + 1)
        change = _change(parsed.code_for_node(function), source)
        yield Mutant(module, name, lines, functions[name], source, change)
