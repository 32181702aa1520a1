"""Guards hear noises, come to look, raise the alarm, and go back to their rounds."""

from collections.abc import Iterable, Mapping

from emberhold.content.watch import WatchSpec
from emberhold.game import movement, npcs
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.conditions import holds
from emberhold.game.ledger import Record, record
from emberhold.game.perception import Sight, company, sight
from emberhold.game.stealth import eyes, hiding, noise
from emberhold.game.stealth.noise import Loudness
from emberhold.game.tracks import marking
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Detection, Tier

MOST_ANSWERING = 2  # guards who leave off their rounds for one thing


@record("alerts")
class Alert(Record):
    """Held by a guard who has left off the round."""

    goal: str = ""  # the room to go to next
    searches: int = 0  # still to be made
    doubtful: bool = False  # has found nobody yet, and will say so
    trail: tuple[str, ...] = ()  # the rooms to go back through


def _alert_of(npc: Body) -> Alert | None:
    return npc.world.find(Alert, f"alert@{npc.id}")


def _is_alert(npc: Npc) -> bool:
    return _alert_of(npc) is not None


def _watch(guard: Npc) -> WatchSpec:
    assert guard.spec.watch
    return guard.spec.watch


def _is_busy(turn: Turn, guard: Npc) -> bool:
    others = (occupied for occupied in npcs.OCCUPIED if occupied is not _is_alert)
    return any(occupied(guard) for occupied in others) or not movement.is_free(turn.by(guard))


def _on_watch(turn: Turn, among: Iterable[Npc]) -> list[Npc]:
    guards = (npc for npc in among if npc.spec.watch and not _is_busy(turn, npc))
    return sorted(guards, key=lambda guard: guard.id)


def _due(world: World, holder: str, what: str) -> bool:
    """Whether it is long enough since the last of these. If so, this one is now the last."""
    if world.flagged(holder, what):
        return False
    world.flag(holder, what, world.rules.stealth.guards.respite)
    return True


def _mark(turn: Turn, guards: Iterable[Npc], boxes: int, cause: str) -> None:
    """Each track is marked once, however many guards share it."""
    for id_ in dict.fromkeys(filter(None, (_watch(guard).raises for guard in guards))):
        tracks = marking.copies(turn, turn.world.atlas.tracks[id_])
        marking.mark(turn, [t for t in tracks if _due(turn.world, t.id, f"alarm/{cause}")], boxes)


def _rouse(turn: Turn, guard: Npc, room: str, searches: int, doubtful: bool = True) -> None:
    world, rules = turn.world, turn.world.rules.stealth
    alert = _alert_of(guard) or world.add(Alert(id=f"alert@{guard.id}", holder=guard.id))
    alert.goal = room if room != guard.holder else ""
    alert.searches, alert.doubtful = max(alert.searches, searches), doubtful
    wait = rules.guards.reaction if alert.goal else rules.recheck
    pending = world.deadline(guard.id, "alert")
    if not pending or pending.at > world.now + wait:
        world.schedule(guard.id, "alert", wait)


def _puzzle(turn: Turn, guards: list[Npc], room: str, searches: int) -> None:
    if not any((alert := _alert_of(guard)) and alert.doubtful for guard in guards):
        npcs.speak(turn.by(guards[0]), _watch(guards[0]).puzzled)
    for guard in guards[:MOST_ANSWERING]:
        _rouse(turn, guard, room, searches)


def _challenge(turn: Turn, guards: list[Npc], boxes: int, cause: str) -> None:
    """Guards call out to the actor, which shows the actor to everyone."""
    world, intruder = turn.world, turn.actor
    fresh = _due(world, intruder.id, f"challenged/{cause}")
    if fresh:
        npcs.speak(turn.by(guards[0]), _watch(guards[0]).challenge)
    if any(guard.holder == intruder.holder for guard in guards):
        hiding.reveal(turn, "{Actor} {are/is} forced out of hiding.")
    if fresh:
        _mark(turn, guards, boxes, f"{cause}/{intruder.id}")
    for guard in guards[:MOST_ANSWERING]:
        _rouse(turn, guard, intruder.holder, 0, doubtful=False)


def _minds(guard: Npc, character: Body) -> bool:
    watch = _watch(guard)
    return character.holder in watch.forbids and holds(guard.world, watch, character)


def _see(turn: Turn, seen: Mapping[Npc, Detection], lurking: bool) -> None:
    actor, rules = turn.actor, turn.world.rules.stealth.guards
    guards = [guard for guard in _on_watch(turn, seen) if lurking or _minds(guard, actor)]
    if not guards:
        return
    worst = min((seen[guard] for guard in guards), key=lambda tier: tier.step)
    guards = [guard for guard in guards if seen[guard] is worst]
    if worst is Detection.DETECTED:
        _challenge(turn, guards, rules.alarm[worst], "seen")
    elif worst is Detection.GLIMPSED:
        _puzzle(turn, guards, actor.holder, rules.searches)
        _mark(turn, guards, rules.alarm[worst], worst)
    else:
        _puzzle(turn, guards, guards[0].holder, 0)
        _mark(turn, guards, rules.alarm[worst], worst)


