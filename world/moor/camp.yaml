# The Quenchers at home. Their ice house can be picked, climbed into or talked open.
flags:
  guest: character
  ice-spoilt: world       # these two let the camp move the faction only now and then
  pails-filled: world

rooms:
  white-stones:
    name: The White Stones
    description: >-
      Two lines of quartz pebbles lead south through the heather to a gap in a turf bank. Beside it
      is a trough, and a heap of drowned torches, tinderboxes and pipes. Nobody will make you add to
      it. They will only look at you.
    variants:
      - if: {track: quenchers, at_least: 4}
        add: The path has been trodden wide by people coming out from the hold.
      - if: &snow {track: long-cold, at_least: 3}
        add: The pebbles are lost in the snow, and bare feet have marked the way instead.
    details:
      quartz pebbles stones lines path: >-
        Each was brought by someone who came to stay. There are about sixty, and then a few small
        ones.
      turf bank gap: It would not keep out a sheep, and is not meant to.
      trough: The water is changed daily, and has a little ash in the bottom.
      heap torches tinderboxes pipes: One of the tinderboxes is silver. None has been stolen.
      heather: Plucked bare along the path, for bedding.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      south: camp
    npcs: [doorward]

  camp:
    name: The Cold Camp
    description: >-
      Twenty turf huts stand in a ring round nothing at all, swept very clean. It takes you a moment
      to find what is wrong, which is that there is no smoke. People sit in the doorways, soaking
      oatmeal. A longhouse closes the south side; east is a green mound with a door in it, and west
      a dam.
    variants:
      - if: {done: long-cold}
        description: >-
          The huts are drifted to the eaves. The Quenchers sit in their ring in the snow, holding
          hands, and have been waiting since last night to feel forgiven. Some have begun to glance
          north, towards the hold. The longhouse is south, the mound east and the dam west.
      - if: {track: quenchers, at_least: 6}
        add: Half the huts are empty. Their people have gone to the hold, and taken their pails.
      - if: {flag: thaw}
        add: >-
          The winter came and went, and nothing was settled. There is a good deal of quiet arguing.
    details:
      huts turf doorways: None has a smoke hole. Inside, they sleep in heaps.
      ring nothing: >-
        A circle of raked sand, where a hearth would be. They sit round it in the evenings.
      people: A baker, two miners, somebody's aunt. You had expected them to look madder.
      oatmeal: Cold water and time will make it food, of a kind.
      longhouse: The door is a blanket.
      mound door: The ice house. It is the only thing here with a lock.
      dam: Turf and stakes, with a row of pails along the top.
      pails: Each has its owner's name on the bottom, where it will not seem proud.
      smoke: There is none. It is like a face with no eyebrows.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      south: longhouse
      east: mound
      west: dam
    npcs:
      - {npc: quencher, count: 2}

  longhouse:
    name: Mother Sele's House
    outdoors: false
    safe: true
    description: >-
      It is colder in here than outside. Sleeping benches run down both walls, and the sick are laid
      along them under everyone else's blankets. At the end, where the high seat and the fire should
      be, there is a milking stool and a south-facing window without a shutter.
    details:
      benches sick walls: Chests, mostly, and feet. They are very well nursed.
      blankets: Count them, and you know how many people are sleeping without.
      stool: The legs have been cut down, so that she is lower than whoever she is talking to.
      window shutter: It looks at a notch in the crags, with something white behind it.
      high seat fire: Neither has ever been here, but room has been left.
    npcs: [sele]

  dam:
    name: The Pail Dam
    description: >-
      A spring has been ponded behind a wall of turf and stakes. This is the water that is carried
      to the hold, and to Cold Howe, a pail at a time and never set down. A wooden sluice holds it
      all back. The empty pails wait in a row for anyone who wants to help.
    variants:
      - if: {flag: ice-spoilt}
        add: The pond is a bowl of mud, and patient people are putting the turves back.
      - if: {track: long-cold, at_least: 2}
        add: A child is posted with a stick, to keep a hole open in the ice.
    details:
      spring pond water mud: It comes from under the crags, and makes your teeth ring.
      wall turf stakes dam: Built by people who were better at believing than at building.
      sluice: One peg holds it. Drawing that would set the Quenchers back, and be noticed.
      pails row: >-
        Filling them would help the Quenchers on. They would take you for a friend, and show you the
        ice house.
      child stick: In a frost one is posted here, and takes it very seriously.
      ice: It comes with the Long Cold, from the south, and finds nothing out here to stop it.

  mound:
    name: Ice House Door
    cover: 10
    description: >-
      A passage of dressed stone is let into a grassy mound, and ends at an oak door sweating with
      cold. The lock came from the hold, and was not cheap. On top of the mound is a wooden louvre,
      about as wide as a pair of shoulders. Stacks of straw stand about, convenient for lurking.
    variants:
      - if: *snow
        add: The door has been shovelled clear, though there is now more ice outside than in.
    details:
      passage stone: >-
        Older than the camp. There have been Quenchers for longer than the hold likes to think.
      lock: Hedric's work. He was told that it was for a dairy.
      louvre: It lets out the damp. You could `climb mound` and drop through it.
      stacks straw: For packing ice. You could `hide` among them.
    exits:
      in: {to: ice-house, door: oak door, lock: fine, relock: 3m, jam: 2m}
    npcs:
      - {npc: warden, patrol: [camp, dam]}
    climbs:
      mound:
        to: louvre
        height: 5
        wet: true
        description: Steep wet grass, with nothing to hold but more of it.

  louvre:
    name: Top of the Mound
    description: >-
      You lie on the turf beside the louvre, with the whole camp laid out below like a wheel with no
      hub. Cold air breathes up between the slats. Two of them are loose, and there is straw to land
      on if you go down.
    variants:
      - if: *snow
        add: You are leaving a very clear print of yourself.
    details:
      louvre slats: Pegged, and the pegs have rotted.
      camp: The warden goes from the door to the ring, to the dam and back, and never varies.
      turf straw: Both wet.
    exits:
      down: {to: ice-house, oneway: true}

  ice-house:
    name: The Ice House
    outdoors: false
    description: >-
      Grey light falls from the louvre on blocks of ice, one from every winter, stacked in order and
      labelled. The oldest is no bigger than a loaf. Round the wall, on pegs, goes a cord with some
      three hundred knots in it, and at the beginning of the cord hangs a child's shoe.
    details:
      blocks ice loaf: >-
        They are keeping the winters that the hold would not have, so as to give them back.
      louvre light: Too high to get out by. The door opens from this side.
      cord knots pegs tally wall: >-
        The first dozen knots are different from the rest, and seem to be a kind of writing. You
        could `read cord`.
      shoe: Sealskin, worn through. It has walked a very long way, downhill.
    items: [alms-box]

