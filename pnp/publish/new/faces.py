"""What goes where on a card: the arguments that its templates give the layout, as Jinja."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from pnp.publish.new.columns import Column
from pnp.publish.new.parts import LONGEST_LABEL, Parts
from pnp.publish.new.words import YES, consists_of, means, mentions, words_in

Arguments = Iterator[tuple[str, str | list[str]]]


def front_arguments(parts: Parts, columns: list[Column]) -> Arguments:
    single, text = parts.single, parts.single.get("text")
    name, end, rank = (
        part in single and field_of(single[part]) for part in ("name", "end", "rank")
    )
    if end:
        yield "title", f'{name} ~ " – " ~ {end}'
    elif name and rank:
        yield "title", f'{name} if {name} != "" else {rank}'
    elif title := name or rank:
        yield "title", title
    for argument, part in ("subtitle", "subtitle"), ("cost", "cost"), ("cost", "rank"):
        if part in single:
            yield argument, field_of(single[part])
    kinds = [
        *map(field_of, filter(None, map(single.get, ("type", "suit")))),
        *map(field_of, parts.kinds),
    ]
    if kinds:
        yield "kinds", f"[{', '.join(kinds)}]"
    paragraphs = sorted([*filter(None, [single.get("text")]), *parts.rules], key=columns.index)
    grouped = [
        column
        for column in parts.figures
        if label_of(column) != column.own and (paragraphs or len(column.label) > LONGEST_LABEL)
    ]
    figures = [column for column in parts.figures if column not in grouped]
    main = text if text and (_is_general(text) or "name" not in single) else None
    asked = paragraphs.index(text) + 1 if text and parts.choices else len(paragraphs)
    rules = [
        *_amounts(grouped),
        *map(_flag, parts.flags),
        *_paragraphs(paragraphs[:asked], main),
        *_choices(parts),
        *_paragraphs(paragraphs[asked:], main),
    ]
    if rules:
        yield "rules", rules
    if "flavour" in single:
        yield "flavour", field_of(single["flavour"])
    if figures:
        yield "figures", [figure for column in figures for figure in _figures(column)]
    if parts.credits:
        yield "small_print", f"[{', '.join(map(field_of, parts.credits))}]"


def back_arguments(parts: Parts) -> Arguments:
    columns = parts.back
    titles = [column for column in columns if mentions(column.own, "name") and columns[1:]][:1]
    figures = [each for each in columns if each.is_figures and mentions(each.label, "back")]
    figures = [
        each for each in figures if each is not columns[0] or mentions(each.own, "figure", "text")
    ]
    figures = figures if len(columns) > len(titles + figures) else []
    rest = [column for column in columns if column not in titles + figures]
    if figures:
        yield "figures", [figure for column in figures for figure in _figures(column)]
    yield from (("title", field_of(column)) for column in titles)
    is_one = sum(words_in(each.own)[-1] == words_in(rest[0].own)[-1] for each in rest) == 1
    if not mentions(rest[0].own, "text", "back") and len(rest[0].own) > 1 and is_one:
        yield "kinds", f"[{quoted(rest[0].own)}]"
    rules = list(
        _paragraphs(rest, rest[0] if is_one or mentions(rest[0].own, "text", "back") else None)
    )
    by_letter = {each.own.rstrip(")")[-1].upper(): each for each in parts.choices}
    if by_letter and rest[0].mostly(lambda cell: cell.upper() in by_letter):
        pairs = ", ".join(
            f"{quoted(letter)}: {field_of(each)}" for letter, each in by_letter.items()
        )
        rules.insert(1, f'("", {{{pairs}}}.get({field_of(rest[0])} | string | upper, ""))')
    yield "rules", rules
    yield "colour", "game.data.colour"


def _choices(parts: Parts) -> Iterator[str]:
    """Where one column is always the right answer, each card puts its own in order."""
    if any(column in parts.back for column in parts.choices):
        yield f'("", in_order([{", ".join(map(field_of, parts.choices))}]))'
    else:
        yield from (
            f"({quoted(c.own.rstrip(')')[-1].upper())}, {field_of(c)})" for c in parts.choices
        )


def _is_general(column: Column) -> bool:
    """Whether its heading only says that it is text, which `At night` does not."""
    return consists_of(column.own, "text", "general", "remark")


def label_of(column: Column) -> str:
    """With the heading above its own, unless that is such as Stats."""
    return column.own if means(column.group, "group", "text", "filler", "back") else column.label


def _paragraphs(columns: list[Column], main: Column | None) -> Iterator[str]:
    """Each with its heading as a label, unless that only says that it is text."""
    lead = None
    for column, following in zip_longest(columns, columns[1:]):
        words = words_in(column.own)
        if lead:
            yield f'("", named({field_of(lead)}, {field_of(column)}))'
            lead = None
            continue
        if following and _names(column, following):
            lead = column
            continue
        is_more_text = (main and words_in(main.own) == words) or means(column.own, "plain")
        is_plain = is_more_text or not column.label or column.groups
        has_label = not is_plain or _is_one_of_several(column, columns)
        label = label_of(column) if has_label and not _is_a_word_of_a_list(column, columns) else ""
        yield f"({quoted(label)}, {field_of(column)})"


def _names(column: Column, following: Column) -> bool:
    """Whether it names the next one's text: Ability name and Ability text, or two lists in step."""
    words = words_in(column.own)
    if words[1:] and words_in(following.own)[0] == words[0] and means(words[-1], "name"):
        return True
    ours, theirs = (
        [len(value) if isinstance(value, tuple) else value != "" for value in each.values]
        for each in (column, following)
    )
    return ours == theirs and max(ours) > 1 and following.is_prose and not column.groups


