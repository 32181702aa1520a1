"""Combat goals: quests that are taken up by fighting, and end the fight when fulfilled."""

from emberhold.content.story import QuestSpec
from emberhold.content.vocabulary import Start
from emberhold.game.bodies import Character, Npc
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, perform
from emberhold.game.fighting.fighters import Fight, fighter_of
from emberhold.game.tracks.track import Track, track_for
from emberhold.game.turn import Turn


def goals_against(npc: Npc) -> list[QuestSpec]:
    listeners = npc.world.atlas.listeners.get(("exchange", npc.kind), ())
    specs = {each[0].id: each[0] for each in listeners if isinstance(each, tuple)}
    return [s for s in specs.values() if isinstance(s, QuestSpec) and npc.kind in s.against]


def take_up(turn: Turn, npc: Npc) -> None:
    """A goal that nobody offers is the actor's as soon as they cross swords."""
    for spec in goals_against(npc):
        if not spec.offered_by and holds(turn.world, spec, turn.actor):
            start = Start.model_construct(start=spec.id)  # at once, so that the first blow counts
            perform(start, turn, Cue.for_actor(turn, spec.id, spec.origin))


def at_stake(player: Character, tracks: list[Track]) -> list[Track]:
    """Those that can be fulfilled in the player's fight, which is between its exchanges."""
    me = fighter_of(player)
    foes = [each.body for each in me.foes] if me and not me.fight.under_way else []
    wanted = {spec.id for foe in foes if isinstance(foe, Npc) for spec in goals_against(foe)}
    return [track for track in tracks if track.definition in wanted]


def is_last_stand(fight: Fight, npc: Npc) -> bool:
    """Whether losing this NPC would leave an open goal with nobody to win it from."""
    others = {b.kind for f in fight.fighters if isinstance(b := f.body, Npc) and b is not npc}
    return any(
        others.isdisjoint(spec.against) and any(_is_open(spec, each) for each in fight.players)
        for spec in goals_against(npc)
    )


def _is_open(spec: QuestSpec, player: Character) -> bool:
    track = track_for(player.world, spec.id, player)
    return bool(track and not track.done)
