"""Card files that are not Unicode, as Excel saves them in each part of the world."""

import pytest

from pnp.content import Fault

DECKS = [  # `|` ends a row
    (
        "cp1252",
        "Crêpe,Piochez une carte à côté|Épée,Infligez 2 dégâts à une cible|"
        "Lièvre,Défaussez une carte|Café,Gagnez trois pièces d’or|Bœuf,Regardez la première carte",
    ),
    (
        "cp1252",
        "Bär,Ziehe eine Karte|Löwe,Wirf zwei Würfel|"
        "Straße,Erhöhe die Stärke um 2|Fuchs,Lege eine Karte zurück|Eule,Für jeden Gegner",
    ),
    (
        "cp1252",
        "Dragón,Roba una carta|Araña,Inflige 2 de daño|"
        "Búho,¡Mira la primera carta!|León,Gana tres monedas más|Zorro,Descarta",
    ),
    (
        "cp1252",
        "Dragão,Compre uma carta|Poção,Cause 2 de dano|"
        "Coruja,Você ganha três moedas|Leão,Não pode atacar|Maçã,Descarte",
    ),
    (
        "cp1252",
        "Città,Pesca una carta|Lupo,Può attaccare|Gufo,È più forte|Orso,Perché no|Volpe,Scarta",
    ),
    (
        "cp1252",
        "Räv,Dra ett kort|Björn,Få två mynt|Uggla,Titta på kortet|"
        "Älg,Gå två steg|Varg,Släng ett kort",
    ),
    (
        "cp1252",
        "Ræv,Træk et kort|Bjørn,Få to mønter|Ugle,Se på kortet|Elg,Gå to skridt|Ulv,Smid et kort",
    ),
    (
        "cp1252",
        "Fox,Don’t draw a card|Owl,Gain £2 – or pass|"
        "Elk,“Run” ×2|Café,Turn 90°|Wolf,Deal ½ damage…",
    ),
    ("cp1252", "Fox,Pay £2|Owl,Pay £3|Elk,Run|Cat,Turn|Wolf,Deal damage"),
    (
        "cp1250",
        "Żubr,Zadaj 2 obrażenia dowolnemu celowi|"
        "Łoś,Dobierz kartę z talii|Niedźwiedź,Weź trzy złote monety|"
        "Sowa,Spójrz na wierzchnią kartę|Zając,Odrzuć jedną kartę",
    ),
    (
        "cp1250",
        "Meč,Lízni si kartu|Medvěd,Způsob 2 zranění|"
        "Liška,Vezmi si tři mince|Sova,Podívej se na vrchní kartu|Zajíc,Odhoď kartu",
    ),
    (
        "cp1250",
        "Erdő,Húzz egy kártyát|Tűz,Okozz 2 sebzést|"
        "Róka,Vegyél el három érmét|Bagoly,Nézd meg a felső lapot|Nyúl,Dobj el egy lapot",
    ),
    (
        "cp1254",
        "Kılıç,Bir kart çek|Ayı,Düşmana 2 hasar ver|"
        "Tilki,Üç altın kazan|Baykuş,Üstteki karta bak|Tavşan,Bir kart at",
    ),
    (
        "cp1251",
        "Волк,Нанесите 2 урона|Лиса,Возьмите карту|"
        "Медведь,Получите три монеты|Сова,Посмотрите карту|Заяц,Сбросьте карту",
    ),
    (
        "cp1253",
        "Λύκος,Τράβηξε μία κάρτα|Αλεπού,Κέρδισε τρία νομίσματα|"
        "Αρκούδα,Κάνε 2 ζημιά|Λαγός,Πέταξε μία κάρτα|Γάτα,Δες την κάρτα",
    ),
    (
        "cp1257",
        "Lapė,Ištraukite kortą|Lokys,Padarykite dvi žalas|Pelėda,Pažiūrėkite į viršutinę kortą|"
        "Kiškis,Išmeskite vieną kortą|Vilkas,Gaukite tris monetas",
    ),
    ("gbk", "狼,抽一张牌|狐狸,造成两点伤害|熊,获得三枚金币|猫头鹰,查看牌库顶的牌|兔子,弃一张牌"),
    ("cp950", "狼,抽一張牌|狐狸,造成兩點傷害|熊,獲得三枚金幣|貓頭鷹,查看牌庫頂的牌|兔子,棄一張牌"),
    (
        "cp932",
        "狼,カードを1枚引く|狐,2ダメージを与える|熊,コインを3枚得る|梟,山札を見る|兎,カードを捨てる",
    ),
    (
        "cp949",
        "늑대,카드를 한 장 뽑는다|여우,피해를 2 준다|"
        "곰,동전 세 개를 얻는다|올빼미,카드를 본다|토끼,카드를 버린다",
    ),
    ("cp1255", "זאב,שלוף קלף|שועל,קבל שלושה מטבעות|דוב,גרום נזק|ינשוף,הסתכל בקלף|ארנב,זרוק קלף"),
]
IDS = [rows.split(",")[0] for _, rows in DECKS]


def saved(rows, encoding):
    return "\n".join(["name,text", *rows]).encode(encoding)


def texts(items):
    return [f"{item['name']},{item['text']}" for item in items]


@pytest.mark.parametrize(("encoding", "rows"), DECKS, ids=IDS)
def test_five_cards_are_read_right_with_a_note(read, encoding, rows):
    items, (note,) = read("a.csv", saved(rows.split("|"), encoding))
    assert (texts(items), note.code) == (rows.split("|"), "guessed-encoding")


@pytest.mark.parametrize(("encoding", "rows"), DECKS, ids=IDS)
def test_two_cards_are_read_right_or_refused_and_western_ones_are_read(items, encoding, rows):
    rows = rows.split("|")[:2]
    try:
        assert texts(items("a.csv", saved(rows, encoding))) == rows
    except Fault as fault:
        assert (fault.diagnostics[0].code, encoding != "cp1252") == ("encoding", True)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Meč", "cp1250"), ("Łódź", "cp1250"), ("Kılıç", "cp1254"), ("Лис", "cp1251")],
)
@pytest.mark.parametrize("heading", ["name", "Name"])
def test_one_word_is_too_short_to_tell_until_its_encoding_is_stated(
    read, faults, heading, name, encoding
):
    data = f"{heading}\n{name}\n".encode(encoding)
    (fault,) = faults("a.csv", data)
    assert (fault.source.line, "too short" in fault.message, "'encoding: " in fault.hint) == (
        2,
        True,
        True,
    )
    (item,), found = read("a.csv", data, f"    encoding: {encoding}\n")
    assert (item["name"], found) == (name, [])


@pytest.mark.parametrize("word", ["Æther", "Crème brûlée", "Déjà vu", "Mjølnir", "£2", "1½"])
def test_a_loan_word_or_a_sign_in_an_english_deck_is_western(items, word):
    rows = [f"{word},Run.", "Fox,Draw a card.", "Tower,Gain 2 gold."]
    assert texts(items("a.csv", saved(rows, "cp1252"))) == rows


def test_a_file_that_is_saved_again_as_unicode_is_read_so(items):
    assert items("a.csv", "name\nВолк\n", "    encoding: cp1251\n")[0]["name"] == "Волк"
