// The EEPROM. avr8js's own ends a write early when EERIE is set during it, and loses the next.
import type { CPU } from "avr8js";

export const EEPROM_BYTES = 4096;

/** A save may also come from the pocket's smaller chip. */
export const SAVE_SIZES = [2048, EEPROM_BYTES];

const EECR = 0x3f;
const EEDR = 0x40;
const EEAR = 0x41;
const EERE = 0x01;
const EEPE = 0x02;
const EEMPE = 0x04;
const EERIE = 0x08;
const ARMED_CYCLES = 4;

/** A real cell takes 3.4 ms, which a page that is being closed cannot spare for each. */
const WRITE_CYCLES = 64;

const READY = {
    address: 2 * 25,
    flagRegister: EECR,
    flagMask: EEPE,
    enableRegister: EECR,
    enableMask: EERIE,
    constant: true,
    inverseFlag: true,
};

export function attachEeprom(cpu: CPU, cells: Uint8Array): void {
    let armedUntil = -1;

    cpu.writeHooks[EECR] = (value, old) => {
        const address = cpu.dataView.getUint16(EEAR, true) % EEPROM_BYTES;
        let writing = old & EEPE;
        if (!writing && value & EERE) {
            cpu.data[EEDR] = cells[address] ?? 0xff;
        } else if (!writing && value & EEPE && cpu.cycles <= armedUntil) {
            cells[address] = cpu.readData(EEDR);
            writing = EEPE;
            cpu.addClockEvent(() => cpu.setInterruptFlag(READY), WRITE_CYCLES);
        } else if (value & EEMPE) {
            armedUntil = cpu.cycles + ARMED_CYCLES;
        }
        cpu.data[EECR] = (value & EERIE) | writing;
        cpu.clearInterrupt(READY, false);
        cpu.updateInterruptEnable(READY, value);
        return true;
    };
}
