"""Remake the recording that opens the README from the real app: python -m scripts.recording"""

import tempfile
from pathlib import Path

from scripts.filming import ENTER, Film, start
from tests.terminal import DOWN, HOME, RIGHT, UP

PATH = Path(__file__).parent.parent / "docs" / "pictures" / "recording.gif"


def tour(film: Film) -> None:
    """Half a letter completes itself; then the map, a recall on the workbench, and PM."""
    film.cut_to("", "Half a letter")
    film.shoot("", 2)
    film.shoot(ENTER, 2.6)
    film.shoot(RIGHT, 2)

    film.cut_to("h", "Workbench")
    film.shoot(HOME, 1.5)
    for _ in range(3):
        film.shoot(DOWN, 0.8)

    film.cut_to(ENTER, "Worked example")
    film.shoot("", 1)
    for seconds in (1.1, 1.3, 1, 1.1, 1.8):
        film.shoot(ENTER, seconds)

    film.cut_to("h", "PM lab")
    film.cut_to(HOME + UP + RIGHT * 5 + ENTER, "Trade-off")
    film.cut_to("2", "Settings")
    film.cut_to(DOWN + RIGHT, "exact")  # with this method, I rises and R falls
    film.shoot("", 0.6)
    film.shoot("p", 8)
    film.cut_to("f", "Done")
    film.shoot("", 2.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, start("willshaw", Path(folder)) as app:
        film = Film(app)
        tour(film)
    film.save(PATH)
    print(f"{PATH.name}: {PATH.stat().st_size // 1000} kB")
