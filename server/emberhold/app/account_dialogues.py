"""Changing a password and deleting an account. The answers never pass through the parser."""

import logging
from typing import TYPE_CHECKING

from emberhold.app.passwords import fault_in_password
from emberhold.app.session import Session
from emberhold.game.bodies import Character
from emberhold.game.social import deletion
from emberhold.game.turn import Turn
from emberhold.store.errors import StoreError

if TYPE_CHECKING:
    from emberhold.app.host import Host

log = logging.getLogger(__name__)


class Abandoned(Exception):
    """Back to the game, with this sentence."""


class AccountDialogue:
    def __init__(self, host: Host, session: Session) -> None:
        self.host, self.session = host, session

    @property
    def character(self) -> Character:
        """Found afresh after every wait, because the world may have been loaded again."""
        if not (found := self.host.world.find(Character, self.session.character)):
            raise Abandoned("You have left the game.")
        return found

    async def run(self, which: str) -> None:
        try:
            await {"password": self._change_password, "delete account": self._delete}[which]()
        except Abandoned as reason:
            self.session.lines.clear()  # answers typed ahead must not be run as commands
            self.session.say(str(reason))
        except StoreError:
            self.session.say(
                "The game could not be sure of saving that. It may or may not have been done."
                if self.host.keeper.in_doubt
                else "The game cannot save just now, so nothing is changed. Try again in a moment."
            )

    async def _secret(self, prompt: str, before: str = "") -> str:
        if not (answer := await self.session.ask(prompt, before, secret=True)):
            raise Abandoned("Nothing is changed.")
        return answer

    async def _prove(self, prompt: str, before: str) -> None:
        typed = await self._secret(prompt, f"{before} To stop, press Enter.")
        if not await self.host.passwords.verify(self.character.account.password_hash, typed):
            log.warning(
                "A wrong password for %s from %s", self.character.name, self.session.address
            )
            raise Abandoned("That is not your password. Nothing is changed.")

    async def _change_password(self) -> None:
        await self._prove("Old Password: ", "You are changing your password.")
        fault = ""
        while True:
            new = await self._secret("New Password: ", fault)
            if not (fault := fault_in_password(new, self.character.name)):
                if new == await self._secret("Password again: "):
                    break
                fault = "Those were not the same."
        hashed = await self.host.passwords.hash(new)

        def change(turn: Turn) -> None:
            turn.player.account.password_hash = hashed
            turn.tell("Your password is changed.")

        self.host.at_once(self.character, change)
        log.info("%s changed their password from %s", self.character.name, self.session.address)

    async def _delete(self) -> None:
        name = self.character.name
        await self._prove(
            "Password: ",
            f"This deletes {name} for good, with all their skills, things and mail. "
            "It cannot be undone.",
        )
        typed = await self.session.ask(f"To delete {name}, type the name: ")
        if typed.casefold() != name.casefold():
            raise Abandoned(f"{name} is safe. Nothing is changed.")
        self.host.at_once(self.character, deletion.delete)
        if not self.session.character:
            log.info("%s deleted their account from %s", name, self.session.address)
