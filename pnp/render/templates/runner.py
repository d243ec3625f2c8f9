"""Running a template, and turning whatever it does wrong into faults at their lines."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, NamedTuple

from jinja2 import FunctionLoader, Template

from pnp.content import Diagnostic, Diagnostics, Fault, Item, Source, limits
from pnp.render.templates.loader import Templates
from pnp.render.templates.meters import LimitError
from pnp.render.templates.sandbox import Sandbox

_NESTING = 12
# Steps for a template that has passed a limit once, or a deck would take seconds a card to refuse.
_PROBATION = 5000


class Job(NamedTuple):
    """A running template. Helpers note a fault and carry on, so that one run reports them all."""

    item: Item | None
    faults: Diagnostics


class Runner:
    """For a `draft`, a fault that a helper got past is kept with the notes, and not raised."""

    def __init__(
        self, templates: Templates, equip: Callable[[Sandbox], Sandbox], draft: bool = False
    ) -> None:
        self.templates, self._equip, self.draft = templates, equip, draft
        self._jobs: list[Job] = []
        self._notes = Diagnostics()

    @cached_property
    def _sandbox(self) -> Sandbox:
        return self._equip(Sandbox(self.templates))

    @property
    def job(self) -> Job:
        return self._jobs[-1]

    def note(self, notes: Iterable[Diagnostic]) -> None:
        self._notes += notes

    def take_notes(self) -> tuple[Diagnostic, ...]:
        """The notes and warnings of the templates that have run since the last call."""
        notes, self._notes = self._notes, Diagnostics()
        return tuple(dict.fromkeys(notes))

    def expand(
        self, name: str, source: Source, names: dict[str, Any], item: Item | None = None
    ) -> tuple[str, Source]:
        """The output of a file in templates/, which `source` asked for, and that file."""
        self.templates.wanted_by = source
        load = partial(self._sandbox.get_template, name)
        return self._run(self._sandbox, load, f"templates/{name}", names, item)

    def prose(self, text: str, file: str, escape: Callable[[str], str]) -> str:
        """Text that is not SVG, its values passed through `escape`."""
        sandbox = self._equip(Sandbox(self.templates, escape))
        loader = FunctionLoader(lambda _: (text, file, None))
        load = partial(loader.load, sandbox, file, sandbox.make_globals(None))
        return self._run(sandbox, load, file, {}, None)[0]

    def _run(
        self,
        sandbox: Sandbox,
        load: Callable[[], Template],
        file: str,
        names: dict[str, Any],
        item: Item | None,
    ) -> tuple[str, Source]:
        if len(self._jobs) > _NESTING:
            raise LimitError("shows itself inside itself")
        faults, outermost, runaways = Diagnostics(), not self._jobs, self.templates.runaways
        if outermost:
            self._sandbox.reset()  # prose has its own, but may show faces
            sandbox.reset(_PROBATION if file in runaways else limits.LOOP_STEPS)
        self._jobs.append(Job(item, faults))
        text = None
        try:
            template = load()
            text = template.render(names)
        except Fault as fault:
            faults += fault.diagnostics
        except Exception as error:  # whatever a template does wrong, its author must hear
            faults.append(self.templates.explain(error, file, item, [*names, *sandbox.globals]))
        finally:
            self._jobs.pop()
        if outermost and sandbox.steps > _PROBATION and any(map(_is_excess, faults)):
            faults = runaways.setdefault(file, faults)
        if text is None:
            raise Fault(*faults)
        if not self.draft:
            faults.raise_errors()
        self.note(faults)
        return text, Source(template.filename or file)


def _is_excess(fault: Diagnostic) -> bool:
    """Whether a template passed a limit. An oversized picture has no line."""
    return fault.code == "limit" and fault.source.line is not None
