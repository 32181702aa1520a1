"""The name that a maker gives to a Legendary piece."""

import unicodedata

from emberhold.game.items import Item
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

_JOINERS = " '\u2019-"
_MOST_ACCENTS = 3  # on one letter
# The parser gives these a meaning, so a name needs some other word to be called by.
_TAKEN = words.ARTICLES | words.keywords(
    "all every everything it them him her that me myself self my of here room around"
)


def give_name(turn: Turn, piece: Item, typed: str) -> None:
    if not piece.maker:
        raise Refused("Only a Legendary piece takes a name, and only from its maker.")
    if piece.title:
        raise Refused("{The piece} has its name, and will keep it.", piece=piece)
    if piece.maker_id != turn.actor.id:
        raise Refused("Only its maker, {maker}, may name it.", maker=piece.maker)
    check_voice(turn.player)
    title = _tidied(turn, typed)
    if words.keywords(title) <= _TAKEN | piece.words:
        raise Refused("{typed} would not set it apart.", typed=words.excerpt(title))
    template = '{Actor} {hold/holds} up {the piece}, and {name/names} it "{title}".'
    turn.narrate(template, piece=piece, title=title)
    piece.title = title


def _tidied(turn: Turn, typed: str) -> str:
    title = unicodedata.normalize("NFC", " ".join(typed.strip("\"'\u201c\u201d ").split()))
    longest = turn.world.rules.crafting.longest_name
    if not 2 <= len(title) <= longest:
        raise Refused("A name is from 2 to {longest} characters long.", longest=longest)
    # Many scripts are written with marks that go on their letters.
    sorts = "".join(" " if c in _JOINERS else unicodedata.category(c)[0] for c in title)
    if sorts[0] != "L" or set(sorts) - set("LM ") or "M" * (_MOST_ACCENTS + 1) in sorts:
        raise Refused("A name is made of letters, with spaces, hyphens or apostrophes between.")
    return words.capital(title)
