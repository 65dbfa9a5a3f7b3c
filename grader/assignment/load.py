"""Reading an assignment file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from assignments import assignment_file
from engine.patterns import Pattern
from grader.assignment.model import LESSONS, TOOLS, Assignment, Feedback, Section
from grader.i18n import Message, Refusal
from grader.questions.core.base import Question, Scope
from grader.reading.keys import IDENTITY, fold
from grader.reading.rows import read_pattern
from grader.reading.text import decode
from grader.reading.yaml_nodes import Node
from grader.storage import check_format, read_limited

FORMAT = 1
MAX_BYTES = 500_000
MAX_QUESTIONS = 500

KINDS = sorted(path.stem for path in (Path(__file__).parents[1] / "questions").glob("[!_]*.py"))
_SECTION_KEY = re.compile(r"\w(?:[\w.-]{0,18}\w)?")
_NAME = re.compile(r"[^\W\d_]\w{0,29}")


def load_assignment(path: Path | None = None) -> Assignment:
    """By its path, or a built-in one by name. Raises Refusal with the file, line and mistake."""
    path = assignment_file(path)
    data = read_limited(path, MAX_BYTES)
    with blaming(path):
        return _assignment(Node.parse(decode(data)), path)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except Refusal as refusal:
        located = Message("common.in_file", file=path.name, message=refusal.message)
        raise Refusal(located) from refusal


def _assignment(root: Node, path: Path) -> Assignment:
    check_format(root["format"].number(), FORMAT, line=root["format"].line)
    title, labels = root["title"].text(), root.get("labels")
    scope = Scope({name: node.text() for name, node in labels.members().items()} if labels else {})
    nodes = root["sections"].members()
    if not nodes:
        root["sections"].refuse(Message("authoring.want_value"))
    _check_names(nodes, _SECTION_KEY, taken=set(IDENTITY))
    sections = tuple(
        _section(key, node, scope, set(map(fold, nodes))) for key, node in nodes.items()
    )
    policy = root.get("policy") or Node.parse("")
    root.get("shared")  # only there to hold YAML anchors
    name = part.string() if (part := root.get("name")) else ""
    feedback: Feedback = (
        part.one_of(get_args(Feedback)) if (part := root.get("feedback")) else "full"
    )
    has_pm = any(question.measure for question in scope.questions.values())
    usual_tools = tuple(tool for tool in TOOLS if tool != "lab" or has_pm)
    lessons = _offered(part, LESSONS) if (part := root.get("lessons")) else LESSONS
    tools = _offered(part, TOOLS) if (part := root.get("tools")) else usual_tools
    rules = part.text() if (part := root.get("rules")) else None
    root.finish()
    return Assignment(path, name, title, sections, policy, scope, feedback, lessons, tools, rules)


def _offered(node: Node, known: tuple[str, ...]) -> tuple[str, ...]:
    chosen = {part.one_of([*known, "all", "none"]) for part in node}
    return tuple(name for name in known if chosen & {name, "all"})


def _section(key: str, node: Node, scope: Scope, section_keys: set[str]) -> Section:
    scope.section = key
    title, text, given_node = node["title"].text(), node.get("text"), node.get("given")
    givens = given_node.members() if given_node else {}
    asked = node["questions"].members()
    if not asked:
        node["questions"].refuse(Message("authoring.want_value"))
    taken = {*IDENTITY, *section_keys}
    _check_names(givens, _NAME, taken)
    _check_names(asked, _NAME, taken)
    given = {f"{key}.{name}": _given(part) for name, part in givens.items()}
    scope.givens.update(given)
    scope.section_givens = tuple(given)
    questions = tuple(_question(name, part, scope) for name, part in asked.items())
    personal = node.flag("personal")
    node.finish()
    return Section(key, title, text.text() if text else None, given, personal, questions)


def _check_names(nodes: dict[str, Node], form: re.Pattern[str], taken: set[str]) -> None:
    """Students may type keys in any case and spacing, so keys must differ in more than that."""
    for name, node in nodes.items():
        if not form.fullmatch(name):
            node.refuse(Message("authoring.bad_name", name=name))
        if fold(name) in taken:
            node.refuse(Message("authoring.name_taken", name=name))
        taken.add(fold(name))


def _given(node: Node) -> Pattern:
    text = " ".join(part.string() for part in node)
    try:
        return read_pattern(text)
    except Refusal as refusal:
        node.refuse(refusal.reason)


def _question(name: str, node: Node, scope: Scope) -> Question[Any]:
    kind = node["kind"].string()
    if kind not in KINDS:
        node["kind"].refuse(Message("authoring.unknown_kind", kind=kind, kinds=KINDS))
    if len(scope.questions) == MAX_QUESTIONS:
        node.refuse(Message("authoring.too_many", limit=MAX_QUESTIONS))
    module = import_module(f"grader.questions.{kind}")
    class_name = f"{kind.title().replace('_', '')}Question"
    question: Question[Any] = getattr(module, class_name)(name, node, scope)
    node.finish()
    scope.questions[question.key] = question
    return question
