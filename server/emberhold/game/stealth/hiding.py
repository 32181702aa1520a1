"""Being hidden, and being found. Unless it says otherwise, the actor is the one who hides."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from emberhold.game.bodies import Body, Character, Npc, bodies_in
from emberhold.game.events import emit
from emberhold.game.perception import Sight, carries_flame, is_dark, sight
from emberhold.game.stealth import accounts, eyes
from emberhold.game.stealth.regard import Regard, begin_regard, regard_of
from emberhold.game.turn import GIVEAWAYS, Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.stealth import detection
from emberhold.rules.terms import Detection

# Called when an NPC comes to see a character clearly: on the arrival of either, or on detection.
NOTICERS: list[Callable[[Turn, Npc, Character], None]] = []
# Told how much NPCs have just made out of the actor, and whether the actor was trying not to show.
ALARMS: list[Callable[[Turn, Mapping[Npc, Detection], bool], None]] = []

HIDE, SNEAK = "hide", "sneak"  # kinds of attempt
IN_HIDING = "in hiding"


def take_cover(hider: Body, points: int) -> None:
    """Hide on a new total. Until `contest`, everyone here perceives what they did before."""
    for observer in eyes.observers_of(hider):
        regard = regard_of(observer, hider)
        seen = Detection.DETECTED if hider.cover is None else Detection.GHOST
        begin_regard(observer, hider, regard.tier if regard else seen)
    here = {body.id for body in bodies_in(hider.world, hider.holder)}
    for regard in hider.world.held(Regard, hider.id):
        if regard.observer not in here:
            hider.world.destroy(regard)
    hider.cover = points


def forget(hider: Body) -> None:
    """All that observers have made of a hider ends with the hiding place."""
    for regard in hider.world.held(Regard, hider.id):
        hider.world.destroy(regard)
    hider.world.cancel(hider.id, "recheck")


def drop_cover(hider: Body) -> None:
    """Stop hiding and tell nobody, as one does who is leaving the room."""
    if hider.cover is not None:
        forget(hider)
        hider.cover = None


def reveal(turn: Turn, how: str = "{Actor} {step/steps} out of hiding.") -> None:
    """The actor stops hiding."""
    actor = turn.actor
    if actor.cover is None:
        return
    turn = Turn(turn.world, actor, turn.script)  # these are not a player's own words
    npcs = turn.world.held(Npc, actor.holder)
    surprised = [npc for npc in npcs if sight(npc, actor, dark=False) is not Sight.CLEAR]
    drop_cover(actor)
    turn.narrate(how)
    _noticed(turn, dict.fromkeys(surprised, Detection.DETECTED), lurking=False)


def contest(
    turn: Turn, totals: Mapping[Body, int], doing: str = IN_HIDING, afresh: bool = False
) -> list[Body]:
    """Hold observers' totals against the actor's. Returns those whom it moves to another tier.

    What observers are told waits until the action is over, so that a room is shown first.
    """
    hider, world = turn.actor, turn.world
    assert hider.cover is not None
    moved, alerted = [], {}
    for observer, total in totals.items():
        regard = regard_of(observer, hider) or begin_regard(observer, hider, Detection.GHOST)
        old, new = regard.tier, detection(world.rules.stealth, hider.cover - total)
        regard.points, regard.tier = total, new
        regard.rolled_at = regard.rolled_at or world.now
        if new is old and not afresh:
            continue
        moved.append(observer)
        if new.unsettled and (afresh or not old.unsettled):
            regard.next_check = world.now + world.rules.stealth.recheck
        if isinstance(observer, Npc):
            if not new.unnoticed and (afresh or new.step < old.step):
                alerted[observer] = new
        elif text := " ".join(accounts.impression(hider, old, new, doing)):
            turn.then(partial(turn.by(observer).show, text))
    _plan_recheck(hider)
    turn.then(partial(_noticed, turn, alerted, lurking=True))
    return moved


def report(turn: Turn, observers: Sequence[Body], choices: bool = True) -> None:
    if text := accounts.standing(turn.actor, observers, choices):
        turn.show(text)


def _noticed(turn: Turn, npcs: Mapping[Npc, Detection], lurking: bool) -> None:
    if npcs and isinstance(turn.who, Character):
        turn.then(partial(_react, turn, npcs, lurking))


def _react(turn: Turn, npcs: Mapping[Npc, Detection], lurking: bool) -> None:
    character = turn.player
    npcs = {npc: tier for npc, tier in npcs.items() if npc.exists}
    if not character.holder:
        return
    for alarm in ALARMS:
        alarm(turn, npcs, lurking)
    events = (("noticed" if tier.unsettled else "detected", npc.kind) for npc, tier in npcs.items())
    for event, kind in dict.fromkeys(events):
        emit(turn, event, kind)
    dark = is_dark(turn.world, character.room)
    for npc in npcs:
        for noticer in NOTICERS:
            here = npc.exists and npc.holder == character.holder
            if here and sight(npc, character, dark) is Sight.CLEAR:
                noticer(turn, npc, character)


def meet(turn: Turn) -> None:
    """The actor, hiding or not, has just come to be in this room."""
    newcomer, world = turn.actor, turn.world
    characters = world.held(Character, newcomer.holder)
    for hider in characters:
        if hider.cover is not None and hider is not newcomer:
            _come_upon(turn.by(hider), newcomer)
    if isinstance(newcomer, Npc):
        _show_up(turn, characters, [newcomer])
    elif npcs := world.held(Npc, newcomer.holder):
        brings_light = newcomer.room.spec.dark and carries_flame(newcomer)
        _show_up(turn, characters if brings_light else [newcomer], npcs)


def light_up(turn: Turn) -> None:
    """The actor's room was dark, and now the NPCs in it can see who is there."""
    room = turn.actor.holder
    _show_up(turn, turn.world.held(Character, room), turn.world.held(Npc, room))


