"""Jinja as templates get it: sandboxed, strict, and bounded in steps and size."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sized
from contextlib import suppress
from functools import cache, partial, wraps
from pathlib import Path
from types import MethodType
from typing import Any

import jinja2
from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes, pass_context
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.environment import TemplateModule
from jinja2.parser import Parser
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from pnp.content import Fields, Values, as_typed, limits
from pnp.content.printed import printed
from pnp.content.typed import Styled
from pnp.drawing.parts import digest
from pnp.render.templates.meters import (
    FILTERS,
    STRING_METHODS,
    check_operation,
    check_size,
    check_steps,
)
from pnp.render.templates.translated import Translated, original

_TAG_LINE = re.compile(
    r"^[ \t]*(\{[%#](?:(?![%#]\}(?!\{[%#])).)*?)(-?[%#]\})[ \t]*\r?\n", re.MULTILINE
)

_ATOMS = frozenset(["integer", "float", "string"])
_ENDINGS = frozenset(["comma", "rparen", "rbracket", "rbrace", "colon", "variable_end"])


class Unknown(Exception):
    """A template used a name that its `owner` lacks; `None` owns the top-level names."""

    def __init__(self, name: object, owner: object) -> None:
        super().__init__(name)
        self.name, self.owner = name, owner


class ItemView(Fields):
    """Fields and nothing else, so that `item.items` is never a method."""

    __slots__ = ()


class _Strict(StrictUndefined):
    __slots__ = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._undefined_hint is None:
            owner = self._undefined_obj if "obj" in kwargs else None
            self._undefined_exception = lambda _: Unknown(self._undefined_name, owner)  # type: ignore[assignment]


class _Metered(Parser):
    """Routes every loop and every `~` through the sandbox's meters."""

    def parse_for(self) -> nodes.For:
        loop = super().parse_for()
        loop.iter = _through("_counted", loop.iter)
        return loop

    def parse_expression(self, with_condexpr: bool = True) -> nodes.Expr:
        """Most arguments are one constant, and are spared a descent through the grammar."""
        if self.stream.current.type in _ATOMS and self.stream.look().type in _ENDINGS:
            return self.parse_primary()
        return super().parse_expression(with_condexpr)

    def parse_compare(self) -> nodes.Expr:
        node = super().parse_compare()
        if isinstance(node, nodes.Compare) and node.ops[0].op in ("in", "notin"):
            node.expr = _through("original", node.expr)
        return node

    def parse_concat(self) -> nodes.Expr:
        node = super().parse_concat()
        return _through("_bounded", node) if isinstance(node, nodes.Concat) else node


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def as_text(value: Any) -> Any:
    """A value as it was typed in the content."""
    if isinstance(value, str):
        return value or str(value)  # a `No` is printed, though it is false
    if type(value) is int:
        return str(value)
    if isinstance(value, float):
        text = str(value)
        return text if len(text) < 16 else f"{value:.10g}"  # drop arithmetic's dust
    if value is None:
        return ""
    if isinstance(value, Fields | Values):
        return printed(value)
    return as_typed(value)


def marked(value: Any) -> Any:
    """The same, with the bold and italics of a spreadsheet's cell as tags."""
    return printed(value, True) if isinstance(value, Styled | Fields | Values) else as_text(value)


def _bounded(value: Any) -> Any:
    if isinstance(value, Sized):
        check_size(len(value))
    return value


