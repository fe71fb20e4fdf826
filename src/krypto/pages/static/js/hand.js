// A hand being played, as state. Each move gives it a new position, which the engine works out.

import { ask } from "./api.js";
import { isRefusal } from "./errors.js";
import { newLadder } from "./hints.js";
import { recall } from "./storage.js";

/**
 * @typedef {object} Position
 * @property {Api.Move[]} moves
 * @property {Api.PositionView} view
 * @property {number | null} picked The place of the card that the next move starts from.
 * @property {string | null} sign
 * @property {import("./views.js").Message} message
 * @property {import("./hints.js").Ladder} ladder
 * @property {string | null} won The typed answer that won from here.
 * @property {(() => unknown)[]} effects
 * @property {import("./pad.js").Sum | null} [sum] A step that waits for the child's result.
 * @property {Api.WinView & {news: string} | null} [win] Its news is a milestone, or a finished stage.
 *
 * @typedef {object} Hand
 * @property {Api.PuzzleView} puzzle
 * @property {string} name What the work on it is stored under.
 * @property {boolean} typing
 * @property {string} draft
 * @property {Position} position
 * @property {Record<string, import("./hints.js").Ladder>} ladders By the moves of their positions.
 * @property {Promise<unknown>} [queue]
 */

const WORK = { moves: [["number", "string", "number"]], draft: "string" };
/** The first release stored none of these. */
const LIT_WORK = { ladder: { places: [["number"]] } };
const LATER_WORK = { ladder: { hints: ["string"], rung: "number" }, won: "string?" };

/** @param {Api.PositionView} view */
const onTable = (view) => view.places.filter((face) => face !== null).join(", ");

/** What the board says of a change. @param {Hand} hand @param {Api.PositionView} view @param {string} news */
export const telling = ({ puzzle }, view, news) =>
  puzzle.young ? news : `${news} You have ${onTable(view)}.`;

/** @param {Api.PuzzleView} puzzle @param {Api.PositionView} view @param {boolean} typing */
export function taskFor({ young, target }, view, typing) {
  const how = typing ? "Type how you do it." : "Tap a card, a sign and a card.";
  const message = young
    ? `Make ${target}. Use all the cards.`
    : `Make ${target} from ${onTable(view)}. ${how}`;
  return { message, isTask: true };
}

/** @param {Api.Move[]} moves @param {Api.PositionView} view @param {string} message @returns {Position} */
function newPosition(moves, view, message) {
  const fresh = { picked: null, sign: null, ladder: newLadder(), won: null, effects: [] };
  return { ...fresh, moves: moves.slice(0, view.steps.length), view, message: { message } };
}

/**
 * Hints stay with the position that they were given in, so that undoing a step brings them back.
 * @param {Hand} hand @param {Api.Move[]} moves @param {Api.PositionView} view @param {string} message
 */
export function moveTo(hand, moves, view, message) {
  hand.ladders[String(hand.position.moves)] = hand.position.ladder;
  hand.position = newPosition(moves, view, message);
  hand.position.ladder = hand.ladders[String(moves)] ?? hand.position.ladder;
}

/** @param {Api.PuzzleView} puzzle @param {Api.Move[]} moves */
export const replay = (puzzle, moves) =>
  ask("puzzles/{puzzle_id}/board", { puzzle_id: puzzle.id, moves });

/** What `openHand` needs to come back to this. @param {Hand} hand */
export const workOn = ({ draft, position: { moves, ladder, won } }) => ({
  moves,
  draft,
  ladder,
  won,
});

/**
 * The hand as it was left. A player who was typing the last hand goes on typing.
 * @param {Api.PuzzleView} puzzle @param {Hand | null} last @returns {Promise<Hand>}
 */
export async function openHand(puzzle, last, name = puzzle.id) {
  const key = `work.${name}`;
  const { moves, draft } = recall(key, WORK, { moves: /** @type {Api.Move[]} */ ([]), draft: "" });
  const [places, made] = [puzzle.cards.map(String), puzzle.cards.map(() => false)];
  /** @type {Api.PositionView} */
  let view = {
    places,
    made,
    steps: [],
    refusal: null,
    fault: null,
    finished: false,
    question: null,
    cheer: null,
  };
  try {
    if (moves.length) view = await replay(puzzle, moves);
  } catch (error) {
    if (!isRefusal(error)) throw error; // Stored moves that make no sense are dropped.
  }
  const typing = Boolean(draft || last?.typing);
  const position = { ...newPosition(moves, view, ""), message: taskFor(puzzle, view, typing) };
  const { ladder, won } = recall(key, LATER_WORK, position);
  ladder.places = recall(key, LIT_WORK, { ladder: { places: [] } }).ladder.places;
  return { puzzle, name, typing, draft, ladders: {}, position: { ...position, ladder, won } };
}
