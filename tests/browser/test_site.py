"""The static site: its content, installing it, playing offline, and replacing it."""

import json

import pytest
from playwright.sync_api import expect

from games import replayed, saved
from phone import FULL, Phone, assets, launch_options
from support import ROOT

GAME = "set language en; deck K A S T E; start"


def publish_another(host):
    """Its firmware differs, by a space in the list of files."""
    host.publish({"gadget.bin": b" " + assets()["gadget.bin"]})


def test_the_site_has_all_the_firmware_and_every_licence():
    names = {name for name, _ in json.loads(assets()["gadget.bin"].partition(b"\n")[0])}
    firmware = ROOT / "firmware"
    modules = [path.relative_to(firmware) for path in firmware.glob("smiltis/**/*.py")]
    assert {path.with_suffix(".mpy").as_posix() for path in modules} < names
    licences = assets()["licences.txt"].decode()
    for path in (ROOT / "LICENSE", *firmware.glob("smiltis/packs/licences/*")):
        assert path.read_text("utf-8") in licences
    assert "Damien P. George" in licences
    assert licences.count("Adafruit Industries") >= 2


def test_chromium_finds_it_installable(browser, host, tmp_path):
    launch = browser.browser_type.launch_persistent_context  # a private window installs nothing
    with launch(tmp_path / "profile", **launch_options()) as context:
        phone = Phone(context, host.url).open().until_kept()
        session = context.new_cdp_session(phone.page)
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_after_one_visit_it_plays_with_the_host_gone(new_phone, host):
    phone = new_phone().open(saved(GAME)).begin_turn().press("ok").until_kept()
    phone.go_offline(host)
    for address in ("", "index.html", "?from=chat"):
        phone.page.goto(host.url + address)
        phone.ready().press("menu ok")
    assert phone.described.endswith("Points: 4. Mistakes: 0.")
    licences = (
        "fetch(document.querySelector('#guide .fine a').href).then((answer) => answer.text())"
    )
    assert "SIL OPEN FONT LICENSE" in phone.page.evaluate(licences)


def test_it_plays_without_what_plain_http_withholds(new_phone):
    plain = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.wakeLock"
    phone = new_phone().open(saved(GAME), plain).begin_turn().press("ok").reload().press("menu")
    assert phone.described.endswith("Points: 1. Mistakes: 0.")


def test_a_new_version_waits_for_a_break_and_keeps_the_game(new_phone, host, tmp_path):
    phone = new_phone().open(saved(GAME)).until_kept().begin_turn().press("ok ok")
    old = phone.version
    publish_another(host)
    assert phone.update() == "activated"
    assert (phone.press("ok").screen, phone.version) == ("turn", old)
    with phone.page.expect_navigation():
        phone.hide().wait(1)
    assert phone.ready().version != old
    assert phone.press("menu").described.endswith("Points: 3. Mistakes: 0.")
    assert len(phone.page.evaluate("caches.keys()")) == 2  # this version, and the packs
    assert replayed(phone, tmp_path)["points"] == "3"


def test_a_new_version_comes_at_once_to_a_page_that_nobody_has_touched(new_phone, host):
    phone = new_phone().open(saved(GAME)).until_kept()
    old = phone.version
    publish_another(host)
    phone.page.reload(wait_until="commit")
    expect(phone.page.locator("script[type=module]")).not_to_have_attribute("src", old)
    assert phone.ready().screen == "ready"


def test_a_new_version_does_not_reload_a_game_that_could_not_be_saved(new_phone, host):
    phone = new_phone().open(script=FULL).until_kept().press("ok").begin_turn().press("ok")
    publish_another(host)
    assert phone.update() == "activated"
    phone.page.evaluate("navigation.addEventListener('navigate', () => (window.leaving = true))")
    phone.hide().wait(1000).hide(False)
    assert not phone.page.evaluate("window.leaving")
    assert "Punkti: 1. Kļūdas: 0." in phone.press("menu").described


def test_a_version_that_is_half_uploaded_does_not_replace_the_old(new_phone, host):
    phone = new_phone().open(saved(GAME)).until_kept()
    old = phone.version
    publish_another(host)
    next(host.folder.glob("*/micropython.wasm")).unlink()
    state = phone.update()
    assert (state, phone.reload().version, phone.screen) == ("redundant", old, "ready")


@pytest.mark.parametrize(
    ("name", "keep", "cause"),
    [
        ("gadget.bin", 0, "Smiltis cannot run: gadget.bin: HTTP 404"),
        ("gadget.bin", 99_999, "Smiltis cannot run: gadget.bin is cut short"),
        ("session.js", 0, "did not load"),
    ],
)
def test_a_broken_site_says_so_and_leaves_the_save_alone(new_phone, host, name, keep, cause):
    phone = new_phone(locale="en", service_workers="block").open(saved(GAME)).blank()
    before, path = phone.stored(), next(host.folder.glob("*/" + name))
    path.write_bytes(path.read_bytes()[:keep]) if keep else path.unlink()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.goto(host.url)
    expect(phone.page.locator("#cover-text")).to_contain_text(cause)
    assert phone.stored() == before
    phone.errors.clear()


def test_a_firmware_that_keeps_crashing_says_so_and_its_log_is_in_the_download(
    new_phone, host, tmp_path
):
    host.publish({"gadget.bin": assets()["gadget.bin"].replace(b"check_panel", b"wreck_panel", 1)})
    phone = new_phone(locale="en").open().wait(100)
    assert phone.cover.startswith("The firmware keeps crashing.")
    assert "wreck_panel" in phone.download(tmp_path / "a.txt").read_text("utf-8")
