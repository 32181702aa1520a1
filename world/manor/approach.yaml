# Outside the wall: the lane, the widow's croft, the thieves' kiln, and the places to start from.
rooms:
  lane:
    name: Crake's Lane
    outdoors: true
    description: >-
      This is the only road in the district without a hole in it. It runs west between clipped
      thorn hedges to the manor gate. A trodden gap leads north to a croft, and to the south an old
      lime kiln is smoking, though nobody has burnt lime there for years. The carrier's cart stands
      on the verge while he sees a man about a horse.
    variants:
      - if: {track: reeve, at_least: 4}
        add: A toll bar has been put across the road. Everybody walks round it.
      - if: {track: "moor:long-cold", at_least: 3}
        add: The snow has been swept off it, on to the croft.
      - if: {flag: "moor:thaw"}
        add: Both ditches are running with meltwater, which he has not yet found a way to charge for.
    details:
      snow: It is charged to the croft as a delivery.
      road: Metalled with hearthstones. Some are still black on one side.
      hedges thorn gap: The gap is the width of a dresser, and there is a drawer handle in it.
      croft: Someone there is shouting, and someone else is reading out a list.
      kiln smoke lime: It smells of bacon.
      cart verge carrier horse: >-
        Flour, candles and a hamper, all for the manor kitchen, under a tarpaulin with room to
        spare. A person might `stow away`.
      toll bar: Striped, and freshly painted.
      gate manor: Fourteen chimneys, one bell, and a wall all round.
      ditches meltwater: Dug by debtors, and very deep.
    exits:
      east: tithe:postern
      north: croft
      south: kiln
      west: gate

  croft:
    name: Edda's Croft
    outdoors: true
    description: >-
      A turf-roofed cottage sits to the north in a patch of kale, with most of its insides out. The
      bed is in the yard, and so are the dresser and the churn. A handcart has been backed up to
      the door, and things are going on to it in the order of a list.
    variants:
      - if: {done: distraint}
        description: >-
          A turf-roofed cottage sits to the north in a patch of kale. The handcart's tracks go in
          straight and come out swerving. The Reeve sends it back with fresh men as often as he can
          find them, but they are careful not to catch your eye.
      - if: {track: "moor:long-cold", at_least: 2}
        add: The kale is stiff with rime.
    details:
      cottage door turf: Her husband built it in a night, which by custom made it his. Custom has no paper.
      kale patch: It has been counted.
      bed: Four people were born in it and two died, and it is down as firewood.
      dresser: It is short of a handle.
      churn: Full. They are taking it as it is.
      handcart cart tracks: It has the Reeve's bird on the side, and very good axles.
      list: ITEM, ONE LADLE. ITEM, ONE OTHER LADLE. ITEM, SUNDRY KEEPSAKES, BY WEIGHT.
      rime: When it comes, it is the one thing on the estate that nobody has had to sign for.
    exits:
      north: cottage
    npcs: [{npc: bailiff, count: 2}]

  cottage:
    name: Widow's Cottage
    safe: true
    description: >-
      Pale shapes on the smoked wall show where everything used to be. What is left is a hearth, a
      stool that was missed because she was on it, and a doorpost with a child's heights cut in it.
      A black gown hangs from a nail.
    details:
      shapes wall: You could furnish it again from the outlines.
      hearth: Lit from the Ember on her wedding day. There is a ticket on the pothook.
      stool: She has not stood up since they came.
      doorpost heights: They stop at about your chin. He is in the Reeve's lock-up now, for arguing.
      gown nail: Twenty years a housemaid at the manor, and she had to buy it herself.
    npcs: [edda]

  kiln:
    name: The Lime Kiln
    safe: true
    storage: true
    description: >-
      Inside, the old kiln is as round and snug as a teapot. Locks of every pattern hang on the wall,
      all open. There is a little forge in the draw-hole with a pan on it, and a floor of white dust
      in which somebody has drawn the manor, room by room. Thieves walk thirty miles to `look plan`.
      Steps wind up to the knoll.
    details:
      locks wall kiln: She keeps them as other people keep antlers.
      pan bacon draw-hole: The Reeve's bacon. She says that it tastes no different, but it does.
      steps knoll: Cut for men with baskets. From the top you can see over the manor wall.
      plan floor dust manor: |-
        GROUNDS. The gate gives on the forecourt. North of that are the yew walk and the orchard, with the poppy garden and chapel west of them. South are the stable yard, kennel and laundry.
        DOWNSTAIRS. The hall is west of the forecourt, then the parlour. The kitchen is west of the stables, then the passage, then the steward's office. The cellars are under the buttery.
        UPSTAIRS. From the landing, going west: gallery, study, wire passage, STRONGROOM. The back stair comes up through the linen room, and goes on to the roof.
        Six arrows point in: gate, cart, wall, orchard door, culvert, mine. The strongroom has a question mark on its chimney, and another on its floor.
    exits:
      up: knoll
    items: [kiln-forge, practice-box]
    npcs: [nan]

  knoll:
    name: Kestrel Knoll
    outdoors: true
    description: >-
      The gibbet has not been used since the Reeve worked out that the dead pay nothing. From a
      hollow at its foot, worn to the shape of a person lying down, the whole manor is laid out like
      a tray: wall, yards, ivy, roofs, and small figures going round. A sheep path
      drops northwest to a pond.
    variants:
      - if: {track: alarm, at_least: 4}
        add: The bell is going, and the figures are all running about.
      - if: {track: "moor:long-cold", at_least: 3}
        add: Against the snow, the guards' rounds are trodden out as plain as a diagram.
    details:
      snow: Three loops, and one line going to the privy.
      gibbet: Let to a pair of kestrels.
      hollow: There is a place for each elbow.
      manor wall yards: The wall is lowest on the north, where a pear tree leans on it from inside.
      ivy: It goes up the north front, past a lighted window, all the way to the leads.
      roofs bell: Flat lead, with a bellcote at one end. One chimney never smokes.
      figures lanterns guards rounds: They keep good time. You could `study rounds` and learn it.
      path pond: Something runs into the pond from under the wall.
    exits:
      northwest: pond

  gate:
    name: Manor Gate
    outdoors: true
    description: >-
      Two stone crakes glare at each other from the piers of an iron gate. To the west is a great
      deal of gravel, and beyond that a house like a shut mouth. A notice hangs by the gatekeeper's
      hutch. The wall goes off north towards some treetops, and south towards a smell of pond.
    variants:
      - if: {flag: admitted}
        add: The gatekeeper knows your face, and will let you through.
      - if: {track: alarm, at_least: 6}
        add: The gate has been chained, and there is shouting behind it.
      - if: {track: "moor:long-cold", at_least: 3}
        add: Each crake wears a cap of snow.
    details:
      crakes piers birds stone: A bird that is often heard and never seen, like the Reeve's mercy.
      gate iron: It used to be the town's portcullis, and has not got used to going sideways.
      gravel: It is there to be heard.
      house: Three floors, and the shutters closed on two.
      notice: >-
        PETITIONERS, FORECOURT AND HALL ONLY. SERVANTS WANTED, APPLY LAUNDRY. TRESPASSERS WILL BE
        BEATEN, LOCKED UP AND CHARGED FOR BOTH.
      hutch: It has a slot in the side, the size of five coins.
      wall treetops: Twelve feet, with broken bottles on top, all of good vintages.
      pond: South, along the wall. You could find it with your eyes shut.
      snow: When it comes, it is the one thing on the estate that nobody has had to sign for.
    exits:
      west:
        to: forecourt
        if: {flag: admitted}
        unless: {track: alarm, at_least: 6}
        refusal: >-
          The gate stays shut. While the house is quiet you could `bluff gatekeeper`, or
          `pay gatekeeper`.
      north: wall-foot
      south: pond
    npcs: [gatekeeper]

  wall-foot:
    name: Under the Orchard Wall
    outdoors: true
    description: >-
      Nettles grow chest high along the north wall, out of sight of the gate. The ground has sunk
      here and taken the wall with it, and a pear tree hangs over the top. To the west is a narrow
      green door, by which the Reeve's late wife used to go for walks.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: Frost has laid the nettles flat, and shows how many people have had this idea.
    details:
      ground: Soft, and dented by heels arriving from above.
      tree pear: Wardens, as hard as wood. All those on this side have been numbered.
      door: The paint is old, but the lock is oiled. One day she did not come back, and he changed it.
      frost: When it comes, it is the one thing on the estate that nobody has had to sign for.
    cover: 15
    exits:
      west: {to: orchard, door: green door, lock: fine, key: garden-key, jam: 2m, relock: 5m}
    patches:
      - {herb: town:nettle, name: bed of nettles, stock: 8, regrow: 5m}
    climbs:
      wall: {to: wall-top, height: 3, description: The courses have slipped into something like a stair.}

  wall-top:
    name: Top of the Wall
    outdoors: true
    description: >-
      Somebody has thoughtfully knocked the glass off a yard of coping. You sit in the leaves of the
      pear tree, with the orchard below you to the west. Across the grounds a gilt weathercock
      creaks on the stable roof, a long bowshot away. If it rang, every guard outdoors would go to
      look.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: The leaves are down, and you feel like a large pear.
    details:
      glass coping: The gap is just the width of Nan Pickerel, as she was then.
      leaves tree pear: A bough goes down to the grass like a banister. Go `west`, or `sneak west`.
      orchard grounds guard: You could `listen` before you drop.
      weathercock roof stable: It has two holes in it already. With a bow, you could `shoot weathercock`.
    cover: 20
    exits:
      west: {to: orchard, oneway: true}

  pond:
    name: The Stew Pond
    outdoors: true
    description: >-
      The manor's carp hang in green water under the south wall, growing fat on what comes out of
      the kitchen drain. It comes by a brick culvert to the west, behind a rusty grating. High
      overhead, the edge of the roof juts out above the deep end.
    variants:
      - if: {track: "moor:long-cold", at_least: 4}
        add: The pond is frozen hard, and there is no longer any deep end.
    details:
      carp: The biggest is older than the Reeve, and has the same mouth.
      water pond end: Ten feet, of which four are mud.
      drain culvert brick: A person could go up it on hands and knees, and would want a light.
      grating: The lock is cheap and the hinges are worse. You could `pick grating`, or `force grating`.
      roof edge wall: Somebody up there with no other choice could jump.
    exits:
      west: {to: culvert, door: rusty grating, lock: crude, jam: 1m, relock: 5m}
    patches:
      - {herb: "wood:valerian", rare: "wood:rare-valerian", stock: 4, regrow: 8m}

