"""Runs on the chip before main.py, and makes the firmware the baseline: after each press the
same screen is drawn whole, and sent by the Adafruit driver's own `show()`.

It draws nothing between presses, so no press of the baseline has to wait for the sand.
"""

from adafruit_ssd1306 import SSD1306_I2C

from smiltis.app import App

_drawn = None


def _redraw(app, now):
    global _drawn
    if app.last_press is not _drawn:
        _drawn = app.last_press
        app.ui.canvas.clear(app.table.pack)
        app.ui.draw(now)
        panel = app._board.display._panel
        panel.buffer[1:] = app._board.display.frame
        SSD1306_I2C.show(panel)
    app._redraw_at = now + 1000


def _first_redraw(app, now, redraw=App._redraw):
    redraw(app, now)  # it starts the panel
    App._redraw = _redraw


App._redraw = _first_redraw
