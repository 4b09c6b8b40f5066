// What the page of release 1.0.0 stored and exported, after taking 2 from 20 and pressing Mute.
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { LAPTOP, launch, Visitor } from "./browser";

const browser = launch();
after(async () => (await browser).close());

const RELEASED = "sim/web/tests/1.0.0";
const AS_LEFT = /17.*I took 1/s;

/** 17 = 13 + 3 + 1, so taking 1 keeps the win, and the game goes on. */
async function playOnAndReload(visitor: Visitor): Promise<void> {
    await visitor.expect(AS_LEFT);
    await visitor.press("A");
    await visitor.page.reload();
    await visitor.expect(/\b1[45]\b.*I took/s);
}

test("the released page's store opens by itself, and play is kept from there", async () => {
    const stored = JSON.parse(readFileSync(`${RELEASED}/local-storage.json`, "utf8")) as object;
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.page.addInitScript((all) => void Object.assign(localStorage, all), stored);
        await visitor.open();
        await visitor.page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
        await playOnAndReload(visitor);
    });
});

test("the released page's export is imported, and play is kept from there", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.open();
        await visitor.importFrom(`${RELEASED}/pocket.eeprom`);
        await playOnAndReload(visitor);
    });
});
