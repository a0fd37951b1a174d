"""What a screen reader is told."""

import pytest

import gallery

_READY = "Team ●|Use all 3|A word with all 3 in it|T B R → rabbit|Player 2 explains"
SAID = {
    "welcome-damaged": "Smiltis|How many teams? 2|↻ Usual game ~35 min|★ levels, house rules"
    "|✓ start  ≡ menu|The save was damaged",
    "ready": _READY + "|positions ● 16, ▲ 11, ◻ 22|finish 30",
    "countdown": "3",
    "passwords": "cards S, T, A, R, E|joker|marked A|horse|palm|points 2|errors 1",
    "passwords-bonus": "cards S, T, A, R, E|joker|marked T|horse|palm|points 1|errors 0"
    "|An animal? ★+1  A body part? ★+1",
    "all-three": "cards R, B, T|points 0|errors 0",
    "chains-add": "upper S, P|lower T|hand A|beginning S, P, A|horse|points 2|errors 0"
    "|An animal? ★+1",
    "sandglass": "points 2|errors 0",
    "paused": "Paused|≡ go on|↻ dispute a word|seconds 39",
    "summary": "Team ●|points 5|errors 1|move 2|space 2|≡ review the words",
    "summary-sandglass": "Team ●|points 5|errors 1|≡ review the words",
    "review-struck": "Word 3/3|cards S, P, A|points 1|struck out",
    "won": "Winner Team ▲|Wins:  ●0 ▲1|positions ● 2, ▲ 10|finish 10",
    "menu-end": "Menu|End the game",
    "question-end": "End this game? Its score will be lost.|yes",
    "results": "Team ●|Wins: 0|space 2|points 5|errors 1|best 5"
    "|Winner Team ▲|Wins: 1|space 10|points 21|errors 1|best 21",
}


@pytest.mark.parametrize("name", SAID)
def test_a_screen_is_put_into_words(name):
    phrases = gallery.reach(name, "en").app.ui.describe()
    said = "|".join(f"{phrase} {blank}".removeprefix("plain").strip() for phrase, blank in phrases)
    assert said == SAID[name]
