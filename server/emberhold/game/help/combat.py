"""The rules of fighting."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.rules.rulebook_combat import Consequences
from emberhold.rules.terms import Blow, Defence, Heft, Stance
from emberhold.text import words


@topic("combat", also="fighting, exchanges", see="stances, defences, blows, arms, defeat, attack")
def combat(rules: Rules, atlas: Atlas) -> Text:
    """How a fight goes, and what you decide at each exchange."""
    c = rules.combat
    yield f"""A fight is a run of exchanges. In each, everyone strikes once, the boldest first. A
        blow is a contest: the weapon's stages against the defence's, rolled side by side. Net SP is
        the attacker's total less the defender's.

        Between exchanges you see your foe's tell, and choose:

        - a stance, to answer the one that the tell gives away (`help stances`)
        - a defence, to suit the blow that is coming (`help defences`)
        - whether to `burn` momentum: each point is {c.burn:+} to every roll of one exchange
        - or to `flee`, `yield`, or use your hands for something else in place of a blow

        `attack` goes on with your orders as they are. After {words.duration(c.pace)} of silence
        they are kept for you. `set pace 60` gives you longer, and `set pace wait` makes a fight
        with no other player in it wait. `set brief on` leaves out the dice.

        Every stage costs stamina, which comes back only as you catch your breath after each
        exchange. You press on unless the next stage could hardly help. To be asked, use
        `set fighting ask`. In the dice, ! marks a critical.

        > attack wolf
        > guarded
        > reckless burn
        > fight"""


@topic("stances", also="tells, feints, upper hand", see="combat, stance")
def stances(rules: Rules, atlas: Atlas) -> Text:
    """Guarded, Steady, Bold and Reckless, and which answers which."""
    c = rules.combat
    yield table(
        "Stance | Attack | Defence | Stamina regained | Answers",
        (
            (s.label, f"{row.attack:+}", f"{row.defence:+}", str(row.breath), row.answers.label)
            for s in Stance
            if (row := c.stances[s])
        ),
    )
    yield f"""The stance that answers the foe's has the upper hand: {c.upper_hand:+} to attack and
        to defence, except in the first exchange of a fight that you spring on an NPC. A
        Reckless blow is weighty, like a heavy weapon's.

        An NPC settles on its stance before you give your orders, and shows it by a tell. With
        Awareness {c.watchful} the tell is named for you. The cunning feint, which you see through
        only if your Awareness matches their skill. Trained fighters answer a stance that you
        keep."""


@topic("defences", also="defenses, openings", see="combat, defend")
def defences(rules: Rules, atlas: Atlas) -> Text:
    """Block, Parry and Dodge: the price, weakness and Opening of each."""
    c = rules.combat
    weakness = {
        Defence.BLOCK: f"needs a shield; a weighty blow costs {c.jarring} more stamina",
        Defence.PARRY: f"needs a weapon; -{c.poor_parry} to a weighty blow; useless against a shot",
        Defence.DODGE: f"suffers from armour and load; -{c.cramped} in a tight place",
    }
    yield table(
        "Defence | Stamina a stage | Weakness",
        ((d.label, str(c.defences[d]), weakness[d]) for d in Defence),
    )
    yield f"""Each blow that you have already met in an exchange takes {c.outnumbered} off your
        defence. Win a defence by {c.opening} SP and you have an Opening, which strikes back by
        itself."""
    counters = {Defence.BLOCK: "Shield bash", Defence.PARRY: "Riposte", Defence.DODGE: "The gap"}
    yield table("Opening | Does", ((counters[d], _does(c.openings[d])) for d in Defence))


@topic("blows", also="momentum", see="combat, wounds, burn")
def blows(rules: Rules, atlas: Atlas) -> Text:
    """What each blow does, from Glancing to Ruinous."""
    c = rules.combat
    yield table(
        "Blow | From Net SP | Does", ((b.label, str(c.tiers[b]), _does(c.blows[b])) for b in Blow)
    )
    yield f"""Net 0 is a bind, which costs each side {c.bind} stamina. Whoever staggers loses their
        momentum, and {c.staggered} off every roll until the next exchange is over. You can hold
        {c.most_momentum} momentum, until the fight ends.

        A wound weighs on every skill, and {c.limb_penalty} more a box on a roll that needs that
        limb: the right arm to strike or parry, the left to block, the legs to dodge or run. You
        fall when your boxes reach the average of your Constitution and Willpower. After exchange
        {c.measure_after}, every attack gains {c.measure} an exchange."""


def _does(effect: Consequences) -> str:
    parts = [words.counted(effect.harm, "box") + " and the weapon's" * effect.armed]
    parts += ["through armour"] * effect.pierces
    parts += [f"costs them {effect.tires} stamina"] * bool(effect.tires)
    parts += ["staggers"] * effect.staggers + ["fells at once"] * effect.fells
    return ", ".join(parts + ["earns momentum"] * bool(effect.momentum))


@topic("arms", also="weapons, armour, armor, shields", see="wield, wear, equipment, shoot")
def arms(rules: Rules, atlas: Atlas) -> Text:
    """Weapons, shields and armour."""
    c = rules.combat
    yield table(
        "Weapon | Boxes added | Stamina a stage",
        ((h.label, f"{c.hefts[h].harm:+}", str(c.hefts[h].stamina)) for h in Heft),
    )
    yield table(
        "Armour | Off attacks | Off each wound | Off nimble skills",
        (
            (h.label, str(a.cover), str(a.soak), str(a.hindrance))
            for h in Heft
            if (a := c.armour[h])
        ),
    )
    yield f"""Fists add {c.bare_harm}. The quality of a weapon or shield counts as a tool's does
        (`help tools`), and that of armour adds to what it takes off attacks. A two-handed weapon
        leaves no arm for a shield. A blow from hiding is {c.ambush:+}, the defence against it is
        -{c.ambush}, and your foe does not strike back in that exchange."""


@topic("defeat", also="death, dying", see="combat, flee, yield, treat, wounds")
def defeat(rules: Rules, atlas: Atlas) -> Text:
    """What it costs to lose a fight, and what happens if your link drops in one."""
    yield f"""Nobody dies. If you fall or `yield`, you come to in the last safe place that you
        visited, with your wounds and no stamina. You lose {rules.coins.defeat}% of the coins that
        you have with you, and each of your supplies drops a die; your gear and your `storage` are
        safe. Nothing attacks you there for {words.duration(rules.combat.spared)}, unless you start
        it. A lost duel costs only its wounds.

        If your link drops, you stand Guarded and only defend, with an exchange every
        {words.duration(rules.combat.absent_pace)} unless companions hurry it. Log in again to take
        over. After {words.duration(rules.attempts.absence)} you yield. If the server stops, the
        fight stops with it."""
