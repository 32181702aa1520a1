"""The rules of hiding, and of guards."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.rules.stealth import best_net
from emberhold.rules.terms import Detection
from emberhold.text import words

_MEANING = {
    Detection.GHOST: "No trace at all. No search finds you, and small noises cost nothing.",
    Detection.HIDDEN: "Unnoticed, though a search or a noise may change that.",
    Detection.SUSPICIOUS: "They feel that someone is about, and will look again.",
    Detection.GLIMPSED: "They see a shape and what it does, but not who. They will look again.",
    Detection.DETECTED: "They see you, and know you.",
}


def _span(rules: Rules, tier: Detection) -> str:
    if tier is Detection.GHOST:
        return f"{rules.stealth.tiers[tier]:+} or more"
    most = best_net(rules.stealth, tier)
    return f"{rules.stealth.tiers[tier]:+} to {most:+}" if tier.step else f"{most:+} or less"


@topic("stealth", also="hiding, sneaking, detection, ghost, noise", see="guards, hide, sneak")
def stealth(rules: Rules, atlas: Atlas) -> Text:
    """Going unseen: your Stealth against each observer's Awareness."""
    own = rules.stealth
    yield f"""To `hide` or `sneak` is an attempt. When you hold, each observer rolls Awareness, and
        your total less theirs is your Net SP against that one alone. Every stage after the first
        keeps you in view, and gives them all {own.in_view:+}. Whoever comes in later rolls against
        the same total.

        > hide
        > sneak north"""
    rows = ((tier.label, _span(rules, tier), _MEANING[tier]) for tier in reversed(Detection))
    yield table("Tier | Net SP | Means", rows)
    yield f"""Those who look again do so every {words.duration(own.recheck)}, with
        {own.recheck_bonus:+} more each time, and give up after {own.rechecks} looks. You can keep
        `still` and trust your total, `reposition` for a new one, or `go loud`.

        - Anyone who can see you slip away has {own.watched:+}; in the dark everyone has
          {-rules.light.dark_penalty:+}.
        - A lit torch is {-own.flame_penalty:+} to you, and a closed door {-own.door_penalty:+}.
          Load and armour count too.
        - Each earlier try in the same room is {-own.retry_penalty:+}, until you have let it be for
          {words.duration(own.memory)}.
        - Handling things costs {own.noise.faint} Net SP, a slipping pick {own.noise.plain}, and a
          loud noise {own.noise.loud}.
        - Speaking, walking, lighting a torch or dealing with anyone ends your hiding. So does a
          blow, which is an ambush if its target has not seen even a shape.

        Your party always sees you. To look for others, `search` or `listen`."""


@topic("guards", also="patrols, alarm", see="stealth, lockpicking, tracks")
def guards(rules: Rules, atlas: Atlas) -> Text:
    """What guards hear, and what they do about it."""
    own = rules.stealth
    yield f"""A guard on patrol keeps the same order and pace, so watch and learn the round.

        A guard next door may hear a slipping pick, and always hears a loud noise. After
        {words.duration(own.guards.reaction)} the guard comes in and searches
        {words.counted(own.guards.searches, "time")}, harder each time, which leaves you a moment to
        `hide` or get away. One who finds nobody calms down and goes back.

        Each noise, suspicion and sighting may raise a danger track. A guard who finds you out
        shows you to everyone in the room."""
