"""What is written, and would never be seen or never have an effect."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from emberhold.content import vocabulary as v
from emberhold.content.fields import ANY
from emberhold.content.meaning.review import Review, named
from emberhold.content.places import Answer
from emberhold.content.reader import Steps
from emberhold.content.spelling import did_you_mean, nearest

_PLACEHOLDER = re.compile(r"\{(the )?(actor|player|name|character)\}", re.IGNORECASE)


def run(review: Review) -> None:
    atlas, warn = review.atlas, review.warn
    for id_, room in atlas.rooms.items():
        for word, text in room.spec.details.items():
            if not text:
                warn("room", id_, ("details", word), f"the detail '{word}' has no text")
        for index, variant in enumerate(room.spec.variants):
            if not (variant.description or variant.add):
                warn("room", id_, ("variants", index), "a variant needs 'description' or 'add'")
    for id_, npc in atlas.npcs.items():
        for path, answers in npc.dialogue():
            for index, message in _faults_in(answers):
                warn("npc", id_, (*path, index), message)
    for id_, trigger in atlas.triggers.items():
        if not trigger.do:
            warn("trigger", id_, ["do"], "this trigger does nothing")
    _locks(review)
    if review.reading.names.complete:
        _fights(review)
        _sorts(review)


def _faults_in(answers: Sequence[Answer]) -> Iterator[tuple[int, str]]:
    for index, answer in enumerate(answers):
        if not (answer.say or answer.do or answer.conditions):
            yield index, "this answer is empty"
        if found := _PLACEHOLDER.search(answer.say):
            yield index, f"{found[0]} is said just as written; only effects can name {{actor}}"
        if not answer.conditions and answers[index + 1 :]:
            message = "this answer is never given, since the one before it has no condition"
            yield index + 1, f"{message}; if the two are one text, put it in quotes"
            return


def _locks(review: Review) -> None:
    atlas = review.atlas
    for passage in review.passages:
        for index, effect in enumerate(passage.effects):
            if isinstance(effect, v.Lock | v.Unlock):
                id_ = effect.lock if isinstance(effect, v.Lock) else effect.unlock
                door = atlas.doors.get(id_)
                lockable = door.spec if door else atlas.items.get(id_)
                if lockable and not lockable.lock and not review.reading.lost:
                    message = f"{named([id_], passage.id)} has no lock; give it one"
                    review.warn(passage.kind, passage.id, (*passage.path, index), message)


def _fights(review: Review) -> None:
    atlas = review.atlas
    effects = (each for passage in review.passages for each in passage.effects)
    fighters = {ANY, *review.reading.doubtful}
    fighters.update(each.attack for each in effects if isinstance(each, v.Attack))
    for id_, npc in atlas.npcs.items():
        fighters.update(npc.allies, [id_] if npc.temper else [])
    events: list[tuple[str, str, Steps, v.When]] = [
        ("trigger", id_, ["when"], trigger.when) for id_, trigger in atlas.triggers.items()
    ]
    for id_, track in atlas.tracks.items():
        events += (("track", id_, ("moves", at), move) for at, move in enumerate(track.moves))
    for kind, id_, path, when in events:
        if (foe := when.exchange or when.defeat or when.beaten) and foe not in fighters:
            message = f"nobody can fight {named([foe], id_)}, who is peaceful; give it a 'temper'"
            review.warn(kind, id_, path, message)


def _sorts(review: Review) -> None:
    """A sort of goods may wait for its shop, so only a lone one that is nearly another is named."""
    atlas = review.atlas
    dealt = {sort for npc in atlas.npcs.values() if npc.shop for sort in npc.shop.deals_in}
    uses = Counter(sort for item in atlas.items.values() for sort in item.goods)
    for id_, item in atlas.items.items() if dealt else ():
        for sort in item.goods:
            if uses[sort] == 1 and sort not in dealt and (meant := nearest(sort, dealt)):
                message = f"no shop deals in '{sort}'{did_you_mean(meant)}"
                review.warn("item", id_, ["goods"], message)
