"""Whatever was written against a release, or saved by it, still works.

The folder 1.0.0 holds what that release gave, and is never edited. These tests hold the product to
what was promised: answers, keys and values, but no pixels, and no words but the phrases of play.
"""

import hashlib
import os
import re
import shlex
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
RELEASE = Path(__file__).with_name("1.0.0")
RELEASE_DIGEST = "c94e77abea4968d34f034c1bda3e94e327f49475b60dec30bf4f80060df30c85"

# None stands for no --board flag, which meant the pocket.
POCKETS = (None, "pocket")
CONSOLES = (*POCKETS, "uno")
EVERY_BOARD = (*CONSOLES, "arduboy")
SCRIPTS = {
    "tour.txt": EVERY_BOARD,
    "trap.txt": CONSOLES,
    "every-step.txt": CONSOLES,
    "playing.txt": CONSOLES,
    "pocket-selftest.txt": POCKETS,
    "teaching.txt": POCKETS,
}
SAVED_GAMES = ("friend", "circle", "easy", "sets")


def rows(name):
    lines = (RELEASE / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def substance(shown):
    """A compiled lesson's words and answers, wherever its rows and screens break."""
    answers = re.findall(r"^  answer: (.*)", shown, re.MULTILINE)
    words = " ".join(re.findall(r"^(?:  \||   ) (.*)", shown, re.MULTILINE)).split()
    return answers, words, shown.count(", to try\n")


class Released(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        (self.home / "docs/images").mkdir(parents=True)

    def call(self, *command, given="", status=0):
        done = subprocess.run(
            command, input=given.encode(), capture_output=True, cwd=self.home, timeout=300,
            env={"HOME": str(self.home), "PATH": os.environ["PATH"]})
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done.stdout.decode()

    def lastone(self, board, *words, **options):
        flags = ["--board", board] if board else []
        return self.call(BUILD / "lastone", *words, *flags, **options)

    def test_the_data_is_unedited(self):
        digest = hashlib.sha256()
        for path in sorted(RELEASE.rglob("*.*")):
            digest.update(path.relative_to(RELEASE).as_posix().encode() + path.read_bytes())
        self.assertEqual(digest.hexdigest(), RELEASE_DIGEST, "mend the product, not the data")

    def test_scripts_pass(self):
        self.assertCountEqual(SCRIPTS, os.listdir(RELEASE / "scripts"))
        for name, boards in SCRIPTS.items():
            for board in boards:
                with self.subTest(name, board=board):
                    self.lastone(board, "run", RELEASE / "scripts" / name)

    def test_requests_get_the_same_replies(self):
        exchanges = rows("console.tsv")
        requests = "".join(f"{request}\n" for request, _ in exchanges)
        for board in CONSOLES:
            with self.subTest(board=board):
                replies = self.lastone(board, "ask", given=requests, status=1)
                replies = re.sub(r"(?m)^error: .+", "error", replies).splitlines()
                self.assertEqual(
                    [[request, reply] for (request, _), reply in zip(exchanges, replies)],
                    exchanges)

    def test_help_names_every_request(self):
        for board in CONSOLES:
            forms = self.lastone(board, "ask", "help").strip().split("; ")
            for (form,) in rows("help.txt"):
                with self.subTest(form, board=board):
                    name = re.match(r"[a-z]+( [a-z]+)?", form)[0]
                    self.assertTrue(any(f"{now} ".startswith(f"{name} ") for now in forms))

    def test_quizzes_have_the_same_keys(self):
        key = rows("quizzes.tsv")
        requests = "".join(f"quiz {code} {i % 5 + 1}\n{question}\n"
                           for i, (code, question, _) in enumerate(key))
        for board in CONSOLES:
            with self.subTest(board=board):
                self.assertEqual(self.lastone(board, "ask", given=requests).splitlines(),
                                 [line for row in key for line in row[1:]])
                self.assertEqual(self.lastone(board, "quiz", key[0][0]).splitlines(),
                                 ["\t".join(row[1:]) for row in key[:5]])

    def test_command_lines_do_the_same(self):
        (self.home / "IMAGES").symlink_to(BUILD)
        for command in tomllib.loads((RELEASE / "commands.toml").read_text())["commands"]:
            with self.subTest(command["line"], given=command.get("given")):
                printed = self.lastone(None, *shlex.split(command["line"]),
                                       given=command.get("given", ""),
                                       status=command.get("status", 0))
                self.assertRegex(printed, rf"\A(?:{command.get('prints', '')})\Z")
                if "writes" in command:
                    self.assertGreater((self.home / command["writes"]).stat().st_size, 0)

    def test_saves_open_whole(self):
        for board in EVERY_BOARD:
            for game in SAVED_GAMES:
                kept = RELEASE / f"saves/{board or 'pocket'}-{game}.eeprom"
                checks = [game, "settings", "notebooks"] + ["lessons"] * (board in POCKETS)
                for check in checks:
                    with self.subTest(kept.name, board=board, check=check):
                        save = self.home / f"{board}-{game}-{check}.eeprom"
                        save.write_bytes(kept.read_bytes())
                        self.lastone(board, "run", RELEASE / f"saves/{check}.txt", "--save", save)

    def test_lessons_compile_to_the_same_words_and_answers(self):
        for lesson in RELEASE.glob("lessons/*.txt"):
            text = lesson.read_text(encoding="utf-8")
            wanted = substance(lesson.with_suffix(".shown").read_text(encoding="utf-8"))
            encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["cp1252"] * ("α" not in text)
            for encoding in encodings:
                with self.subTest(lesson.name, encoding=encoding):
                    (self.home / lesson.name).write_text(text, encoding, newline="\r\n")
                    shown = self.call(BUILD / "lessons", "show", lesson.name)
                    self.assertEqual(substance(shown), wanted)

    def test_make_has_every_target(self):
        listed = re.findall(r"^  make (\S+)", self.call("make", "-sC", ROOT, "help"), re.MULTILINE)
        self.assertEqual({target for (target,) in rows("make-targets.txt")} - set(listed), set())

    def test_a_program_that_calls_the_mathematics_builds_and_runs(self):
        self.call("cc", "-std=gnu11", "-Wall", "-Werror", "-fsanitize=address,undefined",
                  f"-I{ROOT}/firmware", RELEASE / "math_user.c", BUILD / "sanitized/portable.a")
        self.call("./a.out")
