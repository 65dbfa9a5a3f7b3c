"""What the pages and the workbook say first, and a quick check of what a screen reader needs."""

import csv
import re
import zipfile
from html.parser import HTMLParser
from importlib.resources import files
from itertools import product
from xml.etree import ElementTree

import pytest

from grader.assignment.policy import Policy
from grader.grades.analysis import QuestionAnalysis, distribution, outliers
from grader.grades.student_grade import Grade
from tests.classes import PROSE, answers, assignment_with, built_in, run_batch, write_class

POLICY = "{scale: dutch, weights: {1.1: 3}, deadline: 2025-03-01, zone: UTC, late_penalty: 10%}"
SLIPS = {"1.1.percent": "50", "1.1.matrix": "1 1 0 1\n0 0 0 0\n1 0 0 1\n1 0 0 1\n0 0 0 0"}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    work = {
        "in/berg_1_11_a.yaml": answers("Berg", "1", blank=PROSE, changed={"1.1.percent": "50"}),
        "in/haan_LATE_2_12_a.yaml": answers("Haan", "2", changed=SLIPS),
    }
    write_class(folder, work)
    run_batch(folder, "in", "--assignment", assignment_with(POLICY, folder))
    return folder / "in-results"


def read(results, name):
    return (results / name).read_text("utf-8")


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@pytest.mark.parametrize("name", ["report.html", "feedback/berg-1.html", "feedback/haan-2.html"])
def test_tables_have_headers_pictures_have_words_and_links_lead_somewhere(results, name):
    tags = Tags(read(results, name)).found
    names = [tag for tag, _ in tags]
    assert names.count("table") == names.count("thead") > 0
    for at, (tag, attributes) in enumerate(tags):
        assert tag != "tr" or names[at + 1] == "th"
        assert tag != "th" or attributes["scope"] in ("row", "col")
        assert tag != "svg" or (attributes["role"] == "img" and attributes["aria-label"])
    ids = [attributes["id"] for _, attributes in tags if "id" in attributes]
    links = {it["href"][1:] for _, it in tags if it.get("href", "").startswith("#")}
    assert len(set(ids)) == len(ids) and links <= set(ids)
    levels = [int(tag[1]) for tag in names if re.fullmatch(r"h\d", tag)]
    assert all(level <= before + 1 for before, level in zip([0, *levels], levels, strict=False))


def luminance(colour):
    parts = [value / 255 for value in bytes.fromhex(colour)]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_colour_of_text_has_enough_contrast_on_every_shade():
    css = files("grader.reports").joinpath("templates/page.css").read_text("utf-8")
    light, dark = (dict(re.findall(r"--([\w-]+): #(\w{6})", it)) for it in css.split("@media")[:2])
    for colours in light, dark:
        inks = ["text", "soft", "input", "output", "right", "wrong", "weight"]
        for ink, shade in product(inks, {"page", "card", "shade", "on-fill"} & set(colours)):
            low, high = sorted(luminance(colours[name]) for name in (ink, shade))
            assert (high + 0.05) / (low + 0.05) >= 4.5, (ink, shade)


def test_the_report_starts_with_what_needs_doing(results):
    first = read(results, "report.html").split("<h2>")[1]
    assert first.startswith("What needs doing") and "willshaw review in-results" in first
    assert f"<b>{len(PROSE)}</b> Answers to mark" in first
    late = first.split("Late work")[1]
    assert "Haan" in late and "costs 10%" in late and "Berg" not in late


def test_feedback_starts_with_the_lost_points_and_draws_the_students_own_network(results):
    first = read(results, "feedback/haan-2.html").split("<h2>")[1]
    assert re.findall(r'id="lost-(.*?)"', first) == ["1.1.matrix", "1.1.percent"]
    drawn = [attributes["aria-label"] for tag, attributes in Tags(first).found if tag == "svg"]
    assert "1 1 0 1; 0 0 0 0; 1 0 0 1; 1 0 0 1; 0 0 0 0. Row 1, column 2 is wrong." in drawn[0]
    assert "gives the sums" in drawn[-1]


def test_points_are_weighted_everywhere_and_the_workbook_totals_each_section(results):
    points = {key: one.points for key, one in built_in().questions.items()}
    weighted = {key: it * (3 if key.startswith("1.1.") else 1) for key, it in points.items()}
    total = sum(weighted.values())
    score = total - sum(weighted[key] for key in [*PROSE, "1.1.percent"])
    page = read(results, "feedback/berg-1.html")
    assert f"{score:g} of {total:g} points" in page
    assert f"<b>0 / {weighted['1.1.percent']:g}</b>" in page
    assert f"Grade {round(1 + 9 * score / total, 1)}" in page
    berg = next(csv.DictReader(read(results, "grades.csv").splitlines()))
    assert (float(berg["weighted_score"]), float(berg["weighted_total"])) == (score, total)

    sheet = zipfile.ZipFile(results / "grades.xlsx").read("xl/worksheets/sheet1.xml")
    header, row = (
        {re.sub(r"\d", "", cell.get("r")): "".join(cell.itertext()) for cell in row}
        for row in ElementTree.fromstring(sheet).findall(".//{*}row")[:2]
    )
    cells = {header[column]: value for column, value in row.items()}
    sections = [float(value) for title, value in cells.items() if title.startswith("Total ")]
    assert len(sections) == len(built_in().sections)
    assert sum(sections) == float(cells["Points"]) == score
    assert float(cells["1.1.matrix"]) == weighted["1.1.matrix"]


@pytest.mark.parametrize(
    ("scale", "grades", "bands", "passed"),
    [
        ("dutch", [5.4, 5.5, 6.4, 10], {5: 1, 6: 2, 10: 1}, 0.75),
        ("german", [5.0, 4.0, 1.3, 1.3], {5.0: 1, 4.0: 1, 1.3: 2}, 0.75),
        ("percent", [9.9, 10, 90, 100], {0: 1, 10: 1, 90: 2}, None),
    ],
)
def test_grades_are_spread_over_the_courses_scale(scale, grades, bands, passed):
    found = distribution([Grade("graded", value=it) for it in grades], Policy(scale=scale))
    assert {band.grade: band.count for band in found.bands if band.count} == bands
    assert found.passed == passed


def test_the_outliers_are_the_hard_and_the_weak_questions():
    figures = {"a": (0.9, 0.4), "weak": (0.85, 0.0), "b": (0.8, 0.3), "hard": (0.5, 0.5)}
    items = [QuestionAnalysis(key, 30, *pair) for key, pair in figures.items()]
    assert [item.key for item in outliers(items)] == ["hard", "weak"]
