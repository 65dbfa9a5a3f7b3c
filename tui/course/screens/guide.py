"""The exercise's sentence: what has happened, and always what to press next."""

from engine.traces import RecallTrace
from grader.i18n import Message, then
from grader.questions.core.base import RIGHT
from tui.course.model.frames import Frame
from tui.course.model.task import Task
from tui.course.presenters.core.presenter import presenter_for
from tui.shell.lines import Tone


def sentence(task: Task) -> tuple[Message, Tone]:
    question, draft = task.question, task.draft
    if task.lacks_id:
        return Message("course.needs_id"), "plain"
    if blocker := task.blocker:
        return Message("course.builds_on", name=task.course.name(blocker)), "plain"
    if task.judged:
        explore = Message("course.do_explore") if question.xor else None
        advice = Message("course.do_next" if task.fine else "course.do_mend")
        agrees = task.item.message is RIGHT and task.frames
        mark = _agreement(task.frames[-1]) if agrees else task.item.message
        return then(mark, explore, advice), "good" if task.fine else "bad"
    if frame := task.frame:
        return then(frame.told, Message("course.do_step")), "plain"
    if task.key in task.from_lab and task.text and not task.fine:
        return Message("course.do_retake"), "plain"
    if task.text == task.lab_answers.get(task.key):
        return then(Message("course.taken"), Message("course.do_next")), "plain"
    if draft.surplus > 0:
        return Message("course.do_shorten", length=draft.length), "plain"
    if question.measure and not task.text:
        return Message("course.do_take" if task.key in task.from_lab else "course.do_lab"), "plain"
    if task.earlier:
        return Message("course.do_copy"), "plain"
    how = presenter_for(question.form).instruction(draft)
    try_out = Message("course.do_layers") if task.two_layers and question.optional else None
    watch = Message("course.do_watch") if task.frames else None
    return then(how, try_out, watch), "plain"


def _agreement(last: Frame) -> Message:
    """Say that the prediction is right, and also if the network misses its target, as in XOR."""
    agrees, (shown, _) = Message("course.agrees"), last.views[last.active]
    if not isinstance(shown, RecallTrace):
        return agrees
    missed = Message("course.off_target", output=shown.output, target=shown.target)
    return then(
        agrees,
        missed if shown.target and shown.output != shown.target else None,
        None if shown.divisor else Message("widgets.empty_cue"),
    )
