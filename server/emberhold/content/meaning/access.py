"""What players can never get at. Each fault, once named, is taken as mended, so that none of its
consequences is named as well.
"""

from emberhold.content.atlas import Room
from emberhold.content.geography import written_at
from emberhold.content.meaning.graphs import components
from emberhold.content.meaning.possible import Gate, Possible
from emberhold.content.meaning.review import Fact, Review, named
from emberhold.content.places import Lockable
from emberhold.content.reader import Steps
from emberhold.content.story import QuestSpec, StepSpec

_WHY = {
    "room": "nobody can reach {}",
    "npc": "nobody can meet {}",
    "item": "nobody can find {}",
    "have": "nobody can carry {}",
    "open": "nobody can open {}",
    "pick": "there is no lock on {} that can be picked",
    "flag": "the flag {} is never set",
    "on": "{} can never begin",
    "offered": "nobody can be offered {}",
    "moved": "nothing moves {}",
    "attempt": "nobody can try {}",
    "gather": "there is no patch of {}",
    "craft": "no recipe makes {}",
    "climb": "nobody can climb {}",
}


def why(need: Fact, beside: str) -> str:
    kind, ids = need
    return _WHY[kind.removeprefix("any ")].format(
        named(ids.split() if kind.startswith("any ") else [ids], beside, "or")
    )


