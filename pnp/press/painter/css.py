"""Style sheets, resolved into each element's own `style` before anything is drawn."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from lxml.etree import _Element as Element

from pnp.press.painter.properties import STRUCTURE
from pnp.press.painter.refusal import bad_value, outside, unsupported

_LOOK_UPS = 100  # for one value, since variables may name each other


class Declaration(NamedTuple):
    name: str
    text: str
    important: bool


def declarations(block: str) -> tuple[Declaration, ...]:
    if not block:
        return ()
    import tinycss2

    found = []
    for each in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if each.type != "declaration":
            raise bad_value(block.strip(), "a style", "Write name: value pairs with ; between.")
        text = tinycss2.serialize(each.value).strip()
        name = each.name if each.name.startswith("--") else each.lower_name
        found.append(Declaration(name, text, each.important))
    return tuple(found)


def apply(root: Element, sheet: str) -> None:
    """Write on each element the rules that match it, weakest first."""
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in _rules(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            text = tinycss2.serialize(rule.prelude).strip()
            raise bad_value(text, "a CSS selector", "Write, for example, .sky or #sun.") from None
        for selector in selectors:
            matcher.add_selector(selector, declarations(tinycss2.serialize(rule.content)))

    wrappers = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    for element, matches in [(each.etree_element, matcher.match(each)) for each in wrappers]:
        found = [each for *_, pseudo, block in matches if not pseudo for each in block]
        if found:
            found += declarations(element.get("style", ""))
            found.sort(key=lambda each: each.important)
            element.set("style", ";".join(f"{each.name}:{each.text}" for each in found))


def lift_geometry(element: Element) -> None:
    """CSS may set what is otherwise an attribute, such as `transform` or `r`."""
    for name, text, _ in declarations(element.get("style", "")):
        if name in STRUCTURE and name not in ("id", "class", "href") and text != "auto":
            element.set(name, text.removeprefix('path("').removesuffix('")'))


def given(element: Element) -> dict[str, str]:
    """An element's attributes, with its `style` unpacked over them."""
    found = {str(name): str(text).strip() for name, text in element.items()}
    return found | {name: text for name, text, _ in declarations(found.pop("style", ""))}


def take(element: Element, name: str) -> str:
    """Remove a property, wherever it was written, and return its value."""
    text = given(element).get(name, "")
    if text:
        element.attrib.pop(name, "")
        kept = (each for each in declarations(element.get("style", "")) if each.name != name)
        element.set("style", ";".join(f"{each.name}:{each.text}" for each in kept))
    return text


def put(element: Element, name: str, text: str) -> None:
    take(element, name)
    element.set(name, text)


def substitute(element: Element, variables: Mapping[str, str]) -> None:
    """Replace each `var()` at and below `element` by its value. Paper is never in dark mode."""
    import tinycss2

    written = given(element)
    variables = {**variables, **{name: written[name] for name in written if name[:2] == "--"}}
    for name, text in written.items():
        if name[:2] == "--":
            take(element, name)  # resvg would read no further
        elif "var(" in text or "light-dark(" in text:
            value = _expanded(tinycss2.parse_component_value_list(text), variables, [_LOOK_UPS])
            take(element, name)
            if value is not None:
                element.set("style", f"{element.get('style', '')};{name}:{value}".lstrip(";"))
    for child in element:
        substitute(child, variables)


def _expanded(tokens: list[Any], variables: Mapping[str, str], budget: list[int]) -> str | None:
    """Replace the variables in a value. None if one has no value, which unsets the property."""
    import tinycss2

    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
            continue
        inner = token.arguments
        comma = next((at for at, each in enumerate(inner) if each == ","), len(inner))
        if token.lower_name == "var":
            budget[0] -= 1
            value = variables.get(tinycss2.serialize(inner[:comma]).strip())
            if budget[0] < 0 or (value is None and comma == len(inner)):
                return None
            inner = tinycss2.parse_component_value_list(value) if value else inner[comma + 1 :]
        elif token.lower_name == "light-dark":
            inner = inner[:comma]
        if (value := _expanded(inner, variables, budget)) is None:
            return None
        text += value if token.lower_name in ("var", "light-dark") else f"{token.name}({value})"
    return text.strip()


def _rules(rules: Iterable[Any]) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "error":
            raise bad_value(rule.message, "a style sheet", "Check its braces.")
        elif rule.lower_at_keyword == "import":
            raise outside(tinycss2.serialize(rule.prelude).strip())
        elif rule.lower_at_keyword == "media":
            if tinycss2.serialize(rule.prelude).strip() in ("print", "all"):
                yield from _rules(tinycss2.parse_rule_list(rule.content or [], True, True))
        elif rule.lower_at_keyword not in ("font-face", "keyframes", "charset", "namespace"):
            raise unsupported(f"The CSS rule @{rule.at_keyword}", "Use plain rules instead.")
