"""tools/check_image.py, on programs made to pass and to fail."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = next((Path(__file__).parents[2] / "tools").rglob("check_image.py"))


def check_program_with_tables(count):
    tables = "".join(f"const __flash char table{i}[30000] = {{1}};" for i in range(count))
    with tempfile.NamedTemporaryFile() as image:
        subprocess.run(["avr-gcc", "-mmcu=atmega1284p", "-xc", "-", "-o", image.name], check=True,
                       input=tables + "int main(void) {}", text=True)
        return subprocess.run([sys.executable, CHECK, image.name, "130048"], capture_output=True,
                              text=True)


class Constants(unittest.TestCase):
    def test_they_may_fill_the_low_64_kb(self):
        self.assertEqual(check_program_with_tables(2).returncode, 0)

    def test_they_may_not_lie_above(self):
        result = check_program_with_tables(3)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("constants lie above 64 KB", result.stderr)


if __name__ == "__main__":
    unittest.main()
