"""A pattern to redraw, and the code that the network gives the drawing."""

from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size

from engine.patterns import Bits, Pattern
from engine.pm.codes import encode
from grader.common.messages import Message, Refusal
from tui.explore.lab.view import Lines, View
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, say
from tui.training.figures import fixed
from tui.widgets.picture import Picture

_ROOM_TO_ZOOM = Size(116, 32)  # for two pictures of twice the size, with the code between them


class Sketchpad(Picture):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The digits choose a view here."""
        return action != "write" and bool(super().check_action(action, parameters))


class Draw(View):
    TITLE = Message("lab.draw")
    OF_ONE_RUN = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,ctrl+z", "restore", "shell.key_undo", tooltip="lab.key_restore"),
        Binding("e", "choose", "lab.key_letter", tooltip="lab.key_other_letter"),
        Binding("d", "clear", "lab.key_clear", show=False),
    ]

    _began_as: object = None

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.drawing"), Sketchpad(editable=True), id="canvas")
        yield Panel(Message("lab.its_code"), Lines())
        yield Panel(Message("lab.read_as"), Picture(), id="nearest")

    def on_resize(self) -> None:
        width, height = self.size
        zoom = 2 if width >= _ROOM_TO_ZOOM.width and height >= _ROOM_TO_ZOOM.height else 1
        self.set_class(zoom > 1, "-zoomed")
        for picture in self.query(Picture):
            picture.zoom(zoom)

    def update(self) -> Message:
        lab, drawing = self.lab, self.query_one(Sketchpad)
        if self._began_as != (lab.data, lab.pattern):
            self._began_as = lab.data, lab.pattern
            drawing.show(self.picture_of(lab.pattern))
        code, source, pixels = lab.code, lab.data.source, list(drawing.image)
        bits, original = encode(lab.weights, pixels), code[lab.pattern]
        distances = (code != bits).sum(axis=1)
        nearest = np.flatnonzero(distances == distances.min()).tolist()
        likeliest = max(nearest, key=lambda pattern: source.probabilities[pattern])
        self.query_one("#nearest Picture", Picture).show(self.picture_of(likeliest))
        redrawn = int((source.pixels[lab.pattern] != pixels).sum())
        self.query_one(Lines).show(
            say("lab.code_of", letter=self.name_of(lab.pattern)),
            _word(original, original),
            "",
            say("lab.drawing"),
            _word(bits, original),
            Content.styled("".join("^" if new else " " for new in bits != original), "bold $error"),
            say("lab.changes", pixels=redrawn, bits=int(distances[lab.pattern])),
            "",
            say("lab.nearest", bits=int(distances.min()))
            if distances.min()
            else say("lab.same_word"),
            Content.styled(self.names_of(nearest, 12), "bold"),
        )
        chance = fixed(100 * lab.shown.sensitivities[lab.run], self.app.lang, 0)
        return Message("lab.about_drawing", chance=chance)

    def on_bit_grid_changed(self) -> None:
        self.changed()

    def action_restore(self) -> None:
        self._began_as = None
        self.changed()

    def action_clear(self) -> None:
        drawing = self.query_one(Sketchpad)
        drawing.show([Pattern.zeros(row.size) for row in drawing.rows])
        self.changed()

    def action_choose(self) -> None:
        names = self.lab.data.pattern_names

        def read(text: str) -> int:
            if (name := text.strip() or text) not in names:
                known = self.names_of(range(len(names)), 82)
                raise Refusal(Message("lab.no_such_letter", letters=known))
            return names.index(name)

        def take(pattern: int | None) -> None:
            if pattern is not None:
                self.lab.pattern = pattern
                self.action_restore()

        self.app.push_screen(Ask(Message("lab.which_letter"), read), take)


def _word(bits: Bits, original: Bits) -> Content:
    return Content.assemble(
        *(
            (
                str(int(bit)),
                "bold $error" if bit != was else "bold $accent" if bit else "$text-muted",
            )
            for bit, was in zip(bits, original, strict=True)
        )
    )
