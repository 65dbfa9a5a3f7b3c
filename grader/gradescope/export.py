"""The autograder zip. It carries the grader's own source, so the image needs no copy of ours."""

import sysconfig
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from grader.assignment.model import Assignment
from grader.common.messages import Language

_HERE = Path(__file__).parent
_PACKAGES = ("assignments", "engine", "grader")
_LIBRARIES = ("charset-normalizer", "filelock", "numpy", "pyyaml", "tzdata")  # for results.py


def write_autograder(stream: BinaryIO, assignment: Assignment, lang: Language) -> None:
    """The image gets this computer's Python and libraries, whenever Gradescope builds it."""
    needs = [f"{name}=={version(name)}" for name in _LIBRARIES]
    with ZipFile(stream, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in ("setup.sh", "run_autograder"):
            script = ZipInfo(name)
            script.create_system, script.external_attr = 3, 0o100755 << 16  # Unix, executable
            archive.writestr(script, (_HERE / name).read_text("utf-8"))  # with Unix line ends
        archive.writestr("requirements.txt", "\n".join(needs) + "\n")
        archive.writestr("python-version", sysconfig.get_python_version())
        archive.writestr("language", lang)
        archive.write(assignment.path, "assignment.yaml")
        root = _HERE.parent.parent
        for package in _PACKAGES:
            for path in sorted((root / package).rglob("*")):
                if path.is_file() and "__pycache__" not in path.parts:
                    archive.write(path, path.relative_to(root))
