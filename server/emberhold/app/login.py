"""From the first prompt into the game: logging in, and making a character."""

import logging
from collections.abc import Iterable
from typing import TYPE_CHECKING

from emberhold.app import resuming
from emberhold.app.gate import TooManyNew
from emberhold.app.passwords import fault_in_password
from emberhold.app.session import LoginOffered, Session
from emberhold.content.atlas import Atlas
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, Choice
from emberhold.game import newcomers
from emberhold.game.bodies import Account, Character, Role
from emberhold.game.moderation import sanctions
from emberhold.game.turn import Turn
from emberhold.store.errors import StoreError
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

if TYPE_CHECKING:
    from emberhold.app.host import Host


log = logging.getLogger(__name__)

ADDRESSES_KEPT = 5
SILENT_WAIT = 3  # seconds before a caller is told that their password is in a queue
BANNER = commands_marked(
    f"{Style.TITLE('Emberhold')}. With a screen reader, type `reader` first.\n"
    "Every lock, cliff and blade asks the same thing: press on, or hold?\n\n"
    "Give your name, or a new one to make a character.\n"
    + Style.FAINT("Shortcuts: `create NAME PASSWORD`, `connect NAME PASSWORD`.")
)
FIRST_WORDS = "`look` around, walk by an exit's name, and see `sheet`. `help` has the rest."


class StartOver(Exception):
    """Back to the first prompt, with this sentence."""


class Leaving(Exception):
    """The call ends, with this sentence."""


