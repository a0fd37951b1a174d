"""A table's own words and own pack on the game's page."""

import base64
import itertools
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games import replayed, saved
from phone import FULL, KEY, PACKAGES
from smiltis import paths
from smiltis.saves.stored_file import wrap
from smiltis_sim import own_words
from smiltis_sim.board.gadget import ALL_PACKS
from support import EVERY_PACK, TESTS, smiltis

MARKUP = "<img src=x onerror=alert(1)>"
LONGEST = ["".join(end).rjust(24, "ā") for end in itertools.product("aeiklmst", repeat=3)][:500]
LATVIAN = EVERY_PACK["lv"]


@pytest.fixture
def table(new_phone):
    """In Latvian, past the introduction."""

    def table(scenario="set language lv; power on", **options):
        phone = new_phone(look=None, reduced_motion="reduce")
        return phone.open(saved(scenario), **options)

    return table


@pytest.fixture(scope="module")
def own_pack(tmp_path_factory):
    """A language that the site lacks, as `smiltis pack build` makes it."""
    path = tmp_path_factory.mktemp("pack") / "mans.pack"
    options = ("--code", "xx", "--name", "Mana", "-o", path)
    assert smiltis("pack", "build", TESTS / "words/ru.csv", *options)[0] == 0
    return path


def type_words(phone, text):
    phone.page.tap("#table [data-own-words]")
    phone.page.fill("#own-text", text)


def listed(phone, name="list"):
    return [" ".join(t.split()) for t in phone.page.locator(f"#own-{name} li").all_inner_texts()]


def kept(phone):
    return bytes.fromhex(json.loads(phone.stored())["files"].get(paths.OWN_WORDS, ""))


def fragment(file):
    return "#words=" + base64.urlsafe_b64encode(file).decode().rstrip("=")


def follow(phone, fragment):
    phone.page.goto(phone.url + fragment)
    phone.page.wait_for_selector("#own-words[open]")
    return phone.page.inner_text("#own-body")


def close(phone):
    phone.page.keyboard.press("Escape")
    phone.until("!location.hash")


def hand_pack(phone, name, data):
    phone.page.set_input_files("#pack-file", {"name": name, "mimeType": "", "buffer": data})


def open_pack(phone, path, name):
    phone.page.tap("#language")
    with phone.page.expect_navigation():
        hand_pack(phone, path.name, path.read_bytes())
    expect(phone.page.locator("#language-name")).to_have_text(name)
    return phone.ready().until_fetched().wait(1000)


