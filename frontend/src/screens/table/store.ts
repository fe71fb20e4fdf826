// A game round one device. Its clock runs only while it is on the screen, and not paused.

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { Hand, type Host } from "../../board/hand";
import { ask } from "../../engine/ask";
import { isRefusal } from "../../engine/errors";
import { takeLinked } from "../../stores/address";
import { resetHand } from "../../stores/hands";
import { Count, Text } from "../../stores/schemas";
import { Queue, ScreenStore } from "../../stores/screen";
import { read, remove, write } from "../../stores/storage";
import { KEYS, liesFlat } from "./seats";

const TICK = 100;
const SAVED_EVERY = 1000;
/** A press counts only after this long with none, so that hammering never calls. */
const STILL_FOR = 1000;
const HAND_NAME = "table";

const Setup = v.object({
  players: v.pipe(
    v.array(
      v.object({ handicap: Text, robot: v.nullable(v.picklist(["gentle", "steady", "sharp"])) }),
    ),
    v.minLength(2),
    v.maxLength(KEYS.length),
  ),
  cards: v.picklist(["shared", "private", "real"]),
  /** With none, it is the tournament. */
  firstTo: v.nullable(Count),
  isRound: v.boolean(),
});
export type Setup = v.InferOutput<typeof Setup>;

const Game = v.object({ table: v.string(), clock: Count });

type Turn = Pick<Api.TableTurn, "type" | "seat" | "moves">;
type Proposal = { type: "hint" | "pass"; agreed: number[] };

export const PLAYER_COUNTS = [2, 3, 4];
const NEWCOMER = { handicap: "five-cards", robot: null };

export class TableStore extends ScreenStore implements Host {
  readonly screen = this;
  readonly setup = signal<Setup>(
    read("table.setup", Setup) ?? {
      players: [NEWCOMER, NEWCOMER],
      cards: "shared",
      firstTo: 5,
      isRound: liesFlat(),
    },
  );
  readonly handicaps = signal<Record<string, string>>({});
  readonly view = signal<Api.TableView | null>(null);
  readonly clock = signal(0);
  /** The caller's, while they show their way. */
  readonly hand = signal<Hand | null>(null);
  /** Whose press has been taken, until the engine has answered it. */
  readonly pressed = signal<number | null>(null);
  /** Whose last press came too soon after the one before. */
  readonly hammering = signal<number[]>([]);
  readonly proposal = signal<Proposal | null>(null);
  /** The dialog that is open. Either stops the clock. */
  readonly dialog = signal<"pause" | "check" | null>(null);
  readonly isLoading = signal(true);
  readonly #turns = new Queue();
  readonly #lastPress = new Map<number, number>();
  #isWaiting = false;