class Login:
    def __init__(self, host: Host, session: Session) -> None:
        self.host, self.session = host, session
        self.reader = False
        self.wrong = 0

    @property
    def atlas(self) -> Atlas:
        return self.host.world.atlas

    async def run(self) -> None:
        host, session = self.host, self.session
        too_slow = "You have been too long at the gate. Connect again when you are ready."
        idle = host.settings.accounts.login_idle
        timer = host.clock.callLater(idle, lambda: host.hang_up(session, too_slow))
        said = BANNER
        try:
            while not session.character:
                try:
                    await self._ask_name(said)
                except StartOver as reason:
                    said = commands_marked(str(reason))
                except TooManyNew as refusal:
                    said = str(refusal)
                except StoreError:
                    said = "The game cannot reach its storage just now. Try again in a moment."
                if self.wrong >= host.settings.accounts.login_attempts:
                    return host.hang_up(session, "Too many wrong passwords.")
        except Leaving as farewell:
            host.hang_up(session, str(farewell))
        finally:
            if timer.active():
                timer.cancel()

    async def _ask_name(self, said: str) -> None:
        """A client may break in on any question with a name and password of its own."""
        try:
            await self._answer(await self.session.ask("Name: ", said))
        except LoginOffered as offer:
            name, password = offer.credentials.name, offer.credentials.password
            try:
                await self._connect(name, password)
            except (StartOver, Leaving) as reason:
                self.host.deliver(resuming.login_result(self.session, str(reason)))
                if isinstance(reason, Leaving):
                    raise
                raise StartOver("" if resuming.is_key(password) else str(reason)) from None
            self.host.deliver(resuming.login_result(self.session))

    async def _answer(self, line: str) -> None:
        first, *rest = line.split(maxsplit=2) or [""]
        match first.lower(), rest:
            case "create", [name, password]:
                await self._create_at_once(name, password)
            case "connect", [name, password]:
                await self._connect(name, password)
            case "create", [name]:
                await self._guide(self._free(name))
            case "connect", [name]:
                await self._ask_password(self._known(name))
            case "quit", []:
                raise Leaving("Farewell.")
            case "reader", []:
                self.reader = True
                self.session.use_reader()
                raise StartOver("Screen-reader mode is on.")
            case "", []:
                raise StartOver("")
            case "create" | "connect" | "help" | "new" | "?", _:
                raise StartOver(BANNER.partition("\n\n")[2])
            case _ if not rest and self._account(first):
                await self._ask_password(first)
            case _:
                await self._guide(self._free(line))

    def _account(self, name: str) -> Account | None:
        return None if newcomers.fault_in_name(name) else self.host.keeper.account(name)

    def _known(self, name: str) -> str:
        if not self._account(name):
            raise StartOver("There is no such character. Give a name alone to make one.")
        return name

    def _free(self, name: str) -> str:
        if fault := newcomers.fault_in_name(name):
            raise StartOver(fault)
        if self._account(name):
            raise StartOver(f"The name {newcomers.tidy_name(name)} is taken.")
        world = self.host.world
        self._turn_away(sanctions.ban_of_address(world, self.session.address, Role.PLAYER), name)
        if closed := sanctions.closure(world):
            raise StartOver(f"Nobody is called {newcomers.tidy_name(name)}. {closed}")
        return newcomers.tidy_name(name)

    def _turn_away(self, ban: str, name: str) -> None:
        if ban:
            self._log(logging.INFO, "banned", "%s was turned away by a ban, from %s", name)
            raise Leaving(ban)

    def _log(self, level: int, event: str, message: str, name: str) -> None:
        address = self.session.address
        fields = {"event": event, "player": name, "address": address}
        log.log(level, message, name, address, extra=fields)

    async def _ask_password(self, name: str) -> None:
        said = ""
        while password := await self.session.ask("Password: ", said, secret=True):
            try:
                return await self._connect(name, password)
            except StartOver:
                said = "That is not the password. Try again, or press Enter for another name."
            if self.wrong >= self.host.settings.accounts.login_attempts:
                break
        raise StartOver("")

    async def _connect(self, name: str, password: str) -> None:
        account = self._account(self._known(name))
        assert account
        checked, address = account.password_hash, self.session.address
        self._turn_away(sanctions.ban_of_address(self.host.world, address, account.role), name)
        right = resuming.fits(account, password, self.host.clock.seconds())
        right = right or await self._verify(name, account, password)
        account = self._account(name)  # it may have changed meanwhile
        if not (right and account and account.password_hash == checked):
            self.wrong += 1
            self._log(logging.WARNING, "wrong_password", "A wrong password for %s from %s", name)
            raise StartOver("That is not the password.")
        # Only now, because the reason for a ban is no business of a stranger's.
        world, role = self.host.world, account.role
        ban = sanctions.ban_of_name(world, name, role)
        self._turn_away(ban or sanctions.ban_of_address(world, address, role), name)
        self._enter(account.holder, "Welcome back, {name}.")

    async def _verify(self, name: str, account: Account, password: str) -> bool:
        host, session = self.host, self.session
        notice = "Many passwords are being tried just now. Yours is waiting its turn."
        timer = host.clock.callLater(SILENT_WAIT, lambda: session.say(notice))
        try:
            return await host.gate.try_password(
                name,
                session.address,
                account.addresses,
                check=lambda: host.passwords.verify(account.password_hash, password),
                gone=lambda: session.closing,
            )
        finally:
            if timer.active():
                timer.cancel()

    async def _create_at_once(self, name: str, password: str) -> None:
        name = self._free(name)
        if fault := fault_in_password(password, name):
            raise StartOver(fault)
        born = next(iter(self.atlas.backgrounds.values()))
        trade = next(iter(self.atlas.apprenticeships.values()))
        await self._create(name, password, born, trade)

    async def _guide(self, name: str) -> None:
        self.host.gate.check_room(self.session.address)
        ask = self.session.ask
        said = f"Nobody is called {name} yet. Choose a password, or press Enter for another name."
        while True:
            if not (password := await ask("New Password: ", said, secret=True)):
                raise StartOver("")
            if not (said := fault_in_password(password, name)):
                if password == await ask("Password again: ", secret=True):
                    break
                said = "Those were not the same."
        born = await self._choose(
            "Background", "Where do you come from?", self.atlas.backgrounds.values()
        )
        trade = await self._choose(
            "Apprenticeship", "What were you taught?", self.atlas.apprenticeships.values()
        )
        await self._create(name, password, born, trade)

    async def _choose[C: Choice](self, prompt: str, question: str, offered: Iterable[C]) -> C:
        choices = list(offered)
        lines = [
            f"{number}. {Style.TITLE(each.name)}: {each.description} {self._skills(each)}"
            for number, each in enumerate(choices, 1)
        ]
        said = "\n".join([question, *lines])
        if self.reader:
            names = "; ".join(f"{n}, {each.name}" for n, each in enumerate(choices, 1))
            said = f"{question} {names}. To hear about one first, type about and its number."
        while len(choices) > 1:
            typed = words.split(await self.session.ask(f"{prompt} (1-{len(choices)}): ", said))
            if typed == ["quit"]:
                raise Leaving("Farewell.")
            asking = typed[:1] in (["about"], ["help"])
            typed = typed[asking:]
            fitting = [
                each
                for number, each in enumerate(choices, 1)
                if typed in ([str(number)], words.split(each.name))
            ] or [
                c
                for c in choices
                if typed and words.matches(typed, words.keywords(f"{c.name} {c.id}"))
            ]
            if len(fitting) == 1 and not asking:
                return fitting[0]
            said = "Give one of the numbers or names above."
            if asking:
                said = "\n".join(lines[choices.index(each)] for each in fitting or choices)
        return choices[0]

    def _skills(self, choice: Choice) -> str:
        ids: tuple[str, ...] = ()
        if isinstance(choice, BackgroundSpec):
            ids = choice.skills
        elif isinstance(choice, ApprenticeshipSpec):
            ids = (choice.major, *choice.minor)
        return Style.FAINT(f"({', '.join(self.atlas.skills[id_].name for id_ in ids)})")

    async def _create(
        self, name: str, password: str, born: BackgroundSpec, trade: ApprenticeshipSpec
    ) -> None:
        with self.host.gate.making(self.session.address):
            hashed = await self.host.passwords.hash(password)
            self._free(name)  # someone else may have been quicker
        if born.id not in self.atlas.backgrounds or trade.id not in self.atlas.apprenticeships:
            raise StartOver("The world has changed while you were choosing; please begin again.")
        born, trade = self.atlas.backgrounds[born.id], self.atlas.apprenticeships[trade.id]
        made: list[Character] = []

        def create(turn: Turn) -> None:
            made.append(newcomers.create(turn.world, name, hashed, born, trade))

        self.host.at_once(None, create)
        self._log(logging.INFO, "created", "%s was created from %s", name)
        self._enter(
            made[0].id, "Welcome, {name}.", self.atlas.welcome, commands_marked(FIRST_WORDS)
        )

    def _enter(self, id_: str, greeting: str, *more: str) -> None:
        def welcome(turn: Turn) -> None:
            if self.reader:
                turn.player.reader_choice = True
            turn.show(
                " ".join(filter(None, (greeting.format(name=turn.player.name), *more))) + "\n"
            )
            account = turn.player.account
            addresses = dict.fromkeys((self.session.address, *account.addresses))
            account.addresses = tuple(addresses)[:ADDRESSES_KEPT]
            names.append(turn.player.name)

        names: list[str] = []
        self.host.admit(self.session, id_, welcome)
        for name in names:
            self._log(logging.INFO, "login", "%s entered from %s", name)
