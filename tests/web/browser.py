"""A player at the page, in Chromium."""

from playwright.sync_api import expect

from tests.live import PASSWORD

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


class Tab:
    def __init__(self, chromium, url, prepare=None, **device):
        self.page = page = chromium.new_context(**DESKTOP | device).new_page()
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_breach)
        self.log, self.line = page.get_by_role("log"), page.locator("#line")
        self.prompt, self.attempt = page.locator("#prompt"), page.locator("#attempt")
        if prepare:
            prepare(page)
        page.goto(url)

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def type(self, line, until=None):
        """Into whatever has the focus, which should be the right field."""
        self.page.keyboard.insert_text(line)
        self.page.keyboard.press("Enter")
        if until:
            self.sees(until)

    def answer(self, prompt, line):
        expect(self.prompt).to_contain_text(prompt)
        self.type(line)

    def sees(self, words):
        expect(self.log).to_contain_text(words)

    def create(self, name):
        self.answer("Name", f"create {name} {PASSWORD}")
        self.sees("Exits:")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def everything_kept(self):
        """All that the page shows, holds in a field or has stored."""
        return self.page.evaluate(
            """JSON.stringify([document.documentElement.outerHTML, location.href, document.cookie,
                [...document.querySelectorAll("input")].map((field) => field.value),
                {...localStorage}, {...sessionStorage}])"""
        )
