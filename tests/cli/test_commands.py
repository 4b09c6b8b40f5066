"""The command line, ask and quiz."""

import re
import subprocess

from program import ROOT, ProgramTest


class CommandLine(ProgramTest):
    def test_the_program_and_the_console_have_one_version(self):
        version = (ROOT / "VERSION").read_text().strip()
        self.assertEqual(self.output("--version"), f"lastone {version}\n")
        self.assertIn(version, self.output("ask", "version"))

    def test_every_option_is_in_the_help_the_man_page_and_the_manual(self):
        options = {f"--{name}" for name in re.findall(
            r'\{"([a-z]+)", \w+_argument', (ROOT / "sim/session/options.c").read_text())}
        self.assertIn("--board", options)
        man_page = (ROOT / "tools/release/lastone.6").read_text().replace("\\-", "-")
        for text in self.output("--help"), man_page, (ROOT / "docs/simulator.md").read_text():
            self.assertEqual(options - set(re.findall("--[a-z]+", text)), set())

    def test_a_wrong_command_line_is_named(self):
        for line, cause in {
            "--bord uno": "unknown option '--bord'",
            "-x": "unknown option '-x'",
            "--board mega": "'mega'.*pocket, uno, arduboy",
            "--board": "--board needs a value",
            "--save --mute": "--save needs a value",
            "--save=": "--save needs a value",
            "--mute=yes": "--mute takes no value",
            "josephus 41 3": "unknown command 'josephus'",
            "run": "run needs one script",
            "run a b": "run needs one script",
            "quiz": "four-digit code",
        }.items():
            with self.subTest(line):
                self.refused(*line.split(), cause=cause, status=2)

    def test_options_go_anywhere_in_either_form(self):
        for line in "--board uno ask josephus 41 3", "ask josephus --board=UNO 41 3":
            self.assertEqual(self.output(*line.split()), "31\n")

    def test_a_word_that_starts_with_a_dash_keeps_its_place(self):
        for line in "ask recur 2 2 -1 --mute -5,1", "ask recur 2 -- 2 -1 -5,1":
            self.assertEqual(self.output(*line.split()), "-7\n")

    def test_play_says_when_it_has_nowhere_to_play(self):
        self.refused(cause="no display and no terminal", status=3)
        self.refused("--terminal", cause="no terminal", status=3)

    def test_play_refuses_an_impossible_game(self):
        self.refused("play", "takeaway", "2x", "10000", cause="9999")

    def test_lost_output_is_a_failure(self):
        with open("/dev/full", "w") as full:
            process = self.start("ask", "version", stdout=full, stderr=subprocess.PIPE)
            self.assertIn(b"cannot write standard output", process.communicate()[1])
        self.assertEqual(process.returncode, 1)


class Ask(ProgramTest):
    def test_an_error_reply_is_printed_and_fails(self):
        for request in "josephus 0", "josephus -5", "josephus 4294967296", "nim 3":
            status, out, _ = self.lastone("ask", *request.split())
            self.assertRegex(out, r"\Aerror: .+\n\Z")
            self.assertEqual(status, 1)

    def test_each_line_gets_one_reply_and_a_bad_line_harms_no_other(self):
        lines = ["josephus 41 3", "", "  ", "9" * 150, "josephus 10", "9" * 5000, "a\0b", "x\b",
                 "takeaway 2x 20"]
        status, out, _ = self.lastone("ask", given="\n".join(lines))
        replies = [line.split(":")[0] for line in out.splitlines()]
        self.assertEqual((status, replies), (1, ["31", "error", "5", "error", "error", "take 2"]))

    def test_requests_from_any_editor_are_the_same(self):
        text = "Josephus\t41\u00a03 \r\nTAKEAWAY 2\u00d7\u22121 20\r\n"
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            self.assertEqual(self.output("ask", given=text.encode(encoding)), "31\ntake 4\n")

    def test_a_byte_of_windows_1252_harms_nothing_after_it(self):
        _, out, _ = self.lastone("ask", given=b"caf\xe9\ntakeaway 2x\x961\xa020\n\xe2\x80")
        self.assertRegex(out, r"\Aerror: .+\ntake 4\nerror: .+\n\Z")

    def test_a_space_between_thousands_is_answered_with_a_note(self):
        for request, reply, read in [("josephus 1 025", "1", "1 and 25"),
                                     ("josephus 1\u00a0025", "1", "1 and 25"),
                                     ("takeaway 2x-1 1\u202f500", "take 1", "1 and 500"),
                                     ("subdiv 1 2 006", "move 3", "2 and 6")]:
            for words, given in (["ask", request], ""), (["run", "-"], f"send {request}"):
                status, out, errors = self.lastone(*words, given=given)
                self.assertEqual((status, out), (0, f"{reply}\n"))
                self.assertRegex(errors, rf"\Alastone: .*note: .* two numbers, {read};.*\n\Z")
        self.output("ask", given="subdiv 1 2 100\nsubdiv 1,2 2 100\nout 200 3 100\nterms 2x 100")

    def test_a_reply_comes_before_the_next_request_is_read(self):
        process = self.start("ask", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        process.stdin.write(b"josephus 41 3\n")
        self.assertEqual(process.stdout.readline(), b"31\n")

    def test_a_blank_request_and_a_board_without_a_console_are_named(self):
        self.refused("ask", " ", cause="blank")
        self.refused("ask", "version", "--board", "arduboy", cause="arduboy has no serial console")


class Quiz(ProgramTest):
    def key(self, code):
        return [line.split("\t") for line in self.output("quiz", code).splitlines()]

    def test_a_key_is_five_different_questions_with_the_consoles_answers(self):
        for code in "1000", "2345", "3007", "4999":
            questions, answers = zip(*self.key(code))
            self.assertEqual(len(set(questions)), 5)
            self.assertEqual(self.output("ask", given="\n".join(questions)).splitlines(),
                             list(answers))

    def test_a_josephus_key_agrees_with_counting_round(self):
        for question, answer in self.key("1234"):
            name, size, step = question.split()
            seats, at = list(range(1, int(size) + 1)), 0
            while len(seats) > 1:
                at = (at + int(step) - 1) % len(seats)
                del seats[at]
            self.assertEqual((name, seats), ("josephus", [int(answer)]))

    def test_a_bad_code_gets_the_range(self):
        for code in "999", "0999", "5000", "12345", "12a4", "-123":
            self.refused("quiz", code, cause="1000 to 4999")
