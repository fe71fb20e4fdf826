import { resetHand } from "../stores/hands";
import { Queue, type ScreenStore } from "../stores/screen";
import { Hand, type Host, type Move } from "./hand";

const HAND_NAME = "replay";

/** The board always starts clean, since the last class's taps might be a solution. */
export function cleanHand(host: Host, puzzle: Api.PuzzleView): Promise<Hand> {
  resetHand(HAND_NAME);
  return Hand.open(host, puzzle, null, HAND_NAME);
}

/** A hand that takes no taps. */
export const handToWatch = (screen: ScreenStore, puzzle: Api.PuzzleView): Promise<Hand> =>
  cleanHand({ screen, judge() {}, isOpen: () => false }, puzzle);

export class Replay {
  readonly #queue = new Queue();

  constructor(
    readonly hand: Hand,
    private readonly moves: Api.Move[],
  ) {}

  get taken(): number {
    return this.hand.moves.value.length;
  }

  back(): Promise<void> {
    return this.goTo(() => Math.max(0, this.taken - 1));
  }

  forward(): Promise<void> {
    return this.goTo(() => Math.min(this.moves.length, this.taken + 1));
  }

  showAfter(steps: number): Promise<void> {
    return this.goTo(() => steps);
  }

  /** Quick presses are taken in turn, each from where the last one ended. */
  protected goTo(count: () => number): Promise<void> {
    return this.#queue.add(async () => {
      const [before, taken] = [this.taken, count()];
      if (taken < before) await this.hand.rewind(taken, "");
      if (taken > before) await this.hand.playOut(this.moves.slice(before, taken) as Move[]);
    });
  }
}
