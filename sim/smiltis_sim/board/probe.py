"""Reads what a scenario can `expect` out of the running firmware.

It imports none of that: on a chip, a second copy of the rules would not fit beside the linked one.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from smiltis.app.loop import App
    from smiltis.rules.game import Game

NOTHING = "-"
_LETTER, _CHAINS = 0x3F, 3  # as in `rules.cards` and `rules.turn`


def read(app: "App | None") -> "dict[str, str]":
    """Every key that has a value now. The others read as NOTHING."""
    if app is None:
        return {"screen": "off"}
    facts = {"screen": app.ui.screen.name, "notice": app.ui.notice}
    facts["wins"] = " ".join([str(wins) for wins in app.table.evening.wins])
    if app.table.game:
        facts.update(_read_game(app.table.game))
    return {key: str(value) for key, value in facts.items() if value not in (None, "")}


def _read_game(game: "Game") -> dict:
    turn = game.turn
    points, errors, move = (
        game.summed if game.between_turns else (turn.points, turn.errors, turn.move)
    )
    facts = {
        "team": game.team + 1,
        "explainer": game.explainer or None,
        "winner": game.team + 1 if game.phase == "won" else None,
        "mode": game.mode,
        "points": points,
        "errors": errors,
        "move": move,
        "positions": " ".join([str(team.position) for team in game.teams]),
        "seconds": game.seconds,
        "record": game.record or None,
    }
    rows = ["".join([game.deck.alphabet[card & _LETTER] for card in row]) for row in turn.rows]
    if turn.mode == _CHAINS:
        upper, lower, facts["hand"] = rows
        facts["chains"] = upper + " " + lower
    elif rows:
        facts["cards"] = " ".join(list(rows[0]))
    return facts