def _is_a_word_of_a_list(column: Column, columns: list[Column]) -> bool:
    """As under Hint 1, Hint 2 and Hint 3, where the headings would only be in the way."""
    alike = [each for each in columns if words_in(each.own) == words_in(column.own)]
    are_words = not mentions(column.own, "ordered") and all(
        each.is_labels and each.length < 13 for each in alike
    )
    return (
        len(alike) > 2
        and are_words
        and not mentions(column.own, "figure")
        and words_in(column.own) != ("a",)
    )


def _is_one_of_several(column: Column, columns: list[Column]) -> bool:
    """Whether it takes a label to tell it from another, as with Effect (day) and Effect (night)."""
    alike = [each for each in columns if words_in(each.own) == words_in(column.own)]
    is_asked = means(column.own, "answer") or words_in(column.own)[0] in ("q", "a", "question")
    labels = {each.label.rstrip("" if is_asked else "0123456789 ").casefold() for each in alike}
    return len(labels) > 1


def _amounts(columns: list[Column]) -> Iterator[str]:
    """A paragraph for each heading that spans some figures, as in “Cost: 2 Wood, 1 Stone”."""
    for group, spanned in groupby(columns, lambda column: column.group):
        pairs = ", ".join(f"({quoted(column.own)}, {field_of(column)})" for column in spanned)
        yield f"({quoted(group)}, amounts([{pairs}]))"


def _flag(column: Column) -> str:
    """Its heading, on the cards that have it ticked."""
    ticks = {cell for cell in column.filled if cell.lower() in YES}
    is_worded = any(isinstance(value, str) and value for value in column.values)
    test = f" | string in [{', '.join(map(quoted, sorted(ticks)))}]" if is_worded else ""
    label = quoted(f"<b>{label_of(column).rstrip('?')}</b>")
    return f'("", {label} if {field_of(column)}{test} else "")'


def _figures(column: Column) -> Iterable[str]:
    if not column.groups:
        return [f"({quoted(label_of(column))}, {field_of(column)})"]
    group = "" if mentions(column.own, "group") else f"{column.label} "
    keys = dict.fromkeys(key for each in column.groups for key in each)
    return (
        f'({quoted(group + key)}, ({field_of(column)} or {{}}).get({quoted(key)}, ""))'
        for key in keys
    )


def field_of(column: Column) -> str:
    return f"item.{column.field}" if column.field.isascii() else f"item[{quoted(column.field)}]"


def quoted(text: str) -> str:
    """As a string in YAML or in Jinja."""
    letters = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in letters)
