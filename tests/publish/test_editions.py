"""Languages and expansions, on a small game that has both."""

import json
import re
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from pnp.content import Edition, Project
from pnp.press.phrases import LANGUAGES, standard
from pnp.render import Renderer
from tests.support import edit, pnp, write

GAME, CARDS, FRENCH = (f"content/wood/{name}" for name in ("game.yaml", "cards.csv", "fr.yaml"))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">%s</svg>'
FILES = {
    GAME: """format: 1
title: Wood
players: {min: 2, max: 2}
engine: play.py
rulebook: rules.md
languages: [fr, de]
expansions:
  night: {title: Night Shift, rulebook: night.md, rules: {turns: 3, moons: true}}
rules: {turns: 2, moons: false}
icons: {nut: nut.svg}
data: {cost: Price, cost_de: Preis}
components:
  cards:
    kind: card
    size: standard
    front: front.svg.j2
    back: back.svg.j2
    items: cards.csv
    expect: {total: 8}
  moons:
    kind: token
    size: [30, 30]
    front: moon.svg.j2
    expansion: night
    items: [{id: full, glow: 2, copies: 6}]
""",
    CARDS: """Name EN,Name DE,Text EN,Text (DE),Cost,Copies,Expansion
Fox,Fuchs,Take 2 {nut}.,Nimm 2 {nut}.,1,4,
Owl,Eule,Look around.,Sieh dich um.,2,4,Base
Bat,Fledermaus,Fly away.,Flieg fort.,3,2,Night Shift
""",
    FRENCH: """title: Bois
data: {cost: Prix}
expansions: {night: {title: La Nuit}}
components:
  cards:
    fox: {name: Renard, text: "Prenez 2 {nut}."}
    owl: {name: Hibou, text: Regardez bien.}
    bat: {name: Pipistrelle, text: Envolez-vous.}
""",
    "content/wood/play.py": """deck = Pile(components.cards, seen_by=NOBODY)
sky = Pile(components.moons)
each.hand = Pile()
each.points = 0

def play():
    shuffle(deck)
    for turn in range(rules.turns):
        for player in players:
            draw(deck, player.hand, 1)
            card = choose(player, [*player.hand, "pass"])
            if card != "pass":
                player.points += 5 if card.name == "Fox" else card.cost
            if rules.moons:
                player.points += sky[0].glow

def score(player):
    return player.points
""",
    "content/wood/rules.md": "Play {{ game.rules.turns }} turns with 8 cards.",
    "content/wood/rules.fr.md": "Jouez {{ game.rules.turns }} tours avec 8 cartes.",
    "content/wood/rules.de.md": "Spielt {{ game.rules.turns }} Züge mit 8 Karten.",
    **{f"content/wood/night{tag}.md": "Luna {{ game.rules.turns }}" for tag in ("", ".fr", ".de")},
    "templates/nut.svg": SVG % '<circle r="30" cx="30" cy="40"/>',
    "templates/moon.svg.j2": SVG.replace("63 88", "30 30") % "{{ text(item.glow, 5, 5, 9, 9) }}",
    "templates/back.svg.j2": SVG % "{{ text(game.title, 5, 5, 50, 20) }}",
    "templates/front.svg.j2": SVG
    % """{{ text(item.name, 5, 5, 50, 9) }}{{ text(item.text, 5, 20, 50, 12) }}
{{ text(game.data.cost ~ " " ~ item.cost, 5, 50, 50, 9) }}""",
}


@pytest.fixture
def wood(tmp_path):
    return write(tmp_path, FILES)


def run(root, *words):
    done = pnp(*words, *["--jobs", 1] * (words[0] in ("pdf", "check", "release")), cwd=root)
    assert done.code == 0, done.out + done.err
    return done.out


def text(pdf, page=0):
    return " ".join(PdfReader(pdf).pages[page].extract_text().split())


def problems(root, games=0):
    done = pnp("check", "--format", "json", "--games", games, "--jobs", 1, cwd=root)
    found = json.loads(done.out)["diagnostics"]
    return [(each["code"], each["file"], each["line"]) for each in found]


def items(root, *edition):
    game = Project(root, edition=Edition(*edition)).load("wood")
    return {item.id: item.fields for each in game.components.values() for item in each.items}


def test_a_whole_translation_and_a_sound_expansion_have_nothing_to_report(wood):
    assert problems(wood, games=2) == []


