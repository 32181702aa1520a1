"""What matters most just now: danger first, then the body, then work."""

from emberhold.content.places import Supply
from emberhold.game import sights, wounds
from emberhold.game.attempts import forecast, stages
from emberhold.game.bodies import Character
from emberhold.game.crafts.recipes import is_spare
from emberhold.game.fighting import goals
from emberhold.game.fighting.fighters import beaten, fighter_of, is_asked
from emberhold.game.hints import gazetteer
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.hints.guide import Guide
from emberhold.game.hints.leads import Sleuth
from emberhold.game.hints.planning import Advice
from emberhold.game.hints.work import for_work, fulfilling
from emberhold.game.locks import to_hand
from emberhold.game.perception import is_dark
from emberhold.game.pondering import EFFORT_A_TURN, Thought
from emberhold.game.supplies import supply_on
from emberhold.game.tracks import fulfillment, journal, road
from emberhold.game.turn import Turn
from emberhold.rules.odds import percent
from emberhold.text.style import Style

HURT = 8  # off every skill, at which wounds come before work
WINDED, RECOVERED = 0.25, 0.75  # shares of full stamina
SPARE_LOAD = 1
LOSING = 60  # percent of the way to falling


def urgent(turn: Turn) -> Advice | None:
    return _mid_attempt(turn) or _mid_fight(turn.player)


def considered(me: Character, about: str = "") -> Thought:
    """`about` may name one of their quests."""
    yield from gazetteer.prepare(me.world)
    care = _for_the_body(me) or _for_the_pack(me)
    if care and care.command not in ("rest", ""):
        return care.shown()
    if not (work := _on_the_road(me)):
        guide = Guide(me)
        yield from guide.explore()
        yield EFFORT_A_TURN  # the weighing has a turn to itself
        work = for_work(Sleuth(guide), about)
    return (care.then(work) if care else work).shown()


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
    for track in goals.at_stake(me, journal.goals(me)):
        if not fulfillment.obstacle(track, me) and (track.value >= track.size or beaten(me) > 0):
            odds = fulfillment.odds_line(track)
            return Advice(f"You can end this fight: {odds}.", fulfilling(me, track))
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
        state = f"Stamina {me.stamina} of {me.full_stamina}"
        state += ", and wounds to mend" if penalty else ""
        return Advice(f"Rest a while longer. {state}. To get on anyway, `stand`.", "")
    if penalty >= HURT:
        hurt = f"Your wounds take {penalty} off every skill."
        cures = (item for item in to_hand(me) if item.spec.remedy and item.spec.remedy.heals)
        if cure := next(cures, None):
            return Advice(f"{hurt} You have a remedy.", f"apply {spoken(cure.spec)}")
        return Advice(f"{hurt} Rest mends them; `treat me` or a remedy is quicker.", "rest")
    if fresh < WINDED:
        return Advice("You are short of stamina, and it comes back faster at rest.", "rest")
    return None


def _for_the_pack(me: Character) -> Advice | None:
    """It must not name what the next hint would send them back for."""
    if me.load <= me.greatest_load - SPARE_LOAD:
        return None
    needed = gazetteer.gazetteer_of(me.world).needed
    spare = [i for i in me.carried if is_spare(i) and not (i.spec.unique or i.kind in needed)]
    if not spare:
        return None
    older = [item for item in spare if item.kind != me.carried[-1].kind] or spare
    least_useful = max(older, key=lambda item: item.weight / (item.spec.value + 1))
    laden = "You can carry little more. `sell` or `deposit` what you can spare, or leave it."
    return Advice(laden, f"drop {spoken(least_useful.spec)}")


def _on_the_road(me: Character) -> Advice | None:
    if not (journey := road.journey_of(me)):
        return None
    track, spec = journey
    end = Style.TITLE(me.world.atlas.rooms[road.destination(track, spec)].name)
    if fulfillment.obstacle(track, me):
        return Advice(f"You are on the way to {end}. `abandon` turns back.", "journey")
    arriving = f"{end} is within reach: {fulfillment.odds_line(track)}."
    if track.value < track.size:
        return Advice(f"{arriving} Another leg betters that; `fulfill` tries now.", "journey")
    return Advice(arriving, fulfilling(me, track))