items:
  alms-box:
    name: alms box
    description: >-
      What converts bring with them is put in here, since nobody can think of anything to buy.
    fixed: true
    lock: rough
    items: [alms, silver-tinderbox]
  alms: {name: heap of cold coins, coins: 30}
  silver-tinderbox:
    name: silver tinderbox
    description: Engraved TO MY DEAR WIFE, WHO IS ALWAYS COLD.
    weight: 0.2
    value: 36
    goods: valuables

npcs:
  doorward:
    name: Brother Amble
    keywords: [doorward, quencher, man]
    description: >-
      A big, soft man who used to be a baker. The burn scars on his forearms have gone blue.
    stands: Brother Amble sits by the trough, with his hands in his armpits.
    greeting: >-
      Come in and be cold, friend. There's no charge, and nobody will hurt you if you leave the ice
      house alone.
    topics:
      quenchers: &doorward-quenchers >-
        We think that something's owed, and that the winters will get worse until it's paid. That's
        all. People expect more.
      camp: *doorward-quenchers
      trough: You needn't. But you'd be surprised how light you feel.
      mother sele: Straight through, in the longhouse. She'll see anyone. She'll even let you argue.
      ice house, pails, dam: >-
        Not without Mother's word. Fill some pails at the dam, and I dare say you'd have it.
      bread: I dream about it. The crust, mainly.
      reeve: >-
        He would charge rent for the fire, and we would put it out. When one of us gains, the other
        grinds his teeth.
  warden:
    name: ice warden
    keywords: quencher
    description: A rawboned woman with an ice hook. She has forsworn fire, but nothing else.
    stands: The ice warden paces by, with a hook on her shoulder.
    every: 30s
    temper: drilled
    prowess: 50
    skills: {awareness: 50}
    gear: [spear]
    renew: 5m
    watch:
      raises: unease
      forbids: [ice-house, louvre]
      unless: {flag: guest}
      puzzled: Who's that breathing?
      challenge: Come away from there, friend. Now, friend.
      satisfied: Only the ice, talking.
  sele:
    name: Mother Sele
    keywords: [woman, quencher]
    description: >-
      Tiny, and seventy, with four fingers left between her two hands. You had been ready to dislike
      her.
    stands: Mother Sele sits on the milking stool, looking south.
    greeting:
      - if: {done: crags:debt}
        say: >-
          You went. All those years we thought that it wanted us cold, and it only wanted someone to
          go. I shall have to tell them. I may have a cup of something hot first.
      - if: {done: long-cold}
        say: >-
          It has come, and we have paid, and it does not feel any different. Why does it not feel
          different?
      - Sit down, child, you are letting the warm in. Ask what you like.
    topics:
      ember, fire: >-
        It was got for somebody else. I cannot tell you more than that, because it is all that came
        down to me.
      debt: &sele-debt >-
        A child came down off the ice, the first spring, and knocked at the new gate. They gave her
        dinner and told her next year. She was the first of us.
      cold, child, gate, quenchers: *sele-debt
      cord: &sele-cord
        - if: {flag: guest}
          say: You have carried water with us. Go in and read it, and shut the door after you.
          do: {unlock: mound/in}
        - >-
          She tied what she had come to say, since nobody would hear it. It is for friends. Fill
          pails at the dam, or `dispute sele` until I respect you.
      ice house: *sele-cord
      children, linnet: >-
        I know what it costs. I know all their names. And I know where Linnet takes them, and I am
        very careful not to.
      coal: &sele-coal >-
        The young ones took that. They think that if a small fire is put out nicely, the great one
        will see how it is done.
      howe: *sele-coal
      window, notch, hermit: >-
        That notch is where she came from. There is a hermit up there who has been trying to puzzle
        it out from the other end.
    teaches:
      medicine: {up_to: 75, price: 0, if: {flag: guest}, refusal: "Carry water with us first, child.", say: "Warm it slowly, or you will lose it. I should know."}

