"""Acting things out, and how one looks."""

from emberhold.game.bodies import Body
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.parser import command
from emberhold.game.social.socials import SOCIALS, Social
from emberhold.game.social.writing import set_off, spoken, written
from emberhold.game.turn import Turn
from emberhold.text.style import Style


@command("emote|pose|me <action:text>", speech=True)
def emote(turn: Turn, action: str) -> None:
    """Show everyone here what you do, in your own words. A colon will do for the verb.

    It is shown after a star and your name, so that nobody takes it for the game's doing.

    > emote warms her hands at the fire.
    > :'s boots squelch.
    """
    check_voice(turn.player)
    action = spoken(action)
    rest = ("" if action.startswith(("'s ", ", ")) else " ") + Style.SPEECH(action)
    turn.show(f"* {turn.actor.called()}{rest}")
    turn.aloud().tell_others("* {Actor}{rest}", rest=rest)


@command("socials|gestures")
def socials(turn: Turn) -> None:
    """List the ready-made gestures. Each is a command, and can be aimed at someone here.

    > socials
    > smile
    > bow to bram
    """
    verbs = ", ".join(map(Style.COMMAND, SOCIALS))
    turn.tell("Alone or at someone: {verbs}. For anything else, `emote`.", verbs=verbs)


def gesture(social: Social, turn: Turn, other: Body | None = None) -> None:
    check_voice(turn.player)
    if other is None or other is turn.actor:
        turn.aloud().narrate(social.alone)
    else:
        turn.aloud().narrate(social.at, other=other)


for _verb, _social in SOCIALS.items():
    _forms = _verb, f"{_verb} <other:anybody>", f"{_verb} at|to|with|for <other:anybody>"
    command(*_forms, part_of="socials")(
        lambda turn, other=None, social=_social: gesture(social, turn, other)
    )


@command(
    "describe|description",
    "describe <text:text>",
    "describe me|myself|self <text:text>",
    "describe me|myself|self",
    speech=True,
)
def describe(turn: Turn, text: str = "") -> None:
    """Say what others see when they look at you. For several lines, `draft description`.

    > describe A tall woman with soot in her eyebrows.
    > describe
    > describe clear
    """
    me = turn.player
    if text:
        check_voice(me)
        me.description = "" if text.lower() in ("clear", "none") else written(text)
    if me.description:
        turn.show(f"Those who look at you see:\n{set_off(me.description)}")
    else:
        turn.tell("You have no description. Give yourself one with `describe WORDS`.")