class Access:
    def __init__(self, review: Review, possible: Possible) -> None:
        self.review, self.possible, self.atlas = review, possible, review.atlas
        self.cut_off: set[str] = set()
        self.stuck: list[tuple[str, str, Steps, str, Fact]] = []  # and the need that was not met

    def run(self) -> None:
        self._unsourced()
        self._past_barriers()
        self._cut_off_rooms()
        self._circles()
        self._idle()

    def _unsourced(self) -> None:
        """What nothing in the world gives at all."""
        atlas, possible, warn = self.atlas, self.possible, self.review.warn
        absent = {("item", id_) for id_ in atlas.items} - possible.sourced
        wanted: set[Fact] = set()
        for id_, needs in possible.recipe_needs.items():
            for field, need in needs:
                if absent.issuperset(kinds := possible.choices.get(need, [need])):
                    lack = named((kind for _, kind in kinds), id_, "or")
                    message = f"nobody can make this: no {lack} is placed, grown, sold or given"
                    warn("recipe", id_, [field], message)
                    wanted.update(kinds)
        for _, id_ in absent - wanted:
            lock = ", so the lock that it fits has no key" if id_ in atlas.keys else ""
            warn("item", id_, (), f"the item {named([id_], id_)} is placed nowhere{lock}")
        for id_ in atlas.npcs:
            if ("npc", id_) not in possible.sourced:
                warn("npc", id_, (), f"the NPC {named([id_], id_)} is placed nowhere")
                absent.add(("npc", id_))
        for id_ in atlas.flags:
            if ("flag", id_) not in possible.sourced:
                warn("flag", id_, (), f"nothing sets the flag {named([id_], id_)}")
                absent.add(("flag", id_))
        for id_, track in atlas.tracks.items():
            if ("on", id_) not in possible.sourced:
                if isinstance(track, QuestSpec):
                    fault = "nobody offers {}: give it 'offered_by', or 'start' it from an effect"
                else:
                    waits = isinstance(track, StepSpec) and track.dormant
                    fault = f"{{}} is {'dormant' if waits else 'a personal recovery'}, "
                    fault += "and no effect has 'start' for it"
                warn("track", id_, (), fault.format(named([id_], id_)))
                absent.add(("on", id_))
        possible.grant(*absent)

    def _past_barriers(self) -> list[str]:
        """Force each lock and condition that would stop players for ever. Gives the new rooms."""
        possible, rooms = self.possible, []
        gates: list[Gate] = []
        locks: list[str] = []
        while possible.news or gates or locks:
            if possible.news:
                kind, id_ = possible.news.popleft()
                if kind == "room":
                    rooms.append(id_)
                    gates += possible.gates.get(id_, ())
                elif kind == "lock" and ("open", id_) not in possible.true:
                    locks.append(id_)
            elif locks:
                self._force_lock(locks.pop())
            else:
                self._force_gate(gates.pop())
        return rooms

    def _force_lock(self, id_: str) -> None:
        if ("open", id_) in self.possible.true:
            return
        self.possible.grant(("open", id_))
        lock, kind, owner, path = lock_at(self.review, id_)
        if not lock.key:
            message = "this lock has no key and cannot be picked, and no effect opens it"
            self.review.warn(kind, owner, path, message)
        elif ("have", lock.key) in self.possible.true:
            key, where = named([lock.key], owner), "behind" if kind == "room" else "inside"
            message = f"the key {key} lies {where} its own lock, which cannot be picked"
            self.review.warn(kind, owner, path, message)
        else:
            self.stuck.append((kind, owner, path, "nobody can unlock this", ("have", lock.key)))

    def _force_gate(self, gate: Gate) -> None:
        if need := self.possible.unmet(gate.needs):
            self.possible.grant(("room", gate.way.to))
            room, path = written_at(self.atlas, gate.room, gate.way)
            if need in self.possible.true:
                about = named(need[1].split()[:1], room)
                message = (
                    f"nobody can take this exit: its condition on {about} is met only beyond it"
                )
                self.review.warn("room", room, path, message)
            else:
                self.stuck.append(("room", room, path, "nobody can take this exit", need))

    def _cut_off_rooms(self) -> None:
        possible, rooms = self.possible, self.atlas.rooms
        apart = {i: ways_on(room) for i, room in rooms.items() if ("room", i) not in possible.true}
        self.cut_off = set(apart)
        order = {id_: place for place, id_ in enumerate(apart)}
        for group in components(apart):
            if ("room", group[0]) not in possible.true:
                first = min(group, key=order.__getitem__)
                possible.grant(("room", first))
                others = [id_ for id_ in self._past_barriers() if id_ != first]
                message = f"the room {named([first], first)} cannot be reached from the start"
                also = f", and nor can {named(others, first, 'or')}" if others else ""
                self.review.warn("room", first, (), message + also)

    def _circles(self) -> None:
        """What is given only by things that can never happen."""
        atlas, possible = self.atlas, self.possible
        for kind, fact, table, fault in (
            ("flag", "flag", atlas.flags, "the flag {} can never be set: whatever sets it"),
            ("track", "on", atlas.tracks, "{} can never begin: whatever offers or starts it"),
            ("npc", "npc", atlas.npcs, "the NPC {} never appears: whatever places it"),
            ("item", "item", atlas.items, "nobody can get {}: whatever makes or gives it"),
        ):
            for id_ in table:
                if (fact, id_) not in possible.true:
                    message = fault.format(named([id_], id_)) + " waits on something impossible"
                    self.review.warn(kind, id_, (), message)
                    possible.grant((fact, id_))
                    self._past_barriers()

    def _idle(self) -> None:
        possible = self.possible
        for (kind, id_), needs in possible.needs.items():
            if kind != "on" and (need := possible.unmet(needs)):
                self.stuck.append((kind, id_, (), f"this {kind} can never happen", need))
        for id_, moves in possible.move_needs.items():
            for index, needs in enumerate(moves):
                if need := possible.unmet(needs):
                    fault = "this move can never be made"
                    self.stuck.append(("track", id_, ("moves", index), fault, need))
        for kind, id_, path, fault, need in self.stuck:
            if need not in possible.true and need[0] != "moved":  # that is the track's own fault
                self.review.warn(kind, id_, path, f"{fault}: {why(need, id_)}")


def lock_at(review: Review, id_: str) -> tuple[Lockable, str, str, Steps]:
    """A door's or a container's lock, and where it is written."""
    atlas = review.atlas
    if door := atlas.doors.get(id_):
        room = atlas.rooms[door.sides[0]]
        key = next(key for key, spec in room.spec.exits.items() if spec is door.spec)
        return door.spec, "room", room.id, ("exits", key)
    return atlas.items[id_], "item", id_, ["lock"]


def ways_on(room: Room) -> list[str]:
    """The rooms that one step, climb or leg of a journey can lead to."""
    onward = [way.to for way in room.exits.values()]
    if room.routes or room.descents or room.roads:
        onward += (route.rests[1][1] for route in room.routes)
        onward += (below for _, below in room.descents)
        onward += (stop for road in room.roads for stop in (road.from_, road.to, *road.waypoints))
    return onward
