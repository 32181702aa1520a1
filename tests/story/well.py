"""A quest that is marked by toil, and others to put beside it."""

from tests.story.play import GOOD, person, tries

QUESTS = """
start: yard
rooms:
  yard: {name: Yard, description: A yard., exits: {north: hall}, npcs: [warden]}
  hall: {name: Hall, description: A hall., items: [letter]}
items:
  coin: {name: gold coin}
  gem: {name: red gem}
  letter: {name: letter}
npcs: {warden: {name: warden}}
attempts:
  toil: {verb: toil, in: [yard, hall], skill: lore, difficulty: 1, stamina: 0}
quests:
  well:
    name: The Dry Well
    rank: troublesome
    description: Find the water.
    offered_by: warden
    moves:
      - {attempt: toil, repeat: true, hint: Toil.}
      - {say: please, if: {missed: well}, hint: Ask nicely.}
    steps: {3: {reward: gem, repeat: true}}
    strong: [{tell: Water!}, {reward: coin, count: 2}]
    weak: [{tell: Mud.}, {reward: coin}, {tire: 5}]
    miss: {tell: Dust.}
"""

MORE = """
  sweep:
    name: Sweeping
    rank: dangerous
    reach: 2
    offered_by: hall
    fulfill_in: yard
    accepted: [{tell: Here is your pay.}, {reward: coin, repeat: true}]
  post: {name: The Post, rank: epic, reach: 0, offered_by: letter}
  secret: {name: The Secret, rank: epic, offered_by: hall, if: {done: sweep}}
triggers:
  swept: {when: {say: swept}, once: character, do: {mark: sweep}}
"""


def ready(game, name="Ada"):
    player = person(game, name)
    player.types("accept")
    tries(player, "toil", GOOD)
    assert "within reach" in tries(player, "toil", GOOD)
    return player
