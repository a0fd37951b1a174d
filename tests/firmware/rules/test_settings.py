"""A setting is declared once. Its record, its line in a menu and its place in scenarios follow."""

import pytest

from smiltis.device import files
from smiltis.rules.modes import MODES
from smiltis.rules.settings import SETTINGS, Setting, Several
from smiltis.saves import saved_game, saved_settings
from smiltis.saves.stored_file import StoredFile, wrap
from smiltis.ui.routes import VIEWS
from support import PACKS, ROOT, Rig


def another_value(setting):
    """One that is not its default: as a scenario writes it, and as it is held."""
    if isinstance(setting.default, bool):
        return setting.words[not setting.default], not setting.default
    value = next(v for v in setting.offered or setting.values or PACKS if v != setting.default)
    return value, [value] * 6 if setting.each_team else [value] if type(
        setting
    ) is Several else value


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_a_scenario_sets_it_the_record_keeps_it_and_the_docs_list_it(setting):
    word, value = another_value(setting)
    settings = Rig(f"set {setting.key} {word}; power on").app.table.settings
    assert vars(settings) == vars(type(settings)()) | {setting.name: value}
    assert setting.allows(setting.initial())
    assert not setting.allows(1.5)
    assert f"| `{setting.key}` |" in (ROOT / "docs/scenarios.md").read_text("utf-8")


def test_a_misspelt_field_is_not_taken():
    with pytest.raises(AttributeError, match="fixd"):
        Setting("new", True, fixd=True)


def test_each_mode_has_its_number_its_view_and_its_texts():
    assert [mode.turn.mode for mode in MODES] == list(range(len(VIEWS)))
    for number, route in enumerate(VIEWS):
        assert {route.hint, f"mode.{number}", f"task.{number}", f"how.{number}"} <= {
            *PACKS["lv"].texts
        }


def test_a_decoder_is_told_the_version_of_its_record():
    rig = Rig("start")
    rig.disk.files["/data/old"] = wrap(2, b"body")
    slot = StoredFile(files, "/data/old", 3)
    assert slot.read(lambda *told: told) == (b"body", 2)
    slot.save(b"body")
    assert rig.disk.files["/data/old"] == wrap(3, b"body")
    for decode in (
        saved_settings.decode,
        lambda *told: saved_game.decode(told[0], None, told[1]),
    ):
        with pytest.raises(ValueError, match="version"):
            decode(b"{}", 0)
