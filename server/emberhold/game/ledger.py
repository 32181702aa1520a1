"""Records, and the journal that is both their undo log and the list of what to save.

Every record has a holder: a room, the world, or another record. What a record holds is loaded,
unloaded and destroyed with it. Ids made in play contain '#', and those from world files do not,
which is how the store finds the roots.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

if TYPE_CHECKING:
    from emberhold.game.world import World

WORLD = "world"
AWAY = ""  # the holder of a character who is not in the game

TABLES: dict[str, type[Record]] = {}

_ADDED, _DESTROYED = "+", "-"
_put = object.__setattr__


class _InWorld:
    """Apart from `Record`, so that the world is no field and has no column."""

    __slots__ = ("world",)
    if TYPE_CHECKING:
        world: World  # None until the record is added

    def __new__(cls, **_: object) -> Self:
        _put(made := object.__new__(cls), "world", None)
        return made


@dataclass(eq=False, kw_only=True, slots=True)
class Record(_InWorld):
    """Assignment saves. Fields hold immutable values; other records are named by id."""

    id: str
    holder: str

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            if self.world is None:
                _put(self, name, value)
            else:
                self.world.write(self, name, value)

    @property
    def exists(self) -> bool:
        return self.world.records.get(self.id) is self


@dataclass_transform(eq_default=False, kw_only_default=True, field_specifiers=(field,))
def record[R: Record](table: str | None) -> Callable[[type[R]], type[R]]:
    """Declare a kind of record. Its fields become the columns of `table`."""

    def declare(kind: type[R]) -> type[R]:
        kind = dataclass(eq=False, kw_only=True, slots=True)(kind)
        if table:
            TABLES[table] = kind
        return kind

    return declare


@dataclass
class Changes:
    added: list[Record] = field(default_factory=list)
    changed: dict[Record, set[str]] = field(default_factory=dict)
    destroyed: list[Record] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.destroyed)


class Ledger:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.journal: list[tuple[Record, str, object]] = []
        self._held: dict[type[Record], dict[str, dict[str, Any]]] = defaultdict(dict)
        self._known: dict[type[Record], dict[str, dict[object, Any]]] = defaultdict(dict)

    def find[R: Record](self, kind: type[R], id_: str) -> R | None:
        found = self.records.get(id_)
        return found if found is not None and isinstance(found, kind) else None

    def held[R: Record](self, kind: type[R], holder: str) -> list[R]:
        group = self._held[kind].get(holder)
        return [*group.values()] if group else []

    def holders(self, kind: type[Record]) -> Container[str]:
        """Whatever holds at least one of a kind."""
        return self._held[kind]

    def about[R: Record, T](
        self, kind: type[R], holder: str, work_out: Callable[[list[R]], T]
    ) -> T:
        """`work_out(held(kind, holder))`, remembered until one of those comes, goes or changes.

        It may depend only on their fields and on the world files. Never change what it gives.
        """
        known = self._known[kind].get(holder)
        if known is None:
            if holder not in self._held[kind]:
                return work_out([])
            known = self._known[kind][holder] = {}
        if work_out not in known:
            known[work_out] = work_out(self.held(kind, holder))
        found: T = known[work_out]
        return found

    def every[R: Record](self, kind: type[R]) -> list[R]:
        return [each for group in self._held[kind].values() for each in group.values()]

    def within(self, holder: Record) -> Iterator[Record]:
        """A record and everything under it."""
        waiting = [holder]
        while waiting:
            yield (each := waiting.pop())
            id_ = each.id
            for index in self._held.values():
                if id_ in index:
                    waiting += index[id_].values()

    def add[R: Record](self, new: R) -> R:
        if new.id in self.records:
            raise KeyError(f"{new.id} already exists")
        self._enter(new)
        self.journal.append((new, _ADDED, None))
        return new

    def destroy(self, doomed: Record | None) -> None:
        if doomed and doomed.exists:
            for each in list(self.within(doomed)):
                self._withdraw(each)
                self.journal.append((each, _DESTROYED, None))

    def write(self, target: Record, name: str, value: object) -> None:
        old = getattr(target, name)
        if old != value:
            self.journal.append((target, name, old))
            self._set(target, name, value)

    def undo(self, back_to: int = 0) -> None:
        while len(self.journal) > back_to:
            target, name, old = self.journal.pop()
            if name is _ADDED:
                self._withdraw(target)
            elif name is _DESTROYED:
                self._enter(target)
            else:
                self._set(target, name, old)

    def changes(self) -> Changes:
        touched: dict[Record, set[str]] = defaultdict(set)
        for target, name, _ in self.journal:
            touched[target].add(name)
        changes = Changes()
        for target, names in touched.items():
            if _DESTROYED in names:
                if _ADDED not in names:
                    changes.destroyed.append(target)
            elif _ADDED in names:
                changes.added.append(target)
            elif target.exists:
                changes.changed[target] = names
        return changes

    def load(self, stored: Iterable[Record]) -> None:
        for each in stored:
            self._enter(each)

    def unload(self, stored: Record) -> None:
        for each in list(self.within(stored)):
            self._withdraw(each)

    def _set(self, target: Record, name: str, value: object) -> None:
        if name == "holder" and target.exists:
            self._take_out(target)
            _put(target, name, value)
            self._put_in(target)
        else:
            self._known[type(target)].pop(target.holder, None)
            _put(target, name, value)

    def _enter(self, each: Record) -> None:
        _put(each, "world", self)
        self.records[each.id] = each
        self._put_in(each)

    def _withdraw(self, each: Record) -> None:
        del self.records[each.id]
        self._take_out(each)

    def _put_in(self, each: Record) -> None:
        self._known[type(each)].pop(each.holder, None)
        self._held[type(each)].setdefault(each.holder, {})[each.id] = each

    def _take_out(self, each: Record) -> None:
        self._known[type(each)].pop(each.holder, None)
        index = self._held[type(each)]
        del index[each.holder][each.id]
        if not index[each.holder]:
            del index[each.holder]
