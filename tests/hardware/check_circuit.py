"""The checks of the inputs, the circuit, the schematic and the board each catch their fault."""

import csv
import re
import shutil
from dataclasses import replace

import pytest
from smiltis_hardware import circuit_checks, dimensions, outlines, parts_list, pin_map
from smiltis_hardware.board import checks, films, gerbers, layout, pad_list, router
from smiltis_hardware.board.survey import Pad, survey
from smiltis_hardware.drawings.schematic import Schematic
from smiltis_hardware.faults import DesignError


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pins = [14, 16]", "not the two outputs of one PWM slice"),
        ("scl = 2", "GP2 cannot be PANEL_SCL of I2C bus 0"),
        ("reset = 25", "GP25, which is not on the Pico's header"),
        ("ok = 13\nskip = 16", "only one has `skip`"),
    ],
)
def test_a_pin_map_that_cannot_work_is_refused(root, d, tmp_path, line, message):
    folder = shutil.copytree(root / pin_map.WIRINGS, tmp_path / "wirings")
    for path in folder.glob("handheld*.toml"):
        path.write_text(re.sub(rf"(?m)^{line.split()[0]} = .*", line, path.read_text()))
    with pytest.raises(DesignError, match=message):
        pin_map.wired(folder, d.buttons)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ok = 22", "one board serves .*\n  ok differs"),
        ("sck = 21", "GP21 and GP19 are not the clock and the output of one SPI bus"),
        ("sck = 26", "GP26 and GP19 are not the clock and the output of one SPI bus"),
        ("dc = 4", "PANEL_SDA and PANEL_DC are both on GP4"),
        ("cs = []", "handheld-spi.toml:\n  panel.cs: .* valid integer"),
    ],
)
def test_a_large_panels_wiring_that_the_board_cannot_serve_is_refused(
    root, d, tmp_path, line, message
):
    path = shutil.copytree(root / pin_map.WIRINGS, tmp_path / "wirings") / "handheld-spi.toml"
    path.write_text(re.sub(rf"(?m)^{line.split()[0]} = \d+", line, path.read_text()))
    with pytest.raises(DesignError, match=message):
        pin_map.wired(path.parent, d.buttons)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (r"\nheight = \d+", "\nheight = 101", "board.height: .* less than or equal to 100"),
        (r"key_stop = [\d.]+", "key_stop = 4", "case.key_stop: .* less than 3.6"),
        (r"\nwall =", "\nwal =", "case.wal: Extra"),
        (r"size = \[\d+, \d+\] }", "size = [3, 3] }", "buttons.undo: .* size of 7"),
        (r"\[board\]", "[board", "dimensions.toml: .*line"),
    ],
)
def test_a_bad_dimension_is_named(root, tmp_path, old, new, message):
    path = tmp_path / "dimensions.toml"
    path.write_text(re.sub(old, new, (root / "hardware/dimensions.toml").read_text(), count=1))
    with pytest.raises(DesignError, match=message):
        dimensions.load(path)


def test_a_file_from_windows_is_read_or_its_encoding_is_named(root, d, tmp_path):
    path, text = tmp_path / "dimensions.toml", (root / "hardware/dimensions.toml").read_text()
    path.write_text(text, "utf-8-sig", newline="\r\n")
    assert dimensions.load(path) == d
    path.write_text(text, "utf-16")
    with pytest.raises(DesignError, match="save it as UTF-8"):
        dimensions.load(path)


@pytest.mark.parametrize(
    ("ref", "changes", "message"),
    [
        ("D1", {"nets": ("CELLS", "VSYS")}, "USB would charge the cells"),
        ("SW9", {"nets": ("", "CELLS", "VSYS")}, "reversed cells would drive current"),
        ("SW9", {"nets": ("GATE", "CELLS", "GATE")}, "still drain with the switch off"),
        ("SW9", {"nets": ("", "CELLS", "")}, "do not feed the Pico"),
        ("Q1", {"nets": ("GATE", "CELLS_MINUS", "GND")}, "still drain with the switch off"),
        ("Q1", {"nets": ("CELLS_MINUS", "GND", "GATE")}, "do not feed the Pico"),
        ("D1", {"nets": ("VSYS", "GATE")}, "SW9 carries the Pico's current"),
        ("R5", {"nets": ("GATE", "GND")}, "Q1 would stay on"),
        ("R5", {"nets": ("CELLS", "CELLS_MINUS")}, "still drain with the switch off"),
        ("JP1", {"nets": ("GND", "3V3", "PANEL_1", "PANEL_2")}, "JP1 cannot give the panel"),
        ("C1", {"nets": ("GND", "GND")}, "C1 is shorted"),
        ("R1", {"value": "2200"}, "less than 80"),
        ("R3", {"value": "10k"}, "R3 lets the bus rise in 424 ns"),
    ],
)
def test_a_harmful_circuit_is_refused(circuit, ref, changes, message):
    assert list(circuit_checks.faults(circuit)) == []
    circuit[ref] = replace(circuit[ref], **changes)
    assert message in "\n".join(circuit_checks.faults(circuit))


