"""Choosing among leads, and putting the choice into words."""

from itertools import takewhile
from typing import NamedTuple

from emberhold.content.places import Supply
from emberhold.game.hints.bearings import DEEPEST, MOST_LEADS, Lead, Leads
from emberhold.game.hints.guide import Guide, barred
from emberhold.game.hints.leads import Sleuth
from emberhold.game.shorthand import MOST_COMMANDS
from emberhold.game.supplies import supply_on
from emberhold.game.wayfinding import Way, directions, speedwalk
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style


class Advice(NamedTuple):
    text: str
    command: str  # none, if there is only waiting to do
    afterwards: str = ""  # a command to follow it

    def then(self, later: Advice) -> Advice:
        return Advice(f"{self.text}\nAfter that: {later.text}", self.command, later.command)

    def shown(self) -> str:
        lines = [self.text]
        if self.command:
            more = f", and later `{self.afterwards}`" if self.afterwards else ""
            lines.append(f"Next, type `{self.command}`{more}.")
        elif self.afterwards:
            lines.append(f"When you are ready, type `{self.afterwards}`.")
        return commands_marked("\n".join(lines))


def plan(sleuth: Sleuth, leads: Leads, depth: int = 0) -> tuple[Lead, list[Way]] | None:
    """The easiest lead that can be followed, or what must be done before it can."""
    guide = sleuth.guide
    if depth and sleuth.paths_left <= 0:
        return None
    near = sorted((lead for lead in leads if lead.room in guide.near), key=sleuth.effort)
    for lead in near[:MOST_LEADS]:
        sleuth.paths_left -= 1
        path = guide.path_to(guide.near[lead.room])
        if not (path or lead.command):
            continue
        shut, first = _hindrance(sleuth, path)
        unlit = any(guide.rooms[room].spec.dark for room in (lead.room, *(w.to for w in path)))
        if unlit and not (shut or depth or supply_on(sleuth.who, Supply.LIGHT)):
            first = sleuth.to_fetch_any("a light", sleuth.index.lights)
        if depth < DEEPEST // 2 and (before := plan(sleuth, first, depth + 1)):
            return before[0]._replace(why=lead.why + before[0].why), before[1]
        if not shut:
            return lead, path
    return None


def _hindrance(sleuth: Sleuth, path: list[Way]) -> tuple[bool, Leads]:
    """Whether something bars the way, and what might be done about the first that does."""
    guide, here = sleuth.guide, sleuth.who.holder
    for way in path:
        if unmet := guide.unmet.get((here, way)):
            return True, sleuth.guarded(unmet, [Lead(here, "")])
        lock = guide.lock_on(way)
        if lock and barred(sleuth.who, lock, here) and not sleuth.can_pick(lock):
            return True, sleuth.means_for(lock)
        here = way.to
    return False, ()


def told(guide: Guide, lead: Lead, path: list[Way]) -> Advice:
    text = " ".join(filter(None, lead.why))
    if wait := guide.waits.get(path[0]) if path else lead.wait:
        again = f"You can `{path[0].name if path else lead.command}` again in"
        return Advice(f"{text}\n{again} {words.duration(wait)}.".lstrip(), "")
    if not path:
        return Advice(text or "You are in the right place.", lead.command)
    there = f" There, `{lead.command}`." if lead.command else ""
    way = f"The way to {Style.TITLE(guide.rooms[lead.room].name)}: {directions(path)}.{there}"
    if perils := {npc.name: None for each in path for npc in guide.perils(each.to)}:
        way += f" Beware of {words.listed(map(_called, perils))}."
    step = speedwalk(list(takewhile(guide.is_clear, path[:MOST_COMMANDS]))) or guide.command_for(
        path[0]
    )
    return Advice(f"{text}\n{way}".lstrip(), step)


def _called(name: str) -> str:
    return name if name[0].isupper() else words.definite(name)
