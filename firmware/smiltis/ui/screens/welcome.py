"""Before a game: how it is set up, and what the table has agreed on."""

from ...rules.buttons import MENU, OK
from ...rules.events import CLICK, Refusal
from ...rules.settings import HOUSE_RULES
from ..canvas import CENTRE, END, Canvas
from ..health import Gauge
from ..labels import FINE, HEADING, Label, Paragraph
from ..sandglass import Sandglass
from ..screen import Screen, plain

_GLASS = Sandglass(0, 0, 11, 15)
_NAME = Label((14, 0, 56, 15), HEADING)
_GAUGE = Gauge(116, 0)
_SETUP = Label((70, 8, 58, 8), FINE, END)
_HOUSE = Paragraph((0, 18, 128, 36), FINE, CENTRE)


class Welcome(Screen):
    name = "welcome"
    shows_health = True

    def press(self, button: str) -> str:
        if button == OK:
            self.table.new_game()
        elif button == MENU:
            self.ui.open_menu()
        else:
            raise Refusal("no.game")
        return CLICK

    def draw(self, canvas: Canvas) -> str:
        settings, texts = self.table.settings, canvas.texts
        canvas.show(_GLASS, _GLASS.value(2000, 3000, True))
        canvas.show(_NAME, "Smiltis")
        canvas.show(_GAUGE, self.ui.health.bars)
        canvas.show(_SETUP, texts["teams"].format(settings.teams))
        lists = []
        for heading, wanted in (("house.allowed", True), ("house.barred", False)):
            rules = [texts["house." + r] for r in HOUSE_RULES if (r in settings.allowed) == wanted]
            if rules:
                lists.append(texts[heading].format(", ".join(rules)))
        canvas.show(_HOUSE, "\n".join(lists))
        return "hint.welcome"

    def describe(self) -> list:
        return plain("Smiltis", self.text("hint.welcome"))
