// An ATmega1284P from avr8js's parts, from one reset to the next, with the sleep that avr8js lacks.
import {
    adcConfig,
    ADCMuxInputType,
    AVRADC,
    avrInstruction,
    AVRIOPort,
    AVRSPI,
    AVRUSART,
    CPU,
    spiConfig,
    usart0Config,
} from "avr8js";

import { attachEeprom } from "./eeprom";
import { Watchdog } from "./watchdog";

export const HERTZ = 8_000_000;

const FLASH_BYTES = 0x20000;
const RAM_BYTES = 16384;
const SUPPLY_VOLTS = 3.3;
const BANDGAP = { 0x1e: { type: ADCMuxInputType.Constant, voltage: 1.1 } } as const;

const SLEEP_OPCODE = 0x9588;
const SREG = 0x5f;
const SREG_I = 0x80;
const SMCR = 0x53;
const SMCR_SE = 0x01;
const SMCR_MODE = 0x0e;
const PINA = 0x20;
const PCIFR = 0x3b;
const PCICR = 0x68;
const PCMSK = [0x6b, 0x6c, 0x6d, 0x73];
const TCCR0B = 0x45;
const TCNT0 = 0x46;
const TCCR1A = 0x80;
const TCCR1A_TOGGLE = 0x40;
const TCCR1B = 0x81;
const OCR1A = 0x88;
const DIVIDERS = [0, 1, 8, 64, 256, 1024];

/** A vector's word address, from its number in the datasheet less one. */
const vector = (number: number): number => 2 * number;

export class Chip {
    readonly ports: AVRIOPort[];
    readonly spi: AVRSPI;
    readonly usart: AVRUSART;
    onTone: (hertz: number) => void = () => undefined;

    private readonly cpu: CPU;
    private readonly watchdog: Watchdog;
    private sleep: "awake" | "idle" | "power-down" = "awake";

    /** `frozen` is the time that has passed with the CPU's clock stopped, in cycles. */
    constructor(
        image: Uint8Array,
        eeprom: Uint8Array,
        private frozen: number,
    ) {
        const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
        flash.set(image);
        const cpu = (this.cpu = new CPU(new Uint16Array(flash.buffer), RAM_BYTES));
        this.watchdog = new Watchdog(cpu, HERTZ, () => this.now);
        this.spi = new AVRSPI(cpu, { ...spiConfig, spiInterrupt: vector(19) }, HERTZ);
        const vectors = {
            rxCompleteInterrupt: vector(20),
            dataRegisterEmptyInterrupt: vector(21),
            txCompleteInterrupt: vector(22),
        };
        this.usart = new AVRUSART(cpu, { ...usart0Config, ...vectors }, HERTZ);
        const inputs = { adcInterrupt: vector(24), muxInputMask: 0x1f, muxChannels: BANDGAP };
        new AVRADC(cpu, { ...adcConfig, ...inputs }).avcc = SUPPLY_VOLTS;
        attachEeprom(cpu, eeprom);
        this.ports = this.attachPorts();
        this.attachTimers();
    }

    /** The time, in cycles. It passes in every kind of sleep. */
    get now(): number {
        return this.cpu.cycles + this.frozen;
    }

    get clockStopped(): boolean {
        return this.sleep === "power-down";
    }

    /** When the chip will next do anything by itself: Infinity when it is switched off. */
    get nextActivity(): number {
        if (this.sleep === "awake" || this.mustWake) {
            return this.now;
        }
        const event = this.sleep === "idle" ? this.nextEvent + this.frozen : Infinity;
        return Math.min(event, this.watchdog.deadline);
    }

    /** Returns false, early, if the watchdog resets the chip. */
    runUntil(end: number): boolean {
        while (this.now < end) {
            if (this.sleep === "awake") {
                this.execute(end);
            } else {
                this.doze(end);
            }
            if (this.now >= this.watchdog.deadline && !this.watchdog.expire()) {
                return false;
            }
        }
        return true;
    }

    /** The watchdog is the firmware's only clock: while it is held, no animation moves. */
    holdWatchdog(held: boolean): void {
        this.watchdog.hold(held);
    }

    private get mustWake(): boolean {
        return this.cpu.nextInterrupt >= 0 && this.cpu.interruptsEnabled;
    }

    /** avr8js keeps its queue of clock events private, and has no way to ask for the first. */
    private get nextEvent(): number {
        const queue = this.cpu as unknown as { nextClockEvent: { cycles: number } | null };
        return queue.nextClockEvent?.cycles ?? Infinity;
    }

    private execute(end: number): void {
        const { cpu, watchdog, frozen } = this;
        const { data, progMem } = cpu;
        while (cpu.cycles + frozen < Math.min(end, watchdog.deadline)) {
            const opcode = progMem[cpu.pc];
            const disabledBefore = ~(data[SREG] ?? 0);
            avrInstruction(cpu);
            if (opcode === SLEEP_OPCODE && cpu.readData(SMCR) & SMCR_SE) {
                this.sleep = cpu.readData(SMCR) & SMCR_MODE ? "power-down" : "idle";
                return;
            }
            // The instruction after one that enables interrupts always runs before any is served.
            if (((data[SREG] ?? 0) & disabledBefore & SREG_I) === 0) {
                do {
                    cpu.tick();
                } while (this.nextEvent <= cpu.cycles);
            }
        }
    }

    private doze(end: number): void {
        const span = Math.max(0, Math.min(end, this.nextActivity) - this.now);
        if (this.mustWake) {
            this.sleep = "awake";
            this.cpu.tick();
        } else if (this.sleep === "power-down") {
            this.frozen += span;
        } else {
            this.cpu.cycles += span;
            const { pc } = this.cpu;
            this.cpu.tick();
            this.sleep = this.cpu.pc === pc ? "idle" : "awake";
        }
    }

    private attachPorts(): AVRIOPort[] {
        const { cpu } = this;
        return PCMSK.map((mask, index) => {
            const PIN = PINA + 3 * index;
            const pinChange = {
                PCIE: index,
                PCICR,
                PCIFR,
                PCMSK: mask,
                pinChangeInterrupt: vector(4 + index),
                mask: 0xff,
                offset: 0,
            };
            const registers = { PIN, DDR: PIN + 1, PORT: PIN + 2 };
            const port = new AVRIOPort(cpu, { ...registers, pinChange, externalInterrupts: [] });
            // avr8js mistakes a write to a pin-change mask for one to PCICR, and drops interrupts.
            cpu.writeHooks[mask] = () => false;
            return port;
        });
    }

    /**
     * avr8js's timers cost a callback a count: nine million a second here. The firmware takes no
     * interrupt from them, so Timer0's count and Timer1's pitch are worked out on demand.
     */
    private attachTimers(): void {
        const { cpu } = this;
        const divider = (control: number): number => DIVIDERS[control & 0x07] ?? 0;
        cpu.readHooks[TCNT0] = () => Math.floor(cpu.cycles / divider(cpu.readData(TCCR0B))) & 0xff;
        cpu.writeHooks[TCCR1B] = (control) => {
            const halfPeriod = divider(control) * (cpu.dataView.getUint16(OCR1A, true) + 1);
            const sounding = halfPeriod !== 0 && cpu.readData(TCCR1A) & TCCR1A_TOGGLE;
            this.onTone(sounding ? HERTZ / (2 * halfPeriod) : 0);
        };
    }
}
