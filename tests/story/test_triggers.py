"""Every event, condition and effect, and what stops them running away."""

import pytest

from emberhold.content.reader import BadWorld
from tests.story.play import BAD, GOOD, MIXED, STRONG, count, person, tries

STAGE = """
start: yard
rooms:
  yard:
    name: Yard
    description: A yard.
    exits: {north: hall, east: {to: shed, door: gate, lock: crude}}
    items: [gem, box, chest]
    npcs: [warden]
    patches: [herb]
    climbs: {wall: {to: hall, height: 3}}
  hall: {name: Hall, description: A hall.}
  shed: {name: Shed, description: A shed.}
  moor: {name: Moor, description: A moor.}
items:
  button: {name: gold button}
  gem: {name: red gem}
  herb: {name: herb}
  box: {name: box, lid: true}
  chest: {name: chest, lock: crude}
npcs: {warden: {name: warden}, rat: {name: rat}}
flags: {seen: character, dusk: world}
quests:
  task: {name: Task, rank: troublesome, reach: 0, offered_by: yard}
journeys:
  road: {name: Road, rank: epic, from: yard, to: shed, waypoints: moor}
attempts:
  muse: {verb: muse, in: yard, skill: lore, difficulty: 1}
tracks:
  bell: {name: Bell, kind: clock, moves: {say: ring, repeat: true}}
triggers:
  see: {when: {say: see}, do: {set: seen, for: 1m}}
"""
SKILLS = {"lockpicking": 24, "herbalism": 24, "climbing": 24}


def stage(game, trigger):
    game.world(f"{STAGE}  it: {trigger}\n")
    return person(game, carrying=["button", "lockpick"], **SKILLS)


def does(player, steps):
    """Lines to type, seconds to wait, and (line, roll) pairs."""
    start = len(player.lines)
    for step in steps:
        if isinstance(step, int):
            player.game.wait(step)
        else:
            tries(player, *([step] if isinstance(step, str) else step))
    return "\n".join(player.lines[start:])


# The event; what does not raise it; what then does.
EVENTS = [
    ("enter: hall", ["look"], ["north"]),
    ("leave: hall", ["north"], ["south"]),
    ("take: gem", ["get box"], ["get gem"]),
    ("drop: any, in: hall", ["drop lockpick", "north"], ["drop button"]),
    ("give: button, to: warden", ["give lockpick to warden"], ["give button to warden"]),
    ("say: red sky", ["say bored sky"], ["say A RED sky, look!"]),
    ("talk: warden", ["look at warden"], ["talk to warden"]),
    ("open: box", ["look at box"], ["open box"]),
    ("pick: chest, result: success", [("pick gate", GOOD)], [("pick chest", GOOD)]),
    ("gather: herb", ["look"], [("gather herb", GOOD)]),
    ("climb: yard/wall", ["look"], [("climb wall", STRONG), 5]),
    ("journey: road", ["look"], [("journey", 3)]),
    ("attempt: muse, result: failure", [("muse", MIXED)], [("muse", BAD)]),
    ("skill: lore, result: strong success", [("muse", GOOD)], [("muse", STRONG)]),
    ("step: bell, at: 2", ["say ring"], ["say ring"]),
    ("every: 1m, in: hall", [600, "north", 59], [1]),
]


@pytest.mark.parametrize(("when", "before", "steps"), EVENTS, ids=[each[0] for each in EVENTS])
def test_an_event_sets_off_its_trigger(game, when, before, steps):
    ada = stage(game, f"{{when: {{{when}}}, do: {{tell: Fired.}}}}")
    assert "Fired." not in does(ada, before)
    assert does(ada, steps).count("Fired.") == 1


# The condition, and what makes it hold.
CONDITIONS = [
    ("flag: seen", ["say see"]),
    ("carrying: gem", ["get box", "get gem", "open box", "put gem in box"]),
    ("in: hall", ["north"]),
    ("open: box", ["open box"]),
    ("on: task", ["accept"]),
    ("done: bell", ["say ring"] * 4),
    ("missed: task", ["accept", "fulfill", ("fulfill now", 20)]),
    ("track: bell, at_least: 2, at_most: 2", ["say ring"] * 2),
]


