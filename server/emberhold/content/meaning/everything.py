"""Runs every check of meaning."""

from collections.abc import Callable, Collection

from emberhold.content.files import misnamed
from emberhold.content.loader import Reading, uncollected
from emberhold.content.meaning import exits, odds, oversights, profit, traps, wording
from emberhold.content.meaning.access import Access
from emberhold.content.meaning.possible import Possible
from emberhold.content.meaning.review import Review
from emberhold.content.reader import Problem
from emberhold.rules.rulebook import Rules


@uncollected()
def warnings(reading: Reading, rules: Rules, verbs: Callable[[], Collection[str]]) -> list[Problem]:
    """`verbs` gives those of the game's own commands, if they are needed."""
    review = Review(reading, rules)
    review.warnings += misnamed(reading.folder) if reading.files else ()
    review.warnings += (doubt for file in reading.files for doubt in file.document.doubts)
    exits.slips(review)
    oversights.run(review)
    profit.loops(review)
    odds.beyond_anyone(review)
    traps.loops(review)
    wording.shadows(review)
    # That something is nowhere can be said only of a world that has been read throughout.
    if reading.atlas.start and reading.names.complete:
        possible = Possible(review)
        access = Access(review, possible)
        access.run()
        traps.dead_ends(review, access.cut_off)
        odds.unfinishable(review, possible)
        wording.unread_flags(review)
        wording.commands_in_prose(review, verbs)
    return sorted({each for each in review.warnings if reading.is_own(each.position.file)})
