"""What is too much for one turn is spread over several, and what is too long is paged."""

from emberhold.game import sights, visits
from tests.building import generated
from tests.crowds import costs


def traveller(game):
    ada = game.world(generated.write(game.folder / "large", 1500)).player("Ada")
    game.host.at_once(
        ada.character, lambda turn: [visits.note(turn.player, room) for room in game.atlas.rooms]
    )
    return ada


def soon(player, line):
    assert player.types(line) == ""
    player.game.wait(1)
    return player.news()


def test_a_long_search_answers_a_moment_later(game):
    ada = traveller(game)
    said = soon(ada, "route room 99 of area 14")
    assert said.startswith("To Room 99 of Area 14:")
    assert "84 steps short. Ask again there." in " ".join(said.split())
    assert "You know 1500 places" in soon(ada, "places")
    assert soon(ada, "route 99").startswith("Which do you mean?")
    assert soon(ada, "1").startswith("To Room 99 of Area 0:")
    assert ada.types("places", "east").startswith("Room 1 of Area 0")
    game.wait(1)
    assert ada.news() == "You lose your thread. Ask again from here."


def test_a_great_exchange_is_finished_even_across_a_restart(game):
    costs.battle(game)
    game.wait(game.host.world.next_deadline().at - game.clock.seconds())
    watcher = next(each for each in game.connections.values() if each.character.fighting)
    assert "The exchange is under way" in watcher.types("fight")
    game.restart()
    game.wait(1)
    assert "'attack' goes now" in watcher.news()


def test_all_of_a_crowded_floor_and_a_full_pack_can_be_read(game):
    costs.floor(game)
    ada = game.connections[1]
    assert "460 more ('look all')" in ada.types("look")
    assert ada.types("look all").endswith("for the rest.")
    assert ada.types("get all", "inventory").endswith("for the rest.")


def test_who_can_be_narrowed(game):
    costs.town(game)
    ada, _ = game.player("Ada"), game.player("Bram")
    assert ada.types("who br") == '2 players in the game, 1 of them beginning "Br": Bram.'


def test_a_hint_in_a_large_world_takes_turns_and_weighs_only_what_is_near(game, monkeypatch):
    folder = generated.write(game.folder / "large", 1500)
    quest = "quests: {q: {name: Errand, rank: troublesome, offered_by: folk1, moves: {pick: any}}}"
    for area in folder.iterdir():
        area.write_text(area.read_text() + quest)
    ada = game.world(folder).player("Ada")
    asked, offers = [], sights.offers
    monkeypatch.setattr(
        sights, "offers", lambda me, giver: asked.append(giver) or offers(me, giver)
    )
    assert "There, 'accept errand'." in soon(ada, "hint")
    assert "a0:folk1" in asked and "a14:folk1" not in asked
