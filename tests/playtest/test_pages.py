import json
import re

import pytest

from tests.support import ROOT, copy_game, pnp, write

HOSTILE = '<b>&"{{ 7*7 }}</svg><script>'
GAME = f"""
format: 1
title: Lucky Dip
players: {{min: 2, max: 2}}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items:
      - {{id: plain, name: Plain, copies: 12, points: 2}}
      - {{id: jackpot, name: Jackpot, points: 30}}
      - {{id: brick, name: {json.dumps(HOSTILE)}, copies: 3, points: 1}}
"""
RULES = """
deck = Pile(components.cards, seen_by=NOBODY)
each.hand = Pile(seen_by=OWNER)
each.points = 0
def play():
    shuffle(deck)
    for player in players:
        draw(deck, player.hand, 4)
        card = choose(player, player.hand)
        player.points = card.points + choose(player, [0, 1], "Add?") + roll(6)
def score(player):
    return player.points
def hint(player, options):
    return 1 if 1 in options else max(options, key=lambda card: card.points)
"""
CARD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
<rect width="{{ width }}" height="{{ height }}" fill="white"/>
{{ text(item.name, x=4, y=4, width=55, height=30) }}</svg>"""
ABSURD = """
- {id: jackpot, name: Jackpot, copies: 3, cost: 0, sale: 1, effects: score 20}
- {id: brick, name: Brick, copies: 6, cost: 20, sale: 0, effects: gain 1}
"""


def report_on(project, *options):
    run = pnp("report", "--jobs", 1, "--format", "json", *options, cwd=project)
    assert run.code == 0, run.err
    (report,) = json.loads(run.out)["reports"]
    return report | {"warnings": [each["text"] for each in report["findings"] if each["warning"]]}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """The findings and the page for a game with one absurd card and one useless one."""
    files = {"content/dip/game.yaml": GAME, "content/dip/play.py": RULES}
    project = write(tmp_path_factory.mktemp("planted"), {**files, "templates/card.svg.j2": CARD})
    return report_on(project, "--games", 700)


def test_the_report_names_an_overpowered_card_and_a_useless_one(planted):
    best, worst = (text for text in planted["warnings"] if "hint" not in text)
    assert best.startswith("Found: Jackpot is strong. Drawing it rather than a typical card")
    assert worst.startswith(f"Found: the bots choose {HOSTILE} under 2%")


def test_so_does_that_of_chocks_away(tmp_path):
    project = copy_game(ROOT, "chocks-away", tmp_path)
    with (project / "content/chocks-away/tactical.yaml").open("a", encoding="utf-8") as file:
        file.write(ABSURD)
    warnings = report_on(project, "--games", 150, "--players", 2)["warnings"]
    assert [text.split()[1] for text in warnings if " is strong." in text] == ["Jackpot"]
    assert any(text.startswith("Found: Brick is weak.") for text in warnings)


def open_alone(page, file):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"file://{file}")
    assert requests == [f"file://{file}"]


def test_the_report_stands_alone_with_findings_first_and_cards_beside_their_figures(planted, page):
    open_alone(page, planted["file"])
    assert page.locator("h2").first.inner_text() == "Findings"
    assert page.locator("script").count() == 0
    assert page.locator("#findings .warning", has_text=HOSTILE).count() > 0
    picks = page.locator("figure", has_text="Add?").locator(".label").all_inner_texts()
    assert [each.split()[:2] for each in picks[:2]] == [["0", "0.0%"], ["1", "100.0%"]]
    best = page.locator(".gallery article").first
    assert best.locator("h3").inner_text() == "Jackpot"
    assert best.locator("svg").evaluate("svg => svg.querySelector('use').getBBox().width") > 60


def test_the_drop_off_report_maps_every_neighborhood(tmp_path, page):
    assert (
        pnp(
            "report", "drop-off", "--games", 30, "--players", 4, "--jobs", 1, "--out", tmp_path
        ).code
        == 0
    )
    open_alone(page, tmp_path / "drop-off/drop-off-report.html")
    assert page.locator("figure svg [aria-label$='%']").count() == 32
    findings = page.locator("#findings").inner_text()
    assert "heuristic bot against 3 random bots wins" in findings
    assert float(re.search(r"leads halfway wins ([\d.]+)%", findings)[1]) > 30
    assert {"Organizations", "Duels", "Options"} < set(page.locator("h2").all_inner_texts())


def test_a_bar_ends_at_its_figure_on_the_scale(planted, page):
    open_alone(page, planted["file"])
    chart = page.locator("figure", has_text="Wins with 2 heuristic").first
    top = float(chart.locator(".scale small").last.inner_text().rstrip("%"))
    said = float(re.search(r"([\d.]+)%", chart.locator(".label").first.inner_text())[1])
    fill, track = (chart.locator(each).first.bounding_box() for each in (".fill", ".track"))
    assert top * fill["width"] / track["width"] == pytest.approx(said, abs=0.3)
