"""Prints a linker script that puts functions near their callers.

usage: order_functions.py TRIAL.elf TRIAL.map

A call within 4 KB takes 2 bytes and a longer one 4, and an image has some 800 calls. This
reads them from a trial link and searches, from a fixed seed, for an order that leaves few long. Any
order gives the same program, so the search can cost bytes but never correctness.
"""

import random
import re
import subprocess
import sys
from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from pathlib import Path

REACH = 4096
TRIES = 20000
FIRST_SLACK = 6  # long calls that a move may add at first; it falls to none
EVERY_FUNCTION = "*(.text.*)"  # in the linker's own script
SECTION = re.compile(r"^ (\.text\.\S+)\s+0x([0-9a-f]+)\s+0x([0-9a-f]+) ", re.M)
CALL = re.compile(r"^ *([0-9a-f]+):\tr?(?:call|jmp)\t.*; +0x([0-9a-f]+) ", re.M)

Calls = Counter[tuple[int, int]]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def read_trial(elf: str, link_map: Path) -> tuple[list[str], list[int], Calls]:
    """The sections' names and sizes, and how often each calls each other, by their numbers."""
    placed = link_map.read_text().partition("Linker script and memory map")[2]
    pieces = [(int(at, 16), int(size, 16), name) for name, at, size in SECTION.findall(placed)]
    sizes: Counter[str] = Counter()
    for _, size, name in pieces:
        sizes[name] += size
    names = list(sizes)

    def section_at(address: str) -> int:
        return names.index(pieces[bisect_right(pieces, (int(address, 16) + 1,)) - 1][2])

    calls: Calls = Counter()
    for site, target in CALL.findall(output_of("avr-objdump", "-d", "--no-show-raw-insn", elf)):
        if min(int(site, 16), int(target, 16)) >= pieces[0][0]:
            calls[section_at(site), section_at(target)] += 1
    return names, list(sizes.values()), calls


def long_calls(order: list[int], sizes: list[int], calls: Calls) -> list[tuple[int, int]]:
    """Each call that is out of reach from the middle of its caller."""
    start = dict(zip(order, accumulate((sizes[section] for section in order), initial=0)))
    return [(caller, callee) for caller, callee in calls if caller != callee
            and abs(start[caller] + sizes[caller] // 2 - start[callee]) > REACH]


def search(sizes: list[int], calls: Calls) -> list[int]:
    """Anneals the order, moving one section at a time, often an end of a long call."""
    dice = random.Random(1)
    order = list(range(len(sizes)))
    long = long_calls(order, sizes, calls)
    for left in range(TRIES, 0, -1):
        moved = dice.choice(dice.choice(long) if long and dice.random() < 0.5 else order)
        trial = [section for section in order if section != moved]
        trial.insert(dice.randrange(len(order)), moved)
        trial_long = long_calls(trial, sizes, calls)
        added = sum(calls[call] for call in trial_long) - sum(calls[call] for call in long)
        if added <= dice.random() * FIRST_SLACK * left / TRIES:
            order, long = trial, trial_long
    return order


def main(elf: str, link_map: Path) -> None:
    names, sizes, calls = read_trial(elf, link_map)
    family = re.findall(r"architecture: avr:(\d+)", output_of("avr-objdump", "-f", elf))[0]
    script = re.split(r"={20,}", output_of("avr-ld", f"-mavr{family}", "--verbose"))[1]
    ordered = "".join(f"*({names[section]})\n" for section in search(sizes, calls))
    print(script.replace(EVERY_FUNCTION, ordered + EVERY_FUNCTION))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
