"""Lessons from teachers."""

from emberhold.content.crafts import Lesson
from emberhold.game import growth, npcs
from emberhold.game.attempts import stages
from emberhold.game.bodies import Npc
from emberhold.game.choosing import Option, choose
from emberhold.game.conditions import holds
from emberhold.game.items import money
from emberhold.game.parser import command
from emberhold.game.scopes import npc, others
from emberhold.game.trade import coins
from emberhold.game.turn import Refused, Turn
from emberhold.game.wounds import rouse
from emberhold.rules.growth import taught
from emberhold.text import words
from emberhold.text.sentence import commands_marked


@command(
    "train|learn|practice|practise",
    "train|learn|practice|practise <skill:text>",
    "train|learn with|from <teacher:npc>",
    "train|learn <skill:text> with|from <teacher:npc>",
    hands=True,
)
def train(turn: Turn, skill: str = "", teacher: Npc | None = None) -> None:
    """Take a lesson from a teacher, or see what those here can teach.

    A craft, or medicine, does not grow until you have had a first lesson. See `help teachers`.

    > train
    > learn smithing
    > learn smithing from smith
    """
    here = [each for each in others(turn) if isinstance(each, Npc) and each.spec.teaches]
    if teacher and not teacher.spec.teaches:
        raise Refused("{The teacher} has nothing to teach.", teacher=teacher)
    if not (teachers := [teacher] if teacher else here):
        raise Refused("Nobody here teaches. `help teachers` says who does.")
    if not skill:
        return _offers(turn, teachers)
    specs = turn.world.atlas.skills
    taught_here = dict.fromkeys(id_ for each in teachers for id_ in each.spec.teaches)
    options = [Option(specs[id_].name, id_, id_) for id_ in taught_here]
    if not teacher and any(words.keywords(skill) <= each.words for each in teachers):
        return _offers(turn, [npc(turn, skill)])
    id_ = choose(turn, skill, options, "You cannot learn {phrase} here. `train` says what you can.")
    able = [each for each in teachers if id_.value in each.spec.teaches]
    return _lesson(turn, min(able, key=lambda t: bool(_objection(turn, t, id_.value))), id_.value)


def _offers(turn: Turn, teachers: list[Npc]) -> None:
    for teacher in {each.kind: each for each in teachers}.values():
        turn.tell("{The teacher} teaches:", teacher=teacher)
        for skill, lesson in teacher.spec.teaches.items():
            name = turn.world.atlas.skills[skill].name
            how = commands_marked(f"`learn {name.lower()}`")
            gain = (
                f"{how} takes you from {turn.actor.skill(skill)} to {_after(turn, skill, lesson)}."
            )
            price = f", {money(lesson.price)} a lesson" if lesson.price else ""
            terms = f"{name}, up to {lesson.up_to}{price}."
            turn.show(f"  {terms} {_objection(turn, teacher, skill) or gain}")
        waits = sorted({_wait(turn, lesson) for lesson in teacher.spec.teaches.values()})
        turn.tell(
            "After a lesson, the next in that skill must wait {waits} of real time.",
            waits=words.listed(map(words.duration, waits), "or"),
        )


def _wait(turn: Turn, lesson: Lesson) -> float:
    return lesson.every or turn.world.rules.growth.day


def _after(turn: Turn, skill: str, lesson: Lesson) -> int:
    me = turn.actor
    return taught(turn.world.rules, me.skill(skill), me.opening(skill), lesson.up_to)


def _objection(turn: Turn, teacher: Npc, skill: str) -> str:
    world, lesson, who = turn.world, teacher.spec.teaches[skill], teacher.called(True)
    name = world.atlas.skills[skill].name
    if turn.actor.skill(skill) >= lesson.up_to:
        return f"You know all that {who} can teach of {name}."
    if not holds(world, lesson, turn.actor):
        return lesson.refusal or f"{words.capital(who)} will not teach you that yet."
    if any(occupied(teacher) for occupied in npcs.OCCUPIED):
        return f"{words.capital(who)} is busy."
    if wait := world.flagged(turn.actor.id, f"lesson/{skill}"):
        time = f"{words.duration(wait)} of real time"
        return f"Your last lesson in {name} needs another {time} to sink in."
    return ""


def _lesson(turn: Turn, teacher: Npc, skill: str) -> None:
    world, me, lesson = turn.world, turn.player, teacher.spec.teaches[skill]
    stages.check_free(me)
    if objection := _objection(turn, teacher, skill):
        raise Refused("{why}", why=objection)
    coins.check_purse(me, lesson.price)
    rouse(turn)
    if coins.melt(me, lesson.price, coins.Cause.LESSON):
        turn.tell("You pay {price}.", price=money(lesson.price))
    first = growth.is_untaught(me, skill)
    turn.narrate(
        "{The teacher} {give/gives} {actor} {which} lesson in {skill}.",
        teacher=teacher,
        which="a first" if first else "a",
        skill=world.atlas.skills[skill].name,
    )
    if lesson.say:
        npcs.speak(turn.by(teacher), lesson.say)
    world.flag(me.id, f"lesson/{skill}", _wait(turn, lesson))
    growth.rise(turn, skill, _after(turn, skill, lesson) - me.skill(skill))
    if first:
        turn.tell("From now on it will grow with use.")
    if me.skill(skill) < lesson.up_to:
        wait = words.duration(_wait(turn, lesson))
        turn.tell("You can have another lesson in it after {wait} of real time.", wait=wait)
