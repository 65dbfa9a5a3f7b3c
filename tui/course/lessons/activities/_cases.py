"""The inputs that a network has to get right: written out in a lesson, or the student's own XOR."""

from dataclasses import dataclass

from engine.patterns import Pattern
from engine.xor import position_kinds, xor_task
from grader.common.author_yaml import Node
from grader.common.messages import Message, Refusal, verbatim
from grader.reading.patterns import read_pattern
from tui.course.model.course import Course

MOST_NODES = 8  # more rows do not fit above a prediction in a window of 24 lines
MOST_CASES = 8


@dataclass(frozen=True)
class InputCase:
    name: Message
    cue: Pattern
    wanted: Pattern


@dataclass(frozen=True)
class CaseSet:
    cases: dict[str, InputCase]
    inputs: tuple[Message, ...]  # the nodes' names
    outputs: tuple[Message, ...]
    source: Message | None = None  # whose patterns these are


def read_cases(node: Node, course: Course) -> CaseSet:
    if node.get("example"):
        return read_xor(node, course)
    inputs, outputs = (tuple(it.text() for it in node[key]) for key in ("inputs", "outputs"))
    cases = {}
    for key, case in node["cases"].members().items():
        cue, wanted = read_bits(case["cue"], len(inputs)), read_bits(case["wanted"], len(outputs))
        cases[key] = InputCase(case["name"].text(), cue, wanted)
        case.finish()
    if not 0 < len(cases) <= MOST_CASES:
        node["cases"].refuse(Message("xor.case_count", most=MOST_CASES))
    node.finish()
    return CaseSet(cases, inputs, outputs)


def read_xor(node: Node, course: Course) -> CaseSet:
    """XOR on the student's A and B, or on the example if those make no fair task."""
    first, second = node["example"].pair()
    a = read_bits(first)
    b = read_bits(second, a.size)
    source = Message("xor.example")
    if own := node.get("own"):
        keys = [key.string() for key in own.pair()]
        if not course.unfit(keys) and _fair(*(theirs := [course.own[key] for key in keys])):
            (a, b), source = theirs, Message("xor.own")
    node.finish()
    names = {
        "a": verbatim("A"),
        "b": verbatim("B"),
        "disjunction": Message("layers.disjunction"),
        "negation": Message("layers.negation"),
    }
    task = xor_task(a, b, Pattern([1, 0]), Pattern([0, 1]))
    cases = {key: InputCase(names[key], *pair) for key, pair in zip(names, task, strict=True)}
    users = (f"{' A'[in_a]} {' B'[in_b]}" for in_a, in_b in zip(a, b, strict=True))
    rows = tuple(verbatim(f"{user} {number:2}") for number, user in enumerate(users, 1))
    return CaseSet(cases, rows, (verbatim("C"), verbatim("D")), source)


def _fair(a: Pattern, b: Pattern) -> bool:
    return a.size <= MOST_NODES and all(kind.count for kind in position_kinds(a, b).values())


def read_bits(node: Node, size: int | None = None) -> Pattern:
    try:
        pattern = read_pattern(node.string(), size, most=MOST_NODES)
    except Refusal as refusal:
        node.refuse(refusal.message)
    if size and pattern.size != size:
        node.refuse(Message("xor.want_values", count=size))
    return pattern


def read_case_keys(node: Node | None, cases: dict[str, InputCase]) -> list[str]:
    return [key.one_of(list(cases)) for key in node or ()]
