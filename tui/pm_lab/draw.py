"""A letter to redraw, and the code that the network gives the drawing."""

from typing import ClassVar

import numpy as np
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from assignments.letters import HEIGHT, WIDTH, letters
from engine.patterns import Pattern
from engine.pm.codes import encode
from grader.i18n import Message, Refusal
from tui.pm_lab.figures import name, names, word
from tui.pm_lab.view import Lines, View
from tui.shell import palette
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, say
from tui.widgets.picture import Picture


class Canvas(Picture):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The digits choose a view here."""
        return action != "write" and super().check_action(action, parameters)


class Draw(View):
    TITLE = Message("lab.draw")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "choose", "lab.key_letter"),
        Binding("u", "restore", "shell.key_undo", tooltip="lab.key_restore"),
        Binding("c", "clear", "lab.key_clear", show=False),
    ]

    _drawn: int | None = None  # the letter that the drawing began as

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.drawing"), Canvas(editable=True), id="canvas")
        yield Panel(Message("lab.its_code"), Lines())

    def update(self) -> Message:
        lab, lang, canvas = self.lab, self.app.lang, self.query_one(Canvas)
        image = Pattern(letters()[lab.letter].pixels)
        if self._drawn != lab.letter:
            self._drawn = lab.letter
            canvas.draw(image)
        code, redrawn = lab.code, (canvas.image ^ image).count
        bits, original = encode(lab.weights, list(canvas.image)), code[lab.letter]
        distances = (code != bits).sum(axis=1)
        nearest = np.flatnonzero(distances == distances.min()).tolist()
        self.query_one(Lines).show(
            say("lab.code_of", letter=name(lab.letter, lang)),
            Text(word(original), palette.STRONG),
            "",
            say("lab.code_of_drawing"),
            Text(word(bits), palette.OUTPUT),
            Text("".join("^" if flipped else " " for flipped in bits != original), palette.BAD),
            say("lab.changes", pixels=redrawn, bits=int(distances[lab.letter])),
            "",
            say("lab.nearest", bits=int(distances.min()))
            if distances.min()
            else say("lab.same_word"),
            Text(names(nearest, lang), palette.STRONG),
        )
        return Message("lab.about_drawing")

    def on_bit_grid_changed(self) -> None:
        self.changed()

    def action_restore(self) -> None:
        self._drawn = None
        self.changed()

    def action_clear(self) -> None:
        self.query_one(Canvas).draw(Pattern.zeros(WIDTH * HEIGHT))
        self.changed()

    def action_choose(self) -> None:
        def take(letter: int | None) -> None:
            if letter is not None:
                self.lab.letter = letter
                self.action_restore()

        self.app.push_screen(Ask(Message("lab.which_letter"), _letter), take)


def _letter(text: str) -> int:
    characters = [letter.character for letter in letters()]
    if (character := text.strip() or text) not in characters:
        raise Refusal(Message("lab.no_such_letter", letters="".join(characters).strip()))
    return characters.index(character)
