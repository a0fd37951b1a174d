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
    screen, table = app.ui.screen, app.table
    game, wins = table.game, table.evening.wins
    facts = {"screen": screen.name, "notice": app.ui.notices.shown}
    if game or any(wins):
        teams = len(game.teams) if game else table.settings.teams
        facts["wins"] = " ".join([str(count) for count in wins[:teams]])
    if game:
        facts.update(_read_game(game))
        if hasattr(screen, "cards"):  # the review
            facts["cards"] = " ".join(_letters(game, screen.cards()))
    return {key: str(value) for key, value in facts.items() if value not in (None, "")}


def _read_game(game: "Game") -> dict:
    turn = game.turn
    points, errors, move = (
        game.last_turn[1:] if game.between_turns else (turn.points, turn.errors, turn.move)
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
    rows = ["".join(_letters(game, row)) for row in turn.rows]
    if turn.mode == _CHAINS:
        upper, lower, facts["hand"] = rows
        facts["chains"] = upper + " " + lower
    elif rows:
        facts["cards"] = " ".join(list(rows[0]))
    return facts


def _letters(game: "Game", cards: bytes) -> "list[str]":
    return [game.deck.alphabet[card & _LETTER] for card in cards]