@pytest.mark.parametrize(("condition", "steps"), CONDITIONS, ids=[each[0] for each in CONDITIONS])
def test_a_condition_guards_an_effect_both_ways(game, condition, steps):
    effects = f"[{{tell: Yes., if: {{{condition}}}}}, {{tell: No., unless: {{{condition}}}}}]"
    ada = stage(game, f"{{when: {{say: test}}, do: {effects}}}")
    assert ada.types("say test").splitlines()[1:] == ["No."]
    does(ada, steps)
    game.restart()
    assert ada.types("say test").splitlines()[1:] == ["Yes."]


def test_conditions_on_company_skill_and_chance(game):
    guard = "[{present: warden}, {skill: lore, at_least: 20}, {chance: 30}]"
    ada = stage(game, f"{{when: {{say: test}}, if: {guard}, do: {{tell: Yes.}}}}")
    assert "Yes." in tries(ada, "say test", 30)
    assert "Yes." not in tries(ada, "say test", 31)
    assert "Yes." not in ada.types("north", "say test")
    assert "Yes." not in person(game, "Bram", lore=19).types("say test")


# The effects; what to type afterwards; what is then seen, and not seen.
DONE = [
    ("tell: '{Actor} {shiver/shivers}.'", "", "You shiver.", ""),
    ("narrate: Thunder.", "", "Thunder.", ""),
    ("narrate: Thunder., in: hall", "", "", "Thunder."),
    ("announce: The king is dead.", "", "The king is dead.", ""),
    ("mark: bell, by: 3", "", "3 of 4", ""),
    ("start: task", "tracks", "Task (Troublesome quest)", ""),
    ("mark: bell}, {reset: bell", "tracks", "0 of 4", ""),
    ("set: dusk}, {tell: Dark., if: {flag: dusk}", "", "Dark.", ""),
    ("set: dusk}, {unset: dusk}, {tell: Dark., if: {flag: dusk}", "", "", "Dark."),
    ("spawn: rat, count: 2}, {spawn: rat, count: 2", "look", "Two rats are here.", ""),
    ("spawn: button, in: hall", "north", "gold button", ""),
    ("remove: gem}, {remove: warden", "look", "box", "gem"),
    ("take: button", "inventory", "lockpick", "button"),
    ("move: hall", "look", "A hall.", ""),
    ("move: hall, npc: warden", "north", "warden is here", ""),
    ("open: yard/east", "east", "A shed.", ""),
    ("open: box}, {close: box", "look in box", "closed", ""),
    ("open: chest}, {lock: chest", "look at chest", "is locked", ""),
    ("unlock: yard/east", "east", "A shed.", ""),
    ("wound: deep, part: head", "sheet", "wounded head", ""),
    ("wound: wound, part: head}, {heal: 4", "sheet", "", "head"),
    ("tire: 5", "sheet", "Stamina 19 of 24", ""),
    ("reward: gem, quality: fine", "inventory", "fine red gem", ""),
    ("teach: athletics, by: 3", "skills", "Athletics 27", ""),
]


@pytest.mark.parametrize(("effects", "line", "seen", "unseen"), DONE, ids=[e[0] for e in DONE])
def test_an_effect_does_what_it_says(game, effects, line, seen, unseen):
    ada = stage(game, f"{{when: {{say: test}}, do: [{{{effects}}}]}}")
    shown = ada.types("say test")
    if line:
        game.restart()
        shown = ada.types(line)
    assert seen in shown
    assert not unseen or unseen not in shown


def test_a_flag_can_lapse(game):
    ada = stage(game, "{when: {say: test}, if: {flag: seen}, do: {tell: Yes.}}")
    assert "Yes." in ada.types("say see", "say test")
    game.wait(60)
    assert "Yes." not in ada.types("say test")


