"""The rolls of a fight: striking, the three defences, fleeing and pursuit."""

from functools import cached_property, lru_cache

from emberhold.game.attempts.attempt import Modifiers, Prospect, total_of
from emberhold.game.bodies import Body, Npc
from emberhold.game.fighting import arming, contests, gear
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Fighter, fighter_of
from emberhold.game.turn import Turn
from emberhold.game.wounds import boxes_in
from emberhold.rules import combat, prs
from emberhold.rules.rulebook_combat import Combat
from emberhold.rules.terms import Defence, Heft, Stance

ATHLETICS = "athletics"
SKILL_PER_STAMINA = 5  # what a point of stamina is reckoned to be worth, in choosing a defence

_LEGS = ("left leg", "right leg", "foreleg", "hind leg")
_LIMBS = {
    Defence.BLOCK: ("hurt arm", ("left arm",)),
    Defence.PARRY: ("hurt arm", ("right arm",)),
    Defence.DODGE: ("hurt leg", _LEGS),
}


def _lame(body: Body, like: Defence) -> tuple[str, int]:
    why, parts = _LIMBS[like]
    return why, -body.world.rules.combat.limb_penalty * boxes_in(body, *parts)


@lru_cache(maxsize=512)
def _meaning(rules: Combat, net: int, attacking: bool) -> Prospect:
    if blow := combat.blow_of(rules, net):
        name = f"a {blow.label} Blow"
        return (
            Prospect(blow.step + 1, name) if attacking else Prospect(-blow.step, f"you take {name}")
        )
    if combat.is_opening(rules, net):
        return Prospect(-1, "you give an Opening") if attacking else Prospect(2, "an Opening")
    return Prospect(0, "no blow") if attacking else Prospect(1, "no blow")


class Strike(Side):
    kind = "strike"
    attacking = True

    @cached_property
    def stamina(self) -> int:
        return self.rules.combat.hefts[arming.heft_of(self.turn.actor) or Heft.LIGHT].stamina

    def meaning(self, lead: int) -> Prospect:
        return _meaning(self.rules.combat, lead, attacking=True)

    def circumstances(self) -> Modifiers:
        rules, me, body = self.rules.combat, self.me, self.turn.actor
        armour = gear.armour_of(self.rival.turn.actor)
        closed_on = arming.shoots(body) and not me.aloof
        pressed = closed_on and any(f.foe is me and not arming.shoots(f.body) for f in me.foes)
        return [
            *super().circumstances(),
            _lame(body, Defence.PARRY),
            ("their armour", -gear.cover(armour) if armour else 0),
            (
                "finding the measure",
                rules.measure * max(0, me.fight.fought + 1 - rules.measure_after),
            ),
            ("ambush", rules.ambush * me.ambush),
            ("hard pressed", -rules.hard_pressed * pressed),
        ]


class Guard(Side):
    """The attempt's skill is the name of its defence."""

    kind = "guard"
    attacking = False

    @cached_property
    def defence(self) -> Defence:
        return Defence(self.attempt.skill)

    @property
    def stamina(self) -> int:
        return self.rules.combat.defences[self.defence]

    @property
    def weighty(self) -> bool:
        return is_weighty(self.rival.turn.actor, self.rival.me.stance)

    def meaning(self, lead: int) -> Prospect:
        return _meaning(self.rules.combat, -lead, attacking=False)

    def circumstances(self) -> Modifiers:
        rules = self.rules.combat
        return [
            *super().circumstances(),
            *_weaknesses(self.turn.actor, self.defence, self.weighty),
            ("outnumbered", -rules.outnumbered * self.me.met),
            ("ambushed", -rules.ambush * self.rival.me.ambush),
        ]


class Flight(Side):
    kind = "flight"
    attacking = False

    @property
    def stamina(self) -> int:
        return self.rules.combat.flight_stamina

    def meaning(self, lead: int) -> Prospect:
        return Prospect(1, "you get away") if lead >= 0 else Prospect(0, "you are cut off")

    def circumstances(self) -> Modifiers:
        bonus = self.rules.combat.flight_bonus * self.me.tries
        return [
            *super().circumstances(),
            _lame(self.turn.actor, Defence.DODGE),
            ("earlier tries", bonus),
        ]


class Pursuit(Flight):
    kind = "pursuit"
    attacking = True

    def meaning(self, lead: int) -> Prospect:
        return Prospect(1, "you cut them off") if lead > 0 else Prospect(0, "they get away")

    def circumstances(self) -> Modifiers:
        return [*Side.circumstances(self), _lame(self.turn.actor, Defence.DODGE)]


def is_weighty(attacker: Body, stance: Stance) -> bool:
    heavy = arming.heft_of(attacker) is Heft.HEAVY or stance is Stance.RECKLESS
    return heavy and not arming.shoots(attacker)


def _weaknesses(body: Body, defence: Defence, weighty: bool) -> Modifiers:
    rules = body.world.rules.combat
    return [
        _lame(body, defence),
        ("weighty blow", -rules.poor_parry * (defence is Defence.PARRY and weighty)),
        ("no room", -rules.cramped * (defence is Defence.DODGE and body.room.spec.cramped)),
    ]


def lacks(body: Body, defence: Defence, attacker: Body | None = None) -> str:
    """Why a defence cannot be used, if it cannot."""
    if defence is Defence.BLOCK and not gear.shield_of(body):
        return "you have no shield on your arm"
    if defence is Defence.PARRY and (not gear.weapon_of(body) or arming.shoots(body)):
        return "you have no weapon in hand to parry with"
    if defence is Defence.PARRY and attacker and arming.shoots(attacker):
        return "a shot cannot be parried"
    return ""


def defence_against(body: Body, attacker: Body) -> Defence:
    """The one ordered, if it can be used; else the likeliest against that weapon."""
    usable = [each for each in Defence if not lacks(body, each, attacker)]
    ordered = body.spec.defence if isinstance(body, Npc) else body.defence
    if ordered and ordered in usable:
        return ordered
    # An NPC expects the stance that it last saw. Reading a tell is left to the player.
    foe = fighter_of(attacker) if isinstance(body, Npc) else None
    rules, weighty = body.world.rules, is_weighty(attacker, foe.shown if foe else Stance.STEADY)

    def merit(defence: Defence) -> int:
        base = body.skill(defence)
        skill = base + total_of(_weaknesses(body, defence, weighty))
        skill -= gear.hindrance(body) * (defence is Defence.DODGE)
        tiring = SKILL_PER_STAMINA * rules.combat.defences[defence]
        jarred = SKILL_PER_STAMINA * (defence is Defence.BLOCK and weighty)
        return prs.stages_for(rules.prs, base) * (skill - tiring - jarred)

    return max(usable, key=merit)


def blow(turn: Turn, attacker: Fighter, defender: Fighter) -> Side:
    body, target = attacker.body, defender.body
    defence = defence_against(target, body)
    tools = {Defence.BLOCK: gear.shield_of(target), Defence.PARRY: gear.weapon_of(target)}
    return contests.pair(
        turn,
        (attacker, Strike, arming.weapon_skill(body), gear.weapon_of(body)),
        (defender, Guard, defence.value, tools.get(defence)),
    )


def chase(turn: Turn, runner: Fighter, pursuer: Fighter) -> Side:
    return contests.pair(
        turn, (runner, Flight, ATHLETICS, None), (pursuer, Pursuit, ATHLETICS, None)
    )
