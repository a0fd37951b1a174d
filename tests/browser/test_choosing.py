"""The first language, choosing another, and keeping its pack."""

import json

import pytest
from playwright.sync_api import expect

from games import CODES, NAMES, replayed, saved
from phone import FULL, assets
from smiltis_sim.browser.run import packs_for
from support import buttons_for

TURN = "deck K A S T E; start"
TO_THE_LANGUAGES = buttons_for("press menu; choose menu.language", "start")
STALL = """() => { window.fetch = (_, { signal }) =>
  new Promise((_, fail) => signal.addEventListener("abort", fail)) }"""
LAST = CODES[-1]


def test_a_first_visit_is_in_the_first_of_the_browsers_languages_that_has_a_pack(new_phone, host):
    cases = {"lv-LV": "lv", "ltg": "lv", "en-GB": "en", "ja": "en", "en-US en lv": "lv"}
    cases |= {f"ja {code.upper()}-X1 en": code for code in CODES} | {f"en {LAST}": "en"}
    page = new_phone().blank().page
    choose = """async ([address, tags]) => {
      Object.defineProperty(navigator, "languages", { value: tags, configurable: true });
      return (await import(address)).browserLanguage() }"""
    found = {tags: page.evaluate(choose, [host.asset("texts.js"), tags.split()]) for tags in cases}
    assert found == cases


def test_a_first_visit_fetches_one_pack_and_stays_under_its_limit(new_phone, host):
    sizes = {name: len(data) for name, data in assets().items() if name.endswith(".pack")}
    code = max(sizes, key=sizes.get).removeprefix("packs/").partition("-")[0]
    host.revalidates = True
    phone = new_phone(locale=code).open().until_kept()
    assert (phone.language, host.packs_sent()) == (code, [code])
    assert 1_000_000 < sum(size for _, size in host.sent) < 1_400_000


def test_each_language_is_fetched_when_chosen_and_then_plays_offline(new_phone, host, tmp_path):
    phone = new_phone().open().until_kept()
    pictures = {"lv": phone.glass}
    for count, code in enumerate(CODES[1:], 2):
        pictures[code] = phone.choose(code).glass
        assert phone.page.get_attribute("html", "lang") == code
        assert host.packs_sent() == CODES[:count]
    assert len(set(pictures.values())) == len(CODES)
    phone.go_offline(host).reload()
    assert (phone.language, phone.glass) == (LAST, pictures[LAST])
    for code in CODES[:3]:
        assert (phone.choose(code).glass, phone.notice) == (pictures[code], None)
    assert replayed(phone, tmp_path)["screen"] == "welcome"


def test_page_and_panel_change_language_together_and_keep_the_game(new_phone):
    phone = new_phone().open(saved(TURN), FULL).begin_turn().press("ok ok").choose("en")
    assert phone.described.startswith("Paused.")
    assert phone.notice.startswith("Cannot save")
    assert phone.press("menu").described.endswith("Points: 2. Mistakes: 0.")
    assert phone.press("undo").described.endswith("Points: 1. Mistakes: 0. Undone: a word.")


def test_the_menu_lists_the_choosers_languages_and_fetches_the_one_that_is_kept(
    new_phone, host, tmp_path
):
    phone = new_phone().open(saved("start")).press(TO_THE_LANGUAGES)
    for code in CODES[1:]:
        assert phone.press("right").described.endswith(f" {NAMES[code]}.")
    assert host.packs_sent() == ["lv"]
    assert (phone.press("ok").until_fetched().language, host.packs_sent()) == (LAST, ["lv", LAST])
    assert phone.described.endswith(f" {NAMES[LAST]}.")
    phone.page.click("#language")
    expect(phone.page.locator("#languages span")).to_have_text(list(NAMES.values()))
    expect(phone.page.locator("#languages [aria-current=true]")).to_have_text(NAMES[LAST])
    expect(phone.page.locator("#languages small", has_text="↓")).to_have_count(len(CODES) - 2)
    phone.page.keyboard.press("Escape")
    phone.wait(600).press("menu ok").wait(3000).press("ok")
    assert replayed(phone, tmp_path)["points"] == "1"
    assert phone.reload().language == LAST


@pytest.mark.parametrize("way", ["chooser", "menu"])
def test_a_pack_that_cannot_be_had_changes_nothing(new_phone, host, tmp_path, way):
    phone = new_phone().open(saved("start")).until_kept()
    path = next(host.folder.glob("packs/en-*"))
    pack = path.read_bytes()
    if way == "chooser":
        path.write_text("<h1>Log in to the hotel's network</h1>")
        phone.choose("en")
    else:
        path.unlink()
        phone.press(TO_THE_LANGUAGES + " right ok").until_fetched()
    assert phone.notice.startswith("Neizdevās ielādēt valodu: English.")
    assert phone.language == "lv"
    replayed(phone.wait(1000), tmp_path)
    assert packs_for(json.loads(phone.stored())["files"]) == ["lv"]
    path.write_bytes(pack)
    assert phone.choose("en").language == "en"
    phone.errors.clear()


def test_a_slow_pack_holds_the_gadget_still_and_can_be_cancelled(new_phone, tmp_path):
    phone = new_phone().open(saved(TURN)).begin_turn().press("ok")
    phone.page.evaluate(STALL)
    phone.page.click("#language")
    phone.page.click("#languages [lang=en]")
    assert phone.press("menu ok").wait(60_000).cover == "Ielādē valodu: English…"
    phone.page.get_by_role("button", name="Atcelt").click()
    assert (phone.until_fetched().screen, phone.language, phone.notice) == ("paused", "lv", None)
    assert replayed(phone.wait(600).press("menu ok"), tmp_path)["points"] == "2"


def test_a_turn_that_began_in_another_language_gets_both_packs(new_phone, host, tmp_path):
    stored = saved("start; press ok; wait 3; press menu; language en; wait 1")
    phone = new_phone().open(stored).press("menu ok")
    assert (phone.language, sorted(host.packs_sent())) == ("en", ["en", "lv"])
    assert replayed(phone, tmp_path)["points"] == "1"


def test_a_saved_game_whose_pack_cannot_be_had_opens_in_another_or_waits(new_phone, host):
    stored = saved("set language en; " + TURN + "; press ok; wait 3; press ok menu")
    phone = new_phone(service_workers="block").open().blank()
    for path in host.folder.glob("packs/*"):
        path.unlink()
    assert phone.open(stored).notice.startswith("Neizdevās ielādēt valodu: English.")
    assert "Punkti: 1." in phone.press("menu").described
    phone.blank().page.evaluate("caches.keys().then((all) => caches.delete(all[0]))")
    assert phone.open(stored).cover.startswith("Valodu neizdevās ielādēt.")
    assert json.loads(phone.stored()) == stored
    phone.errors.clear()


def test_a_new_version_renews_the_packs_that_were_kept_and_no_others(new_phone, host):
    phone = new_phone().open().until_kept()
    new = host.rename_pack("lv")
    with phone.page.expect_navigation():
        phone.page.evaluate("void navigator.serviceWorker.ready.then((kept) => kept.update())")
    assert phone.ready().kept_packs() == [host.url + new]
    assert (phone.go_offline(host).reload().screen, host.packs_sent()) == ("welcome", ["lv", "lv"])


def test_who_had_the_first_release_keeps_both_its_languages_offline(new_phone, host):
    phone = new_phone().blank()
    phone.page.evaluate("(name) => caches.open(name)", f"smiltis {host.url} 0123456789ab")
    phone.open().until_kept().go_offline(host).reload()
    assert (phone.choose("en").language, len(phone.kept_packs())) == ("en", 2)
