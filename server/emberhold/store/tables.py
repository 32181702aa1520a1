"""One table for each kind of record, and one column for each of its fields.

After changing a record's fields, write a migration:

    alembic -c migrations/alembic.ini revision --autogenerate -m "what changed"
"""

import dataclasses
from collections.abc import Callable, Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import sqlalchemy as sa
from sqlalchemy.types import TypeEngine

import emberhold.game.everything  # noqa: F401  (declares every kind of record)
from emberhold.game.ledger import AWAY, TABLES, Record
from emberhold.store.json_text import to_json

Revive = Callable[[Any], Any]

MADE_IN_PLAY = "#"

# The roots of the world have an index of their own, so finding them never visits what absent
# characters own. A query reaches that index only by repeating this condition word for word.
IS_ROOT = sa.text(f"holder <> '{AWAY}' AND holder NOT LIKE '%{MADE_IN_PLAY}%'")

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    }
)

_PLAIN: dict[type, TypeEngine[Any]] = {
    str: sa.Text(),
    int: sa.BigInteger(),
    float: sa.Double(),
    bool: sa.Boolean(),
}


class Shelf:
    """Where one kind of record is kept. Its statements are built once, so they compile once."""

    def __init__(self, name: str, kind: type[Record]) -> None:
        self.kind = kind
        self._revivers: dict[str, Revive] = {}
        hints = get_type_hints(kind)
        self.table = table = sa.Table(
            name,
            metadata,
            *(self._column(field, hints[field.name]) for field in dataclasses.fields(kind)),
            sa.PrimaryKeyConstraint("id"),
            sa.Index(None, "holder"),
            sa.Index(f"ix_{name}_roots", "id", sqlite_where=IS_ROOT, postgresql_where=IS_ROOT),
        )
        self.fields = tuple(column.name for column in table.columns)

        is_named = table.c.id == sa.bindparam("_id")
        self.named = table.select().where(is_named)
        self.roots = table.select().where(IS_ROOT)
        self.held = table.select().where(table.c.holder.in_(sa.bindparam("holders")))
        self.insert = table.insert()
        self.update = table.update().where(is_named)
        self.delete = table.delete().where(is_named)

    def record(self, row: sa.Row[Any]) -> Record:
        values = dict(zip(self.fields, row, strict=True))
        for name, revive in self._revivers.items():
            values[name] = revive(values[name])
        return self.kind(**values)

    def _column(self, field: dataclasses.Field[Any], hint: Any) -> sa.Column[Any]:
        try:
            type_, revive = _stored_as(hint)
        except TypeError as error:
            raise TypeError(f"{self.kind.__name__}.{field.name}: {error}") from None
        if revive is not _as_it_is:
            self._revivers[field.name] = revive
        nullable = _without_none(hint) is not hint
        return sa.Column(field.name, type_, nullable=nullable, server_default=_default(field))


def _stored_as(hint: Any) -> tuple[TypeEngine[Any], Revive]:
    """A column type, and how to turn what it holds back into a `hint`."""
    if (present := _without_none(hint)) is not hint:
        type_, revive = _stored_as(present)
        if revive is _as_it_is:
            return type_, revive
        return type_, lambda value: None if value is None else revive(value)
    if hint in _PLAIN:
        return _PLAIN[hint], _as_it_is
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None and isinstance(hint, type) and issubclass(hint, StrEnum):
        return sa.Text(), hint
    as_json = sa.JSON(none_as_null=True)
    if origin is tuple and parts[-1] is ...:
        _, item = _stored_as(parts[0])
        return as_json, lambda values: tuple(map(item, values))
    if origin is tuple:
        items = [_stored_as(part)[1] for part in parts]
        return as_json, lambda values: tuple(f(each) for f, each in zip(items, values, strict=True))
    if origin is Mapping and issubclass(parts[0], str):
        (_, key), (_, item) = map(_stored_as, parts)
        return as_json, lambda values: {key(name): item(each) for name, each in values.items()}
    raise TypeError(
        f"{hint} cannot be stored. Use str, int, float, bool, a Term, a tuple, "
        "a Mapping with text keys, or one of those or None."
    )


def _as_it_is(value: Any) -> Any:
    return value


def _without_none(hint: Any) -> Any:
    parts = get_args(hint)
    if get_origin(hint) in (Union, UnionType) and len(parts) == 2 and NoneType in parts:
        return next(part for part in parts if part is not NoneType)
    return hint


def _default(field: dataclasses.Field[Any]) -> str | None:
    """What rows that are already there get when a migration adds this column."""
    factory = field.default_factory
    value = field.default if factory is dataclasses.MISSING else factory()
    if value is None or value is dataclasses.MISSING:
        return None
    if isinstance(value, str):
        return str(value)
    return to_json(int(value) if isinstance(value, bool) else value)


SHELVES = {kind: Shelf(name, kind) for name, kind in sorted(TABLES.items())}
