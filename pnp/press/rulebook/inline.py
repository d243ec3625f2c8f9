"""Markdown's running text as styled spans, and content's text made safe to put in it."""

import re
import string
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnp.typesetting.markup import ICON, Span, parse

# Unicode keeps these for a program's own use. They carry a value's emphasis through Markdown.
_STYLES = "\ufdd0\ufdd1\ufdd2\ufdd3"
_MARKS = re.compile(rf"(\{{[a-z][a-z0-9-]*\}}|[{_STYLES}])")
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation} | {ord("\n"): "&#10;"}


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


def spans(node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> list[Span]:
    styled, style = [], 0
    for span in _walk(node, bold, italic):
        if span.text in _STYLES:
            style = _STYLES.index(span.text)
        else:
            styled.append(
                span._replace(bold=span.bold or style in (1, 3), italic=span.italic or style > 1)
            )
    return styled


def _walk(node: SyntaxTreeNode, bold: bool, italic: bool) -> Iterator[Span]:
    for child in node.children:
        match child.type:
            case "text":
                for index, text in enumerate(_MARKS.split(re.sub(r"[ \t]+", " ", child.content))):
                    if index % 2 and text[0] == "{":
                        yield Span(ICON, bold, italic, text[1:-1])
                    elif text:
                        yield Span(text, bold, italic)
            case "text_special" | "code_inline":
                yield Span(child.content, bold, italic)
            case "softbreak" | "hardbreak":
                yield Span(" " if child.type == "softbreak" else "\n", bold, italic)
            case "link":  # paper cannot be clicked
                yield from _walk(child, bold, italic)
                yield Span(f" ({child.attrs['href']})", bold, italic)
            case "strong" | "em" | "inline":
                yield from _walk(
                    child, bold or child.type == "strong", italic or child.type == "em"
                )
