"""Turning what stored turns have said into messages for the gateway."""

from typing import TYPE_CHECKING

from emberhold.game import presence, prompts
from emberhold.game.ledger import AWAY
from emberhold.game.turn import Script
from emberhold.net.messages import Close, Display, Prompt, Send, ToGateway

if TYPE_CHECKING:
    from emberhold.app.host import Host


def tell(host: Host, scripts: list[Script], *notices: ToGateway) -> None:
    world = host.world
    first: list[ToGateway] = [*notices, *host.feeds.news(scripts)]
    last: list[ToGateway] = []
    gone = []
    for character in set().union(*[script.addressed for script in scripts]):
        link = world.links.get(character.id)
        session = host.sessions.get(link.connection) if link else None
        if character.holder == AWAY or not character.exists:
            gone.append((character, session))
        elif session:
            display = character.colour, character.width, (reader := character.reader)
            if display != session.display:
                session.display = display
                first.append(Display(session.connection, *display))
            world.review.follow(session.connection, reader)
            prompt = prompts.dressed(character, presence.prompt_for(character))
            if prompt != session.prompt and not (session.dialogue and session.character):
                session.prompt = prompt
                last.append(Prompt(session.connection, prompt))
    last += (Close(session.connection) for _, session in gone if session)
    said = [Send(heard, text) for script in scripts for heard, text in script.said]
    world.review.note(each for script in scripts if script.reviewable for each in script.said)
    if first or said or last:
        host.deliver([*first, *said, *last])
    for character, session in gone:
        world.links.pop(character.id, None)
        host.keeper.shelve(character)
        if session:
            host.forget(session)
