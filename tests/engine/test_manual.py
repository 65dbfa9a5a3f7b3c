import doctest
from pathlib import Path


def test_every_example_in_the_python_page_runs_as_printed():
    page = Path(__file__).parents[2] / "docs" / "python.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, page.read_text("utf-8").count(">>> "))
