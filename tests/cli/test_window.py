"""Playing in the window, on an X server of the test's own."""

import array
import itertools
import resource
import subprocess

from PIL import ImageGrab
from program import OPEN_DUEL, PATIENCE_SECONDS, ROOT, ProgramTest, ink_of

# In pixels of the display. The X screen is as large as the handheld at twice that scale.
WIDTH, HEIGHT = 168, 164
GLASS = 20, 17
BUTTONS = {"UP": (44, 113), "DOWN": (44, 141), "LEFT": (30, 127), "RIGHT": (58, 127),
           "A": (139, 118), "B": (115, 130)}
DUEL = "play", "takeaway", "2x", "12"


class Window(ProgramTest):
    def setUp(self):
        super().setUp()
        server = self.start(
            "-displayfd", "1", "-screen", "0", f"{2 * WIDTH}x{2 * HEIGHT}x24", "-nolisten", "tcp",
            "-noreset", program="Xvfb", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.xdotool("mousemove", WIDTH, HEIGHT)

    def xdotool(self, *words):
        self.output(*map(str, words), program="xdotool")

    def picture(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def shows(self, steps, scale=2):
        def ink():
            return ink_of(self.picture(), GLASS[0] * scale, GLASS[1] * scale, scale)

        wanted = self.screen_after(steps)
        self.eventually(lambda: ink() == wanted, f"the screen after '{steps}'")

    def each_key(self, press):
        self.start(*DUEL)
        steps = OPEN_DUEL
        self.shows(steps)
        for key in "RIGHT RIGHT LEFT B DOWN DOWN UP A".split():
            press(key)
            steps += f"press {key}\n"
            self.shows(steps)

    def test_the_keyboard_plays(self):
        names = {"A": "Return", "B": "Escape"}
        self.each_key(lambda key: self.xdotool("key", names.get(key, key.title())))

    def test_the_mouse_plays(self):
        self.each_key(lambda key: self.xdotool(
            "mousemove", 2 * BUTTONS[key][0], 2 * BUTTONS[key][1], "click", 1))

    def test_a_resized_window_is_drawn_and_clicked_at_its_new_scale(self):
        self.start()
        self.shows("")
        self.xdotool("search", "--name", "^LastOne$", "windowsize", WIDTH, HEIGHT)
        self.shows("", scale=1)
        self.xdotool("mousemove", *BUTTONS["DOWN"], "click", 1)
        self.shows("press DOWN", scale=1)

    def test_q_quits_and_the_game_is_there_next_time(self):
        process = self.start(*DUEL)
        self.shows(OPEN_DUEL)
        self.xdotool("key", "q")
        self.assertEqual(process.wait(PATIENCE_SECONDS), 0)
        self.start()
        self.shows(OPEN_DUEL)

    def await_window(self, title):
        self.eventually(
            lambda: self.lastone("search", "--onlyvisible", "--name", f"^{title}$",
                                 program="xdotool")[0] == 0, f"a window called {title}")

    def test_a_failure_to_save_is_in_the_title_until_saving_works_again(self):
        process = self.start(*DUEL, "--save", "game")
        self.shows(OPEN_DUEL)
        no_limit = resource.RLIM_INFINITY
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, no_limit))
        self.xdotool("key", "Return")
        self.await_window("LastOne - Not saved: File too large")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (no_limit, no_limit))
        self.await_window("LastOne")

    def test_a_second_lastone_from_the_desktops_menu_is_refused_in_a_box(self):
        entry = (ROOT / "tools/release/lastone.desktop").read_text()
        words = entry.split("\nExec=lastone")[1].split("\n")[0].split()
        self.start(*words)
        self.shows("")
        alone = self.picture()
        self.refused(cause="another lastone")  # from a shell, nothing waits for a click
        second = self.start(*words, stderr=subprocess.DEVNULL)
        self.eventually(lambda: self.picture() != alone, "the box")
        self.assertIsNone(second.poll())
        box = self.output("getmouselocation", program="xdotool").split("window:")[1]
        self.xdotool("windowfocus", "--sync", int(box))  # as a window manager would
        self.xdotool("key", "Return")
        self.assertEqual(second.wait(PATIENCE_SECONDS), 1)

    def sound_of_a_lost_duel(self, *options):
        sound = self.home / "sound.raw"
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
        process = self.start(*DUEL, *options, stderr=subprocess.DEVNULL)
        self.shows(OPEN_DUEL)
        self.xdotool("key", "Right", "Right", "Right", "Return")
        self.shows(OPEN_DUEL + "press RIGHT RIGHT RIGHT A")
        self.xdotool("sleep", 0.5, "key", "q")
        process.wait(PATIENCE_SECONDS)
        return array.array("h", sound.read_bytes() if sound.exists() else b"")

    def test_the_tune_is_heard(self):
        samples = self.sound_of_a_lost_duel()
        half_waves = sorted(len(list(run)) for level, run in itertools.groupby(samples) if level)
        self.assertGreater(len(half_waves), 20)
        hertz = 48000 / (2 * half_waves[len(half_waves) // 2])
        self.assertTrue(190 < hertz < 4100, hertz)

    def test_mute_is_silent(self):
        self.assertFalse(any(self.sound_of_a_lost_duel("--mute")))
