// Each hand's clock. It runs even when it is hidden, or turning it on late would give a false time.

import { handNamed, isWon, updateHand } from "../../stores/hands";
import { readWatch, type Stopwatch, startedWatch } from "../../stores/stopwatch";

const LONGEST_ABSENCE = 60_000;
const SAVED_EVERY = 5000;

export const secondsOn = ({ elapsed }: Stopwatch): number => Math.floor(elapsed / 1000);

/**
 * The clock of the hand on show, which starts now if it has none, and stops when the hand is won.
 * A hand that was won with no clock has none. The reading is stored now and then, or if `exactly`.
 */
export function readClock(name: string, exactly = false): Stopwatch | undefined {
  const { watch: stored, attempt } = handNamed(name);
  if (isWon(name)) return stored;
  const watch = stored
    ? readWatch(stored, LONGEST_ABSENCE)
    : { ...startedWatch(), broken: attempt.begun !== null };
  if (exactly || !stored || Math.abs(watch.at - stored.at) >= SAVED_EVERY)
    updateHand(name, { watch });
  return watch;
}

/** How a hand stands, for the engine. A clock that has left out a break gives no time. */
export function playOf(name: string, isTimed: boolean): Api.DailyPlay {
  const { attempt, watch } = handNamed(name);
  return { attempt, seconds: isTimed && watch && !watch.broken ? secondsOn(watch) : null };
}
