"""A rulebook's headings by name, and where its links lead."""

import re
from collections.abc import Mapping
from itertools import count
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from pnp.content import suggest
from pnp.press.phrases import Phrasebook
from pnp.press.rulebook import inline
from pnp.press.rulebook.flowables import Heading
from pnp.typesetting.markup import named_spans, parse

_WEB = re.compile(r"(?:https?://|mailto:)", re.IGNORECASE)


class Links:
    def __init__(self, tree: SyntaxTreeNode, phrases: Phrasebook, addresses: bool) -> None:
        self._phrases, self._addresses = phrases, addresses
        self.headings: dict[SyntaxTreeNode, Heading] = {}
        self.folios: Mapping[str, int] = {}  # each heading's page, once that is known
        self.names_pages = False
        self._anchors: set[str] = set()
        for node in tree.walk():
            if node.type == "heading":
                self.headings[node] = self._heading(node)

    def _heading(self, node: SyntaxTreeNode) -> Heading:
        """Give a heading the anchor that GitHub would, so that a link works there too."""
        spans = inline.spans(node, lambda href: (None, ""))
        words = "".join(
            span.text for span in named_spans(spans, lambda name: True) if not span.icon
        )
        title = " ".join(words.split())
        slug = "#" + re.sub(r"[^\w\- \u0300-\u0e7f]", "", title.lower()).replace(" ", "-")
        names = (f"{slug}-{number}" if number else slug for number in count())
        self._anchors.add(anchor := next(name for name in names if name not in self._anchors))
        return Heading(min(int(node.tag[1]), 3), title, anchor)

    def folio(self, anchor: str) -> int:
        self.names_pages = True
        return self.folios.get(anchor, 1)

    def follow(self, href: str) -> tuple[str | None, str]:
        """Where a link leads, and what to print after it. LookupError for an unknown heading."""
        if not href.startswith("#"):
            clickable = bool(_WEB.match(href))
            address = unquote(href).removeprefix("mailto:")
            return href if clickable else None, address * (self._addresses or not clickable)
        if (anchor := unquote(href).lower()) not in self._anchors:
            raise LookupError(suggest(anchor, sorted(self._anchors)))
        if not self._addresses:
            return anchor, ""
        page = parse(self._phrases("rules_page", number=self.folio(anchor)))
        return anchor, "".join(span.text for span in page).replace(" ", "\u00a0")
