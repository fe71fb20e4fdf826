// What the player's record says of the day's five-minute practice.

import { today } from "./days";
import { isWon } from "./hands";
import { player } from "./players";

/** What the work on the practice's hand at this place is stored under. */
export const exerciseName = (place: number): string => `practice.${place}`;

/** For each hand of today's practice, whether it is won. There are none until it is dealt. */
export function practiceTicks(): boolean[] {
  const { practice } = player.value;
  if (practice?.day !== today()) return [];
  return practice.hands.map((_, place) => isWon(exerciseName(place)));
}

export function isPracticeDone(): boolean {
  const ticks = practiceTicks();
  return ticks.length > 0 && ticks.every(Boolean);
}

/** Whether today's is still to do, for a child who has something to go over. */
export function isPracticeDue(): boolean {
  const { slips, finished } = player.value.progress;
  return slips.length + finished.length > 0 && !isPracticeDone();
}