@pytest.mark.parametrize(("once", "for_bram"), [("character", 1), ("world", 0)])
def test_a_trigger_can_fire_only_once(game, once, for_bram):
    ada = stage(game, f"{{when: {{say: test}}, once: {once}, do: {{tell: Yes.}}}}")
    ada.types("say test")
    game.restart()
    assert "Yes." not in ada.types("say test")
    assert person(game, "Bram").types("say test").count("Yes.") == for_bram


def test_a_reward_and_its_bonus_are_paid_once(game):
    effects = "[{reward: gem}, {reward: gem, if: {carrying: button}}, {teach: lore}]"
    ada = stage(game, f"{{when: {{say: test}}, do: {effects}}}")
    ada.types("say test", "say test", "quit")
    game.restart()
    ada.logs_in()
    ada.types("say test")
    assert (count(ada, "gem"), ada.character.skill("lore")) == (2, 25)


def test_a_step_reached_by_time_concerns_everyone_in_the_scene(game):
    game.world(
        STAGE.replace("moves: {say: ring, repeat: true}", "rooms: [yard, hall], every: 1m")
        + "  it: {when: {step: bell, at: 1}, do: {tell: Ding.}}"
    )
    ada, bram = person(game), person(game, "Bram", at="hall")
    game.wait(120)
    assert ada.news().count("Ding.") == bram.news().count("Ding.") == 1


LOOPS = {
    "rooms": """
  a: {when: {enter: hall}, do: {move: shed}}
  b: {when: {enter: shed}, do: {move: hall}}
  c: {when: {say: go}, do: {move: hall}}""",
    "branching": """
  a: {when: {enter: hall}, do: [{move: shed}, {move: hall}, {move: shed}, {move: hall}]}
  c: {when: {say: go}, do: {move: hall}}""",
    "resets": """
  a: {when: {step: bell}, do: [{reset: bell}, {mark: bell}]}
  c: {when: {say: go}, do: {mark: bell}}""",
    "timer": """
  a: {when: {step: bell}, do: [{reset: bell}, {mark: bell}]}
  c: {when: {every: 1m}, do: {mark: bell}}""",
    "relapse": """
  a: {when: {say: go}, do: [{start: ague}, {heal: 6}]}""",
}
AGUE = "tracks:\n  ague: {name: Ague, kind: recovery, afterwards: [{start: ague}, {heal: 6}]}\n"


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_stops_with_its_line_logged_and_the_game_goes_on(game, caplog, loop):
    source = STAGE.replace("tracks:\n", AGUE) + LOOPS[loop]
    ada = person(game.world(source))
    ada.types("say go")
    game.wait(60)
    (entry,) = caplog.messages
    line = source.splitlines()[int(entry.split(":")[1]) - 1]
    assert "test.yaml" in entry
    assert "stopped after 200" in entry
    assert line.split()[0] in ("a:", "b:", "ague:")
    assert "You say" in ada.types("say hello")
    caplog.clear()


def test_many_firings_that_are_no_loop_all_happen(game):
    game.world(
        STAGE.replace("[gem, box, chest]", "[{item: gem, count: 300}]").replace(
            "red gem}", "red gem, weight: 0}"
        )
        + "  it: {when: {take: gem}, do: {tell: Glint.}}"
    )
    assert person(game).types("get all").count("Glint.") == 300


@pytest.mark.parametrize(
    "trigger",
    [
        "{when: {enter: nowhere}, do: {tell: Hi.}}",
        "{when: {say: hi}, if: {flag: nowhere}, do: {tell: Hi.}}",
        "{when: {say: hi}, do: {mark: nowhere}}",
        "{when: {say: hi}, do: {call: nowhere}}",
    ],
)
def test_naming_something_unknown_is_a_load_error_at_its_line(game, trigger):
    with pytest.raises(BadWorld) as bad:
        stage(game, trigger)
    (problem,) = bad.value.problems
    assert f"test.yaml:{len(STAGE.splitlines()) + 1}:" in str(problem)
    assert "nowhere" in str(problem)
