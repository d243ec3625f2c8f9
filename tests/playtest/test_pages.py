import json
import re

import pytest

from tests.support import ROOT, copy_game, pnp

HOSTILE = '<b>&"{{ 7*7 }}</svg><script>'
PLANTED = f"""
- {{id: jackpot, name: Jackpot, copies: 2, cost: 0, sale: 1, effects: "advance 5, gain 20"}}
- {{id: brick, name: {json.dumps(HOSTILE)}, copies: 3, cost: 20, sale: 0, effects: gain 1}}
"""


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """The findings and the page for Chocks Away with one absurd card and one useless one."""
    project = copy_game(ROOT, "chocks-away", tmp_path_factory.mktemp("planted"))
    with (project / "content/chocks-away/tactical.yaml").open("a", encoding="utf-8") as file:
        file.write(PLANTED)
    run = pnp("report", "--games", 450, "--players", 2, "--format", "json", cwd=project)
    assert run.code == 0, run.err
    (report,) = json.loads(run.out)["reports"]
    return report


def test_the_report_names_an_overpowered_card_and_a_useless_one(planted):
    warnings = [each["text"] for each in planted["findings"] if each["warning"]]
    assert [text.split(" is ")[0] for text in warnings if "is overpowered" in text] == ["Jackpot"]
    assert any(text.startswith(f"{HOSTILE} is nearly useless") for text in warnings)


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
    best = page.locator(".gallery article").first
    assert best.locator("h3").inner_text() == "Jackpot"
    assert best.locator("svg").evaluate("svg => svg.querySelector('use').getBBox().width") > 60


def test_the_drop_off_report_maps_every_neighborhood(tmp_path, page):
    assert pnp("report", "drop-off", "--games", 40, "--out", tmp_path).code == 0
    open_alone(page, tmp_path / "drop-off/drop-off-report.html")
    assert page.locator("figure svg [aria-label$='%']").count() == 32
    findings = page.locator("#findings").inner_text()
    assert "heuristic against 3 random wins" in findings
    assert float(re.search(r"leads halfway wins ([\d.]+)%", findings)[1]) > 30
    assert {"Organizations", "Duels", "Options"} < set(page.locator("h2").all_inner_texts())


def test_a_bar_ends_at_its_figure_on_the_scale(planted, page):
    open_alone(page, planted["file"])
    chart = page.locator("figure", has_text="Wins with 2 players").first
    top = float(chart.locator(".scale small").last.inner_text().rstrip("%"))
    said = float(re.search(r"([\d.]+)%", chart.locator(".label").first.inner_text())[1])
    fill, track = (chart.locator(each).first.bounding_box() for each in (".fill", ".track"))
    assert top * fill["width"] / track["width"] == pytest.approx(said, abs=0.3)
