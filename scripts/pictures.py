"""Remake the pictures in the README from the real app: python -m scripts.pictures"""

import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"

SLIP = """\
1.1:
  matrix: 1001 0010 1001 1001 0000
"""
PICTURES = {
    "workbench": "workbench --keys n n n n n",
    "exercise": "home --file {slip} --keys c enter",
    "lab": "lab --keys 2 f --wait 4",
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        slip = Path(scratch, "answers.yaml")
        slip.write_text(SLIP, "utf-8")
        for name, recipe in PICTURES.items():
            screen, *options = (word.format(slip=slip) for word in recipe.split())
            command = ["-m", "scripts.screenshots", screen, FOLDER / f"{name}.png", *options]
            subprocess.run([sys.executable, *command], check=True)
