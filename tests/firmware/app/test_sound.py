"""The buzzer, as its two pins show it."""

from smiltis.app.sounds import TUNES
from smiltis.device.wiring import HANDHELD
from support import Rig


def tune(rig, text):
    rig.wires.tones.clear()
    rig.do(text)
    start = rig.wires.tones[0][0] if rig.wires.tones else 0
    return tuple((ms - start, hertz) for ms, hertz in rig.wires.tones)


def pins_are_low(rig):
    return not rig.wires.pwm and not any(map(rig.wires.level, HANDHELD.buzzer))


def test_each_event_has_a_sound_of_its_own_that_ends_with_the_pins_low():
    rig, pitches = Rig("set length 10; deck K A S T E; start; press ok; wait 3"), set()
    for before, text in [
        ("", "press ok"),
        ("", "press error"),
        ("", "press bonus"),
        ("wait 47.5", "wait 0.7"),  # ten seconds left
        ("wait 9", "wait 2"),  # time up
        ("press deal; wait 1; press" + " right" * 22, "press ok; wait 1"),
    ]:
        rig.do(before)
        pitches.add(tuple(hertz for _, hertz in tune(rig, text)))
        assert pins_are_low(rig)
    assert rig["screen"] == "won"
    assert len(pitches - {()}) == 6
    assert rig.wires.complaints == []  # no sleep stopped a tone


def test_a_press_is_taken_in_mid_tune_and_does_not_cut_time_up_short():
    quiet, frantic = (Rig("set seconds 15; start; press ok; wait 3; wait 14.3") for _ in range(2))
    notes = tune(frantic, "wait 0.2; tap ok; expect screen summary; wait 2")
    assert [hertz for _, hertz in notes] == [hertz for _, hertz in tune(quiet, "wait 2.3")]


def test_the_two_pins_swing_against_each_other_and_volume_narrows_the_pulse():
    duties = []
    for volume in (1, 2, 3, 4):
        rig = Rig()
        rig.player.start({"volume": volume}, [], 1)
        pwm = rig.do("touch ok; wait 0.03").wires.pwm
        (_, duty, inverted), other = (pwm[pin] for pin in HANDHELD.buzzer)
        assert (inverted, other[1:]) == (False, (65535 - duty, True))
        duties.append(duty)
    assert duties == sorted(set(duties))
    assert duties[-1] == 32768


def test_a_mistake_is_as_long_in_the_piezo_s_loud_band_as_a_point():
    def loud_ms(event):
        return sum(ms for hertz, ms in TUNES[event][1] if 3500 <= hertz <= 4200)

    assert loud_ms("mistake") >= loud_ms("point") > 0


def test_the_mute_is_remembered():
    rig = Rig("power on; press menu; choose menu.sound; press menu; power off; power on")
    assert tune(rig, "press ok ok; wait 3; press ok error; wait 62") == ()
    assert rig["screen"] == "last-word"
