"""A heist, a rite, a cave-in, a fire and a fever, each written only as world data."""

from tests.story.play import BAD, GOOD, MIXED, STRONG, count, person, tries

HEIST = """
start: street
rooms:
  street: {name: Street, description: Wet cobbles., exits: {north: office}}
  office:
    name: Office
    description: Ledgers.
    exits:
      north: {to: vault, door: vault door, lock: legendary}
    items: [desk, gong]
    npcs: [guard, {npc: patrol, if: {track: suspicion, at_least: 2}}]
  vault: {name: Vault, description: Silver.}
items:
  desk: {name: desk, fixed: true, lock: crude}
  gong: {name: gong}
  note: {name: note}
npcs:
  guard: {name: guard}
  patrol: {name: patrolman}
attempts:
  study: {verb: study, target: ledgers, in: office, skill: lore, difficulty: 1}
  heave: {verb: heave, target: hinge, in: office, skill: athletics, difficulty: 1}
  distract: {verb: distract, npc: guard, skill: lore, difficulty: 1}
tracks:
  vault:
    name: The Vault
    kind: progress
    rooms: [office, vault]
    cap: 1
    opposed_by: suspicion
    moves:
      - {attempt: study, hint: Study the ledgers.}
      - {attempt: heave, hint: Heave the hinge.}
      - {pick: desk}
      - {say: open sesame}
    steps:
      2: {narrate: Something clunks.}
      4: {open: office/north}
    afterwards: {lock: office/north}
  suspicion:
    name: Suspicion
    kind: danger
    rooms: [office, vault]
    calm: 1m
    moves:
      - {attempt: distract, repeat: true}
      - {take: gong, by: 2, repeat: true}
      - {say: hello, repeat: true}
    steps:
      2: {narrate: More patrols.}
      4: {narrate: They search.}
      6: [{tell: You are discovered.}, {move: street}, {reset: suspicion}]
"""


def test_a_vault_opens_to_four_different_actions_and_is_there_for_the_next_thief(game):
    game.world(HEIST)
    ada = person(game, at="office", lockpicking=24, carrying=["lockpick"])
    assert "The Vault [■□□□] 1 of 4 (+1)" in tries(ada, "study ledgers", STRONG)
    assert "The Vault" not in tries(ada, "study ledgers", STRONG)
    assert "Study the ledgers." not in (listed := ada.types("tracks"))
    assert "Heave the hinge." in listed
    assert "Something clunks." in tries(ada, "heave hinge", GOOD)
    game.restart(down_for=60)
    assert "3 of 4" in tries(ada, "pick desk", STRONG)
    assert "4 of 4" in ada.types("say Open, sesame!")
    assert "Silver." in ada.types("north")

    ada.types("south", "south")
    game.wait(121)
    view = person(game, "Bram").types("north")
    assert "The Vault [□□□□] 0 of 4" in view
    assert "locked vault door" in view


def test_suspicion_rises_with_failure_and_noise_to_discovery(game):
    game.world(HEIST)
    ada = person(game, at="office")
    assert "of 6" not in tries(ada, "study ledgers", MIXED)
    failed = tries(ada, "study ledgers", BAD)
    assert "Suspicion [■□□□□□] 1 of 6 (+1)" in failed
    assert "The Vault" not in failed
    noisy = ada.types("say hello")
    assert "More patrols." in noisy
    assert "A patrolman arrives." in noisy
    assert "The patrolman leaves." in tries(ada, "distract guard", GOOD)
    game.restart()
    assert "More patrols." not in ada.types("get gong")
    assert "They search." in tries(ada, "distract guard", BAD)
    caught = ada.types("drop gong", "get gong")
    assert caught.index("You are discovered.") < caught.index("Wet cobbles.")
    assert "0 of 6" in (view := ada.types("north"))
    assert "patrolman" not in view.partition("Office")[2]


def test_suspicion_sinks_when_all_is_quiet(game):
    game.world(HEIST)
    ada = person(game, at="office")
    ada.types("say hello")
    game.wait(59)
    ada.types("say hello")
    game.wait(59)
    assert not ada.news()
    game.wait(61)
    assert "0 of 6 (-1)" in ada.news()


