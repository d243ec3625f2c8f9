"""The English that the narration needs: lists, number, and verbs in the third person."""

from collections.abc import Sequence

# Words that surely ask for an act when an option begins with them. Any other text is only quoted.
_VERBS = """
    accept activate add advance attack auction bail bank bet bid block build buy call capture
    carry cash cast challenge check choose claim climb collect complete continue convert craft
    cross declare decline defend deliver destroy dig discard do donate double draft draw drive
    drop end enter exchange exhaust explore feed fight fill finish fish flee flip fly fold gain
    gather give go grow guess harvest heal hire hit hold invest join jump keep lay lead leave load
    look lose make mend move offer open pass pay peek pick place plant play produce pull push put
    raise recruit refill refuse remove repair reroll reserve rest retreat return reveal ride roll
    rotate row run sail score scrap search sell send set ship shoot skip sow spend split stand
    stay steal stop swap take trade trash travel turn upgrade use visit vote wait walk withdraw
"""
VERBS = frozenset(_VERBS.split())
SPENDING = frozenset(
    {"build", "buy", "claim", "craft", "hire", "open", "recruit", "run", "upgrade"}
)
_UNCOUNTED = "cash energy fame food glory gold health influence mana money prestige stone wood"
UNCOUNTED = frozenset(_UNCOUNTED.split())


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(name: str) -> str:
    return name.replace("_", " ")


def is_plural(noun: str) -> bool:
    return noun.endswith(("s", "dice")) and not noun.endswith(("ss", "us"))


def singular(noun: str) -> str:
    if not is_plural(noun):
        return noun
    for ending, one in ("ies", "y"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("dice", "die"):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + one
    return noun[:-2] if noun.endswith("sses") else noun[:-1]


def is_participle(word: str) -> bool:
    """Whether it needs a noun after it, as "played" and "passing" do."""
    irregular = "built drawn fallen held hidden kept laid left lost sold spent taken won"
    regular = word.endswith(("ed", "ing", "able")) and len(word) > 4 and not word.endswith("eed")
    return (regular and word not in ("building", "table")) or word in irregular.split()


def is_verb(text: object) -> bool:
    return isinstance(text, str) and text.lower().partition(" ")[0] in VERBS


def third_person(phrase: str) -> str:
    """ "row to" becomes "rows to"."""
    verb, space, rest = phrase.partition(" ")
    verb = verb.lower()
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        verb += "e"
    elif verb.endswith("y") and verb[-2:-1] not in "aeou":
        verb = verb[:-1] + "ie"
    return f"{verb}s{space}{rest}"
