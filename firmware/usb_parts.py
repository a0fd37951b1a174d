"""The doctor sends this to a stopped board, to look at what is wired to it. Pins are GPIOs."""

import time

from machine import ADC, I2C, PWM, Pin, SoftI2C


def low(gpios: list) -> list:
    """Those that stay low against their pull-ups."""
    pins = [Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in gpios]
    time.sleep_ms(2)
    return [gpio for gpio, pin in zip(gpios, pins) if not pin.value()]


def joined(gpios: list) -> list:
    """The buttons' pins that follow another down. A button takes its pin no lower."""
    found = []
    for gpio in gpios:
        Pin(gpio, Pin.OUT, value=0)
        if low([other for other in gpios if other != gpio]):
            found.append(gpio)
        low([gpio])
    return found


def pressed(gpios: list, ms: int) -> list:
    """The first to go down within this time. It waits up to two seconds for the release."""
    for _ in range(ms // 5):
        if down := low(gpios):
            still = 0
            for _ in range(1000):
                still = 0 if low(down) else still + 1
                if still > 12:  # the bounce is over
                    break
            return down
        time.sleep_ms(3)
    return []


def reset_panel(gpio: int) -> None:
    for level in (0, 1):
        Pin(gpio, Pin.OUT, value=level)
        time.sleep_ms(100)


def panel_address(number: "int | None", sda: int, scl: int) -> int:
    """0 if none answers. A bus with no number is done in software, which takes any pins."""
    data, clock = Pin(sda), Pin(scl)
    bus: I2C | SoftI2C
    if number is None:
        bus = SoftI2C(sda=data, scl=clock, freq=100_000)
    else:
        bus = I2C(number, sda=data, scl=clock, freq=100_000)
    for address in (0x3C, 0x3D):
        try:
            if bus.writeto(address, b"\x00\xe3") == 2:
                return address
        except OSError:
            pass
    return 0


def level(gpio: int) -> int:
    return Pin(gpio, Pin.IN).value()


def reading(gpio: int) -> "int | None":
    """None if nothing feeds the pin, so that its pull-up takes it above 3 V."""
    adc = ADC(Pin(gpio))
    low([gpio])
    floats = adc.read_u16() > 60_000
    adc = ADC(Pin(gpio))
    time.sleep_ms(2)
    return None if floats else adc.read_u16()


def beep(gpios: list, active_low: int, enable: list) -> None:
    try:
        for gpio in enable:
            Pin(gpio, Pin.OUT, value=1)
        for place, gpio in enumerate(gpios):
            PWM(Pin(gpio), freq=2000, duty_u16=32768, invert=bool(place or active_low))
        time.sleep_ms(600)
    finally:
        for gpio in gpios:
            Pin(gpio, Pin.OUT, value=active_low)
        for gpio in enable:
            Pin(gpio, Pin.OUT, value=0)
