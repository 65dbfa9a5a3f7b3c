"""The exercise's keys, and when each is on offer."""

from textual.binding import Binding

from tui.course.model.task import Task
from tui.course.presenters.core.presenter import presenter_for


def _key(keys: str, action: str, name: str, show: bool = True, priority: bool = False) -> Binding:
    label, explained = f"course.key_{name}", f"course.help_{name}"
    return Binding(keys, action, label, show, priority=priority, tooltip=explained)


BINDINGS = [
    _key("enter", "proceed", "proceed", priority=True),
    Binding("n", "proceed", show=False),  # as on the other screens
    _key("t,f3", "hint", "hint"),
    _key("b", "back_step", "back_step"),
    _key("f", "finish", "finish"),
    _key("a", "take_over", "take_over"),
    _key("l", "lab", "lab"),
    _key("e", "explore", "explore"),
    _key("tab", "leave", "proceed"),
    _key("tab", "turn(1)", "skip"),
    _key("shift+tab", "turn(-1)", "previous", show=False),
    _key("v,f4", "layers", "layers"),
    _key("p", "pair", "pair", show=False),
    _key("s", "copy", "copy", show=False),
    _key("x", "none", "none", show=False),
    _key("c", "check", "check", show=False),
]


def offered(action: str, task: Task) -> bool:
    question = task.question
    match action:
        case "proceed":
            return not presenter_for(question.form).takes_enter
        case "leave":
            return presenter_for(question.form).takes_enter
        case "hint":
            return bool(question.hints)
        case "back_step":
            return task.position is not None and task.frame is not None
        case "finish":
            return task.position is not None and not task.judged
        case "take_over":
            return bool(task.from_lab)
        case "lab":
            return question.measure is not None
        case "explore":  # predict first
            return question.xor is not None and bool(task.text) and task.ready
        case "layers":
            return task.two_layers is not None
        case "pair":
            return task.pair_count > 1
        case "copy":
            return task.earlier is not None
        case "none":
            return question.optional
    return True
