"""Whom the table answers, what a click may change, and how a game is saved and resumed."""

import json
import re
import shlex
import stat

import pytest
from websockets import InvalidStatus

from tests.support import ROOT, copy_game, pnp
from tests.table.hosted import Seat, hosting

TWO = "--bots", "human,guest", "--seed", 3


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    record = tmp_path_factory.mktemp("table") / "game.json"
    with hosting("chocks-away", record, *TWO, links=2) as seats:
        yield *seats, record


def test_nothing_is_served_without_a_secret(table):
    host, _, record = table
    assert host.url.hostname == "127.0.0.1"
    assert host.status("") == 200
    for secret in "", "/" + "0" * 32, host.url.path[:-2], "/%C3%A9":
        for path in "/", "/main.js", "/rulebook":
            assert host.status(secret + path) in (307, 403)
        click = json.dumps({"moment": host.news()["moment"], "choice": 0})
        assert host.status(f"{secret}/click", click) in (307, 403)
    for path in (
        "content/chocks-away/game.yaml",
        "../pyproject.toml",
        "%2Fetc%2Fpasswd",
        record.name,
    ):
        assert host.status(path) == 404
    assert host.url.path[1:-1] not in record.read_text(encoding="utf-8")
    assert stat.S_IMODE(record.with_name("game.json.keys").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_other_sites_are_refused(table, headers):
    host, *_ = table
    click = json.dumps({"moment": host.news()["moment"], "choice": 0})
    assert host.status("", None, headers) == host.status("click", click, headers) == 403


def test_no_news_goes_to_another_site_or_without_a_secret(table):
    host, *_ = table
    stranger = Seat(f"http://{host.url.netloc}/{'0' * 32}/")
    for seat, origin in (host, "http://example.test"), (stranger, None):
        with pytest.raises(InvalidStatus, match="403"), seat.listen(origin=origin):
            pass


def test_a_link_gets_no_picture_that_only_another_was_shown(table):
    host, guest, _ = table
    mine, theirs = (
        {card["picture"] for card in seat.news()["steps"][-1]["frame"]["scene"]["hand"]}
        for seat in (host, guest)
    )
    path = f"pictures/{min(mine - theirs)}.svg"
    assert (host.status(path), guest.status(path)) == (200, 404)
    assert guest.news("?seat=0") == guest.news()


def test_only_the_click_that_is_awaited_changes_anything(table):
    host, guest, record = table
    news, saved = host.news(), record.read_bytes()
    moment, options = news["moment"], len(news["question"]["options"])
    for choice in 0, "undo", "again":
        assert guest.click(moment, choice) == 409
    assert [host.click(moment, choice) for choice in (-1, options, "undo")] == [409] * 3
    assert host.click("stale", 0) == 409
    assert [host.click(moment, choice) for choice in ("0", 0.5, True, None)] == [400] * 4
    assert host.click(moment + " " * 1000, 0) == 413
    assert (host.news()["moment"], record.read_bytes()) == (moment, saved)

    assert [host.click(moment, 0), host.click(moment, 0)] == [204, 409]
    assert len(json.loads(record.read_bytes())["actions"]) == 1
    assert pnp("replay", record).code == 0

    saved = record.read_bytes()
    assert host.click(host.news()["moment"], "again") == 204
    assert record.with_name("game-1.json").read_bytes() == saved
    assert json.loads(record.read_bytes())["actions"] == []


def test_host_opens_the_table_to_other_names_and_says_so(tmp_path):
    # Still loopback, but not an address that the table counts as private.
    with hosting("drop-off", tmp_path / "game.json", "--host", "127.0.0.2") as (host,):
        assert host.url.hostname == "127.0.0.2"
        tunnel = {"Host": "table.test", "Origin": "https://table.test"}
        assert host.status("", None, tunnel) == 200
        assert host.status("/", None, tunnel) == 403
        assert host.status("", None, tunnel | {"Origin": "https://other.test"}) == 403
    assert "Nothing is encrypted" in host.stderr


def test_refusals_to_start_leave_every_file_as_it_was(table, tmp_path, market):
    host, _, record = table
    saved, notes = record.read_bytes(), tmp_path / "notes.txt"
    notes.write_text("Mine")
    copy, torn = tmp_path / "copy.json", tmp_path / "torn.json"
    copy.write_bytes(saved)
    torn.write_bytes(saved[:500])
    for arguments, code, complaint in [
        (("drop-off", "--record", notes), 1, "[already-exists]"),
        (("drop-off", "--record", copy), 2, "holds a game of chocks-away"),
        (("chocks-away", "--record", record), 1, "being played at another table"),
        (("chocks-away", "--record", torn), 1, "For a new game, move or delete this file"),
        (("chocks-away", "--record", copy, "--players", 3), 2, "Leave out --players"),
        (("drop-off", "--bots", "human,gest"), 2, "'guest'"),
        (("drop-off", "--players", 10**9), 2, "2 to 4 players"),
        (("drop-off", "--record", tmp_path / "a.json", "--port", host.url.port), 1, "is in use"),
    ]:
        run = pnp("table", *arguments)
        assert run.code == code and complaint in " ".join(run.err.split()), run.err
    assert "[no-engine]" in pnp("table", "night-market", cwd=market).err
    assert (record.read_bytes(), notes.read_text()) == (saved, "Mine")
    assert not (tmp_path / "a.json").exists()


def test_two_tables_of_one_game_keep_two_saves_and_say_how_to_get_back_to_them(tmp_path):
    root = copy_game(ROOT, "drop-off", tmp_path)
    folder, options = root / "output/drop-off/table", ("--bots", "human,human", "--port", 0)

    def move(seat, times):
        for _ in range(times):
            assert seat.click(seat.news()["moment"], 0) == 204

    def saves():
        return {p.name: len(json.loads(p.read_bytes())["actions"]) for p in folder.glob("*.json")}

    with (
        hosting("drop-off", None, *options, cwd=root) as (first,),
        hosting("drop-off", None, *options, cwd=root) as (second,),
    ):
        move(first, 1)
        move(second, 2)
    assert saves() == {"game.json": 1, "game-b.json": 2}
    assert "pnp table drop-off --record output/drop-off/table/game-b.json" in second.stderr

    with hosting("drop-off", None, *options, cwd=root) as (again,):
        assert again.address == first.address
        again.click(again.news()["moment"], "again")
        assert "It is kept as game-1.json" in again.news()["steps"][0]["lines"][0]
    assert saves() == {"game.json": 0, "game-1.json": 1, "game-b.json": 2}
    assert "To resume it: pnp table drop-off --record output/drop-off/table/game-1" in again.stderr
    replay = re.search("To replay it: pnp (.*)", again.stderr)[1]
    assert pnp(*shlex.split(replay), cwd=root).code == 0