PERILS = """
start: field
rooms:
  field:
    name: Field
    description: Grass.
    exits:
      north: crypt
      east: {to: mine, unless: {done: roof}, refusal: Rubble fills the way.}
      west: house
  crypt: {name: Crypt, description: Chanting.}
  mine: {name: Mine, description: Props., items: [ore]}
  house:
    name: House
    description: Smoke.
    variants: {if: {done: fire}, description: Ashes.}
    exits: {up: attic}
  attic: {name: Attic, description: Rafters.}
items:
  ore: {name: ore}
  tonic: {name: tonic}
npcs: {demon: {name: demon}}
attempts:
  chant: {verb: chant, in: crypt, skill: lore, difficulty: 1}
  shore: {verb: shore, in: mine, skill: athletics, difficulty: 1}
  dose: {verb: take dose, item: tonic, skill: lore, difficulty: 1}
tracks:
  rite:
    name: The Rite
    kind: timer
    rooms: crypt
    every: 30s
    table: {failure: -2, strong success: 1}
    moves: {attempt: chant, repeat: true}
    steps:
      2: {narrate: The candles burn blue.}
      4: {narrate: The floor cracks.}
      6: {spawn: demon}
    afterwards: {remove: demon}
  roof:
    name: The Roof
    kind: countdown
    rooms: mine
    dormant: true
    every: 20s
    reset: 5m
    moves: {attempt: shore, repeat: true}
    steps:
      3: {narrate: Dust.}
      2: {narrate: Pebbles.}
      1: {narrate: Beams.}
      0: [{wound: wound, part: head}, {move: field}]
  fire:
    name: The Fire
    kind: scene
    rooms: [house, attic]
    every: 1m
    steps:
      2: {narrate: The stairs catch.}
      4: [{tell: The roof falls.}, {move: field}]
  fever:
    name: Fever
    kind: recovery
    penalty: 10
    moves: {attempt: dose, repeat: true}
    steps:
      3: {tell: The shaking stops.}
      0: {tell: The fever breaks.}
triggers:
  dig: {when: {take: ore}, do: {start: roof}}
  bite: {when: {say: swamp}, do: {start: fever}}
"""


def test_a_ritual_runs_on_time_and_failure_and_waits_out_an_outage(game):
    game.world(PERILS)
    ada = person(game, at="crypt")
    game.wait(60)
    assert "The candles burn blue." in ada.news()
    assert "1 of 6 (-1)" in tries(ada, "chant", STRONG)
    game.restart(down_for=3600)
    assert "The Rite [■□□□□□] 1 of 6" in ada.news()
    assert "3 of 6 (+2)" in tries(ada, "chant", BAD)
    game.wait(90)
    assert "A demon arrives." in ada.news()
    assert ada.screen.count("The candles burn blue.") == ada.screen.count("The floor cracks.") == 1
    game.wait(120)
    assert "The demon leaves." in (again := ada.news())
    assert "0 of 6" in again


def test_a_cave_in_counts_down_on_everyone_in_the_mine(game):
    game.world(PERILS)
    ada, bram = person(game, at="mine"), person(game, "Bram", at="mine")
    game.wait(100)
    assert "The Roof" not in ada.types("look")
    assert "The Roof [■■■■] 4 of 4 left" in ada.types("get ore")
    game.wait(40)
    assert "3 of 4 left (+1)" in tries(ada, "shore", GOOD)
    game.restart()
    game.wait(60)
    for each in (ada, bram):
        assert [each.screen.count(sign) for sign in ("Dust.", "Pebbles.", "Beams.")] == [1, 1, 1]
        assert "Wounded head" in each.news()
    assert "Rubble fills the way." in ada.types("east")
    game.wait(300)
    assert "Props." in ada.types("east")


def test_a_house_burns_in_all_its_rooms_and_again_for_the_next_visitor(game):
    game.world(PERILS)
    ada, bram = person(game, at="house"), person(game, "Bram", at="attic")
    game.wait(120)
    assert "The stairs catch." in bram.news()
    game.restart()
    game.wait(120)
    assert "The roof falls." in ada.news()
    assert "The roof falls." in bram.news()
    assert "Ashes." in ada.types("west")
    ada.types("east")
    game.wait(120)
    assert "The Fire [□□□□] 0 of 4" in bram.types("west")


def test_a_scene_that_is_left_stands_still_and_then_resets(game):
    game.world(PERILS)
    ada = person(game, at="house")
    game.wait(60)
    ada.types("east")
    game.wait(100)
    assert "1 of 4" in ada.types("west")
    game.wait(60)
    assert "2 of 4" in ada.news()
    tick = "track@scenes/test:fire", "tick"
    assert game.host.world.deadline(*tick)
    ada.types("quit")
    game.wait(121)
    assert not game.host.world.deadline(*tick)
    assert "0 of 4" in ada.logs_in()


def test_a_scene_moved_from_outside_resets_though_nobody_comes(game):
    game.world(HEIST + "triggers: {shout: {when: {say: oi}, do: {mark: suspicion, by: 5}}}")
    ada = person(game)
    ada.types("say oi")
    game.wait(121)
    assert "0 of 6" in ada.types("north")


def test_a_fever_is_cleared_by_medicine_and_rest_and_can_be_caught_again(game):
    game.world(PERILS)
    ada = person(game, carrying=["tonic"], lore=24)
    assert "Fever" not in tries(ada, "take dose", GOOD)
    assert "6 of 6 left" in ada.types("say swamp")
    assert "Fever -10" in ada.types("sheet")
    assert "4 of 6 left (-2)" in tries(ada, "take dose", STRONG)
    game.restart()
    assert "Fever [■■■■□□] 4 of 6 left" in ada.types("sheet")
    game.dice.seed(1)  # rest also brings reflection on what was practised
    ada.types("rest")
    game.wait(120)
    assert "The shaking stops." in (rested := ada.news())
    assert "The fever breaks." in rested
    assert "Fever" not in ada.types("sheet")
    assert "6 of 6 left" in ada.types("say swamp")
    assert count(ada, "tonic") == 1
