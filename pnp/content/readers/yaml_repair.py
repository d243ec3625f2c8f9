"""Repairing text that YAML would refuse or cut short, where its meaning is clear.

No repair adds or removes a line, so that every value keeps its line number.
"""

import re
from typing import Literal

ICON = re.compile(r"\{[a-z][a-z0-9-]*\}")
COMMENT = re.compile(r"([ \t]+)(#.*)")
NEW_ENTRY = re.compile(r"\n( *)((?:- |[\w-]+:(?= |$)).*)", re.MULTILINE)  # within a value

_COLOUR = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})(?![\w-])")
_BARE_COLOUR = re.compile(rf"""("[^"]*"|'[^']*')|(?<=[\[,:])( *)({_COLOUR.pattern})(?= *[,\]}}])""")
_INDENT = re.compile(r"^(?:[ \t]|-(?=[ \t]))+", re.MULTILINE)
_ENTRY = re.compile(r"( *(?:- +)*)(\w[\w .-]{0,80}:(?: +|$))?(.*)")
_NO_VALUE = re.compile(r"(&\S+ *)?(#.*)?")
_SURELY_TEXT = re.compile(
    rf"""
      {ICON.pattern}                          # an icon, not a mapping
    | \*(?![\w-]+$)                           # bold or italic, not an alias
    | [@`%,] | [-&?][ ] | [>|][ =]+[^\s#]     # marks that begin no YAML value
    | \[[^\[\]]*\][ :]+[^\s,#]                # [Action] Draw a card
    | "[^"]*"[ ,.:;!?].*[^"]$                 # "Halt," she said
    | [^-"'\[{{&*!|>].*:([ ]|$)               # Attack: 3
    """,
    re.VERBOSE,
)


def hash_means(value: str, gap: str, rest: str) -> Literal["comment", "text", "doubt"]:
    """What `rest`, which starts with #, is to the unquoted `value` and the spaces before it.

    In doubt it is a comment, as in any YAML, but gets a note.
    """
    spaced = not rest[1:2].strip(" \t#")
    if not value:
        is_text = re.match(rf"#\d|#[a-fA-F\d]{{6}}\b|{_COLOUR.pattern}\s*(#|$)", rest)
        return "text" if is_text else "comment" if spaced else "doubt"
    if gap != " " or not rest.strip("# "):
        return "comment"
    if re.fullmatch(r"[-+0-9.]+|true|false", value):
        return "doubt" if rest[1].isdigit() else "comment"
    if rest[1].isdigit():
        return "text"
    is_a_name = re.fullmatch(r"[a-z0-9_./-]+", value) and not rest.startswith("# of ")
    return "comment" if spaced and is_a_name else "doubt"


def split_comment(line: str) -> tuple[str, str]:
    """Text that is known to be a value, and the comment after it if there clearly is one."""
    reads_on = r"of |\d|[a-z].*\. *$" if line[:1].isupper() else "of "  # Room: # 4
    comment = re.search(rf"(?<=\S)(\t#|[ \t]{{2,}}#| #+$| #+[ \t](?!{reads_on}))", line[:2000])
    return (line[: comment.start()], line[comment.start() :]) if comment else (line.rstrip(), "")


def plain_spaces(text: str) -> str:
    """Replace no-break spaces in indentation, as pasted from a web page, with plain ones."""
    if "\xa0" not in text:
        return text
    lead = re.compile(r"^[- \xa0]*+(?:[\w-]++:\xa0)?", re.MULTILINE)
    return lead.sub(lambda match: match[0].replace("\xa0", " "), text)


def tab_readings(text: str) -> list[str]:
    """The text with its indentation at each usual tab width."""

    def at(width: int) -> str:
        return _INDENT.sub(lambda match: match[0].expandtabs(width), text)

    return list(dict.fromkeys(map(at, (2, 4, 8)))) if "\t" in text else [text]


def quote_text(text: str) -> str:
    """Put quotes round each value that can only be text."""
    lines = text.split("\n")
    first = 0
    while first < len(lines):
        entry = _ENTRY.match(lines[first])
        assert entry  # every part of the pattern is optional
        lead, key, rest = entry[1], entry[2] or "", entry[3]
        if _NO_VALUE.fullmatch(rest) or not (key or "-" in lead):
            first += 1
            continue
        last = _last_line(lines, first, len(lead) if key else lead.rindex("-"))
        value, comment = split_comment(rest)
        more = lines[first + 1 : last + 1]
        is_text = _SURELY_TEXT.match(value.partition(" #")[0]) and (
            key or (not value[0].isalnum() and value[0] != "<")
        )
        body = "\n".join([value, *more]).replace("'", "''")
        if is_text and not NEW_ENTRY.search(body) and not (more and comment):
            lines[first : last + 1] = f"{lead}{key}'{body}'{comment}".split("\n")
        elif rest[0] in "[{":
            for index in range(first, last + 1):
                lines[index] = _BARE_COLOUR.sub(_quote_colour, lines[index])
        first = last + 1
    return "\n".join(lines)


def _quote_colour(match: re.Match[str]) -> str:
    return match[1] or f'{match[2]}"{match[3]}"'


def _last_line(lines: list[str], first: int, indent: int) -> int:
    """Where the value that begins on line `first` ends: deeper lines continue it."""
    last = first
    for index in range(first + 1, len(lines)):
        if words := lines[index].lstrip(" "):
            if len(lines[index]) - len(words) <= indent:
                break
            if not words.startswith("# "):
                last = index
    return last


def remedy(problem: str, line: str) -> str:
    """What to do about the parser's `problem` on `line`."""
    if "escape" in problem or "hexdecimal" in problem:
        return "Between double quotes a backslash is special: use 'single quotes'."
    if "\t" in line:
        return "Indent with spaces, not tabs, so that keys of one item start in one column."
    if "quoted scalar" in problem:
        return 'Close the quote. If the quote mark is part of the text, put the text in "quotes".'
    if "flow" in problem:
        return "Close the bracket, and put quotes round any text inside it that has , : # { or [."
    if re.match(r"[ -]*[\w-]+:\S| *-[^\s-]", line):
        return "Put a space after the colon of a key, and after the dash of a list."
    if line.count('"') > 2 or line.count("'") > 2:
        return "Put single quotes round the whole text, and write each ' inside it twice."
    return (
        "Write each line as 'key: value', and start the keys of one item in the same column. "
        'Put "quotes" round text that has a colon or starts with a symbol.'
    )
