// What the player's record holds of each hand, and how the engine's rules come to change it.

import { today } from "./days";
import { freshRecord, player, updatePlayer } from "./players";
import { blankHand, type HandRecord, type PlayerRecord } from "./record";

const HANDS_KEPT = 150;

const handIn = ({ hands }: PlayerRecord, name: string) =>
  hands.find((hand) => hand.name === name) ?? blankHand(name);

export const handNamed = (name: string): HandRecord => handIn(player.value, name);

export const isWon = (name: string): boolean => handNamed(name).attempt.ways.length > 0;

/** The hands, with this one in place of its namesake, as the latest. */
const withHand = ({ hands }: PlayerRecord, hand: HandRecord) =>
  [hand, ...hands.filter(({ name }) => name !== hand.name)].slice(0, HANDS_KEPT);

export const updateHand = (name: string, changes: Partial<HandRecord>): void =>
  updatePlayer((record) => ({ hands: withHand(record, { ...handIn(record, name), ...changes }) }));

/** Forgets all that was done on a hand. */
export const resetHand = (name: string, changes: Partial<HandRecord> = {}): void =>
  updatePlayer((record) => ({ hands: withHand(record, { ...blankHand(name), ...changes }) }));

/** Notes the day on which work on a hand began, unless it has begun already. */
export function begin(name: string): void {
  const { attempt } = handIn(freshRecord(), name);
  if (!attempt.begun) updateHand(name, { attempt: { ...attempt, begun: today() } });
}

/** The IDs of the hands lately on show, oldest first, for the dealer to avoid. */
export const seenLately = (): string[] =>
  player.value.hands
    .map(({ name }) => name)
    .filter((name) => name.startsWith("K"))
    .reverse();

/** Small games run out of hands, so one that comes round again starts clean. */
export function afresh(puzzle: Api.PuzzleView, changes: Partial<HandRecord> = {}): Api.PuzzleView {
  resetHand(puzzle.id, changes);
  return puzzle;
}

function standingOn(name: string): Api.Standing {
  const record = freshRecord();
  return { progress: record.progress, attempt: handIn(record, name).attempt };
}

/**
 * Asks the engine what becomes of the player's standing on a hand, and stores that.
 * If the standing changed meanwhile, as in another tab, it asks again.
 */
export async function applyRule<Reply>(
  name: string,
  send: (standing: Api.Standing) => Promise<Reply>,
  standingIn: (reply: Reply) => Api.Standing | undefined,
): Promise<Reply> {
  const before = standingOn(name);
  const reply = await send(before);
  if (JSON.stringify(before) !== JSON.stringify(standingOn(name)))
    return applyRule(name, send, standingIn);
  const after = standingIn(reply);
  if (after)
    updatePlayer((record) => ({
      progress: after.progress,
      hands: withHand(record, { ...handIn(record, name), attempt: after.attempt }),
    }));
  return reply;
}
