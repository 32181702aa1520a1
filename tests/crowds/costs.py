"""The CPU time of commands in crowded places: `python -m tests.crowds.costs [CROWD...]`.

Each figure is the longest batch that a command takes, with its commit, in the best of a few rounds.
No test asserts these.
"""

import gc
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from emberhold.game import newcomers, stock, visits
from emberhold.game.tracks import quests
from emberhold.game.world import Link
from tests.building import generated
from tests.scenario import Scenario

ROUNDS = 3
KINDS = 500


def name(number):
    return "".join("bdfgklmnpr"[int(digit)] + "a" for digit in f"{number:04}")


def town(game):
    things = "".join(
        f"  t{n}: {{name: {name(n)} trinket, weight: 0, value: 9, goods: toys}}\n"
        for n in range(KINDS)
    )
    tracks = "".join(
        f"  k{n}: {{name: Worry {name(n)}, kind: danger, rooms: court}}\n" for n in range(50)
    )
    watchers = "".join(
        f"  w{n}: {{name: {name(n)} guard, watch: true, skills: {{awareness: {20 + 4 * n}}}}}\n"
        for n in range(20)
    )
    game.world(f"""
start: square
rooms:
  square:
    name: Square
    description: Cobbles.
    storage: true
    npcs: [dealer]
    exits: {{north: lane}}
  lane: {{name: Lane, description: Mud., exits: {{east: yard, west: court}}}}
  court: {{name: Court, description: Benches.}}
  yard: {{name: Yard, description: Eyes., npcs: [{", ".join(f"w{n}" for n in range(20))}]}}
  field: {{name: Field, description: Grass., npcs: [{{npc: raider, count: 10}}]}}
items:
  sack: {{name: sack, weight: 0, capacity: 50}}
{things}
npcs:
  dealer:
    name: dealer
    shop: {{deals_in: toys, sells: [{", ".join(f"t{n}" for n in range(200))}]}}
  raider: {{name: raider, temper: cunning, prowess: 85, toughness: 48, allies: raider, gear: sword}}
{watchers}
tracks:
{tracks}""")


def typing(player, lines):
    return [(line, lambda line=line: player.types(line)) for line in lines.split("; ")]


def throng(game, rooms):
    """Five thousand players, whose text goes to a connection that nobody reads."""
    atlas, unread = game.atlas, game.caller()
    unread.hangs_up()
    raised = [next(iter(each.values())) for each in (atlas.backgrounds, atlas.apprenticeships)]

    def fill(turn):
        for number, room in zip(range(5000), cycle(rooms)):
            other = newcomers.create(turn.world, name(number), "", *raised)
            other.holder = room
            turn.world.links[other.id] = Link(unread.connection)

    game.host.at_once(None, fill)


def players(game):
    town(game)
    ada = game.player("Ada")
    throng(game, ["test:field"])
    return typing(ada, "who; who baba; more")


def floor(game):
    town(game)
    ada = game.player("Ada", carrying=["sack", *(f"t{n}" for n in range(KINDS))])
    ada.types("drop all.trinket")
    return typing(
        ada,
        f"look; look all; north; south; look at {name(7)}; look nothing; get trinket; "
        f"get {name(7)}; "
        f"drop {name(7)}; get 400.trinket; drop it; search; recipes; get all; drop all.trinket",
    )


def pack(game):
    town(game)
    ada = game.player("Ada", carrying=["sack"])

    def refill(turn):
        for number in range(199):
            stock.make(turn.world, f"test:t{number}", turn.actor.id)

    steps = typing(
        ada,
        "inventory; sheet; equipment; recipes; assess hide; put all in sack; look in sack; "
        "get all from sack; deposit all; storage; withdraw all; drop all but sack; get all; "
        "list; value all; sell all",
    )
    return [("(filling the pack)", lambda: game.host.at_once(ada.character, refill)), *steps]


def tracks(game):
    town(game)
    return typing(game.player("Ada", at="court"), "look; tracks; sheet; east; west")


