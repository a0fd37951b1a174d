"""What the glass shows: against the recorded pictures, and with nothing clipped anywhere."""

import itertools

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import gallery
from smiltis.language.font import (
    HEIGHT,
    LARGE,
    LEFT,
    MEDIUM,
    PICTURES,
    SMALL,
    TINY,
    TOP,
    WIDTH,
    Font,
)
from smiltis.rules.buttons import ALL
from smiltis.rules.evening import Evening
from smiltis.rules.race import Team
from smiltis.ui.draw.canvas import Canvas, Widget
from smiltis.ui.screens.how_to import TOPICS, HowTo
from smiltis.ui.widgets.labels import FOOTER, PLAIN, Label
from smiltis_sim.scenario import screen_names
from support import EVERY_PACK, PACKS, Rig

every_language = pytest.mark.parametrize("language", gallery.LANGUAGES)
LANGUAGE_NAMES = [pack.name for pack in EVERY_PACK.values()]
HINTS = ("hint.", "help.", "ready.chains", "paused.review", "review.count")


@pytest.fixture(autouse=True)
def clipped(monkeypatch):
    """Fails the test on a shortened text, a missing glyph, ink outside its widget, the smallest
    font, or a glyph across the gap that two-colour panels have under row 15."""
    faults, painting = [], []
    repaint, stamp, shorten, find = Canvas.repaint, Canvas.stamp, Canvas.shorten, Font.find

    def watched_paint(paint):
        def watched(widget, canvas, value):
            painting[:] = [widget, value]
            return paint(widget, canvas, value)

        return watched

    def watched_repaint(canvas):
        painted = list(canvas._stale)
        repaint(canvas)
        lit = [each for each in canvas._shown.values() if each.ink and not each.widget.lies_under]
        for one, other in itertools.product(painted, lit):
            if one is not other and one in lit and overlap(one.widget, other.widget):
                faults.append(f"the widget of {one.value!r} overlaps another")

    def watched_find(font, text):
        if text not in LANGUAGE_NAMES:  # the fallback lends their letters
            faults.extend(f"no glyph for {c!r} in {text!r}" for c in text if not font.has(c))
        return find(font, text)

    def watched_stamp(canvas, font, places, x, y, dark):
        ink = stamp(canvas, font, places, x, y, dark)
        box = painting[0]
        if font.glyphs is vars(canvas.fonts[TINY]).get("glyphs"):
            faults.append(f"{painting[1]!r} is in the smallest font")
        for glyph in (font.glyphs[at:] for at in places):
            left, top = x + glyph[LEFT], y + glyph[TOP]
            across = box.x <= left and left + glyph[WIDTH] <= min(128, box.x + box.width)
            down = box.y <= top and top + glyph[HEIGHT] <= min(64, box.y + box.height)
            if glyph[WIDTH] and not (across and down):
                faults.append(f"a glyph at {left}, {top} is outside its widget")
            if glyph[WIDTH] and top < 16 < top + glyph[HEIGHT]:
                faults.append(f"{painting[1]!r} lies across rows 15 and 16")
            x += glyph[0]
        return ink

    def watched_shorten(canvas, font, text, width):
        faults.append(f"{text!r} is {font.width(text) - width} pixels too wide")
        return shorten(canvas, font, text, width)

    kinds = [Widget]
    for kind in kinds:
        kinds += kind.__subclasses__()
        if "paint" in vars(kind):
            monkeypatch.setattr(kind, "paint", watched_paint(kind.paint))
    monkeypatch.setattr(Canvas, "repaint", watched_repaint)
    monkeypatch.setattr(Canvas, "stamp", watched_stamp)
    monkeypatch.setattr(Font, "find", watched_find)
    monkeypatch.setattr(Canvas, "shorten", watched_shorten)
    yield faults
    assert not set(faults)


def overlap(a, b):
    return (
        a.x < b.x + b.width
        and b.x < a.x + a.width
        and a.y < b.y + b.height
        and b.y < a.y + a.height
    )


def test_the_watch_for_clipping_sees_a_long_text(clipped):
    rig = Rig("start")
    rig.app.table.pack.texts["mode.1"] = "A name far too long for its line"
    rig.redraw()
    assert all(any(sign in fault for fault in clipped) for sign in ("too wide", "smallest font"))
    clipped.clear()