def test_piezo_resistors_that_overload_the_pins_are_refused(circuit):
    circuit |= {ref: replace(circuit[ref], value="47") for ref in ("R1", "R2")}
    assert "more than the pins' 50 mA" in "\n".join(circuit_checks.faults(circuit))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("carries_ma = 1500", "carries_ma = 500", "large panel:\n.* 313 mA, .* mosfet's .* is 500"),
        ("carries_ma = 1000", "", "small panel:\n.* 98 mA, .* diode's .* is 0"),
        ("draws_ma = 196", "draws_ma = 298", "298 mA is drawn from 3V3: keep to 200"),
        ("least = 40", "least = 0", "least: .* greater than 0"),
        ("draws_ma = 40", "", "no panel says what it draws"),
        ("draws_ma = 40", "draw_ma = 40", "part.1.draw_ma: Extra"),
        ("eur = 5.50", 'eur = "5,50"', "part.0.eur: .* valid number"),
        ("count = [0, 2, 2]", "count = [2, 2]", "count.2: Field required"),
    ],
)
def test_a_weak_part_or_a_bad_entry_is_named(root, circuit, tmp_path, old, new, message):
    path = tmp_path / "catalogue.toml"
    path.write_text((root / "hardware/catalogue.toml").read_text().replace(old, new))
    with pytest.raises(DesignError, match=message):
        parts_list.write(tmp_path / "parts.csv", path, circuit)


def test_least_orders_and_postage_are_added_to_the_builds_that_need_them(root, circuit, tmp_path):
    def totals(more):
        path = tmp_path / "catalogue.toml"
        path.write_text((root / "hardware/catalogue.toml").read_text() + more)
        parts_list.write(tmp_path / "parts.csv", path, circuit)
        rows = list(csv.reader((tmp_path / "parts.csv").read_text().splitlines()))
        return [float(cell) for row in rows[-4:] for cell in row[2:5]]

    more = """
    [[part]]
    name = "Thing"
    order = ""
    substitutes = ""
    count = [0, 2, 7]
    eur = 1
    least = 5
    [[parcel]]
    name = "Shop"
    count = [1, 0, 1]
    eur = [10, 20]
    """
    added = [after - before for after, before in zip(totals(more), totals(""), strict=True)]
    assert added == pytest.approx([0, 2, 7, 0, 5, 7, 10, 5, 17, 20, 5, 27])


def test_the_pad_list_has_the_boards_pads(root, board):
    listed, surveyed = pad_list.load(root / "hardware/board/pads.toml"), survey(board)
    assert listed.keys() == surveyed.keys()
    for ref, part in surveyed.items():
        assert listed[ref].on_back == part.on_back
        for read, pad in zip(listed[ref].pads, part.pads, strict=True):
            assert replace(read, area=pad.area) == pad
            assert read.area.bounds == pytest.approx(pad.area.bounds, abs=0.02)


def test_a_schematic_of_another_circuit_is_refused(circuit, tmp_path):
    circuit["D1"] = replace(circuit["D1"], nets=circuit["D1"].nets[::-1])
    with pytest.raises(DesignError, match="a short joins CELLS and VSYS"):
        Schematic(circuit).write(tmp_path / "schematic.pdf")


def test_a_missing_track_shows_in_kicad_and_in_the_gerbers(board, d, tmp_path):
    assert list(checks.rule_faults(board)) == []
    for track in [track for track in board.GetTracks() if track.GetNetname() == "ok"]:
        board.Delete(track)
    board.BuildConnectivity()
    assert "KiCad does not report 0 unconnected pads" in checks.rule_faults(board)
    gerbers.write(board, tmp_path / "board.zip")
    layers = films.expose(tmp_path / "board.zip", d)
    assert list(checks.copper_faults(layers, survey(board))) == ["ok is in 2 pieces"]


def test_a_net_that_others_wall_in_is_laid_first_or_named():
    """A wall has a gap at y = 0 for one track a layer, and one at y = 5 for thin tracks only."""

    def pad(net, at, size=(1, 1)):
        return Pad("1", net, at, True, outlines.oblong(at, size))

    pads = [pad("", (0, y), (2, long)) for y, long in ((-5.8, 10), (2.7, 3.8), (10.56, 10))]
    pads += [pad(net, (x, y)) for net, y in (("A", 0), ("B", -2.54), ("C", 2.54)) for x in (-6, 6)]
    area, thin = outlines.oblong((0, 0), (18, 14)), {"A": 0.3, "B": 0.3}
    tracks = router.route(pads, thin | {"C": 0.9}, area, (0, 0)).tracks
    assert list(dict.fromkeys(track.net for track in tracks)) == ["C", "A", "B"]
    with pytest.raises(DesignError, match="no room for a track of C"):
        router.route(pads, thin | {"C": 1.5}, area, (0, 0))


def test_a_part_off_the_board_is_named(circuit, d, tmp_path):
    moved = d.model_copy(update={"layout": d.layout.model_copy(update={"diode": (60, 40)})})
    with pytest.raises(DesignError, match="D1 lies off the board"):
        layout.write(tmp_path / "board.kicad_pcb", circuit, moved)
