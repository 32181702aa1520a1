"""Starting a fight, giving orders in it, and getting out of it."""

from typing import NamedTuple

from emberhold.content.atlas import Exit
from emberhold.game import movement, scopes
from emberhold.game.attempts import orders, stages
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.choosing import Option, check_meant, choose, only
from emberhold.game.commands.fighting_duels import duel
from emberhold.game.commands.fighting_orders import Changes, changes_in, order_up, part_in_fight
from emberhold.game.commands.moving import go
from emberhold.game.fighting import accounts, arming, chances, endings, exchanges, fights
from emberhold.game.fighting.fighters import (
    Act,
    Fighter,
    check_able,
    check_between_exchanges,
    fighter_of,
)
from emberhold.game.interpreter import exit_named
from emberhold.game.items import Item
from emberhold.game.parser import command, scope
from emberhold.game.sights import open_ways
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Defence, Stance
from emberhold.text import words


class Assault(NamedTuple):
    target: Body | None = None
    changes: Changes = Changes()


@scope("assault")
def assault(turn: Turn, phrase: str) -> Assault:
    """Whom to attack, then any orders: `wolf bold dodge`."""
    name, changes = changes_in(phrase)
    name = "" if name.lower() in ("all", "everyone", "everything") else name.removeprefix("at ")
    if not name:
        return Assault(None, changes)
    check_meant(turn, name, [foe := scopes.body(turn, name)])
    return Assault(foe, changes)


@command(
    "attack|kill|a|k|hit|strike", "attack|kill|a|k|hit|strike|fight <foe:assault>", attempt=True
)
def attack(turn: Turn, order: str, foe: Assault | None = None) -> None:
    """Start a fight, or go on to its next exchange.

    You take up your best weapon and shield by yourself. Add a stance, a defence or `burn` to change
    your orders first; in a fight, those words alone will do. `assist` attacks a friend's foe. See
    `help combat`.

    > attack wolf
    > attack
    > attack bandit bold dodge burn 2
    > attack wolf, ask
    > assess attack wolf
    """
    _attack(turn, order, foe or Assault())


@command("attack|kill|hit|strike <foe:assault> with <weapon:carried>", attempt=True)
def attack_with(turn: Turn, order: str, foe: Assault, weapon: Item) -> None:
    if not weapon.spec.weapon:
        raise Refused("{The item} is no weapon.", item=weapon)
    _attack(turn, order, foe, weapon)


@command(
    "backstab|ambush|stab", "backstab|ambush|stab <foe:assault>", attempt=True, part_of="attack"
)
def ambush(turn: Turn, order: str, foe: Assault | None = None) -> None:
    _attack(turn, order, foe or Assault())


@command("assist|rescue|protect <friend:body>", "assist", attempt=True, part_of="attack")
def assist(turn: Turn, order: str, friend: Body | None = None) -> None:
    fighting = [b for b in scopes.others(turn) if isinstance(b, Character) and b.fighting]
    friend = friend or only(fighting[:1], "Nobody here is fighting.")
    theirs = fighter_of(friend)
    if not (theirs and (foe := theirs.foe)):
        raise Refused("{The friend} is not fighting.", friend=friend)
    if theirs.fight.duel:
        raise Refused("Nobody can join in a duel.")
    if foe.body is turn.actor:
        raise Refused("{The friend} is fighting you.", friend=friend)
    _attack(turn, order, Assault(foe.body))


@command("shoot|fire", "shoot|fire <foe:assault>", attempt=True)
def shoot(turn: Turn, order: str, foe: Assault | None = None) -> None:
    """Attack with a bow. Each shot rolls your arrows' countdown die.

    A shot cannot be parried. Open the fight with one, and your foe loses an exchange in closing.

    > shoot wolf
    """
    bow = arming.best_weapon(turn.actor, ranged=True)
    if not bow:
        lack = "no arrows" if not arming.has_arrows(turn.actor) else "no bow"
        raise Refused("You have {lack} to shoot with.", lack=lack)
    _attack(turn, order, foe or Assault(), None if arming.shoots(turn.actor) else bow)


def _attack(turn: Turn, order: str, assault: Assault, weapon: Item | None = None) -> None:
    me = fights.current(turn)
    if me:
        check_between_exchanges(me)
        me.act = Act.STRIKE if me.act is Act.FLEE else me.act
    else:
        movement.stop_creeping(turn)
        stages.check_free(turn.actor)
    if weapon and not weapon.in_use:
        stages.check_hands(turn)
        arming.take_up(turn.actor, weapon)
        turn.narrate("{Actor} {ready/readies} {weapon}.", weapon=weapon)
    me = _turn_on(turn, me, assault.target) if me else _start(turn, assault.target)
    order_up(me, assault.changes)
    _go(turn, me, order)


def _start(turn: Turn, target: Body | None) -> Fighter:
    game = [each for each in scopes.others(turn) if isinstance(each, Npc) and each.spec.temper]
    game = [each for each in game if each.fighting] or game
    target = target or only(game, "There is nobody here to fight.")
    _check_fair_game(turn, target)
    turn.world.unflag(turn.actor.id, endings.spared_in(turn.room.id))
    me = fights.engage(turn, turn.actor, target)
    if not me:
        raise Refused("{The foe} is out of your reach.", foe=target)
    return me


