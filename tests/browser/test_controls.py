"""Fingers, mouse and keys; sound, and the screen that stays awake."""

import pytest

from games import saved
from phone import SIZES
from smiltis.app.sounds import TUNES
from smiltis.rules.buttons import ALL
from smiltis.version import VERSION
from smiltis_sim.terminal import _BY_KEY
from support import buttons_for

TURN = "set language en; deck K A S T E; start; press ok; wait 3; press menu"
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown"}

# Watches the real oscillator, and measures what reaches the loudspeaker.
_EAR = """
window.notes = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    window.audio = this.context;
    window.ear = new AnalyserNode(audio, { fftSize: 32768 });
    connect.call(this, ear);
  }
  return connect.call(this, to);
};
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value > 20) notes.push(value);
  return set.call(this, value, time);
};
window.pitch = () => {
  const levels = new Float32Array(ear.frequencyBinCount);
  ear.getFloatFrequencyData(levels);
  const top = Math.max(...levels);
  return top > -50 ? (levels.indexOf(top) * audio.sampleRate) / ear.fftSize : 0;
};"""
_LOCKS = """
window.locks = [];
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
navigator.wakeLock.request = (kind) => {
  const lock = request(kind);
  locks.push(lock);
  return lock;
};
window.held = async () => (await Promise.all(locks)).filter((lock) => !lock.released).length;"""


def touches(phone, folder):
    lines = phone.download(folder / "game.txt").read_text("utf-8").splitlines()
    return [line.split()[1] for line in lines if line.startswith("touch")]


def test_several_fingers_count_as_they_land_and_a_resting_one_blocks_none(new_phone):
    phone = new_phone().open(saved(TURN)).press("menu")
    session = phone.context.new_cdp_session(phone.page)
    fingers = []

    def land(*buttons):
        for button in buttons:
            point = phone.middle(button)
            fingers.append({"id": len(fingers), "x": point["x"], "y": point["y"] + len(fingers)})
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        return phone.wait(400).described

    assert land("ok", "error", "ok").endswith("Points: 1. Mistakes: 1.")
    assert land("ok").endswith("Points: 2. Mistakes: 1.")
    assert phone.page.locator(".down").count() == 2
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert phone.wait(400).described.endswith("Points: 2. Mistakes: 1.")
    assert phone.page.locator(".down").count() == 0


def test_neither_a_double_tap_nor_two_hands_on_the_keypad_zoom(new_phone):
    phone = new_phone(real_time=True).open()
    session = phone.context.new_cdp_session(phone.page)

    def spread(y):
        for step, reach in enumerate(range(20, 150, 10)):
            fingers = [{"id": n, "x": 195 + side * reach, "y": y} for n, side in enumerate((-1, 1))]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    # Safari zooms unless the end of a touch is cancelled.
    phone.page.evaluate("addEventListener('touchend', (e) => (window.kept = e.defaultPrevented))")
    for point in ({"x": 195, "y": 150}, phone.middle("ok")):
        session.send(
            "Input.synthesizeTapGesture", point | {"tapCount": 2, "gestureSourceType": "touch"}
        )
    phone.until("window.kept")
    spread(phone.middle("ok")["y"])
    assert phone.page.evaluate("visualViewport.scale") == 1
    spread(150)  # whoever needs it larger can still pinch the panel
    phone.until("visualViewport.scale > 1")


def test_a_slap_in_a_gap_goes_to_the_nearest_button(phone):
    box = phone.box("ok")
    phone.page.touchscreen.tap(box["x"] - 3, box["y"] + 50)
    assert phone.wait(100).screen == "ready"


def test_each_button_is_pressed_once_by_mouse_and_by_an_assistive_click(new_phone, tmp_path):
    phone = new_phone(SIZES["desktop"]).open()
    for button in ALL:
        phone.page.mouse.click(**phone.middle(button))
        phone.page.mouse.click(**phone.middle(button), button="right")
        phone.wait(700).page.dispatch_event(f"#keypad [data-button={button}]", "click")
        phone.wait(700)
    assert touches(phone, tmp_path)[: 2 * len(ALL)] == [b for b in ALL for _ in range(2)]


def test_the_keys_are_those_of_the_terminal(new_phone, tmp_path):
    phone = new_phone(SIZES["desktop"]).open()
    for key in _BY_KEY:
        phone.page.keyboard.press(KEYS.get(key, key.title()))
    assert touches(phone, tmp_path)[: len(_BY_KEY)] == list(_BY_KEY.values())


def test_a_held_key_a_shortcut_and_the_focus_make_no_stray_press(new_phone, tmp_path):
    phone = new_phone(SIZES["desktop"]).open()
    keyboard = phone.page.keyboard
    phone.page.click("#help")
    keyboard.press("x")
    keyboard.press("Escape")
    phone.page.mouse.click(**phone.middle("bonus"))
    for _ in range(3):
        keyboard.down("Space")
    keyboard.up("Space")
    keyboard.press("Control+b")
    phone.wait(700).page.focus("#keypad [data-button=left]")
    keyboard.press("Enter")
    keyboard.press("Space")
    phone.page.dispatch_event("body", "keydown", {"key": "в", "code": "KeyD"})
    assert touches(phone, tmp_path) == ["bonus", "ok", "left", "ok", "deal"]


def test_space_is_ok_wherever_tab_has_landed(new_phone, tmp_path):
    phone = new_phone(SIZES["desktop"]).open(saved("power on"))
    stops = phone.page.locator("main button:visible").count()
    for _ in range(stops):
        phone.page.keyboard.press("Tab")
        phone.page.keyboard.press("Space")
        assert phone.wait(700).page.locator("dialog[open]").count() == 0
    assert phone.page.evaluate("document.activeElement.dataset.button") == "ok"
    assert touches(phone, tmp_path)[:stops] == ["ok"] * stops


