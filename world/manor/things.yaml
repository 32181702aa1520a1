# What there is to use, to open and to steal. What a quest needs comes back within two minutes.
items:
  note:
    name: widow's note
    description: Six coins, at a rate in very small writing. It is signed with a cross and a blot.
    keywords: [paper, edda]
    weight: 0
    renew: 1m
  great-bond:
    name: the Great Bond
    plural: copies of the Great Bond
    description: >-
      A whole calfskin, fringed with two hundred seals. In return for one winter's firewood, the
      householders of Emberhold pledge their hearths, and the fire from which these are lit. The Reeve
      has a clerk who does nothing but engross it afresh, but every loss costs him a year in court.
    keywords: [document, paper]
    weight: 1
    renew: 2m
  helm:
    name: founders' helm
    description: >-
      A cap of black, dimpled iron, burnt blue inside. The Ember was carried to the hold in it. It is
      much older than the founders, and was made for a woman. They would know of it at the Long
      Barrow, west of Cold Howe.
    keywords: helmet
    weight: 1.5
    renew: 2m
  livery:
    name: brown livery
    plural: suits of brown livery
    description: >-
      A coat the colour of being overlooked, with a crake on each button. `don livery` to pass for a
      servant.
    keywords: coat
    weight: 1
    renew: 1m
  letter:
    name: letter of introduction
    description: A duchess begs to commend the bearer. At the manor gate, `present letter`.
    weight: 0
  bone:
    name: marrowbone
    description: About twenty minutes' worth, to a mastiff. In the kennel, `bait dish`.
    keywords: bone
    weight: 0.5
    renew: 2m
  impression:
    name: wax impression
    description: Every ward of the Reeve's key. With an iron bar, a smith could `craft key` at Nan's forge.
    keywords: mould
    weight: 0.1
  great-key:
    name: strongroom key
    description: As long as your hand, with a bit like a city seen from far off. It will turn once.
    keywords: great
    weight: 0.2
  garden-key:
    name: garden key
    description: Small, and tied with a faded ribbon. It fits the manor's green door and glazed door.
    weight: 0
  office-key:
    name: office key
    description: It is labelled NOT THE OFFICE.
    weight: 0
    renew: 2m
  deed-key:
    name: japanned key
    description: Black and gold, to match the steward's deed box.
    weight: 0
  study-key:
    name: study key
    description: It smells faintly of ale.
    weight: 0
  cell-key:
    name: turnkey's key
    description: Worn so smooth that it is nearly a spoon.
    weight: 0.1
  cudgel:
    name: blackthorn cudgel
    description: It leaves a debtor able to work by the end of the week.
    keywords: [club, stick]
    value: 8
    goods: weapons
    weapon: axes
    heft: light

  seal:
    name: Reeve's seal
    description: A crake and a key, cut in bloodstone. It has been pressed on a good many people.
    value: 30
    goods: valuables
    weight: 0.2
    renew: 15m
  mug:
    name: christening mug
    description: Silver, with tooth marks. The name has been buffed off and a number put on.
    keywords: silver
    value: 36
    goods: valuables
    weight: 1.5
    renew: 2m   # the lectern needs one
  salt:
    name: silver salt
    description: In the form of a ship, with a crew of six. It has never been allowed any salt.
    keywords: ship
    value: 50
    goods: valuables
    weight: 4
  spoons:
    name: bundle of spoons
    description: A dozen, from a dozen households.
    value: 20
    goods: valuables
    weight: 0.5
  pearls:
    name: string of pearls
    description: She left them on the pillow, with a valuation.
    keywords: necklace
    value: 80
    goods: valuables
    weight: 0.1
    renew: 1h
  rents:
    name: bag of rents
    keywords: [coins, money]
    coins: 60
    renew: 1h
  alms:
    name: handful of alms
    keywords: [coins, money]
    coins: 3
  wages:
    name: bag of back pay
    keywords: [coins, money]
    coins: 20
    renew: 1h

  kiln-forge:
    name: little forge
    description: A shovelful of fire, a vice and a rack of files. It is no use for anything but keys.
    keywords: [vice, files]
    fixed: true
  practice-box:
    name: practice box
    description: Nan keeps her second-best lock on it, and a pick inside for whoever gets that far.
    fixed: true
    lock: normal
    jam: 30s
    relock: 1m
    items: [lockpick]
  alms-box:
    name: alms box
    description: FOR THE POOR, it says, and underneath, ON ACCOUNT.
    fixed: true
    lock: crude
    jam: 1m
    relock: 5m
    items: [alms, "town:candle"]
  clock:
    name: long-case clock
    description: It gains five minutes a day, which are charged for. The case has a little door.
    keywords: case
    fixed: true
    lid: true
    items: [office-key]
  cabinet:
    name: plate cabinet
    description: Glass in front, so that visitors can see what they are not being served on.
    fixed: true
    lock: normal
    jam: 2m
    relock: 5m
    items: [salt, spoons]
  deed-box:
    name: deed box
    description: Black and gold, and lettered WIDOWS, A TO M.
    fixed: true
    lock: rough
    key: deed-key
    jam: 1m
    relock: 2m
    items: [note]
  war-chest:
    name: war chest
    description: It has been to five campaigns, and has heel marks on the lid.
    fixed: true
    lock: fine
    jam: 2m
    relock: 5m
    items: [wages, salve]
  casket:
    name: jewel casket
    description: Walnut, screwed to the table from underneath.
    fixed: true
    lock: fine
    jam: 2m
    relock: 5m
    items: [pearls]
  coffer:
    name: iron-bound coffer
    description: It was carried in before the walls were finished.
    fixed: true
    lock: masterwork
    jam: 2m
    relock: 5m
    items: [rents, {item: "goods:silver-ore", count: 2}]

  poppy:
    name: white poppy
    plural: white poppies
    description: A fat grey head, weeping a little where it was scratched. It brings sleep.
    value: 6
    goods: herbs
    weight: 0.1
    remedy: 1
  black-poppy:
    name: black poppy
    plural: black poppies
    description: One comes up in a thousand. It does not cure the wound, but it removes the owner.
    value: 30
    goods: herbs
    weight: 0.1
    remedy: 5

  quiet-pick:
    name: Pickerel pick
    description: Nan calls it her little finger. It is made from a stay-bone and a clock spring. It has been inside every lock in the north but one.
    keywords: lockpick
    quality: masterwork
    tool: lockpicking
    value: 40
    weight: 0.05
  list-slippers:
    name: pair of felt slippers
    plural: pairs of felt slippers
    description: Grey, shapeless and perfectly silent. Carrying them is enough to make you think about your feet.
    quality: fine
    tool: stealth
    value: 25
    goods: tools
    weight: 0.2

recipes:
  great-key:
    skill: smithing
    makes: great-key
    materials: [impression, "goods:iron-bar"]
    station: kiln-forge
    least: 25
    hidden: true
    if: {carrying: impression}
    begin: "{Actor} {clamp/clamps} a blank in the vice, and {prop/props} the wax where the light falls on it."
    stages:
      success: Another ward drops into the wax as if it had been born there.
      failure: One stroke too many. You begin that ward again.
    ruin: The bit snaps, and the hot end lands in the wax.
