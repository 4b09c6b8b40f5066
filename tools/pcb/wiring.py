"""Does the circuit match the firmware's pin facts, and the charge pump that the LCD needs?"""

import re
import subprocess
from pathlib import Path

from netlist import Netlist

CHIP, LCD, RESONATOR, SERIAL_HEADER = "U1", "DS1", "Y1", "J2"
FACTS = Path(__file__).resolve().parents[2] / "board/facts.h"

# Where each fact must lead. A key's fact leads to the switch that has its name for a value.
LCD_PINS = {"DISPLAY_DATA": "A0", "DISPLAY_RESET": "~{RST}", "DISPLAY_SELECT": "~{CS1B}",
            "MOSI": "SI", "SCK": "SCL"}
THROUGH_A_RESISTOR = {"PIEZO": ("BZ1", "1"), "SERIAL_RX": (SERIAL_HEADER, "4"),
                      "SERIAL_TX": (SERIAL_HEADER, "5")}
KEYS = ("Up", "Down", "Left", "Right", "A", "B")

# The maker's single-supply circuit, by pin number: 1 uF across each pair. Pin 26 is ground.
PUMP_CAPACITORS = [(29, 30), (31, 30), (27, 28), *((pin, 26) for pin in (32, 21, 22, 23, 24, 25))]
LCD_SUPPLY = {26: "GND", 33: "GND", 34: "+3V3", 35: "+3V3"}


def pin_facts(header: Path) -> dict[str, str]:
    """Such as {"KEY_UP": "PA2"}, as the C preprocessor sees the header."""
    macros = subprocess.run(["cpp", "-dM", "-iquote", str(FACTS.parent / "pocket"), str(header)],
                            check=True, capture_output=True, text=True).stdout
    return {name: f"P{port}{bit}" for name, port, bit in
            re.findall(r"^#define BOARD_(\w+) PIN\('(\w)', *(\d)\)", macros, re.MULTILINE)}


def _leads_where_it_should(netlist: Netlist, fact: str, net: str) -> bool:
    pins = netlist.pins_on(net)
    if fact in LCD_PINS:
        return netlist.pin_named(LCD, LCD_PINS[fact]) in pins
    if fact in THROUGH_A_RESISTOR:
        goal = netlist.nets[THROUGH_A_RESISTOR[fact]]
        return any(pin[0].startswith("R") and netlist.across(pin) == goal for pin in pins)
    return any(pin[0].startswith("SW") and netlist.across(pin) == "GND"
               and fact == f"KEY_{netlist.components[pin[0]].value.upper()}" for pin in pins)


def firmware_disagreements(netlist: Netlist, header: Path, makefile: Path) -> list[str]:
    facts = pin_facts(header)
    expected = {*LCD_PINS, *THROUGH_A_RESISTOR, *(f"KEY_{key.upper()}" for key in KEYS)}
    problems = [f"BOARD_{fact} names no pin" for fact in sorted(expected - set(facts))]
    for fact, name in sorted(facts.items()):
        pin = netlist.pin_named(CHIP, name)
        if not pin or not _leads_where_it_should(netlist, fact, netlist.nets[pin]):
            where = f"on the net {netlist.nets[pin]}" if pin else f"no pin of {CHIP}"
            problems.append(f"BOARD_{fact} is {name}, which is {where}")

    built_for = dict(re.findall(r"^pocket\d*_(\w+) := (\S+)", makefile.read_text(), re.MULTILINE))
    clock = f"{int(built_for['HZ']) / 1e6:g}MHz"
    for reference, value in ((CHIP, built_for["MCU"]), (RESONATOR, clock)):
        fitted = netlist.components[reference].value
        if value.lower() not in fitted.lower().replace("/", " atmega").split():  # ATmega1284P/644PA
            problems.append(f"the firmware is built for {value}, but {reference} is {fitted}")
    return problems


def pump_faults(netlist: Netlist) -> list[str]:
    def net_of(number: int) -> str:
        return netlist.nets[LCD, str(number)]

    bridged = [{netlist.nets[reference, "1"], netlist.nets[reference, "2"]}
               for reference, part in netlist.components.items()
               if reference.startswith("C") and part.value == "1u"]
    pump_pins = {number for pair in PUMP_CAPACITORS for number in pair} - set(LCD_SUPPLY)
    return [
        *(f"no 1 uF between LCD pins {one} and {other}" for one, other in PUMP_CAPACITORS
          if {net_of(one), net_of(other)} not in bridged),
        *(f"LCD pin {number} is not on {net}" for number, net in LCD_SUPPLY.items()
          if net_of(number) != net),
        *(f"LCD pin {number} is joined to more than capacitors" for number in sorted(pump_pins)
          if sum(not pin[0].startswith("C") for pin in netlist.pins_on(net_of(number))) > 1),
    ]