npcs:
  nan:
    name: Nan Pickerel
    keywords: [woman, thief, fence]
    description: >-
      Seventy, and about the size of a large hare. She has robbed the manor four times, under three
      Reeves, and would be at it now but for her knees.
    stands: Nan Pickerel sits by the forge, opening a padlock behind her back to pass the time.
    greeting:
      - if: {on: paper}
        say: >-
          So you're doing Edda's. `look plan`, and ask me about ways in. When you have the note,
          it's her that wants it.
      - if: {on: bond, track: bond, at_least: 7}
        unless: {missed: bond}
        say: Well, don't stand there crackling. `fulfill`.
      - if: {done: bond}
        say: There you are. I tell people I taught you.
      - if: {done: paper}
        say: You've been in and you've come out. That's the whole trade. Now for something worth it.
      - >-
        Wipe your feet, you're standing in the parlour. `look plan`, and ask me what you like. If you
        want to show me what you can do, the widow across the lane has a small job.
    topics:
      ways in: >-
        Talk or pay at the gate. Ride in on the cart. Over the north wall, or through the green door.
        Up the drain from the pond. They say there's a way from the mine. And if all else fails, get
        caught. The lock-up's inside.
      ways out: >-
        Think of that first. Pear tree, green door, drain. From upstairs there's the laundry chute,
        the ivy, or off the roof into the pond. Not the gate, with his papers on you. They search.
      guards, knoll, rounds: >-
        They go round like a clock, so `listen` at each door and `sneak` when they've passed. Or
        `study rounds` from the knoll. If one collars you, `bluff guard`, or walk off smartly. It's
        standing there that does it.
      alarm: >-
        At two the dog's out. At four they ring the bell for more men. At six the gate's chained, no
        costume will pass, and they hit you. At ten they take everyone who isn't hidden. It eases if
        you lie low, and nobody ever looks on the roof or in the drains.
      livery, laundry, coat, servant: >-
        Nobody looks at a servant. There's coats in the laundry. It'll take you through the yards and
        all downstairs, and up the back way, but not into the office nor past the linen room.
      guest, letter, gentry: >-
        Gentry go in at the front and up the big stair, as far as the gallery. You want a letter of
        introduction. I keep the paper, if you've the spelling: `forge letter`.
      dog, marrowbone, kennel, bone: A marrowbone in the kennel. The cook has them, or the pinder might oblige.
      bell, clapper: On the roof. Tie up the clapper, and they can pull all night and nobody comes.
      ale, valerian, buttery: Valerian, from the pond, in the guards' barrel in the buttery. That's the upstairs man gone.
      strongroom, chimney, ceiling: >-
        I never did it. The lock's a legend, and I mean that as a grade. There's the key, on the
        Reeve, and the captain has its twin. There's the chimney. There's the office ceiling. And he's
        vain, so a guest might just ask.
      key, tomb, chapel: >-
        Lift it off him, if you're hidden and a marvel. Or go and see his tomb in the chapel. He's had
        himself carved, key and all, and the mason was a very exact man. Take wax. My forge is yours.
      lectern, mug, scale: >-
        The man who built it drank. He told me it's a scale, and the Bond weighs the same as a
        christening mug. Snatch it, and you'll lose the chimney and gain the whole household.
      wire: Ankle high, outside the strongroom. `sneak` in over it, or `cut wire` from the study.
      getting caught, cell, turnkey: >-
        They take what's his and leave what's yours. The lock's rough, the turnkey's cheap, and there's
        a stone I loosened in the year of the floods.
      manor: Forty rooms and one idea. It's all on the floor there, so `look plan`.
      reeve: Study and bed, upstairs. No harm in him but what he does.
      bond, mortgage: The mortgage on the Ember, in the strongroom. It's not for anyone's first try.
      mine: Down the ladders and through the bad air. It comes up in his cellar, and not a guard on it.
      knees: Forty years of other people's chimneys.
      wax, beeswax, candle: >-
        There's hives in his orchard, and a candle in the chapel alms box. Or Tibb sells it, in the
        wood. Then `mould key` at the tomb.
      widow, edda, work, job, note: >-
        North of the lane. See her bailiffs off, and then ask her about the note.
      gate, cart, wall, drain, pond, ivy: >-
        That's all ways in. `ask nan about ways in`, and I'll go through them.
      captain, sayle: The best sword in the north, and sorry about it. Don't.
    shop:
      sells: [{item: lockpick, stock: 4}, {item: torch, stock: 3}]
      deals_in: valuables
    teaches:
      lockpicking: {up_to: 90, price: 20, say: It wants to open. It has been shut all day.}
      stealth: {up_to: 90, price: 20, say: Don't be quiet. Be the noise that was there already.}
  edda:
    name: Widow Edda
    keywords: woman
    description: A broad, still woman, who has decided where she is going to be.
    stands: Widow Edda sits on the last stool, with her arms folded.
    greeting:
      - if: {on: paper, track: paper, at_least: 9}
        unless: {missed: paper}
        say: Is that it? It's smaller than I remember. `fulfill`, and mind the hearth.
      - if: {done: paper}
        say: I've been standing up all day, just for the pleasure of it.
      - I'd offer you a seat.
    topics:
      note of debt:
        - if: {done: paper}
          say: Ash. I keep it in the salt box, and have a look at it of an evening.
        - >-
          Six coins, to bury him. I've paid nineteen and I owe forty. The note's in the steward's
          office, in the deed box.
      office, steward, clock, key, deed box: >-
        In at the kitchen, west to the passage, west again. He keeps the door locked, but he's in and
        out to the hall all day, and he leaves the spare key in the parlour clock.
      work at the manor, laundry, coat, dorcas: >-
        Twenty years I did their grates. Go to the laundry, south of the stables, and `talk to dorcas`.
        They can't keep anyone. In that coat you could carry the stairs away.
      son, dickon: Dickon. He's under the house, for calling the steward a word. It was the right word.
      bailiffs: They're only lads. One good fright would do it.
      ewes, pound: In the pound, eating better than I do.
      nan, kiln: >-
        Over the lane, south. She's never had an honest day, and she's the only one who brought
        soup.
  bailiff:
    name: bailiff
    description: Big, pink and new to the work. He has a stick, and a piece of paper saying that he may.
    stands: A bailiff is trying to get a grip on the dresser.
    greeting: Stand clear of the goods. Are you goods? Then stand clear.
    topics:
      list: It's all correct. I didn't write it. I've got a mother myself.
      reeve: Never met him. I owe him twelve coins, that's how I got the job.
    says: ["To you.", "Mind the kale, it's ours."]
    every: 2m
    temper: timid
    prowess: 28
    toughness: 8
    gear: [cudgel]
    renew: 1m
    tells:
      guarded: "{The actor} gets the handcart between you."
      reckless: "{The actor} shuts both eyes and winds up."
  gatekeeper:
    name: gatekeeper
    description: One hand is always behind his back, palm upward.
    stands: The gatekeeper looks out of his hutch.
    greeting:
      - if: {flag: admitted}
        say: Go on, then. Forecourt and hall, and don't touch the gravel more than you need.
      - State your business. Or there's the fee, for those who'd rather not.
    topics:
      payment:
        - if: {flag: admitted}
          say: You've no need. I'm not greedy twice.
        - if: {coins: 5}
          say: Why, it's a petitioner. I didn't know you. West, and keep to the forecourt and hall.
          do: [{charge: 5}, {set: admitted, for: 1h}]
        - Five coins. Come back when you're a better class of person.
      work, laundry: Laundry's always short. Once you're in, south and south again, and walk briskly.
      letter, gentry, guest:
        - if: {carrying: letter}
          say: Beg pardon, your honour. If your honour would `present letter`.
        - Gentry bring one. Then it's the run of the parlour and the gallery, and I touch my hat.
      reeve: He's at home. He's always at home. It's where the money is.
      search, paper: Going in, you can have what you like. Going out, I look for paper.
      fee, coins, gate: Five coins, and you're a petitioner. `pay gatekeeper`.

attempts:
  stow-away:
    verb: [stow, board, hide in, hide under, get in, get into, climb in, climb into]
    target: [away, cart, tarpaulin]
    in: lane
    skill: stealth
    difficulty: 1
    retry: 1m
    unless: {track: alarm, at_least: 6}
    refusal: The manor gate is chained, and the cart is going nowhere.
    begin: "{Actor} {lift/lifts} a corner of the tarpaulin."
    stages:
      success: You fold yourself in between the sacks.
      failure: A foot is still sticking out.
    success:
      - tell: Jolting, gravel, a halt. You slide off the tail, and in at the nearest door.
      - move: laundry
    mixed:
      - tell: The flour gets up your nose. You roll out in the yard just ahead of the sneeze.
      - move: stable-yard
    failure: {tell: "The carrier comes back, and asks whether you are flour."}
  study-rounds:
    verb: [study, watch, case]
    target: [rounds, guards, manor, patrols]
    in: knoll
    skill: awareness
    difficulty: 1
    begin: "{Actor} {lie/lies} down in the hollow, and {begin/begins} to count."
    stages:
      success: "There he is again, to the very count."
      failure: "Was that the same one?"
    success:
      - &rounds
        tell: |-
          Each man moves on every half minute, and you follow the indoor ones by the windows.
          Outdoors: forecourt, yew walk, orchard and back, and then the stable yard.
          Downstairs: hall, parlour, passage, in a ring.
          Upstairs: landing, gallery, linen room, and back.
      - tell: >-
          The steward goes between office and hall, a minute at each stop, and the Reeve between study
          and bed. One light in the far west never moves, except when the study bell is pulled. Nobody
          goes into the laundry, the buttery, the chapel, the schoolroom or the garret.
    mixed: *rounds
    failure: {tell: You count the same man three times and fall asleep.}
  bluff-gatekeeper:
    verb: [bluff, persuade, petition]
    npc: gatekeeper
    skill: persuasion
    difficulty: 2
    retry: 1m
    unless: {flag: admitted}
    refusal: He has already said that you may go in.
    begin: "{Actor} {explain/explains} that there is a payment to be made, and it is rather large."
    stages:
      success: He has begun to nod.
      failure: He has heard that one.
    success:
      - tell: Nobody has ever been turned away for that. You may go `west`, to the forecourt and hall.
      - &admit {set: admitted, for: 1h}
    mixed:
      - tell: He lets you go `west`, as far as the hall, but he calls across the yard that you are coming.
      - *admit
      - mark: alarm
    failure: {tell: '"Put it through the slot," he says.'}
  bribe-gatekeeper:
    verb: [bribe, tip]
    target: [gatekeeper, fee]
    npc: gatekeeper
    skill: persuasion
    difficulty: 0
    if: {coins: 5}
    unless: {flag: admitted}
    refusal: It takes five coins, and he does not take them twice.
    begin: "{Actor} {admire/admires} the view, with one hand near the slot."
    stages:
      success: You let him hear how thin the purse is.
      failure: It clinks, rather fatly.
    success: [{charge: 3}, &paid {tell: "You may go `west`, to the forecourt and hall."}, *admit]
    mixed: [{charge: 5}, *paid, *admit]
    failure: {tell: '"Not in front of the birds," he says. "Try again, and be natural."'}
  forge-letter:
    verb: [forge, pen]
    target: [letter, introduction]
    in: kiln
    skill: lore
    difficulty: 3
    retry: 2m
    unless: {carrying: letter}
    refusal: One letter is a recommendation. Two is a hobby.
    begin: "{Actor} {trim/trims} a quill, and {invent/invents} an aunt."
    stages:
      success: The flourish comes off beautifully.
      failure: A blot. You make it into a coronet.
    success:
      - tell: '"I''d have you to dinner myself," says Nan. "Go to the gate and `present letter`."'
      - {reward: letter, quality: fine, repeat: true}
    mixed:
      - tell: '"Keep your thumb over the crest," says Nan. "At the gate, `present letter`."'
      - {reward: letter, quality: rough, repeat: true}
    failure: {tell: '"There''s no K in duchess," says Nan.'}
  present-letter:
    verb: [present, show]
    target: [letter, introduction, gatekeeper]
    in: [gate, forecourt, hall]
    skill: persuasion
    difficulty: 2
    retry: 1m
    if: {carrying: letter}
    refusal: You have no letter. Nan Pickerel, at the kiln, keeps the paper for them.
    begin: "{Actor} {hold/holds} out a letter, without troubling to look at who takes it."
    stages:
      success: "You look bored, which is exactly right."
      failure: You catch yourself saying please.
    success:
      - tell: >-
          Hats come off. For half an hour you are a guest, with the run of the gardens, hall, parlour,
          landing and gallery.
      - {set: guest, for: 30m}
      - &one-part {unset: liveried}
      - *admit
    mixed:
      - tell: >-
          A boy is sent to look up your aunt. For ten minutes you are a guest, with the run of the
          gardens, hall, parlour, landing and gallery.
      - {set: guest, for: 10m}
      - *one-part
      - *admit
    failure: {tell: You are asked how the dear duchess is. You guess wrong.}
  force-grating:
    verb: [force, heave, wrench]
    target: [grating, hinges]
    in: [pond, culvert]
    skill: athletics
    difficulty: 2
    stamina: 3
    unless: {open: pond/west}
    refusal: It is open already.
    begin: "{Actor} {brace/braces} a foot on the bricks and {haul/hauls}."
    stages:
      success: A hinge begins to draw out of the brick.
      failure: "Rust comes away, and nothing else."
    success: [{tell: It comes with a sigh.}, {open: pond/west}]
    mixed: [{tell: "It comes with a shriek, which goes up the drain."}, {open: pond/west}, {mark: alarm}]
    failure: [{tell: "Your hands slip, and the carp make room for you."}, {tire: 3}]
  shoot-weathercock:
    verb: shoot
    target: [weathercock, cock, vane]
    in: wall-top
    skill: bows
    difficulty: 3
    retry: 30s
    if: {carrying: arrows}
    refusal: You would need a bow and arrows.
    begin: "{Actor} {hook/hooks} a leg round the bough and {draw/draws}."
    stages:
      success: The wind drops. You let the point settle.
      failure: A pear is in the way.
    success:
      - narrate: The cock spins, ringing. The guard outdoors goes off to stare at it for five minutes.
      - {set: yard-drawn, for: 5m}
    mixed:
      - narrate: A slate breaks. The guard outdoors goes off to see, and will be two minutes about it.
      - {set: yard-drawn, for: 2m}
    failure: [{tell: "The arrow comes down in the forecourt, pointing back at you."}, {mark: alarm}]
