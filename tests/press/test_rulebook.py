import io
from itertools import combinations

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

from pnp.content import Fault
from pnp.press.painter import Painter
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pages, rulebook_pdf
from pnp.press.rulebook.binding import booklet_order
from tests.render.faces import renderer, runs


def game(root, markdown, options="", more="", **fields):
    files = {"content/test/rules.md": markdown}
    top = f"rulebook: rules.md\nlanguage: pl\ndata:\n  rulebook: {{{options}}}\n{more}"
    return renderer(root, "{{ text('A card', 5, 5, 50, 9) }}", files, top=top, **fields)


def book(root, markdown, options="", more="", booklet=False, paper="a4", **fields):
    made = game(root, markdown, options, more, **fields)
    return PdfReader(io.BytesIO(rulebook_pdf(made, Painter(made.fonts), PAPERS[paper], booklet)))


def printed(root, markdown, options="", more="", booklet=False):
    """The runs of text on each page."""
    made = game(root, markdown, options, more)
    pages = rulebook_pages(made, PAPERS["letter"], booklet)
    return [Painter(made.fonts).prepare(page.drawing).texts for page in pages]


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def test_it_has_a_title_a_language_and_bookmarks(tmp_path):
    pdf = book(tmp_path, "# One\n\n### Deep\n\n---\n\n## Two\n")
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Test", "pl")
    first, (deep, two) = pdf.outline
    assert [each.title for each in (first, deep, two)] == ["One", "Deep", "Two"]
    assert pdf.get_destination_page_number(two) == 1


@pytest.mark.parametrize(("options", "booklet"), [("", False), ("columns: 2", False), ("", True)])
def test_no_word_is_lost_between_pages(tmp_path, options, booklet):
    markdown = (
        "![](piece:deck '30 mm right')\n\n"
        "{% for n in range(70) %}\n- item{{ n }}.\n{% endfor %}\n\n"
        "{% for n in range(900) %}word{{ n }}. {% endfor %}\n\n"
        "| Head |\n|---|\n{% for n in range(70) %}\n| row{{ n }}. |\n{% endfor %}\n\n"
        "{% for n in range(70) %}\n> note{{ n }}.\n>\n{% endfor %}\n"
    )
    set_runs = printed(tmp_path, markdown, options, booklet=booklet)
    pages = [" ".join(run.text for run in page) for page in set_runs]
    whole = " ".join(pages)
    for stem, count in ("item", 70), ("word", 900), ("row", 70), ("note", 70):
        assert all(whole.count(f"{stem}{n}.") == 1 for n in range(count))
    assert all("Head" in page for page in pages if "row" in page)
    assert (
        min(run.size for page in set_runs for run in page if run.text != "A card") > 7.99 + booklet
    )


def test_content_is_text_and_never_markdown(tmp_path):
    name = '# <b>&"{{ 7*7 }} | ![x](coin.svg) _a_ `b` &amp;'
    markdown = "| A | B |\n|-|-|\n| {{ game.components.deck.items[0].name }} | end |\n"
    assert f"{name} end" in texts(book(tmp_path, markdown, name=name))[0]


def test_a_picture_shows_the_real_piece_with_its_caption(tmp_path):
    pages = texts(book(tmp_path, '![](coin.svg "page")\n\n![The card](piece:deck/one "40 mm")'))
    assert len(pages) == 2 and "A card" in pages[1] and "The card" in pages[1]


def test_every_fault_is_reported_at_its_line(tmp_path):
    markdown = (
        "{% for n in range(9) %}\nFine.\n\n{% endfor %}\nA dragon 𓆌.\n\nTake {coim}.\n\n"
        "![](gone.png)\n\n![](piece:dekc)\n\n![](coin.svg 'huge')\n"
    )
    with pytest.raises(Fault) as caught:
        book(tmp_path, markdown)
    assert [(fault.code, fault.source.line) for fault in caught.value.diagnostics] == [
        ("missing-glyph", 5),
        ("unknown-icon", 7),
        ("missing-file", 9),
        ("bad-figure", 11),
        ("bad-figure", 13),
    ]


@pytest.mark.parametrize("count", range(1, 30))
def test_a_booklet_folds_into_order(count):
    sides = booklet_order(count)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # Reading goes in through each sheet's first half, and out again through its second.
    inwards = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outwards = [page for outside, inside in sheets[::-1] for page in (inside[1], outside[0])]
    assert inwards + outwards == list(range(4 * len(sheets)))
    assert count <= 4 * len(sheets) < count + 4


