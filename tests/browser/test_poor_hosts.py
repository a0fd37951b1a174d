"""A host that answers wrongly or not at all, caches that vanish, and a version that is gone."""

import json
import os

import pytest
from playwright.sync_api import expect

from games import replayed, saved
from phone import FOLDER, FULL

TURN = "set language en; deck K A S T E; start; press ok; wait 3; press ok menu"
_NO_WORKER = "delete Navigator.prototype.serviceWorker"
_COUNT_KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().length }"""


def ask_for(phone, code):
    phone.page.click("#language")
    phone.page.click(f"#languages [lang={code}]")


@pytest.mark.parametrize("missing", ["app-*/session.js", "packs/en-*"])
def test_index_html_in_the_place_of_a_file_is_not_kept(new_phone, host, missing):
    phone = new_phone().open(saved(TURN)).until_kept().press("undo")
    old = phone.version
    host.rename_pack("en")
    path = next(host.folder.glob(missing))
    content = path.read_bytes()
    path.unlink()
    host.falls_back = True
    assert phone.update() == "redundant"
    # It arrives with its old date, so the host would call the browser's wrong copy unmodified.
    path.write_bytes(content)
    os.utime(path, (1e9, 1e9))
    for other in host.folder.glob("*.*"):
        os.utime(other, (2e9, 2e9))
    host.revalidates = True
    assert phone.update() == "activated"
    assert (phone.go_offline(host).reload().screen, phone.language) == ("paused", "en")
    assert phone.version != old
    phone.errors.clear()


def test_a_wrong_pack_that_an_earlier_version_kept_is_fetched_again(new_phone):
    phone = new_phone().open(saved(TURN)).until_kept()
    phone.page.evaluate(
        "async ([name, url]) => (await caches.open(name)).put(url, new Response('<!doctype'))",
        [f"smiltis-packs {phone.url}", phone.kept_packs()[0]],
    )
    assert (phone.reload().screen, phone.language, phone.notice) == ("paused", "en", None)


@pytest.mark.parametrize("visit", ["load", "return to the tab"])
def test_a_visit_brings_offline_play_back_after_the_caches_are_deleted(new_phone, host, visit):
    phone = new_phone().open(saved(TURN)).until_kept()
    whole = phone.page.evaluate(_COUNT_KEPT)
    phone.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    phone.reload() if visit == "load" else phone.hide().hide(False)
    phone.until(f"({_COUNT_KEPT})().then((count) => count === {whole})")
    assert (phone.go_offline(host).reload().screen, phone.language) == ("paused", "en")


@pytest.mark.parametrize("tab", ["knows", "does not know yet", "has no worker"])
def test_a_language_that_left_with_the_old_version_comes_with_the_new(
    new_phone, host, tmp_path, tab
):
    plain = _NO_WORKER if tab == "has no worker" else None
    phone = new_phone(locale="en").open(saved(TURN), plain).press("menu ok")
    old = (phone if plain else phone.until_kept()).version
    host.rename_pack("lv")
    if tab == "knows":
        assert phone.update() == "activated"
    ask_for(phone, "lv")
    expect(phone.page.locator("#language-name")).to_have_text("Latviešu")
    assert (phone.version != old, phone.notice) == (True, None)
    assert replayed(phone.wait(600), tmp_path)["points"] == "2"
    assert phone.choose("en").reload().language == "en"
    phone.errors.clear()


def test_a_new_version_that_does_not_arrive_costs_one_reload_and_no_more(new_phone, host):
    phone = new_phone(locale="en").open(saved(TURN), _NO_WORKER)
    next(host.folder.glob("packs/lv-*")).unlink()
    (host.folder / "worker.js").write_text("self.SITE = {};")
    with phone.page.expect_event("load"):
        ask_for(phone, "lv")
    expect(phone.page.locator("#notice")).to_contain_text("Could not fetch the language")
    assert phone.press("menu ok").described.endswith("Points: 2. Mistakes: 0.")
    assert [path for path, _ in host.sent].count(FOLDER) == 2
    phone.errors.clear()


def test_a_game_that_could_not_be_saved_is_not_reloaded_for_a_language(new_phone, host):
    phone = new_phone().open(saved(TURN), FULL).until_kept().press("menu ok")
    old = phone.version
    host.rename_pack("lv")
    assert phone.choose("lv").notice.startswith("Latviešu comes with a newer version")
    assert (phone.version, json.loads(phone.stored())) == (old, saved(TURN))
    assert "Points: 2." in phone.press("menu").described
    phone.errors.clear()


def test_a_fetch_that_hung_does_not_hold_up_the_next_try(new_phone, host):
    """A browser lets one request at a time write an address into its cache. The next waits 20 s."""
    phone = new_phone().open().until_kept()
    host.hangs_on = "/packs/en-"
    ask_for(phone, "en")
    while not host.hung.is_set():
        phone.page.wait_for_timeout(20)
    phone.page.get_by_role("button", name="Atcelt").click()
    ask_for(phone.until_fetched(), "en")
    expect(phone.page.locator("#language-name")).to_have_text("English", timeout=15_000)
