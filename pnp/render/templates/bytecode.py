"""Compiled templates, kept as Python keeps its modules: compiling costs more than rendering."""

from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType

import jinja2
from jinja2.bccache import Bucket

from pnp.render.templates import sandbox


@cache
def _compiler() -> str:
    """All that the code depends on, apart from the template and Python's version."""
    return jinja2.__version__ + Path(sandbox.__file__).read_text(encoding="utf-8")


@cache
def _environment(prose: bool) -> sandbox.Sandbox:
    return sandbox.Sandbox(jinja2.BaseLoader(), str if prose else None)


@lru_cache(1024)
def compiled(text: str, name: str, file: str, prose: bool = False) -> CodeType:
    """The code serves every sandbox of its kind. It is kept in a temporary folder of the user's."""
    environment = _environment(prose)
    bucket: Bucket | None = None
    with suppress(Exception):  # with no such folder, or a damaged file in it, we are only slower
        shelf = jinja2.FileSystemBytecodeCache(pattern="pnp-%s.cache")
        bucket = shelf.get_bucket(environment, name, file, f"{_compiler()}{prose}{text}")
    if bucket and bucket.code:
        return bucket.code
    code = environment.compile(text, name, file)
    if bucket:
        bucket.code = code
        with suppress(OSError):
            shelf.set_bucket(bucket)
    return code