@pytest.mark.parametrize("paper", PAPERS)
def test_a_booklet_has_two_pages_on_each_side(tmp_path, paper):
    markdown = (
        "{% for n in range(1, 6) %}\n# Part{{ n }}\n\n![](coin.svg '170 mm')\n\n---\n{% endfor %}"
    )
    pdf = book(tmp_path, markdown, booklet=True, paper=paper)
    halves = []
    for side in pdfium.PdfDocument(pdf.stream.getvalue()):
        (width, height), text = side.get_size(), side.get_textpage()
        assert (width, height) == pytest.approx([mm * 72 / 25.4 for mm in PAPERS[paper][:0:-1]])
        edges = (0, width / 2), (width / 2, width)
        halves += [text.get_text_bounded(left, height / 2, right, height) for left, right in edges]
    assert halves == ["", "Part1", "Part2", "", "", "Part3", "Part4", "Part5"]


def test_columns_end_level_under_a_title_that_spans_them(tmp_path):
    words = "{% for n in range(150) %}word{{ n }} {% endfor %}"
    (page,) = printed(tmp_path, f"# A title that is wider than a column\n\n{words}", "columns: 2")
    title, *lines, _, _ = page
    left = [line for line in lines if line.box.x < 108]
    assert title.box.width > 100 and abs(2 * len(left) - len(lines)) <= 1
    assert " ".join(line.text for line in lines).split() == [f"word{n}" for n in range(150)]
    for a, b in combinations([run.box for run in page], 2):
        assert a.x + a.width < b.x or b.x + b.width < a.x or a.y + a.height < b.y


LINKED = (
    "# Game\n\nSee [the end](#the-end) or [our site](https://example.org/a).\n\n"
    "## Start\n\n---\n\n## Middle\n\n---\n\n## The end!\n"
)


def test_links_and_the_contents_lead_to_their_pages(tmp_path):
    pdf = book(tmp_path, LINKED, "contents: true")
    first = texts(pdf)[0]
    assert "the end (page 3)" in first and "our site (https://example.org/a)" in first
    assert "Contents Start 1 Middle 2 The end! 3" in first
    inner, outer, *entries = (each.get_object() for each in pdf.pages[0]["/Annots"])
    assert outer["/A"]["/URI"] == "https://example.org/a"
    pages = [pdf.get_page_number(link["/Dest"][0].get_object()) for link in (inner, *entries)]
    assert pages == [2, 0, 1, 2]
    text = pdfium.PdfDocument(pdf.stream.getvalue())[0].get_textpage()
    assert text.get_text_bounded(*map(float, outer["/Rect"])).strip() == "our site"


def test_links_may_be_for_clicking_only(tmp_path):
    pdf = book(tmp_path, LINKED, "links: click")
    assert "See the end or our site" in texts(pdf)[0] and len(pdf.pages[0]["/Annots"]) == 2


def test_the_body_takes_a_font_keywords_and_styles(tmp_path):
    more = (
        "styles: {red: {fill: red}, dark_red: {fill: red}}\nkeywords: {Poison: red}\nversion: '1.2'"
    )
    markdown = "{Not} Poison and [pain]{red} and {{ game.components.deck.items[0].text }}."
    made = game(tmp_path, markdown, "body_font: Black Ops One", more, text="[woe]{dark_red}")
    (page,) = rulebook_pages(made, PAPERS["a4"])
    assert {run.get("font-family") for run in runs(page.drawing)} == {"Black Ops One"}
    red = [run.text for run in runs(page.drawing) if run.get("fill") == "red"]
    assert red == ["Poison", "pain", "woe"]
    assert "Test · version 1.2" in [run.text for run in runs(page.drawing)]


@pytest.mark.parametrize(
    ("markdown", "options", "expected", "phrase"),
    [
        ("Hi", "acent: red", ("unknown-option", "warning", 14), "Did you mean 'accent'?"),
        ("Hi\n\nPay {Coin}", "", ("foreign-markup", "note", 3), "write {coin}"),
        ("Hi", "columns: 3", ("unknown-option", "warning", 14), "Write 1 or 2."),
        ("# End\n\n[x](#edn)", "", ("broken-link", "note", 3), "Did you mean '#end'?"),
    ],
)
def test_what_has_no_effect_is_pointed_out(tmp_path, markdown, options, expected, phrase):
    made = game(tmp_path, markdown, options)
    rulebook_pages(made, PAPERS["a4"])
    (note,) = made.runner.take_notes()
    assert (note.code, note.severity, note.source.line) == expected and phrase in note.hint
