"""The server: whom it answers, which saves it notices, and how it starts and stops."""

import shutil

import pytest

from tests.preview.served import serving
from tests.support import EXAMPLE, edit, pnp, write

GAME = "night-market"
STALLS = "content/night-market/stalls.yaml"
LANTERN = "templates/night-market/icons/lantern.svg"
FRONT = "stalls/noodle-cart/front"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused(preview, headers):
    assert preview.ask("/", headers=headers).status == 403
    assert preview.ask("/proofs", {"game": GAME}, headers).status == 403


def test_the_page_is_served_under_a_policy(preview):
    assert preview.address == f"http://127.0.0.1:{preview.port}/"
    link = {"Host": "localhost", "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    page = preview.ask("/", headers=link)
    assert page.status == 200
    assert "default-src 'none'; script-src 'self';" in page.headers["Content-Security-Policy"]
    (key,) = preview.look(GAME).pictures[FRONT]
    assert "sandbox" in preview.ask(f"/pictures/{key}.svg").headers["Content-Security-Policy"]


def test_no_file_is_served_by_its_path(preview):
    write(preview.root, {"notes.svg": "private"})
    for path in f"/{STALLS}", "/../notes.svg", "/pictures/..%2Fnotes.svg", "/pdfs/..%2Fnotes.svg":
        assert preview.ask(path).status == 404
    assert [each["code"] for each in preview.look("..").problems] == ["unknown-game"]
    assert preview.ask("/proofs", {"game": GAME, "ink": "gold"}).status == 400


def test_art_saved_by_renaming_redraws_what_shows_it(preview):
    before, art = preview.look(GAME).pictures, preview.root / LANTERN
    draft = art.with_name(".draft")
    draft.write_text(art.read_text().replace("</svg>", '<circle r="9"/></svg>'))
    draft.replace(art)
    after = preview.until(GAME, lambda seen: seen.pictures[FRONT] != before[FRONT]).pictures
    assert b'r="9"' in preview.ask(f"/pictures/{after[FRONT][0]}.svg").body
    assert after["rulebook"] == before["rulebook"]


def test_the_rulebook_follows_its_text_and_the_content(preview):
    def pages(seen):
        return b"".join(preview.ask(f"/pictures/{k}.svg").body for k in seen.pictures["rulebook"])

    edit(preview.root / "content/night-market/rules.md", "Shuffle", "Riffle")
    preview.until(GAME, lambda seen: b"Riffle the 12" in pages(seen))
    edit(preview.root / STALLS, "copies: 5", "copies: 6")
    preview.until(GAME, lambda seen: b"Riffle the 13" in pages(seen))


def test_a_missing_picture_is_found_once_it_is_made(preview):
    edit(preview.root / "templates/night-market/stall.svg.j2", "icons/lantern", "new/lamp")
    preview.until(GAME, lambda seen: {p["code"] for p in seen.problems} == {"missing-file"})
    write(preview.root, {"templates/night-market/new/lamp.svg": (EXAMPLE / LANTERN).read_bytes()})
    preview.until(GAME, lambda seen: not seen.problems)


def test_a_folder_that_is_replaced_is_still_watched(preview):
    shutil.rmtree(preview.root / "content")
    assert preview.until(GAME, lambda seen: seen.problems).pictures[FRONT]
    shutil.copytree(EXAMPLE / "content", preview.root / "content")
    preview.until(GAME, lambda seen: not seen.problems)
    edit(preview.root / "content/night-market/game.yaml", "Night Market", "Day Market")
    preview.until(GAME, lambda seen: seen.title == "Day Market")


def test_what_is_in_view_is_drawn_first(preview):
    order = list(preview.look(GAME, in_view=["coins/coin"]).pictures)
    assert order[:2] == ["coins/coin/front", FRONT]
    assert list(preview.look(GAME, in_view=["coins/coin"], only_in_view=True).pictures) == order[:1]


def test_warnings_are_beside_their_piece_unless_allowed(preview):
    edit(preview.root / "templates/night-market/stall.svg.j2", "size=7", "size=4")
    edit(preview.root / STALLS, "cost: 1", "cost: 1\n  allow: [type-too-small]")
    preview.until(
        GAME,
        lambda seen: (
            [p["code"] for p in seen.problems] == ["type-too-small"] * 2
            and "stalls/noodle-cart" not in {p["piece"] for p in seen.problems}
        ),
    )


def test_a_broken_game_gives_no_pdf(preview):
    line = edit(preview.root / STALLS, "copies: 5", "copies: many")
    answer = preview.ask("/pdfs", {"game": GAME, "paper": "a4", "layout": "fold"})
    assert answer.status == 422
    assert f"{STALLS}:{line}".encode() in answer.body


def test_it_starts_on_a_broken_game_and_applies_overrides(market):
    pnp("new", "other", cwd=market)
    line = edit(market / STALLS, "copies: 5", "copies: many")
    with serving(market, "--set", "data.tints.food=red") as preview:
        assert [each["source"] for each in preview.look(GAME).problems] == [f"{STALLS}:{line}"]
        assert not preview.look("other").problems
        edit(market / STALLS, "copies: many", "copies: 5")
        (key,) = preview.until(GAME, lambda seen: seen.pictures).pictures[FRONT]
        assert b'fill="red"' in preview.ask(f"/pictures/{key}.svg").body


def test_refusals_to_start(preview, tmp_path):
    busy = pnp("serve", "--port", preview.port, cwd=preview.root)
    assert busy.code == 1
    assert f"Port {preview.port} is in use" in busy.err and "--port 0" in busy.err
    lost = pnp("serve", cwd=tmp_path)
    assert lost.code == 1 and "[no-project]" in lost.err
    assert pnp("serve", "--set", "nothing=1", cwd=preview.root).code == 2
