import pytest

from pnp.content import Fault, Project
from pnp.render import Renderer
from tests.render.faces import face, faults, renderer, words
from tests.support import edit


def test_fields_come_before_methods(tmp_path):
    body = "<text>{{ item.copy }} {{ item.items }} {{ game.components.deck.total }}</text>"
    assert words(face(renderer(tmp_path, body, copy="A", items="B"))) == ["A B 1"]


def test_values_print_as_typed(tmp_path):
    body = "<text>{{ item.a }}|{{ item.b }}|{{ item.c }}|{{ none }}|{{ 0.1 + 0.2 }}</text>"
    made = renderer(tmp_path, body, a=True, b="", c=["x", 2])
    assert words(face(made)) == ["true||x, 2||0.3"]


def test_a_no_is_false_and_prints_as_typed(tmp_path):
    tests = "{{ 'flies' if item.flies else 'walks' }} {{ item.flies }} {{ item.flies == 'No' }}"
    body = f"<text>{tests}</text>" + "{{ text(item.flies, 0, 0, 60, 9) }}"
    assert words(face(renderer(tmp_path, body, flies="No"))) == ["walks No true", "No"]


def test_imported_macros_see_the_helpers(tmp_path):
    macros = "{% macro title(words) %}{{ text(words ~ ' ' ~ ink, 0, 0, 60, 9) }}{% endmacro %}"
    body = "{% import 'macros.j2' as m %}{{ m.title(item.name) }}"
    made = renderer(tmp_path, body, {"templates/macros.j2": macros}, name="R&D")
    assert words(face(made)) == ["R&D colour"]


@pytest.mark.parametrize(
    ("body", "code", "phrase"),
    [
        ("{{ item.nmae }}", "unknown-field", "Did you mean 'name'?"),
        ("{{ item.keys }}", "unknown-field", "'keys'"),
        ("{{ text(item.nmae, 0, 0, 9, 9) }}", "unknown-field", "'nmae'"),
        ("{{ widht }}", "unknown-name", "Did you mean 'width'?"),
        ("{{ game.titel }}", "unknown-name", "Did you mean 'title'?"),
        ("{% if %}", "template-error", "Expected an expression"),
        ("{{ 1 / 0 }}", "template-error", "Division by zero"),
        ("{{ text('a', 0, 0, 9, 9, align='centre') }}", "template-error", "'center'"),
        ("{{ text('a', 0, 0, 9, 9, colour='red') }}", "template-error", "'colour'"),
        ("{{ text('a', 'left', 0, 9, 9) }}", "template-error", "`x` must be a number"),
        ("{{ art('coim.svg', 0, 0, 9, 9) }}", "missing-file", "Did you mean 'coin.svg'?"),
        ("{{ art('../content/test/game.yaml', 0, 0, 9, 9) }}", "outside-project", "leads out"),
        ("{% include '/etc/hostname' %}", "outside-project", "leads out"),
        ("{{ ''.__class__.__mro__ }}", "template-error", "unsafe"),
        ("<g><rect></g>", "bad-svg", "well-formed"),
        ("<script>alert(1)</script>", "unsupported-svg", "script"),
        ("<rect onload='alert(1)'/>", "unsupported-svg", "script"),
        ("<use href='other.svg#a'/>", "unsupported-svg", "another file"),
        ("{% for a in range(2000) %}" * 2 + "{% endfor %}" * 2, "limit", "steps"),
        ("{{ range(10**12) | list }}", "limit", "steps"),
        ("{% for a in range(999) %}{{ range(900000) | sum }}{% endfor %}", "limit", "steps"),
        ("{{ 'x' * 10**10 }}", "limit", "5 MB"),
        ("{{ ['x' * 10**6] * 900 }}", "limit", "5 MB"),
        ("{{ 'x'.ljust(10**7) | length }}", "limit", "5 MB"),
        ("{{ 'x' | center(width=10**7) | length }}", "limit", "5 MB"),
        ("{{ ('%9999999s' % 'x') | length }}", "limit", "5 MB"),
        ("{{ '{:>9999999}'.format('x') | length }}", "limit", "5 MB"),
        ("{{ ('x' * 3000) | replace('x', 'y' * 3000) | length }}", "limit", "5 MB"),
        ("{{ range(9000) | map('string') | join('x' * 900) | length }}", "limit", "5 MB"),
        ("{{ [1] | slice(10**7) | first }}", "limit", "steps"),
        ("{{ 1 | round(-(10**6)) }}", "limit", "digits"),
        ("{{ text('a ' * 10**6, 0, 0, 9, 9) }}", "limit", "steps"),
        ("{{ scenery.grove(1, 0, 0, 9, 9, count=10**5) }}", "limit", "scenery"),
        ("{{ scenery.forest(1, 0, 0, 99, 'green', crown=0.1) }}", "limit", "scenery"),
        ("{{ 9 ** (9 ** 9) }}", "limit", "digits"),
        ("{% set s = 'x' %}" + "{% set s = s ~ s %}" * 60, "limit", "5 MB"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "limit", "without end"),
        ("{{ piece('deck', x=0, y=0, width=9, height=9) }}", "limit", "inside itself"),
    ],
)  # fmt: skip
def test_a_faulty_template_is_blamed_at_its_line(tmp_path, body, code, phrase):
    (fault,) = faults(renderer(tmp_path, body, name="Ada"))
    assert (fault.code, str(fault.source)) == (code, "templates/card.svg.j2:2")
    assert phrase in f"{fault.message} {fault.hint}"


