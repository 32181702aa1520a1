"""Runs every check of meaning."""

from collections.abc import Collection

from emberhold.content.files import BUNDLED_BASICS
from emberhold.content.loader import Reading, uncollected
from emberhold.content.meaning import odds, traps, wording
from emberhold.content.meaning.access import Access
from emberhold.content.meaning.possible import Possible
from emberhold.content.meaning.review import Review
from emberhold.content.reader import Problem
from emberhold.rules.rulebook import Rules


@uncollected()
def warnings(reading: Reading, rules: Rules, verbs: Collection[str]) -> list[Problem]:
    """`verbs` are those of the game's own commands."""
    review = Review(reading, rules)
    odds.beyond_anyone(review)
    traps.loops(review)
    wording.shadows(review)
    # That something is nowhere can be said only of a world that has been read throughout.
    if reading.atlas.start and not reading.names.unreadable:
        possible = Possible(review)
        access = Access(review, possible)
        access.run()
        traps.dead_ends(review, access.cut_off)
        odds.unfinishable(review, possible)
        wording.unread_flags(review)
        wording.commands_in_prose(review, verbs)
    own = BUNDLED_BASICS.is_relative_to(reading.atlas.folder)
    found = {each for each in review.warnings if own or each.position.file != str(BUNDLED_BASICS)}
    return sorted(found)
