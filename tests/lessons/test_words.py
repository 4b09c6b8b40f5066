"""The text packer, through its command."""

import random
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIRST_WORD = 128
WORD_DEPTH = 6


def run(texts):
    return subprocess.run([ROOT / "build/words"], input=b"".join(text + b"\0" for text in texts),
                          capture_output=True, check=False)


class WordsTest(unittest.TestCase):
    def pack(self, texts):
        """Checks that the texts come back, and returns the bytes that they and the words take."""
        done = run(texts)
        self.assertEqual(done.returncode, 0, done.stderr)
        parts = done.stdout.split(b"\0")[:-1]
        words = parts[len(texts):]

        def unpack(text, depth):
            self.assertLessEqual(depth, WORD_DEPTH)
            return b"".join(unpack(words[code - FIRST_WORD], depth + 1) if code >= FIRST_WORD
                            else bytes([code]) for code in text)

        self.assertEqual([unpack(text, 0) for text in parts[:len(texts)]], texts)
        self.assertEqual(words, sorted(words, key=len))
        return done.stdout

    def test_odd_texts_come_back(self):
        fibonacci = [b"a", b"ab"]
        while len(fibonacci) < 12:
            fibonacci.append(fibonacci[-1] + fibonacci[-2])
        ladder = [bytes(range(1, end)) for end in range(2, 129)] * 3
        for texts in ([], [b""], [b"a"], [b"", b"ab", b""], [b"a" * 1000], fibonacci * 9, ladder):
            with self.subTest(texts[:2]):
                self.pack(texts)

    def test_it_does_as_well_as_the_words_that_the_texts_were_made_of(self):
        dice = random.Random(1)
        words = [bytes(dice.choices(range(1, 128), k=dice.randint(2, 9))) for _ in range(128)]
        texts = [b"".join(dice.choices(words, k=20)) for _ in range(100)]
        self.assertLessEqual(len(self.pack(texts)), 100 * 21 + sum(map(len, words)) + 128)

    def test_prose_packs_the_same_each_time_and_by_over_a_third(self):
        texts = (ROOT / "LICENSE").read_bytes().splitlines()
        texts += (ROOT / "firmware/lessons/10-halving.txt").read_bytes().splitlines()
        packed = self.pack(texts)
        self.assertEqual(self.pack(texts), packed)
        self.assertLess(len(packed), sum(len(text) + 1 for text in texts) * 2 / 3)

    def test_a_byte_that_is_a_code_is_refused(self):
        self.assertIn(b"above 127", run([b"caf\xe9"]).stderr)