def test_the_watch_sees_a_text_across_the_gap(clipped):
    canvas = Rig("power on; press menu").app.ui.canvas
    canvas.show(Label((0, 10, 128, 10), PLAIN), "A")
    canvas.repaint()
    assert any("across rows 15 and 16" in fault for fault in clipped)
    clipped.clear()


@every_language
@pytest.mark.parametrize("name", gallery.SCREENS)
def test_a_screen_is_as_recorded_whether_drawn_by_changes_or_whole(name, language):
    rig = gallery.reach(name, language)
    glass = rig.glass
    same = gallery.is_as_recorded(glass, f"{language}/{name}.png")
    assert same, "if the change is meant, run `make pictures` and look at the result"
    assert rig.player.finish() == []
    assert rig.redraw(whole=True).glass == glass
    assert rig.described()["name"] == rig["screen"]
    assert name.startswith(rig["screen"]) or rig["screen"] in ("turn", "last-word")


@every_language
def test_the_gallery_s_picture_of_the_count_shows_the_count(language):
    rig = gallery.reach("review-count", language)
    line = PACKS[language].texts["review.count"].format(rig.app.ui.screen.search.count)
    assert (line, False) in rig.shown()


def test_the_gallery_has_every_screen():
    """An entry's name begins with its screen's, as the test above holds."""
    others = set(screen_names()) - {"off", "turn"}
    assert {
        screen for screen in others if any(n.startswith(screen) for n in gallery.SCREENS)
    } == others


@every_language
def test_every_hint_and_notice_fits(language):
    rig = Rig(f"set language {language}; start")
    seen = set()
    prefixes = ("no.", "joined", "cards.", "warn.", "save.", "settings.", "undone.")
    texts, canvas = PACKS[language].texts, rig.app.ui.canvas
    names = [name for name in texts if name.startswith(prefixes) and name != "warn.flat"]
    for name in names:
        rig.app.ui.notices.announce(name)
        seen.add(rig.redraw().glass)
    assert len(seen) == len(names) > 30
    for hint in (text.format(2) for name, text in texts.items() if name.startswith(HINTS)):
        assert "  ".join(canvas.pages(hint)) == hint, "no item is broken"
        for line in canvas.pages(hint):
            canvas.show(FOOTER, (line, False))
            canvas.repaint()


@every_language
def test_every_lesson_fits_one_line_and_no_how_to_is_long(language):
    ui, texts = Rig(f"set language {language}; start").app.ui, PACKS[language].texts
    lessons = [text for name, text in texts.items() if name.startswith(("task.", "example."))]
    assert [len(ui.canvas.pages(text)) for text in lessons] == [1] * 8
    assert all(1 <= len(HowTo(ui, *topic).pages) <= 5 for topic in TOPICS)


@every_language
def test_every_menu_line_value_and_page_fits(language):
    """In a gadget with wins and a record: before a game, and in the pause of one."""
    visited = set()
    for teams, way in (
        (6, "power on; press menu"),
        (5, "start; press ok; wait 3; press menu right"),
    ):
        rig = Rig(f"set language {language}; set teams {teams}; set seconds 300;"
                  f"set pattern 1{'23' * 40}; {way}")  # fmt: skip
        rig.app.table.set_evening(Evening((1,) * 6, (rig.app.table.record_terms() + (9,),)))
        walk_menu(rig, visited)
    labels = {text for name, text in PACKS[language].texts.items() if name.startswith("menu.")}
    elsewhere = {
        PACKS[language].texts[name] for name in ("menu.setup", "menu.review", "menu.own-words")
    }
    assert labels - visited <= elsewhere


def walk_menu(rig, visited):
    """Light every line and show its hints, step through its values, and leave all as it was."""
    ui = rig.app.ui
    menu, join = ui.screen, ui.table.pack.texts["menu.join"]

    def press(button):
        ui.press(button, 0)
        rig.redraw()

    for _ in menu._current_lines():
        line = menu._current_lines()[menu._at]
        visited.add(line.label)
        if line.label != join:
            press("ok")
        flipped = ui.screen is menu and line.label != join
        if ui.screen is not menu and ui.screen.name == "menu":
            walk_menu(rig, visited)
            press("undo")
        while ui.screen is not menu:
            assert menu in ui.overlays
            press("menu" if ui.screen.name == "self-test" else "ok")
        if menu._changing:
            for _ in line.values:
                press("right")
            press("undo")
        elif flipped:
            press("ok")
        press("right")


