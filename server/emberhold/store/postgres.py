"""All that is particular to PostgreSQL."""

import math
import re
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.adapt import Dumper, Loader

from emberhold.store.database import Batches, Database
from emberhold.store.errors import StoreError, cause_of
from emberhold.store.json_text import to_json

# Unless the URL says otherwise. The game waits on each call, so a dead host must show soon.
_LINK = {
    "application_name": "emberhold",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "10000",
}
_SESSION = """
    SET lock_timeout = '3s';
    SET jit = off;
    SET extra_float_digits = 3;
    SET tcp_keepalives_idle = 10;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'idle_session_timeout';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'
"""
# Each query in play has an index. Left to guess, the planner would scan a table for a first match.
_PLAYING = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan"
_CLAIM = sa.text("SELECT pg_advisory_lock(1164796514, hashtext(current_schema()))")
_SESSION_ID = sa.text(
    "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
)
_END_SESSION = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE pid = :pid AND backend_start = :backend_start"
)

# PostgreSQL's text cannot hold a NUL, so one is spelt with a code point that is no character.
_ESCAPE = "\uffff"
_ESCAPED = re.compile(f"{_ESCAPE}([0{_ESCAPE}])")


class _TextDumper(Dumper):
    def dump(self, obj: str) -> bytes:
        return obj.replace(_ESCAPE, 2 * _ESCAPE).replace("\0", f"{_ESCAPE}0").encode()


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        text = str(data, "utf-8")
        if _ESCAPE not in text:
            return text
        return _ESCAPED.sub(lambda found: found[1].replace("0", "\0"), text)


class _FloatDumper(Dumper):
    oid = psycopg.postgres.types["float8"].oid

    def dump(self, obj: float) -> bytes:
        if math.isnan(obj):  # SQLite could not take it, so no backup could
            raise ValueError("NaN cannot be stored")
        return repr(obj).encode()


class Postgres(Database):
    ids_given = "ARRAY(SELECT json_array_elements_text(CAST(:holders AS json)))"
    held_by_ids = "SELECT 1 FROM {table} WHERE holder=ANY(ids)"

    def __init__(self, url: str) -> None:
        try:
            given = sa.make_url(url)
        except ValueError, sa.exc.ArgumentError:  # whose words would quote the URL
            raise StoreError("The database's URL cannot be read; check its port.") from None
        self._url = given.set(
            drivername="postgresql+psycopg",
            query={**_LINK, **given.query, "client_encoding": "utf8"},
        )
        shown = sa.URL.create(
            "postgresql", given.username, None, given.host, given.port, given.database
        )
        self.name = shown.render_as_string()
        self._session: dict[str, Any] = {}

    def engine(self, *, migrating: bool = False) -> sa.Engine:
        engine = sa.create_engine(
            self._url, json_serializer=to_json, hide_parameters=True, poolclass=sa.NullPool
        )

        @sa.event.listens_for(engine, "connect", insert=True)
        def configure(connection: psycopg.Connection[Any], _: object) -> None:
            if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
                raise StoreError("it cannot hold every letter; create it with ENCODING 'UTF8'")
            connection.execute(_SESSION)
            if not migrating:
                connection.execute(_PLAYING)
            connection.commit()
            connection.adapters.register_dumper(str, _TextDumper)
            connection.adapters.register_dumper(float, _FloatDumper)
            connection.adapters.register_loader("text", _TextLoader)

        @sa.event.listens_for(engine, "begin")
        def begin(connection: sa.Connection) -> None:
            # The game is the only writer, so its own reads need nothing more.
            if migrating and connection.get_execution_options().get("reading"):
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

        return engine

    def claim(self, connection: sa.Connection) -> None:
        try:
            with connection.begin():
                if self._session:  # the far end of a link that we lost may still hold the lock
                    connection.execute(_END_SESSION, self._session)
                connection.execute(_CLAIM)
                self._session = dict(connection.execute(_SESSION_ID).mappings().one())
        except sa.exc.OperationalError as error:
            if isinstance(error.orig, psycopg.errors.LockNotAvailable):
                raise StoreError("another Emberhold server is using it") from None
            raise

    def check_keys(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")

    def fill(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        quote = connection.dialect.identifier_preparer.quote
        name, columns = quote(table.name), ", ".join(quote(each.name) for each in table.columns)
        driver: Any = connection.connection.driver_connection
        with driver.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
            for batch in batches:
                for row in batch:
                    copy.write_row(row)
        connection.exec_driver_sql(f"ANALYZE {name}")

    def size(self, connection: sa.Connection) -> int:
        query = (
            "SELECT coalesce(sum(pg_total_relation_size(relid)), 0) FROM pg_stat_user_tables"
            " WHERE schemaname = current_schema()"
        )
        return int(connection.exec_driver_sql(query).scalar_one())

    def surely_not_committed(self, error: Exception) -> bool:
        return False

    def sentence(self, verb: str, error: Exception) -> str:
        """The lines after the first hold advice and other tries, or the values of a whole row."""
        cause = cause_of(error).partition("\n")[0].removeprefix("connection failed: ")
        return f"Cannot {verb} the database {self.name}: {' '.join(cause.split())}."
