// How far a child has come: their stage, stars and wins, and the sums that they slip on.

import { currentPlayer, recall, recallList, remember } from "../storage.js";

/**
 * @typedef {object} ChildRecord
 * @property {string | null} stage The one that they last won in, or chose to start at.
 * @property {[string, number][]} stars By where they were won: a stage, "play" or "daily".
 * @property {number} wins
 * @property {number} run Hands won in a row unaided.
 * @property {number} sums Those that they have worked out themselves.
 */

export const RECORD = {
  stage: "string?",
  stars: [["string", "number"]],
  wins: "number",
  run: "number",
  sums: "number",
};
const SLIPS_KEPT = 30;
const RUNS_CHEERED = [3, 5, 10, 20, 50, 100];

/** @returns {ChildRecord} */
export const recordOf = (owner = currentPlayer()) =>
  recall("journey", RECORD, { stage: null, stars: [], wins: 0, run: 0, sums: 0 }, owner);

/** @param {Partial<ChildRecord>} changes */
export const updateRecord = (changes) => remember("journey", { ...recordOf(), ...changes });

/** @param {string} where */
export const starsIn = (where) => new Map(recordOf().stars).get(where) ?? 0;

/** @param {Pick<ChildRecord, "stars">} record */
export const allStars = ({ stars } = recordOf()) => stars.reduce((sum, [, n]) => sum + n, 0);

/** @param {string} where @param {number} count */
export const addStars = (where, count) =>
  updateRecord({ stars: [...new Map(recordOf().stars).set(where, starsIn(where) + count)] });

/** Counts a hand's first win. Returns a cheer if it is a milestone. @param {boolean} unaided */
export function countWin(unaided) {
  const [wins, run] = [recordOf().wins + 1, unaided ? recordOf().run + 1 : 0];
  updateRecord({ wins, run });
  if (wins === 1) return "Your first win!";
  if (wins % 10 === 0) return `You have won ${wins} hands!`;
  return RUNS_CHEERED.includes(run) ? `${run} in a row with no help!` : null;
}

/** @param {Api.StageView} stage */
export const isFinished = ({ name }) => recallList("learnt").includes(name);

/** @param {Api.StageView} stage */
export const finish = ({ name }) => remember("learnt", [...recallList("learnt"), name]);

/** Whether a hand of this stage has been won by its strategy. @param {Api.StageView} stage */
export const hasUsed = ({ name }) => recallList("learnt.strategies").includes(name);

/** @param {Api.StageView} stage */
export const noteUse = ({ name }) =>
  remember("learnt.strategies", [...new Set([...recallList("learnt.strategies"), name])]);

/** The stage to carry on with: the last one played, or the next unfinished. @param {Api.StageView[]} stages */
export function currentStage(stages) {
  const last = Math.max(
    0,
    stages.findIndex(({ name }) => name === recordOf().stage),
  );
  return stages.slice(last).find((stage) => !isFinished(stage)) ?? stages[last];
}

/** The sums to practise, the latest first. */
export const slips = () => recallList("slips");

/** @param {string} question */
export const noteSlip = (question) =>
  remember("slips", [...new Set([question, ...slips()])].slice(0, SLIPS_KEPT));

/** Returns whether an old slip has been put right. @param {string} question @param {boolean} firstTry */
export function noteRightSum(question, firstTry) {
  const mended = firstTry && slips().includes(question);
  updateRecord({ sums: recordOf().sums + 1 });
  if (mended)
    remember(
      "slips",
      slips().filter((slip) => slip !== question),
    );
  return mended;
}
