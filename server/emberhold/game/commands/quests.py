"""Seeing tracks; taking, sharing, abandoning and fulfilling quests."""

from emberhold.content.story import JourneySpec, QuestSpec
from emberhold.game import paging, presence, sights
from emberhold.game.attempts import stages
from emberhold.game.bodies import Character, Npc
from emberhold.game.choosing import (
    Ambiguous,
    Option,
    check_spelt_out,
    choose,
    is_everything,
    meant_by,
    only,
)
from emberhold.game.fighting import goals as combat_goals
from emberhold.game.locks import to_hand
from emberhold.game.parser import command
from emberhold.game.parties import Overture, companions, party_of
from emberhold.game.perception import is_dark
from emberhold.game.scopes import near, others
from emberhold.game.tracks import fulfillment, journal, marking, quests, road
from emberhold.game.tracks.sharing import draw_level, with_fellows
from emberhold.game.tracks.track import Track, track_for
from emberhold.game.trade.offers import asks, offer_of
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

NO_QUEST = "You are on no quest. `talk` to people to find work."


@command(
    "tracks|quests|quest|journal",
    "tracks|quests|quest|journal <which:text>",
)
def tracks(turn: Turn, which: str = "") -> None:
    """List your quests and the ways forward, what is going on here, and how the world stands.

    Name a track to see it in detail. `tracks world` lists the world's.

    > tracks
    > tracks long cold
    """
    me = turn.player
    if not which or is_everything(which):
        return paging.show(turn, journal.overview(me))
    if which.lower() == "world":
        lines = [journal.summary(track, me) for track in journal.of_the_world(me)]
        lines += ["To see any other, give its name."] * (len(lines) == journal.MOST_LISTED)
        return paging.show(turn, "\n".join(lines) or "Nothing is afoot in the wider world.")
    missing = "You know of no track called {phrase}."
    try:
        found = choose(turn, which, journal.options(journal.close_at_hand(me)), missing)
    except Ambiguous:
        raise
    except Refused:
        found = choose(turn, which, journal.options(journal.of_the_world(me, which)), missing)
    return paging.show(turn, journal.detail(found.value, me))


@command("accept", "accept <which:text>")
def accept(turn: Turn, which: str = "") -> None:
    """Take on a quest that is offered here, or that your party shares.

    People, places and things all offer them. If there are several, give the name.

    > accept
    > accept red seam
    """
    me = turn.player
    things = to_hand(me) if is_dark(turn.world, turn.room) else near(turn)
    npcs = [body for body in others(turn) if isinstance(body, Npc)]
    givers = {me.holder: ""} | {each.kind: each.spec.name for each in npcs}
    givers |= {each.kind: each.spec.name for each in things}
    offered = {s.id: (s, "party") for s in quests.shared_with(me) if quests.may_take(me, s)}
    offered |= {s.id: (s, name) for kind, name in givers.items() for s in sights.offers(me, kind)}
    choices = [Option(spec.name, spec, f"quest {giver}") for spec, giver in offered.values()]
    if which and not meant_by(turn, which, choices):
        _check_untaken(turn, which)
    if which and choices:
        chosen = choose(turn, which, choices, "No quest called {phrase} is on offer here.")
    else:
        chosen = only(choices, _nothing_offered(turn))
    quests.take_on(turn, chosen.value)


def _check_untaken(turn: Turn, which: str) -> None:
    mine = [track for track in journal.own(turn.player) if track.kind.ranked]
    if found := meant_by(turn, which, journal.options(mine)):
        track = found[0].value
        if track.done:
            raise Refused("You have finished {track}, and it is not on offer here.", track=track)
        raise Refused("You are on {track} already. `tracks` shows how it stands.", track=track)


def _nothing_offered(turn: Turn) -> str:
    me, nothing = turn.player, "Nothing is on offer here."
    if any(each.inviting for each in turn.world.held(Overture, me.id)):
        nothing += " To take up an invitation to a party, `join`."
    if offer_of(me):
        nothing += " To accept a trade, `agree`."
    elif any(asks(each, me) for each in others(turn)):
        nothing += " To take up an invitation to trade, `trade`."
    return nothing


def _ranked(tracks: list[Track]) -> list[Track]:
    return [track for track in tracks if track.kind.ranked and not track.done]


def _pick(turn: Turn, which: str, among: list[Track], likely: list[Track] | None = None) -> Track:
    """With no name, one of the likely ones if there are any."""
    if which and among:
        return choose(turn, which, journal.options(among), "You are on no {phrase}.").value
    return only(journal.options(likely or among), NO_QUEST).value


@command("abandon|forsake", "abandon|forsake <which:text>", spelt_out=True)
def abandon(turn: Turn, which: str = "") -> None:
    """Give up a quest and its progress, or turn back from a journey.

    You can take the quest on again where it was offered, but it gives nothing a second time.

    > abandon
    > abandon red seam
    """
    stages.check_free(turn.actor)
    track = _pick(turn, which, _ranked(journal.own(turn.player)))
    check_spelt_out(which, journal.options([track])[0])
    for copy in journal.visible(with_fellows(track)[1:]):
        for fellow in copy.audience:
            turn.by(fellow).tell("{Who} gives up {track}.", who=turn.actor, track=track)
    if isinstance(track.spec, JourneySpec):
        turn.tell("You give up {track}, and turn back.", track=track)
        road.end_journey(turn, [track], arrived=False)
    else:
        turn.tell("You give up {track}.", track=track)
        quests.give_up(track)


