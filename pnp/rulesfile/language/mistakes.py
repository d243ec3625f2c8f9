"""Turns Python's errors into a message and a remedy that a designer can follow."""

import re
from traceback import walk_tb

from pnp.content import suggest
from pnp.rulesfile.language.values import FIXED, SLOT, Mistake, Several, noun

FILE = "<rules>"  # the name of the compiled code

_NONE = (
    "draw gives None when a pile is empty, grid.at does off the board, and so does a function "
    "with no 'return'. Test for it first."
)
_BLANK = "A field that a card leaves blank is text: give it a number under 'defaults'."


def line_of(error: BaseException) -> int | None:
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None


def syntax_hint(error: SyntaxError, line: str) -> str:
    if isinstance(error, IndentationError):
        return (
            "Lines that belong together start in the same column: use four spaces for each level."
        )
    if re.search("[“”‘’]", line):
        return "Use straight quotes, not a word processor's curly ones."
    if "\xa0" in line:
        return "Type the spaces on this line again: one of them is a no-break space."
    if re.match(r"\s*else\s+if\b", line):
        return "Write 'elif'."
    if "':'" in error.msg:
        return "End the line with a colon."
    if "'=='" in error.msg:
        return "One = assigns, and == compares."
    if re.search(r"&&|\|\||!(?!=)|\+\+", line):
        return "Write 'and', 'or', 'not' and '+= 1'."
    return "Look for a missing bracket, quote or comma, here or on the line before."


def explain(error: Exception) -> Mistake:
    said = str(error)
    match error:
        case Mistake():
            return error
        case RecursionError():
            hint = "Use a loop, or give the function a case in which it returns without calling."
            return Mistake("Functions call each other here without end.", hint, "rules-limit")
        case OverflowError() | MemoryError():
            hint = "Look for a number that is multiplied over and over."
            return Mistake("This number is too large.", hint, "rules-limit")
        case AttributeError(name=str(name)) if name.startswith((FIXED, SLOT)):
            return _missing(error.obj, name)
        case NameError():
            name = "".join(re.findall(r"'([^'$]+)", said)[:1])
            return Mistake(f"'{name}' has no value yet.", "Give it one before this line.")
        case ZeroDivisionError():
            return Mistake("This divides by zero.", "Test the divisor first, or use max(1, …).")
        case IndexError():
            hint = "It may be empty. Places count from 0, so the last of three is [2]."
            return Mistake("The list or pile has nothing at this place.", hint)
        case KeyError():
            hint = "Check its spelling, and whether it is a number or text. Or test with 'in'."
            key = error.args[0] if error.args else ""
            shown = f"'{key}'" if isinstance(key, str | int) else "this key"
            return Mistake(f"There is no entry for {shown[:60]}.", hint)
        case TypeError():
            return _mismatch(said)
    if "unpack" in said:
        return Mistake(f"There are {said}.", "Put as many names on the left as there are values.")
    return Mistake(f"This cannot be done: {said[:200]}.", "Check the values that it is given.")


def _missing(owner: object, attribute: str) -> Mistake:
    name, kind = attribute[len(FIXED) :], noun(type(owner))
    held = getattr(owner, "__dict__", {})
    known = [each[len(FIXED) :] for each in held if each.startswith((FIXED, SLOT))]
    if name in known:
        hint = "Keep what changes in table.NAME or each.NAME."
        return Mistake(f"On {kind}, '{name}' cannot be changed.", hint)
    if owner is None:
        hint = _NONE
    elif isinstance(owner, list | tuple | Several):
        hint = f"Take one from it first, as in things[0].{name}, or loop over it."
    else:
        hint = suggest(name, known) if known else "Check what this holds at this point."
    return Mistake(f"This is {kind}, which has no '{name}'.", hint)


def _mismatch(said: str) -> Mistake:
    said = re.sub("Quote|YesNo", "str", said)
    types = re.findall(r"""['"](\w+)['"]""", said)
    kinds = [noun(each) for each in types]
    hint = _NONE if "NoneType" in types else "Check what this holds at this point."
    if found := re.match(r"can only concatenate (\w+)", said):
        types, kinds = [found[1], *types], [noun(found[1]), *kinds]
    if re.match("unsupported operand|can only concat|'[<>]=?' not supp", said) and len(kinds) > 1:
        if "str" in types and {"int", "float"} & {*types}:
            hint = f'{_BLANK} To put a number in text, write f"{{n}} coins".'
        elif {"Card", "Design", "Player", "Space"} & {*types} and "NoneType" not in types:
            hint = "Name the field, as in card.value, or key=lambda card: card.value."
        elif "Pile" in types:
            hint = "For the number of cards in a pile, write len(pile)."
        verb = "compare" if "not supported" in said else "combine"
        return Mistake(f"This cannot {verb} {kinds[-2]} with {kinds[-1]}.", hint)
    if found := re.match(r"[A-Z]\w+\._?(\w+)\(\) (takes|missing) ", said):  # it counts `self` too
        amount = "many" if found[2] == "takes" else "few"
        return Mistake(f"{found[1]} was given too {amount} values.", "Check what is in its ( ).")
    needs = {
        "not callable": "a function",
        "not subscriptable": "a list, a pile or a dictionary",
        "not iterable": "a list or a pile",
        "non-iterable": "a list or a tuple",
        "has no len": "a list, a pile or text",
        "as an integer": "a whole number",
        "indices must be": "a whole number between the [ ]",
        "unhashable": "a number, text, a piece or a tuple, as a key",
    }
    for sign, need in needs.items():
        if sign in said:
            hint = "To divide and get a whole number, write //." if "float" in said else hint
            return Mistake(f"This needs {need}{f', not {kinds[-1]}' if kinds else ''}.", hint)
    return Mistake(f"This cannot be done: {re.sub(r'^[A-Z][A-Za-z]+[.]_?', '', said)[:200]}.", hint)
