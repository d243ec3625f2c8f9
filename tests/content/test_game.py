import json
import pickle
import subprocess
import sys

import pytest
from pydantic import BaseModel, field_validator

from pnp.content import Fault, OverrideError, Project, restore, snapshot, validate
from tests.support import EXAMPLE, edit, pnp, write

GAME = "content/night-market/game.yaml"
STALLS = "content/night-market/stalls.yaml"


def example(*overrides):
    return Project.at(EXAMPLE).load("night-market", overrides)


def faults_in(root):
    with pytest.raises(Fault) as caught:
        Project.at(root).load_all()
    return caught.value.diagnostics


def test_list_as_json():
    run = pnp("-C", EXAMPLE, "list", "--format", "json")
    stalls, street, coins = json.loads(run.out)["games"][0]["components"]
    assert (stalls["kind"], stalls["size"], stalls["total"]) == ("card", [63.5, 88.9], 12)
    assert [(item["id"], item["copies"], item["flavour"][:9]) for item in stalls["items"]] == [
        ("noodle-cart", 5, ""),
        ("crepes-tea", 3, "The queue"),
        ("lantern-maker", 4, ""),
    ]
    assert (street["size"], street["total"], coins["total"]) == ([360, 120], 1, 30)


def test_list_finds_the_nearest_project_else_the_bundled_games(market, tmp_path):
    inside = pnp("list", cwd=market / "templates")
    assert "12 in all, 3 different" in inside.out
    assert str(market) in inside.err
    assert "drop-off: Drop-off!" in pnp("list", cwd=tmp_path).out
    assert pnp("-C", tmp_path, "list").code == 1


def test_a_misspelt_game():
    with pytest.raises(Fault, match="Did you mean 'night-market'"):
        Project.at(EXAMPLE).load("nite-market")


def test_ids_copies_and_blanks(items):
    text = "- {name: Tea}\n- {name: Tea, copies: +2}\n- {id: tea-2, cost: 1}\n- {copies: 2.0}\n"
    read = items("a.yaml", text + "- {name: Чай}\n- {name: Gone, copies: 0, rare: true}\n")
    assert [(each["id"], each["copies"]) for each in read] == [
        ("tea", 1),
        ("tea-3", 2),
        ("tea-2", 1),
        ("4", 2),
        ("чай", 1),
    ]
    assert (read[0]["cost"], read[0]["rare"]) == ("", "")


