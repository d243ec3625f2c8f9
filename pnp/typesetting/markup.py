"""The marks that card text may carry: `**bold**`, `*italic*`, `{icon}`, `[words]{style}`, `\\`.

HTML's `<b>`, `<i>` and `<br>` are read too, as other card programs and spreadsheets give them.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from html import unescape
from itertools import groupby, pairwise
from typing import NamedTuple

ICON = "\ufffc"  # an icon's place in the text


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str | None = None
    styles: tuple[str, ...] = ()  # by name, the innermost last
    link: str | None = None


ICON_NAME = re.compile(r"[a-z][a-z0-9-]*")
_MARKS = re.compile(
    rf"(\\[n\\*{{}}<]|[\x01-\x04]|\{{{ICON_NAME.pattern}\}}|(?<=\])\{{[\w-]+\}}|\*+)"
)
_NOT_PLAIN = re.compile(r"[\\*{<\t\r]")
_SPACES = re.compile(r"[ \t]{2,}|\t")
# Scripts written without spaces have a word boundary everywhere.
_WORD = re.compile(r"[^\W_\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_LETTER = r"(?:[^\W_\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]|[\u0900-\u0963])"
_TAG = re.compile(
    r"(?i)(?<!\\)</?(?:[bisup]|strong|em|br|del|strike|span|font|div|su[bp])(?: \w+=[^<>]*)? ?/?>"
)
_READ_TAG = re.compile(r"(?i)\\.|<(/?)([bisp]|strong|em|del|strike|br) ?/?>")
_ENTITY = re.compile(r"&#?\w+;")  # such as &amp;, read only in a text that has tags
_SAME_TAG = {"strong": "b", "em": "i", "del": "s", "strike": "s"}
_TAG_MARKS = {"b": "\x01\x02", "i": "\x03\x04", "p": ("", "\n"), "s": ("", "")}  # open, close
_TAG_STEPS = {"\x01": (2, 1), "\x02": (2, -1), "\x03": (1, 1), "\x04": (1, -1)}  # stars, depth
_NEAR_ICON = re.compile(r"(?<!\\)\{ *([\w-]+) *\}|:([\w-]+):")


def parse(text: str) -> list[Span]:
    if "  " not in text and not _NOT_PLAIN.search(text):
        return [Span(text.strip(" \n"))]
    text = _SPACES.sub(" ", _read_tags(text).replace("\r\n", "\n").replace("\r", "\n")).strip(" \n")
    tokens = _MARKS.split(text)  # text and marks by turns
    if len(tokens) == 1:
        return [Span(text)]
    opened, closed = _pair_stars(tokens)
    spans, depth = [], {1: 0, 2: 0}
    for index, token in enumerate(tokens):
        icon = None
        if index % 2 and token[0] == "*":
            for stars in closed.get(index, ()):
                depth[stars] -= 1
            token = token[sum(opened.get(index, ())) + sum(closed.get(index, ())) :]
        elif index % 2 and token in _TAG_STEPS:
            stars, step = _TAG_STEPS[token]
            depth[stars] += step
            continue
        elif index % 2 and token[0] == "{":
            token, icon = ICON, token[1:-1]
        elif index % 2:
            token = "\n" if token == r"\n" else token[1]
        if token:
            spans.append(Span(token, depth[2] > 0, depth[1] > 0, icon))
        for stars in opened.get(index, ()):
            depth[stars] += 1
    return spans


def _read_tags(text: str) -> str:
    """Turn each pair of tags into marks, and cut what is struck out. A lone tag stays as typed."""
    pieces: list[str] = []
    end = 0
    waiting: dict[str, list[int]] = {name: [] for name in _TAG_MARKS}
    for tag in _READ_TAG.finditer(text) if "<" in text else ():
        pieces += text[end : tag.start()], tag[0]
        name, end = (tag[2] or "").lower(), tag.end()
        name = _SAME_TAG.get(name, name)
        if name == "br":
            pieces[-1] = "\n"
        elif name and not tag[1]:
            waiting[name].append(len(pieces) - 1)
        elif name and waiting[name]:
            start = waiting[name].pop()
            pieces[start], pieces[-1] = _TAG_MARKS[name]
            if name == "s":
                del pieces[start:]
                waiting = {key: [at for at in ats if at < start] for key, ats in waiting.items()}
    read = "".join(pieces) + text[end:]
    return read if read == text else _ENTITY.sub(lambda entity: unescape(entity[0]), read)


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


def named_spans(spans: list[Span], is_style: Callable[[str], bool]) -> list[Span]:
    """Apply `[words]{style}`, which `parse` read as words in brackets and then an icon."""
    bracketed = any(a.text.endswith("]") and b.icon for a, b in pairwise(spans))
    if not bracketed and all(ICON_NAME.fullmatch(span.icon) for span in spans if span.icon):
        return spans
    letters: list[Span] = []
    opened: list[int] = []  # where the brackets that are open stand in `letters`
    closed = None  # where the one began that has just ended
    for letter in _letters(spans):
        start, closed = closed, None
        if letter.icon and start is not None and is_style(letter.icon):
            inside = letters[start + 1 : -1]
            letters[start:] = [each._replace(styles=(letter.icon, *each.styles)) for each in inside]
        elif letter.icon and not ICON_NAME.fullmatch(letter.icon):
            letters.append(letter._replace(text=f"{{{letter.icon}}}", icon=None))
        else:
            if letter.text == "[":
                opened.append(len(letters))
            elif letter.text == "]" and opened:
                closed = opened.pop()
            letters.append(letter)
    return _joined(letters)


def whole_words(phrases: Collection[str]) -> re.Pattern[str] | None:
    """Finds the longest of `phrases` that is not part of a longer word."""
    choices = []
    for phrase in sorted(filter(None, phrases), key=len, reverse=True):
        before = f"(?<!{_LETTER})" if re.match(_LETTER, phrase[0]) else ""
        after = f"(?!{_LETTER})" if re.match(_LETTER, phrase[-1]) else ""
        choices.append(before + r"\s+".join(map(re.escape, phrase.split())) + after)
    return re.compile("|".join(choices)) if choices else None


def keyword_spans(
    spans: list[Span], pattern: re.Pattern[str], styles: Mapping[str, str]
) -> list[Span]:
    if not (matches := list(pattern.finditer("".join(span.text for span in spans)))):
        return spans
    letters = _letters(spans)
    for match in matches:
        style = styles[" ".join(match[0].split())]
        for at in range(*match.span()):
            letters[at] = letters[at]._replace(styles=(style, *letters[at].styles))
    return _joined(letters)


def _letters(spans: Iterable[Span]) -> list[Span]:
    return [Span(letter, *span[1:]) for span in spans for letter in span.text]


def _joined(letters: Iterable[Span]) -> list[Span]:
    spans: list[Span] = []
    for look, group in groupby(letters, lambda letter: letter[1:]):
        same = list(group)
        spans += same if same[0].icon else [Span("".join(each.text for each in same), *look)]
    return spans


def foreign_markup(
    text: str, icons: Collection[str], newline: str = r"\n", reads_tags: bool = True
) -> tuple[str, str] | None:
    """Markup of another program, which would print literally, and what to write instead."""
    if "<" in text and (tag := _TAG.search(_read_tags(text) if reads_tags else text)):
        return tag[0], f"Write **bold**, *italic*, and {newline} for a new line."
    for match in _NEAR_ICON.finditer(text) if "{" in text or ":" in text else ():
        name = (match[1] or match[2]).lower().replace("_", "-")
        if name in icons and match[0] != f"{{{name}}}":
            return match[0], f"For the icon, write {{{name}}}."
    return None
