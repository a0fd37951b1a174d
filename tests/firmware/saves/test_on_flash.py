"""Long runs on MicroPython, with real littlefs on a model of the flash."""

import real_runtime


def test_power_is_cut_at_every_program_and_erase_of_a_game():
    figures = real_runtime.run("power_cuts.py")
    assert figures["cuts"] == 4 * (figures["programs"] + figures["erases"]) > 1000
    assert 0 < figures["new"] < figures["cuts"]


def test_a_typical_turn_erases_at_most_five_times():
    figures = real_runtime.run("flash_wear.py", 30)
    assert 0 < figures["most_in_a_turn"] <= 5


def test_a_short_soak():
    figures = real_runtime.soak(6000, 1)
    assert all(figures[key] for key in ("cuts", "torn", "faults", "turns", "erases", "changes"))
    assert all(figures[key] for key in ("struck", "helped", "early"))
