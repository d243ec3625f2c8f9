"""Style sheets, resolved into each element's own `style` before anything is drawn."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from lxml.etree import _Element as Element

from pnp.press.painter.properties import STRUCTURE
from pnp.press.painter.refusal import bad_value, outside, unsupported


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
        found.append(Declaration(each.lower_name, text, each.important))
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
