// What each of the teacher's screens keeps for itself: its choice of rules, and its last hand.

import { type Signal, signal } from "@preact/signals";
import { unlessRefused } from "../engine/errors";
import { linked, showInAddress } from "./address";
import { deal, puzzleOr } from "./dealing";
import { Choice, Text } from "./schemas";
import { read, write } from "./storage";

export class Kept {
  readonly choice: Signal<Choice>;

  constructor(private readonly screen: "host" | "projector" | "solver" | "teacher") {
    this.choice = signal(read(`rules.${screen}`, Choice) ?? {});
  }

  choose(choice: Choice): void {
    this.choice.value = choice;
    write(`rules.${this.screen}`, choice);
  }

  /** Keeps the choice unless it cannot be dealt, and returns a hand that it deals. */
  async chooseIfDealt(choice: Choice): Promise<Api.PuzzleView> {
    const puzzle = await deal(choice);
    this.choose(choice);
    return puzzle;
  }

  /** The hand in the address, or else the last one, or else a new one. */
  firstHand(): Promise<Api.PuzzleView> {
    const dealAny = () => {
      this.choose({});
      return deal({});
    };
    const id = linked("hand") ?? read(`last.${this.screen}`, Text);
    return puzzleOr(id, () => unlessRefused(deal(this.choice.value), dealAny));
  }

  /** Makes this the hand that a reload, a copied link and the next visit open. */
  noteHand({ id }: Api.PuzzleView, replace?: boolean): void {
    write(`last.${this.screen}`, id);
    showInAddress({ hand: id }, replace);
  }
}
