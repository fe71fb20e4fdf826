// Every call to the server. The shapes are described in full at /openapi.json.

import { Trouble } from "./dom.js";

/**
 * @typedef {{operations: string, fractions: boolean, negatives: boolean, deck: string,
 *   hand_size: number, target: number | null}} Rules
 * @typedef {{rules?: Rules, level?: number | null, strategy?: string | null}} Order
 * @typedef {{id: string, cards: number[], target: number, rules: Rules, instructions: string}} Puzzle
 * @typedef {[number, string, number]} Move
 * @typedef {{places: (string | null)[], steps: string[], refusal: string | null}} Table
 * @typedef {{value: number | string, pretty: string, pretty_steps: string[]}} Expression
 * @typedef {{solvable: boolean, solutions: Expression[], nearest: Expression | null}} Solved
 * @typedef {{correct: boolean, reason: string, message: string, span: [number, number] | null,
 *   value: number | string | null, pretty: string | null, strategies: string[], praise: string[],
 *   same_as: number | null}} Verdict
 * @typedef {{name: string, title: string, works: boolean, explanation: string[],
 *   solution: Expression | null}} Strategy
 */

export class Unreachable extends Trouble {
  constructor() {
    super("I can't reach the Krypto server. Your work is kept, so try again in a moment.");
  }
}

export class Refused extends Trouble {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{body?: object, token?: string, seconds?: number, file?: boolean, method?: string}} [options]
 * @returns {Promise<any>}
 */
