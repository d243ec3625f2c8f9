"""Taking a game's translations out of its content: from fields such as `name_fr`, and `fr.yaml`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from pnp.content.diagnostic import Diagnostic, Diagnostics, Fault, Source, suggest
from pnp.content.files import project_file, read_text, relative
from pnp.content.model import Translation
from pnp.content.overlay import changed, leaves, overlay, subset
from pnp.content.readers.yaml_reader import parse_yaml
from pnp.content.scalars import as_typed, field_name, listed
from pnp.content.spec_values import LANGUAGE_TAG
from pnp.content.validation import describe
from pnp.content.values import Fields, Values

WORDS = "title", "credits", "keywords", "styles", "data", "expansions"  # translatable in game.yaml
_SAME_IN_ALL = "id", "copies", "allow", "expansion"

Plan = dict[str, tuple[str, str]]  # a key, to the field that it gives and that one's language


class Translator:
    """Gathers each language's words while a game is read, and hands back the original alone."""

    def __init__(self, root: Path, folder: Path, spec: Fields) -> None:
        self._root, self._folder = root, folder
        self._own = as_typed(spec.get("language") or "en")
        named = map(as_typed, listed(spec.get("languages", ""), spec.source))
        tags = {tag.casefold(): tag for tag in named if LANGUAGE_TAG.fullmatch(tag)}
        self._others = [tag for key, tag in tags.items() if key != self._own.casefold()]
        self._suffixes = {tag: _suffix(tag) for tag in (*self._others, self._own) if tags}
        self._words: dict[str, Fields] = {}
        self._inline: dict[str, list[dict[str, Fields]]] = {}  # by component: defaults, then rows
        self._rows: dict[str, dict[str, Fields]] = {}  # by component and id
        self._defaults: dict[str, Fields] = {}

    def original_spec(self, spec: Fields) -> Fields:
        if not self._suffixes:
            return spec
        plan = self._plan(spec)
        words = [key for key in spec if plan[key][0] in WORDS]
        original, self._words = self._split(subset(spec, words), plan)
        return overlay(subset(spec, spec.keys() - words), original)

    def original_rows(
        self, name: str, rows: Values, defaults: Fields, columns: Fields
    ) -> tuple[Values, Fields]:
        """A component's rows and defaults, without their translations."""
        if not self._suffixes:
            return rows, defaults
        known = {field_name(key): as_typed(columns[key]) for key in columns}
        own = map(self._suffixes[self._own].fullmatch, list(known))  # as in {Title EN: name}
        known |= {match[1]: known[match[0]] for match in own if match}
        known |= _fields(self._plan(defaults))
        plan = self._plan(dict.fromkeys(key for row in rows for key in row), known)
        split = self._split(defaults, self._plan(defaults, known | _fields(plan)))
        (defaults, *rest), inline = zip(split, *(self._split(r, plan) for r in rows), strict=True)
        self._inline[name], self._defaults[name] = list(inline), defaults
        # An empty cell takes the default, under `Text EN` as under `Text`.
        renamed = {field for key, (field, tag) in plan.items() if key != field and not tag}
        defaulted = renamed & defaults.keys()
        rest = [subset(r, [k for k in r if r[k] != "" or k not in defaulted]) for r in rest]
        return Values(rest, rows.source, [row.source for row in rows]), defaults

    def identify(self, name: str, rows: Values) -> None:
        """Take the ids from the same rows, now that they are complete."""
        if self._suffixes:
            self._rows[name] = {as_typed(row["id"]): row for row in rows}

    def finish(self, spec: Fields, problems: Diagnostics) -> dict[str, Translation]:
        """Each language's words, with those of its own file."""
        translations = {}
        for tag in self._others:
            with problems.gather():
                translations[tag] = self._translation(tag, spec, problems)
        return translations

    def _plan(self, keys: Collection[str], others: Mapping[str, str] | None = None) -> Plan:
        """`name_fr` is French for `name`. `name_en` is `name` itself, if the game is in English.

        `others` leads from a heading to its field, for fields that are not among `keys`.
        """
        written = {field_name(key): key for key in keys}
        known = {**(others or {}), **written}
        plan = {key: (key, "") for key in keys}
        for tag in reversed(self._suffixes):  # the game's own comes first, as it may add fields
            for key in plan:
                if match := self._suffixes[tag].fullmatch(key):
                    stem = field_name(match[1])
                    if tag != self._own and stem in known:
                        plan[key] = known[stem], tag
                    elif tag == self._own and stem not in written:
                        plan[key] = known.setdefault(stem, match[1]), ""
        return plan

    def _split(self, value: Any, plan: Plan | None = None) -> tuple[Any, dict[str, Any]]:
        """The original, and for each language a value of the same shape with only its words."""
        if isinstance(value, Values):
            parts = [self._split(each) for each in value]
            sources = [value.source_of(index) for index in range(len(value))]
            return Values([original for original, _ in parts], value.source, sources), {
                tag: Values([words.get(tag, "") for _, words in parts], value.source, sources)
                for tag in {tag for _, words in parts for tag in words}
            }
        if not isinstance(value, Fields):
            return value, {}
        plan = plan or self._plan(value)
        values: dict[str, dict[str, Any]] = defaultdict(dict)
        lines: dict[str, dict[str, Source]] = defaultdict(dict)
        for key in value:
            field, tag = plan[key]
            original, deeper = self._split(value[key])
            for language, words in {tag: original, **deeper}.items():
                if not language or words != "":
                    values[language][field], lines[language][field] = words, value.source_of(key)
        split = {tag: Fields(values[tag], value.source, lines[tag]) for tag in ("", *values)}
        return split.pop(""), split

    def _translation(self, tag: str, spec: Fields, problems: Diagnostics) -> Translation:
        file = self._read(f"{tag}.yaml", spec.source_of("languages"), problems)
        nothing = Fields({}, file.source)
        by_component = overlay(
            subset(file, file.keys() - {*WORDS, "components"}), _group(file, "components")
        )
        for name in by_component:
            if name not in self._rows:
                message = f"There is no component '{name}' to translate."
                hint = suggest(name, [*self._rows, *WORDS])
                problems.append(
                    Diagnostic("unknown-key", by_component.source_of(name), message, hint)
                )
        items = {}
        for name, rows in self._rows.items():
            with problems.gather():
                filed = _by_id(name, by_component, rows)
                defaults, *inline = (each.get(tag, nothing) for each in self._inline[name])
                defaults = _joined(defaults, filed.pop(None, nothing))
                items[name] = {
                    id: self._item(name, row, _joined(words, filed.get(id, nothing)), defaults)
                    for (id, row), words in zip(rows.items(), inline, strict=False)
                }
        words = _joined(self._words.get(tag, nothing), subset(file, WORDS))
        problems += _expansion_faults(_group(words, "expansions"), _group(spec, "expansions"))
        return Translation(words, items)

    def _item(self, component: str, row: Fields, words: Fields, defaults: Fields) -> Fields:
        """An item's words. A default's translation serves the items that take that default."""
        original = self._defaults[component]
        taken = [key for key in defaults if key not in original or row[key] == original[key]]
        words = overlay(subset(defaults, taken), words)
        for key in words:
            if key in _SAME_IN_ALL:
                message, hint = f"'{key}' is the same in every language.", "Remove it here."
                raise Fault(Diagnostic("bad-value", words.source_of(key), message, hint))
            if key not in row:
                message = f"No item of '{component}' has a field '{key}' to translate."
                hint = suggest(key, (each for each in row if each not in _SAME_IN_ALL))
                raise Fault(Diagnostic("unknown-field", words.source_of(key), message, hint))
        return words

    def _read(self, name: str, wanted_by: Source, notes: Diagnostics) -> Fields:
        if not (self._folder / name).exists():
            return Fields({}, wanted_by)
        path = project_file(self._root, self._folder, name, wanted_by)
        source = Source(relative(self._root, path), 1)
        parsed = parse_yaml(read_text(self._root, path, notes), source.file, notes)
        return _group(Fields({name: parsed or ""}, source), name)


