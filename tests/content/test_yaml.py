import pytest

CLEAN = "- name: Crêpes\n  text: It’s 2 €\n  tags:\n    - a\n    - b\n- name: Tea\n  copies: 2\n"


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("3", 3),
        ("-3", -3),
        ("2.5", 2.5),
        ("2.0", 2.0),
        ("true", True),
        ("false", False),
        ('"3"', "3"),
        ("'true'", "true"),
        ("!!str 3", "3"),
        ("", ""),
    ],
)
def test_plain_decimals_and_booleans_have_types(items, typed, value):
    (read,) = (item["value"] for item in items("a.yaml", f"- value: {typed}\n"))
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    "typed",
    [
        *["No", "+1", "010", "1.10", "1:30", "nan", "2024-01-02", "null", "~", "True", "-0", "1e3"],
        *["1_000", ".5", "9" * 5000, "#ff0000", "#FFF", "Deal #1 damage", "#1 fan", "Attack: 3"],
        *["Choose one:", "{coin}", "{coin} for each {card}", "{coin}{coin}", "{coin}: draw"],
        *["**Bold** start", "*Italic* start", "*Once*", "**It's:** #1", "[Action] Draw a card"],
        *['"Halt," she said', "@home", "- 1 coin", "> 3 cards", "& more", "% of coins", "C# major"],
        '<b>&"{{ 7*7 }}</svg><script>',
    ],
    ids=lambda typed: typed[:20],
)
def test_text_reads_as_typed(load, typed):
    game = load("a.yaml", f"- text: {typed}\n  cost: 1\n- text: {typed}  # note\n")
    first, second = (item.fields for item in game.components["cards"].items)
    assert (str(first["text"]), first["cost"], str(second["text"])) == (typed, 1, typed)


@pytest.mark.parametrize("comment", [" # note", "  #note", " #note", " ## note", " #", "\t# note"])
def test_comments_are_comments(items, comment):
    assert items("a.yaml", f"- cost: 3{comment}\n")[0]["cost"] == 3


@pytest.mark.parametrize(
    "entry",
    [
        "text: !Boom goes the cart",
        "text: ! Danger",
        "text: {name: Tea, text: Take 1, then draw}",
        "text: {cost:3}",
        "text: {Coin}",
        "text: *Once",
        'text: "C:\\games"',
        "text: 'It's hot'",
        "text: 'Tis the season",
        'text: "He said "no" twice"',
    ],
)
def test_text_that_is_not_certain_is_refused_with_how_to_quote_it(faults, entry):
    (fault,) = faults("a.yaml", f"- name: Tea\n  {entry}\n  cost: 1\n")
    assert fault.source == ("content/trial/a.yaml", 2)
    assert "quote" in fault.hint


@pytest.mark.parametrize(
    ("typed", "value", "quoted"),
    [
        ("Orc # rename this later.", "Orc", "# rename this later."),
        ("Orc #todo: rename", "Orc", "#todo: rename"),
        ("Big orc # 2 more, maybe", "Big orc", "# 2 more"),
        ("Лапша # it's late.", "Лапша", "# it's late."),
        ("3 # of cards", 3, None),
        ("2.5 # of 4.", 2.5, None),
        ("3 #1 picks", 3, "#1 picks"),
        ("true # of course", True, None),
        ("poker # or bridge", "poker", None),
        ("Orc  # rename this later.", "Orc", None),
        ("#add later", "", "#add later"),
        ("#bad idea", "", "#bad idea"),
        ("#face to come", "", "#face to come"),
        ("#winning", "", "#winning"),
        ("# later", "", None),
        ("#add # teal", "#add", None),
        ("#fff # 2 shades.", "#fff", None),
        ("{coin} each # it's fair.", "{coin} each", "# it's fair."),
        ("Use #tags here", "Use", "#tags here"),
        ("Press # twice", "Press", "# twice"),
        ("gain # of stalls", "gain", "# of stalls"),
        ("Deal\n    #1 damage", "Deal", "#1 damage"),
        ("**Press** # twice", "**Press**", "# twice"),
        ("{coin} for the # of stalls", "{coin} for the # of stalls", "# of stalls"),
        (">3", ">3", None),
        (">+1", ">+1", None),
        ("|2", "|2", None),
        (">5  # at least", ">5", None),
        (">", "", None),
        ("[Action]", ["Action"], "brackets"),
        ("[Once per turn]", ["Once per turn"], "brackets"),
        ("[Attack, Defend]", ["Attack", "Defend"], "brackets"),
        ("[3]", [3], "brackets"),
        ("&more to come", "to come", "&more"),
        ("&c", "", "&c"),
        ("&then draw 2", "draw 2", "&then"),
        ("&1 more", "more", "&1"),
        ("Choose\n    - a card", "Choose - a card", "- a card"),
    ],
)
@pytest.mark.parametrize("neighbour", ["Tea", "Attack: 3"], ids=["valid", "repaired"])
def test_text_is_never_lost_to_a_comment_in_silence(read, typed, value, quoted, neighbour):
    items, found = read("a.yaml", f"- name: {neighbour}\n  text: {typed}\n  cost: 1\n")
    assert (items[0]["text"], items[0]["cost"]) == (value, 1)
    assert [each.source.line for each in found] == [2] * bool(quoted)
    assert all(quoted in each.message and '"quotes"' in each.hint for each in found)


