// The day's five-minute practice. Its hands are dealt once, and kept until the day is over.

import { signal } from "@preact/signals";
import { SoloStore } from "../../board/solo-store";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { today } from "../../stores/days";
import { resetHand, seenLately } from "../../stores/hands";
import { player, updatePlayer } from "../../stores/players";
import { exerciseName, isPracticeDone, practiceTicks } from "../../stores/practice";

export class PracticeStore extends SoloStore {
  readonly isDone = signal(false);
  /** The stage that the hand on show is from. With none, it is for a slip. */
  readonly from = signal<Api.StageView | null>(null);
  protected readonly startsWithSums = true;

  start(): Promise<void> {
    return this.next();
  }

  get insistsOnSums(): boolean {
    return Boolean(this.hand.value?.puzzle.young);
  }

  /** Shows the first hand that is not won. A stored one that cannot be read is dealt again. */
  async next(): Promise<void> {
    if (isPracticeDone()) this.isDone.value = true;
    else if (!practiceTicks().length) await this.dealAgain();
    else await unlessRefused(this.#showNext(), () => this.dealAgain());
  }

  async dealAgain(): Promise<void> {
    const [{ progress, practice }, day] = [player.value, today()];
    const seen = [...seenLately(), ...(practice?.hands.map(({ id }) => id) ?? [])];
    const dealt = await this.latest(ask("practice", { progress, today: day, seen }));
    for (const place of dealt.keys()) resetHand(exerciseName(place));
    const hands = dealt.map(({ puzzle, stage }) => ({ id: puzzle.id, stage }));
    updatePlayer(() => ({ practice: { day, hands } }));
    await this.#showNext();
  }

  async #showNext(): Promise<void> {
    const place = practiceTicks().indexOf(false);
    const exercise = player.value.practice?.hands[place];
    if (!exercise) return this.next(); // midnight has just passed
    const stage = (await ask("stages", {})).find(({ name }) => name === exercise.stage) ?? null;
    const stakes = () => ({
      name: exerciseName(place),
      where: "practice",
      revisited: stage?.name,
      strategy: stage?.strategy,
    });
    await this.show(ask("puzzles/{puzzle_id}", { puzzle_id: exercise.id }), stakes, () => {
      [this.from.value, this.isDone.value] = [stage, false];
    });
  }
}
