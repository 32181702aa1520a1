"""A PostgreSQL cluster of the tests' own, on a free loopback port."""

import itertools
import os
import shutil
import socket
import subprocess
from pathlib import Path

import psycopg

from tests.programs import program

SECRET = "s3cret%40word"  # as a URL spells it


class Cluster:
    def __init__(self, folder):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        self._pg_ctl = debian[-1] if debian else program("pg_ctl", "postgresql")
        self._folder, self._numbers = folder, itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
        (folder / "password").write_text(SECRET.replace("%40", "@"))
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        options = "-U keeper --pwfile password -A password -E UTF8 --no-locale --no-sync"
        self._run("initdb", "-o", options)

    def start(self, durable=False):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={durable}"
        self._run("start", "-l", "log", "-o", options)

    def crash(self):
        self._run("stop", "-m", "immediate")

    def url(self, name):
        return f"postgresql://keeper:{SECRET}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """Its URL."""
        name = f"game{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, *arguments):
        command = [self._pg_ctl, "-D", "data", *arguments]
        ran = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True)
        assert ran.returncode == 0, ran.stderr.decode()
