"""The bundled world is sound, well spelt, and lets every newcomer get started."""

import subprocess
from pathlib import Path

import pytest

from emberhold import paths
from emberhold.app.settings import load_settings
from emberhold.app.worlds import examine
from emberhold.content.loader import load, read_world
from emberhold.game import newcomers
from emberhold.game.tracks.journal import own
from tests.programs import program
from tests.scenario import PASSWORD, SUCCESS
from tests.world.follower import follow

WORD_LISTS = Path(__file__).with_name("words")  # names, and old or dialect words
TYPED_KEYS = ("details", "topics")


def prose_in(data, keys_too=False):
    """Every text but a lone word in lower case, which is an id or a term."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [key] if keys_too else []
            yield from prose_in(value, key in TYPED_KEYS)
    elif isinstance(data, list):
        for each in data:
            yield from prose_in(each)
    elif isinstance(data, str) and (" " in data or data[:1].isupper()):
        yield data


def misspelt(text):
    aspell = [program("aspell"), "list", "--lang=en_GB", "--encoding=utf-8", "--personal=/dev/null"]
    unknown = subprocess.run(aspell, input=text, capture_output=True, text=True, check=True).stdout
    allowed = {w.casefold() for path in WORD_LISTS.glob("*.txt") for w in path.read_text().split()}
    return {word for word in unknown.split() if word.casefold().removesuffix("'s") not in allowed}


def test_check_finds_nothing():
    _, problems = examine(paths.WORLD, load_settings().rules)

    assert [str(each) for each in problems] == []


def test_the_prose_is_spelt_right():
    documents = [file.document for file in read_world(paths.WORLD).files]
    wrong = {each.file: misspelt("\n".join(prose_in(each.data))) for each in documents}
    listed = [
        f"{Path(file).name}: {' '.join(sorted(found))}" for file, found in wrong.items() if found
    ]

    assert not listed, "\n".join(
        [f"Correct these, or add them to a list in {WORD_LISTS}:", *listed]
    )


def test_the_spelling_check_itself_notices_a_slip():
    room = {"name": "Celar", "details": {"barel": "A gray cask."}, "exits": {"up": "xq-yard"}}

    assert misspelt(" ".join(prose_in(room))) == {"Celar", "barel", "gray"}


def finished(player):
    return [track for track in own(player.character) if track.rank and track.done]


@pytest.mark.parametrize("trade", list(load(paths.WORLD).apprenticeships))
def test_hints_alone_take_every_apprentice_through_a_first_quest(game, trade):
    game.dice.seed(trade)
    game.world(paths.WORLD)
    born, trained = next(iter(game.atlas.backgrounds.values())), game.atlas.apprenticeships[trade]
    game.host.at_once(
        None, lambda turn: newcomers.create(turn.world, "Ada", PASSWORD[::-1], born, trained)
    )
    ada = game.caller()
    ada.name = "Ada"
    ada.types(f"connect Ada {PASSWORD}")

    follow(ada, lambda: finished(ada))

    assert "Next, type" in ada.types("hint") or ada.character.resting


def test_a_miss_on_the_first_quest_opens_another_way(game):
    ada = game.world(paths.WORLD).player("Ada", kit=True)
    assert "You take on The Gate Lamp" in ada.types("accept")
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("east", "pick locker", "hold", "west", "west", "gather mullein", "hold", "east")
    game.dice.will_roll(20)
    assert "kicks the straw off a hatch" in ada.types("fulfill", "fulfill now")
    assert "wick shears" in ada.types("down")
    assert "You receive a horn lantern" in ada.types("up")
