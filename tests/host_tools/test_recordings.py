"""A recording of a game with a pack of one's own, and the film of a long game."""

import gc
import io
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from smiltis.language.sections import Sections
from smiltis_sim import pictures
from smiltis_sim.board.gadget import ALL_PACKS
from smiltis_sim.replay import replay, words_checksum
from support import ROOT, parse, smiltis

WORDS = ROOT / "tests/words/ru.csv"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    words = WORDS.read_text("utf-8").splitlines()[:1500]
    (folder / "ru.txt").write_text("\n".join(words), "utf-8")
    assert smiltis("pack", "build", folder / "ru.txt", "-o", folder / "ru.pack")[0] == 0
    record = ("--seed", 5, "--record", folder / "game.txt")
    assert smiltis("play", "--pack", folder / "ru.pack", *record)[0] == 0
    return folder


def test_a_recording_replays_on_its_own_pack_and_on_no_other(folder):
    game, own = folder / "game.txt", folder / "ru.pack"
    assert smiltis("replay", game, "--pack", own)[0] == 0
    assert smiltis("replay", game) == (
        2,
        f"{game}:2: this game was played with a ru.pack of one's own, and the built-in one has"
        " other words. Give that file with --pack\n",
    )
    other = folder / "other.pack"
    other.write_bytes(Path(ALL_PACKS["ru.pack"]).read_bytes())
    code, output = smiltis("replay", game, "--pack", other)
    assert (code, f"and {other} has other words" in output) == (2, True)


def test_an_older_recording_replays_and_other_cards_bring_a_hint(folder):
    old = folder / "old.txt"
    old.write_text("format 2\nset language ru\npower on\npress ok ok\nwait 3\nexpect cards Ы Ы Ы\n")
    code, output = smiltis("replay", old)
    assert (code, "give that file with --pack" in output) == (1, True)
    assert "--pack" not in smiltis("replay", old, "--pack", folder / "ru.pack")[1]
    lines = (folder / "game.txt").read_text("utf-8").splitlines(keepends=True)
    old.write_text("".join(line for line in lines if not line.startswith("needs")), "utf-8")
    assert smiltis("replay", old, "--pack", folder / "ru.pack")[0] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("needs xx 0123abcd", "played with a pack of one's own, 'xx'. Give that file with --pack"),
        ("needs ru", "needs takes a language's code and a checksum of eight hexadecimal digits"),
        ("needs ru 0123", "a checksum of eight"),
    ],
)
def test_a_need_that_cannot_be_met_or_read_is_named(tmp_path, line, cause):
    (tmp_path / "a.txt").write_text(line + "\nset language xx\nstart\n")
    code, output = smiltis("replay", tmp_path / "a.txt")
    assert (code, cause in output) == (2, True)


@pytest.mark.parametrize(("tag", "counts"), [(b"text", False), (b"list", True), (b"deck", True)])
def test_only_what_deals_the_cards_counts_for_the_checksum(tmp_path, tag, counts):
    pack = Path(ALL_PACKS["lv.pack"]).read_bytes()
    checksum = Sections(io.BytesIO(pack))[tag][2].to_bytes(4, "little")
    (tmp_path / "lv.pack").write_bytes(pack.replace(checksum, bytes(4), 1))
    assert (words_checksum(tmp_path / "lv.pack") != words_checksum(ALL_PACKS["lv.pack"])) == counts


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_a_film_has_each_frame_for_as_long_as_it_was_on_the_panel(runtime):
    frames, film = [], pictures.Film()
    scenario = parse("format 2; start; press ok; wait 4")
    ms = replay(scenario, runtime, lambda *frame: frames.append(frame)).ms
    for frame in frames:
        film.add(*frame)
    film.cut(ms)
    film.add(0, frames[-1][1])  # the next scenario begins as this one ends
    film.cut(200_000)
    film.save(file := io.BytesIO())
    shown = [
        (frame.info["duration"], frame.convert("RGB").tobytes())
        for frame in ImageSequence.Iterator(Image.open(file))
    ]
    lengths = [b[0] - a[0] for a, b in zip(frames, frames[1:], strict=False)] + [60_000]
    photos = [pictures.photo(glass, 3).convert("RGB").tobytes() for _, glass in frames]
    assert len(frames) > 4
    assert shown == list(zip(lengths, photos, strict=True))


def test_a_film_keeps_no_frame_but_the_last():
    film = pictures.Film()
    tracemalloc.start()
    for number in range(500):
        film.add(100 * number, number.to_bytes(1024))
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 500 * 1024