def test_each_set_prints_in_the_language_with_the_same_backs(wood):
    run(wood, "pdf", "--paper", "a4", "--language", "FR")
    base, night = wood / "output/wood", wood / "output/wood/night"
    assert sorted(path.relative_to(base).as_posix() for path in base.rglob("*.pdf")) == [
        *(f"night/wood-night-{part}-a4-fr.pdf" for part in ("boards", "cards", "guide", "rules")),
        *(f"wood-{part}-a4-fr.pdf" for part in ("cards", "guide", "rules")),
    ]
    fronts = text(base / "wood-cards-a4-fr.pdf")
    assert "Renard" in fronts and "Prix 1" in fronts and "feuille 1 sur 1" in fronts
    assert "Pipistrelle" not in fronts and "Fox" not in fronts
    extra = night / "wood-night-cards-a4-fr.pdf"
    assert text(extra).count("Pipistrelle") == 2 and "Renard" not in text(extra)
    assert text(extra, 1).count("Bois") == 3 and text(extra, 1).count("La Nuit") == 1  # the margin
    assert "Jouez 2 tours" in text(base / "wood-rules-a4-fr.pdf")
    assert "Luna 3" in text(night / "wood-night-rules-a4-fr.pdf")
    assert "Guide d’impression" in text(night / "wood-night-guide-a4-fr.pdf")


@pytest.mark.parametrize(("tag", "name"), [("en", "Owl"), ("fr", "Hibou"), ("de", "Eule")])
def test_a_new_cost_reprints_that_card_alone_in_each_language(wood, tag, name):
    run(wood, "pdf", "--paper", "a4", "--language", tag, "--out", "old")
    edit(wood / CARDS, ",2,4,", ",7,4,")
    (base,), (night,) = wood.glob("old/wood/*cards*"), wood.glob("old/wood/night/*cards*")
    added = run(wood, "pdf", "--since", base).partition("Take out")[0]
    assert added.split() == f"Print and add: 4 × cards/owl ({name}) cost 2 → 7".split()
    assert "No change" in run(wood, "pdf", "--since", night)


def test_a_record_is_the_same_in_every_language_and_plays_back_in_any(wood):
    playing = "play", "wood", "--with", "night", "--bots", "random", "--seed", 1, "--record"
    english, german = (
        run(wood, *playing, "a.json"),
        run(wood, *playing, "b.json", "--language", "de"),
    )
    assert (wood / "a.json").read_bytes() == (wood / "b.json").read_bytes()
    assert "Fox" in english and "Fuchs" in german and "Fox" not in german
    assert run(wood, "replay", "b.json") == english
    assert "Renard" in run(wood, "replay", "b.json", "--language", "fr")
    run(wood, "replay", "a.json", "--language", "fr", "--html", "a.html")
    assert "Renard" in (wood / "a.html").read_text(encoding="utf-8")


def test_an_expansion_is_played_only_when_asked_for_and_set_has_the_last_word(wood):
    assert [*items(wood)] == ["fox", "owl"]
    assert [*items(wood, "", ("night",))] == ["fox", "owl", "bat", "full"]
    night = Project(wood, edition=Edition(expansions=("night",)))
    assert night.load("wood").rules["turns"] == 3
    assert dict(night.load("wood", ["rules.turns=4"]).rules) == {"turns": 4, "moons": True}
    options = "--with night --bots random --games 40 --jobs 1"
    compared = run(wood, "compare", "wood", *options.split())
    assert "the base game" in compared and "with night" in compared


def test_check_plays_each_expansion(wood):
    line = edit(wood / "content/wood/play.py", "sky[0].glow", "sky[60].glow")
    said = pnp("check", "--games", 1, "--jobs", 1, cwd=wood).out
    assert f"play.py:{line}: error" in said and "pnp play wood --with night" in said


def test_a_release_has_every_language(wood):
    edit(wood / GAME, "    back: back.svg.j2\n", "")
    edit(wood / GAME, "[fr, de]", "[de]")
    run(wood, "release")
    with ZipFile(wood / "output/wood.zip") as zipped:
        assert "Eule" in text(
            zipped.open("wood/de/letter/low-ink/wood-cards-letter-low-ink-de.pdf")
        )
        assert "Hier geht es los" in text(zipped.open("wood/de/start-here-de.pdf"))
        assert "of their own: de" in text(zipped.open("wood/start-here.pdf"))
    with ZipFile(wood / "output/wood/night/wood-night.zip") as zipped:
        assert "Bat" in text(zipped.open("wood-night/a4/colour/wood-night-cards-a4.pdf"))


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at"),
    [
        (CARDS, "Sieh dich um.", "", "missing-translation", None),
        (FRENCH, "data: {cost: Prix}", "", "missing-translation", (GAME, 11)),
        (CARDS, "Nimm 2", "Nimm 3", "translation-differs", None),
        (FRENCH, "2 {nut}", "2 noix", "translation-differs", None),
        ("content/wood/rules.fr.md", "8 cartes", "9 cartes", "translation-differs", None),
        (FRENCH, "Envolez-vous.", "Envolez-vous. " * 40, "text-overflow", None),
        (FRENCH, "owl:", "owls:", "unknown-id", None),
        (FRENCH, "  cards:", "  crads:", "unknown-key", None),
        (FRENCH, "name: Hibou", "nom: Hibou", "unknown-field", None),
        (FRENCH, "name: Hibou", "copies: 2", "bad-value", None),
        (FRENCH, "{night:", "{nuit:", "unknown-key", None),
        (FRENCH, "La Nuit", "La Nuit, rules: {turns: 9}", "unknown-key", None),
        (CARDS, "Night Shift", "Day", "unknown-expansion", None),
        (GAME, "expansion: night", "expansion: nite", "unknown-expansion", None),
        (GAME, "[fr, de]", "[fr, de, French]", "bad-value", None),
    ],
)
def test_a_slip_is_named_at_its_line(wood, file, old, new, code, at):
    line = edit(wood / file, old, new)
    assert problems(wood) == [(code, *(at or (file, line)))]