@pytest.mark.parametrize(
    ("size", "millimetres"),
    [("mini-euro", (44, 68)), ("[63 mm, 8.8cm]", (63, 88)), ("[2.5 in, +70]", (63.5, 70))],
)
def test_sizes(size, millimetres):
    assert example(f"components.coins.size={size}").components["coins"].size == millimetres


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (GAME, "title:", "titel:", "unknown-key", "Did you mean 'title'?"),
        (GAME, "back:", "bakc:", "unknown-key", "Did you mean 'back'?"),
        (GAME, "total:", "totl:", "unknown-key", "Did you mean 'total'?"),
        (GAME, "kind: card", "kind: crad", "bad-value", "Did you mean 'card'?"),
        (GAME, "poker", "pokr", "bad-value", "Did you mean 'poker'?"),
        (GAME, "[18, 18]", "[18, 18 ft]", "bad-value", "not a length"),
        (GAME, "[18, 18]", "[18, 2001]", "bad-value", "2 m"),
        (GAME, "[18, 18]", "[18, 0]", "bad-value", "1 mm"),
        (GAME, "format: 1", "format: 2", "bad-value", "update pnp"),
        (GAME, "{min: 2, max: 4}", "2-4", "bad-value", "{min: …, max: …}"),
        (GAME, "max: 4", "max: 1", "bad-value", "Swap"),
        (GAME, "max: 4", "max: four", "bad-value", "whole number"),
        (GAME, "  coin:", "  Coin:", "bad-value", "small letter"),
        (GAME, "Night Market", "[a, b]", "bad-value", "quotes"),
        (GAME, "kind: board", "back: b\n    kind: board", "bad-value", "one side"),
        (GAME, "kind: board", "seams: {x: [400]}\n    kind: board", "bad-value", "360 mm"),
        (GAME, "kind: card", "seams: {x: [4]}\n    kind: card", "bad-value", "Only a board"),
        (GAME, "street:\n    kind: board\n", "street:\n", "missing-key", "'kind' is missing"),
        (GAME, "  street:\n", "  lane:\n  street:\n", "missing-key", "is empty"),
        (GAME, "stalls.yaml", "stals.yaml", "missing-file", "Did you mean 'stalls.yaml'?"),
        (GAME, "stalls.yaml", "../../../a.yaml", "outside-project", "leads out"),
        (GAME, "stalls.yaml", "rules.md", "bad-value", ".xlsx"),
        (STALLS, "copies: 5", "copies: -1", "bad-value", "whole number"),
        (STALLS, "copies: 5", "copies: 1.5", "bad-value", "whole number"),
        (STALLS, "copies: 5", "copies: true", "bad-value", "whole number"),
        (STALLS, "copies: 5", "copies: 100001", "limit", "100,000 pieces"),
    ],
)
def test_a_faulty_edit_gives_file_line_cause_and_remedy(market, file, old, new, code, words):
    line = edit(market / file, old, new)
    (fault,) = faults_in(market)
    assert (fault.code, fault.source) == (code, (file, line))
    assert words in f"{fault.message} {fault.hint}"


def test_faults_in_several_files_come_in_one_run(market):
    edit(market / GAME, "poker", "pokr")
    edit(market / GAME, "kind: token", "kind: die")
    edit(market / STALLS, "copies: 3", "copies: some")
    write(market, {"content/other/game.yaml": ""})
    run = pnp("list", cwd=market)
    assert run.code == 1
    assert [line.split(": ")[0] for line in run.err.splitlines() if ": error:" in line] == [
        f"{GAME}:15",
        f"{STALLS}:10",
        f"{GAME}:37",
        "content/other/game.yaml:1",
    ]


def test_a_duplicate_id(faults):
    (fault,) = faults("a.yaml", "- id: 1\n- name: B\n  id: '1'\n")
    assert (fault.code, fault.source.line) == ("duplicate-id", 3)


def test_a_link_out_of_the_project_is_not_followed(market, tmp_path):
    (market / STALLS).rename(tmp_path / "stalls.yaml")
    (market / STALLS).symlink_to(tmp_path / "stalls.yaml")
    assert [(each.code, each.message) for each in faults_in(market)] == [
        ("outside-project", f"A link takes {STALLS} out of the project.")
    ]


def test_a_misnamed_game_is_not_passed_over(market):
    (market / GAME).rename(market / GAME.replace(".yaml", ".yml"))
    run = pnp("list", cwd=market)
    assert (run.code, run.out) == (1, "")
    assert "game.yml: error: A game's file must be called game.yaml." in run.err


def test_credits_may_have_colons(market):
    edit(market / GAME, "icons:", "credits:\n  - Art: everyone\n  - 2024\nicons:")
    assert Project.at(market).load("night-market").credits == ("Art: everyone", "2024")


def test_overrides():
    game = example(
        "players.max=+6",
        "language=de",
        "data.tints.food=#fff",
        "components.street.size.1=99",
        "components.stalls.defaults.flavour=Hot: very",
        "components.stalls.items.crepes-tea.cost=[1, two]",
        "components.stalls.items.lantern-maker.copies=0",
        "components.street.items.1.copies=2",
    )
    stalls, street, _ = game.components.values()
    assert (game.players.max, game.language, game.data["tints"]["food"]) == (6, "de", "#fff")
    assert (street.size, street.total, stalls.total) == ((360, 99), 2, 8)
    assert stalls.items[0].fields["flavour"] == "Hot: very"
    assert stalls.items[1].fields["cost"] == (1, "two")
    assert stalls.items[1].fields.source_of("trade") == (STALLS, 8)


