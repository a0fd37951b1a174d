"""What a screen reader is told."""

import re

import pytest

import gallery
from smiltis_sim.web.inside.speech import describe
from support import ROOT

TEXTS = (ROOT / "sim/smiltis_sim/web/page/texts.js").read_text("utf-8")
PHRASES = set(re.findall(r'"say\.(\w+)"', TEXTS))
SAID = {
    "welcome-damaged": "Smiltis|✓ start   ≡ menu|The saved game was damaged",
    "ready": "Team 1|Use all 3|a word that has all three letters|Player 2|positions 16, 11, 22",
    "passwords": "cards S, T, A, R, E|joker|marked A|horse|palm|points 2|errors 1",
    "all-three": "cards R, B, T|points 0|errors 0",
    "chains-add": "upper S, P|lower T|hand A|beginning S, P, A|horse|points 2|errors 0",
    "sandglass": "points 2|errors 0",
    "paused": "Paused|≡ go on|seconds 39",
    "summary": "Team 1|points 5|errors 1|move 2",
    "summary-sandglass": "Team 1|points 5|errors 1",
    "won": "Winner Team 2|positions 2, 10",
    "menu-end": "Menu|End the game",
    "question-end": "End this game? Its score will be lost.|yes",
    "results": "Team 1|points 35|errors 2|Team 2|points 24|errors 1|Team 3|points 41|errors 0",
}


@pytest.mark.parametrize("name", [*SAID, "last-word", "ready-printed", "how-to", "self-test"])
def test_each_kind_of_screen_is_put_into_words(name):
    rig = gallery.reach(name, "en")
    phrases = describe(rig.app, rig.player.look()[0])
    assert {phrase for phrase, _ in phrases} <= PHRASES
    said = "|".join(f"{phrase} {blank}".removeprefix("plain").strip() for phrase, blank in phrases)
    assert said == SAID[name] if name in SAID else said
