"""docs/tutorial.md, followed as a reader would: its commands, edits, tables and messages."""

import csv
import re
import shlex
from contextlib import ExitStack

import pypdfium2
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from PIL import Image

from tests.preview.served import serving
from tests.support import ROOT, edit, pnp

LIME = (0, 255, 0)


class Reader:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.file = self.run = self.preview = None
        self.failure_unexplained = False

    def paragraph(self, node):
        """The file that the prose last named is the one in the editor."""
        for name in re.findall(r"`((?:content|templates)/\S+)`", node.children[0].content):
            self.file = self.folder / name
            if self.file.suffix == ".png":
                Image.new("RGB", (600, 600), LIME).save(self.file)
            assert self.file.exists() or self.file.suffix == ".csv"

    def fence(self, node):
        {"sh": self.type, "diff": self.change, "text": self.expect}[node.info](node.content)

    def type(self, commands):
        for program, *words in map(shlex.split, commands.splitlines()):
            assert not self.failure_unexplained, self.run
            if program == "cd":
                self.folder /= words[0]
            elif words == ["serve"]:
                self.preview = self.stack.enter_context(serving(self.folder))
            else:
                assert program == "pnp"
                self.run = pnp(*words, cwd=self.folder)
                self.failure_unexplained = self.run.code != 0

    def change(self, diff):
        old, new = (
            "\n".join(line[1:] for line in diff.splitlines() if line[0] != other) for other in "+-"
        )
        edit(self.file, old, new)

    def expect(self, output):
        assert output.strip() in self.run.out
        assert self.run.code == ("error:" in output)
        self.failure_unexplained = False

    def table(self, node):
        head, *rows = (
            [cell.children[0].content for cell in row] for part in node for row in part.children
        )
        if head[0] != "name":
            return
        cards = {}
        if self.file.exists():
            cards = {
                card["name"]: card for card in csv.DictReader(self.file.read_text().splitlines())
            }
        for row in rows:
            cards.setdefault(row[0], {}).update(zip(head, row, strict=True))
        with self.file.open("w", newline="") as file:
            writer = csv.DictWriter(file, next(iter(cards.values())))
            writer.writeheader()
            writer.writerows(cards.values())


def test_the_tutorial_leads_to_a_printed_deck(tmp_path, tmp_path_factory, monkeypatch):
    # Nothing here rests on how well the bots play, so their lessons are short, and kept apart.
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path_factory.mktemp("lessons")))
    text = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    with ExitStack() as stack:
        reader = Reader(tmp_path, stack)
        for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children:
            if node.type in ("paragraph", "fence", "table"):
                getattr(reader, node.type)(node)
        assert not reader.failure_unexplained, reader.run
        reader.preview.until("star-party", lambda seen: "cards/visitor/front" in seen.pictures)

    output = reader.folder / "output/star-party"
    assert (output / "star-party-cards-a4-fold-low-ink.pdf").exists()
    fronts = pypdfium2.PdfDocument(output / "star-party-cards-a4.pdf")[6]
    assert fronts.get_textpage().get_text_range().count("Visitor") == 2
    colours = {colour for _, colour in fronts.render().to_pil().convert("RGB").getcolors(10**6)}
    assert {LIME, (0x3B, 0x1F, 0x52)} <= colours