@every_language
def test_every_explainer_fits_with_and_without_a_handicap(language):
    rig, seen = Rig(f"set language {language}; set board printed; start"), set()
    for players, handicap, mode in itertools.product((2, 6), (0, -45, 60), (1, 2)):
        rig.game.settings.players[0], rig.game.settings.handicaps[0] = players, handicap
        rig.game.choice = mode
        seen.add(rig.redraw().glass)
    assert len(seen) == 9


@every_language
@pytest.mark.parametrize("teams", range(1, 7))
@pytest.mark.parametrize("board", ["screen", "printed"])
def test_every_team_mode_and_space_fits(language, teams, board):
    rig = Rig(f"set language {language}; set teams {teams}; set length 99; set board {board};start")
    game, seen = rig.game, set()
    for position, phase in itertools.product((0, 1, 50, 98, 99), ("ready", "won")):
        game.teams = (Team(position, 88, 9999, 9999, 999),) * teams
        game.evening, game.former_record = Evening((99,) * 6, (game.terms + (99,),)), position
        game.team, game.choice, game.phase = position % teams, position % 4, phase
        seen.add(rig.redraw().glass)
    assert len(seen) > 5
    assert rig.do("press right")["screen"] == "results"


@every_language
@pytest.mark.parametrize("mode", range(4))
def test_every_size_of_number_fits(language, mode):
    rig = Rig(f"set language {language}; set seconds 300; set board printed; start")
    rig.do("press" + " right" * ((mode - 1) % 4) + " ok; wait 3")
    seen = set()
    for phase in ("turn", "paused", "last-word", "summary"):
        for numbers in itertools.product((0, 8, 88, 888, 999), repeat=2):
            rig.game.phase = phase
            rig.game.turn.points, rig.game.turn.errors = numbers
            seen.add(rig.redraw().glass)
    assert len(seen) == 100


@every_language
@pytest.mark.parametrize("picture", ["", ":horse", ":hand"])
def test_every_card_fits_and_differs_from_the_others(language, picture):
    seen = set()
    for letter in PACKS[language].alphabet:
        rig = Rig(f"set language {language}; set board printed; deck {f'{letter}{picture} ' * 16}"
                  "; start; press right right ok; wait 3")  # fmt: skip
        seen.add(rig.glass)
        rig.do("press ok left right right right left ok ok ok ok ok ok ok ok ok left")
    assert len(seen) == len(PACKS[language].alphabet)


@pytest.mark.parametrize("picture", ["", ":horse", ":hand"])
@pytest.mark.parametrize("pair", ["AĀ", "CČ", "EĒ", "GĢ", "IĪ", "KĶ", "LĻ", "NŅ", "SŠ", "UŪ", "ZŽ"])
def test_an_accent_adds_ink_that_no_picture_hides(pair, picture):
    plain, accented = (
        int.from_bytes(
            Rig(f"deck A {letter}{picture} A A A; start; press ok; wait 3").glass
        ).bit_count()
        for letter in pair
    )
    assert accented - plain >= 12


@pytest.mark.parametrize("picture", [":horse", ":hand"])
@pytest.mark.parametrize("choice", ["", "right", "right right"])
def test_a_picture_puts_no_ink_on_or_beside_the_cards(picture, choice):
    plain, pictured = (
        Rig(
            f"set board printed; deck {f'K{p} L{p} N{p} ' * 2}; start; press {choice} ok; wait 3"
        ).glass
        for p in ("", picture)
    )
    assert plain[256:] == pictured[256:]
    assert plain[128:256] != pictured[128:256] or plain[:128] != pictured[:128]


def stamped(rig, monkeypatch):
    """Each run of glyphs in a whole redraw: its font, its glyphs, and whether it is lit."""
    canvas, drawn = rig.app.ui.canvas, []
    stamp = canvas.stamp

    def watched(font, places, x, y, dark):
        drawn.append((canvas.fonts.index(font), list(places), dark))
        return stamp(font, places, x, y, dark)

    monkeypatch.setattr(canvas, "stamp", watched)
    rig.redraw(whole=True)
    return lambda size, text, lit: drawn.count((size, canvas.fonts[size].find(text), lit))


def test_both_chains_are_shown_with_the_card_and_the_chosen_one_is_lit(monkeypatch):
    count = stamped(gallery.reach("chains-other", "lv"), monkeypatch)
    parts = [("KR", False), ("U", False), ("S", True), ("U", True)]
    assert [count(LARGE, *part) for part in parts] == [1] * 4
    assert [count(SMALL, worth, False) for worth in ("+1", "+2")] == [1, 1]