@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("text: Use #tags here", "error"),
        ("effect: Gain # of stalls", "error"),
        ("text: &then draw 2", "error"),
        ("text: Draw a card. #too strong", "note"),
        ("text: Draw two # was three", "note"),
        ("title: Orc #todo", "note"),
    ],
)
def test_rules_text_that_is_cut_short_stops_the_print_unless_allowed(read, line, severity):
    assert [each.severity for each in read("a.yaml", f"- {line}\n")[1]] == [severity]
    assert read("a.yaml", f"- {line}\n", "    allow: [maybe-text]\n")[1] == []


def test_lists_and_anchors_that_are_meant_get_no_note(read):
    text = "- {name: &n Big Orc, tags: [foe], cost: &c 3}\n- name: *n\n  text:\n    - One line\n"
    assert read("a.yaml", text)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "- name: 'Tis the season\n- name: Kings'\n",
        '- name: "Halt\n  cost: 1\n- name: Pipe 6"\n',
        "- name: 'Twas brillig\n  text: The toves'\n",
        "- tags: 'Em\n  stats:\n    power: Orcs'\n",
    ],
)
def test_stray_quotes_do_not_join_entries(faults, text):
    assert {(each.code, each.source.line) for each in faults("a.yaml", text)} == {
        ("needs-quotes", 1)
    }


def test_quoted_text_may_run_over_lines(items):
    text = "- text: 'Choose:\n    - draw\n    or: pass'\n- text: \"Far\nout\"\n"
    assert [each["text"] for each in items("a.yaml", text)] == [
        "Choose: - draw or: pass",
        "Far out",
    ]


def test_a_repair_leaves_block_text_and_line_numbers_alone(load):
    text = "- text: |\n    Attack: 3: more\n    {coin} #1\n- text: **A** b\n    c\n  cost: Hit: 1\n"
    first, second = load("a.yaml", text).components["cards"].items
    assert first.fields["text"] == "Attack: 3: more\n{coin} #1\n"
    assert (second.fields["text"], second.fields["cost"]) == ("**A** b c", "Hit: 1")
    assert second.fields.source_of("cost").line == 6


def test_bare_colours_in_brackets_and_lists(items):
    (item,) = items("a.yaml", "- a: [#fff, #00ff00]\n  b: {x: #123456}\n  c:\n    - #abcdef\n")
    assert (item["a"], item["b"], item["c"]) == (["#fff", "#00ff00"], {"x": "#123456"}, ["#abcdef"])


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("  ", "\t").replace("- ", "-\t"),
        CLEAN.replace("  ", "\xa0\xa0").replace("name: ", "name:\xa0"),
        CLEAN.replace("ê", "e\u0302"),
        f"---\n{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
    ],
)
def test_a_file_saved_another_way_reads_the_same(items, data):
    assert items("a.yaml", data) == items("a.yaml", CLEAN)


def test_tabs_that_could_mean_two_things_are_refused(faults):
    (fault,) = faults("a.yaml", "- tags:\n\tcost: 1\n")
    assert (fault.source.line, "tab" in fault.message) == (2, True)


def test_anchors_and_merge_keys(load):
    text = (
        "- &base {cost: 1, trade: food}\n- &dear {cost: 9}\n- trade: craft\n  <<: [*dear, *base]\n"
    )
    merged = load("a.yaml", text).components["cards"].items[2].fields
    assert (merged["cost"], merged["trade"]) == (9, "craft")
    assert (merged.source_of("cost").line, merged.source_of("trade").line) == (2, 3)


def test_every_duplicate_key_is_reported(faults):
    found = faults("a.yaml", "- name: A\n  cost: 1\n  name: B\n  cost: 2\n")
    assert [(each.code, each.source.line) for each in found] == [
        ("duplicate-key", 3),
        ("duplicate-key", 4),
    ]


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("- name: A\n  cost:3\n  copies: 1\n", 2, "space after the colon"),
        ("- name: A\n cost: 3\n", 2, "same column"),
        ("- name: A\n    cost: 3\n", 2, "same column"),
        ("- name: A\n  tags: [a, b\n- name: B\n", 2, "bracket"),
        ("- name: A\n---\n- name: B\n", 3, "---"),
        ("name: A\n", 1, "Start each item"),
        ("- name: A\n- B\n", 2, "name:"),
        ("# nothing yet\n", 1, "Add an item"),
    ],
)
def test_mistakes_name_the_line_and_the_remedy(faults, text, line, advice):
    (fault,) = faults("a.yaml", text)
    assert fault.source.line == line
    assert advice in fault.hint