  async start(): Promise<void> {
    this.every(TICK, () => this.#tick());
    addEventListener("keydown", (event) => this.#hearKey(event), { signal: this.signal });
    const count = Number(takeLinked("players"));
    try {
      this.handicaps.value = await ask("table/handicaps", {});
      await this.#resume();
      // A link starts a game at once, but never ends one that is under way.
      if (PLAYER_COUNTS.includes(count) && this.view.value?.winners.length !== 0) {
        this.choose({ players: this.playersFor(count).map((each) => ({ ...each, robot: null })) });
        await this.begin();
      }
    } finally {
      this.isLoading.value = false;
    }
  }

  async #resume(): Promise<void> {
    const game = read("table.game", Game);
    if (!game) return;
    try {
      this.clock.value = game.clock;
      const view = await ask("table/turn", { table: game.table, now: game.clock });
      this.dialog.value = view.outcome ? null : "pause";
      await this.#show(view);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.leave();
    }
  }

  /** Those who played last, with as many more or fewer as make this count. */
  playersFor(count: number): Setup["players"] {
    return Array.from({ length: count }, (_each, at) => this.setup.value.players[at] ?? NEWCOMER);
  }

  choose(changes: Partial<Setup>): void {
    this.setup.value = { ...this.setup.value, ...changes };
    write("table.setup", this.setup.value);
  }

  begin(): Promise<void> {
    return this.act(async () => {
      const { players, cards, firstTo } = this.setup.value;
      const view = await ask("table/new", {
        // A robot cannot see real cards.
        players: players.map((each) => (cards === "real" ? NEWCOMER : each)),
        private: cards === "private",
        first_to: firstTo,
      });
      this.choose({});
      this.clock.value = 0;
      await this.#show(view);
    });
  }

  leave(): void {
    batch(() => {
      [this.view.value, this.hand.value, this.dialog.value] = [null, null, null];
      this.proposal.value = null;
    });
    remove("table.game");
  }

  get isStopped(): boolean {
    return Boolean(this.dialog.value || this.proposal.value);
  }

  /** A finger has landed on a seat's button, or its key has gone down. */
  press(seat: number): void {
    const [view, proposal] = [this.view.value, this.proposal.value];
    if (!view || this.dialog.value || view.seats[seat - 1]?.robot !== null) return;
    if (proposal) return void this.#agree({ ...proposal, agreed: [...proposal.agreed, seat] });
    const isHammering = performance.now() - (this.#lastPress.get(seat) ?? -Infinity) < STILL_FOR;
    this.#lastPress.set(seat, performance.now());
    if (view.outcome || view.caller || this.pressed.value || view.seats[seat - 1].sits_out) return;
    if (isHammering || this.clock.value < view.started) {
      this.hammering.value = [...this.hammering.value, seat];
      return;
    }
    this.pressed.value = seat;
    resetHand(HAND_NAME);
    this.take({ type: "call", seat }).finally(() => (this.pressed.value = null));
  }

  /** A hint or a pass needs every person at the table. */
  propose(type: Proposal["type"]): unknown {
    const people = this.view.value?.seats.filter(({ robot }) => !robot) ?? [];
    return this.#agree({ type, agreed: people.length > 1 ? [] : people.map(({ seat }) => seat) });
  }

  take(turn: Turn): Promise<void> {
    const now = this.clock.value;
    const send = async () => {
      const before = this.view.value;
      const view = before && (await ask("table/turn", { ...turn, table: before.table, now }));
      if (view && before === this.view.value) await this.#show(view);
    };
    return this.act(() => this.#turns.add(send));
  }

  isOpen(hand: Hand): boolean {
    return hand === this.hand.value;
  }

  /** A caller who ends on another number may undo, for as long as their time lasts. */
  async judge(hand: Hand): Promise<void> {
    const [moves, seat] = [hand.moves.value, this.view.value?.caller ?? 0];
    if (hand.view.value.places.includes(String(hand.puzzle.target)))
      return this.take({ type: "answer", seat, moves });
    const verdict = await ask("puzzles/{puzzle_id}/check", { puzzle_id: hand.puzzle.id, moves });
    hand.message.value = verdict;
  }

  #agree(proposal: Proposal): unknown {
    const isAgreed = this.view.value?.seats.every(
      ({ seat, robot }) => robot || proposal.agreed.includes(seat),
    );
    this.proposal.value = isAgreed ? null : proposal;
    return isAgreed && this.take({ type: proposal.type });
  }

  #hearKey({ key, repeat, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isTyping = target instanceof Element && target.closest("input, select");
    const seat = KEYS.indexOf(key.toLowerCase()) + 1;
    if (seat && !(repeat || isTyping || ctrlKey || metaKey || altKey)) this.press(seat);
  }

  async #show(view: Api.TableView): Promise<void> {
    const [before, puzzle] = [this.view.value, view.seats[(view.caller ?? 0) - 1]?.puzzle];
    let hand = puzzle && this.setup.value.cards !== "real" ? this.hand.value : null;
    const isNewCall = puzzle && this.setup.value.cards !== "real" && before?.caller !== view.caller;
    if (isNewCall) hand = await Hand.open(this, puzzle, null, HAND_NAME);
    batch(() => {
      [this.view.value, this.hand.value] = [view, hand];
    });
    this.#save();
    // A reload may have come between the last step and its verdict.
    if (isNewCall && hand?.view.value.finished) hand.inTurn(() => this.judge(hand));
  }

  #save(): void {
    const table = this.view.value?.table;
    if (table) write("table.game", { table, clock: this.clock.value });
  }

  async #tick(): Promise<void> {
    const isStill = (seat: number) =>
      performance.now() - (this.#lastPress.get(seat) ?? 0) >= STILL_FOR;
    if (this.hammering.value.some(isStill))
      this.hammering.value = this.hammering.value.filter((seat) => !isStill(seat));
    const view = this.view.value;
    if (!view || view.outcome || this.isStopped || document.hidden || this.#isWaiting) return;
    if (this.clock.value + TICK < (view.due ?? Infinity)) {
      this.clock.value += TICK;
      if (this.clock.value % SAVED_EVERY === 0) this.#save();
      return;
    }
    this.#isWaiting = true;
    try {
      // Taps that were made in time are played first, however slow the engine is.
      await this.hand.value?.inTurn(() => {});
      this.clock.value += TICK;
      await this.take({});
    } finally {
      this.#isWaiting = false;
    }
  }
}
