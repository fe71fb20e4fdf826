// Free play. A hand's permanent link is this screen with ?hand=ID.

import { SoloStore } from "../../board/solo-store";
import { unlessRefused } from "../../engine/errors";
import { linked, showInAddress } from "../../stores/address";
import { deal, fitted, keyOf, puzzleOr } from "../../stores/dealing";
import { afresh, handNamed, isWon, seenLately, updateHand } from "../../stores/hands";
import { player, updatePlayer } from "../../stores/players";
import { RulesChooser } from "../../stores/rules";
import type { Choice } from "../../stores/schemas";

type News = Parameters<typeof fitted>[1];

async function dealBy(choice: Choice, news: News = {}, guest = false): Promise<Api.PuzzleView> {
  const puzzle = choice.level
    ? await deal(choice, seenLately())
    : (await fitted(choice, news)).puzzle;
  return afresh(puzzle, { guest });
}

/** A hand by the player's choice, or by none if what was stored cannot be dealt. */
const firstDeal = () =>
  unlessRefused(dealBy(player.value.choice), () => {
    updatePlayer(() => ({ choice: {} }));
    return dealBy({});
  });

export class PlayStore extends SoloStore {
  readonly chooser = new RulesChooser(this, async (choice) => {
    const puzzle = await dealBy(choice);
    updatePlayer(() => ({ choice }));
    await this.#visit(puzzle);
  });

  async start(): Promise<void> {
    this.every(1000, () => this.#tick());
    const puzzle = await puzzleOr(linked("hand") ?? player.value.lastFreeHand, firstDeal);
    if (linked("hand") === puzzle.id && !seenLately().includes(puzzle.id))
      updateHand(puzzle.id, { guest: true });
    await this.#visit(puzzle, true);
  }

  /** After a hand that came by a link, the link's rules hold until the player chooses others. */
  choiceAfter(puzzle = this.hand.value?.puzzle): Choice {
    const { choice } = player.value;
    const isOwn =
      !puzzle || !handNamed(puzzle.id).guest || keyOf(puzzle.rules) === keyOf(choice.rules);
    return isOwn ? choice : { rules: puzzle.rules, clock: choice.clock };
  }

  /** Deals again. No hand moves the child's skill twice. */
  next(showing?: "too-easy" | "too-hard"): Promise<void> {
    const [choice, name] = [this.choiceAfter(), this.hand.value?.name ?? ""];
    const [isGuest, { attempt, counted }] = [choice !== player.value.choice, handNamed(name)];
    if (attempt.begun) updateHand(name, { counted: true });
    return this.#visit(dealBy(choice, { last: counted ? null : attempt, showing }, isGuest));
  }

  #visit(dealt: Api.PuzzleView | Promise<Api.PuzzleView>, replace?: boolean): Promise<void> {
    const stakes = (puzzle: Api.PuzzleView) => ({
      where: "play",
      strategy: this.choiceAfter(puzzle).strategy,
    });
    return this.show(dealt, stakes, ({ puzzle }) => {
      updatePlayer(() => ({ home: "play", lastFreeHand: puzzle.id }));
      showInAddress({ hand: puzzle.id }, replace);
    });
  }

  /** The clock only counts up, and only while the hand is on show and unsolved. */
  #tick(): void {
    if (!this.hand.value || !player.value.choice.clock || document.hidden) return;
    const { name, seconds } = handNamed(this.hand.value.name);
    if (!isWon(name)) updateHand(name, { seconds: seconds + 1 });
  }
}
