"""The exercise's sentence: what has happened, and always what to press next."""

from grader.kinds.pattern import Pattern as Invented
from grader.kinds.possibility import Possibility
from grader.kinds.range import Range
from grader.wording import Message
from tui.course.film import then
from tui.course.task import Task
from tui.shell.lines import Tone


def sentence(task: Task, measured: bool, two_layers: bool) -> tuple[Message, Tone]:
    """`measured`: the lab has this figure. `two_layers`: the section has a two-layer view."""
    question = task.question
    if task.lacks_id:
        return Message("course.needs_id"), "plain"
    if blocker := task.blocker:
        return Message("course.builds_on", name=task.course.name(blocker)), "plain"
    if task.judged:
        explore = Message("course.do_explore") if isinstance(question, Possibility) else None
        advice = Message("course.do_next" if task.fine else "course.do_mend")
        return then(task.item.message, explore, advice), "good" if task.fine else "bad"
    if frame := task.frame:
        return then(frame.told, Message("course.do_step")), "plain"
    if isinstance(question, Range) and question.measure and not task.text:
        return Message("course.do_take" if measured else "course.do_lab"), "plain"
    if isinstance(question, Invented):
        how = Message("course.do_invent" if task.length is None else "course.do_pattern")
        none = Message("course.do_none") if question.optional else None
        view = Message("course.do_layers") if two_layers and question.optional else None
        return then(how, none, view), "plain"
    if task.earlier:
        return Message("course.do_copy"), "plain"
    turn = Message("course.do_turn") if task.margins > 1 else None
    watch = Message("course.do_watch") if task.frames else None
    how = "predict" if watch and question.form == "pattern" else question.form
    return then(Message(f"course.do_{how}"), turn, watch), "plain"
