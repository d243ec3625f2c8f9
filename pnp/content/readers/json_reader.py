"""Reading JSON. It is rewritten as YAML, whose reader keeps lines and applies the limits."""

import json
import re
import unicodedata
from decimal import Decimal
from typing import Any

from pnp.content import limits
from pnp.content.diagnostic import Diagnostic, Fault, Source
from pnp.content.readers.yaml_reader import parse_yaml

_UNLIKE_YAML = re.compile(r'"(?:[^"\\]++|\\.)*+"|null|NaN|\b\d[\d.]*+[eE][-+]?\d\d?\b')


def parse_json(text: str, file: str) -> Any:
    try:
        json.loads((text.strip() and text) or "[]", parse_int=str)
    except RecursionError:
        raise Fault(limits.too_deep(Source(file, 1))) from None
    except json.JSONDecodeError as error:
        message = (
            f"Not valid JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}."
        )
        hint = "JSON needs double quotes, and allows no comment and no comma before a ] or }."
        raise Fault(Diagnostic("json-syntax", Source(file, error.lineno), message, hint)) from None
    return parse_yaml(_UNLIKE_YAML.sub(_as_yaml, text).replace("\t", " "), file)


def _as_yaml(token: re.Match[str]) -> str:
    if token[0][0].isdigit():
        return f"{Decimal(token[0]).normalize():f}"
    words = unicodedata.normalize("NFC", json.loads(token[0])) if token[0][0] == '"' else ""
    return '"' + words.encode("unicode_escape").decode().replace('"', '\\"') + '"'
