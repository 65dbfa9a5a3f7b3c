"""The exercise's keys, and when each is on offer. The key line shows the first that are."""

from textual.binding import Binding

from tui.course.model.task import Task
from tui.course.presenters.core.presenter import presenter_for


def _key(keys: str, action: str, name: str, show: bool = True, priority: bool = False) -> Binding:
    label, explained = f"course.key_{name}", f"course.help_{name}"
    return Binding(keys, action, label, show, priority=priority, tooltip=explained)


BINDINGS = [
    _key("enter", "proceed", "proceed", priority=True),
    _key("n", "pair(1)", "pair", show=False),
    Binding("b", "pair(-1)", show=False),
    _key("n", "step(1)", "step", show=False),
    _key("b", "step(-1)", "back_step"),
    _key("f", "finish", "finish"),
    _key("p", "play", "play", show=False),
    _key("w", "work_out", "work_out"),
    _key("s", "show_middles", "show_middles", show=False),
    _key("a", "take_over", "take_over", show=False),
    _key("l", "lab", "lab"),
    _key("x", "explore", "explore"),
    _key("t,f3", "hint", "hint"),
    _key("u,ctrl+z", "undo", "undo"),
    _key("tab", "leave", "proceed"),
    _key("tab", "turn(1)", "skip"),
    _key("shift+tab", "turn(-1)", "previous", show=False),
    _key("v,f4", "layers", "layers", show=False),
    _key("r", "clear", "clear", show=False),
    _key("c", "check", "check", show=False),
]


def offered(action: str, parameters: tuple[object, ...], task: Task) -> bool:
    question = task.question
    match action:
        case "proceed":
            return not presenter_for(question.form).takes_enter
        case "leave":
            return presenter_for(question.form).takes_enter
        case "hint":
            return bool(question.hints)
        case "pair":
            return task.pair_count > 1 and task.position is None
        case "step" if parameters == (-1,):
            return task.position is not None and task.frame is not None
        case "step" | "play":  # predict first
            return bool(task.frames) and task.draft.complete and not task.judged
        case "finish":
            return task.position is not None and not task.judged
        case "take_over":
            return bool(task.from_lab)
        case "lab":
            return question.measure is not None
        case "explore":
            return question.xor is not None and bool(task.text) and task.ready
        case "layers":
            return task.two_layers is not None
        case "work_out" | "show_middles":
            return task.second_layer is not None and task.frame is None
        case "undo":
            return bool(task.course.history)
        case "clear":
            return bool(task.text)
    return True
