"""What an NPC means to do next, and what it gives away."""

from emberhold.game.bodies import Npc
from emberhold.game.fighting.arming import is_beast
from emberhold.game.fighting.fighters import Act, Fighter, beaten
from emberhold.rules import combat
from emberhold.rules.rulebook_combat import TemperRow
from emberhold.rules.terms import Stance, Temper
from emberhold.text import sentence

HALF = 50

_PEOPLE = {
    Stance.GUARDED: (
        "{The actor} gives ground, elbows in, waiting for you.",
        "{The actor} draws back and covers up.",
    ),
    Stance.STEADY: (
        "{The actor} squares up, weight even on both feet.",
        "{The actor} circles at an even pace.",
    ),
    Stance.BOLD: (
        "{The actor} steps in, weight on the front foot.",
        "{The actor} edges forward, looking for a way in.",
    ),
    Stance.RECKLESS: (
        "{The actor} winds up for a huge blow, wide open.",
        "{The actor} roars, and forgets to guard at all.",
    ),
}
_BEASTS = {
    Stance.GUARDED: (
        "{The actor} backs off, head low, waiting for you.",
        "{The actor} shrinks away and watches your hands.",
    ),
    Stance.STEADY: (
        "{The actor} circles at an even pace.",
        "{The actor} holds its ground, unblinking.",
    ),
    Stance.BOLD: (
        "{The actor} stalks forward, looking for a way in.",
        "{The actor} darts forward and back, closer each time.",
    ),
    Stance.RECKLESS: (
        "{The actor} bunches to hurl itself at you, wide open.",
        "{The actor} is in a frenzy, heedless of harm.",
    ),
}


def temper_of(npc: Npc) -> TemperRow:
    """One who is peaceful, and is set on a player all the same, fights by the book."""
    return npc.world.rules.combat.tempers[npc.spec.temper or Temper.DRILLED]


def plan(me: Fighter) -> None:
    """Settle the coming exchange, before any player has given an order for it."""
    npc, world = me.body, me.world
    assert isinstance(npc, Npc)
    temper, hurt = temper_of(npc), beaten(npc)
    _choose_target(me)
    if hurt >= (npc.spec.nerve or temper.nerve):
        me.act, npc.stance, me.shown = Act.FLEE, Stance.GUARDED, Stance.GUARDED
        return
    foe = me.foe
    habit = foe.shown if foe and foe.kept and temper.adapts else None
    answer = habit and combat.answer_to(world.rules.combat, habit)
    npc.stance = me.shown = answer or world.dice.choose(
        temper.hurt if hurt >= HALF else temper.stances
    )
    if temper.feints and world.dice.choose(range(temper.feints)) == temper.feints - 1:
        # It shows the stance whose answer it is ready for.
        stances = world.rules.combat.stances
        me.shown = stances[stances[npc.stance].answers].answers
    if me.momentum >= temper.burns_at or hurt >= HALF:
        me.burning = me.momentum


def _choose_target(me: Fighter) -> None:
    """Turn on whoever is striking at it, and leave alone one whose link is lost."""
    foes = [each for each in me.foes if not each.absent] or me.foes
    threats = [each for each in foes if each.foe is me] or foes
    if threats and me.foe not in threats:
        me.target = me.world.dice.choose(threats).holder


def tell(me: Fighter) -> str:
    """The same words each time it is asked, so that looking again shows nothing new."""
    npc = me.body
    assert isinstance(npc, Npc)
    if me.act is Act.FLEE:
        template = "{The actor} has lost heart, and is looking for a way out."
    else:
        ways = npc.spec.tells.get(me.shown) or (_BEASTS if is_beast(npc) else _PEOPLE)[me.shown]
        template = ways[me.fight.fought % len(ways)]
    return sentence.tell(template, {"actor": npc})
