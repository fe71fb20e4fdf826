// The three hands of one day, and how the player has done at them.

import { ask } from "../../engine/ask";
import { fullLinkTo, linkTo } from "../../stores/address";
import type { Feats } from "../../stores/feats";
import { handNamed, isWon } from "../../stores/hands";
import { player, updatePlayer } from "../../stores/players";

/** Past days go back no further. */
export const FIRST_DAY = "2026-01-01";

export interface DailyHand {
  puzzle: Api.PuzzleView;
  name: string;
}

export interface Which {
  day: string;
  junior: boolean;
}

export interface DailySet extends Which {
  hands: DailyHand[];
  /** Whether it was chosen as a past day, and so stays on show when today changes. */
  isPast: boolean;
}

export async function setFor(day: string, junior: boolean, isPast = false): Promise<DailySet> {
  const puzzles = await ask("daily/{day}", { day, junior });
  // There are few junior hands, so one may have been won on another day, or on the journey.
  const nameOf = ({ id }: Api.PuzzleView) => (junior ? `${day}.${id}` : id);
  const hands = puzzles.map((puzzle) => ({ puzzle, name: nameOf(puzzle) }));
  return { day, junior, hands, isPast };
}

const queryOf = ({ day, junior }: Which) => ({ day, ...(junior && { set: "junior" }) });

export const linkToDay = (which: Which): string => linkTo("daily", queryOf(which));

/** It names only the day, since a hand's ID spells out its cards. */
export const linkToShare = (which: Which): string => fullLinkTo("daily", queryOf(which));

/** The stored results of the junior hands or of the others, by day. */
export const resultsOf = (junior: boolean): Feats["daily"] =>
  player.value.feats[junior ? "junior" : "daily"];

export function keepResults({ day, junior }: Which, results: Api.DayView["results"]): void {
  const [easy, medium, hard] = results;
  const kept = resultsOf(junior)[day] ?? [null, null, null];
  if (JSON.stringify(kept) === JSON.stringify(results)) return;
  const kind = junior ? "junior" : "daily";
  updatePlayer(({ feats }) => ({
    feats: { ...feats, [kind]: { ...feats[kind], [day]: [easy, medium, hard] } },
  }));
}

/** The record keeps only the latest hands, so of an old one there may be only its result. */
export const isDone = (set: DailySet, place: number): boolean =>
  isWon(set.hands[place].name) || resultsOf(set.junior)[set.day]?.[place]?.shown === false;

export const isHalfPlayed = (hand: DailyHand | undefined): boolean =>
  Boolean(hand && handNamed(hand.name).attempt.begun && !isWon(hand.name));
