"""The exercise's sentence: what has happened, and always what to press next."""

from engine.traces import RecallTrace
from grader.common.grids import compact
from grader.common.messages import Message, then, verbatim
from grader.questions.core.question import RIGHT
from tui.course.model.course import is_mistake
from tui.course.model.frames import Frame
from tui.course.questions.editors.form_editor import editor_for
from tui.course.questions.task import Task
from tui.shell.sentence import Tone


def sentence(task: Task) -> tuple[Message, Tone]:
    question, draft, tools = task.question, task.draft, task.course.assignment.tools
    if task.lacks_id:
        return Message("course.needs_id"), "plain"
    if blocker := task.blocker:
        return Message("course.builds_on", name=task.course.name(blocker)), "plain"
    if task.judged:
        return _mark(task)
    if frame := task.frame:
        right = _right_at_once(task)
        return then(right, frame.told, Message("course.do_step")), "good" if right else "plain"
    if task.key in task.from_lab and task.text and not task.fine:
        return Message("course.do_retake"), "plain"
    if task.taken_from_lab:
        return then(Message("course.taken"), Message("course.do_next")), "plain"
    if draft.surplus > 0:
        return Message("course.do_shorten", length=draft.length), "plain"
    if question.measure and not task.text and "lab" in tools:
        return Message("course.do_take" if task.key in task.from_lab else "course.do_lab"), "plain"
    if task.puzzle_first:
        return Message("layers.do_puzzle"), "plain"
    if task.earlier:
        return Message("course.do_copy"), "plain"
    if question.invented and task.text and (later := task.course.built_on(task.key)):
        return _dependants(task, later), "notice"
    how = editor_for(question.form).instruction(draft)
    how = Message("course.do_middles") if task.second_layer else how
    tries_out = task.two_layers and question.optional and "layers" in tools
    return then(how, Message("course.do_layers") if tries_out else None, _after(task)), "plain"


def _right_at_once(task: Task) -> Message | None:
    """Without this on the first step, the steps look like a correction."""
    if task.position or not task.fine:
        return None
    carried = task.mark.status == "carried"
    return Message("course.carried_so_watch" if carried else "course.right_so_watch")


def _after(task: Task) -> Message | None:
    """What follows once the answer is typed. The first question also says what is kept."""
    course = task.course
    first = course.answered <= bool(task.text)
    if not course.gives_feedback:
        return Message("course.do_unmarked")
    watch = Message("course.do_watch") if task.watchable else None
    return then(watch, Message("course.first_tries")) if first else watch


def _mark(task: Task) -> tuple[Message, Tone]:
    item, question = task.mark, task.question
    if not task.course.gives_feedback:
        return then(item.message, Message("course.do_mend")), "notice"
    explores = question.xor and "explorer" in task.course.assignment.tools
    explore = Message("course.do_explore") if explores else None
    if task.fine:
        agrees = item.message is RIGHT and task.frames
        mark = _agreement(task.frames[-1]) if agrees else item.message
        if question.invented and mark is RIGHT:  # it keeps to the rules, and has solved nothing yet
            return then(Message("layers.allowed"), Message("course.do_next")), "plain"
        onward = Message("course.do_next_or_watch" if task.offers_steps else "course.do_next")
        why = Message("course.why_possible") if question.xor else None
        return then(mark, why, explore, onward), "good"
    right = item.expected
    if isinstance(right, tuple):  # a matrix is on the screen already
        right = None if question.form == "matrix" else verbatim(list(map(compact, right)))
    shown = Message("course.right_is", answer=right) if right else None
    advice = Message("course.do_mend_or_show" if task.can_be_shown else "course.do_mend")
    if task.awaits_mending:
        advice = Message("course.do_return")
    return then(item.message, shown, explore, advice), "bad"


def terms(task: Task) -> list[str]:
    """What the glossary explains for this question."""
    question = task.question
    if not task.course.gives_feedback:
        return []  # the definitions state the rules that are tested
    if task.second_layer and task.hints:
        return []  # the hint takes their lines, so that the first matrix stays whole
    if question.measure:
        return ["unit", "information", "redundancy", "dependency"]
    if task.pair_count:
        return ["pair", "weight", "middle" if task.second_layer else "matrix"]
    if question.stepped:
        return ["cue", "sum", "threshold"]
    if task.two_layers:
        return ["middle", "disjunction", "negation"]
    return ["pattern", "disjunction", "negation"] if question.form == "pattern" else []


def _dependants(task: Task, later: list[str]) -> Message:
    """Before an invented pattern is changed, what rests on it; afterwards, what no longer fits."""
    course = task.course
    broken = [key for key in later if is_mistake(course.marks[key])] if task.typing else []
    sections = list(dict.fromkeys(course.questions[key].section for key in broken or later))
    wording = "course.broke" if broken else "course.builds" if task.typing else "course.replaces"
    return Message(wording, count=len(broken or later), sections=sections)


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
