# The Reeve's faction. He and the Quenchers want the same fire for opposite reasons, so each one's
# gains are the other's losses. Rooms and posts test the track, and so change back when it does.
name: Crakemoor Manor

flags:
  writ-served: world   # so that a crowd of hirelings moves him no faster than one

tracks:
  reeve:
    name: The Reeve's Claim
    kind: faction
    faction: The Reeve's men
    description: Aldous Crake means to own the Ember by debt, and gains ground every eight hours.
    every: 8h
    cap: 1
    reset: 6h
    table: {failure: 0, strong failure: 0}
    moves:
      - {attempt: tear-writs, repeat: true, hint: "In Tithe Court, `tear writs`."}
      - {attempt: plead-case, repeat: true, hint: "East of Tithe Court, `plead case`."}
    steps:
      2: {announce: The Reeve's bailiffs have been seen pacing out the frontages in Cinder Street.}
      4:
        - announce: The Reeve has put a toll on the lane, and had the Quenchers' pails seized for rent.
        - {mark: "moor:quenchers", by: -1}
      6: {announce: The Reeve's men have chalked lot numbers on the pillars of the Hearth Hall.}
      8:
        - announce: >-
            The Reeve has foreclosed on the Ember. The Quenchers are turned out as trespassers, and
            fire is a penny the shovel. Half the hearths in the hold go cold.
        - {mark: "moor:quenchers", by: -2}
        - mark: "moor:long-cold"
    afterwards:
      announce: >-
        The whole hold has paid the Reeve on the same morning, in farthings. By the time that he has
        counted them his writ has run out, and the Ember is free again.

triggers:
  ash-pays-nothing:
    when: {step: "moor:quenchers", at: 4}
    do: {mark: reeve, by: -1}
  nothing-left-to-seize:
    when: {step: "moor:quenchers", at: 8}
    do:
      - announce: Nobody will lend against a drowned fire. The Reeve's paper is worth less today.
      - {mark: reeve, by: -2}

attempts:
  tear-writs:
    verb: [tear, rip]
    target: [writs, down]
    in: tithe:court
    skill: stealth
    difficulty: 2
    retry: 30m
    if: {on: reeve, track: reeve, at_least: 1}
    refusal: There is no writ here that tearing would stop.
    begin: "{Actor} {lean/leans} against the writs, and {scratch/scratches} an itch."
    stages:
      success: Another comes off its nail and goes up your sleeve.
      failure: The porter glances round.
    success: {tell: You stroll away a good deal stouter. Nine households have another month.}
    mixed: {tell: "You get one, and it is a notice about a lost ferret."}
    failure: [{tell: '"That''s a fine," says the porter, and it is.'}, {charge: 2}]
  plead-case:
    verb: [plead, dispute, argue]
    target: [case, debt]
    in: tithe:claims
    skill: lore
    difficulty: 2
    retry: 30m
    if: {on: reeve, track: reeve, at_least: 1}
    refusal: There is no case on the list today.
    begin: "{Actor} {step/steps} up to the rail beside a frightened cooper. The glass is turned."
    stages:
      success: You find the place in the statute.
      failure: The sand is running.
    success:
      - narrate: The writ is witnessed by a man who died the year before. The registrar very nearly smiles.
      - {pay: 3, repeat: true}
    mixed: {narrate: The case is adjourned. The cooper seems to think that this is winning.}
    failure: {narrate: "The sand runs out in the middle of a sentence, and costs are awarded."}
  serve-writ:
    verb: serve
    target: writ
    in: tithe:claims
    skill: persuasion
    difficulty: 1
    retry: 30m
    unless: {done: reeve}
    refusal: He has foreclosed. There is nobody left to serve.
    begin: "{Actor} {take/takes} a writ from the pile, and {go/goes} to knock on a door."
    stages:
      success: You sound almost like a friend.
      failure: A dog has been let out.
    success:
      - tell: >-
          There is ash on the woman's brow and a baby on her arm. She thanks you, not knowing what
          it says. It is a gain for the Reeve, and a loss for the Quenchers.
      - {pay: 3, repeat: true}
      - {mark: reeve, unless: {flag: writ-served}}
      - {mark: "moor:quenchers", by: -1, unless: {flag: writ-served}}
      - {set: writ-served, for: 4h, unless: {flag: writ-served}}
    mixed: {tell: Nobody is in. You can hear them being out.}
    failure: {tell: "A window opens above you, and you are served in your turn."}
