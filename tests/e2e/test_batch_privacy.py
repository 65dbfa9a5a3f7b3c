"""Who can read a results folder, and everything that is written to it later."""

import os
import stat

import pytest

from tests.classes import answers, batch, mark_explanations, write_class

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")


@pytest.fixture(params=[0o022, 0o077], ids=oct, autouse=True)
def umask(request):
    before = os.umask(request.param)
    yield
    assert os.umask(before) == request.param


def modes(results):
    return {stat.S_IMODE(path.stat().st_mode) & 0o777 for path in [results, *results.rglob("*")]}


@pytest.mark.parametrize(
    ("parent", "expected"),
    [
        (0o755, {0o700, 0o600}),
        (0o775, {0o700, 0o600}),
        (0o1777, {0o700, 0o600}),
        (0o770, {0o770, 0o660}),
        (0o2775, {0o770, 0o660}),
    ],
    ids=["home", "home with umask 002", "tmp", "closed group folder", "setgid"],
)
def test_results_are_for_their_owner_or_the_sharing_group(tmp_path, parent, expected):
    write_class(tmp_path, {"in/a.yaml": answers("Ida Berg", "1")})
    tmp_path.chmod(parent)
    batch(tmp_path, "in")
    results = tmp_path / "in-results"
    mark_explanations(results)
    (results / "grades.csv").write_text("changed by hand")
    batch(tmp_path, "in")
    assert any((results / "edited").iterdir()) and any((results / "marks").iterdir())
    assert modes(results) == expected


def test_open_results_are_closed_but_a_folder_with_other_things_is_left_alone(tmp_path):
    write_class(tmp_path, {"in/a.yaml": answers("Ida Berg", "1"), "mine/notes.txt": b""})
    for name, expected in ("results", 0o700), ("mine", 0o755):
        batch(tmp_path, "in", "--out", name)
        (tmp_path / name).chmod(0o755)
        batch(tmp_path, "in", "--out", name)
        assert stat.S_IMODE((tmp_path / name).stat().st_mode) == expected
        assert modes(tmp_path / name / "grades.csv") == {0o600}
