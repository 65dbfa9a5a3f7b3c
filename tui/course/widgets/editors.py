"""One editor for each form of answer. `Editor` shows the one that a task needs."""

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Input, TextArea

from engine.patterns import Pattern
from grader.i18n import Message, Refusal, plain
from grader.reading.text import excerpt
from grader.reading.values import read_verdict, says_none
from grader.record import as_grid, is_binary, spaced
from tui.course.model.task import Task
from tui.course.widgets.fields import Edited, NumberInput, Prose, YesOrNo
from tui.course.widgets.row import TypedRow
from tui.shell.words import Words
from tui.widgets.bits import BitGrid, Mark


class Editor(Widget):
    """Posts `Edited` with the answer's text at each change."""

    DEFAULT_CSS = """
    Editor { height: 1fr; }
    Editor > Words { text-style: dim; }
    Editor > Number { width: 22; }
    Editor > Prose { height: 1fr; padding: 0; }
    Editor > BitGrid { max-height: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._row, self._grid, self._choice = TypedRow(), BitGrid(), YesOrNo()
        self._number, self._prose = NumberInput(max_length=30), Prose(highlight_cursor_line=False)
        self._number.cursor_blink = self._prose.cursor_blink = False  # an idle app sends nothing
        self._note = Words()
        self._unshown = False  # whether the file has an answer that the editor cannot hold
        self._forms: dict[str, Widget] = {
            "pattern": self._row,
            "matrix": self._grid,
            "verdict": self._choice,
            "number": self._number,
            "prose": self._prose,
        }

    def compose(self) -> ComposeResult:
        yield self._note
        yield from self._forms.values()

    def load(self, task: Task) -> None:
        """Take the answer from the file. One that does not fit is quoted, and left alone."""
        shown = self._forms[task.question.form] if task.possible else None
        for editor in self._forms.values():
            editor.display = editor is shown
        self._unshown = bool(task.text) and not shown
        if shown:
            self._unshown = not self._fill(task) and bool(task.text)
        self.screen.set_focus(shown)

    def _fill(self, task: Task) -> bool:
        form, text, grid = task.question.form, task.text, task.item.grid or ()
        rows = [Pattern([digit != 0 for digit in row]) for row in grid]
        binary = bool(grid) and is_binary(grid)
        if form == "pattern":
            self._row.start(rows[0] if binary else Pattern.zeros(0), task.length)
            return binary or (task.question.optional and says_none(text))
        if layer := task.layer:
            height, width = layer.start.inputs, layer.start.outputs
            fitted = [row.resized(width) for row in [*rows, *[Pattern.zeros(0)] * height][:height]]
            self._grid.show(fitted, blank=not rows)
            self._grid.place(0, 0)
            return binary and fitted == rows
        if form == "verdict":
            try:
                self._choice.choice = read_verdict(text)
            except Refusal:
                self._choice.choice = None
            return self._choice.choice is not None
        with self.prevent(Input.Changed, TextArea.Changed):
            if form == "number":
                self._number.value = plain(" ".join(text.split()))
                self._number.select_all()
            elif self._prose.text != plain(text):
                self._prose.load_text(plain(text))
                self._prose.move_cursor(self._prose.document.end)
            else:
                self._prose.history.clear()  # or undo would bring another question's text here
        return True

    def decorate(self, task: Task) -> None:
        """Put a pair along a matrix, and the marks on an answer that has been judged."""
        wrong = task.item.wrong if task.judged else ()
        marks: dict[tuple[int, int], Mark] = dict.fromkeys(wrong, "wrong")
        note = None
        if layer := task.layer:
            labels = [f"#{row + 1}" for row in range(layer.start.inputs)]
            header = [f"#{column + 1}"[-3:] for column in range(layer.start.outputs)]
            if layer.pairs and not task.relayed:
                at = task.pair % len(layer.pairs)
                labels, header = (list(str(pattern)) for pattern in layer.pairs[at])
                note = Message(
                    "course.margins", given=layer.names[at][0], taught=layer.names[at][1]
                )
            grid = self._grid
            grid.show(grid.rows, marks=marks, labels=labels, header=header, blank=grid.blank)
        elif task.question.form == "pattern":
            self._row.show(self._row.rows, marks=marks)
            if task.question.optional and says_none(task.text):
                note = Message("course.answered_none")
        elif task.question.form == "verdict":
            self._choice.refresh()
        self._note.display = bool(note or self._unshown)
        self._note.show(
            Message("course.in_file", text=excerpt(task.text)) if self._unshown else note
        )

    def aim(self, task: Task) -> None:
        """Ready for mending: at a matrix's first wrong cell, and at the start of anything else."""
        if task.question.form == "matrix" and task.item.wrong:
            self._grid.place(*task.item.wrong[0])
        if task.length:
            self._row.place(0, 0)
        self._number.select_all()

    def on_edited(self) -> None:
        self._unshown = False

    def on_bit_grid_changed(self, event: BitGrid.Changed) -> None:
        self.post_message(Edited(spaced(as_grid(event.rows))))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.post_message(Edited(event.value))

    def on_text_area_changed(self) -> None:
        self.post_message(Edited(self._prose.text))
