// The far ends of the ATmega1284P's memories, which the firmware may not reach yet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Chip } from "../src/device/chip";
import { EEPROM_BYTES } from "../src/device/eeprom";
import { scratchFile } from "./simulator";

const PROGRAM = `
#include <avr/eeprom.h>
#include <avr/pgmspace.h>
int main(void)
{
    volatile uint8_t on_the_stack = pgm_read_byte_far(FLASHEND);
    eeprom_write_byte((uint8_t *)E2END, on_the_stack);
}`;

test("the last byte of flash goes by the top of RAM to the last cell of the EEPROM", () => {
    const [elf, bin] = [scratchFile("far.elf"), scratchFile("far.bin")];
    execFileSync("avr-gcc", ["-mmcu=atmega1284p", "-xc", "-", "-o", elf], { input: PROGRAM });
    execFileSync("avr-objcopy", ["-O", "binary", elf, bin]);
    const image = new Uint8Array(128 * 1024).fill(42, -1);
    image.set(readFileSync(bin));
    const eeprom = new Uint8Array(EEPROM_BYTES);
    new Chip(image, eeprom, 0).runUntil(1000);
    assert.equal(eeprom.indexOf(42), 4095);
});