def _fields(plan: Plan) -> dict[str, str]:
    return {field_name(field): field for field, _ in plan.values()}


def _suffix(tag: str) -> re.Pattern[str]:
    """Matches `name_pt-br`, and what the headings `Name PT BR` and `Name (pt-BR)` give."""
    spelt = "[-_ ]".join(map(re.escape, tag.split("-")))
    return re.compile(rf"(.+?)(?:[-_.]+{spelt}|[-_ ]*[(（\[]{spelt}[)）\]])", re.IGNORECASE)


def _group(fields: Fields, key: str) -> Fields:
    value, source = fields.get(key, ""), fields.source_of(key)
    if value != "" and not isinstance(value, Fields):
        message = f"'{key}' should hold keys and their values, but is {describe(value)}."
        raise Fault(Diagnostic("bad-value", source, message, "Write 'key: value' lines under it."))
    return value or Fields({}, source)


def _by_id(name: str, components: Fields, rows: Mapping[str, Fields]) -> dict[str | None, Fields]:
    """What a language's file says of each item, and under None of the defaults.

    The items stand under their component or under its `items`, by id or as a list with ids.
    """
    filed: dict[str | None, Fields] = {}
    holder, key = components, name
    if isinstance(component := components.get(name), Fields):
        if "defaults" in component and "defaults" not in rows:
            filed[None] = _group(component, "defaults")
            holder = changed(holder, {name: subset(component, component.keys() - {"defaults"})})
        if [*holder[name]] == ["items"] and "items" not in rows:
            holder, key = component, "items"
    if isinstance(written := holder.get(key), Values) and all(
        isinstance(each, Fields) and "id" in each for each in written
    ):
        given = [(as_typed(e["id"]), subset(e, e.keys() - {"id"}), e.source) for e in written]
    else:
        written = _group(holder, key)
        given = [(id, _group(written, id), written.source_of(id)) for id in written]
    problems = Diagnostics()
    for id, words, source in given:
        if id not in rows:
            message = f"'{name}' has no item with the id '{id}' to translate."
            hint = f"{suggest(id, rows)} If the item is gone, remove its translation."
            problems.append(Diagnostic("unknown-id", source, message, hint))
        filed[id] = _joined(filed.get(id, Fields({}, source)), words)
    problems.raise_errors()
    return filed


def _expansion_faults(words: Fields, expansions: Fields) -> Iterator[Diagnostic]:
    for name in words:
        if name not in expansions:
            message, hint = (
                f"There is no expansion '{name}' to translate.",
                suggest(name, expansions),
            )
            yield Diagnostic("unknown-key", words.source_of(name), message, hint)
        for key in _group(words, name).keys() - {"title"}:
            message, hint = (
                "Of an expansion, only the title is translated here.",
                f"Remove '{key}'.",
            )
            yield Diagnostic("unknown-key", words.source_of(name, key), message, hint)


def _joined(first: Fields, second: Fields) -> Fields:
    """Words from two places, which must not disagree."""
    given = dict(leaves(first))
    for path, value in leaves(second):
        if given.get(path, value) != value:
            message = f"This is translated differently at {first.source_of(*path)}."
            source = second.source_of(*path)
            raise Fault(Diagnostic("duplicate-key", source, message, "Remove one of the two."))
    return overlay(first, second, by_position=True)
