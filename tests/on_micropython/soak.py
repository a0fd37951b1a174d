"""Random presses among every fault that the board can play: soak.py PRESSES SEED FLASH_FILE.

It stops at the first broken promise, and otherwise prints its figures as JSON.
"""

import gc
import json
import random
import sys

gc.threshold(100_000)  # or what stays would lie all over the heap, and leave no gap for a block

from common import game_of, on_flash, settings_of
from merging import share_erase
from smiltis.app.loop import App
from smiltis.rules.buttons import ALL
from smiltis.rules.game import PAUSED, TURN, Game
from smiltis.saves import crash_log
from smiltis.saves.autosave import Autosave
from smiltis.table.word_help import Help
from smiltis_sim.board.flash import BLOCK, BLOCKS, ERASED
from smiltis_sim.board.oled import Oled

LIKELY = ALL + ("ok", "ok", "ok", "deal", "deal", "right")
BOUNCES = ((0,), (0, 300, 900, 1700, 2500), (0, 19_000, 20_000), (0, 2000, 7000, 13_000, 20_000))
PARTS = 10  # the heap is reported for each; the odd ones have no cuts, so that a leak adds up


class BlocksInFile:
    """Keeps the flash out of the capped heap."""

    def __init__(self, path):
        self._file = open(path, "w+b")
        for _ in range(BLOCKS):
            self._file.write(ERASED)
        self._held = (-1, b"")

    def get(self, block, _):
        if self._held[0] != block:
            self._file.seek(block * BLOCK)
            self._held = (block, self._file.read(BLOCK))
        return self._held[1]

    def __setitem__(self, block, data):
        self._file.seek(block * BLOCK)
        self._file.write(data)
        self._held = (block, data)


def one_in(count):
    return random.randrange(count) == 0