tracks:
  unease:
    name: Unease in the Camp
    kind: danger
    description: The Quenchers are slow to anger, but there are sixty of them.
    rooms: [camp, dam, mound, louvre, ice-house]
    calm: 1m
    steps:
      2:
        narrate: The humming in the doorways has stopped.
      4:
        narrate: All round the ring, people are getting up and filling pails.
      6:
        - tell: >-
            They close in without a word, empty their pails over you one after another, and carry
            you out like a wet rug.
        - call: douse-lights
        - tire: 12
        - move: white-stones
        - reset: unease

attempts:
  draw-sluice:
    verb: [draw, pull, open, break]
    target: [sluice, peg, dam]
    in: dam
    skill: stealth
    difficulty: 4
    retry: 5m
    unless: {flag: ice-spoilt}
    refusal: The pond is empty already.
    begin: "{Actor} {lean/leans} on the sluice in an idle sort of way, and {work/works} at the peg."
    stages:
      success: The peg turns, and weeps a little.
      failure: Somebody comes for water, and you admire the view.
    success:
      - narrate: The sluice falls flat, and a month of holy water goes off to water the sheep.
      - &set-back {mark: quenchers, by: -1}
      - &spoilt {set: ice-spoilt, for: 2h}
    mixed:
      - narrate: The sluice goes with a bang, and every head in the camp turns.
      - *set-back
      - *spoilt
      - {unset: guest}
      - {mark: unease, by: 4}
    failure:
      - tell: The peg squeals like a piglet, and stays where it is.
      - {mark: unease, by: 2}
  fill-pails:
    verb: [fill, carry]
    target: [pails, water]
    in: dam
    skill: athletics
    difficulty: 3
    retry: 1m
    begin: "{Actor} {take/takes} a place in the line, and {fill/fills} pails for the Quenchers."
    stages:
      success: You get into the swing of the line.
      failure: You slop some on a neighbour, who thanks you.
    success: &welcomed
      - tell: >-
          By the twentieth you cannot feel your hands, and somebody has called you dear. You may
          `ask sele about cord`.
      - set: guest
      - {mark: quenchers, unless: [{flag: pails-filled}, {track: quenchers, at_least: 5}]}
      - {set: pails-filled, for: 6h, unless: {flag: pails-filled}}
    mixed: *welcomed
    failure:
      - tell: You set one down. There is a small, shocked silence, and it is emptied out.
      - tire: 4
  dispute-sele:
    verb: [dispute, argue, persuade]
    npc: sele
    skill: persuasion
    difficulty: 5
    retry: 2m
    begin: "{Actor} {ask/asks} Mother Sele who is the better for her being cold."
    stages:
      success: She tilts her head.
      failure: She has heard that one, from herself.
    success:
      - tell: >-
          She is quiet for so long that you think she has not heard. "Nobody," she says. "It is only
          that it is something we can do from here." You may `ask sele about cord`.
      - set: guest
    mixed:
      - tell: >-
          "That is nearly a good point," she says, delighted. "Nobody brings me those." You may
          `ask sele about cord`.
      - set: guest
    failure:
      tell: >-
        She agrees with everything that you say, and by the end you are half inclined to take off
        your boots.
  read-cord:
    verb: [read, study, decipher]
    target: [cord, knots, tally]
    in: ice-house
    skill: lore
    difficulty: 3
    retry: 30s
    begin: "{Actor} {run/runs} the first knots through finger and thumb."
    stages:
      success: A pattern comes round again.
      failure: That may be a word, or a tangle.
    success:
      - tell: >-
          It is a herder's tally, bent to a use that it was never meant for. THREE HOUSES. NINETEEN
          HEAD. FUEL FOR TEN DAYS. WE ARE WHERE YOU LEFT US.
      - {teach: lore, by: 1}
    mixed:
      tell: You make out THREE HOUSES, and then a number of days, and then WHERE YOU LEFT US.
    failure:
      tell: Your fingers are too cold to tell one knot from another.