async function call(path, { body, token, seconds = 60, file = false, method } = {}) {
  let response;
  let reply;
  try {
    response = await fetch(`/api${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    reply = await (file && response.ok ? response.blob() : response.json());
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return reply;
  throw reply?.message ? new Refused(reply.message, response.status) : new Unreachable();
}

/** @param {string} id */
const hand = (id) => `/puzzles/${encodeURIComponent(id)}`;

/** @returns {Promise<{presets: Record<string, Rules>, strategies: Record<string, string>, most_cards: number}>} */
export const choices = () => call("/choices");

/** @param {Order} order @returns {Promise<Puzzle>} */
export const deal = ({ rules, level, strategy }) =>
  call("/deal", { body: { rules, level, strategy } });

/** @param {string} day @returns {Promise<Puzzle[]>} */
export const daily = (day) => call(`/daily/${day}`);

/** @param {{cards: string, target?: string, rules?: Rules}} body @returns {Promise<Puzzle>} */
export const typedHand = (body) => call("/puzzles", { body });

/** @param {string} id @returns {Promise<Puzzle>} */
export const puzzle = (id) => call(hand(id));

/** @param {string} id @param {Move[]} moves @returns {Promise<Table>} */
export const board = (id, moves) => call(`${hand(id)}/board`, { body: { moves }, seconds: 10 });

/**
 * @param {string} id @param {string} after @param {string | null} [strategy]
 * @returns {Promise<{solvable: boolean, hints: string[]}>}
 */
export const hint = (id, after, strategy) =>
  call(`${hand(id)}/hint`, { body: { after, strategy } }).catch((error) => {
    // A stored strategy that the server does not know must not stop the hints.
    if (error instanceof Refused && strategy) return hint(id, after, null);
    throw error;
  });

/** @param {string} id @param {string} answer @param {string[]} earlier @returns {Promise<Verdict>} */
export const check = (id, answer, earlier) =>
  call(`${hand(id)}/check`, { body: { answer, earlier } });

/** @param {string} id @returns {Promise<{ways: number}>} */
export const count = (id) => call(`${hand(id)}/count`);

/** @param {string} id @returns {Promise<Solved>} */
export const solve = (id, every = false) => call(`${hand(id)}/solve?every=${every}`);

/** @param {string} id @returns {Promise<{strategies: Strategy[]}>} */
export const explain = (id) => call(`${hand(id)}/explain`);

/** @param {string} id @returns {Promise<{values: (number | string)[], largest: number | string | null}>} */
export const reach = (id) => call(`${hand(id)}/reach`);

/**
 * @param {Rules} body
 * @returns {Promise<{deals: number, unsolvable_deals: number,
 *   targets: {target: number, deals: number, unsolvable_deals: number}[]}>}
 */
export const census = (body) => call("/census", { body });

/**
 * @param {object} body
 * @returns {Promise<{date: string, digits: string, instructions: string, equations: string[],
 *   remedies: {options: string[]}[]}>}
 */
export const date = (body) => call("/date", { body });

/**
 * @param {object} body
 * @returns {Promise<{digits: string, instructions: string, missing: number[], complete: boolean}>}
 */
export const fours = (body) => call("/fours", { body });

/** @param {"date" | "fours"} game @param {object} body @returns {Promise<string[]>} */
export const variationHints = (game, body) => call(`/${game}/hint`, { body });

/** @param {"date" | "fours"} game @param {object} body @returns {Promise<Verdict>} */
export const checkVariation = (game, body) => call(`/${game}/check`, { body });

/**
 * @typedef {{code: string, token: string}} Ticket
 * @typedef {{seat: number, name: string, score: number, solved: boolean}} Player
 * @typedef {{code: string, version: number, mode: string, private: boolean, locked: boolean,
 *   phase: "lobby" | "playing" | "paused" | "break" | "over", hand: number, played: number,
 *   hands: number, milliseconds: number | null, puzzle: Puzzle | null, target: number | null,
 *   caller: number | null, outcome: string | null, players: Player[],
 *   ways: {answer: string, names: string[]}[],
 *   you: {seat: number, asked_name: string | null, benched: boolean} | null,
 *   host: {asked_names: Record<number, string>, levels: Record<number, number>,
 *     solution: string | null} | null}} Room
 */

/** @param {string} code */
const room = (code) => `/rooms/${encodeURIComponent(code)}`;

/** @param {object} body @returns {Promise<Ticket>} */
export const createRoom = (body) => call("/rooms", { body });

/** @param {string} code @param {{name: string, key?: string}} body @returns {Promise<Ticket>} */
export const joinRoom = (code, body) => call(`${room(code)}/players`, { body });

/** @param {Ticket} ticket @param {number | undefined} after @returns {Promise<Room>} */
export const watchRoom = ({ code, token }, after) =>
  call(room(code) + (after ? `?after=${after}` : ""), { token, seconds: 28 });

/** @param {Ticket} ticket @param {object} body @returns {Promise<Verdict>} */
export const command = ({ code, token }, body) =>
  call(`${room(code)}/commands`, { body, token, seconds: 10 });

/** @param {Ticket} ticket @param {string} name @returns {Promise<Blob>} */
export const roomFile = ({ code, token }, name) =>
  call(`${room(code)}/files/${name}`, { token, file: true });

/** @param {Ticket} ticket */
export const deleteRoom = ({ code, token }) => call(room(code), { token, method: "DELETE" });

/** @returns {Promise<string[]>} */
export const addresses = () => call("/addresses");

/** @param {string} text */
export const qrPicture = (text) => `/api/qr.svg?text=${encodeURIComponent(text)}`;

/**
 * @typedef {{name: string, level: number | null}} Pupil
 * @typedef {{hand: string, answer: string, correct: boolean, message: string}} MarkedAnswer
 * @typedef {{pupils: {name: string, submission: number, score: number, answers: MarkedAnswer[]}[],
 *   hands: {hand: string, right: number, asked: number, methods: {answer: string, names: string[]}[]}[],
 *   mistakes: {title: string, count: number}[], ignored_columns: string[], notes: string[]}} Marks
 */

/** @param {string} path @param {object} body */
const paperwork = (path, body, file = false) =>
  call(`/teacher/${path}`, { body, file, seconds: 300 });

/** @param {object} upload @returns {Promise<{pupils: Pupil[], notes: string[]}>} */
export const roster = (upload) => paperwork("roster", upload);

/** @param {object} body @returns {Promise<Puzzle[][]>} */
export const planSheets = (body) => paperwork("plan", body);

/** @param {object} body @returns {Promise<Puzzle>} */
export const swapHand = (body) => paperwork("swap", body);

/** @param {object} upload @returns {Promise<Marks>} */
export const marks = (upload) => paperwork("marks", upload);

/** @param {string} path @param {object} body @returns {Promise<Blob>} */
export const teacherFile = (path, body) => paperwork(path, body, true);