class Soak:
    def __init__(self, seed, path):
        random.seed(seed)
        self.gadget, self.disk, player = on_flash(BlocksInFile(path), seed)
        self.wires = self.gadget.wires
        self.oled = self.wires.i2c.oled
        self.counts = {"presses": 0, "cuts": 0, "torn": 0, "merged": 0, "faults": 0, "turns": 0}
        self.counts.update({"struck": 0, "helped": 0, "early": 0})
        self.seen = []  # of this batch: (button or None, the game and the settings after it)
        self.erases = []  # of this batch: (began, ended)
        self.cuts_inside = False
        self.stuck = None
        self.watch()
        player.start({"seconds": 15, "length": 12, "levels": ["easy"] + ["normal"] * 5}, [], seed)

    def watch(self):
        press, repeat, begin, save = App._press, App._repeat, Game._begin_turn, Autosave.save

        change, self.counts["changes"] = Game.end_change, 0

        def note(button):
            table = self.gadget.app.table
            self.seen.append((button, game_of(table), settings_of(table)))

        def watched_press(app, button):
            event = press(app, button)
            note(button)
            return event

        def watched_repeat(app, now):
            repeat(app, now)
            if app._repeater.due is not None:
                note(None)

        def watched_begin(game):
            event = begin(game)
            self.counts["turns"] += 1
            note(None)
            return event

        def watched_save(*arguments):
            self.disk.erase_us = 400_000 if one_in(20) else 45_000
            save(*arguments)

        def watched_operation(_block, _offset, data):
            now = self.wires.now
            if data is None:
                self.erases.append((now / 1000, (now + self.disk.erase_us) / 1000))
            if self.cuts_inside and (one_in(8) or data is None):
                self.disk.cut_at_us = now + random.randrange(400 if data else 45_000)

        def watched_change(game):
            self.counts["changes"] += 1
            change(game)

        def crashed(error):
            raise SystemExit(sys.print_exception(error) or 1)

        App._press, Autosave.save, crash_log.add = watched_press, watched_save, crashed
        App._repeat, Game._begin_turn = watched_repeat, watched_begin
        Game.end_change = watched_change
        self.disk.on_operation = watched_operation
        strike, help_step = Game.strike, Help.step

        def watched_strike(game, number):
            strike(game, number)
            self.counts["struck"] += 1

        def watched_help(search):
            if help_step(search):
                self.counts["helped"] += 1
                note(None)
            return search.done

        Game.strike, Help.step = watched_strike, watched_help

    def stir_faults(self):
        wires, i2c = self.wires, self.wires.i2c
        wires.bounce_us = random.choice(BOUNCES)
        wires.longest_sleep_ms = 170 if one_in(10) else None
        wires.vsys_mv = random.choice((90, 2800, 3400, 4400))
        i2c.slowest_hz = 100_000 if one_in(20) else 400_000
        i2c.faults = [random.choice(("eio", "nack", "hang"))] if one_in(8) else []
        self.counts["faults"] += len(i2c.faults)
        if one_in(300):
            i2c.oled = None
        elif not i2c.oled and one_in(2):
            i2c.oled = self.oled
        if self.stuck and one_in(3):
            self.gadget.move_button(self.stuck, False, self.gadget.now + 1)
            self.stuck = None

    def way_to_a_change(self):
        """Into the menus that change a game, where random presses seldom get."""
        app = self.gadget.app
        way = {"turn": ["menu", "right"], "paused": ["right"]}.get(app.ui.screen.name, ["menu"])
        for _ in range(2):
            way += ["ok"] + ["left"] * random.randrange(4)
        return way + ["ok", "right", "ok"]

    def way_to_the_review(self):
        screen = self.gadget.app.ui.screen.name
        way = {"turn": ["ok", "menu", "deal"], "paused": ["deal"], "summary": ["menu", "ok"]}
        return way.get(screen, []) + ["left"] * random.randrange(3) + ["error"]

    def start_among_presses(self):
        """Buttons go down at any instant of the start, and may be dropped or taken."""
        gadget, presses = self.gadget, random.randrange(1, 4)
        self.wires.open_us = random.randrange(30_000)
        for button in {random.choice(("error", "deal", "left", "undo")) for _ in range(presses)}:
            at = gadget.now + random.randrange(2, 400)
            gadget.move_button(button, True, at)
            gadget.move_button(button, False, at + 50)
            self.counts["early"] += 1
        gadget.power_on()
        self.wires.open_us = 0
        gadget.run_until(gadget.now + 2000)

    def plan_presses(self):
        """[(button, down, up)], in order. They come up to ten a second."""
        plan, at = [], self.gadget.now + 500
        way = self.way_to_a_change() if one_in(6) else []
        way = way or (self.way_to_the_review() if one_in(6) else [])
        for button in way + [random.choice(LIKELY) for _ in range(random.randrange(1, 30))]:
            if button == self.stuck:
                continue
            gaps = (560,) if len(plan) < len(way) else (100, 100, 330, 560, 560, 900)
            gap = random.choice(gaps) + random.randrange(20)
            up = at + (50 if gap < 300 else random.randrange(40, 200))
            self.gadget.move_button(button, True, at)
            if not self.stuck and one_in(2000):
                self.stuck = button
            else:
                self.gadget.move_button(button, False, up)
            plan.append((button, at, up))
            at += gap
        self.counts["presses"] += len(plan)
        return plan, at

    def may_merge(self, plan, number):
        button, down, _ = plan[number]
        before = [press[1:] for press in plan[:number] if press[0] == button]
        return before and any([share_erase(before[-1], down, erase) for erase in self.erases])

    def check_presses(self, plan, until):
        """Returns how many of the presses made by `until` the firmware must have seen."""
        owed = 0
        for button in ALL:
            mine = [n for n in range(len(plan)) if plan[n][0] == button]
            sure = len([n for n in mine if plan[n][1] <= until and not self.may_merge(plan, n)])
            got = len([1 for seen in self.seen if seen[0] == button])
            assert sure <= got <= len(mine), ("lost or doubled", button, plan, self.erases)
            owed += sure
        return owed

    def check_state(self):
        app, wires = self.gadget.app, self.wires
        game, pack = app.table.game, app.table.pack
        assert not wires.complaints, wires.complaints
        if game:
            cards = game.deck.stock + game.deck.used + b"".join(game.turn.rows)
            assert len(cards) == 199
            assert game.deck.language != pack.code or sorted(cards) == sorted(pack.cards)
            assert all([0 <= team.position <= game.length for team in game.teams])
        oled, display = wires.i2c.oled, self.gadget.supervisor._board.display
        if oled and display.bus.address and app.table.settings.panel == oled.kind:
            assert oled.visible() == bytes(display.frame), ("the glass is not the frame", oled.kind)

    def cut(self, plan, end):
        gadget, table = self.gadget, self.gadget.app.table
        states = [(None, game_of(table), settings_of(table))]
        when = random.randrange(plan[0][1], end + 600)
        self.disk.cut_at_us = when * 1000
        self.cuts_inside = one_in(2)
        while gadget.supervisor and gadget.now < when:
            gadget.run_until(min(when, gadget.now + 50))
        when = self.disk.cut_at_us // 1000
        self.counts["cuts"] += 1
        self.counts["torn"] += gadget.supervisor is None
        sand = table.game.sand_ms if table.game and table.game.phase in (TURN, PAUSED) else None
        self.disk.cut_at_us, self.cuts_inside = None, False
        gadget.power_off()
        pressed = [0] + [at for at, seen in enumerate(self.seen, 1) if seen[0]]
        states = (states + self.seen)[pressed[self.check_presses(plan, when - 500)] :]

        if self.stuck:
            gadget.move_button(self.stuck, False, end + 700)
            self.stuck = None
        gadget.run_until(max(gadget.now, end + 800))
        self.oled = Oled(table.settings.panel if one_in(2) else "SSD1306", 0x3C + one_in(2))
        self.wires.i2c.oled = self.oled
        self.wires.wrap_after_ms = random.randrange(100_000)
        gadget.power_on()
        table = gadget.app.table
        game, settings = game_of(table), settings_of(table)
        assert gadget.app.ui.notices.shown in (None, "warn.battery"), gadget.app.ui.notices.shown
        assert settings in [state[2] for state in states], ("settings lost", plan, when)
        assert game in [state[1] for state in states], ("game lost", plan, when, self.erases)
        if sand and table.game and all([state[1][:3] == game[:3] for state in states]):
            assert table.game.sand_ms <= sand + 5000, "too much time came back"
        if one_in(3):
            gadget.power_off()
            self.start_among_presses()

    def batch(self, with_cuts):
        gadget = self.gadget
        # A cut may cost the last half second, so a batch begins with nothing that new unsaved.
        while (due := gadget.app._autosave.due) is not None and due < gadget.uptime + 500:
            gadget.run_until(gadget.now + 500)
        self.seen.clear()
        self.erases.clear()
        self.stir_faults()
        plan, end = self.plan_presses()
        if plan and with_cuts and one_in(6):
            self.cut(plan, end)
        else:
            rest = 400_000 if one_in(200) else random.choice((1000, 1000, 9000))
            self.gadget.run_until(end + rest)
            self.check_presses(plan, end)
            self.counts["merged"] += len(plan) - len([1 for seen in self.seen if seen[0]])
        self.check_state()


def main(presses, seed, path):
    soak, heap = Soak(seed, path), []
    for part in range(PARTS):
        peak = 0
        while soak.counts["presses"] < presses * (part + 1) // PARTS:
            soak.batch(with_cuts=part % 2 == 0)
            soak.seen.clear()
            gc.collect()
            peak = max(peak, gc.mem_alloc())
        heap.append(peak // 1024)
    soak.counts["erases"] = soak.disk.erases
    soak.counts["hours"] = soak.gadget.now // 3_600_000
    soak.counts["peak_heap_kb"] = heap
    print(json.dumps(soak.counts))


main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
