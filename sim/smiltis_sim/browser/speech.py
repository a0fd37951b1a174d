"""What the panel shows, for a screen reader. Each screen puts itself into words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from smiltis.app.loop import App


def describe(app: "App", facts: object = None) -> "list[tuple[str, str]]":
    """A phrase is the name of one of the page's texts, and what goes in its blank."""
    return app.ui.describe()
