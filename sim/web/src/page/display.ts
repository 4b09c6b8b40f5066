// Shows the LCD to the eye, and reads it to a screen reader.
import type { Lcd } from "../device/lcd";
import { readScreen } from "../device/reader";
import { element, part } from "./elements";
import { Glass } from "./glass";

/** Milliseconds of stillness before a screen is read out: longer than a step of an animation. */
const READING_DELAY = 250;

const glass = new Glass(element("glass", HTMLCanvasElement), part("handheld"), part("stage"));
let reading: ReturnType<typeof setTimeout> | undefined;

export function display(lcd: Lcd): void {
    if (!lcd.changed) {
        return;
    }
    lcd.changed = false;
    glass.show(lcd.screen(), lcd.contrast);
    part("asleep").hidden = lcd.visible;
    clearTimeout(reading);
    reading = setTimeout(() => {
        const words = lcd.visible ? readScreen(lcd.screen()).join("\n") : part("asleep").innerText;
        if (part("words").textContent !== words) {
            part("words").textContent = words;
        }
    }, READING_DELAY);
}
