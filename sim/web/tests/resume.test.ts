// A reload comes back to the screen that was open.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, launch, Visitor } from "./browser";

const browser = launch();
after(async () => (await browser).close());

async function reloadTo(visitor: Visitor, text: string | RegExp): Promise<void> {
    await visitor.expect(text);
    const before = await visitor.page.textContent("#words");
    await visitor.page.reload();
    await visitor.expect(text);
    assert.equal(await visitor.page.textContent("#words"), before);
}

test("a reload comes back to the same screen of a lesson", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.open();
        await visitor.press("LEFT A A A A");
        await reloadTo(visitor, /2\/\d+.*Try it with 5/s);
        await visitor.press("RIGHT RIGHT RIGHT A");
        await reloadTo(visitor, "Right!");
    });
});

test("a reload comes back to the same question of a quiz", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.answerAQuizQuestion();
        await reloadTo(visitor, "Question 2 of 5");
    });
});

test("a reload comes back to a finished game, and its review", async () => {
    await Visitor.tell(await browser, LAPTOP, async (visitor) => {
        await visitor.open("#takeaway 2x 12");
        await visitor.press("RIGHT RIGHT RIGHT A");
        await reloadTo(visitor, "I win");
        await visitor.press("A");
        await visitor.expect("Better: take 1");
    });
});
