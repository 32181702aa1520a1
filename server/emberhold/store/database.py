"""Where a game is kept, and all that differs between one kind of database and another."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from emberhold.store.errors import StoreError, cause_of

Batches = Iterable[Sequence[Sequence[Any]]]


class Database(ABC):
    name: str  # safe to show and to log
    ids_given: str  # the SQL that makes `ids` of the JSON list :holders
    held_by_ids: str  # and that selects the rows of {table} whose holder is one of `ids`

    @abstractmethod
    def engine(self, *, migrating: bool = False) -> sa.Engine:
        """A connection with the option `reading` sees one moment, and holds up no writer."""

    @abstractmethod
    def claim(self, connection: sa.Connection) -> None:
        """Keep every other server out, for as long as this connection lasts."""

    @abstractmethod
    def check_keys(self, connection: sa.Connection) -> None:
        """Before a migration is committed."""

    @abstractmethod
    def fill(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        """Add rows in bulk. JSON comes as text."""

    @abstractmethod
    def size(self, connection: sa.Connection) -> int:
        """About how many bytes a backup takes."""

    @abstractmethod
    def surely_not_committed(self, error: Exception) -> bool:
        """Of an error in the commit itself."""

    def identity(self) -> object:
        """It changes if what is open is no longer what a later start would find."""
        return None

    @contextmanager
    def connected(self, *, reading: bool = False) -> Iterator[sa.Connection]:
        """For work on the whole database: migrating it, copying it or replacing it."""
        engine = self.engine(migrating=True)
        try:
            with engine.connect() as connection:
                if not reading:
                    self.claim(connection)
                yield connection.execution_options(reading=reading)
        finally:
            engine.dispose()

    @contextmanager
    def explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise StoreError(self.sentence(verb, error)) from error

    def sentence(self, verb: str, error: Exception) -> str:
        return f"Cannot {verb} the database {self.name}: {cause_of(error)}."