@pytest.mark.parametrize(
    ("override", "words"),
    [
        ("title", "PATH=VALUE"),
        ("players.mx=3", "Did you mean 'max'"),
        ("rules.speed=1", "has no 'rules'. Add it"),
        ("title.en=A", "single value"),
        ("components.stalls.items.noodle.cost=1", "Did you mean 'noodle-cart'"),
        ("components.stalls.items.noodle-cart.cots=1", "Did you mean 'cost'"),
        ("components.stall.items.noodle-cart.cost=1", "Did you mean 'stalls'"),
        ("data.tints=[a", "bracket"),
    ],
)
def test_an_override_that_fits_no_game(override, words):
    with pytest.raises(OverrideError, match=words):
        example(override)
    assert pnp("-C", EXAMPLE, "list", "--set", override).code == 2


def test_an_override_applies_to_the_games_that_have_its_path():
    games = Project.bundled_games().load_all((), ["rules.usps_penalty=true"])
    assert {game.id: game.rules.get("usps_penalty") for game in games} == {
        "chocks-away": None,
        "drop-off": True,
    }
    assert [len(game.overrides) for game in games] == [0, 1]


class Card(BaseModel):
    cost: int
    odds: float = 1
    rolls: tuple[int, ...] = ()
    name: str = "?"

    @field_validator("cost")
    @classmethod
    def _payable(cls, cost):
        if cost > 9:
            raise ValueError("Nobody can pay that. Lower it.")
        return cost


def test_an_engine_gets_numbers_and_lists_from_cells(load):
    text = "name;cost;odds;rolls\n7;+1;0,50;1, 2,0\n;2,0;;1,5\nA;3;2;4\n"
    game = load("a.csv", text)
    for each in (game, restore(json.loads(json.dumps(snapshot(game))), game.root)):
        assert [validate(Card, item.fields) for item in each.components["cards"].items] == [
            Card(cost=1, odds=0.5, rolls=(1, 2, 0), name="7"),
            Card(cost=2, rolls=(1, 5)),
            Card(cost=3, odds=2, rolls=(4,), name="A"),
        ]


@pytest.mark.parametrize("word", ["no", '"false"', "0"])
def test_an_option_that_a_rulebook_would_misread_is_refused(word):
    run = pnp("play", "drop-off", "--set", f"rules.detour={word}")
    assert (run.code, run.err.splitlines()[-1]) == (1, "  It must be true or false.")


def test_a_boolean_is_not_a_number(load):
    (item,) = load("a.yaml", "- name: A\n  cost: true\n").components["cards"].items
    with pytest.raises(Fault) as caught:
        validate(Card, item.fields)
    (fault,) = caught.value.diagnostics
    assert (fault.source.line, fault.message) == (2, "'cost' cannot be 'true'.")


def test_an_engines_faults_have_their_lines(load):
    (item,) = load("a.yaml", "- cost: 10\n  rolls:\n    - 1\n    - x\n").components["cards"].items
    with pytest.raises(Fault) as caught:
        validate(Card, item.fields)
    assert [(d.source.line, d.message, d.hint) for d in caught.value.diagnostics] == [
        (1, "Nobody can pay that.", "Lower it."),
        (4, "Entry 2 of 'rolls' cannot be 'x'.", "It must be a whole number, such as 3."),
    ]


def test_a_game_survives_json_and_pickle():
    game = example()
    saved = json.loads(json.dumps(snapshot(game)))
    assert saved["components"]["stalls"]["items"][1]["cost"] == 3
    assert snapshot(restore(saved, game.root)) == saved
    assert snapshot(pickle.loads(pickle.dumps(game))) == saved


def test_importing_content_loads_no_heavy_library():
    code = "import sys, pnp.content; print({'pydantic', 'yaml', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
