"""Paying an NPC, which is asking about whichever of its topics makes a charge."""

from emberhold.content.vocabulary import Charge
from emberhold.game import npcs, scopes
from emberhold.game.bodies import Npc
from emberhold.game.choosing import Option, choose, only
from emberhold.game.parser import command, scope
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

Toll = tuple[Npc, str]


def _charged_for(npc: Npc) -> list[str]:
    """Of topics that have the same answers, the first."""
    found: list[str] = []
    for name, answers in npc.spec.topics.items():
        charges = any(isinstance(effect, Charge) for each in answers for effect in each.do)
        if charges and all(npc.spec.topics[other] != answers for other in found):
            found.append(name)
    return found


def no_gifts(npc: Npc) -> Refused:
    ways = words.listed((f"`pay {name}`" for name in _charged_for(npc)), "or")
    advice = commands_marked(f" You could {ways}.") if _charged_for(npc) else ""
    return Refused("{The npc} takes no coins as a gift.{advice}", npc=npc, advice=advice)


def _tolls(turn: Turn) -> list[Option[Toll]]:
    here = {each.kind: each for each in scopes.others(turn) if isinstance(each, Npc)}
    return [
        Option(name, (npc, name), " ".join((*npc.words, "for to")))
        for npc in here.values()
        for name in _charged_for(npc)
    ]


@scope("toll")
def toll_called(turn: Turn, phrase: str) -> Toll:
    return choose(turn, phrase, _tolls(turn), "Nobody here asks payment for {phrase}.").value


@command("pay", "pay <toll:toll>", part_of="give")
def pay(turn: Turn, toll: Toll | None = None) -> None:
    npc, topic = toll or only(_tolls(turn), "Nobody here asks to be paid.").value
    turn.tell_others("{Actor} {speak/speaks} with {the npc}.", npc=npc)
    if not npcs.answer(turn, npc, topic, npc.spec.topics[topic]):
        raise Refused("{The npc} asks nothing of you now.", npc=npc)