def _hear(turn: Turn, room: str, loudness: Loudness) -> None:
    world, actor, rules = turn.world, turn.actor, turn.world.rules.stealth.guards
    if not isinstance(actor, Character) or not actor.holder:
        return
    if actor.holder == room and not actor.fighting and loudness < Loudness.LOUD:
        here = _on_watch(turn, world.held(Npc, room))
        if watching := [guard for guard in here if sight(guard, actor, False) is Sight.CLEAR]:
            _challenge(turn, watching, rules.noise_alarm, "meddling")
    if loudness < Loudness.PLAIN:
        return
    ways = [way for way in world.atlas.rooms[room].exits.values() if way.back and way.to != room]
    heard: list[Npc] = []
    for way in ways:
        for guard in _on_watch(turn, world.held(Npc, way.to)):
            muffled = -rules.door_penalty * movement.is_shut(turn, way)
            coming = (alert := _alert_of(guard)) and alert.goal == room
            if not coming and guard not in heard and _hears(guard, loudness, muffled):
                heard.append(guard)
    if heard:
        _puzzle(turn, heard, room, rules.searches)
        _mark(turn, heard, rules.noise_alarm, "noise")


def _hears(guard: Npc, loudness: Loudness, bonus: int) -> bool:
    enough = guard.world.rules.prs.tiers[Tier.ROUGH]
    return loudness is Loudness.LOUD or eyes.roll(guard, bonus, needs_light=False) >= enough


@timer("alert")
def follow_up(turn: Turn, deadline: Deadline) -> None:
    """One step of a guard's answer: go there, keep an intruder in view, search, give up, return."""
    guard, world, rules = turn.actor, turn.world, turn.world.rules.stealth
    alert = _alert_of(guard)
    if not (alert and isinstance(guard, Npc) and guard.spec.watch):
        return world.destroy(alert)
    world.schedule(guard.id, "alert", rules.recheck)
    if _is_busy(turn, guard):
        return None
    if alert.goal:
        return _go_and_look(turn, guard, alert)
    if intruders := _intruders(guard):
        for intruder in intruders:
            _challenge(turn.by(intruder), [guard], rules.guards.alarm[Detection.DETECTED], "seen")
        return None
    if hiding.is_uneasy(guard):
        return None
    return _search(turn, guard, alert) if alert.searches else _stand_down(turn, guard, alert)


def _intruders(guard: Npc) -> list[Character]:
    present = (body for body, _ in company(guard) if isinstance(body, Character) and body.linked)
    return [each for each in present if each.cover is None and _minds(guard, each)]


def _go_and_look(turn: Turn, guard: Npc, alert: Alert) -> None:
    goal, alert.goal = alert.goal, ""
    back = goal in alert.trail
    trail = alert.trail[: alert.trail.index(goal)] if back else (*alert.trail, guard.holder)
    if len(trail) <= turn.world.rules.stealth.guards.leash and (way := npcs.way_to(guard, goal)):
        alert.trail = trail
        npcs.go(turn, way)
    else:
        alert.searches = 0


def _search(turn: Turn, guard: Npc, alert: Alert) -> None:
    rules = turn.world.rules.stealth
    made = max(0, rules.guards.searches - alert.searches)
    alert.searches -= 1
    turn.tell_others(
        "{The actor} {keep/keeps} searching." if made else "{The actor} searches about."
    )
    hiding.seek(turn, lambda: eyes.roll(guard, (made + 1) * rules.recheck_bonus))


def _stand_down(turn: Turn, guard: Npc, alert: Alert) -> None:
    world, rules = turn.world, turn.world.rules.stealth.guards
    if alert.doubtful:
        alert.doubtful = False
        if _due(world, guard.holder, "satisfied"):
            npcs.speak(turn, _watch(guard).satisfied)
        _mark(turn, [guard], -rules.noise_alarm, "calm")
    elif alert.trail:
        room, alert.trail = alert.trail[-1], alert.trail[:-1]
        if way := npcs.way_to(guard, room):
            npcs.go(turn, way)
        elif (home := (*alert.trail, room)[0]) in world.atlas.rooms:
            movement.carry_off(turn, home)  # shut out, they find another way round
    if alert.exists and (alert.trail or alert.goal):
        world.schedule(guard.id, "alert", rules.reaction)
    else:
        _dismiss(turn)


def _dismiss(turn: Turn) -> None:
    turn.world.destroy(_alert_of(turn.actor))
    turn.world.cancel(turn.actor.id, "alert")


npcs.OCCUPIED.append(_is_alert)
movement.UPROOTERS.append(_dismiss)
hiding.ALARMS.append(_see)
noise.EARS.append(_hear)
