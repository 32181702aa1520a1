"""What tells, channel lines, letters, notices and reports have in common."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from emberhold.game.amounts import whole
from emberhold.game.bodies import Character
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.turn import Refused
from emberhold.game.world import Voice, World
from emberhold.text import words
from emberhold.text.style import Style

LONGEST_SPEECH = 1000  # characters
LONGEST_TEXT = 4000
MOST_LINES = 60
LONGEST_OPENING = 40


@record(None)
class Writing(Record):
    number: int  # among those of its holder
    author: str
    name: str
    staff: bool
    at: float
    text: str

    @property
    def voice(self) -> Voice:
        return Voice(self.author, self.name, self.staff)

    @property
    def signature(self) -> str:
        return signed(self.world, self.voice)

    @property
    def age(self) -> str:
        return ago(self.world, self.at)

    @property
    def opening(self) -> str:
        """Its first words, which stand for a title."""
        first = self.text.partition("\n")[0][:LONGEST_OPENING].rstrip()
        return Style.SPEECH(f'"{first}{"" if first == self.text else "..."}"')


def in_order[W: Writing](world: World, kind: type[W], holder: str) -> list[W]:
    return sorted(world.held(kind, holder), key=attrgetter("number"))


def file[W: Writing](
    kind: type[W], holder: str, author: Character, text: str, /, **fields: Any
) -> W:
    world = author.world
    id_, name, staff = author.voice
    new = kind(
        id=world.new_id(kind.__name__.lower()),
        holder=holder,
        number=1 + max((each.number for each in world.held(kind, holder)), default=0),
        author=id_,
        name=name,
        staff=staff,
        at=world.now,
        text=text,
        **fields,
    )
    return world.add(new)


def keep_last(most: int, writings: Sequence[Writing]) -> None:
    for old in writings[:-most]:
        old.world.destroy(old)


def shown_to[W: Writing](viewer: Character, kind: type[W], holder: str) -> list[W]:
    return [each for each in in_order(viewer.world, kind, holder) if not viewer.ignores(each.voice)]


def numbered[W: Writing](writings: Sequence[W], typed: str, missing: str) -> W:
    """`missing` is the refusal, and may use {number}."""
    number = whole(typed.strip("#."))
    for each in writings:
        if each.number == number:
            return each
    raise Refused(missing, number=words.excerpt(typed))


def mark_deleted(character: Character) -> None:
    character.world.flag(WORLD, f"deleted/{character.id}")


def is_deleted(world: World, id_: str) -> bool:
    return bool(world.flagged(WORLD, f"deleted/{id_}"))


def signed(world: World, voice: Voice) -> str:
    """A name that cannot be taken for that of whoever has it next."""
    note = " (deleted)" if is_deleted(world, voice.id) else " (staff)" if voice.staff else ""
    return Style.PERSON(voice.name) + note


def ago(world: World, at: float) -> str:
    return "just now" if world.now - at < 60 else f"{words.duration(world.now - at)} ago"


def spoken(typed: str) -> str:
    """One line, with no run of blanks to push a part of it to where a new line would begin."""
    return _within(" ".join(typed.split()), LONGEST_SPEECH)


def written(text: str) -> str:
    if text.count("\n") >= MOST_LINES:
        raise Refused("That is more than {most} lines.", most=MOST_LINES)
    return _within(text, LONGEST_TEXT)


def _within(text: str, most: int) -> str:
    if len(text) > most:
        template = "That comes to {length} characters, and the most is {most}."
        raise Refused(template, length=len(text), most=most)
    return text


def set_off(text: str) -> str:
    """A player's lines behind a rule, so that none of them passes for the game's."""
    return "\n".join(f"  | {Style.SPEECH(line)}" for line in text.split("\n"))