def observers(game):
    town(game)
    ada = game.player("Ada", at="yard", stealth=90)
    return typing(
        ada,
        "assess hide; hide; press; hold; look; sneak west, always press; sneak east; press; hold; "
        "west; east",
    )


def battle(game):
    town(game)
    skills = dict.fromkeys(("blades", "block", "parry", "dodge"), 85)
    kit = ["sword", "buckler"]
    band = [game.player(name(n), "field", kit, constitution=99, **skills) for n in range(10)]
    game.dice.seed(1)
    for number, each in enumerate(band, 1):
        each.types(f"attack {number}.raider")
    return [
        (
            "an exchange",
            lambda: game.wait(game.host.world.next_deadline().at - game.clock.seconds()),
        ),
        *typing(band[0], "fight; assess attack; look"),
    ]


def places(game):
    game.world(generated.write(game.folder / "large", 20_000))
    ada = game.player("Ada")

    def roam(turn):
        for room in game.atlas.rooms:
            visits.note(turn.player, room)

    game.host.at_once(ada.character, roam)
    return typing(
        ada,
        "map; map far; places; places area 150; route room 55 of area 0; "
        "route room 55 of area 199; route room; route nowhere; hint; east; west",
    )


def story(game):
    """50 quests under way and 1,000 triggers that listen, among 5,000 players in 20,000 rooms."""
    folder = generated.write(game.folder / "large", 20_000)
    moves = "[{pick: any}, {take: a0:thing3}, {talk: a1:folk1}, {enter: any, repeat: true}]"
    errands = (f"  q{n}: {{name: Errand {name(n)}, rank: epic, moves: {moves}}}" for n in range(50))
    ears = (f"  t{n}: {{when: {{say: {name(n)}}}, do: {{mark: plot}}}}" for n in range(1000))
    rest = """
rooms: {camp: {name: Camp, description: Mud.}}
journeys: {road: {name: Long Road, rank: epic, from: a0:r0, to: a9:r0, waypoints: camp}}
tracks: {plot: {name: Plot, kind: faction}}"""
    (folder / "tale.yaml").write_text("\n".join(["quests:", *errands, "triggers:", *ears, rest]))
    ada = game.world(folder).player("Ada", carrying=["lockpick"], wayfinding=5)
    throng(game, list(game.atlas.rooms)[1::4])

    def begin(turn):
        for room in game.atlas.rooms:
            visits.note(turn.player, room)
        for number in range(50):
            quests.take_on(turn, game.atlas.tracks[f"tale:q{number}"])

    game.host.at_once(ada.character, begin)
    return typing(
        ada,
        f"tracks; tracks world; tracks {name(7)}; hint; map far; go to nowhere; east; west; "
        f"say hello; say {name(7)}; journey; journey; abandon road",
    )


CROWDS = {
    each.__name__: each for each in (players, floor, pack, tracks, observers, battle, places, story)
}


def measure(crowd):
    with tempfile.TemporaryDirectory() as folder:
        game = Scenario(Path(folder))
        steps = crowd(game)
        game.dice.seed(1)
        gc.freeze()
        rounds = [[_longest_batch(game, action) for _, action in steps] for _ in range(ROUNDS)]
        game.store.close()
    return [
        (label, min(times), times[0]) for (label, _), *times in zip(steps, *rounds, strict=True)
    ]


def _longest_batch(game, action):
    """Long work goes on in later batches, a moment apart."""
    times = [_timed(action)]
    while (due := game.host.world.next_deadline()) and due.at < game.clock.seconds() + 0.1:
        times.append(_timed(lambda: game.wait(due.at - game.clock.seconds())))
    return max(times)


def _timed(action):
    began = time.process_time()
    action()
    return 1000 * (time.process_time() - began)


if __name__ == "__main__":
    for title in sys.argv[1:] or CROWDS:
        print(f"{title}: least ms, first ms")
        for label, least, first in measure(CROWDS[title]):
            print(f"{least:7.1f}{first:7.1f}  {label}", flush=True)
