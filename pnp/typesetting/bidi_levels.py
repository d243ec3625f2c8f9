"""Embedding levels, by the Unicode Bidirectional Algorithm (UAX #9), whose rules are named here.

The libraries that do this are under the LGPL, or lack wheels for a platform that we support.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from fontTools.unicodedata import mirrored, script, script_horizontal_direction

_MAX_DEPTH = 125
_MAX_BRACKETS = 63
_EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO"}
_ISOLATES = {"LRI", "RLI", "FSI"}
_REMOVED = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"PDI", "B", "S", "WS", "ON"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # as neutrals and brackets see them
_RAISE = {"R": 1, "EN": 2, "AN": 2}, {"L": 1, "EN": 1, "AN": 1}  # at even levels, and at odd


def bidi_class(character: str) -> str:
    """A character newer than this Python takes the direction of its script."""
    return unicodedata.bidirectional(character) or (
        "R" if script_horizontal_direction(script(character), "LTR") == "RTL" else "L"
    )


def levels(text: str, rtl: bool) -> list[int]:
    """The embedding level of each character. Those at an odd level read from the right."""
    classes = list(map(bidi_class, text))
    ends = [at + 1 for at, kind in enumerate(classes) if kind == "B"]
    found: list[int] = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):  # P1
        found += _paragraph_levels(text[start:end], classes[start:end], int(rtl))
    return found


def _paragraph_levels(text: str, classes: list[str], base: int) -> list[int]:
    closers = _isolate_ends(classes)
    embedded, kinds = _explicit(classes, closers, base)
    found = embedded.copy()
    for places, before, after in _run_sequences(classes, embedded, closers, base):
        level = embedded[places[0]]
        run = _resolve_weak([kinds[at] for at in places], before)
        _resolve_brackets(run, [text[at] for at in places], before, _direction(level))
        run = _resolve_neutral(run, before, after, _direction(level))
        for at, kind in zip(places, run, strict=True):
            found[at] += _RAISE[level % 2].get(kind, 0)  # I1, I2
    trailing = True
    for at in reversed(range(len(text))):  # L1
        blank = classes[at] in _REMOVED | _ISOLATES | {"PDI", "WS"}
        trailing = classes[at] in ("B", "S") or (trailing and blank)
        if trailing:
            found[at] = base
        elif classes[at] in _REMOVED:
            found[at] = found[at + 1]
    return found


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _isolate_ends(classes: list[str]) -> dict[int, int]:
    """BD9: where each isolate that is closed starts, and where it ends."""
    opened, closers = [], {}
    for at, kind in enumerate(classes):
        if kind in _ISOLATES:
            opened.append(at)
        elif kind == "PDI" and opened:
            closers[opened.pop()] = at
    return closers


def _isolate_is_rtl(classes: list[str], start: int, closers: dict[int, int]) -> bool:
    """P2: by its first strong character that is in no further isolate."""
    at, end = start + 1, closers.get(start, len(classes))
    while at < end and classes[at] not in ("L", "R", "AL"):
        at = closers.get(at, end) if classes[at] in _ISOLATES else at + 1
    return at < end and classes[at] != "L"


def _explicit(
    classes: list[str], closers: dict[int, int], base: int
) -> tuple[list[int], list[str]]:
    """X1 to X8: the levels that control characters give, and the classes once overridden."""
    stack = [(base, "", False)]  # level, override, and whether an isolate opened it
    embedded, kinds, pdis = [], [], set(closers.values())
    for at, kind in enumerate(classes):
        if at in pdis:
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and len(stack) > 1 and not stack[-1][2]:
            stack.pop()
        level, override, _ = stack[0 if kind == "B" else -1]
        embedded.append(level)
        kinds.append(override or kind)
        if kind in _EMBEDDINGS or kind in _ISOLATES:
            rtl = _isolate_is_rtl(classes, at, closers) if kind == "FSI" else kind[0] == "R"
            deeper = level + 1 + (level % 2 == rtl)
            if deeper > _MAX_DEPTH:
                stack.append((level, override, kind in _ISOLATES))
            else:
                stack.append((deeper, kind[0] * kind.endswith("O"), kind in _ISOLATES))
    return embedded, kinds


def _run_sequences(
    classes: list[str], embedded: list[int], closers: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """X9, X10: the places in each run of one level, and the direction on each side of it.

    A run that ends at an isolate continues where the isolate closes.
    """
    kept = [at for at, kind in enumerate(classes) if kind not in _REMOVED]
    around = [base, *(embedded[at] for at in kept), base]
    neighbours = {at: (around[index], around[index + 2]) for index, at in enumerate(kept)}
    runs = {run[0]: run for run in (list(same) for _, same in groupby(kept, embedded.__getitem__))}
    for start in list(runs):
        if places := runs.pop(start, None):
            while (resumes := closers.get(places[-1])) is not None and resumes in runs:
                places += runs.pop(resumes)
            after = base if classes[places[-1]] in _ISOLATES else neighbours[places[-1]][1]
            level, before = embedded[start], neighbours[start][0]
            yield places, _direction(max(level, before)), _direction(max(level, after))


def _resolve_weak(run: list[str], before: str) -> list[str]:
    """W1 to W7: marks, numbers, and the signs and separators that go with numbers."""
    previous = strong = before
    for at, kind in enumerate(run):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        run[at] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for at in range(1, len(run) - 1):  # W4
        joins = (run[at - 1], run[at]) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS"))
        if joins and run[at + 1] == run[at - 1]:
            run[at] = run[at - 1]
    resolved, strong = [], before
    for _, same in groupby(run, lambda kind: kind in ("EN", "ET")):
        group = list(same)
        for kind in ["EN"] * len(group) if "EN" in group else group:  # W5
            strong = kind if kind in ("L", "R") else strong
            kind = "ON" if kind in ("ES", "ET", "CS") else kind  # W6
            resolved.append("L" if (kind, strong) == ("EN", "L") else kind)  # W7
    return resolved


def _bracket_pairs(run: list[str], characters: list[str]) -> list[tuple[int, int]]:
    """BD16: where each pair opens and closes."""
    opened: list[tuple[int, str]] = []
    pairs = []
    for at, typed in enumerate(characters):
        if run[at] != "ON":
            continue
        character = unicodedata.normalize("NFC", typed)[0]
        if unicodedata.category(character) == "Ps" and (closer := mirrored(ord(character))):
            if len(opened) == _MAX_BRACKETS:
                break
            opened.append((at, chr(closer)))
        elif any(closer == character for _, closer in opened):
            while (last := opened.pop())[1] != character:
                pass
            pairs.append((last[0], at))
    return sorted(pairs)


def _resolve_brackets(run: list[str], characters: list[str], before: str, embedding: str) -> None:
    """N0: both brackets of a pair take one direction, and so do the marks on them."""
    for start, end in _bracket_pairs(run, characters):
        if inside := {_STRONG[kind] for kind in run[start:end] if kind in _STRONG}:
            earlier = (_STRONG[run[at]] for at in reversed(range(start)) if run[at] in _STRONG)
            direction = embedding if embedding in inside else next(earlier, before)
            for at in start, end:
                run[at] = direction
                while (at := at + 1) < len(run) and bidi_class(characters[at]) == "NSM":
                    run[at] = direction


def _resolve_neutral(run: list[str], before: str, after: str, embedding: str) -> list[str]:
    """N1, N2: a neutral takes the direction of its neighbours, if they agree."""
    around, resolved = [before, *run, after], list[str]()
    for neutral, same in groupby(run, _NEUTRAL.__contains__):
        group = list(same)
        if neutral:
            left, right = around[len(resolved)], around[len(resolved) + len(group) + 1]
            group = [_STRONG[left] if _STRONG[left] == _STRONG[right] else embedding] * len(group)
        resolved += group
    return resolved
