// One hand for the whole class, and the methods that its pupils offer.

import { batch, signal } from "@preact/signals";
import type { Hand } from "../../board/hand";
import { cleanHand } from "../../board/replay";
import { celebrate } from "../../board/Win";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { ScreenStore } from "../../stores/screen";
import { MethodReplay } from "./replay";
import { Timer } from "./timer";
import { Wall } from "./wall";

export interface Shown {
  hand: Hand;
  wall: Wall;
  /** Whether a solution has been shown, so that others are no longer a spoiler. */
  isRevealed: boolean;
}

export abstract class WallStore extends ScreenStore {
  readonly timer = new Timer();
  readonly shown = signal<Shown | null>(null);
  readonly replay = signal<MethodReplay | null>(null);
  /** The method that is being typed. */
  readonly answer = signal("");

  /** What the hints lead towards. */
  protected abstract get strategy(): string | null | undefined;

  /** Puts up what is typed, or else what has been tapped. The next need not wait for its verdict. */
  addToWall({ hand, wall }: Shown): void {
    const answer = this.answer.value;
    this.answer.value = "";
    if (answer.trim())
      this.act(() =>
        wall.add({ answer, moves: [] }).catch((error) => {
          this.answer.value ||= answer;
          throw error;
        }),
      );
    else hand.inTurn(() => hand.moves.value.length && pin(hand, wall));
  }

  /** A stored strategy that the engine does not know must not stop the hints. */
  hint(hand: Hand): Promise<void> {
    const advice = (strategy?: string | null) =>
      ask("puzzles/{puzzle_id}/hint", {
        puzzle_id: hand.puzzle.id,
        moves: hand.moves.value,
        strategy,
      });
    return hand.hints.give(() => unlessRefused(advice(this.strategy), () => advice()));
  }

  /** A replay has cards of its own, so what a child was tapping is still there afterwards. */
  async play({ hand, wall }: Shown, method: Api.MethodView): Promise<void> {
    const replay = await MethodReplay.of(this, hand.puzzle, method);
    if (wall === this.shown.value?.wall) this.replay.value = replay;
  }

  reveal(shown: Shown): Promise<void> {
    return this.act(async () => {
      const solution = await ask("puzzles/{puzzle_id}/reveal", {
        puzzle_id: shown.hand.puzzle.id,
      });
      if (shown.wall !== this.shown.value?.wall) return;
      this.shown.value = { ...shown, isRevealed: true };
      await this.play(shown, solution);
    });
  }

  /** Returns the hand with clean cards and an empty wall. */
  protected async open(puzzle: Api.PuzzleView): Promise<Shown> {
    const wall = new Wall(puzzle.id);
    const hand = await cleanHand({ screen: this, judge: (tapped) => pin(tapped, wall) }, puzzle);
    // The rules speak of fractions, which a young class has not met.
    if (!puzzle.young) hand.message.value = { message: puzzle.instructions };
    return { hand, wall, isRevealed: false };
  }

  protected putUp(shown: Shown | null): void {
    batch(() => {
      [this.shown.value, this.replay.value] = [shown, null];
    });
  }
}

/** What was tapped joins the wall, and the cards go back for the next child. */
async function pin(hand: Hand, wall: Wall): Promise<void> {
  const methods = await wall.add({ answer: "", moves: hand.moves.value });
  const { outcome, remark } = methods[methods.length - 1].view;
  await hand.rewind(0, "");
  hand.message.value = { message: remark, correct: outcome === "right" || undefined };
  if (outcome === "right") celebrate();
}
