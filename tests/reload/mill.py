"""A small world with something of every kind, and ways to edit it under the running game."""

import re

MILL = """\
name: The Mill
start: yard
flags:
  rung: character
rooms:
  yard:
    name: Yard
    description: Mud.
    exits:
      east: bank
      west: barn
      north: {to: store, door: oak door, lock: crude, key: key}
    items: [bucket]
    npcs: [miller]
  bank:
    name: Bank
    description: Reeds.
    patches: [{herb: comfrey, stock: 6}]
    items: [heap, anvil]
    storage: true
  barn:
    name: Barn
    description: Straw.
    items: [bin, safe, crown]
    npcs: [rat]
  store:
    name: Store
    description: Sacks.
    items: [key]
items:
  key: {name: iron key}
  bucket: {name: wooden bucket, value: 4}
  comfrey: {name: sprig of comfrey}
  ring: {name: tin ring, value: 10}
  medal: {name: lead medal}
  crown: {name: straw crown, unique: true}
  heap: {name: heap of coins, coins: 7}
  anvil: {name: anvil, fixed: true}
  bin: {name: bin, fixed: true, capacity: 9}
  safe: {name: safe, fixed: true, lock: crude, items: [ring]}
npcs:
  miller: {name: miller, shop: {sells: [{item: bucket, stock: 3}], buys: ring}}
  rat: {name: rat, temper: fierce, prowess: 20, toughness: 40, natural: teeth}
recipes:
  casting: {skill: smithing, makes: medal, materials: [ring], station: anvil}
attempts:
  dredge: {verb: dredge, target: pool, in: bank, skill: athletics, difficulty: 1}
triggers:
  bell:
    when: {say: ding, in: yard}
    once: character
    do: [{tell: A bell answers.}, {set: rung}, {reward: medal}]
  echo: {when: {say: dong}, if: {flag: rung}, do: {tell: It echoes.}}
quests:
  flour:
    name: Flour
    rank: troublesome
    offered_by: yard
    moves: [{enter: bank}, {enter: barn}, {talk: miller}]
    strong: {pay: 50}
tracks:
  damp:
    name: Damp
    kind: clock
    size: 6
    moves: {say: drip, repeat: true}
    steps: {2: {announce: The walls run.}}
"""


def changed(*pairs, text=MILL):
    """Each pair is an old text and a new one."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def without(key, text=MILL):
    """With one definition cut out."""
    cut, count = re.subn(rf"^  {key}:.*\n(    .*\n)*", "", text, flags=re.MULTILINE)
    assert count == 1, key
    return cut


def respelt(old, new, text=MILL, declared=False):
    """With another id for one definition wherever it is named, though its name is as it was."""
    text = re.sub(
        rf"(?<=[\[:,] ){old}\b(?![ .])|(?<=\[){old}\b|(?<=^  ){old}(?=:)", new, text, flags=re.M
    )
    text = text.replace(f"name: {new}", f"name: {old}").replace(f"verb: {new}", f"verb: {old}")
    if declared:
        text = text.replace(f"\n  {new}: {{", f"\n  {new}: {{renamed_from: {old}, ")
        text = text.replace(f"\n  {new}:\n", f"\n  {new}:\n    renamed_from: {old}\n")
        text = text.replace(
            f"  {new}: character", f"  {new}: {{renamed_from: {old}, scope: character}}"
        )
    return text


NO_BARN = changed("      west: barn\n", "", "{enter: barn}, ", "", text=without("barn"))


def save(game, text, name="test.yaml"):
    (game.folder / "world" / name).write_text(text)


def reload(game):
    """Gives the outcome."""
    outcomes = []
    game.host.reloader.reload().addCallback(outcomes.append)
    game.wait(0)
    game.atlas = game.host.world.atlas
    return outcomes[0]


def carried(player):
    return player.types("inventory")