def _show_up(turn: Turn, characters: Sequence[Body], npcs: Sequence[Npc]) -> None:
    seen = dict.fromkeys(sorted(npcs, key=lambda npc: npc.id), Detection.DETECTED)
    for character in characters:
        if character.cover is None:
            _noticed(turn.by(character), seen, lurking=False)


def _come_upon(turn: Turn, observer: Body) -> None:
    """One who only stepped out has the roll that they had."""
    hider, world = turn.actor, turn.world
    lapsed = world.now - world.rules.stealth.memory
    for regard in world.held(Regard, hider.id):
        body = world.find(Body, regard.observer)
        absent = body is None or body is observer or body.holder != hider.holder
        if absent and regard.rolled_at <= lapsed:
            world.destroy(regard)
    if earlier := regard_of(observer, hider):
        total, earlier.tier = earlier.points, Detection.GHOST
    else:
        total = eyes.total_against(observer, hider)
    contest(turn, {observer: total})
    turn.then(partial(_report_if_hiding, turn, [observer]))


def _report_if_hiding(turn: Turn, observers: Sequence[Body]) -> None:
    if turn.actor.cover is not None:
        report(turn, observers)


def seek(turn: Turn, total: Callable[[], int]) -> bool:
    """The actor searches the room, rolling only if it matters. Says whether anyone is noticed."""
    seeker = turn.actor
    hiders = [body for body in eyes.observers_of(seeker) if body.cover is not None]
    regards = {hider: regard_of(seeker, hider) for hider in hiders}
    traces = {h: r for h, r in regards.items() if r and r.tier is not Detection.GHOST}
    points = total() if traces else 0
    for hider, regard in traces.items():
        if points > regard.points:
            moved = contest(turn.by(hider), {seeker: points})
            turn.then(partial(_report_if_hiding, turn.by(hider), moved))
    return any(not regard.tier.unnoticed for regard in traces.values())


def stir(turn: Turn, cost: int, loud: bool = False) -> None:
    """Once the action is over, a noise of the actor's takes Net SP off each observer's tier."""
    if turn.actor.cover is not None:
        turn.then(partial(_wear_cover, turn, turn.actor.holder, cost, loud))


def _wear_cover(turn: Turn, room: str, cost: int, loud: bool) -> None:
    hider = turn.actor
    if hider.cover is None or hider.holder != room:
        return None
    if carries_flame(hider):
        return reveal(turn, "{Actor's} light gives {actor: you/them} away.")
    faint = cost <= turn.world.rules.stealth.noise.faint
    totals, calm = {}, not _unsettled(hider)
    for observer, regard in _regards_here(hider).items():
        if not (faint and regard.tier is Detection.GHOST):
            heard = eyes.at_best(hider, Detection.SUSPICIOUS) if loud else regard.points
            totals[observer] = max(regard.points + cost, heard)
    return report(turn, contest(turn, totals), choices=calm)


def _give_away(turn: Turn, dealing: bool) -> None:
    if dealing:
        reveal(turn)
    else:
        stir(turn, turn.world.rules.stealth.noise.faint)


def _regards_here(hider: Body) -> dict[Body, Regard]:
    found = ((body, regard_of(body, hider)) for body in eyes.observers_of(hider))
    return {body: regard for body, regard in found if regard}


def _unsettled(hider: Body) -> dict[Body, Regard]:
    return {body: regard for body, regard in _regards_here(hider).items() if regard.tier.unsettled}


def is_uneasy(observer: Body) -> bool:
    """Whether the observer is still looking for someone here."""
    regards = (regard_of(observer, each) for each in eyes.observers_of(observer))
    return any(regard and regard.tier.unsettled for regard in regards)


def _plan_recheck(hider: Body) -> None:
    world = hider.world
    due = min((regard.next_check for regard in _unsettled(hider).values()), default=None)
    if due is None:
        world.cancel(hider.id, "recheck")
    else:
        world.schedule(hider.id, "recheck", max(0, due - world.now))


@timer("recheck")
def recheck(turn: Turn, deadline: Deadline) -> None:
    hider, world, rules = turn.player, turn.world, turn.world.rules.stealth
    if hider.cover is None or not hider.linked:
        return  # `resume` sets it going again
    totals = {}
    calmed = eyes.at_best(hider, Detection.HIDDEN)
    for observer, regard in _unsettled(hider).items():
        if regard.next_check <= max(world.now, deadline.at) + 1e-3:
            regard.checks += 1
            regard.next_check = world.now + rules.recheck
            if regard.checks > rules.rechecks:
                totals[observer] = hider.cover - rules.tiers[Detection.HIDDEN]
            else:
                bonus = regard.checks * rules.recheck_bonus
                totals[observer] = max(calmed, eyes.total_against(observer, hider, bonus))
    moved = contest(turn, totals)
    if text := accounts.second_look(hider, totals, moved):
        turn.show(text)


def resume(turn: Turn) -> None:
    """Observers have waited for a player who was away. Show the player how things stand."""
    hider, world = turn.actor, turn.world
    if hider.cover is None:
        return
    for regard in _unsettled(hider).values():
        if regard.next_check <= world.now:
            regard.next_check = world.now + world.rules.stealth.recheck
    # The world files may have changed under them, and put them among strangers.
    strangers = [each for each in eyes.observers_of(hider) if not regard_of(each, hider)]
    contest(turn, {each: eyes.total_against(each, hider) for each in strangers})
    show_standing(turn)


def show_standing(turn: Turn) -> None:
    turn.tell("You are hiding, on {points} SP.", points=turn.actor.cover)
    report(turn, eyes.observers_of(turn.actor))


GIVEAWAYS.append(_give_away)
