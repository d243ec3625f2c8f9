"""The marks that card text may carry: `**bold**`, `*italic*`, `{icon}` and backslashes."""

import re
from typing import NamedTuple

ICON = "\ufffc"  # an icon's place in the text


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str | None = None


_MARKS = re.compile(r"(\\[n\\*{}]|\{[a-z][a-z0-9-]*\}|\*+)")
_NOT_PLAIN = re.compile(r"[\\*{\t\r]")
_SPACES = re.compile(r"[ \t]{2,}|\t")
# Scripts written without spaces have a word boundary everywhere.
_WORD = re.compile(r"[^\W_\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")


def parse(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    if "  " not in text and not _NOT_PLAIN.search(text):
        return [Span(text.strip(" \n"), bold, italic)]
    text = _SPACES.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")).strip(" \n")
    tokens = _MARKS.split(text)  # text and marks by turns
    if len(tokens) == 1:
        return [Span(text, bold, italic)]
    opened, closed = _pair_stars(tokens)
    spans, depth = [], {1: int(italic), 2: int(bold)}
    for index, token in enumerate(tokens):
        icon = None
        if index % 2 and token[0] == "*":
            for stars in closed.get(index, ()):
                depth[stars] -= 1
            token = token[sum(opened.get(index, ())) + sum(closed.get(index, ())) :]
        elif index % 2 and token[0] == "{":
            token, icon = ICON, token[1:-1]
        elif index % 2:
            token = "\n" if token == r"\n" else token[1]
        if token:
            spans.append(Span(token, depth[2] > 0, depth[1] > 0, icon))
        for stars in opened.get(index, ()):
            depth[stars] += 1
    return spans


def _pair_stars(tokens: list[str]) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
    """Which runs of stars open and close emphasis, and with how many. The rest stay stars."""
    opened: dict[int, list[int]] = {}
    closed: dict[int, list[int]] = {}
    waiting: list[int] = []  # one entry a star
    for index in range(1, len(tokens), 2):
        if tokens[index][0] != "*" or len(tokens[index]) > 3:
            continue
        before, after = _beside(tokens, index, -1), _beside(tokens, index, 1)
        stars = len(tokens[index])
        if not before.isspace() and not _WORD.match(after):
            while stars and waiting:
                opener = waiting[-1]
                used = 2 if stars > 1 and waiting[-2:] == [opener, opener] else 1
                del waiting[-used:]
                stars -= used
                opened.setdefault(opener, []).append(used)
                closed.setdefault(index, []).append(used)
        if not after.isspace() and not _WORD.match(before):
            waiting += [index] * stars
    return opened, closed


def _beside(tokens: list[str], index: int, step: int) -> str:
    """The character before or after a mark; the ends of the text and of lines count as spaces."""
    if text := tokens[index + step]:
        return text[0 if step > 0 else -1]
    further = index + 2 * step
    return ICON if 0 <= further < len(tokens) and tokens[further] != r"\n" else " "
