"""Seeded trials of the bundled world: `python -m tests.world.trials` prints the share won."""

import tempfile
from pathlib import Path

from emberhold import paths
from emberhold.game.tracks import quests
from emberhold.game.tracks.marking import finish
from emberhold.game.tracks.track import track_for
from emberhold.rules.terms import Tier
from tests.combat.arena import Watchful
from tests.scenario import Scenario
from tests.world.follower import follow

APPRENTICE, JOURNEYMAN, MASTER = 40, 60, 85
ARMS = {
    APPRENTICE: ["sword", "buckler"],
    JOURNEYMAN: ["sword", "buckler", "jerkin"],
    MASTER: [("sword", Tier.FINE), ("town:round-shield", Tier.FINE), ("town:boar-coat", Tier.FINE)],
}
PACK = ["rope", "gate:lantern", "gate:lantern", *["town:waybread"] * 3, *["lockpick"] * 5, "sword"]

# Where each is fought, what it is called, and the skill that it is meant for.
FIGHTS = {
    "wood:wolf": ("wood:wolf-rocks", "wolf", JOURNEYMAN),
    "wood:she-wolf": ("wood:den", "she-wolf", MASTER),
    "road:gaffer": ("road:quarry", "gaffer", MASTER),
    "wood:harrow": ("wood:lair", "harrow", MASTER),
}
# Where each is begun, and the quest that must come first.
SAGAS = {
    "wood:old-harrow": ("wood:lodge", None),
    "manor:bond": ("manor:kiln", "manor:paper"),
    "crags:debt": ("crags:cell", None),
    "barrow:fire": ("barrow:bothy", None),
}


def adventurer(game, seed, skill, at, carrying):
    """One with middling characteristics and every skill the same, in a world of their own."""
    game.world(paths.WORLD)
    skills = dict.fromkeys(game.atlas.skills, skill)
    game.dice.seed(seed)
    body = dict.fromkeys(("strength", "constitution", "speed", "willpower"), 12)
    return game.player("Ada", at=at, carrying=carrying, **skills, **body)


def wins_fight(game, foe, seed, skill=None):
    """Ada answers each tell. A foe who runs counts as beaten."""
    room, name, fitting = FIGHTS[foe]
    skill = skill or fitting
    ada = adventurer(game, seed, skill, None, [*ARMS[skill], "gate:lantern"])
    ada.types("wear all", "light lantern")
    game.carry_off(ada, room)
    ada.types(f"attack {name}")
    assert "Exchange 1" in ada.screen or ada.character.fighting, ada.screen
    while ada.character.fighting:
        game.wait(game.settings.rules.combat.least)
        if ada.character.fighting:
            ada.types(Watchful().order("\n".join(ada.lines[-2:])))
    return ada.character.holder == room


def finishes_quest(game, quest, seed, skill=MASTER):
    """Ada types only what `hint` says. Gives her commands."""
    room, earlier = SAGAS[quest]
    ada = adventurer(game, seed, skill, room, PACK)

    def begin(turn):
        turn.player.coins = 100
        if earlier:
            finish(quests.take_on(turn, game.atlas.tracks[earlier]))
        quests.take_on(turn, game.atlas.tracks[quest])

    game.host.at_once(ada.character, begin)
    return follow(ada, lambda: track_for(game.host.world, quest, ada.character).done, most=700)


def in_new_game(trial, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        game = Scenario(Path(folder))
        try:
            return trial(game, *arguments)
        finally:
            game.stop()


if __name__ == "__main__":
    for foe in FIGHTS:
        for skill in ARMS:
            won = sum(in_new_game(wins_fight, foe, seed, skill) for seed in range(20))
            print(f"{foe} at skill {skill}: {won} of 20", flush=True)
    for quest in SAGAS:
        lengths = [len(in_new_game(finishes_quest, quest, seed)) for seed in range(5)]
        print(f"{quest}: finished in {lengths} commands", flush=True)