def test_a_long_chain_keeps_its_beginning_and_its_end(monkeypatch):
    rig = gallery.reach("chains-long", "lv")
    assert rig["chains"] == "ŠŪŅWMWŽĪMĻĀWMMMMMMMM Ķ"
    assert stamped(rig, monkeypatch)(SMALL, "ŠŪŅWMWŽĪMĻĀW…MM", True) == 1


def test_the_pause_hides_the_cards():
    first, second = (
        Rig(f"deck {cards}; start; press ok; wait 3; press menu") for cards in ("A " * 5, "K " * 5)
    )
    assert first.glass == second.glass


def test_the_sand_runs_down():
    rig, glasses = Rig("start; press ok; wait 3"), []
    for _ in range(5):
        glass = rig.do("wait 11").glass
        top_bulb = bytes(byte & 0x7E for byte in glass[:11])
        glasses.append(int.from_bytes(top_bulb).bit_count())
    assert glasses == sorted(set(glasses), reverse=True)


def test_a_point_repaints_only_its_digit(monkeypatch):
    rig, boxes = Rig("deck K A S T E; start; press ok; wait 3; wait 0.45"), []
    panel = rig.board.display._panel
    update = panel.update_all
    monkeypatch.setattr(panel, "update_all", lambda some: (boxes.extend(some), update(some)))
    sent = rig.wires.i2c.oled.received
    rig.do("tap ok")
    assert boxes == [(110, 0, 9, 16)]
    assert 0 < rig.wires.i2c.oled.received - sent < 50


MOVES = [*ALL, "ok", "ok", "ok", "deal", "left", "right", "undo", "undo", "wait"]


@settings(max_examples=25)
@given(st.integers(0, 3), st.lists(st.sampled_from(MOVES), min_size=25, max_size=45))
@example(3, "ok deal deal deal right ok ok undo undo deal deal deal undo undo".split())
def test_any_run_of_presses_leaves_the_pixels_that_a_whole_redraw_would_give(mode, moves):
    cards = " ".join(f"{c}{p}" for p in ("", "", ":horse", ":hand") for c in "ĶĀŠWIĢ")
    rig = Rig(f"set seconds 20; set board printed; deck {cards}; start")
    rig.do("press" + " right" * ((mode - 1) % 4) + " ok; wait 3")
    for move in moves:
        rig.do("wait 9" if move == "wait" else f"press {move}")
        rig.gadget.connect()
        rig.app._pass_time(rig.board.clock.now())
        glass = rig.redraw().wires.i2c.oled.visible()
        assert rig.redraw(whole=True).wires.i2c.oled.visible() == glass, move


@pytest.mark.parametrize("first", ALL)
@pytest.mark.parametrize("place", ["menu", "menu right right right ok ok", "ok ok; wait 4"])
def test_two_presses_that_wait_together_leave_the_picture_of_a_new_drawing(place, first):
    """As when both come while the flash is being erased."""
    rig = Rig(f"power on; press {place}")
    for second in ("right", "ok"):
        for button in (first, second):
            rig.app.ui.press(button, rig.board.clock.now())
        glass = rig.redraw().glass
        assert rig.shows_its_frame() and rig.redraw(whole=True).glass == glass


@pytest.mark.parametrize(
    ("words", "sizes"), [(1, [LARGE, LARGE]), (4, [LARGE, MEDIUM]), (6, [MEDIUM, MEDIUM])]
)
def test_chains_are_as_large_as_the_room_allows(words, sizes, monkeypatch):
    rig = Rig(f"set board printed; deck K S {'A ' * 9}; start; press right right ok; wait 3")
    count = stamped(rig.do("press" + " ok" * words), monkeypatch)
    upper, lower = rig["chains"].split()
    assert [count(sizes[0], upper, True), count(sizes[1], lower, False)] == [1, 1]


@pytest.mark.parametrize("cards", ["K:horse A", "K A:hand", "K:horse A:hand"])
def test_the_pictures_stay_for_the_last_word(cards, monkeypatch):
    rig = Rig(f"deck {cards} S T E; start; press ok; wait 66; expect screen last-word")
    count = stamped(rig, monkeypatch)
    assert [count(PICTURES, sign, False) for sign in "♞☛"] == ["horse" in cards, "hand" in cards]
