// The save in the browser's local storage, which all tabs share, as one tab sees it.
import { SAVE_SIZES } from "../device/eeprom";
import { recall, remember } from "./storage";

const toText = (save: Uint8Array): string => btoa(String.fromCharCode(...save));

function fromText(text: string | undefined): Uint8Array | undefined {
    try {
        const save = Uint8Array.from(atob(text ?? ""), (character) => character.charCodeAt(0));
        return SAVE_SIZES.includes(save.length) ? save : undefined;
    } catch {
        return undefined;
    }
}

export class Store {
    /** What was stored when this tab last read or wrote it. */
    private seen?: string;

    /** Whether another tab has stored a save since then. */
    get overtaken(): boolean {
        const stored = this.stored;
        return stored !== this.seen && fromText(stored) !== undefined;
    }

    read(): Uint8Array | undefined {
        this.seen = this.stored;
        return fromText(this.seen);
    }

    /**
     * Returns whether the browser kept it. News of another tab's write takes a moment to arrive, so
     * writing the same save again could undo that one.
     */
    write(save: Uint8Array): boolean {
        const text = toText(save);
        const kept = text === this.stored || remember("eeprom", text);
        this.seen = kept ? text : this.stored;
        return kept;
    }

    /** The page of version 1.0 stores under "save", and would overwrite a larger EEPROM there. */
    private get stored(): string | undefined {
        return recall("eeprom") ?? recall("save");
    }
}
