"""The rules of tracks, quests, journeys and parties."""

import math

from emberhold.content.atlas import Atlas
from emberhold.game.help.attempts import span
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.odds import fulfillment_odds, percent
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Hit, Outcome, TrackKind, TrackRank

_KINDS = {
    TrackKind.QUEST: "work you have taken on; see `help quests`",
    TrackKind.JOURNEY: "a long road; see `help journeys`",
    TrackKind.PROGRESS: "a goal that several different deeds bring nearer",
    TrackKind.DANGER: "fills with failure, noise and delay; success empties it",
    TrackKind.FACTION: "someone's plan, which goes on while nobody is playing",
    TrackKind.TIMER: "fills as time passes",
    TrackKind.COUNTDOWN: "starts full, and empties",
    TrackKind.SCENE: "lasts as long as what is happening here",
    TrackKind.RECOVERY: "a hurt, which starts full and is cleared by rest or treatment",
    TrackKind.CLOCK: "is ticked by events",
    TrackKind.DOOM: "the portents that hang over the whole world",
}


@topic("tracks", also="boxes, clocks, danger, doom, factions", see="outcomes, quests")
def tracks(rules: Rules, atlas: Atlas) -> Text:
    """The rows of boxes that measure goals, dangers and time."""
    yield """A track is a row of boxes. Things happen at steps along it, and at its end. It may be
        yours, your party's, a place's or the whole world's."""
    yield table("|", ((kind.label, meaning) for kind, meaning in _KINDS.items()))


@topic("outcomes", also="difficulty, margin", see="tracks, attempts")
def outcomes(rules: Rules, atlas: Atlas) -> Text:
    """How the result of an attempt moves a track."""
    rows = rules.tracks.outcomes
    starts = [*(rows[each].margin for each in Outcome), None]
    yield """The margin is your total less the difficulty, or less your opponent's total. It moves
        a track your way or against you, and on a quest or a journey it counts as a hit or a miss.
        Opening a lock or topping a climb is always at least a Success."""
    yield table(
        "Outcome | Margin | Boxes | Hit",
        (
            (o.label, span(*starts[o.step : o.step + 2]), f"{rows[o].change:+}", o.hit)
            for o in reversed(Outcome)
        ),
    )


@topic("quests", also="work, progress, " + ", ".join(TrackRank), see="fulfillment, parties")
def quests(rules: Rules, atlas: Atlas) -> Text:
    """Finding work, taking it on, and making progress."""
    ranked = rules.tracks
    yield f"""People, notices and places offer quests: `talk` to whoever you meet, and `accept` what
        you like. `tracks` shows where each stands, and the ways forward.

        Each hit on a deed that matters marks progress, out of {ranked.full}. The harder the quest,
        the less it marks. At {ranked.reach}, for most quests, the goal is within reach and you may
        `fulfill` it, or go on for better odds."""
    yield table(
        "Rank | Each hit marks | Hits to come within reach",
        (
            (rank.label, ranked.ranks[rank], math.ceil(ranked.reach / ranked.ranks[rank]))
            for rank in TrackRank
        ),
    )


@topic("fulfillment", "The fulfillment roll", also="strong hit, weak hit, miss", see="quests")
def fulfillment(rules: Rules, atlas: Atlas) -> Text:
    """The roll that finishes a quest or a journey, and its odds."""
    ranked = rules.tracks
    yield f"""`fulfill` shows your odds, and `fulfill now` rolls one d{ranked.die} against your
        progress.
        - {ranked.strong_margin} or more under it is a strong hit: you win outright.
        - Any other roll up to it is a weak hit: you win, at a price.
        - Above it is a miss. You lose {ranked.miss_cost} progress and must mark some afresh before
          you roll again, but there is always a way on: see `help regroup`. Many
          quests then offer a sure way, with no roll, which `tracks` shows."""
    shares = ((n, fulfillment_odds(ranked, n)) for n in range(ranked.reach, ranked.full + 1))
    yield table(
        "Progress | Strong hit | Weak hit | Miss",
        ((n, *(percent(share[hit]) for hit in reversed(Hit))) for n, share in shares),
    )


@topic("journeys", also="roads, legs, perils", see="journey, fulfillment, supplies")
def journeys(rules: Rules, atlas: Atlas) -> Text:
    """Travelling a long road, leg by leg."""
    yield f"""Some places are too far apart to walk between. Where such a road starts, `journey`
        sets out, and each `journey` after that travels one leg. A leg is an attempt, and everyone
        on it eats from their rations.
        - A strong hit marks progress, by the road's rank, as on a quest.
        - A weak hit does too, but you eat twice.
        - A miss marks none, and you meet a peril.

        With no rations among you, a leg is at {-rules.journeys.hunger_penalty:+}. Once the end is
        within reach, `fulfill` to arrive. `abandon` turns back."""


@topic("parties", also="leader, following", see="party, quests, journeys")
def parties(rules: Rules, atlas: Atlas) -> Text:
    """Going about together, and sharing quests."""
    yield f"""A party is up to {rules.world.party_size} players. `invite` someone, or ask to
        `join` them; `party` shows yours, and `unfollow` leaves it. You stay a member while you are
        out of the game, and the first on the list who is playing leads. `share` lets the others
        take on a quest of yours, and `ptell` reaches them anywhere.

        When the leader walks or sets out on a journey, the members who are there go too, unless
        they are resting or in the middle of an attempt. On the road, those with no rations eat a
        companion's."""
