"""The copy of an assignment that students get."""

import yaml

from grader.assignment.model import Assignment
from grader.i18n import Loader
from grader.reading.text import decode


def handout(assignment: Assignment) -> str:
    """The assignment less its comments, model answers, rubrics and policy, which names students."""
    root = yaml.compose(decode(assignment.source), Loader)
    assert root is not None, "the assignment was loaded from this file"
    _drop(root, "policy")
    _drop(root, "shared")  # what is used is written out where it is first used
    for _, section in _member(root, "sections").value:
        for _, question in _member(section, "questions").value:
            _drop(question, "model_answer")
            _drop(question, "rubric")
            _drop(question, "because")
    return str(yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True, width=100))


def _member(mapping: yaml.Node, name: str) -> yaml.Node:
    node: yaml.Node = next(value for key, value in mapping.value if key.value.strip() == name)
    return node


def _drop(mapping: yaml.Node, name: str) -> None:
    mapping.value = [(key, value) for key, value in mapping.value if key.value.strip() != name]
