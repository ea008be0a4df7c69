"""The table's own words, which `/means` teaches."""

from collections.abc import Mapping

from dealer.reader.tokens import tokens, words_of


def with_taught_words(line: str, means: Mapping[str, str]) -> str:
    """Each stands for what it means. The longest comes first, and nothing is replaced twice."""
    if not means:
        return line
    taught = sorted(
        ((words_of(said), meant) for said, meant in means.items()), key=lambda each: -len(each[0])
    )
    found, parts, at, done = tokens(line), list[str](), 0, 0
    while at < len(found):
        for words, meant in taught:
            if words and [token.word for token in found[at : at + len(words)]] == words:
                parts += [line[done : found[at].start], meant]
                at += len(words) - 1
                done = found[at].end
                break
        at += 1
    return "".join([*parts, line[done:]])
