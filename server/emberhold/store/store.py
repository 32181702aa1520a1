"""Loading records, and committing a batch of changes to them."""

import json
import logging
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import compress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor

from emberhold.game.bodies import Account, Character
from emberhold.game.ledger import Changes, Record
from emberhold.paths import MIGRATIONS
from emberhold.store.backups import back_up, dated
from emberhold.store.database import Database
from emberhold.store.errors import CommitFailed, CommitUnknown, StoreError
from emberhold.store.migrate import known_revision, revisions, upgrade
from emberhold.store.sqlite import SqliteFile
from emberhold.store.tables import IS_ROOT, MADE_IN_PLAY, SHELVES, Shelf
from emberhold.store.writer import writer_for

_HOLDERS_PER_QUERY = 500
_SLOW_TRY = 1.5  # seconds
_TRIES_KEPT = 3  # backups before one migration, which fails anew at each start
_TABLES = [f'"{shelf.table.name}"' for shelf in SHELVES.values()]
_FIRST_ROOTS = sa.text(
    "SELECT " + ",".join(f"(SELECT min(id) FROM {name} WHERE {IS_ROOT.text})" for name in _TABLES)
)

log = logging.getLogger(__name__)


class Store:
    """Records come back fresh, attached to no world, and in no promised order."""

    def __init__(
        self, database: Database | Path, migrations: Path = MIGRATIONS, backups: Path | None = None
    ) -> None:
        """`backups` is the folder for the one that is taken before a migration."""
        self.database = SqliteFile(database) if isinstance(database, Path) else database
        self._migrations = migrations
        self._which_hold = _which_hold(self.database)
        self.stale = False  # the link was lost, so anything may have been written since
        self._next_try = 0.0
        with self.database.explaining("open"):
            self._migrate(backups)
            self.engine = self.database.engine()
            self._writer = partial(writer_for, self.engine.dialect)
            self._connect()

    def close(self) -> None:
        self._connection.close()
        self.engine.dispose()

    def _migrate(self, backups: Path | None) -> None:
        """Every migration that is due, in one transaction."""
        database, migrations = self.database, self._migrations
        with database.connected() as connection:
            with connection.begin():
                revision = known_revision(connection, migrations)
            if revision == revisions(migrations)[-1]:
                return
            if revision and backups:
                kind = f"before-upgrade-from-{revision}"
                back_up(database, file := dated(backups, kind), migrations)
                log.info("Upgrading the database; a backup of it is in %s", file)
                for old in sorted(set(backups.glob(f"{kind}-*.db")) - {file})[: 1 - _TRIES_KEPT]:
                    old.unlink()
            with connection.begin():
                upgrade(connection, migrations)
                database.check_keys(connection)

    def _connect(self) -> None:
        connection = self.engine.connect()
        try:
            self.database.claim(connection)
            with connection.begin():
                revision = known_revision(connection, self._migrations)
            if revision != revisions(self._migrations)[-1]:
                raise StoreError("it has been replaced; restart the game")
        except BaseException:
            connection.close()
            raise
        self._connection, self._opened = connection, self.database.identity()

    def _reconnect(self) -> None:
        """A try that hangs is followed by as long a rest, so that the game can still speak."""
        self.stale = True
        if (began := time.monotonic()) < self._next_try:
            raise StoreError("it does not answer")
        self._connection.close()
        try:
            self._connect()
        except Exception:
            if (took := time.monotonic() - began) > _SLOW_TRY:
                self._next_try = began + 2 * took
            raise
        log.info("The database %s is back", self.database.name)

    @property
    def _lost(self) -> bool:
        # SQLAlchemy would connect again by itself, but without the claim.
        return self._connection.invalidated or self._connection.closed

    def load_world(self) -> list[Record]:
        """Everything but the characters who are away and what they hold."""
        with self._reading():
            shelves = compress(SHELVES.values(), self._connection.execute(_FIRST_ROOTS).one())
            roots = [each for shelf in shelves for each in self._fetch(shelf, shelf.roots)]
            records = self._with_all_they_hold(roots)
        self.stale = False
        return records

    def load_character(self, character_id: str) -> list[Record]:
        """The character first, then everything under it. Empty if there is no such character."""
        shelf = SHELVES[Character]
        with self._reading():
            return self._with_all_they_hold(self._fetch(shelf, shelf.named, _id=character_id))

    def account(self, account_id: str) -> Account | None:
        shelf = SHELVES[Account]

        def fetch() -> list[Record]:
            with self._reading():
                return self._fetch(shelf, shelf.named, _id=account_id)

        was_lost = self._lost
        try:
            found = fetch()
        except StoreError:
            if was_lost or not self._lost:
                raise
            found = fetch()  # in a quiet game, a login is the first to find that the link has gone
        return next((each for each in found if isinstance(each, Account)), None)

    def commit(self, changes: Changes) -> None:
        """Store all of the changes or none. When this returns, they are on disk."""
        if not changes:
            return
        if self._lost or self.stale:
            raise CommitUnknown(f"The link to the database {self.database.name} was lost.")
        committing = False
        try:
            # A lost link is noticed by the rollback that follows the driver's error.
            with self._connection.begin(), closing(self._connection.connection.cursor()) as cursor:
                self._write(cursor, changes)
                if self.database.identity() != self._opened:
                    raise StoreError("its file has been deleted, moved or replaced")
                committing = True
        except Exception as error:
            if not self._lost:
                # SQLAlchemy sends no ROLLBACK after a COMMIT that failed.
                with suppress(Exception):
                    self._connection.connection.rollback()
            if self._lost or (committing and not self.database.surely_not_committed(error)):
                raise CommitUnknown(self.database.sentence("finish saving to", error)) from error
            raise CommitFailed(self.database.sentence("save to", error)) from error

    def _write(self, cursor: DBAPICursor, changes: Changes) -> None:
        deletes: dict[type[Record], list[Record]] = defaultdict(list)
        for each in changes.destroyed:
            deletes[type(each)].append(each)
        for kind, records in deletes.items():
            self._writer(SHELVES[kind].delete).run(cursor, records)

        inserts: dict[type[Record], list[Record]] = defaultdict(list)
        for each in changes.added:
            inserts[type(each)].append(each)
        for kind, records in inserts.items():
            self._writer(SHELVES[kind].insert, SHELVES[kind].fields).run(cursor, records)

        updates: dict[tuple[type[Record], frozenset[str]], list[Record]] = defaultdict(list)
        for each, names in changes.changed.items():
            updates[type(each), frozenset(names)].append(each)
        for (kind, fields), records in updates.items():
            shelf = SHELVES[kind]
            if self._writer(shelf.update, fields).run(cursor, records) != len(records):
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
                # Most tables have nothing of theirs, and each query is a round trip.
                which = self._connection.execute(self._which_hold, {"holders": json.dumps(some)})
                for shelf in compress(SHELVES.values(), which.one()):
                    level += self._fetch(shelf, shelf.held, holders=some)
        return list(found.values())

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """One consistent view, which needs no write lock."""
        with self.database.explaining("read"):
            if self._lost:
                self._reconnect()
            self._connection.execution_options(reading=True)
            try:
                with self._connection.begin():
                    yield
            finally:
                self._connection.execution_options(reading=False)


def _which_hold(database: Database) -> sa.TextClause:
    """One row, which says for each shelf whether it has anything of :holders'."""
    tests = (f"EXISTS({database.held_by_ids.format(table=name)})" for name in _TABLES)
    # The limit keeps `ids` from being worked out anew for each table.
    return sa.text(f"SELECT {','.join(tests)} FROM (SELECT {database.ids_given} ids LIMIT 1) given")
