"""Rules files made up at random: sound ones to compare with Python, and wild ones."""

import ast

NAMES = "a", "b", "c"


class Writer:
    """Programs that always end, with choices in every kind of place."""

    def __init__(self, random):
        self.random = random
        self.functions = []

    def program(self):
        text = ""
        for name in "f", "g", "play":
            head = "def play():\n    a = 1\n" if name == "play" else f"def {name}(a):\n"
            body = [
                "b, c, xs = 2, 3, [1]",
                *self.block(2, False),
                "return note(a + b + c + sum(xs))",
            ]
            text += head + "".join(f"    {line}\n" for line in body)
            self.functions.append(name)
        return text

    def number(self, depth=2):
        pick = self.random.choice
        if not depth:
            return pick([*NAMES, "1", "0", "table.n", "xs[-1]", "choose(players[0], [0, 1, 2])"])
        forms = [
            *("({} + {}) % 7", "({} and {})", "({} or {})", "({} if {} else {})", "note({})"),
            *("int({} < {} <= {})", "max({}, {})", "[{}, {}][{} % 2]", "int({} in [{}, 1])"),
            *("sum([{} for a in range({} % 3) if {}])", "len({{{}: 1 for b in [{}, 2]}})"),
            *(f"{name}({{}})" for name in self.functions),
        ]
        return pick(forms).format(*(self.number(self.random.randrange(depth)) for _ in range(3)))

    def block(self, depth, looping):
        return [
            line for _ in range(self.random.randint(1, 3)) for line in self.line(depth, looping)
        ]

    def line(self, depth, looping):
        pick, number = self.random.choice, self.number

        def inner(looping):
            return [f"    {line}" for line in self.block(depth - 1, looping)]

        if depth and self.random.random() < 0.5:
            head, loops = pick(
                [
                    (f"if {number()}:", looping),
                    (f"for {pick(NAMES)} in range({number()} % 3):", True),
                    (
                        f"while choose(players[1], [0, 1]) and len(table.log) < 99 and {number()}:",
                        True,
                    ),
                ]
            )
            return [head, *inner(loops), *pick([[], ["else:", *inner(looping)]])]
        lines = [
            f"{pick([*NAMES, 'table.n', 'xs[0]'])} {pick(['=', '+='])} {number()}",
            f"a, xs[-1] = {number()}, {number()}",
            f"xs.append({number()})",
            f"note({number()})",
        ]
        leave = pick(["break", "continue"] if looping else ["return 1"])
        return pick([*([line] for line in lines), [f"if {number(1)}:", f"    {leave}"]])


WILD = [
    *(
        "None",
        "0",
        "-1",
        "1.5",
        "10**17",
        "''",
        "'x' * 9000",
        "[]",
        "{}",
        "(1, [2])",
        "{1}",
        "True",
    ),
    *("players", "players[0]", "table", "rules", "components", "components.cards", "range(10**9)"),
    *(
        "components.dice[0]",
        "play",
        "score",
        "choose",
        "draw",
        "len",
        "Pile",
        "ALL",
        "[[0] * 99] * 99",
    ),
]


def mutated(text, random):
    """With a few expressions exchanged for others, or for wild ones, or a statement moved."""
    tree = ast.parse(text)
    for _ in range(random.randint(1, 3)):
        places = [
            (holder, key, value)
            for node in ast.walk(tree)
            for field, held in ast.iter_fields(node)
            for holder, key, value in (
                [(held, *pair) for pair in enumerate(held)]
                if isinstance(held, list)
                else [(vars(node), field, held)]
            )
            if isinstance(value, ast.stmt | ast.expr)
            and not isinstance(node, ast.JoinedStr | ast.FormattedValue)
        ]
        holder, key, value = random.choice(places)
        kind = ast.stmt if isinstance(value, ast.stmt) else ast.expr
        others = [ast.unparse(each) for *_, each in places if isinstance(each, kind)]
        try:
            new = ast.parse(random.choice(random.choice([others, WILD]))).body[0]
        except SyntaxError:
            continue
        holder[key] = new if kind is ast.stmt else new.value
    return ast.unparse(tree)
