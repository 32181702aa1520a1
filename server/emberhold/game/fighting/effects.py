"""A builder's `attack` and `rout`."""

from emberhold.content import vocabulary as v
from emberhold.game import npcs
from emberhold.game.bodies import Npc, npcs_in
from emberhold.game.cues import Cue
from emberhold.game.effects import once, personal
from emberhold.game.fighting import fights
from emberhold.game.turn import Turn


@personal
def attack(turn: Turn, effect: v.Attack, cue: Cue) -> None:
    """The free ones of the kind are shared out among those on whom it falls."""
    here = npcs_in(turn.world, turn.actor.holder)
    free = [npc for npc in here if npc.kind == effect.attack and not npc.fighting]
    company = [each for each in cue.people if each.holder == turn.actor.holder]
    for npc in free[:: len(company) - company.index(turn.player)]:
        fights.set_upon(turn, npc, turn.player)


@once
def rout(turn: Turn, effect: v.Rout, cue: Cue) -> None:
    for room in effect.in_ or cue.rooms:
        for npc in turn.world.held(Npc, room):
            if npc.kind == effect.rout:
                turn.by(npc).narrate("{The actor} {turn/turns} tail, and {are/is} gone.")
                fights.withdraw(turn.by(npc))
                npcs.return_later(turn.world, npc)
                turn.world.destroy(npc)
