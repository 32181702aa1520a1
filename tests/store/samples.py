"""Random records of every kind, made from their type hints so that new fields are covered too."""

import dataclasses
import math
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import pytest

only_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)

PLAIN = {
    str: [
        "",
        "plain",
        "007",
        "1e3",
        "null",
        "a\0b",
        "\0",
        "\uffff0",
        'Infinity\\"Infinity',
        "'; --",
        "%_\\",
        "é🔥\u202e\uffff\r\n",
    ],
    int: [0, 1, -1, 2**53 + 1, 2**63 - 1, -(2**63)],
    float: [0, 3, 0.1, -2.5, 1798932284.123456, 5e-324, 1e300, math.inf, -math.inf],
    bool: [False, True],
}


@cache
def hints_of(kind):
    hints = get_type_hints(kind)
    names = [each.name for each in dataclasses.fields(kind)]
    return {name: hints[name] for name in names if name not in ("id", "holder")}


def value_of(rng, hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return value_of(rng, rng.choice(parts))
    if origin is tuple:
        parts = parts[:1] * rng.randrange(4) if parts[-1] is ... else parts
        return tuple(value_of(rng, part) for part in parts)
    if origin is Mapping:
        return dict(value_of(rng, tuple[parts]) for _ in range(rng.randrange(4)))
    return None if hint is NoneType else rng.choice(PLAIN.get(hint) or list(hint))


def sample(rng, kind, id_, holder, **chosen):
    values = {name: value_of(rng, hint) for name, hint in hints_of(kind).items()}
    return kind(id=id_, holder=holder, **values | chosen)


def _typed(value):
    """Equality alone would take 1 for True, or a string for a Term. 3 may come back as 3.0."""
    if isinstance(value, Mapping):
        return {_typed(name): _typed(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_typed, value))
    return value if type(value) in (int, float) else (type(value), value)


def contents(records):
    records = list(records)
    assert len({each.id for each in records}) == len(records)
    return {
        each.id: (
            type(each),
            each.holder,
            {name: _typed(getattr(each, name)) for name in hints_of(type(each))},
        )
        for each in records
    }


def save(store, ledger):
    store.commit(ledger.changes())
    ledger.journal.clear()
