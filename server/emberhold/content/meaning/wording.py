"""Words that would not do what the builder meant by them."""

from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import product

from emberhold.content.atlas import OPPOSITE, SHORT_DIRECTIONS
from emberhold.content.meaning.review import Review, named
from emberhold.content.reader import Problem
from emberhold.content.spelling import did_you_mean, quoted
from emberhold.content.story import AttemptSpec
from emberhold.text import words

# An attempt takes its verb from the game wherever it can be tried, and nobody can spare these.
_VITAL = frozenset({"look", "l", "quit", "help", "inventory", "i", "say", "go", *OPPOSITE})
_NEVER_AN_EXIT = ("quit", "help", "look")
_MOST_SUGGESTIONS = 200
_MOST_RIVALS = 20  # attempts that are compared, of those with one verb in one place


def commands_in_prose(review: Review, game_verbs: Callable[[], Collection[str]]) -> None:
    files = [file for file in review.reading.files if review.reading.is_own(file.document.file)]
    if not any(file.document.commands for file in files):
        return
    atlas, verbs = review.atlas, game_verbs()
    exits = {name.split()[0] for room in atlas.rooms.values() for name in room.exits}
    known = {*verbs, *atlas.verbs, *exits, *OPPOSITE, *SHORT_DIRECTIONS}
    known.update(word.rpartition(":")[2].partition(" ")[0] for word in review.reading.doubtful)
    begun = {verb[:end] for verb in verbs for end in range(1, len(verb))}
    hints: dict[str, str] = {}
    for file in files:
        for command, position in file.document.commands:
            verb = (command.replace(",", " ").lower().split() or [""])[0]
            if verb[:1].isalpha() and verb not in known and verb not in begun:
                if verb not in hints and len(hints) < _MOST_SUGGESTIONS:
                    hints[verb] = did_you_mean(words.nearest(verb, known))
                message = f"backticks mark a command, and {quoted(verb)} is none"
                review.warnings.append(Problem(position, message + hints.get(verb, ""), "warning"))


def unread_flags(review: Review) -> None:
    lookups = (file.lookups.items() for file in review.reading.files)
    read = {id_ for each in lookups for (field, _, _), id_ in each if field == "flag"}
    for id_ in review.atlas.flags.keys() - read - review.reading.doubtful:
        review.warn("flag", id_, (), f"no condition tests the flag {named([id_], id_)}")


def shadows(review: Review) -> None:
    atlas = review.atlas
    for room in atlas.rooms.values():
        for name in _NEVER_AN_EXIT:
            if name in room.spec.exits:
                message = f"typing '{name}' never takes an exit; give this one another name"
                review.warn("room", room.id, ("exits", name), message)
    earlier: dict[tuple[str, str], list[AttemptSpec]] = defaultdict(list)
    for id_, attempt in atlas.attempts.items():
        for verb in attempt.verb:
            if verb in _VITAL:
                message = f"this hides the command '{verb}' from players; choose another verb"
                review.warn("attempt", id_, ["verb"], message)
        bare = not (attempt.target or attempt.npc or attempt.item)
        for room_id, verb in product(attempt.in_ if bare else (), attempt.verb):
            if SHORT_DIRECTIONS.get(verb, verb) in atlas.rooms[room_id].exits:
                message = f"typing '{verb}' in {named([room_id], id_)} takes the exit of that name"
                review.warn("attempt", id_, ["verb"], message)
        rivals = [earlier[place] for place in product(attempt.verb, attempt.places)]
        hiders = [next((e for e in each if _hides(e, attempt)), None) for each in rivals]
        if all(hiders) and hiders[0]:
            message = f"{named([hiders[0].id], id_)} answers the same words here, and comes first; "
            review.warn("attempt", id_, ["verb"], message + "give each a 'target' or a condition")
        for each in rivals:
            if not attempt.conditions and len(each) < _MOST_RIVALS:
                each.append(attempt)
        _namesakes(review, attempt)


def _hides(first: AttemptSpec, second: AttemptSpec) -> bool:
    if first.npc not in (None, second.npc) or first.item not in (None, second.item):
        return False
    if first.in_ and not second.in_:
        return False
    if not (first.target or first.npc or first.item):
        return True
    same_thing = (first.npc, first.item) == (second.npc, second.item)
    return same_thing and set(second.target) <= set(first.target)


def _namesakes(review: Review, attempt: AttemptSpec) -> None:
    """Players are shown what they could try by the id of its place, whatever kind that is."""
    atlas = review.atlas
    for id_ in attempt.places:
        tables = (("room", atlas.rooms), ("NPC", atlas.npcs), ("item", atlas.items))
        if len(kinds := [kind for kind, table in tables if id_ in table]) > 1:
            both = f"the {' and the '.join(kinds)} are both {named([id_], attempt.id)}"
            review.warn("attempt", attempt.id, (), f"{both}, so this is listed at each; rename one")
