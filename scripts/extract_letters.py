"""Cut the 82 letters out of the X11 font `courB12`, into assignments/letters/bitmaps.txt.

apt-get install xfonts-100dpi && pip install -e '.[letters]'      # the font, and pillow
python scripts/extract_letters.py [FONT.pcf.gz]
"""

import gzip
import sys
from pathlib import Path

from PIL.PcfFontFile import PcfFontFile

FONT = "/usr/share/fonts/X11/100dpi/courB12-ISO8859-1.pcf.gz"
FOLDER = Path(__file__).parents[1] / "assignments" / "letters"
COLUMNS = range(10)
ROWS = range(-12, 3)  # from the baseline, downwards: row -1 stands on it


def ink(font: PcfFontFile, codepoint: int) -> set[tuple[int, int]]:
    _, (left, top, _, _), _, image = font.glyph[codepoint]
    return {
        (left + x, top + y)
        for x in range(image.width)
        for y in range(image.height)
        if image.getpixel((x, y))
    }


def main(path: str = FONT) -> None:
    with gzip.open(path) as file:
        font = PcfFontFile(file)
    table = (FOLDER / "probabilities.tsv").read_text("ascii").splitlines()[1:]
    lines = []
    for codepoint in (int(line.split()[0]) for line in table):
        dots = ink(font, codepoint)
        if any(x not in COLUMNS or y not in ROWS for x, y in dots):
            sys.exit(f"{chr(codepoint)!r} does not fit the 10 x 15 cell in this font.")
        rows = ("".join(".#"[(x, y) in dots] for x in COLUMNS) for y in ROWS)
        lines.append(f"{codepoint:<3} {' '.join(rows)}\n")
    (FOLDER / "bitmaps.txt").write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:2])
