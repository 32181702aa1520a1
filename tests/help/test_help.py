import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold import paths
from emberhold.game.bodies import Role
from emberhold.game.help import layout
from emberhold.game.parser import COMMANDS
from emberhold.text.render import columns, wrap
from tests.game.worlds import MILL
from tests.help.manual import library


@pytest.fixture
def ada(game):
    player = game.world(MILL).player("Ada")
    player.types("set page off")
    return player


def test_help_alone_fits_one_screen_and_leads_on(game):
    text = game.world(MILL).player("Ada").types("help")
    assert len(wrap(text, 79).splitlines()) <= 22
    assert "'help attempts'" in text
    assert "Press Enter" not in text


@pytest.mark.parametrize("asked", ["help get", "help take", "HELP Grab", "? get", "help 'get'"])
def test_a_command_is_found_by_any_word_for_it(ada, asked):
    text = ada.types(asked)
    assert "Pick something up" in text
    assert "'get <things> from <container>'" in text
    assert "'take'" in text
    assert "> get 2 torches" in text


def test_directions_and_signs_lead_to_their_commands(ada):
    assert "Leave by an exit" in ada.types("help ne")
    assert "Say something" in ada.types("help '")
    assert "your last line again" in ada.types("help !")


def test_many_verbs_that_are_used_alike_share_one_pattern(ada):
    text = ada.types("help smile")
    assert "'smile'" in text
    assert text.count("<other>") <= 3


def test_a_word_of_two_commands_shows_its_own_and_points_to_the_other(ada):
    text = ada.types("help pick")
    assert "Pick the lock" in text
    assert "Pick something up" not in text
    assert "'help get'" in text


def test_numbers_come_from_the_rules_in_force(game):
    rules = "[rules.lockpicking]\njam = 1500\n[rules.lockpicking.ratings]\nfine = 11"
    text = game.world(MILL, settings=rules).player("Ada").types("help lockpicking", "more all")
    assert "  Fine        11" in text
    assert "works loose in 25 minutes" in text


def test_the_chances_are_the_exact_ones(ada):
    assert "Masterwork never never 2.6% 56.6%" in " ".join(ada.types("help chances").split())


def test_skills_backgrounds_and_apprenticeships_come_from_the_world(ada):
    assert "opens at your Strength plus Dexterity" in ada.types("help climbing")
    assert "It adds 10 to Persuasion, Wayfinding" in ada.types("help pedlar's child")
    assert "It adds 25 to Herbalism" in ada.types("help herb-healer")
    assert "Stamina, Wayfinding" in ada.types("help constitution")


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("how do I open a lock", "lockpicking"),
        ("how do I get my hp back?", "wounds"),
        ("what do I do", "start"),
        ("I am tired", "stamina"),
        ("it is too dark", "supplies"),
        ("I am lost", "route"),
        ("how to change color", "settings"),
        ("i am blind", "reader"),
        ("falling off a cliff", "climbing"),
        ("search lockpiking", "lockpicking"),
        ("search constit", "characteristics"),
    ],
)
def test_a_question_finds_its_page_among_the_first(game, question, wanted):
    ada = game.world(paths.WORLD).player("Ada")
    ada.types("set width 200")
    first = "\n".join(ada.types(f"help {question}").splitlines()[:4])
    assert f"help {wanted} " in first or library().named(wanted)[0].title in first


def test_prefixes_misspellings_and_nonsense(ada):
    assert "no hit points" in ada.types("help woun")
    assert "Did you mean 'help stamina'?" in ada.types("help stamna")
    assert 'No help mentions "xyzzy"' in ada.types("help xyzzy")
    assert "No help mentions" in ada.types("help " + "{qqq}`" * 600)


def test_commands_are_listed_by_subject(ada):
    listed = set(ada.types("commands").replace(",", " ").split())
    assert {name for name, each in COMMANDS.items() if each.role is Role.PLAYER} <= listed
    assert "Put something down here." in ada.types("commands thin")
    assert "The subjects are" in ada.types("commands qqq")
    assert "stamina" in ada.types("help topics")


def test_staff_verbs_are_shown_only_to_staff(game, ada):
    name = next(name for name, each in COMMANDS.items() if each.role is Role.GM)
    for asked in ("commands all", f"help {name[1:]}", f"help search {name[1:]}"):
        assert name not in ada.types(asked)
    assert f"{name} (command)" not in ada.types(f"help {name}")
    game.host.set_role("Ada", Role.GM)
    assert name in ada.types("commands")
    assert f"{name} (command)" in ada.types(f"help {name}")


def test_tables_are_lists_for_a_screen_reader(ada):
    ada.types("set reader on")
    text = ada.types("help tools")
    assert "Masterwork: Skill +10, Starting SP 1." in text
    assert "  " not in text


def test_help_does_not_disturb_an_attempt(game):
    ada = game.world(MILL).player("Ada", lockpicking=60, carrying=["lockpick"])
    game.dice.will_roll(11)
    ada.types("pick chest", "help skills", "")
    assert "[press/hold]" in ada.prompt


@pytest.mark.parametrize("width", [20, 40, 79])
def test_no_table_is_wider_than_the_screen(width):
    for page in library().pages:
        for block in page.blocks:
            if isinstance(block, layout.Table):
                lines = layout.table_shown(block, width, False).splitlines()
                assert all(columns(line) <= width for line in lines if line.startswith("  "))


@settings(max_examples=150)
@given(st.text(min_size=1, max_size=40))
def test_any_question_gets_ranked_pages_of_the_library(question):
    found = library()
    hits = found.search(question)
    assert [score for _, score in hits] == sorted((score for _, score in hits), reverse=True)
    pages = (*found.named(question), *found.begun(question), *(page for page, _ in hits))
    assert set(pages) <= set(found.pages)
