"""Speaking aloud, and talking with NPCs."""

from emberhold.game import npcs, sights
from emberhold.game.bodies import Npc
from emberhold.game.choosing import only
from emberhold.game.conditions import holds
from emberhold.game.events import emit
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.parser import command
from emberhold.game.readouts.talk import on_channel
from emberhold.game.scopes import others
from emberhold.game.stealth import hiding
from emberhold.game.tracks import fulfillment
from emberhold.game.tracks.track import track_for
from emberhold.game.turn import Turn
from emberhold.text import words
from emberhold.text.style import Style


@command("say <words:text>", speech=True)
def say(turn: Turn, words: str) -> None:
    """Say something to everyone here. A quotation mark will do for the verb.

    > say Well met.
    > 'Well met.
    """
    check_voice(turn.player)
    hiding.reveal(turn)
    with on_channel(turn, "say"):
        turn.tell('You say, "{words}"', words=Style.SPEECH(words))
    npcs.speak(turn.aloud(), words)
    emit(turn, "say", "", words=words)


@command("talk|speak|greet|ask <npc:npc>", "talk|speak to|with <npc:npc>", "talk|speak")
def talk(turn: Turn, npc: Npc | None = None) -> None:
    """Greet someone who lives in the world. They tell you what you can ask about, and offer work.

    > talk to warden
    """
    npc = npc or _only_npc(turn)
    turn.tell_others("{Actor} {speak/speaks} with {the npc}.", npc=npc)
    offers = sights.offers(turn.player, npc.kind)
    if not npcs.answer(turn, npc, "greeting", npc.spec.greeting) and not offers:
        turn.tell("{The npc} nods to you.", npc=npc)
    _list_topics(turn, npc)
    for quest in offers:
        turn.show(sights.pitch(quest))
    for id_ in turn.world.atlas.offers.get(npc.kind, ()):
        track = track_for(turn.world, id_, turn.actor)
        if track and not (track.done or track.secret or fulfillment.obstacle(track, turn.player)):
            turn.tell("You have done enough to finish {track}: `fulfill`.", track=track)
    emit(turn, "talk", npc.kind)


@command(
    "ask <npc:npc> about|for|of <topic:text>",
    "ask about <topic:text>",
    "ask <npc:npc> <topic:text>",
    "talk|speak to|with <npc:npc> about <topic:text>",
)
def ask(turn: Turn, topic: str, npc: Npc | None = None) -> None:
    """Ask someone who lives in the world about something.

    > ask warden about work
    """
    npc = npc or _only_npc(turn)
    typed = [word for word in words.split(topic) if word not in words.ARTICLES]
    stems = list(map(words.stem, typed))
    known = {name: words.keywords(name) for name in npc.spec.topics}
    fitting = [
        *(name for name in known if known[name] >= set(typed)),
        *(name for name in known if words.matches(stems, known[name])),
        *(name for name in known if any(_is_among(each, stems) for each in name.split(","))),
    ]
    turn.tell_others("{Actor} {ask/asks} {the npc} something.", npc=npc)
    if not (typed and any(npcs.answer(turn, npc, n, npc.spec.topics[n]) for n in fitting)):
        turn.tell("{The npc} has nothing to say about that.", npc=npc)
        _list_topics(turn, npc)


def _is_among(name: str, stems: list[str]) -> bool:
    wanted = set(map(words.stem, words.split(name)))
    return bool(wanted) and wanted <= set(stems)


def _only_npc(turn: Turn) -> Npc:
    return only([b for b in others(turn) if isinstance(b, Npc)], "There is nobody here to ask.")


def _list_topics(turn: Turn, npc: Npc) -> None:
    """Each by its first name, and those with the same answers once."""
    known = list(npc.spec.topics.values())
    topics = [
        Style.COMMAND(name.partition(",")[0])
        for place, (name, answers) in enumerate(npc.spec.topics.items())
        if known.index(answers) == place
        and any(holds(turn.world, answer, turn.actor) for answer in answers)
    ]
    if topics:
        turn.tell("You could `ask` about {topics}.", topics=words.listed(topics, "or"))
