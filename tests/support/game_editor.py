"""The game editor, driven by roles and accessible names."""

import re

from playwright.sync_api import expect

from tests.support.console import Console


class Editor(Console):
    @property
    def form(self):
        return self.top.locator(".game-form")

    @property
    def state(self):
        return self.page.locator(".game-state")

    def open_rules(self):
        self.go("Rules")
        self.click("Change the rules")
        expect(self.state).to_be_visible()
        return self

    def part(self, name):
        parts = self.page.get_by_role("navigation", name="Parts of the game")
        tab = parts.get_by_role("button", name=re.compile(f"^{name}"))
        expect(parts).to_be_visible()
        if tab.count():
            tab.click()
        else:
            self.click("More parts")
            self.pick(name)

    def pick(self, name):
        """From the list that a button has opened."""
        self.dialog.locator(".picker button").filter(has=self.page.get_by_text(name, exact=True)).first.click()

    def group(self, *names):
        found = self.form
        for name in names:
            found = found.get_by_role("group", name=name, exact=True).first
        return found

    def field(self, label, *within):
        scope = self.group(*within)
        named = {"name": label, "exact": True}
        return scope.get_by_role("textbox", **named).or_(scope.get_by_role("combobox", **named)).first

    def add(self, label, name, *within):
        self.field(label, *within).fill(name)
        self.group(*within).get_by_role("button", name=label, exact=True).first.click()

    def details(self, name):
        self.click(f"Details: {name}")

    def effect(self, name, *within):
        self.group(*within).get_by_role("button", name="Add an effect").last.click()
        self.pick(name)
        return self.group(*within).get_by_role("group", name=name, exact=True).last

    def more(self, name, setting):
        self.click(f"More settings: {name}")
        self.pick(setting)

    def kept(self):
        expect(self.state).to_have_text("Draft kept, not yet in play")

    def save(self):
        self.click("Save")
        expect(self.state).to_have_text("Saved")
