"""Fills in an atlas's indexes, so that a turn looks only at what concerns it."""

from emberhold.content.atlas import Atlas, Listener
from emberhold.content.fields import ANY
from emberhold.content.story import JourneySpec, QuestSpec, StepSpec
from emberhold.content.vocabulary import When


def index(atlas: Atlas) -> None:
    def listen(when: When, listener: Listener) -> None:
        subject = ANY if when.event in ("say", "every") else when.subject
        atlas.listeners[when.event, subject].append(listener)

    for track in atlas.tracks.values():
        for move in track.moves:
            listen(move, (track, move))
        if isinstance(track, QuestSpec):
            for giver in set(track.offered_by):
                atlas.offers[giver].append(track.id)
        elif isinstance(track, StepSpec):
            for room in set(track.rooms):
                atlas.rooms[room].scenes.append(track)
        elif isinstance(track, JourneySpec):
            for room in track.trailheads:
                atlas.rooms[room].roads.append(track)
    ways = [way for each in atlas.rooms.values() for way in each.spec.exits.values()]
    atlas.keys.update(each.key for each in (*ways, *atlas.items.values()) if each.key)
    for trigger in atlas.triggers.values():
        listen(trigger.when, trigger)
        for room in trigger.when.in_ if trigger.when.every else ():
            atlas.rooms[room].timed.append(trigger)
    for id_, place in atlas.rooms.items():
        placements = list(place.spec.items)
        for placement in placements:
            if id_ not in atlas.rooms_with[placement.item]:
                atlas.rooms_with[placement.item].add(id_)
                placements += atlas.items[placement.item].items
    for recipe in atlas.recipes.values():
        for station in recipe.station or [""]:
            atlas.recipes_at[station].append(recipe)
    for attempt in atlas.attempts.values():
        places = dict.fromkeys(attempt.places)
        for first_word in {verb.split()[0] for verb in attempt.verb}:
            atlas.verbs.setdefault(first_word, set()).update(places)
        for where in places:
            atlas.attempts_at[where].append(attempt)


def index_posts(atlas: Atlas) -> None:
    for post in atlas.posts.values():
        for condition in post.spec.conditions:
            for watched in filter(None, (condition.flag, *condition.tracks)):
                atlas.posts_watching[watched].append(post)
