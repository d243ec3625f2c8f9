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


class CollectionWriter:
    """Programs that change lists, dictionaries and sets while iterators and views are on them."""

    SOURCES = (
        *("xs", "ys", "g", "h", "v", "d", "d.values()", "reversed(xs)", "sorted(s)", "xs[1:]"),
        *("(x + k for x in {})", "(note(x) for x in {} if x != k)", "[x for x in {} if x]"),
        *("(i + x for i, x in enumerate({}))", "(x * y for x, y in zip({}, {}))", "doubled({})"),
        *("(x + y for x in {} for y in ys[:2])", "(x + y for x, y in d.items())", "list({})"),
    )
    CHANGES = (
        *("xs[-1] = {n}", "xs[0] += {n}", "ys.reverse()", "ys[1] = {n}", "k = {n}", "ys = xs"),
        *("d[2] = {n}", "d[1] += 1", "d |= {{0: {n}}}", "s.add({n})", "s -= {{{n}}}", "pick()"),
        *("if len(xs) < 6: xs.append({n})", "if len(xs) > 2: xs.pop(0)", "xs.sort()"),
    )
    USES = (
        *("g = (x for x in {it})", "h = (x + k for x in {it})", "v = d.keys()", "v = d.values()"),
        *("note(next(g, -1))", "note(next(h, -1))", "note(sum({it}))", "note({n} in {it})"),
        *("note(list(enumerate({it})))", "note(any(x > {n} for x in {it}))", "note([*{it}])"),
        *("note(max(d, key=d.get))", "note(sorted({it}, key=ys.count))", "d = d | {{3: {n}}}"),
        *("note([d.keys() == s, s <= d.keys(), v == d.keys(), sorted(d.keys() - s)])",),
        *("note(sorted(s.union({it})))", "note(list({{x: k for x in {it}}}.items()))"),
    )
    LOOPS = (
        *("for a in {it}:", "for _, a in enumerate({it}):", "for a, _ in zip({it}, {it}):"),
        *("for _, a in d.items():", "for k in {it}:"),
    )

    def __init__(self, random):
        self.random = random

    def program(self):
        start = [
            "xs, ys, d, s, k, a = [3, 1, 2], [0, 2, 1], {2: 1, 0: 3, 1: 2}, {0, 1, 2}, 1, 0",
            "g, h, v = (x * k for x in xs), reversed(ys), d.values()",
        ]
        lines = [*start, *self.block(2, 6), "note([xs[:], ys[:], list(d.items()), sorted(s), k])"]
        doubled = "def doubled(values):\n    return (2 * x for x in values)\n"
        return f"{doubled}def play():\n" + "".join(f"    {line}\n" for line in lines)

    def source(self, depth=2):
        form = self.random.choice([each for each in self.SOURCES if depth or "{}" not in each])
        return form.format(*(self.source(depth - 1) for _ in range(form.count("{}"))))

    def filled(self, forms):
        number = self.random.choice(["k", "a", "2", "pick()"])
        form = self.random.choice(forms)
        if "any(" in form:  # a generator cannot ask
            number = "k"
        return form.format(n=number, it=self.source())

    def block(self, depth, length):
        lines = []
        for _ in range(length):
            if depth and self.random.random() < 0.3:
                body = ["note(a)", *self.block(depth - 1, 2), "if a == 4: break"]
                lines += [self.filled(self.LOOPS), *(f"    {line}" for line in body)]
            else:
                lines.append(self.filled(self.random.choice([self.CHANGES, self.USES])))
        return lines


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
