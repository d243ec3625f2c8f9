"""Which of a component's fields anything reads.

The text of templates, rulebook and engine is searched, and nothing is run, so the answer is the
same for `pnp list` as for a build, whatever branch a template takes and whatever is cached. In
doubt, a field counts as read.
"""

import inspect
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pnp.content import Component, Diagnostics, Fault, Game, Source, project_file, read_text
from pnp.content.bad_cells import mentions
from pnp.engine import Engine

_ALWAYS = {"id", "name", "copies", "allow", "faces"}
_CODE = re.compile(r"\{#.*?(?:#\}|\Z)|\{[{%](.*?)(?:[%}]\}|\Z)", re.DOTALL)
_INCLUDES = re.compile(
    r"""^[-+\s]*(?:import|include|extends|from)\s+(?:["']([^"']*)["'](?!\s*[~+%|]|\s+if\b))?""",
    re.MULTILINE,
)
_WHOLE_ITEM = re.compile(
    r"""\bitem(?:\s*\||\.(?:items|keys|values)\(|(?:\[|\.get\()(?!["'][^"']*["'][],)]))"""
    r"|\bfor\b.*\bin item\b(?![.\[])"
)


class Readership:
    def __init__(self, game: Game, engine: Engine | None) -> None:
        self._game, self._engine = game, engine
        self._codes: dict[Path, str] = {}
        self.notes = Diagnostics()  # on the encodings of the files that it has opened

    def unread(self, component: Component) -> list[str]:
        """The fields with a value and no reader, here or in a component that shares the rows."""

        def lines(each: Component, name: str) -> set[Source]:
            return {
                item.fields.source_of(name)
                for item in each.items
                if item.fields.get(name, "") != ""
            }

        return [
            name
            for name in self._unread[component]
            if (ours := lines(component, name))
            and all(
                name in names or ours - lines(other, name) for other, names in self._unread.items()
            )
        ]

    @cached_property
    def _unread(self) -> dict[Component, list[str]]:
        return {each: self._unmentioned(each) for each in self._game.components.values()}

    def _unmentioned(self, component: Component) -> list[str]:
        game, engine = self._game, self._engine
        front = self._find(game.templates, component.front)
        own = self._with_includes(front + self._find(game.templates, component.back))
        shown = self._with_includes(self._find(game.folder, game.rulebook))
        code = "\n".join([own, shown, game.rules_file or ""])
        unknown_engine = game.engine and not engine and not game.rules_file
        if not front or _WHOLE_ITEM.search(own) or unknown_engine or not component.items:
            return []

        expect = component.spec.get("expect") or {}
        known = {*_ALWAYS, *(expect.get("by") or ()), *(expect.get("range") or ())}
        known |= {"expansion"} if game.expansions else set()
        if model := engine.models.get(component.id) if engine else None:
            known |= {field.alias or name for name, field in model.model_fields.items()}
        return [
            name
            for name in component.items[0].fields
            if name not in known
            and not mentions(code, name)
            and not mentions(self._other_templates, name)
            and (model or not self.engine_names(name))
        ]

    def engine_names(self, field: str) -> bool:
        """Whether an installed engine's source has this in quotes, as in `fields["cost"]`."""
        return f'"{field}"' in self._engine_source or f"'{field}'" in self._engine_source

    @cached_property
    def _engine_source(self) -> str:
        module = inspect.getmodule(type(self._engine))
        if (
            not self._engine
            or (self._game.engine or "").endswith(".py")
            or not module
            or not module.__file__
        ):
            return ""
        file = Path(module.__file__)
        files = file.parent.rglob("*.py") if module.__package__ else [file]
        return "\n".join(each.read_text("utf-8", "replace") for each in files)

    @cached_property
    def _other_templates(self) -> str:
        """Those that look at any piece through `game.components`, apart from their own item."""
        files = [each for each in self._templates if "components" in self._code(each)]
        code = self._with_includes(files)
        return code if re.search(r"\b(for|set) item\b", code) else re.sub(r"\bitem\.\w+", "", code)

    @cached_property
    def _templates(self) -> list[Path]:
        """Every one in the folders that this game uses, since their names may be computed."""
        base = self._game.templates
        tops = {Path(each.front).parts[:-1][:1] for each in self._game.components.values()}
        files = (file for top in sorted(tops) for file in sorted(base.joinpath(*top).rglob("*.j2")))
        return self._find(base, *(file.relative_to(base).as_posix() for file in files))

    def _with_includes(self, files: Iterable[Path]) -> str:
        found: dict[Path, str] = {}
        waiting = list(files)
        while waiting:
            if (file := waiting.pop()) not in found:
                found[file] = self._code(file)
                for name in _INCLUDES.findall(found[file]):
                    waiting += self._find(self._game.templates, name) if name else self._templates
        return "\n".join(found.values())

    def _find(self, base: Path, *names: str | None) -> list[Path]:
        files = []
        for name in filter(None, names):
            with suppress(Fault):  # whoever needs the file reports it
                files.append(project_file(self._game.root, base, name, self._game.spec.source))
        return files

    def _code(self, file: Path) -> str:
        if file not in self._codes:
            text = ""
            with suppress(Fault):
                text = read_text(self._game.root, file, self.notes)
            self._codes[file] = "\n".join(_CODE.findall(text)) + "\n"
        return self._codes[file]
