import pytest

from tests.support import ROOT, edit, pnp, write

STALLS = "content/night-market/stalls.yaml"


def test_the_shipped_content_passes_strictly(check):
    assert check(ROOT, "--strict", "--games", "1") == ([], True)


@pytest.mark.parametrize(
    ("new", "code"), [("cost: 100%", "expect-range"), ("name: Again", "duplicate-key")]
)
def test_each_format_has_faults_of_checking_and_of_loading(market, check, new, code):
    line = edit(market / STALLS, "cost: 6", new)
    (market.parent / ".git").mkdir()
    (found,), ok = check(market)
    assert (found["severity"], found["code"], found["line"], ok) == ("error", code, line, False)

    text = pnp("check", cwd=market)
    assert (text.code, text.out.splitlines()) == (
        1,
        [
            f"{STALLS}:{line}: error: {found['message']} [{code}]",
            f"  {found['hint']}",
            "Failed: 1 error.",
        ],
    )
    github = pnp("check", "--format", "github", cwd=market)
    words = f"{found['message']} {found['hint']}".replace("%", "%25")
    assert github.code == 1
    assert f"::error file=market/{STALLS},line={line},title={code}::{words}\n" in github.out


def test_content_cannot_forge_an_annotation(market):
    edit(market / STALLS, "cost: 6", 'cost: "a\\n::notice::b"')
    lines = pnp("check", "--format", "github", cwd=market).out.splitlines()
    assert not any(line.startswith("::notice") for line in lines)


def test_a_game_that_does_not_load_hides_no_other(market, check):
    write(market, {"content/broken/game.yaml": "title: [\n"})
    edit(market / STALLS, "cost: 6", "cost: 7")
    assert [each["code"] for each in check(market)[0]] == ["yaml-syntax", "expect-range"]


def test_with_no_project_in_sight_it_fails(tmp_path, check):
    (found,), ok = check(tmp_path)
    assert (found["code"], ok) == ("no-project", False)


@pytest.mark.parametrize("words", [["nite-market"], ["--games", "-1"], ["--set", "titel=A"]])
def test_mistakes_on_the_command_line_exit_2(market, words):
    assert pnp("check", *words, cwd=market).code == 2
