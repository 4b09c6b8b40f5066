"""Shortens a whole program's assembly by keeping one copy of each run of instructions that repeats.

usage: share_code.py PROGRAM.s SPARED...

Other compilers call this outlining; avr-gcc has no such pass. A call changes no register or flag,
so a run with no branch in it, or into it, may be swapped for a call of a copy. That costs 7 cycles
and 2 bytes of stack. The drivers are left alone, as their timing matters, and so is each source whose
path in firmware/ starts as a SPARED does.
"""

import heapq
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The least that a run must save, round by round. A later run may hold the calls of earlier ones.
LEAST_SAVINGS = [30, 15, 8, 4, 2, 0.1, 0.1]
LONGEST_RUN = 24
CALL_BYTES = 2.2  # 2 within 4 KB and else 4, as order_functions.py leaves them

INSTRUCTION = re.compile(r"\s+([a-z]\w*(?:\s.*)?)")
LABEL = re.compile(r"\s*([\w.$]+):(.*)")
SOURCE = re.compile(r'\s+\.stabs\s+"(?P<name>[^"]*)",132,|\s+\.loc (?P<number>\d+)')
SKIP = re.compile(r"(cpse|sbr[cs]|sbi[cs])\b")
SHORT_HOP = re.compile(r".* \.[+-](\d+)")
LEAVES = re.compile(r"(ret|ijmp|jmp [a-z_].*)$")
STAYS_PUT = re.compile(r"br|r?jmp|rcall|ret|out|cli|sei|push|call shared_entry|.*\b\d[bf]\b")
NEEDS_ITS_STACK = re.compile(r"pop|in ")
ENTRY = re.compile(r"(push r\d+\n)+|ldi r26,.*\nldi r27,.*\nldi r30,.*\nldi r31,.*\n"
                   r"jmp __prologue_saves__.*\n")

Run = tuple[str, ...]


@dataclass
class Instruction:
    line: int
    text: str
    movable: bool
    is_target: bool  # of a branch or a call
    is_entry: bool  # of a function


def read_instructions(lines: list[str], spared: list[str]) -> list[Instruction]:
    whole = "\n".join(lines)
    files = dict(re.findall(r'\.file (\d+) "(.*)"', whole))
    functions = set(re.findall(r"\.type\s+([\w.$]+), @function", whole))
    mentioned = set(re.findall(r"\.L\d+\b", "\n".join(filter(INSTRUCTION.fullmatch, lines))))
    mentioned |= set(re.findall(r"gs\((\.L\d+)", whole))
    may_share = re.compile(f"firmware/(?!{'|'.join(['hal/', *spared])})")
    found: list[Instruction] = []
    source, labels, inline = "", [], False
    for number, line in enumerate(lines):
        if place := SOURCE.match(line):
            source = place["name"] or files[place["number"]]
        elif line.startswith(("/* #APP", "/* #NOAPP")):
            inline = "NOAPP" not in line
        elif label := LABEL.match(line):
            labels.append(label[1])
            if label[2].strip():  # an instruction that shares its line stays there
                found.append(Instruction(number, label[2].strip(), False, True, False))
            if label[1].startswith("shared_"):
                source = "" if "entry" in label[1] else "firmware/"
        elif instruction := INSTRUCTION.fullmatch(line):
            found.append(Instruction(
                number, " ".join(instruction[1].split()),
                not inline and may_share.search(source) is not None,
                any(name in mentioned or not name.startswith(".L") for name in labels),
                any(name in functions for name in labels)))
            labels = []
    return found


def pin_what_is_counted(code: list[Instruction]) -> None:
    """A skip, or a branch by a number of bytes, counts on the size of its neighbours."""
    for at, instruction in enumerate(code):
        hop = SHORT_HOP.fullmatch(instruction.text)
        reach = int(hop[1]) // 2 if hop else 1 if SKIP.match(instruction.text) else -1
        for pinned in code[at - (reach if ".-" in instruction.text else 0):at + reach + 1]:
            pinned.movable = False


def entry_at(code: list[Instruction], start: int) -> Run:
    """The saving of registers with which a function starts here, if any."""
    ahead = code[start:start + LONGEST_RUN]
    entry = ENTRY.match("".join(f"{instruction.text}\n" for instruction in ahead))
    return tuple(entry[0].splitlines()) if entry and code[start].is_entry else ()


