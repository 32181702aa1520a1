"""Criticals mark a skill, rest turns marks into growth, and a new rank is an occasion."""

from emberhold.game.bodies import Body, Character
from emberhold.game.ledger import Record, record
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules import growth, prs
from emberhold.rules.terms import SkillRank, Tier
from emberhold.text import words
from emberhold.text.style import Style

_FELT = {
    SkillRank.APPRENTICE: "What you used to puzzle over, you now simply do.",
    SkillRank.JOURNEYMAN: "You have stopped asking yourself how your teacher would do it.",
    SkillRank.MASTER: "There is nobody left to copy. From here on, others will be copying you.",
}
_SEEN = {
    SkillRank.APPRENTICE: "Something dawns on {actor}, who is now an Apprentice in {skill}.",
    SkillRank.JOURNEYMAN: "{Actor} {stand/stands} a little taller: a Journeyman in {skill}.",
    SkillRank.MASTER: "A stillness comes over {actor}, who is from this day a Master of {skill}.",
}


@record("practice")
class Practice(Record):
    """Where a character stands with one skill that they have used."""

    skill: str
    marked: bool = False
    rolled_at: tuple[float, ...] = ()  # the latest growth rolls, oldest first

    @property
    def wait(self) -> float:
        """Until it can be rolled for."""
        return max(0, growth.next_roll(self.world.rules, self.rolled_at) - self.world.now)


def is_untaught(me: Character, skill: str) -> bool:
    spec = me.world.atlas.skills.get(skill)
    return spec is None or (spec.learned and skill not in me.skills)


def mark(me: Character, skill: str, level: int) -> bool:
    """Note a critical at a task of this level. True if the skill is newly marked."""
    world, id_ = me.world, f"practice@{me.id}/{skill}"
    if is_untaught(me, skill) or not growth.teaches(world.rules, me.skill(skill), level):
        return False
    practice = world.find(Practice, id_) or world.add(Practice(id=id_, holder=me.id, skill=skill))
    if practice.marked:
        return False
    practice.marked = True
    plan_reflection(me)
    return True


def marks(body: Body) -> list[Practice]:
    skills = body.world.atlas.skills
    own = body.world.held(Practice, body.id)
    return sorted((p for p in own if p.marked and p.skill in skills), key=lambda p: p.skill)


def marks_line(me: Character) -> str:
    skills = me.world.atlas.skills
    names = [
        skills[each.skill].name + (f" (in {words.duration(each.wait)})" if each.wait else "")
        for each in marks(me)
    ]
    return f"{Style.GOOD('Marked')}, to grow at rest: {words.listed(names)}." if names else ""


def plan_reflection(body: Body) -> None:
    """Call when a rest begins or ends."""
    world = body.world
    if body.resting and (marked := marks(body)):
        soonest = min(each.wait for each in marked)
        world.schedule(body.id, "reflect", max(world.rules.growth.rest, soonest))
    else:
        world.cancel(body.id, "reflect")


@timer("reflect")
def reflection_due(turn: Turn, deadline: Deadline) -> None:
    reflect(turn)
    plan_reflection(turn.actor)


def reflect(turn: Turn) -> None:
    """Roll for each mark whose time has come."""
    world, me = turn.world, turn.player
    for practice in marks(me):
        if practice.wait:
            continue
        practice.marked = False
        practice.rolled_at = (*practice.rolled_at, world.now)[-world.rules.growth.rolls_a_day :]
        before, roll = me.skill(practice.skill), world.dice.roll(prs.DIE)
        after = growth.raised(world.rules, before, roll)
        turn.tell(
            "You think over your {skill}: rolled {roll}, needing more than {before}.{nothing}",
            skill=world.atlas.skills[practice.skill].name,
            roll=roll,
            before=before,
            nothing="" if after > before else " Nothing new comes of it this time.",
        )
        if after > before:
            rise(turn, practice.skill, after - before)


def rise(turn: Turn, skill: str, by: int) -> None:
    """Raise one of the actor's skills, by whatever means."""
    rules, me, name = turn.world.rules.prs, turn.player, turn.world.atlas.skills[skill].name
    before = me.skill(skill)
    me.train(skill, by)
    now = me.skill(skill)
    turn.show(Style.GOOD(f"Your {name} rises to {now}."))
    rank = prs.rank_of(rules, now)
    if rank.step <= prs.rank_of(rules, before).step:
        return
    stages, had = prs.stages_for(rules, now), prs.stages_for(rules, before)
    best = prs.best_total(rules, stages)
    change = f"You now roll {words.counted(stages, 'stage')} where you rolled {had}"
    if had == 1:
        change += ", and choose between them whether to press or hold"
    reach = f"Your best total is {best} SP"
    tier = prs.tier_of(rules, best)
    if tier is not prs.tier_of(rules, prs.best_total(rules, had)):
        reach += f": {tier.label} work is within your reach"
    elif tier is Tier.LEGENDARY:
        reach += f": {tier.label} work no longer takes a miracle"
    heading = Style.TITLE(f"You are now {words.indefinite(rank.label)} in {name}.")
    turn.show(f"{heading}\n{_FELT[rank]}\n{change}. {reach}.")
    turn.tell_others(_SEEN[rank], skill=name)
