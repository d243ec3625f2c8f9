"""From the text of a rules file to running code."""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import CodeType
from typing import Any, NamedTuple

from pnp.content import Diagnostic, Fault, Source
from pnp.rulesfile.language.effects import acting_lines
from pnp.rulesfile.language.iterators import Iterators
from pnp.rulesfile.language.library import Library
from pnp.rulesfile.language.lookups import Lookups
from pnp.rulesfile.language.meter import Meter, changeable
from pnp.rulesfile.language.methods import Methods
from pnp.rulesfile.language.mistakes import FILE, syntax_hint
from pnp.rulesfile.language.nodes import placed
from pnp.rulesfile.language.pauses import Site, resumable
from pnp.rulesfile.language.statements import Statements
from pnp.rulesfile.language.syntax import Vocabulary, bound_in, locals_of, problems
from pnp.rulesfile.language.tracking import Forms
from pnp.rulesfile.language.values import (
    END,
    NESTED,
    Call,
    Closure,
    Lazy,
    Mistake,
    Pause,
    Set,
    freeze,
)

LETTERS = 100_000  # in a file
CALLS = 200  # paused within one another

Frame = tuple[Any, ...]
Resume = Callable[[Frame, Any], tuple[Frame | None, Any]]

_UNSET = object()
_METERED = (
    *("add", "add_to", "formatted", "multiply", "over", "part", "pay", "power", "refill"),
    *("remainder", "sized", "text"),
)
_LOOKUPS = (
    "comparable",
    "delete",
    "entry",
    "intersection",
    "pairs",
    "put",
    "special",
    "subtract",
    "union",
    "within",
)
_ITERATORS = "generated", "looped", "paced", "step"


class Program(NamedTuple):
    code: CodeType
    sites: list[Site]
    vocabulary: Vocabulary
    acting: dict[int, bool]  # see `acting_lines`
    tracked: bool
    reached: set[int] | None = None  # the lines that have run, if anyone wants to know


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


def translate(text: str, file: str, vocabulary: Vocabulary, tracked: bool) -> Program:
    """If it is `tracked`, each function also has a form that reports what it does."""
    module = parse(text, file)
    with _compiling(file):
        if found := problems(module, vocabulary)[:20]:
            raise Fault(
                *(Diagnostic(p.code, Source(file, p.line), p.message, p.hint) for p in found)
            )
        acting = acting_lines(module, vocabulary.verbs)
        rewriter = Statements(module, vocabulary)
        body: list[ast.stmt] = []
        sites: list[Site] = []
        forms = Forms(tracked, {*bound_in(module.body), *vocabulary.verbs})
        for node in rewriter.visit(module).body:
            if not isinstance(node, ast.FunctionDef):
                body.append(forms.top(node))
            elif node.name in rewriter.pausing:
                body += resumable(node, sites, forms)
            else:
                node.body = forms.of([[*node.body, ast.Return(None)]], locals_of(node))
                body.append(node)
        code = compile(placed(ast.Module(body, []), 1), FILE, "exec")
        return Program(code, sites, vocabulary, acting, tracked)


class Machine:
    """A running program, with globals of its own in `names`.

    Its user supplies, in `load`, the helpers that touch the game: $values, $read and their like.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.meter = meter = Meter(program.reached)
        self.lookups = lookups = Lookups(meter, program.vocabulary.loose)
        self.resumes: dict[int, Resume] = {}
        iterators, eager = Iterators(meter), program.vocabulary.eager
        functions = Library(meter, lookups, iterators, eager).functions()
        methods = Methods(meter, lookups, functions, eager)
        helpers = {
            **{name: getattr(meter, name) for name in _METERED},
            **{name: getattr(lookups, name) for name in _LOOKUPS},
            **{name: getattr(iterators, name) for name in _ITERATORS},
            **{name: functions[name] for name in ("dict", "len", "list", "set")},
            **{"first": functions["next"], "method": methods.call, "unbound": methods.unbound},
            **{"meter": meter, "reach": meter.trail.append, "type": type, "has": hasattr},
            **{"nested": NESTED, "lazy": {Lazy}, "end": END, "unset": _UNSET, "bound": _bound},
            **{"call": Call, "closure": Closure, "update": _update},
            **{"hurry": self.hurry, "hurried": self._hurried, "fromkeys": methods.fromkeys},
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
        """Finish a call that might have paused, in a place where nothing can wait for an answer."""
        if type(value := self.run([], value)) is Pause:
            raise Mistake(
                "Nobody can be asked to choose from here.",
                "Keep choose out of score, hint, key=, generators and the top of the file. "
                "A plain 'for' loop may have it, and so may [… for …].",
            )
        return value

    def _hurried(self, key: Any) -> Any:
        return Closure(self._call_now, [key]) if callable(key) else key

    def _call_now(self, function: Any, *given: Any) -> Any:
        return self.hurry(function(*given))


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
    """`-=` and its like change a set, a list or a dictionary in place."""
    result = operate(value, other)
    if isinstance(value, Set):
        changeable(value).members = result.members
    elif isinstance(value, list):
        changeable(value)[:] = result
    elif isinstance(value, dict):
        changeable(value).update(result)
    else:
        return result
    return value
