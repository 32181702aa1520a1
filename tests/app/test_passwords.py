import threading

import pytest
from argon2 import PasswordHasher
from pytest_twisted import ensureDeferred
from twisted.internet.defer import gatherResults

from emberhold.app.passwords import THREADS, Passwords
from emberhold.app.settings import load_settings
from tests.live import BENCH


@pytest.fixture
def cheap():
    yield (passwords := Passwords(load_settings(BENCH).accounts))
    passwords.close()


@ensureDeferred
async def test_only_the_right_password_matches(cheap):
    stored = await cheap.hash("caf\u00e9 noir")
    assert stored.startswith("$argon2id$")
    assert stored != await cheap.hash("caf\u00e9 noir")
    assert await cheap.verify(stored, "cafe\u0301 noir")
    assert not await cheap.verify(stored, "Caf\u00e9 noir")
    assert not await cheap.verify(stored, "")


@ensureDeferred
async def test_a_cheap_hash_still_verifies_under_the_usual_settings(cheap):
    usual = Passwords(load_settings().accounts)
    assert "m=19456,t=2" in await usual.hash("secret")
    assert await usual.verify(await cheap.hash("secret"), "secret")
    usual.close()


@pytest.mark.parametrize("damaged", ["", "secret", "$argon2id$v=19$m=8", "é"])
@ensureDeferred
async def test_a_damaged_hash_matches_nothing(cheap, damaged):
    assert not await cheap.verify(damaged, "secret")


@ensureDeferred
async def test_a_crowd_is_hashed_on_few_threads_and_answered_on_the_games(cheap, monkeypatch):
    monkeypatch.setattr(PasswordHasher, "hash", lambda *_: threading.current_thread())
    crowd = [
        cheap.hash("secret").addCallback(lambda worker: (worker, threading.current_thread()))
        for _ in range(50)
    ]
    workers, answerers = map(set, zip(*await gatherResults(crowd), strict=True))
    assert answerers == {threading.main_thread()}
    assert len(workers) <= THREADS
    assert not workers & answerers
