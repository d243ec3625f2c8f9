"""Wording that every layer's messages need."""

import os
import re
import shlex
from collections.abc import Iterable


def plural(number: int, one: str, many: str = "") -> str:
    """The noun that goes with `number`."""
    return one if number == 1 else many or f"{one}s"


def command_line(words: Iterable[str]) -> str:
    """A command for the user to paste, quoted so that it works in cmd.exe as in a Unix shell."""
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w.,/:=+-]+", word):
        return word
    if os.name != "nt" and re.search(r'["$`\\!]', word):  # a Unix shell reads these between " too
        return shlex.quote(word)
    # Windows takes backslashes as they are, except before a quote.
    return '"{}"'.format(re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""'))
