"""The exercise's sentence: what has happened, and always what to press next."""

from engine.traces import RecallTrace
from grader.i18n import Message, then
from grader.questions.core.base import RIGHT
from grader.questions.pattern import PatternQuestion
from grader.questions.possibility import PossibilityQuestion
from tui.course.model.frames import Frame
from tui.course.model.task import Task
from tui.shell.lines import Tone


def sentence(task: Task) -> tuple[Message, Tone]:
    question = task.question
    if task.lacks_id:
        return Message("course.needs_id"), "plain"
    if blocker := task.blocker:
        return Message("course.builds_on", name=task.course.name(blocker)), "plain"
    if task.judged:
        explore = (
            Message("course.do_explore") if isinstance(question, PossibilityQuestion) else None
        )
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
    if task.surplus > 0:
        return Message("course.do_shorten", length=task.length), "plain"
    if task.measurable and not task.text:
        return Message("course.do_take" if task.key in task.from_lab else "course.do_lab"), "plain"
    if isinstance(question, PatternQuestion):
        how = Message("course.do_invent" if task.length is None else "course.do_pattern")
        none = Message("course.do_none") if question.optional else None
        view = Message("course.do_layers") if task.second_layer and question.optional else None
        return then(how, none, view), "plain"
    if task.earlier:
        return Message("course.do_copy"), "plain"
    turning = "course.do_turn_cue" if task.relayed else "course.do_turn"
    turn = Message(turning) if len(task.pairs) > 1 else None
    watch = Message("course.do_watch") if task.frames else None
    form = "predict" if watch and question.form == "pattern" else question.form
    return then(Message(f"course.do_{form}"), turn, watch), "plain"


def _agreement(last: Frame) -> Message:
    """A right prediction of a recall that fails is the point of XOR, so both are said."""
    agrees, (shown, _) = Message("course.agrees"), last.views[last.active]
    if not isinstance(shown, RecallTrace):
        return agrees
    missed = Message("course.off_target", output=shown.output, target=shown.target)
    return then(
        agrees,
        missed if shown.target and shown.output != shown.target else None,
        None if shown.divisor else Message("widgets.empty_cue"),
    )
