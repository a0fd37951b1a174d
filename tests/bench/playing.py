"""Plays the evening on the simulator, to know what must be timed, and on the emulated chip."""

from pathlib import Path
from typing import NamedTuple

import evening
import quick_chip
from smiltis import paths
from smiltis.rules.game import COUNTDOWN_MS
from smiltis_sim.board.player import Player
from smiltis_sim.compiler import to_mpy
from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_tools import wirings
from smiltis_tools.chip.emulated import EmulatedPico, stock_image
from smiltis_tools.install.boards import MODELS
from smiltis_tools.install.bundle import MAIN, bundle, firmware
from smiltis_tools.install.image import gadget_image
from support import parse

IMAGES = {"pico": "MICROPYTHON_UF2", "pico-w": "MICROPYTHON_W_UF2"}


def stock_for(board):
    stock = stock_image(IMAGES[board], MODELS[board].download)
    if stock.board != board:
        raise RuntimeUnavailable(f"{IMAGES[board]} names an image for the {stock.board}.")
    return stock


class Moment(NamedTuple):
    """A press that changes a pixel, or the end of a countdown."""

    ms: int  # from the gadget's start
    button: str
    before: str  # the screens
    after: str
    mode: int
    searches: bool = False  # it opened a page of the review, with no own words to come quickly

    @property
    def in_turn(self):
        return self.before == self.after == "turn"


class Plan:
    def __init__(self, games=1):
        self.commands = parse("power on;" + evening.script(games)).commands[1:]
        self.moments, self.turns, self.lights = [], [], []
        rig, tones = evening.switched_on(), {}
        player, zero, oled = rig.player, rig.player.ms, rig.wires.i2c.oled
        self._watch(rig, zero)
        for _, name, *arguments in self.commands:
            began = player.ms
            if name != "expect":
                getattr(player, name)(*arguments)
            for ms in range(began + -began % 100, player.ms, 100):
                rig.gadget.run_until(ms)
                self.lights.append((int.from_bytes(oled.glass()).bit_count(), oled.contrast))
                tones.update(rig.wires.tones)
        self.ms = player.ms - zero
        self.facts, self.glass = player.look()
        times = sorted(tones)
        sounding = sum(b - a for a, b in zip(times, times[1:], strict=False) if tones[a])
        self.tones_share = sounding / self.ms

    def _watch(self, rig, zero):
        app, frame = rig.app, rig.board.display.frame
        take = app._take_presses

        def watched():
            ms, before, pixels = rig.gadget.now - zero, app.ui.screen.name, bytes(frame)
            take()
            after, game = app.ui.screen.name, app.table.game
            mode = game.mode if game else 0
            searches = after == "review" and bool(app.ui.screen.search)
            searches &= not app.table.settings.own_words
            if pixels != bytes(frame):
                self.moments.append(Moment(ms, app.last_press[0], before, after, mode, searches))
            if after == "countdown":
                start = ms + COUNTDOWN_MS
                self.moments.append(Moment(start, "", after, "turn", mode))
                self.turns.append((start, start + game.seconds * 1000))

        app._take_presses = watched


class Run:
    """A new gadget on the emulated chip, just switched on."""

    def __init__(self, plan, board="pico", wiring=None, imports=(), extras=()):
        """The modules named lie on the board, and `imports` are loaded before the app starts."""
        quick_chip.install()
        model = MODELS[board]
        files = bundle(evening.PACKS, model.is_tight)
        files |= wirings.built_in(wiring or model.wiring).files()
        files[paths.OWN_WORDS] = evening.OWN_WORDS
        for name in imports + extras:
            files[f"/{name}.mpy"] = to_mpy(Path(__file__).with_name(name + ".py"), name)
        seed = firmware(model.is_tight).names["smiltis.device.entropy:fresh_seed"]
        steps = [f"start.{seed} = lambda: {evening.SEED}", *(f"import {name}" for name in imports)]
        opening = "; ".join([*steps, "supervisor ="]).encode()
        files[MAIN] = files[MAIN].replace(b"supervisor =", opening)
        self.plan = plan
        self.gadget = EmulatedPico(gadget_image(stock_for(board), files), evening.PACKS)
        self.player = Player(self.gadget)
        self.player.power(True)
        self.chip, self.oled, self.zero = (
            self.gadget.chip,
            self.gadget.wires.i2c.oled,
            self.player.ms,
        )

    def ns(self, ms):
        return self.gadget.chip_ns(self.zero + ms)

    def play(self, stops=()):
        """Yields at each of these times. At the end it checks that all went as simulated."""
        for _, name, *arguments in self.plan.commands:
            if name == "press":
                self.gadget.move_button(arguments[0], True, self.player.ms)
                self.gadget.move_button(arguments[0], False, self.player.ms + 50)
            if name in ("press", "wait"):
                self.player.wait(arguments[-1])
        for ms in sorted(stops):
            self.gadget.run_until(self.zero + ms)
            yield ms
        faults = self.player.finish()
        assert not faults, faults
        facts = self.player.look()[0]
        assert facts == self.plan.facts, (facts, self.plan.facts)
