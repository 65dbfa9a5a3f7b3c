"""A matrix of bits, with the pair that is being learned along its sides."""

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace
from grader.common.messages import Message, then
from tui.course.questions.draft import Draft
from tui.course.questions.editors.grid import GridEditor
from tui.widgets.weight_editor import WeightEditor


class MatrixEditor(GridEditor):
    def __init__(self) -> None:
        super().__init__()
        self.field: WeightEditor = WeightEditor(roomy=True)

    @staticmethod
    def instruction(draft: Draft) -> Message:
        layer, turn = draft.question.layer(draft.values), None
        if draft.guided and layer and len(layer.pairs) > 1:
            turn = Message("course.do_turn_cue") if layer.cues else Message("course.do_turn")
        return then(GridEditor.instruction(draft), turn)

    def show_rows(self, rows: list[Pattern], draft: Draft) -> None:
        self.field.show(Memory([row.bits for row in rows]))

    def decorate(self, draft: Draft) -> Message | None:
        layer, memory = draft.question.layer(draft.values), Memory(self.field.weights)
        marked = frozenset(draft.wrong)
        # In a second layer, finding the pairs is part of the task, so they are not shown.
        # In a test, a pair along the sides would all but state the learning rule.
        if not layer or not layer.pairs or layer.cues or not draft.guided:
            self.field.show(memory, marked=marked)
            return None
        at = draft.pair % len(layer.pairs)
        self.field.show(LearningTrace(layer.pairs[at], memory, memory), 0, marked=marked)
        return Message("course.margins", given=layer.names[at][0], taught=layer.names[at][1])

    def on_weight_editor_changed(self, event: WeightEditor.Changed) -> None:
        event.stop()
        self.post_edit(self.field.weights)