def _turn_on(turn: Turn, me: Fighter, target: Body | None) -> Fighter:
    if target:
        if fighter_of(target) not in me.foes:
            _check_fair_game(turn, target)
            if me.fight.duel or target.fighting:
                raise Refused("You have a fight of your own to finish first.")
            fights.engage(turn, target, turn.actor)
        me.target = target.id
    return me


def _check_fair_game(turn: Turn, target: Body) -> None:
    fights.check_ground(turn)
    if isinstance(target, Character):
        raise Refused(
            "Players fight each other only by consent: offer {other} a `duel`.", other=target
        )
    if isinstance(target, Npc) and not (target.spec.temper or target.fighting):
        raise Refused("You have no quarrel with {the other}.", other=target)


def _go(turn: Turn, me: Fighter, order: str = "") -> None:
    """The actor's orders are in."""
    fight, foe = me.fight, me.foe
    if order == orders.ASSESS:
        assert foe
        if fight.under_way:
            raise Refused("An exchange is under way. Weigh your chances when it is over.")
        raise Refused("{odds}", odds=chances.of_exchange(turn, me, foe))
    me.order, me.ready, fought = order or me.order, True, fight.fought
    exchanges.advance(turn, fight)
    if me.exists and fight.fought == fought and not fight.under_way:
        turn.tell("You are ready: {orders}.", orders=accounts.orders_of(me))


def _in_a_word(word: str) -> None:
    """`bold`, or `dodge burn`: change those orders and go."""

    def at_once(turn: Turn, more: str = "") -> None:
        rest, changes = changes_in(f"{word} {more}")
        if rest:
            raise Refused("{typed} is no stance or defence.", typed=words.excerpt(more))
        if me := fights.current(turn):
            check_between_exchanges(me)
            order_up(me, changes)
            return _go(turn, me)
        return changes.make_habit(turn)

    part_of = "stance" if word in list(Stance) else "defend"
    command(word, f"{word} <more:text>", part_of=part_of)(at_once)


for _word in (*Stance, *Defence):
    _in_a_word(_word.value)


@command("fight|combat")
def fight(turn: Turn) -> None:
    """See how your fight stands: wounds, stamina, your foes' tells and your orders.

    > fight
    """
    part_in_fight(turn)
    exchanges.brief(turn)


@command("flee|retreat", "flee|retreat <way:text>", attempt=True)
def flee(turn: Turn, order: str, way: str = "") -> None:
    """Try to get out of a fight, in place of striking.

    You go Guarded, weather your foes' blows, then must match the best runner's Athletics. Each try
    that fails makes the next easier. You keep trying until you `attack`.

    > flee
    > flee north
    > assess flee
    """
    me = part_in_fight(turn)
    check_able(me)
    tried = turn.room.exits.get(me.way)
    if way or not (tried and endings.is_open(turn.actor, tried)):
        me.way = _way_out(turn, way).name
    me.act = Act.FLEE
    _go(turn, me, order)


@command("run|escape", "run away", attempt=True, part_of="flee")
def run(turn: Turn, order: str) -> None:
    if not turn.actor.fighting:
        raise Refused("You are not fighting. To go some way, try `run 3n 2e`.")
    flee(turn, order)


@command("run <way:text>", "run to <way:text>", part_of="flee")
def run_to(turn: Turn, way: str) -> None:
    if turn.actor.fighting:
        flee(turn, "", way)
    else:
        go(turn, way)


def _way_out(turn: Turn, name: str) -> Exit:
    body, world = turn.actor, turn.world
    if name:
        options = [Option(each.name, each) for each in open_ways(body)]
        missing = "No way called {phrase} leads from here."
        way = exit_named(turn, name) or choose(turn, name, options, missing).value
        if not endings.is_open(body, way):
            raise Refused("That way is barred, and there is no time to see to it.")
        return way
    ways = [each for each in open_ways(body) if endings.is_open(body, each)]
    if not ways:
        raise Refused("There is nowhere to run. Fight on, or `yield`.")
    quiet = [w for w in ways if not any(npc.spec.hostile for npc in world.held(Npc, w.to))]
    safe = [each for each in ways if world.atlas.rooms[each.to].spec.safe]
    return world.dice.choose(safe or quiet or ways)


@command("yield|surrender", spelt_out=True)
def yield_(turn: Turn) -> None:
    """Give up a fight before you are hurt any worse.

    In a duel that is all. Otherwise it is a defeat: see `help defeat`.

    > yield
    """
    me = part_in_fight(turn)
    fight = me.fight
    endings.give_in(turn, me)
    exchanges.advance(turn, fight)


@command("spar <other:body>", "spar with <other:body>", attempt=True, part_of="attack")
def spar(turn: Turn, order: str, other: Body) -> None:
    if isinstance(other, Npc) or order == orders.ASSESS:
        _attack(turn, order, Assault(other))
    else:
        duel(turn, other)
