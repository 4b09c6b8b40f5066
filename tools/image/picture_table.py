"""Turns a picture drawn in text into a C array of its bands, from the top.

Usage: picture_table.py ART.txt

The art's first paragraph is its description. A band is eight pixels high, and has a byte for each
column, low bit on top.
"""

import sys
from pathlib import Path

BAND = 8


def band_of(rows: list[str]) -> str:
    columns = (sum(1 << y for y, mark in enumerate(column) if mark == "#")
               for column in zip(*rows, strict=True))
    return "{" + ", ".join(map(str, columns)) + "}"


def main(path: str) -> None:
    rows = Path(path).read_text(encoding="utf-8-sig").partition("\n\n")[2].split()
    try:
        bands = [band_of(rows[top:top + BAND]) for top in range(0, len(rows), BAND)]
    except ValueError:
        sys.exit(f"{path}: the rows of the picture differ in length")
    print("{" + ",\n".join(bands) + "}")


if __name__ == "__main__":
    main(sys.argv[1])