class _Bytecode(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # with no room on the disk, the next run is only slower
            super().dump_bytecode(bucket)


@cache
def _bytecode(prose: bool) -> _Bytecode | None:
    """A cache of compiled templates, named after this file, on which their code depends."""
    compiler = digest(f"{jinja2.__version__}{prose}".encode() + Path(__file__).read_bytes())
    try:
        return _Bytecode(pattern=f"pnp-{compiler}-%s.cache")
    except (OSError, RuntimeError):  # there is no temporary folder to write in
        return None


def _checked(real: Callable[..., Any], check: Callable[..., None]) -> Callable[..., Any]:
    own = int(hasattr(real, "jinja_pass_arg"))  # Jinja gives some filters a first argument

    @wraps(real)
    def checked(*args: Any, **kwargs: Any) -> Any:
        values = [list(each) if isinstance(each, Iterator) else each for each in args]
        check(*values[own:], **kwargs)
        return real(*values, **kwargs)

    return checked


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["+", "*", "**", "%"])
    trusted: tuple[object, ...] = ()  # whose methods are the templates' helpers

    def __init__(self, loader: BaseLoader, escape: Callable[[str], str] | None = None) -> None:
        """Values are escaped for XML, or by `escape` in prose."""
        self._escape = escape
        self._safe: dict[tuple[type, str], bool] = {}
        self.reset()
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=_Strict,
            finalize=self._output,
            bytecode_cache=_bytecode(prose=escape is not None),
            auto_reload=False,
            cache_size=-1,
            optimized=False,  # folding constants costs more than it saves
            keep_trailing_newline=True,
        )
        self.filters.update(_counted=self._counted, _bounded=_bounded, marked=marked)
        self.filters["original"] = original
        self.filters.update({name: _checked(self.filters[name], FILTERS[name]) for name in FILTERS})
        self.globals["range"] = self._range
        # Both would make two builds differ.
        del self.globals["lipsum"], self.filters["random"]

    def reset(self, allowance: int = limits.LOOP_STEPS) -> None:
        self.steps = self._counts = self._written = 0
        self._allowance = allowance

    def _step(self) -> None:
        self.steps += 1
        if self.steps > self._allowance:
            check_steps(math.inf)

    def _range(self, *arguments: int) -> range:
        """Metered apart from loops, since a filter such as `sum` walks a range too."""
        numbers = range(*arguments)
        self._counts += len(numbers[: limits.LOOP_STEPS + 1])
        check_steps(self._counts)
        return numbers

    @pass_context
    def _counted(self, _: Context, iterable: Iterable[Any]) -> Iterator[Any]:
        for each in iterable:
            self._step()
            yield each

    @pass_context  # or Jinja would escape constants before they came here
    def _output(self, _: Context, value: Any) -> Any:
        text = as_text(value)
        if self._escape and not isinstance(text, Markup):
            text = Markup(self._escape(text))
        # A macro's output is written again by each caller, hence the allowance.
        self._written += len(text)
        check_size(self._written / 20)
        return text

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """In prose a line of tags leaves no blank line, which would end a table or a list."""
        if not self._escape:
            return source
        # The line break moves inside the tag, so later lines keep their numbers.
        return _TAG_LINE.sub("\\1\n\\2", source)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        return _Metered(self, source, name, filename).parse()

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(own or {})}  # Jinja's ChainMap is slow to copy for each face

    def concat(self, chunks: Iterable[str]) -> str:
        kept, size = [], 0
        for chunk in chunks:
            if (size := size + len(chunk)) > limits.SVG_BYTES:
                check_size(size)
            kept.append(chunk)
        return "".join(kept)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self._step()  # recursion is a loop too
        if type(__obj) is Macro:
            args = __context.eval_ctx, *args
        elif type(__obj) is not MethodType or __obj.__self__ not in __self.trusted:
            if args and isinstance(args[0], Translated) and getattr(__obj, "__name__", "") == "get":
                args = original(args[0]), *args[1:]
            return super().call(__context, __obj, *args, **kwargs)
        # Macros and our own helpers are most calls, and need none of Jinja's slow enquiries.
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return __obj(*args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is not float and type(right) is not float:
            check_operation(operator, left, right)
        return self.binop_table[operator](left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Fields come before methods: `game.components.deck.items` is the deck's items.
        kind = type(obj)  # `isinstance` of an abstract class is slow
        if (kind is ItemView or kind is Fields or isinstance(obj, dict)) and attribute in obj:
            return obj[attribute]
        if kind is TemplateModule and attribute[:1] != "_" and attribute in vars(obj):
            return vars(obj)[attribute]  # a macro or a value that a template has had already
        if kind is ItemView or (kind is Fields and not hasattr(Mapping, attribute)):
            return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        """Jinja shows each attribute here, so this is where a string's methods are metered."""
        if isinstance(text := getattr(value, "__self__", None), str):
            if check := STRING_METHODS.get(value.__name__):
                return _checked(value, partial(check, text))
            if value.__name__.startswith("format"):
                FILTERS["format"](text)
        return super().wrap_str_format(value)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe:  # Jinja's verdict rests on no more
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe[key]

    def getitem(self, obj: Any, argument: Any) -> Any:
        argument = original(argument)
        if not isinstance(obj, Fields):
            return super().getitem(obj, argument)
        if isinstance(argument, Undefined):
            return argument
        key = as_text(argument)  # keys are text, so `prices[2]` finds `2:`
        return obj[key] if key in obj else self.undefined(obj=obj, name=key)