@command("share", "share <which:text>")
def share(turn: Turn, which: str = "") -> None:
    """Share a quest with your party. Anyone's move then marks it for all, and one roll ends it.

    Each member is rewarded once. Those who come later can `accept` it.

    > share
    > share red seam
    """
    me = turn.player
    if not party_of(me):
        raise Refused("You are in no party. `invite` someone first.")
    mine = [t for t in _ranked(journal.own(me)) if not isinstance(t.spec, JourneySpec)]
    track = _pick(turn, which, mine, [each for each in mine if not each.shared])
    spec = track.spec
    if not (isinstance(spec, QuestSpec) and spec.origin):
        raise Refused("Only a game master can give that to others.")
    track.shared = True
    turn.tell("You share {track} with your party.", track=track)
    for fellow in companions(me)[1:]:
        turn.tell(_share_with(turn.by(fellow), me, spec), other=fellow)
    for copy in with_fellows(track):
        if draw_level(copy):
            marking.report(turn, copy)


def _share_with(turn: Turn, sharer: Character, spec: QuestSpec) -> str:
    """Returns what the sharer is told."""
    me = turn.player
    held = track_for(turn.world, spec.id, me)
    if held and not held.secret:
        if held.done:
            return "{Other} has finished it already."
        if not held.shared:
            held.shared = True
            turn.tell("{Who} shares {quest} with you.", who=sharer, quest=held)
        return "{Other} is on it with you."
    if not quests.may_take(me, spec):
        return "{Other} cannot take it on now."
    if spec.accepted or quests.given_up(me, spec):  # what it may cost them is theirs to choose
        turn.tell("{Who} shares {quest}: `accept` to take it on.", who=sharer, quest=spec.name)
        return "{Other} has only to `accept` it."
    turn.tell("{Who} shares a quest with you.", who=sharer)
    quests.take_on(turn, spec)
    return "{Other} is on it with you."


@command("fulfill|fulfil", "fulfill|fulfil <which:text>")
def fulfill(turn: Turn, which: str = "") -> None:
    """See the odds of finishing a quest or a journey. `fulfill now` makes the roll.

    A strong hit wins outright, and a weak hit at a price. A miss costs progress, and you must mark
    more before you try again. If the odds worsen before you roll, you are shown them afresh.

    > fulfill
    > fulfill red seam
    > fulfill now
    """
    fulfillment.weigh(turn, _goal(turn, which))


@command("fulfill|fulfil now|yes|confirm", "fulfill|fulfil <which:text> now|yes|confirm")
def fulfill_now(turn: Turn, which: str = "") -> None:
    shown = fulfillment.weighed(turn.player)
    last = turn.world.find(Track, shown.track) if shown and not which else None
    if shown and not which and last not in journal.goals(turn.player):
        raise Refused("The goal that you weighed has gone. `fulfill` shows what is left.")
    track = _goal(turn, which, last)
    if shown and shown.track == track.id and fulfillment.has_worsened(shown, track):
        turn.tell("The odds have worsened, so nothing is rolled yet.")
        fulfillment.weigh(turn, track)
    else:
        fulfillment.roll(turn, track)


def _goal(turn: Turn, which: str, known: Track | None = None) -> Track:
    goals = journal.goals(turn.player)
    if turn.actor.fighting and (at_stake := combat_goals.at_stake(turn.player, goals)):
        goals, known = at_stake, known if known in at_stake else None
    else:
        stages.check_free(turn.actor)
    ready = [track for track in goals if not fulfillment.obstacle(track, turn.player)]
    nearly = [each for each in goals if each.value >= each.reach]
    track = known or _pick(turn, which, goals, ready or nearly)
    fulfillment.check(turn, track)
    return track


@command("regroup", "regroup <which:text>")
def regroup(turn: Turn, which: str = "") -> None:
    """Win back what a miss, or giving up, cost a quest, as far as brings the goal within reach.

    The quest must have lain a while. Fresh moves are quicker, and can give better odds.

    > regroup
    """
    goals = journal.goals(turn.player)
    track = _pick(turn, which, goals, [t for t in goals if quests.regroup_wait(t) is not None])
    wait = quests.regroup_wait(track)
    if wait is None:
        raise Refused("{track} has no lost ground to win back.", track=track)
    if wait:
        raise Refused("It is too soon. Let it lie for {wait}.", wait=words.duration(wait))
    turn.tell("You go over it all again, and see another way.")
    copies = [copy for copy in with_fellows(track) if quests.regroup_wait(copy) is not None]
    for copy in copies:
        copy.stalled = False
    marking.shift(turn, copies, lambda t: max(0, min(t.lost, t.reach) - t.value))


presence.GREETERS.append(quests.fall_in)
