"""Making a character: characteristics, skills and kit."""

import re
from collections import Counter

from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec
from emberhold.game import stock
from emberhold.game.bodies import Account, Character
from emberhold.game.items import unpacked
from emberhold.game.ledger import AWAY
from emberhold.game.reloading import renaming
from emberhold.game.trade import coins
from emberhold.game.world import World
from emberhold.rules.terms import Characteristic, SkillRank
from emberhold.text import words

_NAME = re.compile(r"[A-Za-z]{3,20}")
# Words that the login or the parser would take for something else, or that would pass for staff.
_RESERVED = words.keywords(
    "all any connect create everyone everything help her here him myself new party quit reader "
    "room self some someone that the them who world you admin builder emberhold staff"
)


def fault_in_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        return "A name is 3 to 20 letters, A to Z, with no spaces or digits."
    return "That word cannot be a name; choose another." if name.lower() in _RESERVED else ""


def tidy_name(name: str) -> str:
    return name.capitalize() if name.isupper() else name[0].upper() + name[1:]


def create(
    world: World,
    name: str,
    password_hash: str,
    background: BackgroundSpec,
    apprenticeship: ApprenticeshipSpec,
) -> Character:
    scores = {each.value: world.dice.characteristic() for each in Characteristic}
    character = Character(
        id=world.new_id("character"),
        holder=AWAY,
        renamings=renaming.count(world),
        name=tidy_name(name),
        background=background.id,
        apprenticeship=apprenticeship.id,
        **scores,  # type: ignore[arg-type]
    )
    world.add(character)
    world.add(Account(id=Account.id_for(name), holder=character.id, password_hash=password_hash))
    _train(character, background, apprenticeship)
    for placement in apprenticeship.kit:
        for _ in range(placement.count):
            stock.make(world, placement.item, character.id)
    for item in unpacked(character.carried):
        item.issued = True
    coins.mint(character, world.rules.coins.start, coins.Cause.START)
    return character


def _train(character: Character, born: BackgroundSpec, trade: ApprenticeshipSpec) -> None:
    rules = character.world.rules
    bonus = rules.characters.apprenticeship_bonus
    gains: Counter[str] = Counter()
    for ids, gain in (
        (born.skills, rules.characters.background_bonus),
        ((trade.major,), bonus.major),
        (trade.minor, bonus.minor),
        (trade.lesser, bonus.lesser),
    ):
        gains.update(dict.fromkeys(ids, gain))
    skills = {id_: character.opening(id_) + gain for id_, gain in gains.items()}
    # A Novice never sees the prompt, so the dice may not leave anyone without stages to choose in.
    ranks = rules.prs.ranks
    skills[trade.major] = max(skills[trade.major], ranks[SkillRank.JOURNEYMAN].skill)
    others = dict.fromkeys((*trade.minor, *trade.lesser, *born.skills))
    others.pop(trade.major, None)
    for id_ in list(others)[: rules.characters.apprentice_skills]:
        skills[id_] = max(skills[id_], ranks[SkillRank.APPRENTICE].skill)
    character.skills = skills
