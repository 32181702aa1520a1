"""Fills in an atlas's indexes, so that a turn looks only at what concerns it."""

from emberhold.content.atlas import Atlas, Listener
from emberhold.content.fields import ANY
from emberhold.content.names import area_of
from emberhold.content.story import JourneySpec, QuestSpec, StepSpec
from emberhold.content.vocabulary import When

_NAMED = ("room", "item", "npc", "track", "skill")


def index(atlas: Atlas) -> None:
    """All but the posts, which are not known until the rooms are joined up."""
    _tracks(atlas)
    _triggers(atlas)
    _rooms(atlas)
    _attempts(atlas)
    atlas.keys.update(item.key for item in atlas.items.values() if item.key)
    for recipe in atlas.recipes.values():
        for station in recipe.station or [""]:
            atlas.recipes_at[station].append(recipe)
    for kind in _NAMED:
        atlas.names[kind] = {id_: each.name.casefold() for id_, each in atlas.table(kind).items()}


def index_posts(atlas: Atlas) -> None:
    for post in atlas.posts.values():
        for condition in post.spec.conditions:
            for watched in filter(None, (condition.flag, *condition.tracks)):
                atlas.posts_watching[watched].append(post)


def _listen(atlas: Atlas, when: When, listener: Listener) -> None:
    subject = ANY if when.event in ("say", "every") else when.subject
    atlas.listeners[when.event, subject].append(listener)


def _tracks(atlas: Atlas) -> None:
    for track in atlas.tracks.values():
        for move in track.moves:
            _listen(atlas, move, (track, move))
        if isinstance(track, QuestSpec):
            for giver in set(track.offered_by):
                atlas.offers[giver].append(track.id)
        elif isinstance(track, StepSpec):
            for room in set(track.rooms):
                atlas.rooms[room].scenes.append(track)
        elif isinstance(track, JourneySpec):
            for room in track.trailheads:
                atlas.rooms[room].roads.append(track)


def _triggers(atlas: Atlas) -> None:
    for trigger in atlas.triggers.values():
        _listen(atlas, trigger.when, trigger)
        for room in trigger.when.in_ if trigger.when.every else ():
            atlas.rooms[room].timed.append(trigger)


def _rooms(atlas: Atlas) -> None:
    for id_, room in atlas.rooms.items():
        atlas.rooms_in.setdefault(area_of(id_), []).append(id_)
        for way in room.spec.exits.values():
            if way.key:
                atlas.keys.add(way.key)
        placements = list(room.spec.items)
        for placement in placements:
            if id_ not in atlas.rooms_with[placement.item]:
                atlas.rooms_with[placement.item].add(id_)
                placements += atlas.items[placement.item].items


def _attempts(atlas: Atlas) -> None:
    for attempt in atlas.attempts.values():
        places = dict.fromkeys(attempt.places)
        for first_word in {verb.split()[0] for verb in attempt.verb}:
            atlas.verbs.setdefault(first_word, set()).update(places)
            if not atlas.items.keys().isdisjoint(places):
                atlas.verbs_of_items.add(first_word)
        for where in places:
            atlas.attempts_at[where].append(attempt)
