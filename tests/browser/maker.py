"""A maker at the page under install/."""

from playwright.sync_api import expect

from fake_pico import uf2
from smiltis_tools.install.image import MODELS

BANNER = "MicroPython v1.28.0 on 2026-04-06\0; "


def stock_for(board):
    """A stand-in that holds only the names by which MicroPython's own image is known."""
    return uf2(BANNER + MODELS[board].name, MODELS[board].families[0], pages=41)


class Maker:
    def __init__(self, phone, address="install/"):
        self.page = phone.page
        self.page.goto(phone.url + address)
        self.page.wait_for_selector("#steps")

    def choose(self, board=None, wiring=None, languages=None):
        for name, value in (("board", board), ("wiring", wiring)):
            if value:
                self.page.check(f"#{name} [value={value}]")
        if languages is not None:
            for code in set(self.ticked("languages")) - set(languages):
                self.page.uncheck(f"#languages [value={code}]")
            for code in languages:
                self.page.check(f"#languages [value={code}]")
        return self

    def ticked(self, name):
        return self.values(f"#{name} :checked")

    def values(self, selector):
        return self.page.eval_on_selector_all(selector, "(all) => all.map(({ value }) => value)")

    def give(self, data, name="stock.uf2"):
        """Returns what the page says of it."""
        self.page.set_input_files("#stock", {"name": name, "mimeType": "", "buffer": data})
        expect(self.page.locator("#given")).to_have_text(name)
        return self.page.inner_text("#verdict")

    def save(self):
        """The file's name and content."""
        with self.page.expect_download() as started:
            self.page.click("#make")
        return started.value.suggested_filename, started.value.path().read_bytes()
