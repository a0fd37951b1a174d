"""The wires to a panel on SPI."""

from smiltis.device.wiring import ABSENT

from .wires import Wires

_FASTEST_HZ = {"SSD1306": 10_000_000, "SSD1309": 10_000_000, "SH1106": 4_000_000}


def transfer(wires: Wires, sck: int, mosi: int, data: bytes, hertz: int) -> None:
    wiring, oled = wires.wiring, wires.i2c.oled
    wires.i2c.note_use()
    wires.spend(len(data) * 8_000 // (hertz // 1000))
    if not (oled and oled.answers and wiring.spi and (sck, mosi) == (wiring.clock, wiring.data)):
        return
    if hertz > _FASTEST_HZ[oled.kind]:
        wires.complain("the SPI clock is faster than the panel's datasheet allows")
    if wiring.cs == ABSENT or not wires.outputs.get(wiring.cs, 1):
        oled.received += len(data)
        oled.take(data, bool(wires.level(wiring.dc)))
