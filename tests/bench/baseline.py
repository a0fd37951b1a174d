"""Runs on the chip before the app, and makes the firmware the baseline: after each press the
whole screen is put into the Adafruit driver's buffer, and sent by its own `show()`.

It gets every favour, as a slow baseline would flatter the ratios. Widgets that have not changed
are copied in, not painted again, and nothing is sent between presses.
"""

import time

from __main__ import start as firmware

_buffer = bytearray(b"\x40" + bytes(1024))  # as the driver makes it for a whole panel
_drawn = None
frame_us = 1 << 29  # the quickest `show()` so far


def _redraw(app, now):
    global _drawn, frame_us
    app._redraw_at = now + app.ui.draw(now)
    app.ui.canvas.changed.clear()
    if app.last_press is not _drawn:
        _drawn = app.last_press
        panel = app._board.display._panel
        panel.buffer = _buffer
        memoryview(_buffer)[1:] = app._board.display.frame
        began = time.ticks_us()
        panel._driver.show(panel)
        frame_us = min(frame_us, time.ticks_diff(time.ticks_us(), began))


def _start(supervisor, start=firmware.Supervisor._start):
    start(supervisor)
    app = supervisor.app
    app._redraw(0)  # it starts the panel
    type(app)._redraw = _redraw
    return 0


firmware.Supervisor._start = _start