def test_typed_words_are_shown_as_understood_and_kept(table):
    phone = table()
    phone.tap("seconds 30")
    type_words(phone, f"1. Kak\u0327is, ZIRGS\nsuns – dog\n\nab\nquiz\n{MARKUP}\nzirgs\n🐈aķis")
    assert listed(phone) == ["kaķis", "zirgs"]
    assert listed(phone, "faults") == [
        "2. suns – dog nav viens vārds.",
        "4. ab ir īsāks par 3 burtiem.",
        "5. quiz satur zīmi, kuras nav nevienā kartītē: q",
        f"6. {MARKUP} nav viens vārds.",
        "8. 🐈aķis satur zīmi, kuras nav nevienā kartītē: 🐈",
    ]
    phone.page.evaluate((PACKAGES / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    phone.context.clock.resume()
    assert phone.page.evaluate("axe.run('#own-words').then((found) => found.violations)") == []
    phone.page.tap("#own-use")
    assert kept(phone) == own_words.encode(["kaķis", "zirgs"], LATVIAN)
    assert phone.notice == "Spēlē ir savi vārdi: 2"
    phone.reload()
    assert phone.page.inner_text("#table [data-own-words]").strip() == "Savi vārdi: 2"
    assert phone.page.get_attribute("[data-pick='seconds 30']", "aria-pressed") == "true"


def test_a_list_given_in_mid_game_leads_the_cards_and_replays(table, tmp_path):
    phone = table("set language lv; start")
    words = "kaķis zirgs vista cūka pele lācis zaķis vilks ezis varde".split()
    phone.tap("menu")
    type_words(phone, ", ".join(words))
    phone.page.tap("#own-use")
    phone.wait(1000).tap("ok").wait(3500)
    for _ in range(3):
        cards = replayed(phone.tap("menu"), tmp_path)["cards"].lower()
        assert any(all(cards.count(c) >= word.count(c) for c in word) for word in words), cards
        phone.wait(1000).tap("menu", ms=3500).tap("ok")


def test_the_longest_list_is_kept_replaced_and_removed(table, tmp_path):
    phone = table()
    type_words(phone, "\n".join([*LONGEST, "suns"]))
    assert listed(phone, "faults") == ["501. suns ir aiz tiem 500 vārdiem, kas ietilpst."]
    phone.page.tap("#own-use")
    phone.reload().page.tap("#table [data-own-words]")
    assert phone.page.input_value("#own-text").split() == LONGEST
    phone.page.fill("#own-text", "suns " * 100_000)
    assert listed(phone, "faults") == ["Tas ir daudz vairāk par 500 vārdiem."]
    assert phone.page.is_disabled("#own-use")
    phone.page.fill("#own-text", "suns")
    close(phone)
    phone.page.tap("#table [data-own-words]")
    assert listed(phone) == ["suns"]  # closing lost nothing
    phone.page.tap("#own-use")
    assert kept(phone) == own_words.encode(["suns"], LATVIAN)
    phone.page.tap("#table [data-own-words]")
    phone.page.once("dialog", lambda question: question.accept())
    phone.page.tap("#own-remove")
    assert phone.page.inner_text("#table [data-own-words]").strip() == "Ierakstīt savus vārdus"
    assert kept(phone) == own_words.encode([], LATVIAN)
    phone.wait(1000).tap("ok").tap("ok").wait(3500)
    assert replayed(phone, tmp_path)["cards"]


def test_a_link_is_taken_only_after_a_question(table, new_phone, tmp_path):
    teacher = table()
    type_words(teacher, "\n".join(LONGEST))
    teacher.page.tap("#own-share")
    link = teacher.page.input_value("#own-link").removeprefix(teacher.url)
    assert link == fragment(own_words.encode(LONGEST, LATVIAN))
    pupil = new_phone(look=None, locale="en")
    assert "Do you want to play with them?" in follow(pupil, link)
    assert listed(pupil) == LONGEST
    pupil.page.tap("#own-refuse")
    pupil.until("!location.hash")
    assert (kept(pupil), pupil.language) == (b"", "en")
    follow(pupil, link)  # the page is open this time
    pupil.page.tap("#own-use")
    assert (kept(pupil), pupil.language) == (own_words.encode(LONGEST, LATVIAN), "lv")
    assert replayed(pupil, tmp_path)["screen"] == "welcome"


def test_a_bad_link_says_why_and_changes_nothing(table):
    phone, file = table(), own_words.encode(["suns", "kaķis"], LATVIAN)
    good = fragment(file)
    name = b"<i>x</i> ABC"
    foreign = wrap(1, bytes([1, 0, 1, 0, len(name)]) + name + b"\0\0\0\1\2\xff")
    past_the_alphabet = wrap(1, file[3:-6] + b"\xf0\xff")
    damaged = [good[:-1], good[:-2], good[:-3], good[:40] + "_" + good[41:], good + "%3C"]
    for link in [*damaged, "#words=", fragment(past_the_alphabet), fragment(wrap(2, file[3:-4]))]:
        assert "bojāti vai aprauti" in follow(phone, link), link
        close(phone)
    assert "par garu" in follow(phone, good + "A" * 20_000)
    close(phone)
    assert "kuras šeit nav: <i>x</i>." in follow(phone, fragment(foreign))
    assert (kept(phone), phone.page.locator("#own-use").count()) == (b"", 0)


def test_an_own_pack_plays_offline_replays_and_is_removed(table, host, own_pack, tmp_path):
    phone = open_pack(table().until_kept(), own_pack, "Mana")
    phone.go_offline(host).reload().wait(1000)
    assert (phone.language, phone.notice) == ("xx", None)
    type_words(phone, "Ёжик")
    assert len(listed(phone)) == 1
    phone.page.tap("#own-use")
    phone.wait(1000).tap("ok").tap("ok").wait(3500)
    recording = phone.download(tmp_path / "game.txt")
    assert "expect cards" in recording.read_text("utf-8")
    assert smiltis("replay", recording, "--pack", own_pack)[0] == 0
    code, output = smiltis("replay", recording)
    assert code == 2 and "Give that file with --pack" in output
    phone.page.tap("#language")
    with phone.page.expect_navigation():
        phone.page.tap("#pack-remove")
    phone.ready().wait(1000)
    assert (phone.language, phone.screen, phone.stored(".pack")) == ("lv", "paused", None)
    assert replayed(phone.tap("menu", ms=3500).tap("ok"), tmp_path)["points"] == "1"


def test_an_own_pack_takes_the_place_of_a_built_in_one(table, host, tmp_path):
    phone = open_pack(table(), Path(ALL_PACKS["ru.pack"]), "Русский")
    assert "ru" not in host.packs_sent()
    assert replayed(phone.tap("ok"), tmp_path)["screen"] == "ready"
    assert "needs ru " in (tmp_path / "game.txt").read_text("utf-8")


def test_a_damaged_pack_is_refused_by_name(table, own_pack):
    phone, whole = table(), own_pack.read_bytes()
    places = (4, 900, len(whole) - 1)
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    phone.page.tap("#language")
    for number, data in enumerate([*flipped, whole[:-9], b"", b"suns", whole + bytes(1 << 20)]):
        hand_pack(phone, f"{MARKUP}{number}", data)
        expect(phone.page.locator("#pack-said")).to_contain_text(f"{MARKUP}{number} nav valodas")
    phone.page.evaluate(f"() => {{ {FULL} }}")
    hand_pack(phone, "mans.pack", whole)
    expect(phone.page.locator("#pack-said")).to_contain_text("mans.pack nevar saglabāt")
    assert (phone.stored(".pack"), phone.language) == (None, "lv")


@pytest.mark.parametrize(("version", "end"), [(1, -8), (2, None)])
def test_a_kept_pack_that_is_damaged_or_newer_is_named_and_left(table, own_pack, version, end):
    phone, data = table(), base64.b64encode(own_pack.read_bytes()).decode()
    item = json.dumps({"format": version, "file": "mans.pack", "data": data[:end]})
    phone.page.evaluate("([key, item]) => localStorage.setItem(key, item)", [KEY + ".pack", item])
    assert "neizdodas ielādēt: mans.pack" in phone.reload().notice
    assert (phone.screen, phone.stored(".pack")) == ("welcome", item)


@pytest.mark.parametrize("dealing", ["fair", "blind"])
def test_the_help_leads_to_own_words_and_blind_dealing_is_warned_of(table, dealing):
    phone = table(f"set language en; set dealing {dealing}; start")
    phone.page.tap("#help")
    phone.page.tap("dialog[open] [data-own-words]")
    phone.page.fill("#own-text", "cat, dog")
    assert listed(phone) == ["cat", "dog"]
    assert ("Dealing is blind" in phone.page.inner_text("#own-body")) == (dealing == "blind")
