# Sanne's house, where remedies are made and taught.
rooms:
  healer:
    name: Healer's House
    safe: true
    description: >-
      Bunches of herbs hang so thickly that you go in stooping. There is a scrubbed table with
      straps at the corners, and a cot for afterwards. Through the back window, yarrow grows within
      arm's reach. Something is bubbling in the room to the west.
    details:
      bunches: None is labelled. She says that labels make people confident.
      herbs: They brush your face like a crowd of small dry hands.
      table: Very clean. The straps have tooth marks.
      straps: Let out to the last hole for the miller, and never taken in again.
      cot: You could `rest` here until your wounds close.
      window: It faces south, and is the only glass in the street.
    exits:
      west: stillroom
    npcs: [sanne]
    patches:
      - {herb: yarrow, stock: 6, regrow: 5m}

  stillroom:
    name: Stillroom
    description: >-
      The air is so thick with mint and hot wax that your ears clear. A copper still drips in the
      corner, next to a brazier and a shelf of jars. Sanne lets anyone work here who washes up:
      `recipes` shows what can be made. The garden is to the north.
    details:
      brazier: Kept at a mutter. A pipkin sits on it, crusted with old successes.
      shelf: It sags under the poisons, which are kept highest.
      jars: Leeches, goose grease, more leeches, and Sanne's lunch.
      wax: It has dripped down the bench in a frozen waterfall.
      mint: It is in the air, the floor and the lunch. More grows in the garden, to the north.
    exits:
      north: garden
    items: [still]

  garden:
    name: Healer's Garden
    outdoors: true
    description: >-
      Four beds lie in the lee of the bakehouse wall, which is warm all year. Mint has taken two of
      them and has plans for the third, where the marigolds are holding out. The fourth is fenced,
      and has a sheep's skull on a stick.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: Snow lies everywhere but in a strip along the wall, and the strip is still green.
    details:
      beds: Edged with cockle shells and old crutches.
      wall bakehouse: You could prove dough against it. A cat has left its shape in the moss.
      skull sheep: It means do not eat. The sheep did.
      fence fourth bed: Nothing is growing behind it just now. Sanne sends to the wood for her foxgloves.
      stick: Hazel. It has taken root, and the skull is rising an inch a year.
      snow: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    patches:
      - {herb: mint, rare: black-mint, stock: 14, regrow: 30s}
      - {herb: marigold, name: bed of marigolds, rare: double-marigold, stock: 8, regrow: 3m}

items:
  still:
    name: copper still
    description: A fat pot with a long nose, and a drip on the end. `recipes` shows what it is for.
    fixed: true
  yarrow: &herb
    name: sprig of yarrow
    value: 3
    goods: herbs
    description: Feathery and bitter. It stops bleeding.
    weight: 0.1
  mint:
    <<: *herb
    name: sprig of mint
    value: 1
    description: It settles the stomach, opens the chest and forgives any gardener.
  black-mint:
    <<: *herb
    name: sprig of black mint
    value: 20
    description: One leaf is like breathing in through a keyhole in January.
  marigold:
    <<: *herb
    name: marigold head
    description: A small sticky sun. Steeped in fat, it keeps a cut sweet.
  double-marigold:
    <<: *herb
    name: hen-and-chickens marigold
    value: 28
    description: One big flower with a ring of little ones round it. Sanne has seen three.

npcs:
  sanne:
    name: Sanne
    keywords: [healer, woman]
    description: Thin, quick and cold-handed. She looks at you as if you were a recipe.
    stands: Sanne the healer is stripping leaves into a bowl.
    greeting:
      - if: {on: byre-cough, track: byre-cough, at_least: 6}
        unless: {missed: byre-cough}
        say: You've done what I would have. `fulfill`, and we'll see whether she sleeps.
      - say: >-
          If it's bleeding, `ask sanne about wounds`. If it's herbs, I buy them. If it's neither, be
          brief.
    topics:
      wounds, comfrey, healing:
        - if: {carrying: gate:comfrey}
          say: Comfrey, good. Hold still. Stiller than that.
          do: [{take: gate:comfrey}, {heal: 3}]
        - Bring comfrey from the ditch by the gate and ask again. Or `rest`, which is free.
      cough, mullein, dust:
        - if: {on: mine:dust-lung, carrying: gate:mullein}
          say: Breathe the steam until you hate me.
          do: [{take: gate:mullein}, {mark: mine:dust-lung, by: 6}]
        - if: {on: byre-cough}
          say: Annis has the wet sort. Southwest of the market to the well, and then south.
        - Mine dust. It clears with rest, or at once if you bring me mullein from the ditch.
      herbs, crags: >-
        Stop when you have enough. It's the last tug that brings the root up. What grows in the
        hold will do for scrapes, but the strong ones are out in the wood and up the crags.
      remedies, stillroom, salves, poultice: >-
        I've no time to make any but the plainest. `learn remedies`, use my stillroom, and the
        fighters will follow you about like gulls.
      lessons: Herbs, remedies and stitching. `train` lists them. I shout, but it goes in.
      annis, byre, work: Eighty-one, and has outlived three of my predecessors by ignoring them.
      labels: People read one and think that they know what's in the jar.
      garden, marigolds, mint: West and then north. Take what you'll use. I count the marigolds.
      yarrow: Lean out of the window and `gather yarrow`. Two sprigs make two poultices.
      straps: For the patient's comfort. Mine, too.
      wood, tibb, bees, wax: >-
        Out of the gate, and west from the causeway. Tibb keeps bees there, and I always want wax.
      prices, selling, money: >-
        Leaves are worth next to nothing, and the pot's worth five times the leaves. Make salves.
        The rare ones are another matter.
    teaches:
      herbalism: {up_to: 55, price: 4, say: Look at the underside. Everything lies on top.}
      remedies: {up_to: 60, price: 4, say: Slower. It's a simmer I want and not a hanging.}
      medicine: {up_to: 60, price: 4, say: Wash your hands. Now wash them as if I were watching.}
    shop:
      sells:
        - {item: poultice, stock: 3}
        - {item: bandage, stock: 3}
        - {item: mortar, stock: 2}
        - {item: surgeons-roll, stock: 1}
      deals_in: [herbs, remedies]