def test_metered_filters_and_methods_give_their_usual_results(tmp_path):
    body = (
        "<text>{{ '-'.join([1, 2] | map('string')) }} {{ '7'.zfill(3) }} {{ '%02d' % 5 }} "
        "{{ '{:.1f}'.format(2) }} {{ 7 % 4 }} {{ ['a', '&'] | map('upper') | join('+') }}</text>"
    )
    assert words(face(renderer(tmp_path, body))) == ["1-2 007 05 2.0 3 A+&"]


def test_too_much_output_is_refused(tmp_path):
    (fault,) = faults(renderer(tmp_path, "{% for a in range(9000) %}{{ 'x' * 1000 }}{% endfor %}"))
    assert (fault.code, fault.source.file) == ("limit", "templates/card.svg.j2")


def test_a_bad_line_is_found_after_a_loop_has_moved_it(tmp_path):
    body = "{% for i in range(30) %}\n<g/>\n{% endfor %}\n<rect x='{{ 1 }}' x='2'/>"
    (fault,) = faults(renderer(tmp_path, body))
    assert str(fault.source) == "templates/card.svg.j2:5"


def test_a_value_with_no_entry_is_blamed_on_the_item(tmp_path):
    top = "data: {tints: {food: red}}"
    (fault,) = faults(renderer(tmp_path, "{{ game.data.tints[item.trade] }}", top=top, trade="fod"))
    assert (str(fault.source), fault.hint) == ("content/test/game.yaml:10", "Did you mean 'food'?")


def test_every_fault_on_a_face_is_reported(tmp_path):
    body = "{{ text('𓆌', 0, 0, 9, 9) }}\n{{ art('gone.png', 0, 0, 9, 9) }}\n{{ item.gone }}"
    assert [(fault.code, fault.source.line) for fault in faults(renderer(tmp_path, body))] == [
        ("missing-glyph", 2),
        ("missing-file", 3),
        ("unknown-field", 4),
    ]


def test_a_template_that_ran_away_once_is_soon_stopped_on_other_cards(tmp_path):
    body = "{% for a in range(item.n) %}{% for b in rows %}{% endfor %}{% endfor %}"
    renderer(tmp_path, "{% set rows = range(1000) | list %}" + body, n=2000)
    edit(tmp_path / "content/test/game.yaml", "icons:", "      - n: 100\n      - n: 2\nicons:")
    made = Renderer(Project.at(tmp_path).load("test"))
    deck = made.game.components["deck"]
    _, heavy, light = deck.items
    assert made.variant("low", 2).face(deck, heavy)
    runaway = faults(made)
    with pytest.raises(Fault) as caught:
        made.face(deck, heavy)
    assert caught.value.diagnostics == runaway
    assert made.face(deck, light)
