"""A mistake in a screen's text or fields fails the build, at its line."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCREEN = """#include "ui/screen.h"

struct state {
    uint8_t seats;
    bool won;
    int32_t balance;
    uint32_t large;
    uint8_t filler[64];
    uint8_t far;
};

void takes_a_byte(uint8_t number);

SCREEN specimen = {
    STATE,
    .text = TEXT(%s),
    FORM(%s),
};
"""
TEXT_LINE, FORM_LINE = 16, 17


def build(text, fields="FIELD(seats, 1, 64)"):
    """What the packer and the chip's compiler say against that screen."""
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
        source = Path(folder, "specimen.c").relative_to(ROOT)
        (ROOT / source).write_text(SCREEN % (text, fields))
        for command in (
            [sys.executable, "-B", "tools/image/pack_text.py", folder, "1.0.0",
             "firmware/base/text.c", source],
            ["avr-gcc", "-mmcu=atmega328p", "-std=gnu11", "-Werror", "-Ifirmware", "-fsyntax-only",
             "-ftrack-macro-expansion=0", folder / source],
        ):
            done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
            if done.returncode != 0:
                return done.stderr
    return ""


class Texts(unittest.TestCase):
    def test_every_kind_of_mark_builds(self):
        self.assertEqual(build('"[{seats}] {won?{large}|no} {seats:a|b|c} {print_ordinal(seats)}"\n'
                               '"{print_fixed(seats, 100)} {{ [[ ]]" KEYS("go", "back")'), "")

    def test_a_wrong_text_is_refused_at_its_line(self):
        for text, cause in [
            ('"{saets}"', "no member named"),
            ('"{balance}"', "_Generic"),
            ('"{filler}"', "_Generic"),
            ('"{far}"', "negative"),
            ('"{takes_a_byte(seats)}"', "incompatible pointer"),
            ('"{takes_a_byte(&seats)}"', "without a cast"),
            ('"{won?{seats?a|b}|c}"', "a choice is within a choice"),
            ('"{won?a|b|c}"', "more than two options"),
            ('"{won?a|b"', "no closing brace"),
            ('"{ seats }"', "is no mark"),
            ('"{seats"', "is no mark"),
            ('"Zoë"', "no glyph"),
            ('"a" MY_MACRO', "MY_MACRO is no literal"),
        ]:
            with self.subTest(text):
                said = build(text)
                self.assertIn(cause, said)
                self.assertIn(f"specimen.c:{TEXT_LINE}:", said)

    def test_a_field_must_fit_its_member(self):
        for field in ["FIELD(saets, 1, 64)", "FIELD(seats, 1, 300)", "FIELD(seats, 1, FIELD_HUGE)"]:
            with self.subTest(field):
                self.assertIn(f"specimen.c:{FORM_LINE}:", build('"[{seats}]"', field))
