// Keeps the pocket's time in step with the wall's, and sleeps for as long as the chip does.
import { MILLISECOND, type Pocket } from "../device/pocket";

/** All in milliseconds of the wall's time. */
const SHORTEST_REST = 4;
const LONGEST_BURST = 30;
const LONGEST_DEBT = 1000;

const SLICE = 2 * MILLISECOND;

export class Pacer {
    private origin = 0;
    private paused = false;
    private timer?: ReturnType<typeof setTimeout>;

    constructor(
        readonly pocket: Pocket,
        private readonly afterRunning: () => void,
    ) {
        this.forgiveDebt();
    }

    /** Milliseconds by which the pocket's time is behind. */
    get debt(): number {
        return performance.now() - this.origin - this.pocket.now / MILLISECOND;
    }

    /** Does something to the pocket at the present moment. Time that this runs ahead is free. */
    act<Result>(action: (pocket: Pocket) => Result): Result {
        this.catchUp();
        const result = action(this.pocket);
        if (this.debt < 0) {
            this.forgiveDebt();
        }
        this.wakeIn(0);
        return result;
    }

    /** While it is paused, the pocket runs only as far as an action takes it. */
    pause(paused: boolean): void {
        this.catchUp();
        this.paused = paused;
        this.wakeIn(0);
    }

    private forgiveDebt(): void {
        this.origin += this.debt;
    }

    private catchUp(): void {
        if (this.paused) {
            this.forgiveDebt();
            return;
        }
        const { pocket } = this;
        const stopAt = performance.now() + LONGEST_BURST;
        const end = pocket.now + Math.floor(this.debt * MILLISECOND);
        while (pocket.now < end && performance.now() < stopAt) {
            pocket.run(Math.min(end, pocket.nextActivity + SLICE) - pocket.now);
        }
        if (this.debt > LONGEST_DEBT) {
            this.forgiveDebt();
        }
    }

    private wakeIn(milliseconds: number): void {
        clearTimeout(this.timer);
        if (milliseconds === Infinity) {
            return;
        }
        this.timer = setTimeout(() => {
            this.catchUp();
            this.afterRunning();
            const { now, nextActivity } = this.pocket;
            const quiet = (nextActivity - now) / MILLISECOND - this.debt;
            this.wakeIn(this.paused ? Infinity : Math.max(0, quiet + SHORTEST_REST));
        }, milliseconds);
    }
}
