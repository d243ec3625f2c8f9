import random
import re

import pytest

from pnp.content import Fault, Source
from tests.press.painter.judge import by_pdfium, drawing, prepare
from tests.press.painter.samples import BLUR, RASTERS, VECTORS
from tests.support import edit, pnp

FAULTS = [
    ("<circel/>", "unsupported-svg", "Did you mean 'circle'?"),
    ("<script>alert(1)</script>", "unsupported-svg", "Remove the script"),
    ('<rect onclick="go()"/>', "unsupported-svg", "onclick"),
    ("<flowRoot/>", "unsupported-svg", "Convert to Text"),
    ('<use href="other.svg#a"/>', "unsupported-svg", "outside"),
    ('<rect width="1" height="1" fill="url(paint.svg#a)"/>', "unsupported-svg", "outside"),
    ('<path d="M0 0h9" vector-effect="fixed-position"/>', "bad-svg", "non-scaling-stroke"),
    ('<rect fill="gren"/>', "bad-svg", "Did you mean 'green'?"),
    ('<rect style="stroke:#12"/>', "bad-svg", "stroke: '#12' is not a colour"),
    ('<rect fill=""/>', "bad-svg", "not a colour"),
    ('<rect widht="9"/>', "bad-svg", "Did you mean 'width'?"),
    ('<rect width="nine"/>', "bad-svg", "'nine' is not a usable number"),
    ('<rect width="nan"/>', "bad-svg", "number"),
    ('<circle r="-1"/>', "bad-svg", "negative"),
    ('<path d="M0 0L5"/>', "bad-svg", "not a path"),
    ('<path d="M0 0 X5 5"/>', "bad-svg", "not a path"),
    ('<polygon points="1 2 3"/>', "bad-svg", "an x and a y"),
    ('<g transform="turn(9)"/>', "bad-svg", "not a transform"),
    ('<g id="sun"/><use href="#son"/>', "bad-svg", "Did you mean 'sun'?"),
    ('<rect width="1" height="1" fill="url(#gone)"/>', "bad-svg", "'gone'"),
    ('<rect width="1" height="1" filter="url(#gone)"/>', "bad-svg", "'gone'"),
    ("<text>漢</text>", "missing-glyph", "U+6F22"),
    ("<text>שלום</text>", "missing-glyph", "HEBREW"),
]


def faults(body):
    with pytest.raises(Fault) as caught:
        prepare(body)
    return [each for each in caught.value.diagnostics if each.severity == "error"]


@pytest.mark.parametrize(
    "wrapper", ["{}", BLUR + '<g filter="url(#f)">{}</g>'], ids=["", "blurred"]
)
@pytest.mark.parametrize("body, code, words", FAULTS)
def test_a_fault_has_its_line_cause_and_remedy(wrapper, body, code, words):
    (fault,) = faults(wrapper.format(f"\n\n{body}"))
    assert (fault.code, fault.source.file) == (code, "art.svg.j2")
    assert fault.source.line == 3 or ("outside" in words and "filter" in wrapper)
    assert words in f"{fault.message} {fault.hint}"


def test_all_faults_come_in_one_run():
    found = faults(
        '<rect fill="x"/>\n<g><blob/></g>\n<mask id="m"><blot/></mask><g mask="url(#m)"/>'
    )
    assert [fault.source for fault in found] == [Source("art.svg.j2", line) for line in (1, 2, 3)]


@pytest.mark.parametrize(
    "body",
    [
        '<g id="a"><use href="#a"/></g>',
        '<symbol id="a"><use href="#a"/></symbol><use href="#a"/>',
        '<filter id="f"><feImage href="photo.png"/></filter><g filter="url(#f)"/>',
        '<filter id="f"><feGausianBlur/></filter><g filter="url(#f)"/>',
        '<g filter="blurr(2px)"><circle r="9"/></g>',
        '<style>@import "more.css";</style>',
        "<g>",
    ],
)
def test_what_resvg_would_skip_is_refused(body):
    assert faults(body)


def test_what_resvg_leaves_out_is_a_warning():
    flat = BLUR + '<path d="M0 9h30" stroke="red" filter="url(#f)"/>'
    (warning,) = [note for note in prepare(flat).notes if note.severity == "warning"]
    assert "zero-sized" in warning.message


def test_what_has_nothing_to_draw_is_not_missed():
    empty = '<rect width="0" height="9"/><circle r="0"/><polygon points=""/><g filter="url(#f)"/>'
    plate = prepare(f'{BLUR}<g filter="url(#f)"><rect width="9" height="9"/>{empty}</g>')
    assert [note.code for note in plate.notes] == ["rasterised"]


def test_a_fault_names_the_templates_own_line(market):
    line = edit(market / "templates/night-market/street.svg.j2", '<rect x="', '<rect rx0="1" x="')
    run = pnp("-C", market, "export", "svg")
    assert run.code == 1
    assert re.search(rf"street.svg.j2:({line}|{line + 1}): error: SVG has no 'rx0'", run.err)


def bomb(leaf, levels=12):
    uses = (f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(levels))
    return f'<defs><g id="n0">{leaf}</g>{"".join(uses)}</defs><use href="#n{levels}"/>'


@pytest.mark.parametrize(
    "body",
    [
        bomb('<circle r="1"/>'),
        bomb("<text>ha</text>"),
        f'{BLUR}<g filter="url(#f)">{bomb("<g/>")}</g>',
        "<g>" * 200 + "</g>" * 200,
        RASTERS["pattern"].replace('"8"', '"1e4"'),
    ],
    ids=["shapes", "text", "blurred", "nesting", "tile"],
)
def test_a_runaway_drawing_is_refused(body):
    assert [fault.code for fault in faults(body)] == ["limit"]


def test_an_effect_too_large_to_rasterise_is_refused():
    with pytest.raises(Fault, match="smaller area"):
        prepare(f'{BLUR}<circle r="2000" filter="url(#f)"/>', side=2000)


NUMBERS = "0 -1 1e8 1e-30 1e999 nan 50% 1em"
WORDS = "none inherit initial currentColor context-fill é ; #a url( url(#g) url(#c) url(#f) url(#m)"
JUNK = ["", "1 2", *NUMBERS.split(), *WORDS.split()]


def mutant(chance):
    bodies = [*VECTORS.values(), *RASTERS.values()]
    body = "".join(chance.sample(bodies, chance.randint(1, 2)))
    for _ in range(chance.randint(1, 4)):
        pattern = chance.choice(
            [r'(?<==")[^"]*', r"-?[\d.]+", r'[\w-]+(?==")', r"(?<=<)\w+(?=[^<]*/>)"]
        )
        if spots := list(re.finditer(pattern, body)):
            spot, others = chance.choice(spots), re.findall(pattern, chance.choice(bodies))
            junk = JUNK if pattern.startswith(("(?<==", "-")) else []
            body = body[: spot.start()] + chance.choice([*junk, *others, "x"]) + body[spot.end() :]
    return body


def test_mutated_drawings_print_or_are_refused():
    chance, printed, refused = random.Random(1), 0, 0
    for _ in range(250):
        try:
            by_pdfium(drawing(mutant(chance)), 1)
            printed += 1
        except Fault as fault:
            refused += all(each.message and each.hint for each in fault.diagnostics)
    assert printed + refused == 250
    assert min(printed, refused) > 40
