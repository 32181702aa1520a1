from contextlib import closing
from random import Random
from types import MappingProxyType

import pytest
import sqlalchemy as sa

from emberhold.game.bodies import Account, Character, Npc
from emberhold.game.items import Item
from emberhold.game.ledger import AWAY, TABLES, WORLD, Changes, Ledger
from emberhold.store.store import Store
from tests.store.samples import contents, hints_of, only_sqlite, sample, save, value_of


def character(name, holder):
    """With an account, and a coin in a bag."""
    rng, id_ = Random(name), f"character#{name}"
    return [
        sample(rng, Character, id_, holder),
        sample(rng, Account, Account.id_for(name), id_),
        sample(rng, Item, f"bag#{name}", id_),
        sample(rng, Item, f"coin#{name}", f"bag#{name}"),
    ]


def test_every_kind_of_record_comes_back_as_it_was(store):
    rng = Random(0)
    records = [sample(rng, TABLES[t], f"{t}#{n}", WORLD) for t in TABLES for n in range(50)]
    store.commit(Changes(added=records))
    assert contents(store.load_world()) == contents(records)


def meddle(rng, ledger):
    """Few ids, so that they are often destroyed and used again within a batch."""
    target = rng.choice([*ledger.records.values(), None])
    holder = rng.choice([WORLD, "cellar", *ledger.records])
    id_ = f"thing{rng.choice('#@')}{rng.randrange(12)}"
    chance = rng.random()
    if target is None or chance < 0.35:
        ledger.destroy(ledger.records.get(id_))
        holder = holder if holder in ledger.records else "cellar"
        ledger.add(sample(rng, rng.choice(list(TABLES.values())), id_, holder))
    elif chance < 0.7:
        for name, hint in hints_of(type(target)).items():
            if rng.random() < 0.4:
                setattr(target, name, value_of(rng, hint))
    elif chance < 0.9:
        if holder not in {each.id for each in ledger.within(target)}:
            target.holder = holder
    else:
        ledger.destroy(target)


@pytest.mark.parametrize("seed", range(3))
def test_the_database_follows_the_ledger(store, seed):
    rng, ledger = Random(seed), Ledger()
    for _ in range(25):
        for _ in range(rng.randrange(10)):
            turn_began = len(ledger.journal)
            for _ in range(rng.randrange(6)):
                meddle(rng, ledger)
            if rng.random() < 0.25:
                ledger.undo(turn_began)
        if rng.random() < 0.1:
            ledger.undo()
        save(store, ledger)
        assert contents(store.load_world()) == contents(ledger.records.values())
    store.close()
    with closing(Store(store.database)) as reopened:
        assert contents(reopened.load_world()) == contents(ledger.records.values())


def test_any_mapping_can_be_stored(store):
    ada = sample(Random(0), Character, "character#1", "gate", skills=MappingProxyType({"a": 1}))
    store.commit(Changes(added=[ada]))
    assert store.load_world()[0].skills == {"a": 1}


def test_those_who_are_away_are_loaded_only_by_name(store):
    ada, bram, cass = character("Ada", "gate"), character("Bram", AWAY), character("Cass", AWAY)
    store.commit(Changes(added=ada + bram + cass))

    assert contents(store.load_world()) == contents(ada)
    assert contents(store.load_character("character#Bram")) == contents(bram)
    assert store.load_character("character#Bram")[0].id == "character#Bram"
    assert store.load_character("character#Nobody") == []


def test_an_account_is_found_without_its_character(store):
    bram = character("Bram", AWAY)
    store.commit(Changes(added=bram))

    account = store.account(Account.id_for("BRAM"))
    assert contents([account]) == contents([bram[1]])
    assert account.world is None
    assert store.account(Account.id_for("Nobody")) is None


def test_a_crowded_world_is_loaded_whole_and_once(store):
    records = [Npc(id="gate/guard", holder="gate", kind="guard")]
    for n in range(1200):
        records.append(Item(id=f"bag#{n}", holder="gate/guard", kind="bag"))
        records.append(Item(id=f"coin#{n}", holder=f"bag#{n}", kind="coin"))
    store.commit(Changes(added=records))
    assert contents(store.load_world()) == contents(records)


@only_sqlite
def test_loading_does_no_work_for_those_who_are_away(store):
    steps = []

    @sa.event.listens_for(store.engine, "before_cursor_execute")
    def count_steps(connection, *_):
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)

    def work():
        steps.clear()
        store.load_world()
        store.load_character("character#Ada")
        return len(steps)

    store.commit(Changes(added=character("Ada", "gate")))
    alone = work()
    store.commit(Changes(added=[each for n in range(1000) for each in character(f"P{n}", AWAY)]))
    assert 0 < work() < alone + 100
