"""Markdown's running text as styled spans, and content's text made safe to put in it."""

import re
import string
from collections.abc import Callable, Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnp.typesetting.markup import ICON, Span, parse

# Unicode keeps these for a program's own use. They carry a value's emphasis through Markdown.
_STYLES = "\ufdd0\ufdd1\ufdd2\ufdd3"
_MARKS = re.compile(rf"(\{{[\w-]+\}}|[{_STYLES}])")
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation} | {ord("\n"): "&#10;"}

Follow = Callable[[str], tuple[str | None, str]]
"""From a link as written, to where a click leads and what is printed for readers of paper."""


def read(markdown: str) -> SyntaxTreeNode:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Escaped characters stay apart from the text, so that `\{coin}` is no icon.
    parser.disable(["text_join", "autolink", "lheading"])
    return SyntaxTreeNode(parser.parse(markdown))


def escape(value: str) -> str:
    """`value` as Markdown that prints as it would on a card, and is never structure."""
    if not value.strip():
        return value.replace("\n", " ")
    before, after = " " * value.startswith(" "), " " * value.endswith(" ")
    return before + "".join(map(_escape_span, parse(value))) + after


def _escape_span(span: Span) -> str:
    text = f"{{{span.icon}}}" if span.icon else span.text.translate(_ESCAPES)
    style = span.bold + 2 * span.italic
    return f"{_STYLES[style]}{text}{_STYLES[0]}" if style else text


def spans(node: SyntaxTreeNode, follow: Follow, bold: bool = False) -> list[Span]:
    styled, style = [], 0
    for span in _walk(node, Span("", bold), follow):
        if span.text in _STYLES:
            style = _STYLES.index(span.text)
        else:
            styled.append(
                span._replace(bold=span.bold or style in (1, 3), italic=span.italic or style > 1)
            )
    return styled


def _walk(node: SyntaxTreeNode, look: Span, follow: Follow) -> Iterator[Span]:
    for child in node.children:
        match child.type:
            case "text":
                for index, text in enumerate(_MARKS.split(re.sub(r"[ \t]+", " ", child.content))):
                    if index % 2 and text[0] == "{":
                        yield look._replace(text=ICON, icon=text[1:-1])
                    elif text:
                        yield look._replace(text=text)
            case "text_special" | "code_inline":
                yield look._replace(text=child.content)
            case "softbreak" | "hardbreak":
                yield look._replace(text=" " if child.type == "softbreak" else "\n")
            case "link":
                target, address = follow(str(child.attrs["href"]))
                words = list(_walk(child, look._replace(link=target), follow))
                yield from words
                if address and address != "".join(word.text for word in words):
                    yield look._replace(text=f" ({address})")
            case "strong":
                yield from _walk(child, look._replace(bold=True), follow)
            case "em":
                yield from _walk(child, look._replace(italic=True), follow)
            case "inline":
                yield from _walk(child, look, follow)
