"""Compiles the braces and brackets of a text, which firmware/ui/marks.h describes."""

import re
from dataclasses import dataclass, field
from pathlib import Path

CODES = {name: int(code) for name, code in
         re.findall(r"MARK_(\w+) = (\d+)", Path("firmware/ui/marks.h").read_text())}

MEMBER = r"[a-z_]\w*(?:\.\w+|\[\d+\])*"
TOKEN = re.compile(rf"""
      (?P<doubled>\{{\{{|\[\[|\]\])
    | \{{(?P<number>{MEMBER})\}}
    | \{{(?P<function>\w+)\((?P<arguments>[^(){{}}]*)\)\}}
    | \{{(?P<chooser>{MEMBER})(?P<how>[?:])
    | (?P<character>.)""", re.X | re.S)


@dataclass
class Value:
    member: str


@dataclass
class Format:
    function: str


@dataclass
class Call:
    function: str
    arguments: list[str]


@dataclass
class Text:
    """The words with a code for each mark, and what those marks take, in order."""
    body: bytearray = field(default_factory=bytearray)
    arguments: list[Value | Format | Call] = field(default_factory=list)

    def mark(self, name: str, *arguments: Value | Format | Call) -> None:
        self.body.append(CODES[name])
        self.arguments += arguments


def is_member(argument: str) -> bool:
    return re.fullmatch(MEMBER, argument) is not None and argument not in ("true", "false")


def add_call(text: Text, function: str, arguments: str) -> None:
    if is_member(arguments):
        text.mark("FORMAT", Value(arguments), Format(function))
    else:
        text.mark("CALL", Call(function, re.findall(r"[^\s,]+", arguments)))


def compile_text(source: str) -> Text:
    text = Text()
    options_left: float | None = None  # None outside a choice
    for token in TOKEN.finditer(source):
        character = token["character"]
        if token["doubled"]:
            text.body.append(ord(token["doubled"][0]))
        elif token["number"]:
            text.mark("NUMBER", Value(token["number"]))
        elif token["function"]:
            add_call(text, token["function"], token["arguments"])
        elif token["chooser"]:
            if options_left is not None:
                raise ValueError("a choice is within a choice: write an if")
            text.mark("IF" if token["how"] == "?" else "CASE", Value(token["chooser"]))
            options_left = 1 if token["how"] == "?" else float("inf")
        elif character == "|" and options_left is not None:
            if options_left == 0:
                raise ValueError("a choice by ? has more than two options")
            text.mark("OR")
            options_left -= 1
        elif character == "}" and options_left is not None:
            text.mark("END")
            options_left = None
        elif character in "[]":
            text.mark("FIELD" if character == "[" else "FIELD_END")
        elif character == "{":
            mark = re.split(r"(?<=\})|[\n\r\v]", source[token.start():])[0]
            raise ValueError(f"{mark} is no mark: a name needs its closing brace, and no spaces")
        elif character in "\t\n\v\f\r" or "\034" <= character <= "~":
            text.body.append(ord(character))
        else:
            raise ValueError(f"the font has no glyph for {character!r}")
    if options_left is not None:
        raise ValueError("a choice has no closing brace")
    return text
