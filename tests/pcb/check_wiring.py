"""The netlist against the firmware's facts, the LCD's circuit and the parts list."""

import re

from bom import bill_of_materials
from design import ROOT, DesignTest
from wiring import firmware_disagreements, pump_faults


class Firmware(DesignTest):
    def problems(self):
        return firmware_disagreements(
            self.netlist, self.folder / "board.h", self.folder / "board.mk")

    def test_its_facts_agree_with_the_netlist(self):
        self.assertClean(self.problems())

    def test_the_pocket128s_chip_and_clock_are_named_too(self):
        self.assertClean(firmware_disagreements(
            self.netlist, self.folder / "board.h", ROOT / "board/pocket128/board.mk"))

    def test_any_fact_moved_to_the_next_pin_is_found(self):
        header = self.folder / "board.h"
        good = header.read_text()
        facts = re.findall(r"(BOARD_\w+) (PIN\('\w', )(\d)", good)
        self.assertEqual(len(facts), 14)
        for name, port, bit in facts:
            with self.subTest(name):
                header.write_text(good)
                self.edit("board.h", f"{name} {port}{bit}", f"{name} {port}{int(bit) ^ 1}")
                self.assertFinds(f"^{name} is P", self.problems())

    def test_a_missing_fact_is_found(self):
        self.edit("board.h", "BOARD_SCK", "BOARD_CLOCK")
        self.assertFinds("BOARD_SCK names no pin", self.problems())

    def test_a_fact_with_no_wire_is_found(self):
        self.edit("board.h", "BOARD_PIEZO_RETURN PIN_NONE", "BOARD_PIEZO_RETURN PIN('D', 4)")
        self.assertFinds("BOARD_PIEZO_RETURN is PD4", self.problems())

    def test_crossed_serial_pins_are_found(self):
        self.swap(("J2", "4"), ("J2", "5"))
        self.assertFinds("BOARD_SERIAL_RX", self.problems())

    def test_a_key_wired_to_the_supply_is_found(self):
        self.netlist.nets["SW1", "2"] = "+3V3"
        self.assertFinds("BOARD_KEY_UP", self.problems())

    def test_another_chip_or_clock_is_found(self):
        self.edit("board.mk", "atmega644pa", "atmega324pa")
        self.edit("board.mk", "8000000", "16000000")
        self.assertFinds("atmega324pa, but U1.*\n.*16MHz, but Y1", self.problems())


class Pump(DesignTest):
    def test_it_is_the_makers_circuit(self):
        self.assertClean(pump_faults(self.netlist))

    def test_a_capacitor_on_the_wrong_pin_is_found(self):
        self.netlist.nets["C8", "2"] = self.netlist.nets["DS1", "29"]
        self.assertFinds("between LCD pins 31 and 30", pump_faults(self.netlist))

    def test_a_capacitor_of_the_wrong_value_is_found(self):
        self.netlist.components["C15"].value = "100n"
        self.assertFinds("between LCD pins 21 and 26", pump_faults(self.netlist))

    def test_two_levels_joined_are_found(self):
        self.netlist.nets["DS1", "22"] = self.netlist.nets["DS1", "21"]
        self.assertFinds("pin 22 is joined", pump_faults(self.netlist))

    def test_a_supply_taken_before_the_regulator_is_found(self):
        self.netlist.nets["DS1", "34"] = "/VIN"
        self.assertFinds("pin 34 is not on", pump_faults(self.netlist))


class Parts(DesignTest):
    def test_the_guide_lists_what_the_schematic_does(self):
        guide = (ROOT / "docs/pocket.md").read_text()
        listed = re.findall(r"^\| (\d+) \| (.*) \| (.*) \| (.*) \| (.*) \|$", guide, re.MULTILINE)
        self.assertCountEqual(map(list, listed), bill_of_materials(self.netlist))

    def test_a_part_with_no_number_is_refused(self):
        del self.netlist.components["Y1"].fields["MPN"]
        with self.assertRaisesRegex(ValueError, "Y1 has no 'MPN'"):
            bill_of_materials(self.netlist)

    def test_a_new_value_with_the_old_number_is_refused(self):
        self.netlist.components["R1"].value = "22k"
        with self.assertRaisesRegex(ValueError, "more than one value"):
            bill_of_materials(self.netlist)
