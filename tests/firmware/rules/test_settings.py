"""A setting is declared once. Its stored value and its place in scenarios follow."""

import pytest

from smiltis.device import files
from smiltis.rules.modes import MODES
from smiltis.rules.settings import SETTINGS, EachTeam, Pattern, Several
from smiltis.saves import saved_game, saved_settings
from smiltis.saves.stored_file import StoredFile, wrap
from smiltis.ui.screens.turn import VIEWS
from smiltis_sim.scenario import key_of, switch_words
from support import PACKS, ROOT, Rig


def another_value(setting):
    """One that is not its default: as a scenario writes it, and as it is held."""
    if isinstance(setting.default, bool):
        return switch_words(setting)[not setting.default], not setting.default
    values = ["12"] if isinstance(setting, Pattern) else setting.values or PACKS
    value = next(value for value in values if value != setting.default)
    return value, {EachTeam: [value] * 6, Several: [value]}.get(type(setting), value)


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_a_scenario_sets_it_the_file_keeps_it_and_the_docs_list_it(setting):
    word, value = another_value(setting)
    settings = Rig(f"set {key_of(setting)} {word}; power on").app.table.settings
    assert vars(settings) == vars(type(settings)()) | {setting.name: value}
    assert setting.allows(setting.initial())
    assert not setting.allows(1.5)
    assert f"| `{key_of(setting)}` |" in (ROOT / "docs/scenarios.md").read_text("utf-8")


def test_each_mode_has_its_number_its_view_and_its_texts():
    assert [mode.turn.mode for mode in MODES] == list(range(len(VIEWS)))
    for number in range(len(VIEWS)):
        assert {f"hint.mode-{number}", f"mode.{number}", f"task.{number}", f"how.{number}"} <= {
            *PACKS["lv"].texts
        }


def test_a_decoder_is_told_the_version_of_its_file():
    rig = Rig("start")
    rig.disk.files["/data/old"] = wrap(2, b"body")
    slot = StoredFile(files, "/data/old", 3)
    assert slot.read(lambda *told: told) == (b"body", 2)
    slot.save(b"body")
    assert rig.disk.files["/data/old"] == wrap(3, b"body")
    for decode in (
        saved_settings.decode,
        lambda *told: saved_game.decode(*told, None),
    ):
        with pytest.raises(ValueError, match="version"):
            decode(b"", 0)
