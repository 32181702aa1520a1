# Skills, backgrounds, apprenticeships and their kits. Every area may name these items without a
# prefix, and a world with no basics of its own gets this file.

skills:
  lockpicking:
    name: Lockpicking
    description: Opening a lock without its key, and clearing a jammed one.
    from: [dexterity, perception]
  herbalism:
    name: Herbalism
    description: Knowing a plant, and taking it without harm to the patch.
    from: [intelligence, perception]
  climbing:
    name: Climbing
    description: Getting up walls, trees and rock.
    from: [strength, dexterity]
    nimble: true
  wayfinding:
    name: Wayfinding
    description: Keeping to the road, and finding it again.
    from: [constitution, intelligence]
  stealth:
    name: Stealth
    description: Going unseen and unheard.
    from: [dexterity, willpower]
    nimble: true
  awareness:
    name: Awareness
    description: Noticing what was meant to be missed.
    from: [perception, power]
  persuasion:
    name: Persuasion
    description: Bargaining, soothing and lying.
    from: [charisma, power]
  athletics:
    name: Athletics
    description: Running, hauling, heaving and digging.
    from: [strength, constitution]
    nimble: true
  lore:
    name: Lore
    description: Letters, law, and the old rites.
    from: [intelligence, power]
  blades:
    name: Blades
    description: Fighting with knife or sword.
    from: [dexterity, speed]
  axes:
    name: Axes
    description: Fighting with axe, hammer or club.
    from: [strength, willpower]
  spears:
    name: Spears
    description: Fighting with spear or staff.
    from: [strength, speed]
  bows:
    name: Bows
    description: Shooting at a mark, living or not.
    from: [dexterity, perception]
  brawling:
    name: Brawling
    description: Fighting with fists, knees and the furniture.
    from: [strength, constitution]
  block:
    name: Block
    description: Taking a blow on a shield.
    from: [constitution, willpower]
  parry:
    name: Parry
    description: Turning a blow with your own weapon.
    from: [speed, perception]
  dodge:
    name: Dodge
    description: Being somewhere else when the blow lands.
    from: [speed, dexterity]
    nimble: true
  medicine:
    name: Medicine
    description: Cleaning, stitching and setting, and keeping the patient still.
    from: [intelligence, charisma]
    learned: true
  smithing:
    name: Smithing
    description: Working iron into blades, tools and locks.
    from: [strength, willpower]
    learned: true
  leatherwork:
    name: Leatherwork
    description: Cutting and stitching hide.
    from: [dexterity, constitution]
    learned: true
  woodwork:
    name: Woodwork
    description: Shaping hafts, bows and shields.
    from: [dexterity, intelligence]
    learned: true
  remedies:
    name: Remedies
    description: Turning herbs into salves and draughts.
    from: [intelligence, power]
    learned: true

backgrounds:
  foundling:
    name: Foundling
    description: You were left at the gate, and raised by whoever had a crust to spare.
    skills: [stealth, awareness, persuasion, dodge]
  crofter:
    name: Crofter
    description: You grew up on a hill farm, chasing sheep off crags.
    skills: [herbalism, climbing, athletics, wayfinding]
  garrison:
    name: Garrison child
    description: You learned to walk in a barracks, and to duck soon after.
    skills: [spears, block, brawling, athletics]
  pedlar:
    name: Pedlar's child
    description: Home was a cart, and every town a new audience.
    skills: [persuasion, wayfinding, lockpicking, awareness]
  gentry:
    name: Ruined gentry
    description: The house is sold. You kept your letters and your fencing lessons.
    skills: [lore, persuasion, blades, parry]
  bargee:
    name: Barge brat
    description: You were born between two weirs, and tied to the tiller until you could swim.
    skills: [athletics, brawling, climbing, dodge]
  burner:
    name: Charcoal burner's child
    description: You were reared in a turf hut in the woods, and took your turn at staying awake.
    skills: [axes, bows, herbalism, awareness]
  oblate:
    name: Temple child
    description: >-
      Your parents gave you to a shrine. You learned your letters, and which stairs creak.
    skills: [lore, herbalism, stealth, lockpicking]

