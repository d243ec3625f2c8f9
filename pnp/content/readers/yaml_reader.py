"""Reading YAML into values that know their lines. Limits apply as the parser's events arrive."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Severity, Source, suggest
from pnp.content.readers.yaml_repair import (
    COMMENT,
    ICON,
    NEW_ENTRY,
    hash_means,
    plain_spaces,
    quote_text,
    remedy,
    split_comment,
    tab_readings,
)
from pnp.content.scalars import scalar
from pnp.content.values import Fields, Values, plain

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CHARACTERS_A_VALUE = 200  # so that aliases of one long text count for what they expand to
_HASH_ON_NEXT_LINE = re.compile(r" *\n( +)(#[0-9].*)")
_FOR_A_COMMENT = "If not, put two spaces before the # and one after it."
_COLON = re.compile(r"\s*:")


def parse_yaml(text: str, file: str, notes: Diagnostics | None = None) -> Any:
    """The one document in `text`; `""` if it is empty."""
    text, notes = plain_spaces(text), Diagnostics() if notes is None else notes
    try:
        return _Reader(text, text, file).document(notes)
    except yaml.YAMLError:
        pass
    documents, faults = [], []
    for reading in map(quote_text, tab_readings(text)):
        try:
            documents.append(_Reader(reading, text, file).document(notes))
        except yaml.YAMLError as error:
            faults.append(_syntax(error, text, file))
    if not documents:
        raise Fault(max(faults, key=lambda fault: fault.source.line or 0))
    if any(plain(other) != plain(documents[0]) for other in documents[1:]):
        source = Source(file, text.count("\n", 0, text.index("\t")) + 1)
        message = "What belongs under what depends on how wide a tab is."
        raise Fault(Diagnostic("yaml-syntax", source, message, "Indent with spaces only."))
    return documents[0]


def _syntax(error: yaml.YAMLError, text: str, file: str) -> Diagnostic:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        message = f"This is not valid YAML: {str(error).splitlines()[0]}."
        return Diagnostic("yaml-syntax", Source(file), message, "Delete that character.")
    problem = " ".join(filter(None, [error.problem, error.context]))
    unclosed = re.search("flow|quoted scalar|simple key", error.context or "")
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    lines = text.rstrip("\n").split("\n")
    index = min(mark.line, len(lines) - 1)
    if "nesting depth" in problem:  # the parser looks ahead, and may meet its own limit first
        return limits.too_deep(Source(file, index + 1))
    message = f"This is not valid YAML: {problem}."
    return Diagnostic(
        "yaml-syntax", Source(file, index + 1), message, remedy(problem, lines[index])
    )


class _Anchor(NamedTuple):
    value: Any
    size: int
    height: int


class _Reader:
    def __init__(self, text: str, typed: str, file: str) -> None:
        """`text` is what was `typed`, or a repair of it."""
        self.text = text
        self.typed = typed.split("\n")
        self.file = file
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, _Anchor] = {}
        self.unused: dict[str, Source] = {}  # anchors, on what may be text that starts with &
        self.column = 0  # of the key or dash that the next value belongs to
        self.notes = Diagnostics()
        self.problems = Diagnostics()
        self.count = 0
        self.deepest = 0

    def document(self, notes: Diagnostics) -> Any:
        document: Any = ""
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                source = self.source(event)
                value = self.node(event, source, 0)
                if document == "":
                    document = value
                elif value != "":
                    message = "A second document starts here, and would be ignored."
                    self.refuse("yaml-syntax", source, message, "Remove the --- above it.")
        self.problems.raise_errors()
        for name, source in self.unused.items():
            self.doubt(source, f"takes &{name} for an anchor, and leaves it out", is_cut=True)
        notes += self.notes
        return document

    def source(self, event: Any) -> Source:
        return Source(self.file, event.start_mark.line + 1)

    def refuse(self, code: str, source: Source, message: str, hint: str) -> None:
        self.problems.append(Diagnostic(code, source, message, hint))
        if len(self.problems) >= 100:
            raise Fault(*self.problems)

    def doubt(self, source: Source, what: str, instead: str = "", is_cut: bool = False) -> None:
        """Note valid YAML that may not mean what its author thinks: a warning if text `is_cut`."""
        hint = f'If it is part of the text, put the text in "quotes". {instead}'.strip()
        severity: Severity = "warning" if is_cut else "note"
        self.notes.append(Diagnostic("maybe-text", source, f"YAML {what}.", hint, severity))

    def spend(self, count: int, depth: int, source: Source) -> None:
        self.count += count
        if self.count > limits.VALUES:
            message = f"This file has more than {limits.VALUES:,} values, with aliases expanded."
            raise Fault(Diagnostic("limit", source, message, "Use fewer values or aliases."))
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise Fault(limits.too_deep(source))

    def node(self, event: Any, source: Source, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), source, depth)
        if event.anchor is None:
            return self.value(event, source, depth)
        count, deepest, self.deepest = self.count, self.deepest, depth
        value = self.value(event, source, depth)
        self.anchors[event.anchor] = _Anchor(value, self.count - count, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        if isinstance(value, str) and not getattr(event, "style", None):
            self.unused[event.anchor] = source
        return value

    def alias(self, name: str, source: Source, depth: int) -> Any:
        if anchor := self.anchors.get(name):
            self.unused.pop(name, None)
            self.spend(anchor.size, depth + anchor.height, source)
            return anchor.value
        hint = f'{suggest(name, self.anchors)} If this is text, write "*{name}" in quotes.'
        self.refuse("yaml-syntax", source, f"No &{name} is defined before *{name}.", hint)
        return Fields({}, source)

    def value(self, event: Any, source: Source, depth: int) -> Any:
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = "YAML takes a word that starts with ! for a tag, and would drop it."
            self.refuse("needs-quotes", source, message, 'Put the text in "quotes".')
        if type(event) is yaml.ScalarEvent:
            self.spend(1 + len(event.value) // _CHARACTERS_A_VALUE, depth, source)
            return self.scalar(event, source)
        self.spend(1, depth + 1, source)
        column = event.start_mark.column
        if type(event) is yaml.SequenceStartEvent:
            return self.sequence(source, depth + 1, column)
        if event.flow_style and (icon := ICON.match(self.text, event.start_mark.index)):
            for _ in range(3):  # to YAML {coin} is a key, an empty value and a closing brace
                next(self.events)
            return icon[0]
        return self.mapping(source, depth + 1, event.flow_style)

    def scalar(self, event: Any, source: Source) -> Any:
        value, end = event.value, event.end_mark.index
        written = self.text[event.start_mark.index : end]
        if event.style in ("|", ">"):  # with no lines below it, >3 is no block of text
            return value or (written.split()[0] if re.match(r".\S?\d", written) else "")
        for entry in NEW_ENTRY.finditer(written):
            what = f"joins “{entry[2][:30]}” to the text that starts on this line"
            if event.style and len(entry[1]) <= self.column:
                hint = "If its quote mark is part of the text, put the text in the other quotes."
                self.refuse("needs-quotes", source, f"YAML {what}, at a quote mark.", hint)
            elif not event.style:
                self.doubt(source, what, "If not, indent it like its fellows.")
        line = self.typed[min(event.start_mark.line, len(self.typed) - 1)]
        if event.tag or (event.style and written.partition("\n")[0] in line):
            return value
        if event.style and (kept := re.search(r" (#\D.{0,30})", value)):  # by a repair
            self.doubt(
                source, f"would take “{kept[1]}” for a comment, but here it prints", _FOR_A_COMMENT
            )
        if comment := COMMENT.match(self.text, end):
            meaning = hash_means(value, comment[1], comment[2])
            if meaning == "text" and not event.style:
                return f"{value} {split_comment(comment[2])[0]}".strip()
            if meaning != "comment":
                ends = event.style or value.endswith((".", "!", "?"))
                is_cut = not ends and bool(re.match(r"#\S|# of ", comment[2]))
                self.doubt(
                    source, f"takes “{comment[2][:40]}” for a comment", _FOR_A_COMMENT, is_cut
                )
        elif (below := _HASH_ON_NEXT_LINE.match(self.text, end)) and len(below[1]) > self.column:
            self.doubt(source, f"takes “{below[2][:40]}”, below, for a comment", is_cut=True)
        return value if event.style else scalar(value)

    def sequence(self, source: Source, depth: int, column: int) -> Values:
        values, sources = [], []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            sources.append(self.source(event))
            self.column = column
            values.append(self.node(event, sources[-1], depth))
        return Values(values, source, sources)

    def mapping(self, source: Source, depth: int, in_braces: bool) -> Fields:
        values: dict[str, Any] = {}
        sources: dict[str, Source] = {}
        merged: list[Fields] = []
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            here = self.source(event)
            key = self.key(event, here, depth, in_braces)
            value = self.node(next(self.events), here, depth)
            if key == "<<" and not event.style:
                merged += self.bases(value, here)
            elif key in values:
                message = f"'{key}' is given twice: here and on line {sources[key].line}."
                hint = "Remove one. If a new item starts here, begin it with '- '."
                self.refuse("duplicate-key", here, message, hint)
            elif key is not None:
                values[key], sources[key] = value, here
        for base in merged:
            for key in base:
                if key not in values:
                    values[key], sources[key] = base[key], base.source_of(key)
        return Fields(values, source, sources)

    def key(self, event: Any, source: Source, depth: int, in_braces: bool) -> str | None:
        """A key is always text, as typed."""
        self.column, end = event.start_mark.column, event.end_mark.index
        if type(event) is not yaml.ScalarEvent:
            self.node(event, source, depth)
            message = "YAML finds a list, a mapping or an alias here, where a key belongs."
            self.refuse("needs-quotes", source, message, 'Put the text in "quotes".')
            return None
        key: str = event.value
        if in_braces and not _COLON.match(self.text, end):
            message = f"'{key}' has no value: between braces, a comma ends the text before it."
            hint = "Put \"quotes\" round the whole text, or write 'key: value' with a space."
            self.refuse("needs-quotes", source, message, hint)
        return key

    def bases(self, value: Any, source: Source) -> list[Fields]:
        bases = list(value) if isinstance(value, Values) else [value]
        if all(isinstance(base, Fields) for base in bases):
            return bases
        message = "Only mappings can be merged with <<."
        self.refuse("yaml-syntax", source, message, "Write '<<: *name' after defining &name.")
        return []
