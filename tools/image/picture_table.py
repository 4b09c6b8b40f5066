"""Turns pictures drawn side by side in text into C rows of column bytes, low bit on top.

Usage: picture_table.py ART.txt

The art's first paragraph is its description. A row of the table is a band of one picture, eight
pixels high: every picture's top band comes first, then every second band, and so on.
"""

import sys
from pathlib import Path

BAND = 8


def band_of(rows: tuple[str, ...]) -> str:
    columns = (sum(1 << y for y, mark in enumerate(column) if mark == "#")
               for column in zip(*rows, strict=True))
    return "{" + ", ".join(map(str, columns)) + "},"


def main(path: str) -> None:
    art = Path(path).read_text(encoding="utf-8-sig").partition("\n\n")[2]
    rows = [line.split() for line in art.splitlines()]
    try:
        for top in range(0, len(rows), BAND):
            print(*map(band_of, zip(*rows[top:top + BAND], strict=True)), sep="\n")
    except ValueError:
        sys.exit(f"{path}: the rows of the pictures differ in length")


if __name__ == "__main__":
    main(sys.argv[1])
