// A hand being played, as state. The engine works out each new position.

import { batch, signal } from "@preact/signals";
import { ask } from "../engine/ask";
import { unlessRefused } from "../engine/errors";
import { _, listed } from "../i18n";
import { begin, handNamed, updateHand } from "../stores/hands";
import { freshRecord } from "../stores/players";
import type { Work } from "../stores/record";
import { Queue, type ScreenStore } from "../stores/screen";
import type { Sign } from "../ui/maths";
import { GoalSetting } from "./goal";
import { Hints } from "./hints";

export type Move = [number, Sign, number];
type Sum = NonNullable<Work["sum"]> & { view: Api.PositionView };

/** What the coach says: a verdict on what was `typed`, a hint, or a plain remark. */
export interface Message extends Partial<Pick<Api.VerdictView, "correct" | "reason" | "span">> {
  message: string;
  typed?: string;
  isHint?: boolean;
}

/** What has just happened to the cards, for the board to show. */
export interface Change {
  kind: "merge" | "split" | "refuse";
  move: Move;
  /** What the card that flies away showed. */
  face?: string;
}

/** What a screen supplies to the hands that are played on it. */
export interface Host {
  screen: ScreenStore;
  /** Judges the moves once one number is left, or else with a typed answer that carries them on. */
  judge(hand: Hand, answer?: string): unknown;
  /** Whether the player may move just now. */
  isOpen?(hand: Hand): boolean;
  doesSums?(hand: Hand): boolean;
  /** Hears of each result that the child gives. Returns whether it put an old slip right. */
  onSum?(hand: Hand, question: string, correct: boolean, firstTry: boolean): Promise<boolean>;
}

const LONGEST_RESULT = 40;
/** The verdicts on a typed answer that has come to its end. */
const COMPLETE = ["correct", "wrong-total", "solvable"];

const dealtView = ({ cards }: Api.PuzzleView): Api.PositionView => ({
  places: cards.map(String),
  steps: [],
  refusal: null,
  fault: null,
  finished: false,
  question: null,
  cheer: null,
});

/** The keys of the number pad, beyond the digits, that these rules need. */
export const extraKeys = ({ negatives, fractions }: Api.Rules): string[] => [
  ...(negatives ? ["-"] : []),
  ...(fractions ? ["/", " ", "."] : []),
];

export class Hand {
  readonly moves = signal<Move[]>([]);
  readonly view;
  /** The step in hand: the places of its cards, and its sign, as far as they are chosen. */
  readonly first = signal<number | null>(null);
  readonly sign = signal<Sign | null>(null);
  readonly second = signal<number | null>(null);
  readonly sum = signal<Sum | null>(null);
  readonly typing = signal(false);
  readonly draft = signal("");
  /** The typed answer that won from here. */
  readonly won = signal<string | null>(null);
  readonly hints = new Hints(this);
  /** With none, the board states the task. */
  readonly message = signal<Message | null>(null);
  readonly change = signal<Change | null>(null);
  readonly aim = new GoalSetting(this);
  readonly #queue = new Queue();
  /** What was last saved. A tab that has changed nothing must not overwrite another's work. */
  #stored = "";

  private constructor(
    readonly host: Host,
    readonly puzzle: Api.PuzzleView,
    /** What the work on it is stored under. */
    readonly name: string,
  ) {
    this.view = signal(dealtView(puzzle));
  }

