"""Puts each report into a page, between the lines <!-- NAME --> and <!-- end -->.

usage: paste_figures.py PAGE.md NAME.md...
"""

import re
import sys
from pathlib import Path


def main(page: Path, reports: list[Path]) -> None:
    text = page.read_text(encoding="utf-8")
    for report in reports:
        place = re.search(rf"^<!-- {report.stem} -->\n(.*?)^<!-- end -->$", text, re.M | re.S)
        if place is None:
            sys.exit(f"{page}: there is no <!-- {report.stem} --> ... <!-- end --> for {report}")
        tables = re.sub(r" {2,}", " ", report.read_text(encoding="utf-8").strip())
        text = f"{text[:place.start(1)]}\n{tables}\n\n{text[place.end(1):]}"
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
