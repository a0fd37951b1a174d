"""Finds a menu's line by the name of its text, so that no test counts presses."""


def presses_to(app, name):
    """The fewest presses that light this line of the open menu. Team 2's line is `team.2`."""
    texts, menu = app.table.pack.texts, app.ui.screen
    label = menu.team_name(int(name[5:]) - 1) if name.startswith("team.") else texts[name]
    labels = [line.label for line in menu._current_lines()]
    if name.startswith("team.") or "{}" in label:  # a handicap or a number may follow
        label = label.partition("{}")[0]
        labels = [each[: len(label)] for each in labels]
    assert label in labels, (name, labels)
    down = (labels.index(label) - menu._at) % len(labels)
    return ["right"] * down if 2 * down <= len(labels) + 1 else ["left"] * (len(labels) - down)
