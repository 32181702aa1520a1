"""Bringing what the database remembers in line with what the world files now define."""

from emberhold.content.story import StepSpec
from emberhold.game import locks, npcs, presence, stock, triggers
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Character, Npc
from emberhold.game.fighting import fights
from emberhold.game.items import Item
from emberhold.game.ledger import AWAY, WORLD
from emberhold.game.patches import plant
from emberhold.game.tracks import marking
from emberhold.game.tracks.track import Track, holder_for
from emberhold.game.turn import Turn
from emberhold.game.world import World


def open_world(turn: Turn) -> None:
    world, atlas = turn.world, turn.world.atlas
    _rehome_strays(world)
    for item in world.every(Item):
        stock.conform(item)
        if item.placed and item.spec.items:
            stock.furnish(world, item.id, item.spec.items)
    for room in atlas.rooms.values():
        stock.furnish(world, room.id, room.spec.items)
        plant(world, room)
    for door in atlas.doors.values():
        locks.fit(world, door)
    for track in world.every(Track):
        marking.conform(track)
    for spec in atlas.tracks.values():
        if isinstance(spec, StepSpec) and not spec.dormant and holder_for(spec, None) == WORLD:
            marking.start(turn, spec, WORLD)
    npcs.man_posts(turn, atlas.posts.values())
    triggers.wind_clocks(world)
    fights.suspend_all(turn)
    for character in world.every(Character):
        if character.holder != AWAY and not character.linked:
            presence.await_player(turn.by(character))


def _rehome_strays(world: World) -> None:
    """A room that is gone keeps what the files placed in it, in case it was only misspelt."""
    atlas = world.atlas
    for npc in world.every(Npc):
        posted = npc.id in atlas.posts or npc.id.startswith(npcs.SPAWNED)
        if not posted or npc.kind not in atlas.npcs or npc.holder not in atlas.rooms:
            world.destroy(npc)
    for character in world.every(Character):
        if character.holder != AWAY and character.holder not in atlas.rooms:
            character.holder = atlas.start
            world.destroy(attempt_of(character))
    for item in world.every(Item):
        holder = item.holder
        while (around := world.find(Item, holder)) and around.placed:
            holder = around.holder
        if not (item.placed or holder in atlas.rooms or holder in world.records):
            item.holder = atlas.start
