"""From the text of a rules file to running code."""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import CodeType
from typing import Any, NamedTuple

from pnp.content import Diagnostic, Fault, Source
from pnp.rulesfile.language.guards import Guards
from pnp.rulesfile.language.library import Library
from pnp.rulesfile.language.meter import Meter, changeable
from pnp.rulesfile.language.methods import Methods
from pnp.rulesfile.language.mistakes import FILE, syntax_hint
from pnp.rulesfile.language.nodes import placed
from pnp.rulesfile.language.pauses import Site, resumable
from pnp.rulesfile.language.syntax import Vocabulary, problems
from pnp.rulesfile.language.values import FIXED, NESTED, SLOT, Call, Mistake, Pause, Set, freeze

LETTERS = 100_000  # in a file
CALLS = 200  # paused within one another

Frame = tuple[Any, ...]
Resume = Callable[[Frame, Any], tuple[Frame | None, Any]]

_UNSET = object()
_METERED = (
    *("add", "add_to", "delete", "flat", "formatted", "intersection", "multiply", "over", "part"),
    *("pay", "power", "put", "refill", "remainder", "sized", "subtract", "text", "union", "within"),
)


class Program(NamedTuple):
    code: CodeType
    sites: list[Site]
    reached: set[int]  # lines, if it is traced


@contextmanager
def _compiling(file: str, text: str = "") -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except SyntaxError as error:
        lines = text.split("\n")
        number = max(1, min(error.lineno or 1, len(lines) if text else LETTERS))
        message = f"This cannot be read: {error.msg.rstrip('.?')}."
        hint = syntax_hint(error, lines[number - 1] if text else "")
        raise Fault(Diagnostic("rules-syntax", Source(file, number), message, hint)) from None
    except (RecursionError, MemoryError, ValueError):
        message, hint = "Something here is nested too deeply.", "Split it into shorter lines."
        raise Fault(Diagnostic("rules-limit", Source(file), message, hint)) from None


def parse(text: str, file: str) -> ast.Module:
    if len(text) > LETTERS:
        message = f"A rules file may have {LETTERS:,} characters, and this has more."
        raise Fault(Diagnostic("rules-limit", Source(file), message, "Move data to the content."))
    with _compiling(file, text):
        module = ast.parse(text, FILE)
        compile(text, FILE, "exec")  # never run: this finds a stray 'break', and the like
    return module


def translate(text: str, file: str, vocabulary: Vocabulary, traced: bool = False) -> Program:
    module = parse(text, file)
    with _compiling(file):
        if found := problems(module, vocabulary)[:20]:
            raise Fault(
                *(Diagnostic(p.code, Source(file, p.line), p.message, p.hint) for p in found)
            )
        guards = Guards(module, vocabulary, traced)
        body: list[ast.stmt] = []
        sites: list[Site] = []
        for statement in guards.visit(module).body:
            pauses = isinstance(statement, ast.FunctionDef) and statement.name in guards.pausing
            body += resumable(statement, sites) if pauses else [statement]
        return Program(compile(placed(ast.Module(body, []), 1), FILE, "exec"), sites, set())


class Machine:
    """A program with names of its own. `names["$values"]` must be the position's, while it runs."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.meter = meter = Meter()
        self.resumes: dict[int, Resume] = {}
        functions = Library(meter).functions()
        methods = Methods(meter, functions)
        helpers = {
            **{name: getattr(meter, name) for name in _METERED},
            **{name: functions[name] for name in ("dict", "len", "list", "set")},
            **{"meter": meter, "method": methods.call, "type": type, "nested": NESTED},
            **{"call": Call, "unset": _UNSET, "bound": _bound, "update": _update},
            **{"get": self.get, "has": hasattr, "fail": self._fail, "reach": program.reached.add},
            **{"hurry": self.hurry, "hurried": self._hurried},
        }
        self._given = functions | {f"${name}": helper for name, helper in helpers.items()}
        self.names: dict[str, Any] = {"__builtins__": self._given}

    def load(self, vocabulary: Mapping[str, Any]) -> None:
        """Run the top of the file. What it leaves is shared by every game, so it is frozen."""
        self._given.update(vocabulary)
        for name, value in vocabulary.items():
            if name.startswith("$"):
                self.names[name] = value
        self.resumes = _Resumes(self.names, self.program.sites)
        exec(self.program.code, self.names)
        own = {name: value for name, value in self.names.items() if name[0] != "$"}
        del own["__builtins__"]
        self.meter.weigh(list(own.values()))
        self.names.update({name: freeze(value) for name, value in own.items()})

    def run(self, stack: list[Frame], value: Any) -> Any:
        """Give `value` to the top frame, and go on until a `Pause`, or the last frame returns."""
        resumes = self.resumes
        while True:
            if type(value) is Call:
                frame: Frame = value
                if len(stack) > CALLS:
                    raise RecursionError
            elif type(value) is Pause or not stack:
                return value
            else:
                frame = stack.pop()
            paused, value = resumes[frame[0]](frame, value)
            if paused:
                stack.append(paused)

    def hurry(self, value: Any) -> Any:
        """Finish a call that might have paused, where nothing can wait for it."""
        if type(value := self.run([], value)) is Pause:
            raise Mistake(
                "Nobody can be asked to choose from here.",
                "Keep choose out of score, hint, key=, any, all, next and the top of the file. "
                "A plain 'for' loop may have it.",
            )
        return value

    def _hurried(self, key: Any) -> Any:
        return (lambda *given: self.hurry(key(*given))) if callable(key) else key

    def get(self, owner: Any, name: str) -> Any:
        """An attribute that changes on some things and not on others."""
        slot = getattr(owner, SLOT + name, None)
        return getattr(owner, FIXED + name) if slot is None else self.names["$values"][slot]

    def _fail(self, said: Any) -> None:
        message = f"This assertion failed: {self.meter.text(said).rstrip('.')}."
        raise Mistake(message, "Mend the rule or the content that led here.")


class _Resumes(dict[int, Resume]):
    def __init__(self, names: dict[str, Any], sites: list[Site]) -> None:
        self._names, self._sites = names, sites

    def __missing__(self, site: int) -> Resume:
        resume: Resume = self._names[f"${self._sites[site].function}$"]
        self[site] = resume
        return resume


def _bound(value: Any, name: str) -> Any:
    if value is _UNSET:
        raise UnboundLocalError(f"'{name}'")
    return value


def _update(operate: Callable[[Any, Any], Any], value: Any, other: Any) -> Any:
    """`-=` and its like change a set or a list in place."""
    result = operate(value, other)
    if isinstance(value, Set):
        changeable(value).members = result.members
    elif isinstance(value, list):
        changeable(value)[:] = result
    else:
        return result
    return value
