# The first quest. It ends with something to keep and three leads.
flags:
  knack-shown: character   # has done the errand that suits their apprenticeship

quests:
  lamp:
    name: The Gate Lamp
    rank: troublesome
    description: Get the lamp over the gate burning again.
    offered_by: yard
    offer: >-
      "You there, with the knees," Odda calls. "Get my lamp lit and I'll see you right."
    fulfill_in: [yard, wall-walk]
    moves:
      - leave: lamp-cellar
        if: {missed: lamp}
        settles: weak
        hint: Learn the old lampman's way. Go `down` from the yard, and come `up` again.
      # One errand for each apprenticeship's main skill, so that everyone has stages to press.
      - attempt: free-shutter
        if: &lockpicking {on: lamp, skill: lockpicking, at_least: 50}
        unless: {flag: knack-shown}
        hint: Your trade is locks. In the yard, `free shutter`.
      - attempt: sort-stalks
        if: &herbalism {on: lamp, skill: herbalism, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know plants. In the yard, `sort stalks` for a dry wick.
      - attempt: clear-pulley
        if: &climbing {on: lamp, skill: climbing, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have a head for heights. In the yard, `unjam pulley`.
      - attempt: hook-chain
        if: &spears {on: lamp, skill: spears, at_least: 50}
        unless: {flag: knack-shown}
        hint: You can handle a pole. In the yard, `hook chain` off its spike.
      - attempt: mend-bracket
        if: &smithing {on: lamp, skill: smithing, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know iron. In the yard, `straighten bracket`.
      - attempt: judge-wind
        if: &wayfinding {on: lamp, skill: wayfinding, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know weather. In the yard, `judge wind` for Odda.
      - attempt: scare-jackdaw
        if: &bows {on: lamp, skill: bows, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have an eye. In the yard, `scare jackdaw` off the wick.
      - attempt: trim-wick
        if: &blades {on: lamp, skill: blades, at_least: 50}
        unless: {flag: knack-shown}
        hint: You keep an edge. In the yard, `trim wick`.
      - attempt: filch-coal
        if: &stealth {on: lamp, skill: stealth, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have quiet hands. In the yard, `filch coal` from the carter.
      - attempt: bind-knee
        if: &medicine {on: lamp, skill: medicine, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know joints. In the yard, `strap knee` so that Odda can help.
      - attempt: patch-bellows
        if: &leatherwork {on: lamp, skill: leatherwork, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know leather. In the yard, `patch bellows`.
      - attempt: mend-ladder
        if: &woodwork {on: lamp, skill: woodwork, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know timber. In the yard, `mend ladder`.
      - pick: any
        in: toll-shed
        hint: Find oil. Go `east` from the yard and `pick locker`, or any lock there.
      - gather: mullein
        hint: Cut a wick. Go `west` from the yard and `gather mullein`.
      - gather: rush
        hint: Cut a spare. Go `west` from the yard and `gather rushes`.
      - climb: yard/wall
        hint: Look the lamp over. From the yard, `climb wall` to the top. A rope helps.
      - attempt: coax-carter
        hint: Beg a live coal. In the yard, `coax carter`.
      - attempt: roll-cask
        hint: Lend a shoulder. In the yard, `roll cask`.
    steps:
      6:
        tell: >-
          You could `fulfill` now, though the odds get better until the bar is full. Even then it is
          a gamble. But a miss is never the end, for it shows you a surer way.
    strong:
      - narrate: The wick takes at the first touch, and yellow light rolls out over the causeway.
      - tell: Odda looks at it for a good while. "Have these. I never saw where they came from."
      - reward: lantern
      - reward: token
      - {reward: lockpick, quality: fine, count: 2}
      - pay: 12
      - &leads
        tell: |-
          "Now, there's three that I know of who could use you."
            - Brisa wants a thief. Go `north`, then `west`, and `talk to brisa`.
            - Sanne wants help with the sick. Go `north` twice, then `west`, and `talk to sanne`.
            - Orrec wants a fighter. Go `north` twice, then `northeast`, and `talk to orrec`.
    weak:
      - if: {missed: lamp}
        tell: You tallow the wick, put your back to the wind, and do not listen to Odda.
      - tell: The lamp coughs, spits burning oil, and settles to a smoky glow.
      - tell: >-
          "It's not pretty, but it's lit," says Odda, and beats out her sleeve. "Have these."
      - reward: lantern
      - reward: token
      - pay: 8
      - *leads
    miss:
      - narrate: The flame stands up, thinks better of it, and drowns.
      - tell: >-
          "It does that," says Odda, and kicks the straw off a hatch in the yard. "The old lampman
          had a trick to it. Go `down` and see if he left word."
      - unset: knack-shown

triggers:
  oil-in-the-shed:
    when: {pick: any, in: toll-shed, result: [mixed, success]}
    if: {on: lamp}
    do: {tell: "There is a can of lamp oil inside, and you stand it by the door for Odda."}

  lampmans-shears:   # so that the unlucky have something to keep as soon as the lucky do
    when: {enter: lamp-cellar}
    once: character
    do:
      - tell: Under the beam hang his wick shears, and a label that says FOR WHOEVER IT BEATS NEXT.
      - reward: shears

  poultice-for-odda:
    when: {give: town:poultice, to: odda}
    do: &eased
      - tell: Odda packs it under the sacking, and her whole face lets go. "Oh, that's kind."
      - {pay: 3}
  salve-for-odda:
    when: {give: salve, to: odda}
    do: *eased

attempts:
  coax-carter:
    verb: [coax, persuade, beg]
    npc: carter
    skill: persuasion
    difficulty: 2
    modifier: 15
    if: {on: lamp}
    refusal: You have no use for his coal just now.
    begin: "{Actor} {squat/squats} by the carter and {admire/admires} his firepot."
    stages:
      success: You mention carters lost in the dark. He shifts on his seat.
      failure: He moves the pot to his other side.
    success: {tell: He picks out his best coal and tells you its name.}
    mixed: {tell: He parts with the smallest coal that he can find.}
    failure: {tell: '"No," he says, though not as if it were the last word.'}
  roll-cask:
    verb: [roll, push, shift]
    target: [cask, oil]
    in: yard
    skill: athletics
    difficulty: 1
    if: {on: lamp}
    refusal: The cask is well enough where it is.
    begin: "{Actor} {put/puts} a shoulder to the oil cask."
    stages:
      success: It climbs out of one rut.
      failure: It rocks, and thinks about your foot.
    success: {tell: The cask trundles up to the wall and sits down like a good dog.}
    mixed: {tell: "The cask gets there, by way of most of the yard."}
    failure: {tell: The cask rolls back to where it was happy.}
  tend-lamp:
    verb: [tend, light, relight]
    target: lamp
    in: [yard, wall-walk]
    skill: awareness
    difficulty: 2
    retry: 2h
    if: {done: lamp}
    refusal: >-
      It wants more than a flame. `accept` Odda's work and run the errands in `tracks`; then
      `fulfill` lights it.
    begin: "{Actor} {squint/squints} at the gate lamp's flame."
    stages:
      success: The flame leans, and you see why.
      failure: It dazzles you.
    success:
      - tell: You catch a thief in the wick before it can gutter. Odda pays by the thief.
      - {pay: 2, repeat: true}
    mixed: {tell: "It is burning nicely, and you tell it so."}
    failure: {tell: You see a green spot for some time afterwards.}

  # The errands that suit each apprenticeship.
  free-shutter:
    <<: &knack
      in: yard
      difficulty: 4   # one success will do, but a second counts double and a fumble undoes it
      unless: {flag: knack-shown}
      refusal: Odda needs one job in your own trade, and no more. `tracks` shows what is left.
    verb: [free, unstick, fix]
    target: [shutter, catch]
    skill: lockpicking
    if: *lockpicking
    begin: "{Actor} {take/takes} the lamp's shutter on one knee and {feel/feels} for the catch."
    stages:
      success: A flake of rust lets go.
      failure: The catch stays where it has been since spring.
    success:
      - tell: The shutter slides like a fish. Odda tries it six times, for pleasure.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The shutter opens, if you thump it.
      - set: knack-shown
    failure:
      tell: It is as stuck as ever, but no worse.
  sort-stalks:
    <<: *knack
    verb: [sort, choose]
    target: [stalks, wicks]
    skill: herbalism
    if: *herbalism
    begin: "{Actor} {go/goes} through the old stalks, bending each by one ear."
    stages:
      success: That one snaps clean.
      failure: That one is mould all through.
    success:
      - tell: You find a winter's worth of sound wicks, and one that was a parsnip.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You find one that will probably burn.
      - set: knack-shown
    failure:
      tell: Nothing sound yet, but it is a big bunch.
  clear-pulley:
    <<: *knack
    verb: [unjam, clear, fix]
    target: pulley
    skill: climbing
    if: *climbing
    begin: "{Actor} {go/goes} up the back of the gate by its studs."
    stages:
      success: You hook a knee over the hinge and pull out a stick.
      failure: Your boot skids on the wet oak.
    success:
      - tell: The pulley spins. You drop lightly, and find that Odda had shut her eyes.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The pulley turns, with a noise like a goose.
      - set: knack-shown
    failure:
      tell: You slide back down, with your dignity in your armpits.
  hook-chain:
    <<: *knack
    verb: [hook, poke]
    target: chain
    skill: spears
    if: *spears
    begin: "{Actor} {take/takes} the lamp pole by its very end, and {reach/reaches}."
    stages:
      success: The point finds a link and lifts it.
      failure: The pole wavers and clouts the wall.
    success:
      - tell: The chain runs free, and the oil pail comes down into your hand.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The chain comes free, and the pail comes down on the carter.
      - set: knack-shown
    failure:
      tell: The chain swings back on to its spike.
  mend-bracket:
    <<: *knack
    verb: [straighten, mend, fix]
    target: bracket
    skill: smithing
    if: *smithing
    begin: "{Actor} {lay/lays} the lamp bracket on the mounting block and {sight/sights} along it."
    stages:
      success: The iron gives a little, and rings truer.
      failure: It springs back, and stings your hand.
    success:
      - tell: >-
          It is straighter than the day that it was made. Odda looks round for other things to bring you.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It is straight enough to hang a lamp on.
      - set: knack-shown
    failure:
      tell: It is now bent in a different place.
  judge-wind:
    <<: *knack
    verb: [judge, gauge]
    target: [wind, weather]
    skill: wayfinding
    if: *wayfinding
    begin: "{Actor} {wet/wets} a finger and {watch/watches} the smoke."
    stages:
      success: There is a pattern to the gusts.
      failure: The wind drops, just to be awkward.
    success:
      - tell: >-
          "North shutter closed, and light it in the lull," you say. The lull comes as you say it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You can tell her which side to stand, at least.
      - set: knack-shown
    failure:
      tell: It seems to be coming from everywhere.
  scare-jackdaw:
    <<: *knack
    verb: [scare, shoo]
    target: [jackdaw, bird]
    skill: bows
    if: *bows
    begin: "{Actor} {weigh/weighs} a few pebbles and {measure/measures} the distance to the lamp."
    stages:
      success: A pebble rings on the iron, an inch from its foot.
      failure: The jackdaw watches that one go by.
    success:
      - tell: The jackdaw opens its beak to swear, and the wick drops into Odda's lap.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The jackdaw leaves, and the wick lands in a puddle.
      - set: knack-shown
    failure:
      tell: The jackdaw turns its back.
  trim-wick:
    <<: *knack
    verb: [trim, cut]
    target: wick
    skill: blades
    if: *blades
    begin: "{Actor} {pinch/pinches} out the great wick and {set/sets} an edge to it."
    stages:
      success: The char comes away in one curl.
      failure: The wick squashes and frays.
    success:
      - tell: 'You leave it as square as a die. "Is that what those are for?" says Odda.'
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It is ragged, but it is all wick.
      - set: knack-shown
    failure:
      tell: It looks chewed still. There is plenty left to try on.
  filch-coal:
    <<: *knack
    verb: [filch, steal, pinch]
    target: [coal, firepot]
    skill: stealth
    if: *stealth
    begin: "{Actor} {stroll/strolls} behind the carter, taking an interest in the weather."
    stages:
      success: The lid comes up without a sound.
      failure: The carter scratches his neck, and you admire the gate.
    success:
      - tell: You hand Odda a live coal in a crock. The carter is still guarding it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You get a coal, and pass it quickly from hand to hand.
      - set: knack-shown
    failure:
      tell: '"Cold, are you?" says the carter, and moves the pot.'
  bind-knee:
    <<: *knack
    verb: [strap, bind, bandage]
    target: knee
    skill: medicine
    if: *medicine
    begin: "{Actor} {unwind/unwinds} the sacking from Odda's knee."
    stages:
      success: Something slides back to where it lives.
      failure: '"That is the good one," says Odda.'
    success:
      - tell: >-
          Odda stands up, stamps, and kicks the bucket across the yard for joy. Then she fetches it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: She can stand on it long enough to hold a ladder.
      - set: knack-shown
    failure:
      tell: She takes her leg back until you have thought about it.
  patch-bellows:
    <<: *knack
    verb: [patch, mend, fix]
    target: bellows
    skill: leatherwork
    if: *leatherwork
    begin: "{Actor} {squeeze/squeezes} the lamp bellows and {listen/listens} for the leak."
    stages:
      success: The stitches pull down tight.
      failure: The old hide tears ahead of the needle.
    success:
      - tell: One puff takes the carter's hat off.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: They blow more at the front than at the back.
      - set: knack-shown
    failure:
      tell: They still sigh at both ends.
  mend-ladder:
    <<: *knack
    verb: [mend, wedge, fix]
    target: [ladder, rungs]
    skill: woodwork
    if: *woodwork
    begin: "{Actor} {whittle/whittles} a rung for the lamp ladder."
    stages:
      success: It goes home with a squeak.
      failure: That one splits.
    success:
      - tell: >-
          It would bear an ox, if the ox had a reason. It reaches the oil shelf with a rung to spare.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It will bear Odda as far as the oil shelf, once.
      - set: knack-shown
    failure:
      tell: You have made some kindling.