def test_a_printed_word_that_nobody_translated_is_missing_but_a_setting_is_not(wood):
    line = edit(
        wood / GAME, "    expect:", "    defaults: {kind: Beast,\n      side: left}\n    expect:"
    )
    shown = "{{ text(item.kind, 5, 70, 50, 9, align=item.side) }}</svg>"
    edit(wood / "templates/front.svg.j2", "</svg>", shown)
    assert set(problems(wood)) == {("missing-translation", GAME, line)}


@pytest.mark.parametrize(
    ("option", "line", "advice"),
    [("--language=es", 6, "en, fr, de"), ("--with=nigt", 7, "'night'")],
)
def test_an_unknown_edition_is_refused(wood, option, line, advice):
    refused = pnp("play", "wood", option, cwd=wood)
    assert refused.code == 1 and f"{GAME}:{line}: error" in refused.err and advice in refused.err


@pytest.mark.parametrize(
    "written",
    [
        "cards: {fox: {name: Renard}}",
        "components: {cards: {items: {fox: {name: Renard}}}}",
        "components: {cards: {items: [{id: fox, name: Renard}]}}",
    ],
)
def test_a_languages_file_may_be_laid_out_in_several_ways(wood, written):
    assert items(write(wood, {FRENCH: written}), "fr")["fox"]["name"] == "Renard"


def test_a_defaults_translation_serves_only_the_items_that_take_the_default(wood):
    edit(
        wood / GAME,
        "    expect:",
        "    defaults: {text: Rest., text_de: Ruh dich aus.}\n    expect:",
    )
    edit(wood / CARDS, "Take 2 {nut}.,Nimm 2 {nut}.", ",")
    edit(wood / CARDS, "Sieh dich um.", "")
    assert [each["text"] for each in items(wood, "de").values()] == [
        "Ruh dich aus.",
        "Look around.",
    ]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("'yes' if item.name == 'Fox' and item.name != 'Owl'", "yes"),
        ("'yes' if item.name | lower in {'fox': 1} and 'Take' in item.text", "yes"),
        ("{'Fox': 'red'}[item.name] ~ {'Fox': 'fur'}.get(item.name)", "redfur"),
        (
            "(component.items | selectattr('name', 'eq', 'Owl') | first).name",
            "Hibou",
        ),
        ("item.name | upper ~ item.name | original", "RENARDFox"),
    ],
)
def test_a_template_chooses_by_the_original_and_prints_the_translation(wood, written, printed):
    write(wood, {"templates/front.svg.j2": SVG % f"<text>{{{{ {written} }}}}</text>"})
    game = Project(wood, edition=Edition("fr")).load("wood")
    cards = game.components["cards"]
    assert f">{printed}</text>" in Renderer(game).face(cards, cards.items[0]).svg


def test_a_renamed_column_keeps_its_translation(wood):
    edit(wood / CARDS, "Name EN,Name DE", "Title EN,Title DE")
    edit(wood / GAME, "    expect:", "    columns: {Title EN: name}\n    expect:")
    assert items(wood, "de")["fox"]["name"] == "Fuchs"


def test_without_the_keys_such_fields_are_ordinary(wood):
    game = (
        "format: 1\ntitle: W\ncomponents: {c: {kind: card, size: mini, front: x, items: cards.csv}}"
    )
    bat = items(write(wood, {GAME: game}))["3"]
    assert (bat["name_de"], bat["expansion"]) == ("Fledermaus", "Night Shift")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_our_own_words_are_all_translated_with_their_placeholders(language):
    def marks(phrases):
        return {key: sorted(re.findall(r"\{\w+\}|\n", words)) for key, words in phrases.items()}

    assert marks(standard(language)) == marks(standard())
