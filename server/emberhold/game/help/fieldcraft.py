"""The rules of locks, herbs and climbs, and of the supplies that one takes along."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.attempts import GRADES
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.text.words import duration


@topic("lockpicking", also="locks, lockpicks, jams, jammed", see="pick, unlock, tools, attempts")
def lockpicking(rules: Rules, atlas: Atlas) -> Text:
    """How to open a lock without its key, and what can go wrong."""
    locks = rules.lockpicking
    yield f"""With a lockpick, `pick` a locked door or chest. Your total is held against the lock's
        rating. One that is beyond your best total is refused at no cost.
        - Reach the rating and it opens, loudly. With {locks.quiet_margin} SP to spare it opens
          quietly, and with {locks.traceless_margin} it shows no scratches.
        - Fall short, even by holding, and your pick breaks.
        - End below zero and the pick snaps inside, jamming the lock for everyone."""
    yield table("Lock | Rating", ((grade.label, locks.ratings[grade]) for grade in GRADES))
    yield f"""A jam stops keys too. It usually works loose in {duration(locks.jam)}. To be quicker,
        `clear` it: that takes {locks.clearing} SP, or {duration(locks.key_work)} with the key.
        Whoever jammed a lock may not pick it until {duration(locks.shun)} after the jam's time is
        up. Nobody is ever shut in by one."""


@topic("herbalism", also="herbs, patches, gathering", see="gather, dice, attempts")
def herbalism(rules: Rules, atlas: Atlas) -> Text:
    """Gathering herbs: how many you get, and how good they are."""
    herbs = rules.herbalism
    yield """Where a patch grows, `gather` from it. The tier of your total is the quality of the
        herbs, and decides how many. A Legendary total also finds the rare variety, where there is
        one."""
    yield table("Tier | Herbs", ((grade.label, herbs.yields[grade]) for grade in GRADES))
    yield f"""End below zero and you get nothing, {herbs.damage} plants are lost, and you must leave
        that patch alone for {duration(herbs.shun)}, or longer if it was already torn. Patches
        are shared by everyone and grow back in real time; `look` at one to see when."""


@topic("climbing", also="falls, ledges, ropes", see="climb, wounds, load")
def climbing(rules: Rules, atlas: Atlas) -> Text:
    """Getting up in real time: ledges, ropes and falls."""
    climb = rules.climbing
    yield f"""When you `climb`, SP are height, and reaching the route's height brings you to the
        top. Nobody asks you to press: a stage comes by itself every {duration(climb.stage)}.
        - `hold`, run out of stages or lose your link, and you stop at the highest ledge reached,
          or come safely down. From a ledge you can rest and go on, or try another way.
        - Fail a stage and you fall to the last ledge. Each {climb.fall_per_severity} SP fallen
          makes the wound one step worse, and a critical failure adds a step. A slip at the foot
          does no harm.
        - Carry a rope and it catches any failure but a critical one.

        Wet rock takes {climb.wet_penalty} off your skill, darkness {rules.light.dark_penalty} and
        being burdened {rules.load.burdened_penalty}. `look` at a route to see its ledges.
        `climb down` needs no roll."""


@topic(
    "supplies",
    "Supplies and light",
    also="torches, darkness, rations, countdown dice, ammunition",
    see="light, douse, eat, journeys",
)
def supplies(rules: Rules, atlas: Atlas) -> Text:
    """Torches, rations and darkness, and how things run out."""
    dice = ", ".join(f"d{sides}" for sides in sorted(rules.tracks.countdown_dice, reverse=True))
    yield f"""Whatever runs out has a countdown die, which is rolled each time it is used. On
        {rules.tracks.countdown_step} or less the die steps down: {dice}, and then it is gone.
        `look` at the thing to see its die.

        A torch rolls when you `light` it, and every {duration(rules.light.burn)} while it burns.
        `douse` it to save it. Rations roll when you `eat`, and on each leg of a journey.

        In the dark you can find the exits and what you carry, but you cannot see what lies there
        or make out faces, and work that needs sight is at {-rules.light.dark_penalty:+}. One light
        serves everyone in the room."""
