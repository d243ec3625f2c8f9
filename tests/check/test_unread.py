"""Fields that nothing reads, and counts of copies among them."""

import pytest

from pnp.check import check_content
from pnp.content import Project
from pnp.engine import load_engine
from tests.content.conftest import GAME
from tests.support import ROOT, copy_game, edit, pnp, write

CARD = (
    '<svg xmlns="http://www.w3.org/2000/svg" class="qty">{{ text(item.name, 5, 5, 40, 9) }}%s</svg>'
)


@pytest.fixture
def deck(tmp_path):
    def deck(table, template="", more="", files=None):
        content = {"game.yaml": GAME.format(items="a.csv") + more, "a.csv": table}
        write(tmp_path / "content/trial", content)
        write(tmp_path, {"templates/card.svg.j2": CARD % template, **(files or {})})
        return check_content(Project(tmp_path).load("trial"), None)

    return deck


@pytest.mark.parametrize(
    "heading",
    ["Qty", "Count", "@count", "Duplication", "number", "# in deck", "No. of copies", "Quantité"],
)
def test_an_unread_count_is_an_error_whose_remedy_works(deck, tmp_path, heading):
    table = f"Name,{heading}\nOwl,5\nFox,0\n"
    (found,) = deck(table)
    assert (found.code, found.severity) == ("unread-copies", "error")
    assert deck(table, more="    allow: [unread-copies]\n") == []
    remedy = found.hint.split("'")[3]
    assert deck(table, more=f"    {remedy}\n") == []
    assert Project(tmp_path).load("trial").components["cards"].total == 5


@pytest.mark.parametrize(
    "table",
    [
        "name,qty\nOwl,1\nFox,1\n",
        "name,number\nOwl,1\nFox,2\nElk,3\n",
        "name,count,copies\nOwl,5,2\nFox,4,1\n",
        "name,max copies\nOwl,5\nFox,5\n",
        "name,notes\nOwl,Too strong\nFox,\n",
    ],
)
def test_any_other_unread_field_is_a_note(deck, table):
    assert [(each.code, each.severity) for each in deck(table)] == [("unread-field", "note")]
    assert deck(table, more="    allow: [unread-field]\n") == []


@pytest.mark.parametrize(
    "reader",
    [
        {"template": "{{ item.qty }}"},
        {"template": "{% if ink == 'low' %}{{ item['qty'] }}{% endif %}"},
        {"template": "{% for key in item %}{{ key }}{% endfor %}"},
        {"template": "{{ item['q' ~ 'ty'] }}"},
        {"template": "{{ component.items | sum(attribute='qty') }}"},
        {"template": "{% include 'b.j2' %}", "files": {"templates/b.j2": "{{ item.qty }}"}},
        {
            "template": "{% include item.name ~ '.j2' %}",
            "files": {"templates/Owl.j2": "{{ item.qty }}"},
        },
        {"files": {"templates/b.j2": "{{ game.components.cards.items[0].qty }}"}},
        {"more": "    expect: {range: {qty: [0, 9]}}\n"},
        {"more": "rulebook: r.md\n", "files": {"content/trial/r.md": "{{ card.qty }}"}},
        {"more": "engine: play.py\n", "files": {"content/trial/play.py": "n = card.qty"}},
    ],
)
def test_whatever_reads_a_field_counts(deck, reader):
    assert deck("name,qty\nOwl,5\n", **reader) == []


@pytest.mark.parametrize(
    "bystander",
    [
        {"template": "{# {{ item.qty }} #} item.qty"},
        {"template": "{{ item.qty_left }}"},
        {"files": {"templates/b.j2": "{{ item.qty }} {{ game.components }}"}},
    ],
)
def test_what_only_resembles_a_reader_does_not_count(deck, bystander):
    assert [each.code for each in deck("name,qty\nOwl,5\n", **bystander)] == ["unread-copies"]


def test_a_template_that_is_not_unicode_gets_a_note(deck):
    (found,) = deck("name\nOwl\n", files={"templates/card.svg.j2": "Bär".encode("cp1252")})
    assert (found.code, found.source) == ("guessed-encoding", ("templates/card.svg.j2", 1))


@pytest.mark.parametrize("field", ["condition: last", "notes: weak", "when: always", "rarity: 2"])
def test_a_field_that_an_engine_ignores(tmp_path, field):
    root = copy_game(ROOT, "chocks-away", tmp_path)
    line = edit(root / "content/chocks-away/tactical.yaml", "\n  cost:", f"\n  {field}\n  cost:")
    game = Project(root).load("chocks-away")
    found = [each for each in check_content(game, load_engine(game)) if each.code == "unread-field"]
    assert [each.source.line for each in found] == [line + 1]


def test_list_and_pdf_say_what_was_skipped_and_pdf_stops_for_an_unread_count(deck, tmp_path):
    deck("My deck,\nName,Qty\nOwl,5\n")
    for code, command in enumerate([["list"], ["pdf", "--paper", "a4"]]):
        run = pnp(*command, cwd=tmp_path)
        said = run.err.count("[skipped-row]"), run.err.count("[unread-copies]\n")
        assert (run.code, said) == (code, (1, 1))
