"""The path through the course: every stop in order, with the student's progress on it.

To add a stop, put its screen in `tui.screens.GROUPS`, and write the messages `SCREEN.title` and
`home.about_SCREEN`. If it has progress or stands for several stops, give it a case in `_stops_of`.
"""

import re
from dataclasses import replace

from grader.assignment.model import Section
from grader.i18n import LANGUAGES, Message
from grader.reading.yaml_nodes import Text
from grader.record import Item
from tui.course.model.course import Course, is_mistake
from tui.course.model.stop import State, Stop
from tui.course.model.two_layers import two_layer_keys
from tui.screens import GROUPS


def course_path(course: Course) -> list[Stop]:
    plain = (Stop.for_screen(group, name) for group, names in GROUPS.items() for name in names)
    return [stop for listed in plain for stop in _stops_of(listed, course)]


def next_stop(course: Course) -> str:
    """The name of the stop, or of the part of one, that a student should take next."""
    if not course.answered and not course.notes.introduced:
        return "intro"
    if section := course.next_section:
        return section_stop(section)
    return "check" if any(map(is_mistake, course.items.values())) else "hand_in"


def section_stop(section: Section) -> str:
    return f"section {section.key}"  # no screen's name has a space


def state_of(item: Item) -> State:
    return "open" if item.status == "missing" else "wrong" if is_mistake(item) else "done"


def _stops_of(stop: Stop, course: Course) -> list[Stop]:
    match stop.name:
        case "intro":
            return [replace(stop, marks=("done" if course.notes.introduced else "open",))]
        case "check":  # the exercises come before checking them
            return [*(_exercise(sections, course) for sections in _exercises(course)), stop]
        case "hand_in" if deadline := course.deadline:
            return [replace(stop, advice=deadline.notice())]
        case "layers":
            if not (network := two_layer_keys(course.assignment.sections)):
                return []
            if lacking := course.unfit(network.inputs):
                news = Message("layers.needs", name=course.name(lacking))
                return [replace(stop, opens=("exercise", lacking, False, news), advice=news)]
            return [replace(stop, opens=("layers", network.matrices[1]))]
    return [stop]


def _exercises(course: Course) -> list[list[Section]]:
    """A section whose key extends the one before is a part of it: 1.2a, or pm8, but not 1.20."""
    exercises: list[list[Section]] = []
    for section in course.assignment.sections:
        first = exercises[-1][0].key if exercises else ""
        extension = r"\D" if first[-1:].isdigit() else r"[\W\d_]"
        if first and re.match(re.escape(first) + extension, section.key):
            exercises[-1].append(section)
        else:
            exercises.append([section])
    return exercises


def _exercise(sections: list[Section], course: Course) -> Stop:
    parts = tuple(_section(section, course) for section in sections)
    if len(parts) == 1:
        return parts[0]
    coming = next_stop(course)
    current = min(parts, key=lambda part: (part.name != coming, part.state == "done"))
    return replace(
        current,
        name=f"exercise {sections[0].key}",
        title=_numbered(sections[0].key, _shared_title(sections)),
        about=parts[0].about,
        marks=tuple(mark for part in parts for mark in part.marks),
        parts=parts,
    )


def _section(section: Section, course: Course) -> Stop:
    question = course.open_question(section)
    measured = any(question.measure for question in section.questions)
    return Stop(
        "hand_in",
        section_stop(section),
        _numbered(section.key, section.title),
        section.text or section.questions[0].ask,
        ("exercise", (question or section.questions[0]).key),
        tuple(state_of(course.items[question.key]) for question in section.questions),
        sketch="lab" if measured else "layers" if two_layer_keys([section]) else "workbench",
        advice=Message("home.go_on", name=course.name(question.key))
        if question
        else Message("home.finished"),
    )


def _numbered(key: str, title: Message) -> Message:
    """A key such as `1.2` helps to find an exercise. One such as `pm8` repeats its title."""
    return Message("course.heading", key=key, title=title) if key[0].isdigit() else title


def _shared_title(sections: list[Section]) -> Message:
    """ "XOR", if every title starts with "XOR:". Otherwise the first title."""
    leads = {
        lang: {section.title.text(lang).partition(":")[0] for section in sections}
        for lang in LANGUAGES
    }
    if any(len(found) > 1 for found in leads.values()):
        return sections[0].title
    return Text(**{lang: found.pop() for lang, found in leads.items()})
