"""Packs the TEXT() literals of preprocessed C files; see firmware/base/text.h.

usage: pack_text.py FOLDER FILE.i...

FOLDER gets each file with its literals replaced by names, and text.i, which defines the names and
the dictionary. Each text is an object of its own, so the linker drops those that no code uses.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

PACKER = "build/words"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
LINE_MARKER = r'^# \d+ ".*$'
PACKED_TEXT = re.compile(rf"__packed_text__\(((?:\s|{LINE_MARKER}|{LITERAL})*)\)", re.M)


def literal_bytes(source: str) -> bytes:
    """The value of adjacent C string literals."""
    parts = re.findall(LITERAL, re.sub(LINE_MARKER, "", source, flags=re.M))
    value = "".join(part[1:-1].encode().decode("unicode_escape") for part in parts)
    if not value.isascii() or "\0" in value:
        sys.exit(f"pack_text: the font has no glyph for a character of {source}")
    return value.encode()


def pack(texts: list[bytes]) -> tuple[list[bytes], list[bytes]]:
    """Returns the packed texts, and the packed words from the shortest."""
    done = subprocess.run(PACKER, input=b"".join(text + b"\0" for text in texts),
                          stdout=subprocess.PIPE, check=True)
    packed = done.stdout.split(b"\0")[:-1]
    return packed[:len(texts)], packed[len(texts):]


def c_string(value: bytes) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in value) + '"'


def main(folder: Path, files: list[Path]) -> None:
    names: dict[bytes, str] = {}
    folder.mkdir(parents=True, exist_ok=True)
    for number, file in enumerate(files):
        used: set[str] = set()

        def rename(match: re.Match[str]) -> str:
            name = names.setdefault(literal_bytes(match[1]), f"packed_text_{len(names)}")
            used.add(name)
            return name + re.sub(LITERAL, '""', match[1]).count("\n") * "\n"

        first_line, _, rest = PACKED_TEXT.sub(rename, file.read_text()).partition("\n")
        externs = "".join(f"extern const __flash char {name}[];" for name in sorted(used))
        (folder / f"{number:03}_{file.name}").write_text(f"{first_line}\n{externs}\n{rest}")

    packed, words = pack(list(names))
    lines = [f"const __flash char {name}[] = {c_string(text)};"
             for name, text in zip(names.values(), packed)]
    sizes = Counter(len(word) + 1 for word in words)
    runs = ",".join(f"{{{count},{size}}}" for size, count in sizes.items())
    dictionary = c_string(b"\0".join(words))
    lines += [f"const __flash char text_words[] = {dictionary};",
              "struct word_run { unsigned char count, size; };",
              f"const __flash struct word_run text_word_runs[] = {{{runs}}};"]
    (folder / "text.i").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
