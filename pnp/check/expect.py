"""`expect`: the totals and ranges that a component is held to."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pnp.content import Component, Diagnostic, as_typed, number, suggest, validate


def unmet_expectations(component: Component) -> Iterator[Diagnostic]:
    from pnp.content.spec import Expect

    if not component.spec.get("expect"):
        return
    written = component.spec["expect"]
    expect = validate(Expect, written)
    total = component.total_in(component.expansion)  # what expansions add to it does not count
    if expect.total is not None and total != expect.total:
        yield Diagnostic(
            "expect-total",
            written.source_of("total"),
            f"'{component.id}' should have {expect.total} pieces, but has {total}.",
            "Correct the items' copies, or this total.",
        )
    fields = {name for item in component.items[:1] for name in item.fields}
    for key, names in (("by", expect.by), ("range", expect.range)):
        for name in names:
            if name not in fields:
                message = f"No item of '{component.id}' has a field '{name}'."
                source = written.source_of(key, name)
                yield Diagnostic("unknown-field", source, message, suggest(name, sorted(fields)))
    for name, totals in expect.by.items():
        if name in fields:
            yield from _totals_by(component, name, totals)
    for name, (least, most) in expect.range.items():
        if name in fields:
            yield from _out_of_range(component, name, least, most)


def _totals_by(component: Component, name: str, totals: Mapping[str, int]) -> Iterator[Diagnostic]:
    """Test `expect.by`. A value that it does not list may explain a total that is short."""
    counted: Counter[str] = Counter()
    for item in component.items:
        if item.expansion == component.expansion:
            counted[as_typed(item.fields[name])] += item.copies
    for value, total in totals.items():
        if counted[value] == total:
            continue
        hint = "Correct the items' copies, or this total."
        stray = (item for item in component.items if as_typed(item.fields[name]) not in totals)
        if counted[value] < total and (odd := next(stray, None)):
            at, written = odd.fields.source_of(name), as_typed(odd.fields[name])
            hint += f" The {name} at {at} is '{written}', which is not listed."
        yield Diagnostic(
            "expect-by",
            component.spec.source_of("expect", "by", name, value),
            f"'{component.id}' should have {total} with {name} {value}, but has {counted[value]}.",
            hint,
        )


def _out_of_range(
    component: Component, name: str, least: float, most: float
) -> Iterator[Diagnostic]:
    for item in component.items:
        written = item.fields[name]
        value = number(written)
        if written != "" and (value is None or not least <= value <= most):
            yield Diagnostic(
                "expect-range",
                item.fields.source_of(name),
                f"The {name} of '{item.id}' is {as_typed(written)}, "
                f"not a number from {least:g} to {most:g}.",
                f"Correct it, or the range at {component.spec.source_of('expect', 'range', name)}.",
            )
