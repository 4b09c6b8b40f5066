"""Checks that no firmware file or folder depends on itself, by include or by name, and that only
store/ names the saved variables.

Usage, from the repository's root: check_cycles.py OBJECT.o...

The objects are one board's, so this sees each call and each table as the linker does, and those
that texts make too. A header and the source of the same name count as one file.
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

FIRMWARE = Path("firmware")
SAVED_VARIABLES = FIRMWARE / "store/saved"
INCLUDE = re.compile(r'^#include "(.*)"', re.M)

Use = tuple[Path, Path, str]  # a file, the file that it depends on, and the name by which


def uses_by_include() -> Iterator[Use]:
    for source in sorted(FIRMWARE.rglob("*.[ch]")):
        for name in INCLUDE.findall(source.read_text()):
            if (FIRMWARE / name).exists():
                yield source.with_suffix(""), (FIRMWARE / name).with_suffix(""), f'"{name}"'


def uses_by_name(objects: list[str]) -> Iterator[Use]:
    listing = subprocess.run(["avr-gcc-nm", "--portability", "--print-file-name", *objects],
                             check=True, capture_output=True, text=True).stdout
    symbols = [(Path(file), name, kind) for file, name, kind in
               re.findall(r"^.*/packed/(.*)\.o: (\w+) ([A-Z])", listing, re.M)]
    homes = {name: file for file, name, kind in symbols if kind != "U"}
    if "main" not in homes:
        sys.exit("check_cycles: no object defines main")
    return ((file, homes[name], name) for file, name, kind in symbols
            if kind == "U" and name in homes)


def cycles(uses: list[Use]) -> Iterator[str]:
    graph: dict[Path, dict[Path, str]] = defaultdict(dict)
    for user, used, name in uses:
        if user != used:
            graph[user][used] = name
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        ring = error.args[1][::-1]
        yield "a cycle: " + "; ".join(f"{user} uses {used} by {graph[user][used]}"
                                      for user, used in zip(ring, ring[1:]))


def main(objects: list[str]) -> int:
    named = list(uses_by_name(objects))
    uses = [*uses_by_include(), *named]
    faults = [*cycles(uses),
              *cycles([(user.parent, used.parent, f"{name} in {user.name}")
                       for user, used, name in uses]),
              *(f"{user} names {name}: go through store/changes.h" for user, used, name in named
                if used == SAVED_VARIABLES and user.parent != used.parent)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
