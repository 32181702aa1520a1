# What the recipes make, beyond the plain kit in basics.yaml.
items:
  # Remedies.
  tisane:
    name: flask of cough tea
    plural: flasks of cough tea
    value: 3
    goods: remedies
    description: Hot, green and harmless. `apply tea` to get your breath back.
    weight: 0.3
    remedy: {stamina: 8}
  poultice:
    name: poultice
    value: 6
    goods: remedies
    description: Mashed leaves in a dock leaf. `apply poultice` to a small hurt.
    weight: 0.2
    remedy: 2
  bandage:
    name: bandage
    value: 9
    goods: remedies
    description: Boiled, rolled and packed with something that stings. `apply bandage`.
    weight: 0.1
    remedy: 3
  willow-draught:
    name: willow draught
    value: 16
    goods: remedies
    description: So bitter that you forget what else was wrong. `apply draught`.
    weight: 0.3
    remedy: {heals: 3, stamina: 8}
  cordial:
    name: juniper cordial
    value: 15
    goods: remedies
    description: It goes down like a lit string. `apply cordial` when you have nothing left.
    weight: 0.3
    remedy: {stamina: 20}
  dressing:
    name: moss dressing
    value: 24
    goods: remedies
    description: >-
      Bog moss and woundwort, sealed with resin. `apply dressing` to what a salve will not close.
    weight: 0.2
    remedy: 6
  sleep-syrup:
    name: bottle of valerian syrup
    plural: bottles of valerian syrup
    value: 26
    goods: remedies
    description: A night's rest in a spoon. `apply syrup`, and do not smell it first.
    weight: 0.3
    remedy: {heals: 5, stamina: 12}
  heart-drops:
    name: phial of foxglove drops
    plural: phials of foxglove drops
    value: 40
    goods: remedies
    description: Three will get a beaten fighter up again. The phial holds three. `apply drops`.
    weight: 0.1
    remedy: {heals: 4, stamina: 36}
  knitbone-balm:
    name: pot of knitbone balm
    plural: pots of knitbone balm
    value: 70
    goods: remedies
    description: >-
      White, cold and faintly ticking. You can feel the ends finding each other. `apply balm`.
    weight: 0.2
    remedy: 10
  founders-cordial:
    name: founders' cordial
    value: 140
    goods: remedies
    description: >-
      It tastes of smoke and of being found. `apply cordial` to someone who is nearly done for.
    weight: 0.3
    remedy: {heals: 14, stamina: 36}
  eye-water:
    name: bottle of eye water
    plural: bottles of eye water
    value: 18
    goods: remedies
    description: A dab in each corner and the world has edges. Well made, it sharpens Awareness.
    weight: 0.1
    tool: awareness

  # Lights and food.
  wax-candle:
    name: wax candle
    value: 5
    goods: provisions
    description: It burns clear and slow, and smells of summer instead of sheep.
    weight: 0.1
    supply: light
    die: d10
  pitch-torch:
    name: pitch torch
    value: 6
    goods: provisions
    description: It spits, stinks and will not be put out by anything short of a river.
    weight: 0.6
    supply: light
    die: d10
  waybread:
    name: slab of waybread
    plural: slabs of waybread
    value: 8
    goods: provisions
    description: Oats and fat, baked until they surrender. It lasts, since nobody wants seconds.
    keywords: [food, bread]
    weight: 0.6
    supply: rations
    die: d10

  # Tools.
  mortar:
    name: mortar and pestle
    plural: mortars and pestles
    value: 8
    goods: tools
    description: Stained green for good. All but the simplest remedies need one.
    weight: 1
    tool: remedies
  light-line:
    name: climber's line
    value: 30
    goods: tools
    description: >-
      Flax laid round sinew and waxed. It is a third the weight of rope, and takes some trusting.
    keywords: rope
    weight: 0.8
    tool: climbing
  crowbar:
    name: crowbar
    value: 18
    goods: tools
    description: A yard of iron with a cloven foot. A well-made one helps with heaving and digging.
    weight: 2
    tool: athletics
  staff:
    name: walking staff
    plural: walking staves
    value: 8
    goods: tools
    description: It finds the bog before you do, and will discourage a dog.
    weight: 1.2
    tool: wayfinding
    weapon: spears
    heft: light
  soft-shoes:
    name: pair of soft shoes
    plural: pairs of soft shoes
    value: 24
    goods: leather
    description: Soled with the fur side out. Well made, they help you to go unheard.
    weight: 0.3
    tool: stealth
  pack:
    name: frame pack
    value: 32
    goods: leather
    description: Leather on an ash frame. It will hold more than you will want to have put in it.
    keywords: [bag, backpack]
    weight: 1
    capacity: 30
  coffret:
    name: ash box
    plural: ash boxes
    value: 12
    description: Dovetailed, with a hasp. You could `fit` a lock to it.
    keywords: chest
    weight: 2
    lid: true
    capacity: 15
  padlock:
    name: padlock
    value: 20
    description: >-
      As hard to pick as it was well made. `fit padlock to box`, and it gives up two keys.
    keywords: lock
    weight: 0.5
    keys: [padlock-key, padlock-key]
  padlock-key:
    name: padlock key
    description: Small, and already trying to get lost.
    weight: 0
  silver-ring:
    name: silver ring
    value: 36
    goods: valuables
    description: People listen more kindly to a hand that has a good one on it.
    weight: 0
    tool: persuasion
  tankard:
    name: pewter tankard
    value: 16
    goods: valuables
    description: It holds a true pint, and can be dented back into shape after a discussion.
    weight: 0.5
    weapon: brawling
    heft: light

  # Arms and armour.
  cudgel:
    name: cudgel
    value: 6
    goods: weapons
    description: One end is for holding. It is usually clear which.
    keywords: club
    weight: 1
    weapon: axes
    heft: light
  boar-spear:
    name: boar spear
    value: 75
    goods: weapons
    description: A broad steel leaf, with a crossbar to stop the boar coming up it to complain.
    weight: 3.5
    weapon: spears
    heft: heavy
    two_handed: true
  longsword:
    name: longsword
    value: 120
    goods: weapons
    description: Four feet of steel with a horn grip. It needs both hands and a good deal of room.
    keywords: sword
    weight: 2.5
    weapon: blades
    heft: heavy
    two_handed: true
  star-sword:
    name: star-iron sword
    value: 360
    goods: weapons
    description: Grey, and watered like silk. It falls like a longsword and leaves you a hand free.
    weight: 1.2
    weapon: blades
    heft: heavy
  war-bow:
    name: war bow
    value: 90
    goods: weapons
    description: Yew, bellied with horn. Drawing it is like opening a door with someone behind it.
    weight: 1.5
    weapon: bows
    heft: heavy
    ranged: true
  round-shield:
    name: round shield
    value: 40
    goods: armour
    description: Thin ash under leather. It is twice the size of a buckler and half the weight.
    weight: 1
    shield: true
  boar-coat:
    name: boarhide coat
    value: 100
    goods: [armour, leather]
    description: It stands up by itself. It is as good as mail and a good deal lighter.
    keywords: [armour, armor]
    weight: 5
    armour: medium
  plate-coat:
    name: coat of plates
    plural: coats of plates
    value: 300
    goods: armour
    description: Steel riveted inside leather. You will not be hurt much, or get anywhere quickly.
    keywords: [armour, armor]
    weight: 13
    armour: heavy
