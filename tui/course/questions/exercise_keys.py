"""The exercise's keys, and when each is on offer. The key line shows the first that are."""

from textual.binding import Binding

from tui.course.questions.editors.form_editor import editor_for
from tui.course.questions.task import Task


def key(keys: str, action: str, name: str, show: bool = True, priority: bool = False) -> Binding:
    label, explained = f"course.key_{name}", f"course.help_{name}"
    return Binding(keys, action, label, show, priority=priority, tooltip=explained)


BINDINGS = [
    key("enter", "mend", "mend", priority=True),
    key("enter", "proceed", "proceed", priority=True),
    key("enter", "go_on", "go_on", priority=True),
    key("n", "pair(1)", "pair", show=False),
    Binding("b", "pair(-1)", show=False),
    key("n", "step(1)", "step", show=False),
    key("b", "step(-1)", "back_step"),
    key("f", "finish", "finish"),
    key("p", "play", "play", show=False),
    key("w", "work_out", "work_out"),
    key("s", "show", "show"),
    key("s", "show_middles", "show_middles", show=False),
    key("a", "take_over", "take_over", show=False),
    key("x", "lab", "lab"),
    key("x", "explore", "explore"),
    key("t,f3", "hint", "hint"),
    key("u,ctrl+z", "undo", "undo"),
    key("tab", "leave", "go_on"),
    key("tab", "turn(1)", "skip"),
    key("shift+tab", "turn(-1)", "previous", show=False),
    key("v,f4", "layers", "layers", show=False),
    key("r", "clear", "clear", show=False),
    key("ctrl+e", "unlock", "mend", show=False),
    key("c", "check", "check", show=False),
]


def offered(action: str, parameters: tuple[object, ...], task: Task) -> bool:
    question, tools = task.question, task.course.assignment.tools
    match action:
        case "unlock":
            return task.locked
        case "clear" | "undo" | "take_over" if task.locked:  # a letter of the next answer, perhaps
            return False
        case "mend":
            return task.awaits_mending
        case "proceed" | "go_on" if task.awaits_mending:
            return False
        case "proceed" | "go_on":
            fitting = "proceed" if task.course.gives_feedback else "go_on"
            return action == fitting and not editor_for(question.form).takes_enter
        case "leave":
            return editor_for(question.form).takes_enter
        case "hint":
            return bool(question.hints)
        case "pair":
            return task.pair_count > 1 and task.position is None
        case "step" if parameters == (-1,):
            return task.frame is not None and not (task.locked and task.position == 0)
        case "step" | "play":  # predict first
            return task.offers_steps or (task.watchable and task.draft.complete and not task.judged)
        case "finish":
            return task.position is not None and not task.judged
        case "show":
            return task.can_be_shown
        case "take_over":
            return bool(task.from_lab)
        case "lab":
            return question.measure is not None and "lab" in tools
        case "explore":
            return bool(question.xor and task.text and task.ready and "explorer" in tools)
        case "layers":
            return task.two_layers is not None and "layers" in tools
        case "work_out" | "show_middles":
            return task.second_layer is not None and task.frame is None
        case "undo":
            return bool(task.course.history)
        case "clear":
            return bool(task.text)
    return True
