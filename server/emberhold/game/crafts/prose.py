"""How work at each craft reads, where a recipe has no words of its own."""

from collections.abc import Mapping
from typing import NamedTuple

from emberhold.rules.terms import Result, Tier


class Manner(NamedTuple):
    begin: str
    felt: Mapping[Result, tuple[str, ...]]
    seen: Mapping[Result, str]
    ruin: str


PLAIN = Manner(
    "{Actor} {set/sets} to work.",
    {
        Result.CRITICAL_SUCCESS: ("Everything falls into place under your hands.",),
        Result.SUCCESS: ("The work takes shape.",),
        Result.FAILURE: ("You do it over, and it is no better.",),
        Result.CRITICAL_FAILURE: ("Your hand slips, and it will show.",),
    },
    {
        Result.CRITICAL_SUCCESS: "{Actor} {look/looks} the work over, and {smile/smiles}.",
        Result.SUCCESS: "{Actor} {work/works} steadily.",
        Result.FAILURE: "{Actor} {frown/frowns} at the work.",
        Result.CRITICAL_FAILURE: "{Actor's} hand slips.",
    },
    "{Actor's} work comes to pieces.",
)

MANNERS = {
    "smithing": Manner(
        "{Actor} {thrust/thrusts} the metal into the coals and {lean/leans} on the bellows.",
        {
            Result.CRITICAL_SUCCESS: (
                "The metal moves like wax, and goes where you were about to send it.",
                "You catch the heat at its very best, and every blow tells.",
            ),
            Result.SUCCESS: (
                "The metal draws out evenly under the hammer.",
                "Scale flakes away, and the shape beneath is true.",
            ),
            Result.FAILURE: (
                "The heat is gone before you have done anything with it.",
                "You chase a twist from one end to the other.",
            ),
            Result.CRITICAL_FAILURE: (
                "You strike it cold, and hear a tiny crack.",
                "White sparks: you have let it burn.",
            ),
        },
        {
            Result.CRITICAL_SUCCESS: "The anvil sings under {actor's} hammer.",
            Result.SUCCESS: "Sparks fly from {actor's} hammer.",
            Result.FAILURE: "{Actor} {scowl/scowls} and {put/puts} the metal back in the fire.",
            Result.CRITICAL_FAILURE: "{Actor's} hammer lands with a flat, ugly note.",
        },
        "{Actor's} work splits from end to end, and goes on the scrap heap.",
    ),
    "leatherwork": Manner(
        "{Actor} {spread/spreads} out the hide and {mark/marks} the first cut.",
        {
            Result.CRITICAL_SUCCESS: (
                "The seam closes so tightly that you lose sight of it.",
                "The hide takes the curve as if it had grown that way.",
            ),
            Result.SUCCESS: ("The stitches march in step.", "The knife follows the line."),
            Result.FAILURE: (
                "The seam puckers, and you unpick it.",
                "The thread knots, and knots again.",
            ),
            Result.CRITICAL_FAILURE: (
                "The knife jumps the line and scores the face.",
                "You pull too hard, and three holes become one.",
            ),
        },
        {
            Result.CRITICAL_SUCCESS: "{Actor's} needles fly.",
            Result.SUCCESS: "{Actor} {draw/draws} a stitch tight.",
            Result.FAILURE: "{Actor} {unpick/unpicks} a seam.",
            Result.CRITICAL_FAILURE: "Leather rips under {actor's} hands.",
        },
        "{Actor} {are/is} left with a heap of scraps, none big enough for a patch.",
    ),
    "woodwork": Manner(
        "{Actor} {sight/sights} along the grain and {take/takes} the first shaving.",
        {
            Result.CRITICAL_SUCCESS: (
                "One long shaving curls away, and leaves it like glass.",
                "The grain runs just where you hoped it would.",
            ),
            Result.SUCCESS: ("The wood comes down to the line.", "Shavings gather at your feet."),
            Result.FAILURE: (
                "You meet a knot, and get no further.",
                "You level one side, and now the other is high.",
            ),
            Result.CRITICAL_FAILURE: (
                "The blade digs in and lifts a long splinter.",
                "A crack runs ahead of the blade.",
            ),
        },
        {
            Result.CRITICAL_SUCCESS: "One unbroken shaving curls from {actor's} blade.",
            Result.SUCCESS: "Shavings fall about {actor's} feet.",
            Result.FAILURE: "{Actor} {mutter/mutters} at a knot.",
            Result.CRITICAL_FAILURE: "Wood cracks in {actor's} hands.",
        },
        "{Actor} {have/has} made kindling.",
    ),
    "remedies": Manner(
        "{Actor} {strip/strips} the leaves and {start/starts} to grind.",
        {
            Result.CRITICAL_SUCCESS: (
                "All at once it clears, and smells of a June morning.",
                "You stop at the very moment that it turns.",
            ),
            Result.SUCCESS: ("It thickens and darkens as it should.", "The virtue is coming out."),
            Result.FAILURE: ("It stays thin and sullen.", "It parts, and you stir it back."),
            Result.CRITICAL_FAILURE: (
                "It catches, and a bitter reek goes up.",
                "Something gets in that should not have.",
            ),
        },
        {
            Result.CRITICAL_SUCCESS: "A clean, green scent rises from {actor's} mixture.",
            Result.SUCCESS: "{Actor} {stir/stirs}, {sniff/sniffs} and {nod/nods}.",
            Result.FAILURE: "{Actor} {peer/peers} doubtfully at the mixture.",
            Result.CRITICAL_FAILURE: "A bitter reek rises from {actor's} mixture.",
        },
        "{Actor's} mixture curdles to a black sludge, and has to be thrown out.",
    ),
}

FINISHED = {
    Tier.CRUDE: "{Actor} {finish/finishes} {pieces}. It is Crude work, and looks it.",
    Tier.ROUGH: "{Actor} {finish/finishes} {pieces}. It is Rough work, but it will serve.",
    Tier.NORMAL: "{Actor} {finish/finishes} {pieces}. It is Normal work, plain and sound.",
    Tier.FINE: "{Actor} {finish/finishes} {pieces}. It is Fine work, fit to be shown.",
    Tier.MASTERWORK: "{Actor} {finish/finishes} {pieces}. It is a Masterwork, without a flaw.",
    Tier.LEGENDARY: (
        "{Actor} {finish/finishes} {pieces}, and for a moment {do/does} not dare to touch the "
        "work. It is Legendary."
    ),
}
