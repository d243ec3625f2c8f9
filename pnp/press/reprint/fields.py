"""What a PDF remembers of an item's fields, so that `--since` can say "cost 2 → 3".

PDFs are handed round. A field of several words that the piece does not print may be a designer's
private note, so only its checksum is kept.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from itertools import zip_longest
from zlib import crc32

from pnp.content import Fields, Item, as_typed, plain
from pnp.drawing.parts import Drawing

Remembered = dict[str, str | int]  # a value as it was typed, or its checksum

_NOT_DRAWN = "id", "copies", "allow"
_SHOWN = 8  # words of a long value
_LONGEST_WORD = 12  # some scripts write whole sentences without a space
_CHARACTERS = re.compile(r">([^<]+)</t")
_WORD, _MARKUP = re.compile(r"\w+"), re.compile(r"\{[^{}]*\}")


def remember(item: Item, faces: Iterable[Drawing]) -> Remembered:
    printed = unescape(" ".join(text for face in faces for text in _CHARACTERS.findall(face.svg)))
    fields: Remembered = {}
    for name, value in item.fields.items():
        if name not in _NOT_DRAWN and (text := " ".join(_text(value).split())):
            keep = (" " not in text and len(text) <= _LONGEST_WORD) or _is_among(text, printed)
            fields[str(name)] = text if keep else crc32(text.encode())
    return fields


def differences(old: Mapping[str, str | int], new: Mapping[str, str | int]) -> Iterator[str]:
    for name in {**new, **old}:
        before, after = old.get(name, ""), new.get(name, "")
        if isinstance(before, str) and isinstance(after, str):
            if before != after:
                yield "{} {} → {}".format(name, *_excerpts(before.split(), after.split()))
        elif _checksum(before) != _checksum(after):
            yield f"{name} changed"


def _is_among(text: str, printed: str) -> bool:
    """Whether all its words are printed, as they stand or around their markup."""
    return text in printed or _words(_MARKUP.sub(" ", text)) <= _words(printed)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _text(value: object) -> str:
    if isinstance(value, Fields | tuple):
        return json.dumps(plain(value), ensure_ascii=False, default=str).replace('"', "")
    return as_typed(value)


def _checksum(value: str | int) -> int:
    return value if isinstance(value, int) else crc32(value.encode())


def _excerpts(*texts: list[str]) -> Iterator[str]:
    """Of long texts, the words from just before they first differ."""
    shared = next((n for n, pair in enumerate(zip_longest(*texts)) if len({*pair}) > 1), 0)
    start = max(0, shared - 2) if max(map(len, texts)) > _SHOWN else 0
    for words in texts:
        shown = " ".join(words[start : start + _SHOWN])
        shown = "…" * bool(start) + shown + "…" * (len(words) > start + _SHOWN)
        yield f"“{shown}”" if len(words) > 1 else shown or "(blank)"
