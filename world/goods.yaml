# Materials that pass between areas: dug in the mine, cut in the wilds, won in fights or worked in
# the town. Other files name them as goods:coal. This area has no rooms.
name: Goods

items:
  # From underground.
  coal:
    name: lump of coal
    plural: lumps of coal
    value: 2
    goods: fuel
    description: Hard, bright and dirty. A forge will eat it as fast as you can carry it.
    weight: 0.5
  tin-ore:
    name: lump of tin ore
    plural: lumps of tin ore
    value: 6
    goods: ore
    description: Brown-black crystals in white rock, heavier than they have any right to be.
    weight: 1
  silver-ore:
    name: lump of silver ore
    plural: lumps of silver ore
    value: 16
    goods: ore
    description: Mostly lead. The rest is why there is a Reeve.
    weight: 1
  star-iron:
    name: lump of star-iron
    plural: lumps of star-iron
    value: 90
    goods: ore
    description: >-
      Black, and dimpled all over as if by thumbs. It is said to have fallen from the sky, and it
      has never been known to rust. Only a very good smith can do anything with it.
    weight: 1.5

  # From the wilds.
  ash-wood:
    name: length of ash
    plural: lengths of ash
    value: 3
    goods: timber
    description: Pale, straight and springy. It wants to be a haft, but will settle for charcoal.
    keywords: [wood, timber]
    weight: 1
  yew-wood:
    name: yew stave
    value: 12
    goods: timber
    description: Cream on one side and red on the other. There is a bow in it somewhere.
    keywords: [wood, timber]
    weight: 1
  oak-bark:
    name: strip of oak bark
    plural: strips of oak bark
    value: 2
    goods: timber
    description: It stains your hands brown, and will do the same for a hide.
    weight: 0.3
  flax:
    name: hank of flax
    plural: hanks of flax
    value: 2
    goods: fibre
    description: Long grey-gold fibres, for cord, wick and bandage.
    weight: 0.2
  beeswax:
    name: cake of beeswax
    plural: cakes of beeswax
    value: 5
    goods: wax
    description: Yellow and sweet-smelling, with a bee in it. Salves and good candles start here.
    keywords: wax
    weight: 0.2
  resin:
    name: lump of resin
    plural: lumps of resin
    value: 3
    goods: wax
    description: >-
      Pine gum. It is glue, pitch or dressing, and until then it is on everything you own.
    keywords: pitch
    weight: 0.2

  # From fights.
  hide:
    name: raw hide
    value: 6
    goods: hides
    description: Folded hair side out. It needs a tan pit and some oak bark, and soon.
    keywords: skin
    weight: 2
  wolf-pelt:
    name: wolf pelt
    value: 16
    goods: hides
    description: Grey, and deep enough to lose your fingers in. Frost will not settle on it.
    keywords: [skin, fur]
    weight: 1.5
  boar-hide:
    name: boar hide
    value: 22
    goods: hides
    description: As thick as a thumb at the shoulder. It was armour before anyone thought of it.
    keywords: skin
    weight: 3
  sinew:
    name: length of sinew
    plural: lengths of sinew
    value: 4
    goods: hides
    description: Dried to a yellow string. Put on wet, it shrinks, and never lets go.
    weight: 0.1
  horn:
    name: piece of horn
    plural: pieces of horn
    value: 7
    goods: hides
    description: Boiled and split, it makes a grip, the belly of a bow or a lantern pane.
    weight: 0.4
  tallow:
    name: lump of tallow
    plural: lumps of tallow
    value: 2
    goods: wax
    description: Hard white fat, for candles, salves and keeping the wet out of boots.
    keywords: fat
    weight: 0.3

  # Worked in the town.
  iron-bar:
    name: iron bar
    value: 10
    goods: metal
    description: A foot of grey iron with the hammer marks still in it.
    weight: 1
  steel-bar:
    name: steel bar
    value: 30
    goods: metal
    description: Iron that has been baked in charcoal until it learned to hold an edge. It rings.
    weight: 1
  leather:
    name: side of leather
    plural: sides of leather
    value: 12
    goods: leather
    description: Oak-tanned and supple. It has almost stopped smelling of how that was done.
    weight: 1
  cord:
    name: length of cord
    plural: lengths of cord
    value: 4
    goods: fibre
    description: Three strands of flax, laid up tight. It will stitch, bind or grow up to be rope.
    keywords: [string, twine]
    weight: 0.2
  charcoal:
    name: bag of charcoal
    plural: bags of charcoal
    value: 3
    goods: fuel
    description: Light, black and clinking. It burns cleaner than coal, which steel insists on.
    weight: 0.4
