// The pins of the pocket's circuit board, from the same header that the firmware is compiled with.
import header from "../../../../board/pocket/board.h";

export interface Pin {
    port: number; // 0 is port A
    bit: number;
}

export const KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B"] as const;
export type Key = (typeof KEYS)[number];

export function pinOf(name: string): Pin {
    const [, port, bit] =
        new RegExp(`#define BOARD_${name} PIN\\('([A-D])', (\\d)\\)`).exec(header) ?? [];
    if (port === undefined) {
        throw new Error(`the pocket's board.h gives no pin for ${name}`);
    }
    return { port: "ABCD".indexOf(port), bit: Number(bit) };
}
