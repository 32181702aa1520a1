# Each craft has work for a Novice, and something that needs a Master. The better the piece, the more
# it needs from other people: ore from the mine, timber and herbs from the wilds, hides from fights.
recipes:
  # Smithing.
  iron-bar:
    skill: smithing
    makes: goods:iron-bar
    materials: {item: mine:ore, count: 2}
    station: furnace
    fuel: goods:coal
    begin: "{Actor} {tip/tips} ore into the furnace and {lean/leans} on the bellows."
    stages:
      success: Slag runs from the tap hole like treacle.
      failure: The eye of the furnace dulls.
    ruin: You rake out a thing like a burnt loaf, with no iron in it.
  steel-bar:
    skill: smithing
    makes: goods:steel-bar
    materials: [{item: goods:iron-bar, count: 2}, {item: goods:charcoal, count: 2}]
    station: furnace
    fuel: goods:charcoal
    least: 35
    begin: "{Actor} {pack/packs} a bar in charcoal and {seal/seals} it in clay."
    stages:
      success: The heat holds steady at carrot.
      failure: The clay cracks, and you plaster it with a wet hand.
  lockpick:
    skill: smithing
    makes: lockpick
    count: 4
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
  knife:
    skill: smithing
    makes: knife
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
  herb-knife:
    skill: smithing
    makes: herb-knife
    count: 2
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
  awl:
    skill: smithing
    makes: awl
    count: 2
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
  crowbar:
    skill: smithing
    makes: crowbar
    materials: {item: goods:iron-bar, count: 2}
    tools: hammer
    station: anvil
    fuel: goods:coal
  tankard:
    skill: smithing
    makes: tankard
    materials: {item: goods:tin-ore, count: 2}
    tools: hammer
    station: anvil
    fuel: goods:coal
  hammer:
    skill: smithing
    makes: hammer
    materials: [goods:iron-bar, goods:ash-wood]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 25
  drawknife:
    skill: smithing
    makes: drawknife
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 25
  hatchet:
    skill: smithing
    makes: hatchet
    materials: [goods:iron-bar, goods:ash-wood]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 25
  padlock:
    skill: smithing
    makes: padlock
    materials: goods:iron-bar
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 30
  greataxe:
    skill: smithing
    makes: greataxe
    materials: [{item: goods:iron-bar, count: 3}, goods:ash-wood]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 35
  sword:
    skill: smithing
    makes: sword
    materials: [goods:steel-bar, goods:leather]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 40
  surgeons-roll:
    skill: smithing
    makes: surgeons-roll
    materials: [goods:iron-bar, goods:sinew]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 40
  silver-ring:
    skill: smithing
    makes: silver-ring
    materials: {item: goods:silver-ore, count: 2}
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 45
  boar-spear:
    skill: smithing
    makes: boar-spear
    materials: [{item: goods:steel-bar, count: 2}, goods:ash-wood]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 50
  longsword:
    skill: smithing
    makes: longsword
    materials: [{item: goods:steel-bar, count: 3}, goods:horn]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 60
  mail:
    skill: smithing
    makes: mail
    materials: [{item: goods:iron-bar, count: 6}, {item: goods:steel-bar, count: 2}]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 60
  plate-coat:
    skill: smithing
    makes: plate-coat
    materials: [{item: goods:steel-bar, count: 6}, {item: goods:leather, count: 2}]
    tools: hammer
    station: anvil
    fuel: goods:coal
    least: 70
  star-sword:
    skill: smithing
    makes: star-sword
    materials: [{item: goods:star-iron, count: 2}, goods:steel-bar, goods:horn]
    tools: hammer
    station: anvil
    fuel: goods:charcoal
    least: 80
    begin: "{Actor} {lay/lays} the star-iron in the fire. Hedric takes off his cap."

  # Leatherwork.
  leather:
    skill: leatherwork
    makes: goods:leather
    materials: [goods:hide, goods:oak-bark]
    station: tan-pit
    begin: "{Actor} {scrape/scrapes} a hide and {work/works} the bark liquor into it."
    stages:
      success: The colour strikes right through.
      failure: It stays raw in the middle, like a bad pie.
    ruin: The hide slips its hair, and then everything else.
  satchel:
    skill: leatherwork
    makes: satchel
    count: 2
    materials: goods:leather
    tools: awl
    station: horse
  soft-shoes:
    skill: leatherwork
    makes: soft-shoes
    materials: [goods:leather, goods:cord]
    tools: awl
    station: horse
    least: 25
  pack:
    skill: leatherwork
    makes: pack
    materials: [goods:leather, goods:ash-wood, goods:cord]
    tools: awl
    station: horse
    least: 25
  jerkin:
    skill: leatherwork
    makes: jerkin
    materials: [{item: goods:leather, count: 2}, goods:cord]
    tools: awl
    station: horse
    least: 30
  boar-coat:
    skill: leatherwork
    makes: boar-coat
    materials: [{item: goods:boar-hide, count: 2}, {item: goods:sinew, count: 2}, goods:beeswax]
    tools: awl
    station: horse
    least: 60

  # Woodwork.
  charcoal:
    skill: woodwork
    makes: goods:charcoal
    count: 2
    materials: goods:ash-wood
    station: clamp
    begin: "{Actor} {build/builds} a length of ash into the clamp and {turf/turfs} it over."
    stages:
      success: The smoke stays thick and white.
      failure: A blue wisp gets out, and you run for the shovel.
    ruin: You have made ash out of ash.
  cudgel:
    skill: woodwork
    makes: cudgel
    materials: goods:ash-wood
    tools: drawknife
    station: bench
  staff:
    skill: woodwork
    makes: staff
    materials: {item: goods:ash-wood, count: 2}
    tools: drawknife
    station: bench
  arrows:
    skill: woodwork
    makes: arrows
    materials: [goods:ash-wood, {item: [goods:resin, goods:cord]}]
    tools: drawknife
    station: bench
  mortar:
    skill: woodwork
    makes: mortar
    materials: {item: goods:ash-wood, count: 2}
    tools: drawknife
    station: bench
  coffret:
    skill: woodwork
    makes: coffret
    materials: {item: goods:ash-wood, count: 3}
    tools: drawknife
    station: bench
  buckler:
    skill: woodwork
    makes: buckler
    materials: [{item: goods:ash-wood, count: 2}, goods:iron-bar]
    tools: drawknife
    station: bench
    least: 25
  spear:
    skill: woodwork
    makes: spear
    materials: [{item: goods:ash-wood, count: 2}, goods:iron-bar]
    tools: drawknife
    station: bench
    least: 25
  lantern:
    skill: woodwork
    makes: gate:lantern
    materials: [goods:horn, goods:ash-wood, goods:tallow]
    tools: drawknife
    station: bench
    least: 30
  bow:
    skill: woodwork
    makes: bow
    materials: [goods:yew-wood, goods:sinew]
    tools: drawknife
    station: bench
    least: 35
  round-shield:
    skill: woodwork
    makes: round-shield
    materials: [{item: goods:ash-wood, count: 2}, goods:leather, goods:resin]
    tools: drawknife
    station: bench
    least: 45
  war-bow:
    skill: woodwork
    makes: war-bow
    materials: [goods:yew-wood, {item: goods:horn, count: 2}, {item: goods:sinew, count: 2}, goods:resin]
    tools: drawknife
    station: bench
    least: 65

  # Remedies. The first two need no mortar, and a poultice can be made anywhere.
  tisane:
    skill: remedies
    makes: tisane
    materials: mint
    station: still
    <<: &brew
      begin: "{Actor} {set/sets} water on the brazier, and {measure/measures} by eye."
      stages:
        success: The colour comes up clear.
        failure: It catches the boil, and clouds.
      ruin: It boils dry, and smells of burnt hay.
      stamina: 2
  poultice:
    skill: remedies
    makes: poultice
    count: 2
    materials: {item: [plantain, yarrow, gate:comfrey, gate:stonecrop, wood:woundwort], count: 2}
    <<: &mash
      begin: "{Actor} {bruise/bruises} the herbs, and {fold/folds} a pad for them."
      stages:
        success: The juice comes, green and sharp.
        failure: It is all stalk.
      ruin: You are left with green hands, and nothing in them.
      stamina: 2
  salve:
    skill: remedies
    makes: salve
    count: 2
    materials: [{item: [gate:comfrey, marigold, wood:woundwort], count: 2}, {item: [goods:tallow, goods:beeswax]}]
    tools: mortar
    station: still
    <<: &melt
      begin: "{Actor} {melt/melts} the fat, and {stir/stirs} the herbs into it."
      stages:
        success: It thickens, and takes a shine.
        failure: It parts, and you stir it back.
      ruin: It curdles past all persuading.
      stamina: 2
  bandage:
    skill: medicine
    makes: bandage
    count: 2
    materials: [goods:flax, {item: [yarrow, wood:sphagnum]}]
    <<: *mash
  willow-draught:
    skill: remedies
    makes: willow-draught
    count: 2
    materials: [{item: wood:willow-bark, count: 2}, wood:feverfew]
    tools: mortar
    station: still
    least: 25
    <<: *brew
  cordial:
    skill: remedies
    makes: cordial
    count: 2
    materials: [{item: [wood:juniper, moor:roseroot], count: 2}, mint]
    tools: mortar
    station: still
    least: 25
    <<: *brew
  eye-water:
    skill: remedies
    makes: eye-water
    materials: {item: wood:eyebright, count: 3}
    tools: mortar
    station: still
    least: 30
    <<: *brew
  dressing:
    skill: remedies
    makes: dressing
    materials: [{item: wood:sphagnum, count: 2}, wood:woundwort, goods:resin]
    tools: mortar
    station: still
    least: 40
    <<: *mash
  sleep-syrup:
    skill: remedies
    makes: sleep-syrup
    materials: [{item: wood:valerian, count: 2}, wood:feverfew, goods:beeswax]
    tools: mortar
    station: still
    least: 50
    <<: *brew
  heart-drops:
    skill: remedies
    makes: heart-drops
    materials: [{item: wood:foxglove, count: 3}, wood:juniper]
    tools: mortar
    station: still
    least: 60
    <<: *brew
  knitbone-balm:
    skill: remedies
    makes: knitbone-balm
    materials:
      - item: [gate:white-comfrey, double-marigold, wood:rare-woundwort, wood:rare-sphagnum]
      - {item: gate:comfrey, count: 2}
      - goods:beeswax
    tools: mortar
    station: still
    least: 65
    <<: *melt
  founders-cordial:
    skill: remedies
    makes: founders-cordial
    materials:
      - count: 2
        item:
          - black-mint
          - gate:moth-mullein
          - moor:golden-roseroot
          - wood:rare-eyebright
          - wood:rare-feverfew
          - wood:rare-foxglove
          - wood:rare-juniper
          - wood:rare-valerian
          - wood:rare-willow-bark
      - cordial
    tools: mortar
    station: still
    least: 80
    if: {carrying: founders-receipt}
    hidden: true
    <<: *brew

  # Work that needs no teacher.
  cord:
    skill: climbing
    makes: goods:cord
    materials: {item: [nettle, goods:flax], count: 2}
    station: wheel
    begin: "{Actor} {hook/hooks} on to the wheel and {set/sets} off backwards."
    stages:
      success: The strands close up, even and hard.
      failure: A kink runs up the yarn like a mouse.
    ruin: It all leaps off the hooks and becomes a nest.
  rope:
    skill: climbing
    makes: rope
    materials: {item: goods:cord, count: 3}
    station: wheel
  light-line:
    skill: climbing
    makes: light-line
    materials: [{item: goods:flax, count: 4}, goods:sinew, goods:beeswax]
    station: wheel
    least: 50
  candle:
    skill: herbalism
    makes: candle
    count: 3
    materials: [goods:tallow, {item: [gate:rush, gate:mullein]}]
    station: copper
  wax-candle:
    skill: herbalism
    makes: wax-candle
    count: 2
    materials: [goods:beeswax, {item: [gate:rush, gate:mullein]}]
    station: copper
  pitch-torch:
    skill: wayfinding
    makes: pitch-torch
    count: 2
    materials: [goods:resin, goods:ash-wood]
    station: copper
  waybread:
    skill: wayfinding
    makes: waybread
    materials: [{item: oatmeal, count: 2}, goods:tallow]
    station: oven
