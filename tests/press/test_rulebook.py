import io

import pytest
from pypdf import PdfReader

from pnp.content import Fault
from pnp.press.painter import Painter
from pnp.press.paper import PAPERS
from pnp.press.rulebook import rulebook_pdf
from tests.render.faces import renderer


def book(root, markdown, **fields):
    files = {"content/test/rules.md": markdown}
    top = "rulebook: rules.md\nlanguage: pl"
    made = renderer(root, "{{ text('A card', 5, 5, 50, 9) }}", files, top=top, **fields)
    return PdfReader(io.BytesIO(rulebook_pdf(made, Painter(made.fonts), PAPERS["a4"])))


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def test_it_has_a_title_a_language_and_bookmarks(tmp_path):
    pdf = book(tmp_path, "# One\n\n### Deep\n\n---\n\n## Two\n")
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Test", "pl")
    first, (deep, two) = pdf.outline
    assert [each.title for each in (first, deep, two)] == ["One", "Deep", "Two"]
    assert pdf.get_destination_page_number(two) == 1


def test_no_word_is_lost_between_pages(tmp_path):
    markdown = (
        "![](piece:deck '30 mm right')\n\n"
        "{% for n in range(70) %}\n- item{{ n }}.\n{% endfor %}\n\n"
        "{% for n in range(900) %}word{{ n }}. {% endfor %}\n\n"
        "| Head |\n|---|\n{% for n in range(70) %}\n| row{{ n }}. |\n{% endfor %}\n\n"
        "{% for n in range(70) %}\n> note{{ n }}.\n>\n{% endfor %}\n"
    )
    pages = texts(book(tmp_path, markdown))
    whole = " ".join(pages)
    for stem, count in ("item", 70), ("word", 900), ("row", 70), ("note", 70):
        assert all(whole.count(f"{stem}{n}.") == 1 for n in range(count))
    assert all("Head" in page for page in pages if "row" in page)


def test_content_is_text_and_never_markdown(tmp_path):
    name = '# <b>&"{{ 7*7 }} | ![x](coin.svg) _a_ `b` &amp;'
    markdown = "| A | B |\n|-|-|\n| {{ game.components.deck.items[0].name }} | end |\n"
    assert f"{name} end" in texts(book(tmp_path, markdown, name=name))[0]


def test_a_picture_shows_the_real_piece_with_its_caption(tmp_path):
    pages = texts(book(tmp_path, '![](coin.svg "page")\n\n![The card](piece:deck/one "40 mm")'))
    assert len(pages) == 2 and "A card" in pages[1] and "The card" in pages[1]


def test_every_fault_is_reported_at_its_line(tmp_path):
    markdown = (
        "{% for n in range(9) %}\nFine.\n\n{% endfor %}\nA dragon 🐉.\n\nTake {coim}.\n\n"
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