def test_the_buzzer_sounds_at_the_firmwares_pitch_and_rests_afterwards(new_phone):
    phone = new_phone().open(saved(TURN), _EAR).press("menu")
    phone.page.evaluate("notes.length = 0")
    phone.press("error", 20)  # the clock stands still in its first note
    first = phone.page.evaluate("notes[0]")
    phone.until(f"Math.abs(pitch() - {first}) < 5")
    phone.wait(600)
    phone.until("pitch() === 0")
    assert len(set(phone.page.evaluate("notes"))) == len(TUNES["mistake"][1])
    phone.wait(10_000)
    assert phone.page.evaluate("audio.state") == "running", "time is up with no gesture"
    phone.press("menu").wait(10_000)
    phone.until("audio.state === 'suspended'")


def test_hiding_ends_a_note_and_the_setting_mutes(new_phone):
    phone = new_phone().open(saved(TURN), _EAR).press("menu").press("error", 20)
    phone.until("pitch() > 0")
    phone.hide()
    phone.until("pitch() === 0")
    muted = new_phone().open(saved("set sound off;" + TURN), _EAR).press("menu ok error")
    assert muted.page.evaluate("notes") == []


def test_the_screen_stays_awake_in_a_game_until_the_gadget_itself_sleeps(new_phone):
    phone = new_phone(permissions=["screen-wake-lock"]).open(script=_LOCKS)
    assert phone.page.evaluate("held()") == 0
    assert phone.press("ok").begin_turn().page.evaluate("held()") == 1
    phone.hide()
    phone.until("held().then((count) => count === 0)")
    assert phone.hide(False).page.evaluate("held()") == 1
    phone.page.evaluate("locks.at(-1).then((lock) => lock.release())")  # as a browser may
    assert phone.press("menu").page.evaluate("held()") == 1
    phone.wait(301_000)
    phone.until("held().then((count) => count === 0)")
    assert phone.cover == "Ekrāns ir izslēgts. Nospiediet jebkuru pogu."
    assert phone.press("ok").cover is None
    assert phone.page.evaluate("held()") == 1


@pytest.mark.parametrize("key", ["h", "?"])
def test_a_key_opens_the_help_which_names_the_keys_and_space_is_then_ok(new_phone, key):
    phone = new_phone(SIZES["desktop"], locale="en").open()
    phone.page.keyboard.press(key)
    keys = phone.page.locator("#legend kbd:visible").all_inner_texts()
    assert keys == ["Space", "X", "D", "B", "U", "←", "→", "M"]
    assert f"Smiltis {VERSION}" in phone.page.inner_text("#guide")
    phone.page.keyboard.press("Escape")
    phone.page.keyboard.press("Space")
    assert phone.wait(100).screen == "ready"


@pytest.mark.parametrize("tool", ["help", "language"])
def test_space_is_ok_while_a_closed_dialog_still_has_the_focus(new_phone, tool):
    phone = new_phone(SIZES["desktop"]).open()
    phone.page.click(f"#{tool}")
    phone.page.evaluate("""() => {
      const dialog = document.querySelector("dialog[open]");
      const button = dialog.querySelector("form button");
      dialog.close();
      const space = { key: " ", code: "Space", bubbles: true };
      for (const type of ["keydown", "keyup"]) button.dispatchEvent(new KeyboardEvent(type, space));
    }""")
    assert phone.wait(100).screen == "ready"


@pytest.mark.parametrize("way", ["click", "keyboard"])
@pytest.mark.parametrize("tool", ["help", "language", "download"])
def test_after_a_button_of_the_header_space_is_ok_again(new_phone, tool, way):
    phone = new_phone(SIZES["desktop"]).open()
    if way == "click":
        phone.page.click(f"#{tool}")
    else:
        phone.page.press(f"#{tool}", "Enter")
    if tool != "download":
        phone.page.click("dialog[open] form button")
    language = phone.page.get_attribute("html", "lang")
    phone.page.keyboard.press("Space")
    assert (phone.wait(100).screen, phone.page.get_attribute("html", "lang")) == ("ready", language)
    assert not phone.page.is_visible("#guide")


def test_a_held_arrow_repeats_in_a_menu_and_nowhere_else(new_phone):
    phone = new_phone(SIZES["desktop"], locale="en").open()
    phone.page.keyboard.down("ArrowRight")
    assert "How many teams: 3" in phone.wait(1400).described
    phone.page.keyboard.up("ArrowRight")
    for button in buttons_for("press menu; choose menu.board menu.length", "power on").split():
        phone.page.mouse.click(**phone.middle(button))
        phone.wait(600)
    phone.page.keyboard.down("ArrowRight")
    phone.wait(1400).page.keyboard.up("ArrowRight")
    assert phone.wait(1000).described == "Board. Length: 39."


# Chromium has no audio session and is never interrupted, so these stand in for an iPhone's.
_IPHONE = """
navigator.audioSession = { type: "auto" };
navigator.storage.persist = async () => (window.asked = true);
window.interrupt = () => Object.defineProperty(audio, "state", { value: "interrupted" });"""


def test_it_asks_to_ring_in_silent_mode_and_to_keep_its_storage_and_sounds_after_a_call(new_phone):
    phone = new_phone().open(saved(TURN), _EAR + _IPHONE).press("menu")
    assert phone.page.evaluate("[navigator.audioSession.type, asked]") == ["playback", True]
    phone.page.evaluate("window.before = audio; interrupt()")
    phone.press("error", 20).until("audio !== before && pitch() > 0")
