"""The page in Chromium, against the real server. The dice are real, so any roll must do."""

import re

from playwright.sync_api import expect

from tests.live import PASSWORD, Server, until
from tests.web.browser import PHONE


def test_a_newcomer_picks_a_lock_by_keyboard_alone_with_the_password_hidden(server, visit, axe):
    ada = visit(server, color_scheme="dark")
    ada.answer("Name", "Ada")
    expect(ada.page.get_by_role("textbox", name="New Password")).to_be_focused()
    expect(ada.page.locator(":focus")).to_have_attribute("type", "password")
    assert axe(ada.page) == []
    ada.type(PASSWORD)
    ada.answer("Password again", PASSWORD)
    ada.answer("Background", "1")
    ada.answer("Apprenticeship", "1")
    ada.sees("Exits:")
    ada.type("accept", until="You take on")
    expect(ada.page.locator("#tracks")).to_contain_text("The Gate Lamp")
    ada.type("east", until="Toll Shed")
    ada.type("pick chest")
    expect(ada.attempt).to_contain_text(re.compile(r"Lockpicking.*\d+%"))
    assert axe(ada.page) == []
    ada.page.keyboard.press("Alt+p")
    ada.sees("Stage 2 of")
    ada.page.keyboard.press("Alt+h")
    expect(ada.attempt).to_be_hidden()
    expect(ada.log).to_contain_text(re.compile("is unlocked|snaps|breaks"))

    recalled = []
    for _ in range(5):
        ada.page.keyboard.press("ArrowUp")
        recalled.append(ada.line.input_value())
    assert recalled == ["pick chest", "east", "accept", "accept", "accept"]
    assert PASSWORD not in ada.everything_kept()


def test_a_phone_plays_by_touch(server, visit, axe):
    pia = visit(server, **PHONE).create("Pia")
    pia.page.get_by_role("navigation").get_by_text("east").tap()
    pia.log.get_by_role("link", name="pick locker").tap()
    expect(pia.button("Press")).to_be_in_viewport(ratio=1)
    expect(pia.line).to_be_in_viewport(ratio=1)
    assert pia.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert axe(pia.page) == []
    pia.button("Hold").tap()
    expect(pia.attempt).to_be_hidden()
    pia.button("Map and self").tap()
    expect(pia.page.get_by_role("img", name="west, Gate Yard")).to_be_visible()
    expect(pia.page.locator("#pack")).to_contain_text("lockpick")
    assert axe(pia.page) == []


def test_a_password_typed_in_the_wrong_place_is_not_kept(server, visit):
    server.create("Hasty").close()
    tab = visit(server)
    tab.answer("Name", f"Hasty {PASSWORD}")
    tab.sees("letters")
    tab.page.evaluate(  # both lines, before the prompt for the second can come
        """(lines) => lines.forEach((text) => { line.value = text; entry.requestSubmit(); })""",
        ["Hasty", PASSWORD],
    )
    tab.sees("Exits:")
    tab.type(f"connect Hasty {PASSWORD}")
    tab.page.keyboard.press("ArrowUp")
    assert PASSWORD not in tab.everything_kept()


def test_what_another_player_types_stays_text(server, visit):
    tab = visit(server).create("Peruser")
    markup = "<img src=x onerror=alert(1)> <b>bold</b> `drop satchel`"
    writer = server.create("Writer")
    writer.type(f"say {markup} \x02cquit\x03")
    writer.type(f"emote {markup}")
    writer.type(f"say {markup}")
    said = tab.log.locator("p", has_text="<img")
    expect(said).to_have_count(2)
    expect(said).to_contain_text([markup, markup])
    expect(said.locator("img, b, [role], [data-command], [data-draft]")).to_have_count(0)


def test_tab_finishes_words_and_otherwise_moves_on(server, visit):
    tab = visit(server).create("Tabitha")
    keys = tab.page.keyboard
    keys.type("inven")
    keys.press("Tab")
    expect(tab.line).to_have_value("inventory ")
    tab.line.fill("look cart")
    keys.press("Tab")
    expect(tab.line).to_have_value("look carter ")
    server.create("Quentin")
    tab.sees("Quentin")
    keys.type("quen")
    keys.press("Tab")
    expect(tab.line).to_have_value("look carter quentin ")
    keys.press("Tab")
    expect(tab.button("Send")).to_be_focused()


