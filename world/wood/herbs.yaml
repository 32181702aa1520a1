# Each herb, and the rare variety that a Legendary gathering finds.
items:
  woundwort:
    <<: &herb {weight: 0.1, value: 3, goods: herbs}
    name: stem of woundwort
    plural: stems of woundwort
    description: A hedge weed with a purple spike and a stink of mice. Bound on a cut, it closes it.
  rare-woundwort:
    <<: &rare {weight: 0.1, value: 18, goods: herbs}
    name: stem of white woundwort
    plural: stems of white woundwort
    description: One plant in a hedgeful flowers white. It is said to knit a wound while you watch.
  willow-bark:
    <<: *herb
    name: strip of willow bark
    description: Bitter enough to take your mind off the pain, and then it takes the pain.
  rare-willow-bark:
    <<: *rare
    name: strip of purple willow bark
    description: Plum-dark outside and yellow within. A thumbnail of it will quiet a broken arm.
  feverfew:
    <<: *herb
    name: bunch of feverfew
    description: A scruffy daisy that follows people about, and stays on after they have gone.
  rare-feverfew:
    <<: *rare
    name: bunch of golden feverfew
    description: The leaves are as yellow as the eye. It breaks a fever in one night.
  valerian:
    <<: *herb
    name: valerian root
    description: It smells of old boots and brings sleep. Cats will follow you home.
  rare-valerian:
    <<: *rare
    name: black valerian root
    description: Seven years in the mud have turned it black. Do not sniff it standing up.
  sphagnum:
    <<: *herb
    name: wad of sphagnum
    keywords: moss
    description: Bog moss, wrung out. Nothing festers under it.
  rare-sphagnum:
    <<: *rare
    name: wad of red sphagnum
    keywords: moss
    description: Red as a used dressing, and cleaner than a new one.
  juniper:
    <<: *herb
    name: sprig of juniper
    keywords: berries
    description: Blue berries among needles. It warms the blood and sweetens a sickroom.
  rare-juniper:
    <<: *rare
    name: sprig of silver juniper
    keywords: berries
    description: From a bush older than the hold and no higher than your knee.
  foxglove:
    <<: *herb
    name: foxglove leaf
    plural: foxglove leaves
    description: A little steadies a failing heart. A little more steadies it altogether.
    value: 5
  rare-foxglove:
    <<: *rare
    name: ghost foxglove leaf
    plural: ghost foxglove leaves
    description: From the pale kind, which the bees leave alone. It is measured out with a pin.
    value: 26
  eyebright:
    <<: *herb
    name: pinch of eyebright
    description: A flower the size of a lentil, veined like a tired eye, which is what it is for.
  rare-eyebright:
    <<: *rare
    name: pinch of violet eyebright
    description: Those who bathe their eyes in it complain of how dirty everything is.
  meadowsweet:
    <<: *herb
    name: head of meadowsweet
    plural: heads of meadowsweet
    description: A cream froth that smells of almonds. It settles a stomach, or a swarm.
  rare-meadowsweet:
    <<: *rare
    name: head of blush meadowsweet
    plural: heads of blush meadowsweet
    description: Pink as an ear. One head will scent a house until the next comes into flower.
  ramsons:
    <<: *herb
    name: bunch of ramsons
    keywords: garlic
    description: Wild garlic. It cleans the blood, and clears a bench.
  rare-ramsons:
    <<: *rare
    name: bulb of red ramsons
    plural: bulbs of red ramsons
    keywords: garlic
    description: A single clove, as red as a coal and nearly as hot. No wound goes bad near it.
