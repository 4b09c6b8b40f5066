// Each game, from the home screen to its end, by keys and by touch.
import { after, test } from "node:test";

import { LAPTOP, launch, PHONE, Visitor } from "./browser";

const browser = launch();
after(async () => (await browser).close());

const HANDS = ["keys", "touch", "mouse"] as const;

const GAMES: Record<string, (visitor: Visitor) => Promise<void>> = {
    // Of 10 seats with every second out, seat 5 is left.
    async Josephus(visitor) {
        await visitor.press("A A A RIGHT RIGHT RIGHT RIGHT");
        await visitor.expect("seat <5>");
        await visitor.page.reload();
        await visitor.press("RIGHT RIGHT RIGHT RIGHT A A");
        await visitor.expect(/5 is left.*You win/s);
    },

    // From 20 = 13 + 5 + 2 only taking 2 wins: 7 lets the device take the 13 that are left.
    async "Take-Away"(visitor) {
        await visitor.press("RIGHT A A A");
        await visitor.expect(/20.*Take <1>/s);
        await visitor.page.reload();
        await visitor.press("RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT A");
        await visitor.expect(/I win.*I took 13/s);
    },

    // With -1 or /2 the mover loses from 3 and from 1, so from 6 halving wins.
    async "Subtract or Divide"(visitor) {
        await visitor.press(`LEFT LEFT A A ${"LEFT ".repeat(24)}A`);
        await visitor.expect("/2: 3");
        await visitor.press("RIGHT A");
        await visitor.expect("I went 3→2");
        await visitor.page.reload();
        await visitor.expect("I went 3→2");
        await visitor.press("A");
        await visitor.expect("You win");
    },
};

for (const [name, play] of Object.entries(GAMES)) {
    for (const hand of HANDS.slice(0, name === "Take-Away" ? 3 : 2)) {
        test(`${name} is played by ${hand}, across a reload`, async () => {
            const device = hand === "touch" ? PHONE : LAPTOP;
            await Visitor.tell(await browser, device, async (visitor) => {
                visitor.hand = hand;
                await visitor.open();
                await visitor.expect("LastOne");
                await play(visitor);
            });
        });
    }
}