apprenticeships:
  scrounger:
    name: Scrounger
    description: You lived on what others locked up, left growing or put out of reach.
    major: lockpicking
    minor: [herbalism, climbing, stealth]
    lesser: [awareness, blades]
    kit: [{item: lockpick, count: 5}, herb-knife, torch, rations, satchel]
  herbwife:
    name: Herb-healer
    description: You carried a healer's basket, and learned what everything in it was for.
    major: herbalism
    minor: [remedies, medicine, lore]
    lesser: [persuasion, wayfinding]
    kit: [{item: lockpick, count: 3}, herb-knife, torch, rations, satchel]
  slater:
    name: Slater
    description: You mended roofs in all weathers, and seldom waited for the ladder.
    major: climbing
    minor: [athletics, woodwork, dodge]
    lesser: [lockpicking, axes]
    kit: [{item: lockpick, count: 3}, rope, hatchet, torch, rations]
  watch:
    name: Watch recruit
    description: You stood on a wall with a spear, and were shouted at until it became a habit.
    major: spears
    minor: [block, awareness, athletics]
    lesser: [brawling, parry]
    kit: [{item: lockpick, count: 3}, spear, buckler, torch, rations]
  smith:
    name: Smith's hand
    description: You worked the bellows for three years before they let you hit anything.
    major: smithing
    minor: [axes, athletics, lockpicking]
    lesser: [leatherwork, brawling]
    kit: [{item: lockpick, count: 3}, hammer, torch, rations, satchel]
  drover:
    name: Drover
    description: You walked other people's cattle over the moor, and talked them past the tolls.
    major: wayfinding
    minor: [persuasion, bows, herbalism]
    lesser: [leatherwork, blades]
    kit: [{item: lockpick, count: 3}, knife, bow, arrows, rope, torch, {item: rations, count: 2}]
  poacher:
    name: Poacher
    description: You ate better than the gamekeeper, and kept worse hours.
    major: bows
    minor: [stealth, awareness, wayfinding]
    lesser: [leatherwork, herbalism]
    kit: [{item: lockpick, count: 3}, bow, arrows, knife, torch, rations]
  sellsword:
    name: Sellsword
    description: You followed a company for two summers, and were paid for one of them.
    major: blades
    minor: [parry, dodge, brawling]
    lesser: [athletics, persuasion]
    kit: [{item: lockpick, count: 3}, sword, torch, rations]
  cutpurse:
    name: Cutpurse
    description: You worked the fairs, and nobody who met you remembers it.
    major: stealth
    minor: [lockpicking, persuasion, dodge]
    lesser: [climbing, blades]
    kit: [{item: lockpick, count: 5}, knife, torch, rations, satchel]
  barber:
    name: Barber-surgeon
    description: You shaved, bled and stitched, and learned to do the talking while you did it.
    major: medicine
    minor: [remedies, persuasion, lore]
    lesser: [blades, herbalism]
    kit: [{item: lockpick, count: 3}, surgeons-roll, knife, salve, torch, rations]
  currier:
    name: Currier
    description: You turned hides into leather, and always had a bench to yourself.
    major: leatherwork
    minor: [athletics, blades, persuasion]
    lesser: [brawling, herbalism]
    kit: [{item: lockpick, count: 3}, awl, knife, torch, rations, satchel]
  joiner:
    name: Joiner
    description: You made cradles, bows and coffins, often for the same family.
    major: woodwork
    minor: [axes, lockpicking, climbing]
    lesser: [bows, awareness]
    kit: [{item: lockpick, count: 3}, drawknife, hatchet, torch, rations]

