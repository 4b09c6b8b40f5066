// Progress across reloads, and the file that the page shares with `lastone --save`.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";

import { LAPTOP, launch, Visitor } from "./browser";
import { scratchFile, simulate } from "./simulator";

const browser = launch();
after(async () => (await browser).close());

test("a move survives a reload made at once, and a later visit", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.makeAMove();
        await visitor.page.reload();
        await visitor.expect("I took");
        await visitor.page.goto("about:blank");
        await visitor.open();
        await visitor.expect("I took");
    });
});

test("a move survives when the page is hidden before the device has seen its keys", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.stopClock();
        await visitor.open("#takeaway 2x 20");
        await visitor.press("RIGHT A");
        await visitor.setHidden(true);
        await visitor.page.clock.resume();
        const other = await visitor.newTab();
        await other.open();
        await other.expect("I took");
    });
});

/** Leaves a count running, on a clock that stands still. It has 100 numbers to go, in 16 s. */
async function startCounting(visitor: Visitor): Promise<void> {
    await visitor.stopClock();
    await visitor.open("#josephus 41 3");
    await visitor.press("A A");
    await visitor.page.clock.runFor(3000);
}

const DISTURBANCES: Record<string, (visitor: Visitor) => Promise<void>> = {
    async "an export"(visitor) {
        for (let times = 0; times < 8; times++) {
            await visitor.exportTo(scratchFile("counting"));
        }
        await visitor.press("RIGHT");
    },
    async "a minute in a hidden tab"(visitor) {
        await visitor.setHidden(true);
        await visitor.page.clock.runFor(60_000);
        await visitor.setHidden(false);
        await visitor.press("RIGHT");
    },
    async "a reload"(visitor) {
        await visitor.page.reload();
        await visitor.press("RIGHT");
    },
};

for (const [name, disturb] of Object.entries(DISTURBANCES)) {
    test(`${name} leaves a running count where it was`, async () => {
        const countAfter = async (step: typeof disturb): Promise<string> => {
            let words = "";
            await Visitor.tell(await browser, LAPTOP, async (visitor) => {
                await startCounting(visitor);
                await step(visitor);
                words = await visitor.wordsAfter(1000);
            });
            return words;
        };
        const undisturbed = await countAfter((visitor) => visitor.press("RIGHT"));
        assert.match(undisturbed, /says/);
        assert.equal(await countAfter(disturb), undisturbed);
    });
}

test("lastone carries on from an exported save on either pocket, and hands it back", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        const save = ["--save", scratchFile("exported")];
        await visitor.makeAMove();
        await visitor.exportTo(scratchFile("exported"));
        simulate(["expect I took"], ...save);
        simulate(["expect I took", "send play takeaway 2x 777"], "--board", "pocket", ...save);
        await visitor.importFrom(scratchFile("exported"));
        await visitor.click("Replace it");
        await visitor.expect("777");
    });
});

test("the page carries on from lastone's save, and keeps it", async () => {
    simulate(["send play takeaway 2x 777"], "--save", scratchFile("made"));
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.open();
        await visitor.importFrom(scratchFile("made"));
        await visitor.expect("777");
        await visitor.page.reload();
        await visitor.expect("777");
    });
});

test("Import asks before it replaces a save, and offers a copy of it", async () => {
    simulate(["send play takeaway 2x 777"], "--save", scratchFile("other"));
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.makeAMove();
        for (const key of ["Enter", "Escape"]) {
            await visitor.importFrom(scratchFile("other"));
            await visitor.expectQuestion("Replace your save?");
            await visitor.page.keyboard.press(key);
            await visitor.expectNotice("other was not imported");
        }
        await visitor.importFrom(scratchFile("other"));
        await visitor.exportTo(scratchFile("copy"), "Export a copy first");
        simulate(["expect I took"], "--save", scratchFile("copy"));
        await visitor.click("Replace it");
        await visitor.expect("777");
        await visitor.page.reload();
        await visitor.expect("777");
    });
});

test("a wrong file is refused with its cause, and the save is kept", async () => {
    simulate(["send play takeaway 2x 777"], "--save", scratchFile("good"));
    simulate(["send play takeaway 2x 777"], "--save", scratchFile("uno"), "--board", "uno");
    const good = readFileSync(scratchFile("good"));
    const wrongFiles: [string, Uint8Array, string][] = [
        ["empty", new Uint8Array(), "it has 0 bytes"],
        ["uno", readFileSync(scratchFile("uno")), "it has 1024 bytes"],
        ["zeros", new Uint8Array(good.length), "it is damaged"],
        ["flipped", good.map((byte) => byte ^ 1), "it is damaged"],
    ];
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.makeAMove();
        await visitor.exportTo(scratchFile("before"));
        for (const [name, bytes, cause] of wrongFiles) {
            writeFileSync(scratchFile(name), bytes);
            await visitor.importFrom(scratchFile(name));
            await visitor.expectNotice(`${name} was not imported: ${cause}`);
        }
        await visitor.exportTo(scratchFile("after"));
        assert.deepEqual(readFileSync(scratchFile("after")), readFileSync(scratchFile("before")));
    });
});

test("where storage is blocked it plays, goes on warning, and still exports", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.page.addInitScript(() => {
            Object.defineProperty(window, "localStorage", {
                get: () => {
                    throw new DOMException("Access is denied", "SecurityError");
                },
            });
        });
        await visitor.makeAMove();
        await visitor.exportTo(scratchFile("unstored"));
        await visitor.press("B B");
        assert(await visitor.page.getByText("will not store your progress").isVisible());
        simulate(["expect I took"], "--save", scratchFile("unstored"));
    });
});

test("rubbish in storage gives a new device", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.page.addInitScript(() => (localStorage["lastone.eeprom"] = "no save!"));
        await visitor.makeAMove();
    });
});