def test_new_text_does_not_move_what_is_being_read_and_old_text_is_dropped(server, visit):
    tab = visit(server).create("Scroller")
    tab.type("commands", until="For one of them")
    tab.type("help", until="Getting started")
    tab.page.keyboard.press("PageUp")
    top = tab.log.evaluate("log => log.scrollTop")
    server.create("Talker").type("say something new")
    expect(tab.button("↓ Newer text")).to_be_visible()
    assert tab.log.evaluate("log => log.scrollTop") == top
    tab.page.keyboard.press("Escape")
    expect(tab.log.get_by_text("something new")).to_be_in_viewport()

    tab.page.evaluate("import('./js/story.js').then((s) => s.tell('line\\n'.repeat(3100) + 'end'))")
    expect(tab.log.locator("p")).to_have_count(3000)


def test_the_exits_of_a_room_that_was_left_no_longer_work(server, visit):
    tab = visit(server).create("Walker")
    tab.log.get_by_role("link", name="west", exact=True).click()
    tab.sees("The Dry Ditch")
    expect(tab.log.locator(".exit[role=link]")).to_have_text(["east"])
    expect(tab.line).to_be_focused()


def test_a_climb_counts_down_by_the_servers_clock(server, visit):
    def set_clock_wrong(page):
        page.add_init_script("const now = Date.now; Date.now = () => now() - 3600_000")

    tab = visit(server, prepare=set_clock_wrong).create("Climber")
    shown = tab.attempt.get_by_role("timer")
    while not shown.count():  # a first stage that fails ends the climb at once
        answered = tab.log.locator("p").count()
        tab.type("climb wall")
        tab.page.wait_for_function("() => log.lastChild.className !== 'typed'")
        assert answered < 500
    expect(shown).to_have_text(re.compile(r"Next stage in \d s"))
    expect(tab.button("Press")).to_have_count(0)


def test_a_fight_takes_orders_from_its_buttons(server, visit, axe):
    tab = visit(server).create("Bold")
    rival = server.create("Rival")
    rival.type("south")  # nobody fights within the walls
    tab.type("south;duel rival")
    rival.read_until("offers you a duel")
    rival.type("consent")
    fight = tab.page.locator("#fight")
    expect(fight).to_contain_text("Rival")
    tab.button("Reckless").click()
    expect(tab.button("Reckless")).to_have_attribute("aria-pressed", "true")
    tab.button("Dodge").click()
    expect(tab.button("Dodge")).to_have_attribute("aria-pressed", "true")
    assert axe(tab.page) == []


def test_after_a_crash_the_page_goes_back_to_its_attempt_but_not_after_quitting(tmp_path, visit):
    with Server(tmp_path / "data", web=True) as server:
        tab = visit(server).create("Ada")
        tab.type("east;pick locker", until="Stage 1 of")
        stages = tab.attempt.get_by_role("list", name="Stages")
        before = stages.text_content()
        server.kill()
        expect(tab.page.get_by_role("status")).to_contain_text("Trying again")
        tab.type("hold")
        expect(tab.line).to_have_value("hold")

        with Server(tmp_path / "data", "--web-port", server.web_port, web=True):
            expect(stages).to_have_text(before)
            tab.page.reload()
            expect(stages).to_have_text(before)
            assert PASSWORD not in tab.everything_kept()
            tab.type("quit", until="The link is closed")
            tab.button("Connect now").click()
            expect(tab.prompt).to_contain_text("Name")


def test_a_login_elsewhere_is_not_fought_over(server, visit):
    tab = visit(server).create("Twin")
    server.login("Twin")
    expect(tab.page.get_by_role("status")).to_have_text("You are not connected.")


def test_the_page_works_under_a_path_and_https(server, visit):
    """Playwright stands in for the proxy."""
    sockets = []

    def proxy(route):
        path = route.request.url.removeprefix("https://games.example/ember/")
        route.fulfill(response=route.fetch(url=f"http://127.0.0.1:{server.web_port}/{path}"))

    tab = visit(server)
    tab.page.route("https://games.example/**", proxy)
    tab.page.route_web_socket("**", lambda socket: sockets.append(socket.url))
    tab.page.goto("https://games.example/ember/")
    until(lambda: tab.page.wait_for_timeout(1) or sockets)  # routes run only during a call
    assert sockets[0] == "wss://games.example/ember/socket"
