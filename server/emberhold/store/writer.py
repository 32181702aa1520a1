"""A statement that writes records, compiled once. SQLAlchemy would bind each row afresh."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor

from emberhold.game.ledger import Record

_WRITERS: dict[object, Writer] = {}


def writer_for(dialect: sa.Dialect, statement: Any, fields: Collection[str] = ()) -> Writer:
    key = dialect.name, statement, fields
    if key not in _WRITERS:
        _WRITERS[key] = Writer(dialect, statement, fields)
    return _WRITERS[key]


class Writer:
    def __init__(self, dialect: sa.Dialect, statement: Any, fields: Iterable[str] = ()) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(fields))
        self._sql, self._by_position = str(compiled), compiled.positional
        self._parameters = compiled.positiontup if compiled.positional else list(compiled.params)
        self._fields = ["id" if name == "_id" else name for name in self._parameters]
        types = (statement.table.c[name].type.dialect_impl(dialect) for name in self._fields)
        converters = enumerate(each.bind_processor(dialect) for each in types)
        self._converters = [(place, convert) for place, convert in converters if convert]

    def run(self, cursor: DBAPICursor, records: Sequence[Record]) -> int:
        """Gives the number of rows that it touched."""
        rows: Any = []
        for each in records:
            row = [getattr(each, name) for name in self._fields]
            for place, convert in self._converters:
                row[place] = convert(row[place])
            named = not self._by_position and dict(zip(self._parameters, row, strict=True))
            rows.append(named or tuple(row))
        cursor.executemany(self._sql, rows)
        return cursor.rowcount
