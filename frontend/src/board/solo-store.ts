// One player and one hand at a time, with hints, a solution, and stars for a win.

import { batch, signal } from "@preact/signals";
import { ask } from "../engine/ask";
import { unlessRefused } from "../engine/errors";
import { _ } from "../i18n";
import { applyRule, begin, handNamed, isWon } from "../stores/hands";
import { isOn, player } from "../stores/players";
import { askWhether } from "../stores/question";
import { ScreenStore } from "../stores/screen";
import { Hand, type Host } from "./hand";

/** `gained` is how many stars it has just added. */
export type Win = Api.WinView & { gained: number };
type Stakes = Pick<Api.Stakes, "where" | "day" | "strategy" | "revisited">;

/** A child who has done the sums on the journey goes on doing them with the same kind of hand. */
export const choosesSums = ({ puzzle }: Hand, atFirst = false): boolean =>
  isOn("sums", atFirst || (puzzle.young && player.value.progress.sums > 0));

export async function noteSum(hand: Hand, question: string, correct: boolean, first_try: boolean) {
  const send = (standing: Api.Standing) =>
    ask("progress/sum", { standing, question, correct, first_try });
  return (await applyRule(hand.name, send, (reply) => reply.standing)).mended;
}

export abstract class SoloStore extends ScreenStore implements Host {
  readonly screen = this;
  readonly hand = signal<Hand | null>(null);
  readonly win = signal<Win | null>(null);
  /** The solution on show. */
  readonly worked = signal<Api.WorkedView | null>(null);
  /** Whether every child does the sums here, until they choose not to. */
  protected readonly startsWithSums: boolean = false;
  readonly #stakes = new WeakMap<Hand, Stakes>();

  /** Moves on from a hand that has been won. */
  abstract next(): unknown;

  /** Whether the child must do the sums, and so may not type. */
  get insistsOnSums(): boolean {
    return false;
  }

  /** Whether the child does the sums, where they have the choice. */
  choosesSums(hand: Hand): boolean {
    return choosesSums(hand, this.startsWithSums);
  }

  /** What looking at a solution costs. */
  get warning(): string {
    return _("Copying my way wins no stars. Do you want to see it?");
  }

  /** Is called when a hand has been judged, or its player has taken help. */
  protected noted(_hand: Hand, _win?: Api.WinView | null): unknown {
    return undefined;
  }

  /** Puts a hand on the table, unless another has been asked for since. `also` happens with that. */
  protected async show(
    dealt: Api.PuzzleView | Promise<Api.PuzzleView>,
    stakes: (puzzle: Api.PuzzleView) => Stakes & { name?: string },
    also: (hand: Hand) => void,
  ): Promise<void> {
    const puzzle = await this.latest(Promise.resolve(dealt));
    const { name, ...own } = stakes(puzzle);
    const hand = await this.latest(Hand.open(this, puzzle, this.hand.value, name));
    this.#stakes.set(hand, own);
    batch(() => {
      [this.hand.value, this.win.value, this.worked.value] = [hand, null, null];
      also(hand);
    });
    this.run(() => hand.hints.recall(() => this.#advice("puzzles/{puzzle_id}/hint", hand)));
    // A reload may have come between the last step and its verdict, or after the win.
    if (hand.view.value.finished || hand.won.value !== null)
      hand.inTurn(() => this.judge(hand, hand.won.value ?? undefined, true));
  }

  doesSums(hand: Hand): boolean {
    return this.insistsOnSums || this.choosesSums(hand);
  }

  onSum(hand: Hand, question: string, correct: boolean, firstTry: boolean): Promise<boolean> {
    return noteSum(hand, question, correct, firstTry);
  }

  async judge(hand: Hand, answer?: string, restored = false): Promise<void> {
    begin(hand.name);
    const before = handNamed(hand.name).attempt.stars.length;
    const request = { puzzle_id: hand.puzzle.id, moves: hand.moves.value, answer };
    const send = (standing: Api.Standing) =>
      ask("puzzles/{puzzle_id}/check", {
        ...request,
        stakes: { ...this.#stakes.get(hand), goal: hand.aim.request, standing, restored },
      });
    const { win, ...verdict } = await applyRule(hand.name, send, (reply) => reply.win?.standing);
    hand.message.value = { ...verdict, typed: answer };
    hand.noteWin(verdict.correct ? (answer ?? null) : null);
    if (win && hand === this.hand.value)
      this.win.value = { ...win, gained: win.standing.attempt.stars.length - before };
    await this.noted(hand, win);
  }

  /** A hint that asks what the others must make can be answered on the pad. */
  async hint(hand: Hand): Promise<void> {
    let kept: number | undefined;
    const load = async () => {
      const advice = await this.#advice("puzzles/{puzzle_id}/hint", hand);
      if (advice.asks_for_goal) kept = advice.places[0][0];
      return advice;
    };
    await hand.hints.give(load, () => this.noteHelp(hand));
    await hand.inTurn(() => {
      const isIdle = hand.first.value === null && !hand.typing.value;
      if (kept !== undefined && isIdle && hand.hints.ladder.value.rung === 1) hand.aim.offer(kept);
    });
  }

  showSolution(hand: Hand): Promise<void> {
    return this.act(async () => {
      const isFree = handNamed(hand.name).attempt.shown || isWon(hand.name);
      if (!isFree && !(await askWhether(this.warning, _("Keep trying"), _("Show me")))) return;
      await this.#showWorked(hand, this.#advice("puzzles/{puzzle_id}/worked", hand));
    });
  }

  /** Shows a way that the child has missed. */
  showWay(hand: Hand, towards: string): Promise<void> {
    const request = { puzzle_id: hand.puzzle.id, towards };
    return this.act(() => this.#showWorked(hand, ask("puzzles/{puzzle_id}/worked", request)));
  }

  /** Plays the hand again. With a clue, the hints lead to its way. */
  async findAnother(hand: Hand, clue?: Api.ClueView): Promise<void> {
    hand.hints.towards = clue?.way ?? "";
    await hand.restart();
    hand.hints.forget();
    if (clue) hand.message.value = { message: `${_("Find another way.")} ${clue.words}` };
    this.win.value = null;
  }

  async #showWorked(hand: Hand, load: Promise<Api.WorkedView>): Promise<void> {
    const worked = await load;
    await this.noteHelp(hand, worked.way ?? "");
    if (hand === this.hand.value) this.worked.value = worked;
  }

  /** A stored strategy that the engine does not know must not stop the help. */
  #advice<Address extends "puzzles/{puzzle_id}/hint" | "puzzles/{puzzle_id}/worked">(
    address: Address,
    hand: Hand,
  ) {
    const request = {
      puzzle_id: hand.puzzle.id,
      moves: hand.moves.value,
      draft: hand.draftOnShow,
      towards: hand.hints.towards,
      goal: hand.aim.request,
    };
    const { strategy } = this.#stakes.get(hand) ?? {};
    return unlessRefused(ask(address, { ...request, strategy }), () => ask(address, request));
  }

  /** Help counts against the player only if they are still there to see it. */
  protected async noteHelp(hand: Hand, solution?: string): Promise<void> {
    if (hand !== this.hand.value) return;
    begin(hand.name);
    const send = (standing: Api.Standing) => ask("progress/help", { standing, solution });
    await applyRule(hand.name, send, (standing) => standing);
    await this.noted(hand);
  }
}
