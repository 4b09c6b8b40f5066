"""Playing in a terminal, which is a pseudo-terminal read by the pyte emulator."""

import fcntl
import os
import resource
import select
import signal
import struct
import termios

import pyte
from program import OPEN_DUEL, PATIENCE_SECONDS, ProgramTest

UP, DOWN, RIGHT = b"\033[A", b"\033[B", b"\033OC"
BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
HALF_BLOCKS = {"▀": [0], "▄": [1], "█": [0, 1]}


class Terminal(ProgramTest):
    def open(self, *words, columns=128, rows=33):
        self.keyboard, self.line = os.openpty()
        self.addCleanup(os.close, self.line)
        self.addCleanup(os.close, self.keyboard)
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.written = b""
        self.resize(columns, rows)
        self.mode = termios.tcgetattr(self.line)

        def prepare():
            os.setpgid(0, 0)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        self.process = self.start(*words, stdin=self.line, stdout=self.line, preexec_fn=prepare)
        self.eventually(lambda: "Q: quit" in self.text(), "the first screen")

    def resize(self, columns, rows):
        fcntl.ioctl(self.line, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.screen.resize(rows, columns)

    def text(self):
        while select.select([self.keyboard], [], [], 0)[0]:
            more = os.read(self.keyboard, 65536)
            self.written += more
            self.stream.feed(more)
        return "\n".join(self.screen.display)

    def ink(self):
        ink = set()
        for y, row in enumerate(self.text().splitlines()):
            for x, cell in enumerate(row):
                ink.update((x, 2 * y + half) for half in HALF_BLOCKS.get(cell, []))
                ink.update((2 * x + dx, 4 * y + dy) for bit, (dx, dy) in enumerate(BRAILLE_DOTS)
                           if ord(cell) >> 8 == 0x28 and ord(cell) >> bit & 1)
        return ink

    def shows(self, steps):
        wanted = self.screen_after(steps)
        self.eventually(lambda: self.ink() == wanted, f"the screen after '{steps}'")

    def is_restored(self):
        self.text()
        return (termios.tcgetattr(self.line) == self.mode and not self.screen.cursor.hidden
                and self.written.rfind(b"\033[?1049l") > self.written.rfind(b"\033[?1049h"))

    def ends(self):
        self.eventually(lambda: self.text() and self.process.poll() is not None, "the end")
        self.assertTrue(self.is_restored())
        return self.process.returncode

    def test_keys_play_and_the_pixels_are_the_screens(self):
        self.open()
        for keys, steps in [(DOWN, "DOWN"), (b"\r", "DOWN A"), (b"\033", "DOWN A B"),
                            (DOWN + UP + b"zx" + UP + b" ", "DOWN A B DOWN UP A B UP A")]:
            os.write(self.keyboard, keys)
            self.shows("press " + steps)
        os.write(self.keyboard, b"q")
        self.assertEqual(self.ends(), 0)

    def test_a_small_terminal_gets_dots_and_words_and_may_be_enlarged(self):
        self.open(columns=80, rows=24)
        self.shows("")
        self.assertIn("Josephus", self.text())
        self.resize(128, 33)
        self.process.send_signal(signal.SIGWINCH)
        self.eventually(lambda: "█" in self.text(), "half blocks")
        self.shows("")

    def test_a_rings_numbers_do_not_crowd_out_the_chosen_seat(self):
        self.open("play", "josephus", "10", "2", columns=80, rows=24)
        row = next(y for y, line in enumerate(self.screen.display) if "<1>" in line)
        self.assertTrue(self.screen.buffer[row][self.screen.display[row].index("<1>")].reverse)

    def test_a_tiny_terminal_can_still_play_by_words(self):
        self.open("play", "takeaway", "2x", "12", columns=64, rows=10)
        os.write(self.keyboard, RIGHT * 3 + b"\r")
        self.eventually(lambda: "I took 8" in self.text(), "the device's move")

    def test_the_terminal_is_restored_after_every_signal(self):
        for name in "INT", "TERM", "HUP", "QUIT", "SEGV", "ABRT", "PIPE":
            with self.subTest(name):
                self.open(columns=80, rows=24)
                self.assertFalse(self.is_restored())
                self.process.send_signal(signal.Signals["SIG" + name])
                self.ends()

    def test_the_terminal_is_given_back_while_suspended(self):
        self.open()
        self.process.send_signal(signal.SIGTSTP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        self.eventually(self.is_restored, "the terminal")
        self.process.send_signal(signal.SIGCONT)
        self.eventually(lambda: not self.is_restored(), "play to resume")
        os.write(self.keyboard, DOWN)
        self.shows("press DOWN")

    def test_an_interrupted_game_is_there_next_time(self):
        self.open("play", "takeaway", "2x", "12")
        self.process.send_signal(signal.SIGINT)
        self.ends()
        self.assertTrue((self.home / ".local/share/lastone/pocket.eeprom").exists())
        self.open()
        self.shows(OPEN_DUEL)

    def test_a_failure_to_save_is_shown_until_saving_works_again(self):
        self.open("--save", "game")
        no_limit = resource.RLIM_INFINITY
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, no_limit))
        os.write(self.keyboard, b"aaa")
        self.eventually(lambda: self.text().splitlines()[-1].strip() == "Not saved: File too large",
                        "the warning, on a row of its own")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (no_limit, no_limit))
        self.eventually(lambda: "Not saved" not in self.text(), "the warning to go")
        self.assertEqual(sorted(os.listdir(self.home)), ["game"])
        self.assertEqual((self.home / "game").stat().st_size, 4096)

    def test_a_dropped_connection_ends_play_and_saves_in_the_data_directory(self):
        self.environment["XDG_DATA_HOME"] = str(self.home / "data")
        self.open("play", "takeaway", "2x", "12")
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.keyboard)
        self.process.wait(PATIENCE_SECONDS)
        self.assert_same_screen(self.screen_after("", "--save", "data/lastone/pocket.eeprom"),
                                self.screen_after(OPEN_DUEL))