items:
  lockpick:
    name: lockpick
    value: 4
    goods: tools
    description: A finger of spring steel with a crook at the end. It will not forgive much.
    keywords: pick
    weight: 0.05
    tool: lockpicking
    renew: 30s
  rope:
    name: coil of rope
    value: 12
    goods: tools
    description: Tarred hemp. On a climb it turns an ordinary slip into a fright.
    weight: 2.5
    tool: climbing
    renew: 2m
  torch:
    name: torch
    value: 3
    goods: provisions
    description: Pitch and rag on an ash stick. You can `light torch` where it is dark.
    weight: 0.5
    supply: light
    die: d8
    renew: 1m
  rations:
    name: packet of rations
    value: 5
    goods: provisions
    description: Oatcake, hard cheese and something that was once mutton. It is eaten on a journey.
    keywords: food
    weight: 1
    supply: rations
    die: d8
    renew: 2m
  satchel:
    name: satchel
    value: 10
    goods: leather
    description: Greased leather, with a strap that has been mended twice.
    keywords: bag
    weight: 0.5
    capacity: 10
  herb-knife:
    name: herb knife
    value: 8
    goods: tools
    description: A short hooked blade, green at the hilt.
    weight: 0.2
    tool: herbalism
    weapon: blades
    heft: light
  awl:
    name: stitching awl
    value: 8
    goods: tools
    description: A spike in a boxwood knob. Its owner's thumb is usually the first thing it learns.
    weight: 0.1
    tool: leatherwork
  drawknife:
    name: drawknife
    value: 14
    goods: tools
    description: A blade with a handle at each end. You pull it towards your stomach, thoughtfully.
    weight: 0.6
    tool: woodwork
  surgeons-roll:
    name: surgeon's roll
    value: 30
    goods: tools
    description: Needles, gut and a small saw, in a leather wrap. It helps when you `treat` a wound.
    keywords: [kit, needles]
    weight: 0.5
    tool: medicine
  knife:
    name: belt knife
    value: 12
    goods: weapons
    description: It has cut bread, rope and one or two arguments short.
    weight: 0.5
    weapon: blades
    heft: light
  hatchet:
    name: hatchet
    value: 20
    goods: [weapons, tools]
    description: A slater's axe, with a spike behind for holing the slates.
    keywords: axe
    weight: 1.5
    weapon: axes
  hammer:
    name: smith's hammer
    value: 20
    goods: tools
    description: The face is bright and the haft is black.
    weight: 2
    tool: smithing
    weapon: axes
  spear:
    name: ash spear
    value: 25
    goods: weapons
    description: Seven feet of ash and a hand of iron.
    weight: 2.5
    weapon: spears
  buckler:
    name: buckler
    value: 20
    goods: armour
    description: A limewood shield the size of a pot lid, and about as handsome.
    keywords: shield
    weight: 2
    shield: true
  sword:
    name: short sword
    value: 50
    goods: weapons
    description: Plain steel, with a grip that other hands have worn smooth.
    weight: 1.5
    weapon: blades
  greataxe:
    name: felling axe
    value: 45
    goods: weapons
    description: Made for oaks. It is slow to swing, and hard to turn aside.
    weight: 4
    weapon: axes
    heft: heavy
    two_handed: true
  bow:
    name: hunting bow
    value: 40
    goods: weapons
    description: A stave of yew, as tall as your chin. It needs arrows.
    weight: 1
    weapon: bows
    ranged: true
  arrows:
    name: quiver of arrows
    value: 8
    goods: weapons
    description: Goose-fletched, and never quite as many as you thought.
    weight: 1
    supply: ammunition
    die: d10
  jerkin:
    name: leather jerkin
    value: 35
    goods: [armour, leather]
    description: Boiled hide over quilting.
    keywords: [armour, armor]
    weight: 3
    armour: light
  mail:
    name: mail shirt
    value: 160
    goods: armour
    description: Riveted rings to the thigh. It turns an edge, and tells everyone where you are.
    keywords: [armour, armor]
    weight: 9
    armour: medium
  salve:
    name: pot of salve
    value: 14
    goods: remedies
    description: Green, greasy and good for wounds. You can `apply salve`.
    weight: 0.2
    remedy: 4
