"""`backup` and `restore`, with the real mpremote."""

import zipfile
from pathlib import Path

import pytest

from fake_pico import FakePico
from smiltis import paths
from smiltis.saves.stored_file import wrap
from smiltis_sim import stored
from smiltis_sim.board.gadget import BUILT_IN_PACKS
from smiltis_sim.text_file import InputError
from smiltis_tools.install import backups
from smiltis_tools.install.bundle import bundle
from smiltis_tools.upkeep import user_files, zip_file
from smiltis_tools.upkeep.link import Refusal
from support import Rig, smiltis

FILES = bundle(BUILT_IN_PACKS)
SAVES = Rig("set teams 3; set sound off; start; press ok; wait 3; press ok ok").disk.files
GAME, (SETTINGS, SPARE) = paths.GAME, paths.SETTINGS


def test_a_backup_carries_game_and_settings_to_another_gadget(tmp_path):
    backup = tmp_path / "backup.zip"
    assert FakePico(tmp_path, FILES | SAVES).run("backup", backup)[0] == 0
    assert "exists already" in smiltis("backup", backup)[1]
    theirs = Rig("start; press ok").disk.files
    pico = FakePico(tmp_path, FILES | theirs)
    assert pico.run("restore", backup)[0] == 0
    assert pico.files() == FILES | SAVES | {path + ".old": data for path, data in theirs.items()}


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (None, "no backup"),
        ({"data/settings": SAVES["/data/settings"]}, "not made by"),
        ({"smiltis-backup.txt": "2"}, "newer version"),
        (
            {"smiltis-backup.txt": "1", "data/game/save": SAVES["/data/game/save"][:-1]},
            "is damaged",
        ),
    ],
)
def test_a_bad_backup_is_refused_before_a_board_is_looked_for(tmp_path, entries, cause):
    (tmp_path / "b.zip").write_text("text")
    if entries:
        with zipfile.ZipFile(tmp_path / "b.zip", "w") as zipped:
            for name, data in entries.items():
                zipped.writestr(name, data)
    code, output = smiltis("restore", tmp_path / "b.zip")
    assert (code, cause in output) == (2, True)


@pytest.mark.parametrize(("theirs", "ours"), [("SH1106", None), ("SSD1306", "SSD1309")])
def test_the_board_keeps_its_kind_of_panel(tmp_path, theirs, ours):
    backup = tmp_path / "backup.zip"
    backup.write_bytes(backups.archive(SAVES | stored.with_settings(SAVES, {"panel": theirs})))
    pico = FakePico(tmp_path, FILES | stored.with_settings({}, {"panel": ours} if ours else {}))
    assert pico.run("restore", backup)[0] == 0
    settings, files = pico.started()["settings"], pico.files()
    assert (settings["panel"], settings["teams"]) == (ours or "SSD1306", 3)
    assert files[SETTINGS] == files[SPARE]


@pytest.mark.parametrize(
    ("odd", "left_out"),
    [
        ({GAME: b""}, [GAME]),
        ({SETTINGS: b"oops"}, [SETTINGS]),
        ({SETTINGS: b"", SPARE: b""}, [SETTINGS, SPARE]),
        ({GAME: wrap(200, b"newer"), GAME + "-v1": SAVES[GAME]}, []),
        ({SETTINGS: wrap(1, b"[]"), SPARE: wrap(1, b"[]")}, []),
    ],
)
def test_whatever_backup_wrote_is_restored(tmp_path, odd, left_out):
    backup = tmp_path / "backup.zip"
    code, output = FakePico(tmp_path, SAVES | odd).run("backup", backup)
    assert (code, [path for path in SAVES if f"{path} is damaged" in output]) == (0, left_out)
    pico = FakePico(tmp_path)
    assert pico.run("restore", backup)[0] == 0
    assert pico.files().get(GAME) == (None if GAME in left_out else (SAVES | odd)[GAME])


def test_a_damaged_copy_of_the_settings_in_an_older_backup_is_mended_from_the_other(tmp_path):
    (tmp_path / "b.zip").write_bytes(backups.archive(SAVES | {SETTINGS: b"oops"}))
    pico = FakePico(tmp_path, FILES | Rig("set teams 5; start").disk.files)
    assert pico.run("restore", tmp_path / "b.zip")[0] == 0
    assert SAVES.items() <= pico.files().items()


def test_a_backup_with_any_byte_changed_or_cut_off_is_refused_or_gives_every_file(monkeypatch):
    good, refused = backups.archive(SAVES), 0
    flipped = [
        good[:n] + bytes([good[n] ^ bits]) + good[n + 1 :]
        for n in range(len(good))
        for bits in (1, 8, 128)
    ]
    for data in flipped + [good[:n] for n in range(len(good))]:
        monkeypatch.setattr(backups, "read_bytes", lambda *_, data=data: data)
        try:
            assert backups.read_archive(Path("b.zip")) == SAVES
        except InputError:
            refused += 1
    assert refused > len(good) * 3


def test_the_page_s_zip_reader_also_refuses_a_changed_backup_or_gives_every_file():
    good, refused = zip_file.pack(user_files.as_entries(SAVES)), 0
    flipped = [good[:n] + bytes([good[n] ^ 1]) + good[n + 1 :] for n in range(len(good))]
    for data in flipped + [good[:n] for n in range(len(good))]:
        try:
            assert user_files.from_entries(zip_file.unpack(data)) == SAVES
        except Refusal:
            refused += 1
    assert refused > len(good) * 1.5


def test_the_page_and_the_command_read_each_other_s_backups(tmp_path):
    (tmp_path / "b.zip").write_bytes(zip_file.pack(user_files.as_entries(SAVES)))
    assert backups.read_archive(tmp_path / "b.zip") == SAVES
    assert user_files.from_entries(zip_file.unpack(backups.archive(SAVES))) == SAVES


def test_a_backup_that_was_unpacked_and_zipped_again_reads_the_same(tmp_path):
    with zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.mkdir("smiltis-backup")
        zipped.writestr("__MACOSX/smiltis-backup/._smiltis-backup.txt", "finder")
        zipped.writestr("smiltis-backup/smiltis-backup.txt", "1\r\n")
        for path, data in SAVES.items():
            zipped.writestr("smiltis-backup" + path, data)
    assert user_files.from_entries(zip_file.unpack((tmp_path / "b.zip").read_bytes())) == SAVES
    assert backups.read_archive(tmp_path / "b.zip") == SAVES


def test_restore_says_if_the_backup_s_language_is_not_on_the_board(tmp_path):
    (tmp_path / "b.zip").write_bytes(backups.archive(stored.with_settings({}, {"language": "uk"})))
    code, output = FakePico(tmp_path, FILES).run("restore", tmp_path / "b.zip")
    assert (code, "no pack for the language 'uk'" in output) == (0, True)


def test_a_full_board_is_called_full_and_keeps_its_game(tmp_path):
    (tmp_path / "b.zip").write_bytes(backups.archive({GAME: wrap(200, bytes(60_000))}))
    files = SAVES | {"/big": bytes(1_380_000)}
    pico = FakePico(tmp_path, files)
    code, output = pico.run("restore", tmp_path / "b.zip")
    assert (code, "flash is full" in output) == (2, True)
    assert files.items() <= pico.files().items()
