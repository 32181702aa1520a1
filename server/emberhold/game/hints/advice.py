"""What matters most just now: danger first, then the body, then work."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from emberhold.content.places import Supply
from emberhold.content.story import JourneySpec, QuestSpec, RankedSpec, StepSpec
from emberhold.game import sights, wounds
from emberhold.game.attempts import forecast, stages
from emberhold.game.bodies import Character, Npc
from emberhold.game.crafts.recipes import is_spare
from emberhold.game.fighting import goals
from emberhold.game.fighting.fighters import beaten, fighter_of, is_asked
from emberhold.game.hints import gazetteer
from emberhold.game.hints.bearings import MOST_LEADS, Lead, Leads
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.hints.guide import HOPELESS, UNTOLD, Guide
from emberhold.game.hints.leads import Sleuth
from emberhold.game.hints.planning import Advice, plan, told
from emberhold.game.locks import to_hand
from emberhold.game.perception import is_dark
from emberhold.game.pondering import EFFORT_A_TURN, Thought
from emberhold.game.supplies import supply_on
from emberhold.game.tracks import fulfillment, journal, quests, road
from emberhold.game.tracks.track import Track, tracks_here
from emberhold.game.turn import Turn
from emberhold.rules import prs
from emberhold.rules.odds import percent
from emberhold.rules.terms import SkillRank
from emberhold.text import words
from emberhold.text.style import Style

HURT = 8  # off every skill, at which wounds come before work
WINDED, RECOVERED = 0.25, 0.75  # shares of full stamina
SPARE_LOAD = 1
LOSING = 60  # percent of the way to falling
PER_BOX = 30  # steps that are worth walking to fill one more box before the fulfillment roll
PER_RANK = 60  # and to find work that is one rank less beyond the character
MOST_QUESTS = 12  # under way, that are weighed


def urgent(turn: Turn) -> Advice | None:
    return _mid_attempt(turn) or _mid_fight(turn.player)


def considered(me: Character) -> Thought:
    care = _for_the_body(me)
    if care and care.command not in ("rest", ""):
        return care.shown()
    if not (work := _on_the_road(me)):
        yield from gazetteer.prepare(me.world)
        guide = Guide(me)
        yield from guide.explore()
        yield EFFORT_A_TURN  # the weighing has a turn to itself
        work = _for_work(Sleuth(guide))
    if not care:
        return work.shown()
    typing = f" Type `{work.command}`." if work.command else ""
    return Advice(f"{care.text}\nAfter that: {work.text}{typing}", care.command).shown()


def _mid_attempt(turn: Turn) -> Advice | None:
    skill = stages.under_way(turn)
    if not skill or (skill.attempt.rival and not is_asked(turn.actor)):
        return None
    doing = f"You are {skill.doing}."
    if skill.pace:
        return Advice(f"{doing} Wait: each stage comes by itself. To stop, `hold`.", "")
    better, worse = forecast.better_and_worse(skill)
    odds = f"If you go on, it is {percent(better)} to end better and {percent(worse)} worse."
    if not better:
        return Advice(f"{doing} Going on can gain you nothing.", "hold")
    failing = not skill.attempt.rival and forecast.standing(skill).worth <= 0
    pressing = better > worse or failing
    return Advice(
        f"{doing} {odds} `press` rolls again; `hold` stops.", "press" if pressing else "hold"
    )


def _mid_fight(me: Character) -> Advice | None:
    if not (fighter := fighter_of(me)):
        return None
    if fighter.fight.under_way or fighter.ready:
        return Advice("Your orders are given. Wait for the exchange.", "")
    for track in goals.at_stake(me, _goals(me)):
        if not fulfillment.obstacle(track, me) and (track.value >= track.size or beaten(me) > 0):
            return Advice(f"You can end this fight: {_chances(track)}", _fulfilling(me, track))
    if beaten(me) >= LOSING:
        way_out = "flee" if sights.open_ways(me) else "yield"
        return Advice("You are near to falling. `flee` runs, and `yield` gives in.", way_out)
    more = "`fight` shows how it stands, `stance` answers your foe's, and `flee` gets you out."
    return Advice(f"You are in a fight. {more}", "attack")


def _for_the_body(me: Character) -> Advice | None:
    light = supply_on(me, Supply.LIGHT)
    if light and is_dark(me.world, me.room):
        return Advice("It is too dark to see or to work.", f"light {spoken(light.spec)}")
    penalty, fresh = wounds.wound_penalty(me), me.stamina / me.full_stamina
    if me.resting and (penalty or fresh < RECOVERED):
        state = f"Stamina {me.stamina} of {me.full_stamina}" + ", and wounds to mend" * bool(
            penalty
        )
        return Advice(f"Rest a while longer. {state}. To get on anyway, `stand`.", "")
    if penalty >= HURT:
        hurt = f"Your wounds take {penalty} off every skill."
        cures = (item for item in to_hand(me) if item.spec.remedy and item.spec.remedy.heals)
        if cure := next(cures, None):
            return Advice(f"{hurt} You have a remedy.", f"apply {spoken(cure.spec)}")
        return Advice(f"{hurt} Rest mends them; `treat me` or a remedy is quicker.", "rest")
    if fresh < WINDED:
        return Advice("You are short of stamina, and it comes back faster at rest.", "rest")
    spare = [item for item in me.carried if is_spare(item) and not item.spec.unique]
    if spare and me.load > me.greatest_load - SPARE_LOAD:
        least_useful = max(spare, key=lambda item: item.weight / (item.spec.value + 1))
        laden = "You can carry little more. `sell` or `deposit` what you can spare, or leave it."
        return Advice(laden, f"drop {spoken(least_useful.spec)}")
    return None


def _on_the_road(me: Character) -> Advice | None:
    if not (journey := road.journey_of(me)):
        return None
    track, spec = journey
    end = Style.TITLE(me.world.atlas.rooms[road.destination(track, spec)].name)
    if fulfillment.obstacle(track, me):
        return Advice(f"You are on the way to {end}. `abandon` turns back.", "journey")
    arriving = f"{end} is within reach: {_chances(track)}"
    if track.value < track.size:
        return Advice(f"{arriving} Another leg betters that; `fulfill` tries now.", "journey")
    return Advice(arriving, _fulfilling(me, track))


def _goals(me: Character) -> list[Track]:
    going = (t for t in journal.close_at_hand(me) if t.kind.ranked and not t.done)
    return sorted(going, key=lambda track: -track.moved_at)[:MOST_QUESTS]


def _chances(track: Track) -> str:
    return f"{fulfillment.odds_line(track)}."


def _fulfilling(me: Character, track: Track) -> str:
    """The hint has shown the odds."""
    name = words.bare(track.spec.name).lower()
    return "fulfill now" if len(_goals(me)) == 1 else f"fulfill {name} now"


def _for_work(sleuth: Sleuth) -> Advice:
    me = sleuth.who
    going = [track for track in _goals(me) if not isinstance(track.spec, JourneySpec)]
    steps = [lead for track in going for lead in _for_quest(sleuth, track)]
    if chosen := plan(sleuth, (lead for lead in steps if lead.reluctance < HOPELESS)):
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
    heading = f"{track.called()} {track.drawn(me.reader)}."
    ready = not track.stalled and track.value >= track.reach
    if ready:
        why = f"{heading} You can try to finish it: {_chances(track)}"
        places = spec.fulfill_in if isinstance(spec, QuestSpec) else ()
        for room in places or [me.holder]:
            short = min(HOPELESS - 1, int(PER_BOX * (track.size - track.value)))
            yield Lead(room, _fulfilling(me, track), short, (why,))
        heading += " You could `fulfill` it now, but more progress betters the odds."
    if track.value < track.size or track.stalled:
        yield from (lead.because(heading) for lead in sleuth.to_move(spec))
    if quests.regroup_wait(track) == 0:
        why = f"{heading} It has lain long enough to win back lost ground."
        yield Lead(me.holder, f"regroup {words.bare(spec.name).lower()}", 0, (why,))


def _scenes(sleuth: Sleuth) -> Iterator[Lead]:
    for track in journal.visible(tracks_here(sleuth.who)):
        spec = track.spec
        if isinstance(spec, StepSpec) and spec.kind.welcome and track.value and not track.done:
            heading = f"{track.called()} {track.drawn(sleuth.who.reader)}."
            yield from (lead.because(heading) for lead in sleuth.to_move(spec))


def _offers(sleuth: Sleuth) -> Iterator[Lead]:
    me, atlas = sleuth.who, sleuth.atlas
    for spec in quests.shared_with(me):
        if quests.may_take(me, spec) and not quests.given_up(me, spec):
            yield _offer(me, me.holder, spec, "Your party is on")
    suited, seasoned = _suited(me), any(track.rank and track.done for track in journal.own(me))
    for giver in sleuth.givers():
        if not (offered := sights.offers(me, giver)):
            continue
        places = [(giver, "There is work to be had:")] if giver in atlas.rooms else []
        places += [(npc.holder, _has_work(npc)) for npc in sleuth.npcs(giver)[:1]]
        if giver in atlas.items:
            found = [(me.holder, item) for item in sleuth.at_hand if item.kind == giver]
            found += [(room, item) for room, item in sleuth.things(giver) if item.holder == room]
            places += [(r, f"{words.capital(i.called(True))} tells of work:") for r, i in found]
        for spec in offered:
            beyond = max(0, spec.rank.step - suited) + 2 * quests.given_up(me, spec)
            reluctance = PER_RANK * beyond + spec.rank.step + seasoned * _unskilled(me, spec)
            yield from (
                _offer(me, r, spec, how)._replace(reluctance=reluctance) for r, how in places
            )
    for id_ in (each for area in sleuth.areas for each in sleuth.index.started.get(area, ())):
        quest = atlas.tracks.get(id_)
        if isinstance(quest, QuestSpec) and quests.may_take(me, quest):
            reluctance = UNTOLD + PER_RANK * max(0, quest.rank.step - suited)
            for lead in sleuth.to_cause("start", id_) if not quests.given_up(me, quest) else ():
                yield lead.because("There is something to be found out.", reluctance)


def _has_work(npc: Npc) -> str:
    return f"{words.capital(npc.called())} has work:"


def _offer(me: Character, room: str, spec: QuestSpec, how: str) -> Lead:
    why = f"{how} {Style.TITLE(spec.name)}, {words.indefinite(spec.rank.label)} quest."
    return Lead(room, f"accept {words.bare(spec.name).lower()}", 0, (why,))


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
