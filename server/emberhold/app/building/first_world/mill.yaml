# yaml-language-server: $schema=./emberhold.schema.json
# That line gives an editor completion and squiggles. Begin each new file with it.
#
# Each file is one area, and the file's name is the area's id: from another file, the yard below is
# mill:yard. After an edit, `emberhold check` names every mistake with its line.

name: The Old Mill
start: yard                       # where new characters begin; only one area says so

rooms:
  yard:                           # an id, for use in these files; players see the name
    name: Mill Yard
    description: Weeds push up between the cobbles.
    details:                      # for `look cobbles`
      cobbles: They came out of the river.
    exits:                        # an exit, with its door, is written once and works both ways
      north: {to: store, door: oak door, lock: crude, key: mill-key}
      east: bank
    npcs: [miller]
  store:
    name: Grain Store
    description: Split sacks slump against the walls.
  bank:
    name: River Bank
    description: The wheel hangs still over brown water.
    patches:                      # for `gather comfrey`; a plant grows back every 20 minutes
      - {herb: comfrey, stock: 6, regrow: 20m}
    climbs:                       # for `climb wall`; one good roll makes 3 success points (SP)
      wall: {to: loft, height: 3}
  loft:
    name: Hoist Loft
    description: Pigeons shuffle along the beam.
    items: [mill-key]             # what is taken comes back in half an hour

items:
  mill-key: {name: iron key}
  comfrey: {name: sprig of comfrey}

npcs:
  miller:
    name: miller
    greeting: The wheel has stood still since spring, and I have lost my key.
    topics:                       # for `ask miller about key`
      key: I had it last in the loft.

quests:
  wheel:
    name: Start the Wheel
    rank: troublesome             # each move makes 3 progress out of 10; at 6 it can be fulfilled
    offered_by: miller
    moves:                        # in any order
      - {gather: comfrey, hint: Clear the comfrey from the bank.}
      - {climb: bank/wall, hint: Climb up and free the hoist.}
      - {enter: store, hint: Get into the store.}
      - {talk: miller, if: {missed: wheel}, settles: weak, hint: Ask the miller to help.}
    # `fulfill` rolls against the progress made. A miss should open another way, as above:
    # `settles` ends the quest with no second roll.
    strong: [{tell: The wheel turns.}, {pay: 10}]
    weak: [{tell: The wheel turns on your hand.}, {wound: bruise}, {pay: 5}]
    miss: {tell: It will not budge. The miller may know why.}

triggers:                         # an event, any conditions, and effects
  pigeons:
    when: {take: mill-key}
    do: {narrate: The pigeons clatter up into the rafters.}
