"""A character's sheet, and who is playing."""

from operator import attrgetter

from emberhold.game import paging
from emberhold.game.attempts.attempt import hindrances
from emberhold.game.bodies import Character, Role
from emberhold.game.fighting.fighters import toughness
from emberhold.game.growth import marks_line
from emberhold.game.parser import command
from emberhold.game.sights import upbringing
from emberhold.game.social.audiences import playing
from emberhold.game.tracks.track import tracks_of
from emberhold.game.turn import Turn
from emberhold.game.wounds import boxes_in, recoveries, wound_penalty
from emberhold.rules import prs
from emberhold.rules.terms import Characteristic, SkillRank
from emberhold.text import words
from emberhold.text.style import Style

MOST_LISTED = 200


@command("sheet|score|stats|sc")
def sheet(turn: Turn) -> None:
    """Show your characteristics, skills, stamina, wounds and personal tracks.

    > sheet
    """
    me = turn.player
    scores = [f"{each.label} {me.score(each)}" for each in Characteristic]
    lines = [f"{Style.TITLE(me.name)}: {upbringing(me)}."]
    if me.reader:
        lines.append(", ".join(scores) + ".")
    else:
        lines += (
            "  " + "".join(f"{s:<18}" for s in scores[at : at + 3]).rstrip() for at in (0, 3, 6)
        )
    load = f"{round(me.load, 1):g} of {me.greatest_load:g}"
    lines.append(f"Stamina {me.stamina} of {me.full_stamina}. Load {load}. Coins {me.coins:,}.")
    lines += _skills(me)
    if weights := [f"{why} {n:+}" for why, n in hindrances(me, "", needs_light=False) if n]:
        lines.append(Style.BAD(f"On every skill: {', '.join(weights)}."))
    own = (track for track in tracks_of(turn.world, me.id) if not (track.secret or track.done))
    lines += (f"{track.called()} {track.drawn(me.reader)}" for track in own)
    turn.show("\n".join(lines))


@command("wounds|health|hp|status")
def wounds(turn: Turn) -> None:
    """Show your stamina and your hurts, and what they take off your skills.

    > wounds
    """
    me = turn.player
    state = "No wounds."
    if boxes := boxes_in(me):
        state = f"Wounds {boxes} (you fall at {toughness(me)}), "
        state += f"and {-wound_penalty(me)} to every skill."
    lines = [f"Stamina {me.stamina} of {me.full_stamina}. {state}"]
    lines += (f"{t.called()} {t.drawn(me.reader)}" for t in recoveries(me) if not t.secret)
    turn.show("\n".join(lines))


@command("skills")
def skills(turn: Turn) -> None:
    """List your skills by rank. A higher rank rolls more stages.

    > skills
    """
    turn.show("\n".join(_skills(turn.player)))


def _skills(me: Character) -> list[str]:
    rules, specs = me.world.rules.prs, me.world.atlas.skills
    best_first = sorted(specs, key=lambda id_: (-me.skill(id_), id_))
    lines = []
    for rank in reversed(SkillRank):
        held = [i for i in best_first if prs.rank_of(rules, me.skill(i)) is rank]
        if held:
            heading = f"{rank.label} ({words.counted(rules.ranks[rank].stages, 'stage')}):"
            listed = ", ".join(f"{specs[id_].name} {me.skill(id_)}" for id_ in held)
            lines.append(f"{Style.NOTICE(heading)} {listed}")
    if marked := marks_line(me):
        lines.append(marked)
    return lines


@command("who", "who <start:word>")
def who(turn: Turn, start: str = "") -> None:
    """List who is playing, or those whose names begin in some way.

    > who
    > who br
    """
    world, start = turn.world, start.capitalize()
    found = playing(world)
    heading = f"{words.counted(len(found), 'player')} in the game"
    if start:
        found = [each for each in found if each.name.capitalize().startswith(start)]
        heading += f", {len(found) or 'none'} of them beginning {words.excerpt(start)}"
    names = [
        each.called() + ("" if (role := each.account.role) is Role.PLAYER else f" ({role})")
        for each in sorted(found, key=attrgetter("name"))[:MOST_LISTED]
    ]
    if (more := len(found) - MOST_LISTED) > 0:
        names.append(f"{more} more (add the start of a name to see them)")
    paging.show(turn, f"{heading}: {words.listed(names)}." if names else f"{heading}.")
