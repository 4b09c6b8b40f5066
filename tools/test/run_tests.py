"""Runs cmocka programs and unittest files in parallel, and shows the output of those that fail.

Usage: run_tests.py TEST...
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
TIME_LIMIT_SECONDS = 900


@dataclass
class Outcome:
    test: str
    passed: int
    failed: int
    skipped: int
    seconds: float
    output: str


def parse(report: Path) -> ElementTree.Element:
    """cmocka copies the bytes of a failed comparison as they are, and XML allows only text."""
    text = report.read_text(encoding="utf-8", errors="replace")
    return ElementTree.fromstring(re.sub(r"[\0-\x08\x0B-\x1F]", "?", text))


def read_cmocka(folder: Path) -> tuple[int, int, int, str]:
    """Passed, failed and skipped cases, and what the failed ones said, from cmocka's reports."""
    cases = [case for report in folder.iterdir() for case in parse(report).iter("testcase")]
    skipped = sum(case.find("skipped") is not None for case in cases)
    failures = [f"{case.get('name')}: {failure.text or failure.get('message')}\n"
                for case in cases for failure in case.iter("failure")]
    return len(cases) - len(failures) - skipped, len(failures), skipped, "".join(failures)


def count_unittest(output: str) -> tuple[int, int, int]:
    summaries = re.findall(r"^Ran (\d+) tests? in .*\n\n(.*)", output, re.MULTILINE)
    if not summaries:
        return 0, 0, 0
    ran, verdict = summaries[-1]
    skipped = sum(map(int, re.findall(r"skipped=(\d+)", verdict)))
    # A case is named once for each of its subtests that fails.
    failed = len(set(re.findall(r"^(?:FAIL|ERROR): (\S+ \(\S+\))", output, re.MULTILINE)))
    return max(int(ran) - failed - skipped, 0), failed, skipped


def execute(command: list[str], **variables: str) -> tuple[str, str]:
    """The command's output, and how it went wrong, if it did."""
    try:
        done = subprocess.run(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, timeout=TIME_LIMIT_SECONDS, check=False,
            env=os.environ | variables,
        )
    except subprocess.TimeoutExpired as expired:
        output = (expired.stdout or b"").decode(errors="replace")
        return output, f"still running after {TIME_LIMIT_SECONDS} s"
    except OSError as error:
        return "", str(error)
    output = done.stdout.decode(errors="replace")
    if done.returncode < 0:
        return output, f"killed by a signal: {signal.strsignal(-done.returncode)}"
    return output, f"exit status {done.returncode}" if done.returncode else ""


def run(test: str) -> Outcome:
    path = Path(test).resolve()
    start = time.monotonic()
    if path.suffix == ".py":
        output, trouble = execute(
            [sys.executable, "-B", "-m", "unittest", "discover", "-s", str(path.parent),
             "-p", path.name])
        passed, failed, skipped = count_unittest(output)
    else:
        with tempfile.TemporaryDirectory() as folder:
            output, trouble = execute([str(path)], CMOCKA_MESSAGE_OUTPUT="xml",
                                      CMOCKA_XML_FILE=f"{folder}/%g.xml")
            passed, failed, skipped, failures = read_cmocka(Path(folder))
        output += failures
    if not trouble and passed + failed + skipped == 0:
        trouble = "it ran no test"
    if trouble:
        failed = max(failed, 1)
        output += f"{test}: {trouble}\n"
    return Outcome(test, passed, failed, skipped, time.monotonic() - start, output)


def main(tests: list[str]) -> int:
    outcomes = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for future in as_completed([pool.submit(run, test) for test in tests]):
            outcome = future.result()
            outcomes.append(outcome)
            if outcome.failed:
                print(outcome.output, end="")
            skips = f", {outcome.skipped} skipped" if outcome.skipped else ""
            print(f"{'FAIL' if outcome.failed else 'ok  '} {outcome.test} "
                  f"({outcome.passed} good{skips}, {outcome.seconds:.1f} s)", flush=True)
    passed = sum(outcome.passed for outcome in outcomes)
    failed = sum(outcome.failed for outcome in outcomes)
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
