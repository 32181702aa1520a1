"""How a value is written in a JSON column."""

import json
import re

_STRING_OR_INFINITY = re.compile(r'("(?:[^"\\]|\\.)*")|Infinity')


def to_json(value: object) -> str:
    """JSON has no word for infinity, but a number that overflows is read as it."""
    text = json.dumps(value, separators=(",", ":"), default=dict)
    if "Infinity" not in text:
        return text
    return _STRING_OR_INFINITY.sub(lambda found: found[1] or "9e999", text)
