"""Which work to suggest: a quest under way, a scene, an offer, new ground, or practice."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from emberhold.content.story import JourneySpec, QuestSpec, RankedSpec, StepSpec
from emberhold.game import sights
from emberhold.game.bodies import Character
from emberhold.game.hints.bearings import MOST_LEADS, Lead, Leads
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.hints.guide import HOPELESS, UNTOLD
from emberhold.game.hints.leads import Sleuth
from emberhold.game.hints.planning import Advice, plan, told
from emberhold.game.skills.general import FILLER
from emberhold.game.tracks import fulfillment, journal, quests
from emberhold.game.tracks.track import Track, tracks_here
from emberhold.rules import prs
from emberhold.rules.terms import SkillRank
from emberhold.text import words
from emberhold.text.style import Style

PER_BOX = 30  # steps that are worth walking to fill one more box before the fulfillment roll
PER_RANK = 60  # and to find work that is one rank less beyond the character
IN_HAND = 12  # and to stay with the quest that was last marked
MOST_QUESTS = 12  # under way, that are weighed


def fulfilling(me: Character, track: Track) -> str:
    """The command that rolls at once, since the hint shows the odds."""
    return "fulfill now" if len(journal.goals(me)) == 1 else f"fulfill {spoken(track.spec)} now"


def _quests_meant(me: Character, about: str) -> list[Track]:
    """Those whose names fit best, which is all if none is named. The latest come first."""
    typed = words.keywords(about) - FILLER - {"of"}
    going = [track for track in journal.goals(me) if not isinstance(track.spec, JourneySpec)]
    fit = {track: len(typed & words.keywords(track.spec.name)) for track in going}
    best = max(fit.values(), default=0)
    meant = (track for track in going if fit[track] == best)
    return sorted(meant, key=lambda track: -track.moved_at)[:MOST_QUESTS]


def for_work(sleuth: Sleuth, about: str) -> Advice:
    me = sleuth.who
    going = _quests_meant(me, about)
    steps: list[Lead] = []
    hopeful: list[Lead] = []
    for track in going:
        found = list(_for_quest(sleuth, track))
        steps += found
        pull = IN_HAND if track is going[0] and track.value else 0
        hopeful += (lead.easier_by(pull) for lead in found if lead.reluctance < HOPELESS)
    if chosen := plan(sleuth, hopeful):
        return told(sleuth.guide, *chosen)
    # What the builder says of a quest that no command can be found for still helps.
    stuck = [
        f"{track.called()}: {ways[0].lstrip(' -')}\n"
        for track in going[:2]
        if (ways := quests.ways_forward(track, me))
    ]
    lead_in = "".join(stuck) + "Meanwhile: " * bool(stuck)
    for leads in (_scenes, _offers, _unexplored, lambda _: steps, _pastimes):
        if chosen := plan(sleuth, leads(sleuth)):
            advice = told(sleuth.guide, *chosen)
            return advice._replace(text=lead_in + advice.text)
    alone = "There is no more work or new ground that you can reach. `who` shows who is about"
    return Advice(f"{lead_in}{alone}, and `newbie` asks them.", "who")


def _for_quest(sleuth: Sleuth, track: Track) -> Iterator[Lead]:
    me, spec = sleuth.who, track.spec
    heading = f"{track.with_bar(me.reader)}."
    if not track.stalled and track.value >= track.reach:
        why = f"{heading} You can try to finish it: {fulfillment.odds_line(track)}."
        places = spec.fulfill_in if isinstance(spec, QuestSpec) else ()
        for room in places or [me.holder]:
            short = min(HOPELESS - 1, int(PER_BOX * (track.size - track.value)))
            yield Lead(room, fulfilling(me, track), short, (why,))
        heading += " `fulfill` shows the odds of finishing now, and more progress betters them."
    if track.has_room:
        yield from (lead.because(heading) for lead in sleuth.to_move(spec))
    if quests.regroup_wait(track) == 0:
        why = f"{heading} It has lain long enough to win back lost ground."
        yield Lead(me.holder, f"regroup {spoken(spec)}", 0, (why,))


def _scenes(sleuth: Sleuth) -> Iterator[Lead]:
    for track in journal.visible(tracks_here(sleuth.who)):
        spec = track.spec
        if isinstance(spec, StepSpec) and spec.kind.welcome and track.value and not track.done:
            heading = f"{track.with_bar(sleuth.who.reader)}."
            yield from (lead.because(heading) for lead in sleuth.to_move(spec))


def _offers(sleuth: Sleuth) -> Iterator[Lead]:
    me = sleuth.who
    for spec in quests.shared_with(me):
        if quests.may_take(me, spec) and not quests.given_up(me, spec):
            yield _offer(me, me.holder, spec, "Your party is on")
    suited, seasoned = _suited(me), any(track.rank and track.done for track in journal.own(me))
    for giver in sleuth.givers():
        if not (offered := sights.offers(me, giver)):
            continue
        places = _where_to_find(sleuth, giver)
        for spec in offered:
            beyond = max(0, spec.rank.step - suited) + 2 * quests.given_up(me, spec)
            reluctance = PER_RANK * beyond + spec.rank.step + seasoned * _unskilled(me, spec)
            yield from (
                _offer(me, r, spec, how)._replace(reluctance=reluctance) for r, how in places
            )
    for id_ in (each for area in sleuth.areas for each in sleuth.index.started.get(area, ())):
        quest = sleuth.atlas.tracks.get(id_)
        if isinstance(quest, QuestSpec) and quests.may_take(me, quest):
            reluctance = UNTOLD + PER_RANK * max(0, quest.rank.step - suited)
            for lead in sleuth.to_cause("start", id_) if not quests.given_up(me, quest) else ():
                yield lead.because("There is something to be found out.", reluctance)


def _where_to_find(sleuth: Sleuth, giver: str) -> list[tuple[str, str]]:
    """A giver is a room, an NPC or an item. Each room comes with the words that lead to it."""
    places = [(giver, "There is work to be had:")] if giver in sleuth.atlas.rooms else []
    for npc in sleuth.npcs(giver)[:1]:
        places.append((npc.holder, f"{words.capital(npc.called())} has work:"))
    if giver in sleuth.atlas.items:
        found = [(sleuth.who.holder, item) for item in sleuth.at_hand if item.kind == giver]
        found += [(room, item) for room, item in sleuth.things(giver) if item.holder == room]
        places += [(r, f"{words.capital(i.called(True))} tells of work:") for r, i in found]
    return places


def _offer(me: Character, room: str, spec: QuestSpec, how: str) -> Lead:
    why = f"{how} {Style.TITLE(spec.name)}, {words.indefinite(spec.rank.label)} quest."
    return Lead(room, f"accept {spoken(spec)}", 0, (why,))


def _suited(me: Character) -> int:
    """The step of the hardest rank that is sensible: one above any that they have won twice."""
    won = Counter(track.rank.step for track in journal.own(me) if track.rank and track.done)
    best = max(me.skills.values(), default=0)
    master = prs.rank_of(me.world.rules.prs, best) is SkillRank.MASTER
    return max([2 * master, *(step + (times > 1) for step, times in won.items())])


def _unskilled(me: Character, spec: RankedSpec) -> int:
    """By the better half of its moves, since not all of them need be made."""
    atlas, levels = me.world.atlas, []
    usual = {"pick": "lockpicking", "gather": "herbalism", "climb": "climbing"}
    for move in spec.moves:
        if attempt := atlas.attempts.get(move.attempt or ""):
            levels.append(me.skill(attempt.skill))
        elif move.event in usual:
            levels.append(me.skill(usual[move.event]))
        elif move.exchange or move.defeat:
            arms = (item.spec.weapon for item in me.carried if item.spec.weapon)
            levels.append(max(map(me.skill, arms), default=0))
    better = sorted(levels)[len(levels) // 2 :]
    return max(0, 70 - sum(better) // len(better)) // 3 if better else 0


def _unexplored(sleuth: Sleuth) -> Leads:
    new = (room for room in sleuth.guide.near if room not in sleuth.guide.visited)
    why = ("There is ground that you have not yet seen.",)
    return [Lead(room, "", 0, why) for room in islice(new, MOST_LEADS)]


def _pastimes(sleuth: Sleuth) -> Iterator[Lead]:
    why = "No work is on offer, but skills grow with use."
    yield from (lead.because(why) for lead in sleuth.to_practise())