  /** The hand as it was left. A player who was typing the `last` hand goes on typing. */
  static async open(host: Host, puzzle: Api.PuzzleView, last: Hand | null, name = puzzle.id) {
    freshRecord();
    const [hand, { work }] = [new Hand(host, puzzle, name), handNamed(name)];
    const replay = (moves: Move[]) => unlessRefused(hand.#replay(moves), () => dealtView(puzzle));
    if (work.moves.length) hand.view.value = await replay(work.moves);
    hand.moves.value = work.moves.slice(0, hand.view.value.steps.length);
    if (work.sum) {
      const view = await replay([...hand.moves.value, work.sum.move]);
      if (view.steps.length > hand.moves.value.length) hand.#askSum({ ...work.sum, view });
    }
    hand.typing.value = !hand.sum.value && Boolean(work.draft || last?.typing.value);
    [hand.draft.value, hand.hints.ladder.value, hand.won.value] = [
      work.draft,
      work.ladder,
      work.won,
    ];
    [hand.aim.goal.value, hand.hints.towards] = [work.goal, work.towards];
    hand.#save();
    return hand;
  }

  get isOpen(): boolean {
    return this.host.isOpen?.(this) ?? true;
  }

  /** The numbers on the table, in words. */
  get numbers(): string {
    return listed(this.view.value.places.filter((face) => face !== null));
  }

  /** What has been put in on the number pad, or null if the pad is not in use. */
  get entry(): string | null {
    return this.sum.value?.result ?? this.aim.entry;
  }

  /** What is typed and on show. */
  get draftOnShow(): string {
    return this.typing.value ? this.draft.value.trim() : "";
  }

  /** Runs an action after those before it, so that quick fingers on a slow engine lose nothing. */
  inTurn(action: () => unknown): Promise<void> {
    const turn = async () => {
      try {
        if (this.isOpen) await action();
      } finally {
        if (!this.host.screen.signal.aborted) this.#save();
      }
    };
    return this.host.screen.act(() => this.#queue.add(turn));
  }

  /** The second half of a double tap, which is `repeated`, does not put the card down again. */
  tapCard(place: number, repeated = false): Promise<void> {
    return this.inTurn(() => {
      const [first, sign, { places }] = [this.first.value, this.sign.value, this.view.value];
      if (places[place] === null || this.sum.value) return;
      if (this.aim.isChoosing) return this.aim.keep(place);
      if (places.length === 1) return this.host.judge(this, places[0] ?? "");
      if (first !== null && first !== place && sign) return this.#play([first, sign, place]);
      this.typing.value = false;
      this.#choose(first === place && !repeated ? null : place);
    });
  }

  tapSign(sign: Sign): Promise<void> {
    return this.inTurn(() => {
      const [first, second] = [this.first.value, this.second.value];
      if (this.sum.value || !this.puzzle.rules.operations.includes(sign)) return;
      if (first === null) this.message.value = { message: _("Tap a card first.") };
      else if (second === null) this.sign.value = sign;
      else return this.#play([first, sign, second]);
    });
  }

  /** One card was dragged on to another. Unless a sign was chosen for it, that comes next. */
  drop(from: number, to: number): Promise<void> {
    return this.inTurn(() => {
      const [sign, { places }] = [this.first.value === from && this.sign.value, this.view.value];
      if (this.sum.value || places[from] === null || places[to] === null) return;
      if (sign) return this.#play([from, sign, to]);
      this.typing.value = false;
      this.#choose(from, null, to);
      this.message.value = { message: _("Now tap a sign.") };
    });
  }

  /** A key of the number pad: a digit, one of `extraKeys`, or "Backspace". */
  pressKey(key: string): Promise<void> {
    return this.inTurn(() => {
      const sum = this.sum.value;
      if (!sum) return this.aim.pressKey(key);
      const result = key === "Backspace" ? sum.result.slice(0, -1) : sum.result + key;
      this.sum.value = { ...sum, result: result.slice(0, LONGEST_RESULT) };
    });
  }

  /** Gives what is on the number pad. */
  enter(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.sum.value?.result) return this.aim.enter();
      const { move, view, result, slips } = this.sum.value;
      const request = { puzzle_id: this.puzzle.id, moves: [...this.moves.value, move] };
      const { correct, help } = await ask("puzzles/{puzzle_id}/sum", { ...request, result, slips });
      const mended = await this.host.onSum?.(this, view.question ?? "", correct, !slips);
      if (correct)
        return this.#takeStep(move, view, mended ? _("You got it this time!") : _("Yes!"));
      this.sum.value = { move, view, result: "", slips: slips + 1 };
      this.message.value = { message: help ?? "", isHint: true };
    });
  }

  /** Drops the question that waits for an answer, or else takes back the last step. */
  undo(): Promise<void> {
    return this.inTurn(() => {
      if (this.aim.asked.value) return this.aim.dismiss();
      const moves = this.moves.value;
      return this.rewind(
        this.sum.value ? moves.length : Math.max(0, moves.length - 1),
        _("Undone."),
      );
    });
  }

  restart(): Promise<void> {
    return this.inTurn(() => {
      [this.draft.value, this.aim.goal.value] = ["", null];
      return this.rewind(0, _("All the cards are back."));
    });
  }

  /** Keeps only the first moves. It does not wait its turn, so it is for use within one. */
  async rewind(kept: number, news: string): Promise<void> {
    const [moves, undone] = [this.moves.value.slice(0, kept), this.moves.value.slice(kept)];
    const view = kept ? await this.#replay(moves) : dealtView(this.puzzle);
    batch(() => {
      this.#moveTo(moves, view, news);
      if (undone.length) this.change.value = { kind: "split", move: undone[0] };
    });
    this.#save();
  }

  /** Takes steps with no say from the player, as in a worked example. */
  async playOut(more: Move[]): Promise<void> {
    const [moves, [move]] = [[...this.moves.value, ...more], more.slice(-1)];
    const view = await this.#replay(moves);
    batch(() => {
      this.change.value = { kind: "merge", move, face: this.view.value.places[move[0]] ?? "" };
      [this.moves.value, this.view.value] = [moves, view];
    });
  }

  /** Asks which number to keep for last, or else stops asking. */
  toggleGoal(): Promise<void> {
    return this.inTurn(() => {
      if (this.aim.asked.value) return this.aim.dismiss();
      this.typing.value = false;
      this.#choose(null);
      this.aim.begin();
    });
  }

  toggleTyping(): void {
    this.typing.value = !this.typing.value;
    this.#choose(null);
  }

  /** What is in the box. If a line has just `ended`, a complete answer is handed in. */
  type(draft: string, ended: boolean): void {
    this.draft.value = draft;
    this.#save();
    if (ended) this.inTurn(() => this.#endLine());
  }

  handIn(): Promise<void> {
    return this.inTurn(() => this.host.judge(this, this.draft.value.trimEnd()));
  }

  /** Keeps the typed answer that won, at once, so that a reload comes back to the win. */
  noteWin(answer: string | null): void {
    this.won.value = answer;
    this.#save();
  }

  #replay(moves: Move[]): Promise<Api.PositionView> {
    return ask("puzzles/{puzzle_id}/board", { puzzle_id: this.puzzle.id, moves });
  }

  #choose(first: number | null, sign: Sign | null = null, second: number | null = null): void {
    [this.first.value, this.sign.value, this.second.value] = [first, sign, second];
    this.aim.asked.value = null;
  }

  async #play(move: Move): Promise<void> {
    this.#choose(...move);
    const view = await this.#replay([...this.moves.value, move]).catch((error) => {
      this.second.value = null;
      throw error;
    });
    if (view.refusal) {
      this.#choose(null);
      this.message.value = {
        message: view.refusal,
        correct: false,
        reason: view.fault ?? undefined,
      };
      this.change.value = { kind: "refuse", move };
    } else if (this.host.doesSums?.(this)) this.#askSum({ move, view, result: "", slips: 0 });
    else await this.#takeStep(move, view);
  }

  #askSum(sum: Sum): void {
    this.#choose(...sum.move);
    this.sum.value = sum;
    this.message.value = { message: _("What is {sum}?", { sum: sum.view.question ?? "" }) };
  }

  async #takeStep(move: Move, view: Api.PositionView, praise = ""): Promise<void> {
    const face = this.view.value.places[move[0]] ?? "";
    batch(() => {
      this.#moveTo([...this.moves.value, move], view, `${praise} ${view.steps.slice(-1)}.`.trim());
      if (view.cheer) this.message.value = { message: view.cheer, isHint: true };
      this.change.value = { kind: "merge", move, face };
    });
    this.#save();
    if (view.finished) await this.host.judge(this);
  }

  #moveTo(moves: Move[], view: Api.PositionView, news: string): void {
    this.hints.moveTo(moves);
    [this.moves.value, this.view.value, this.sum.value, this.won.value] = [moves, view, null, null];
    this.#choose(null);
    const left = this.puzzle.young ? "" : _("You have {numbers}.", { numbers: this.numbers });
    this.message.value = { message: `${news} ${left}`.trim() };
  }

  /** Unfinished work is only looked over, since a room may charge for a wrong answer. */
  async #endLine(): Promise<void> {
    const [answer, moves] = [this.draft.value.trimEnd(), this.moves.value];
    if (!answer && !moves.length) return;
    const request = { puzzle_id: this.puzzle.id, moves, answer };
    const verdict = await ask("puzzles/{puzzle_id}/check", request);
    if (answer && COMPLETE.includes(verdict.reason))
      return void (await this.host.judge(this, answer));
    const unfinished = verdict.reason === "wrong-cards" && !verdict.span && !verdict.cards_used;
    this.message.value =
      unfinished || !answer
        ? { message: _("Go on with the next step.") }
        : { ...verdict, typed: answer };
  }

  #save(): void {
    const [moves, draft, sum] = [this.moves.value, this.draft.value, this.sum.value];
    const work: Work = {
      moves,
      sum: sum && { move: sum.move, result: sum.result, slips: sum.slips },
      draft,
      ladder: this.hints.toStore,
      won: this.won.value,
      goal: this.aim.goal.value,
      towards: this.hints.towards,
    };
    const stored = JSON.stringify(work);
    if (stored === this.#stored) return;
    this.#stored = stored;
    updateHand(this.name, { work });
    if (moves.length || sum || draft) begin(this.name);
  }
}
