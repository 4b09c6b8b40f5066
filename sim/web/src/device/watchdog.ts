// The watchdog, on a clock of its own: avr8js's counts CPU cycles, which stop in power-down.
import type { CPU } from "avr8js";

const WDTCSR = 0x60;
const WDIF = 0x80;
const WDIE = 0x40;
const WDCE = 0x10;
const WDE = 0x08;
const PROTECTED = 0x2f; // WDE and the prescaler
const CHANGE_WINDOW = 4;
const OSCILLATOR_HZ = 128_000;

const INTERRUPT = {
    address: 2 * 8,
    flagRegister: WDTCSR,
    flagMask: WDIF,
    enableRegister: WDTCSR,
    enableMask: WDIE,
};

export class Watchdog {
    /** When it next times out, by `now`. */
    deadline = Infinity;

    private started = 0;
    private changeUntil = -1;
    private heldSince?: number;

    constructor(
        private readonly cpu: CPU,
        private readonly hertz: number,
        private readonly now: () => number,
    ) {
        cpu.onWatchdogReset = () => this.restart();
        cpu.writeHooks[WDTCSR] = (value, old) => {
            const open = cpu.cycles <= this.changeUntil;
            this.changeUntil = value & WDCE && value & WDE ? cpu.cycles + CHANGE_WINDOW : -1;
            const setting = open ? value & PROTECTED : (old & PROTECTED) | (value & WDE);
            cpu.data[WDTCSR] = (old & WDIF) | (value & WDIE) | setting;
            cpu.clearInterruptByFlag(INTERRUPT, value);
            cpu.updateInterruptEnable(INTERRUPT, value);
            if (!(old & (WDE | WDIE))) {
                this.started = this.ownTime;
            }
            this.schedule();
            return true;
        };
    }

    /** Call at the deadline. Returns false if the chip must reset. */
    expire(): boolean {
        const control = this.cpu.readData(WDTCSR);
        this.restart();
        if (!(control & WDIE)) {
            return false;
        }
        this.cpu.setInterruptFlag(INTERRUPT);
        if (control & WDE) {
            this.cpu.data[WDTCSR] = (control | WDIF) & ~WDIE;
        }
        return true;
    }

    /** Stops its oscillator, or lets it carry on from where it stopped. */
    hold(held: boolean): void {
        this.started += this.now() - this.ownTime;
        this.heldSince = held ? this.now() : undefined;
        this.schedule();
    }

    private get ownTime(): number {
        return this.heldSince ?? this.now();
    }

    private restart(): void {
        this.started = this.ownTime;
        this.schedule();
    }

    private schedule(): void {
        const control = this.cpu.readData(WDTCSR);
        const ticks = 2048 << (((control & 0x20) >> 2) | (control & 0x07));
        const period = (ticks * this.hertz) / OSCILLATOR_HZ;
        const running = control & (WDE | WDIE) && this.heldSince === undefined;
        this.deadline = running ? this.started + period : Infinity;
    }
}
