// A race against the computer. The engine replays it from its seed and the turns that mattered.

import { ask } from "../api.js";
import { Board } from "../board.js";
import { fitted } from "../child/skill.js";
import { doesSums } from "../child/switches.js";
import { changed, element, findAll, setText, show } from "../dom.js";
import { isRefusal } from "../errors.js";
import { openHand } from "../hand.js";
import { celebrate } from "../motion.js";
import { inTurn, Page } from "../page.js";
import { drawHeadline, drawScores } from "../rooms/scoreboard.js";
import { orderOf, recallRules } from "../rules.js";
import { forget, recall, remember } from "../storage.js";

/**
 * @typedef {import("../hand.js").Hand & {number?: number}} Hand
 * @typedef {{order: Api.DealRequest, strength: Api.RaceRequest["strength"], turns: Api.RaceTurn[],
 *   clock: number}} Kept The clock runs only while the race is on the screen.
 * @typedef {{kept: Kept, view?: Api.RaceView, at?: number, queue?: Promise<unknown>}} Race
 */

const KEPT = {
  order: { seed: "string" },
  strength: "string",
  turns: [{ at: "number" }],
  clock: "number",
};
const TICK = 250;

/** A race has the hands that free play would deal just now. */
async function freePlayOrder() {
  const order = orderOf(recallRules("play").choice);
  if (order.level) return order;
  const { puzzle, level } = await fitted(order);
  return { ...order, rules: puzzle.rules, level };
}

/** While a hand is open, the last turn kept is its deal. @param {Kept} kept @param {number | null} ready When the robot will answer. */
function drawRobot({ strength, turns, clock }, ready) {
  const dealt = turns[turns.length - 1]?.at ?? 0;
  element("main").className = strength;
  show("#track", ready);
  const share = ready ? Math.min(1, (clock - dealt) / (ready - dealt)) : 0;
  element("#track").style.setProperty("--share", String(share));
}

/** @param {Api.RoomView} room */
function drawResult({ players: [child, robot] }) {
  const lead = child.score - robot.score;
  setText(
    "#verdict",
    lead > 0 ? "You win!" : lead < 0 ? `${robot.name} wins this time.` : "It's a draw!",
  );
  setText("#final-score", `You ${child.score}, ${robot.name} ${robot.score}`);
  element("#result").focus();
  if (lead > 0) celebrate(element("#result"));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {{error: string, hand: Hand | null, race: Race | null}} */
  const state = { error: "", hand: null, race: null };
  const page = new Page(signal, state);
  const isOpen = () => Boolean(state.race?.view?.room.puzzle);
  const board = new Board(page, judge, {
    isOpen,
    childDoesSums: () => doesSums(state.hand?.puzzle),
  });

  /** @param {Race} race @param {Omit<Api.RaceTurn, "at">} what */
  async function takeTurn(race, what = {}) {
    const { clock, ...request } = race.kept;
    const turns = [...request.turns, { at: clock, ...what }];
    const view = await ask("race", { ...request, turns });
    if (view.keep) race.kept.turns = turns;
    const { puzzle, hand: number } = view.room;
    const isNew = puzzle && state.hand?.name !== nameFor(race, number);
    const hand = isNew && {
      ...(await openHand(puzzle, state.hand, nameFor(race, number))),
      number,
    };
    if (hand && state.race === race) state.hand = hand;
    [race.view, race.at] = [view, clock];
    return view;
  }

  /** @param {Race} race @param {number} number */
  const nameFor = (race, number) => `${race.kept.order.seed}.${number}`;

  /** @param {Hand} hand @param {string} [answer] */
  function judge({ position, number }, answer) {
    const { race } = state;
    return (
      race &&
      inTurn(race, async () => {
        const { verdict } = await takeTurn(race, {
          type: "answer",
          hand: number,
          moves: position.moves,
          answer,
        });
        if (verdict) position.message = { ...verdict, typed: answer };
        if (verdict?.correct) position.effects.push(() => celebrate(element("#board")));
      })
    );
  }

  /** @param {Kept} kept */
  async function enter(kept) {
    /** @type {Race} */
    const race = { kept };
    [state.race, state.hand] = [race, null];
    try {
      await inTurn(race, () => takeTurn(race));
    } catch (error) {
      state.race = null;
      if (isRefusal(error)) forget("racing");
      throw error;
    }
  }

  /** @param {string} strength */
  async function begin(strength) {
    const order = { ...(await freePlayOrder()), seed: Math.random().toString(36).slice(2) };
    return enter({
      order,
      strength: /** @type {Kept["strength"]} */ (strength),
      turns: [],
      clock: 0,
    });
  }

  let waiting = false;
  async function tick() {
    const { race } = state;
    const due = race?.view?.due ?? null;
    if (!race || due === null || document.hidden || waiting) return;
    race.kept.clock += TICK;
    if (race.kept.clock < due) return;
    waiting = true;
    await inTurn(race, () => takeTurn(race)).finally(() => {
      waiting = false;
    });
  }

  page.views.push(() => {
    const { race, hand } = state;
    const view = race?.view;
    const ended = view?.room.phase === "over";
    show("#rivals", !race);
    show("#room", view && !ended);
    show("#result", ended);
    if (changed("#result", ended) && ended) drawResult(view.room);
    if (!race || !view) return;
    remember("racing", race.kept);
    drawHeadline(view.room, Date.now() - (race.kept.clock - (race.at ?? 0)));
    drawScores(view.room, view.room.players);
    drawRobot(race.kept, isOpen() ? view.due : null);
    show("#skip", isOpen());
    show("#next", view.room.phase === "break");
    for (const part of ["#board", "#work"]) show(part, hand);
    const over = !isOpen() && !hand?.position.message.correct;
    board.draw(over ? { message: view.way ? `One way: ${view.way}` : "" } : undefined);
    for (const part of [".signs", ".typed", ".tools"]) if (!isOpen()) show(part, false);
    if (changed("#work", hand?.name)) board.focus();
    // The robot may win in the middle of a word, and the child's next space must press nothing.
    if (changed("#next", view.room.phase) && view.room.phase === "break")
      element(over ? "#board .message" : "#next").focus({ preventScroll: true });
  });

  for (const rival of findAll("#rivals button", HTMLButtonElement))
    page.onPress(rival, () => begin(rival.value));
  /** The press may come just as the hand changes by itself. @param {"skip" | "start"} type */
  const control = (type) => () => {
    const { race } = state;
    const room = race?.view?.room;
    const isStill = () => race?.view?.room.phase === room?.phase;
    return race && inTurn(race, () => isStill() && takeTurn(race, { type, hand: room?.hand }));
  };
  page.onPress("#skip", control("skip"));
  page.onPress("#next", control("start"));
  page.onPress("#again", () => state.race && begin(state.race.kept.strength));
  for (const leave of ["#give-up", "#other-rival"])
    page.onPress(leave, () => {
      [state.race, state.hand] = [null, null];
      forget("racing");
    });
  page.every(TICK, tick);
  const kept = recall("racing", KEPT, /** @type {Kept | null} */ (null));
  page.run(() => kept && enter(kept));
}
