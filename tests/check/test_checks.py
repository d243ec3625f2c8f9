"""Each check that fits any game, tripped by one faulty edit."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.publish.art import deck, photo, saved
from tests.support import edit, pnp, write

GAME = "content/night-market/game.yaml"
STALLS = "content/night-market/stalls.yaml"
RULES = "content/night-market/rules.md"
STALL = "templates/night-market/stall.svg.j2"
BACK = "templates/night-market/back.svg.j2"
TINY = "{{ text('Tiny', x=32, y=%d, width=12, height=4, size=%s) }}\n</svg>"
EDGE = "{{ text('Edge', x=%s, y=30, width=20, height=5) }}\n</svg>"
BLUR = (
    '<filter id="b"><feGaussianBlur stdDeviation="1"/></filter>'
    '<circle cx="9" cy="9" r="4" filter="url(#b)"/>\n</svg>'
)
PLACE = "places: {far: {x: 350, y: 0, width: 20, height: 20}}\n    kind: board"

ERRORS = [
    (GAME, "kind: card", "kind: crad", "bad-value"),
    (GAME, "stall.svg.j2", "stal.svg.j2", "missing-file"),
    (GAME, "back.svg.j2", "bak.svg.j2", "missing-file"),
    (GAME, "rules.md", "rule.md", "missing-file"),
    (GAME, "  coin:", "  unused: gone.svg\n  coin:", "missing-file"),
    (GAME, "icons:", "fonts: {Own: {regular: gone.ttf}}\nicons:", "missing-file"),
    (GAME, "icons:", "engine: bazaar\nicons:", "unknown-engine"),
    (GAME, "[18, 18]", "[250, 250]", "piece-too-large"),
    (GAME, "  tints:", "  press: {gide: Guide}\n  tints:", "unknown-key"),
    (GAME, "total: 12", "total: 13", "expect-total"),
    (GAME, "food: 8", "food: 7", "expect-by"),
    (GAME, "trade: {", "trad: {", "unknown-field"),
    (GAME, "cost: [", "cots: [", "unknown-field"),
    (STALLS, "cost: 6", "cost: 7", "expect-range"),
    (STALLS, "cost: 6", "cost: X", "expect-range"),
    (STALLS, "Take 2 {coin}", "Take 2 {coins}", "unknown-icon"),
    (STALLS, "Counts as", "Counts as " + "very " * 60, "text-overflow"),
    (STALLS, "Counts as", "Counts 屋 as", "missing-glyph"),
    (STALL, "item.flavour", "item.flavor", "unknown-field"),
    (STALL, "else 'white'", "else whyte", "unknown-name"),  # only in low ink
    (RULES, "game.players.max", "game.players.most", "unknown-name"),
]
WARNINGS = [
    (STALL, "</svg>", TINY % (30, 6.5), "type-too-small"),
    (BACK, "</svg>", TINY % (80, 5.5), "type-too-small"),
    (STALL, "</svg>", EDGE % 2.5, "outside-safe-area"),
    (STALL, "</svg>", EDGE % 58, "outside-safe-area"),
    (STALLS, "text: Counts", "txet: Counts", "misspelt-field"),
    (STALLS, "flavour:", "flavor:", "misspelt-field"),
    (STALLS, "text: Counts", "alow: x\n  text: Counts", "misspelt-field"),
    (STALLS, "text: Counts", 'rare: "FALSE"\n  text: Counts', "text-not-false"),
    (GAME, "kind: board", PLACE, "place-outside"),
]


def places(found):
    """An edit may also leave a field unread, which has tests of its own."""
    return [(d["code"], d["file"], d["line"]) for d in found if d["code"] != "unread-field"]


def png(side):
    data = io.BytesIO()
    Image.new("RGB", (side, side), "teal").save(data, "PNG")
    return data.getvalue()


def test_the_example_passes(market, check):
    assert check(market, "--strict") == ([], True)


@pytest.mark.parametrize(("file", "old", "new", "code"), ERRORS)
def test_an_error_fails_at_its_line(market, check, file, old, new, code):
    line = edit(market / file, old, new)
    found, ok = check(market)
    assert (places(found), ok) == ([(code, file, line)], False)
    printed = pnp("pdf", "--paper", "a4", "--ink", "low", "--jobs", 1, cwd=market)
    assert printed.code == 1 and f"[{code}]" in printed.err


def test_an_error_cannot_be_waived(market, check):
    edit(market / GAME, "total: 12", "total: 13")
    found, ok = check(market, "--set", "allow=expect-total")
    assert ({each["code"] for each in found}, ok) == ({"expect-total", "unknown-code"}, False)


@pytest.mark.parametrize(("file", "old", "new", "code"), WARNINGS)
def test_a_doubt_is_named_at_its_line(market, check, file, old, new, code):
    line = edit(market / file, old, new)
    found, ok = check(market)
    assert (places(found), ok) == ([(code, file, line)], code != "misspelt-field")


def test_each_doubt_fails_if_strict_unless_it_is_allowed(market, check):
    for file, old, new, _ in WARNINGS[0], WARNINGS[2], *WARNINGS[-2:]:
        edit(market / file, old, new)
    assert (check(market)[1], check(market, "--strict")[1]) == (True, False)
    edit(market / STALLS, "flavour:", "flavor:")
    codes = ", ".join({code for *_, code in WARNINGS})
    assert check(market, "--strict", "--set", f"allow=[{codes}, unread-field]") == ([], True)


def test_what_is_just_within_bounds_passes(market, check):
    edit(market / STALL, "</svg>", TINY % (80, 6))
    edit(market / STALL, "</svg>", EDGE % 3)
    edit(market / STALLS, "text: Counts", "text2: More\n  cast: 1\n  text: Counts")
    found, ok = check(market, "--strict")
    assert (places(found), ok) == ([], True)


def test_text_that_shrank_too_far_is_blamed_on_its_item(market, check):
    edit(market / STALL, 'height=17, align="center"', "height=17, min_size=3")
    line = edit(market / STALLS, "Counts as", "Counts as " + "very " * 60)
    assert places(check(market)[0]) == [("type-too-small", STALLS, line)]


def test_a_low_resolution_picture(market, check):
    write(market / "templates", {"coarse.png": png(140), "fine.png": png(150)})
    edit(market / STALL, "</svg>", "{{ art(item.art, 9, 9, 25.4, 25.4) }}</svg>")
    edit(market / STALLS, "cost: 1", "art: fine.png\n  cost: 1")
    line = edit(market / STALLS, "cost: 3", "art: coarse.png\n  cost: 3")
    (found,), _ = check(market)
    assert places([found]) == [("low-resolution", STALLS, line)]
    assert "140 dpi" in found["message"]


def test_a_low_resolution_picture_in_the_rulebook(market, check):
    write(market / "templates", {"coarse.png": png(100)})
    edit(market / RULES, "Shuffle", '![](coarse.png "50 mm")\n\nShuffle')
    assert places(check(market)[0]) == [("low-resolution", "templates/coarse.png", None)]


def test_a_note_passes_even_if_strict(market, check):
    line = edit(market / BACK, "</svg>", BLUR)
    found, ok = check(market, "--strict")
    assert (places(found), ok) == ([("rasterised", BACK, line)], True)
    assert check(market, "--set", "allow=rasterised") == ([], True)


def test_allow_covers_only_its_own_item_or_component(market, check):
    first = edit(market / STALLS, "cost: 1", 'rare: "FALSE"\n  cost: 1')
    second = edit(market / STALLS, "cost: 6", 'foil: "FALSE"\n  cost: 6')

    def lines(where):
        found, _ = check(market, "--set", f"components.{where}.allow=text-not-false")
        return [line for _, _, line in places(found)]

    assert lines("stalls.items.noodle-cart") == [second]
    assert lines("coins") == [first, second]
    assert lines("stalls") == []


def test_allow_on_a_component_covers_its_template(market, check):
    edit(market / STALL, "</svg>", EDGE % 1)
    assert check(market, "--set", "components.coins.allow=outside-safe-area")[0]
    assert not check(market, "--set", "components.stalls.allow=outside-safe-area")[0]


def test_a_misspelt_code_in_allow(market, check):
    line = edit(market / STALLS, "cost: 6", "allow: [type-to-small]\n  cost: 6")
    (found,), _ = check(market)
    assert places([found]) == [("unknown-code", STALLS, line)]
    assert "Did you mean 'type-too-small'?" in found["hint"]


def test_a_short_total_points_at_the_stray_value(market, check):
    edit(market / GAME, "tints: {", 'tints: {Craft: "#fff", ')
    line = edit(market / STALLS, "trade: craft", "trade: Craft")
    (found,), _ = check(market)
    assert f"{STALLS}:{line} is 'Craft'" in found["hint"]


@pytest.mark.parametrize(("kind", "options"), [("WEBP", {}), ("JPEG", {"progressive": True})])
def test_damage_that_only_decoding_shows(tmp_path, check, kind, options):
    data = saved(photo(900), kind, **options)
    # A progressive JPEG's last scan asks for a band that does not exist; a WebP loses its middle.
    at = data.rindex(b"\xff\xda") + 7 if options else 40
    damaged = data[:at] + b"\xfe" * (2 if options else 900) + data[at + (2 if options else 900) :]
    root = deck(tmp_path, {f"art.{kind.lower()}": damaged})
    assert places(check(root)[0]) == [("bad-picture", f"templates/art.{kind.lower()}", None)]
    assert "[bad-picture]" in pnp("pdf", cwd=root).err


def test_ids_that_no_font_can_print_give_way_in_the_guide(market, check):
    edit(market / GAME, "  coins:", "  铜钱:")
    (market / RULES).write_text("Shuffle.")
    (market / "content/night-market").rename(market / "content/夜市")
    assert check(market)[1]
    assert pnp("pdf", "--paper", "a4", cwd=market).code == 0
    guide = PdfReader(market / "output/夜市/夜市-guide-a4.pdf").pages[0].extract_text()
    assert "Tokens" in guide and "…-cards-a4.pdf" in guide
