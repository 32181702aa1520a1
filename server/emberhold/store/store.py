"""Loading records, and committing a batch of changes to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from emberhold.game.bodies import Account, Character
from emberhold.game.ledger import Changes, Record
from emberhold.paths import MIGRATIONS
from emberhold.store import sqlite
from emberhold.store.errors import CommitFailed, CommitUnknown, StoreError, cause_of
from emberhold.store.migrate import migrate
from emberhold.store.tables import MADE_IN_PLAY, SHELVES, Shelf

__all__ = ["CommitFailed", "CommitUnknown", "Store", "StoreError"]

_HOLDERS_PER_QUERY = 500

Rows = list[dict[str, Any]]


class Store:
    """Records come back fresh, attached to no world, and in no promised order."""

    def __init__(self, path: Path, migrations: Path = MIGRATIONS) -> None:
        self.path = path
        with self._explaining("open"):
            url = sqlite.private_file(path)
            migrate(url, migrations)
            self.engine = sqlite.engine_for(url)
            self._connection = self.engine.connect()

    def close(self) -> None:
        self._connection.close()
        self.engine.dispose()

    def load_world(self) -> list[Record]:
        """Everything but the characters who are away and what they hold."""
        with self._reading():
            roots = [each for shelf in SHELVES.values() for each in self._fetch(shelf, shelf.roots)]
            return self._with_all_they_hold(roots)

    def load_character(self, character_id: str) -> list[Record]:
        """The character first, then everything under it. Empty if there is no such character."""
        shelf = SHELVES[Character]
        with self._reading():
            return self._with_all_they_hold(self._fetch(shelf, shelf.named, _id=character_id))

    def account(self, account_id: str) -> Account | None:
        shelf = SHELVES[Account]
        with self._reading():
            found = self._fetch(shelf, shelf.named, _id=account_id)
        return next((each for each in found if isinstance(each, Account)), None)

    def commit(self, changes: Changes) -> None:
        """Store all of the changes or none. When this returns, they are on disk."""
        if not changes:
            return
        committing = False
        try:
            with self._connection.begin():
                self._write(changes)
                committing = True
        except Exception as error:
            # SQLAlchemy sends no ROLLBACK after a COMMIT that failed.
            with suppress(Exception):
                self._connection.connection.rollback()
            if committing and not sqlite.ran_out_of_room(error):
                raise CommitUnknown(self._sentence("finish saving to", error)) from error
            raise CommitFailed(self._sentence("save to", error)) from error

    def _write(self, changes: Changes) -> None:
        deletes: dict[type[Record], Rows] = defaultdict(list)
        for each in changes.destroyed:
            deletes[type(each)].append({"_id": each.id})
        for kind, rows in deletes.items():
            self._connection.execute(SHELVES[kind].delete, rows)

        inserts: dict[type[Record], Rows] = defaultdict(list)
        for each in changes.added:
            inserts[type(each)].append(_values(each, SHELVES[type(each)].fields))
        for kind, rows in inserts.items():
            self._connection.execute(SHELVES[kind].insert, rows)

        updates: dict[tuple[type[Record], frozenset[str]], Rows] = defaultdict(list)
        for each, names in changes.changed.items():
            updates[type(each), frozenset(names)].append(_values(each, names) | {"_id": each.id})
        for (kind, _), rows in updates.items():
            shelf = SHELVES[kind]
            if self._connection.execute(shelf.update, rows).rowcount != len(rows):
                raise StoreError(f"a changed record is missing from its table, {shelf.table.name}")

    def _fetch(self, shelf: Shelf, query: sa.Executable, **values: object) -> list[Record]:
        return [shelf.record(row) for row in self._connection.execute(query, values).all()]

    def _with_all_they_hold(self, level: list[Record]) -> list[Record]:
        found: dict[str, Record] = {}
        while level := [each for each in level if each.id not in found]:
            found.update((each.id, each) for each in level)
            # Whatever any other record holds is itself a root.
            holders = [each.id for each in level if MADE_IN_PLAY in each.id]
            level = []
            for start in range(0, len(holders), _HOLDERS_PER_QUERY):
                some = holders[start : start + _HOLDERS_PER_QUERY]
                for shelf in SHELVES.values():
                    level += self._fetch(shelf, shelf.held, holders=some)
        return list(found.values())

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """One consistent view, which needs no write lock."""
        self._connection.execution_options(reading=True)
        try:
            with self._explaining("read"), self._connection.begin():
                yield
        finally:
            self._connection.execution_options(reading=False)

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise StoreError(self._sentence(verb, error)) from error

    def _sentence(self, verb: str, error: Exception) -> str:
        cause = error.strerror if isinstance(error, OSError) else None
        return f"Cannot {verb} the database {self.path}: {cause or cause_of(error)}."


def _values(record: Record, names: Iterable[str]) -> dict[str, Any]:
    fields = record.__dict__
    return {name: fields[name] for name in names}