def is_prologue(run: Run) -> bool:
    """libgcc's is jumped to with the way back in Z."""
    return len(run) >= 4 and "gs(" in run[-2] and "__prologue_saves__" in run[-1]


def refuse_arguments_on_the_stack(code: list[Instruction]) -> None:
    """A callee would not find them under a second return address."""
    saving_until = 0
    for at, instruction in enumerate(code):
        saving_until = max(saving_until, at + len(entry_at(code, at)))
        if instruction.movable and instruction.text.startswith("push") and at >= saving_until:
            for neighbour in code[at:at + 2 * LONGEST_RUN]:
                neighbour.movable &= "call" not in neighbour.text


def runs_from(code: list[Instruction], start: int) -> Iterator[Run]:
    """A run that leaves its function is jumped to, so only such a one may pop."""
    if code[start].movable and (entry := entry_at(code, start)):
        yield entry
    elif code[start].movable and is_prologue(entry := entry_at(code, start - 1)):
        yield entry[1:]  # all but the size of the frame
    run: Run = ()
    for instruction in code[start:start + LONGEST_RUN]:
        if not instruction.movable or (run and instruction.is_target):
            return
        run += (instruction.text,)
        if LEAVES.match(instruction.text):
            yield run
        if STAYS_PUT.match(instruction.text) or instruction.text == "ijmp":
            return
        if not any(map(NEEDS_ITS_STACK.match, run)):
            yield run


def shared_copy(run: Run) -> Run:
    """Z is free at a function's entry, so there it takes the return address off the stack."""
    if is_prologue(run):
        return ("pop r31", "pop r30", *run[:-3], run[-1])
    if run[0].startswith("push"):
        return ("pop r31", "pop r30", *run, "ijmp")
    if LEAVES.match(run[-1]):
        return run
    if run[-1].startswith(("call", "icall")):
        return (*run[:-1], run[-1].replace("call", "jmp", 1))
    return (*run, "ret")


def kind_of(run: Run) -> str:
    if is_prologue(run) or run[0].startswith("push"):
        return "entry"
    return "exit" if LEAVES.match(run[-1]) else "code"


def size_of(run: Run) -> float:
    return sum(4 if text.startswith(("lds", "sts")) else
               CALL_BYTES if text.startswith(("call", "jmp")) else 2 for text in run)


def saving(run: Run, uses: int) -> float:
    return uses * (size_of(run) - CALL_BYTES) - size_of(shared_copy(run))


def choose_runs(code: list[Instruction], least: float) -> Iterator[tuple[Run, list[int]]]:
    """Greedily, the run that saves most of what no earlier one has taken, and where it starts."""
    starts: dict[Run, list[int]] = defaultdict(list)
    for start in range(len(code)):
        for run in runs_from(code, start):
            starts[run].append(start)
    queue = sorted((-saving(run, len(places)), run) for run, places in starts.items()
                   if saving(run, len(places)) >= least)
    taken: set[int] = set()
    while queue:
        hoped, run = heapq.heappop(queue)
        free: list[int] = []
        for start in starts[run]:
            if taken.isdisjoint(range(start, start + len(run))) and (
                    not free or free[-1] + len(run) <= start):
                free.append(start)
        saved = saving(run, len(free))
        if least <= saved < -hoped:
            heapq.heappush(queue, (-saved, run))
        elif least <= saved:
            taken.update(start + offset for start in free for offset in range(len(run)))
            yield run, free


def share(lines: list[str], spared: list[str], least: float) -> list[str]:
    code = read_instructions(lines, spared)
    pin_what_is_counted(code)
    refuse_arguments_on_the_stack(code)
    for run, starts in choose_runs(code, least):
        name = f"shared_{kind_of(run)}_{len(lines)}"
        for start in starts:
            for instruction in code[start:start + len(run)]:
                lines[instruction.line] = ""
            lines[code[start].line] = f"\t{'jmp' if kind_of(run) == 'exit' else 'call'} {name}"
        lines += [f'\t.section .text.{name},"ax",@progbits', f"\t.type {name}, @function",
                  f"{name}:", *(f"\t{text}" for text in shared_copy(run)),
                  f"\t.size {name}, .-{name}"]
    return lines


if __name__ == "__main__":
    program = Path(sys.argv[1]).read_text().splitlines()
    for least_saving in LEAST_SAVINGS:
        program = share(program, sys.argv[2:], least_saving)
    print(*program, sep="\n")
