// The settings of the room that is about to be made.

import { signal } from "@preact/signals";
import { ask } from "../../../engine/ask";
import { RulesChooser } from "../../../stores/rules";
import { Kept } from "../../../stores/teaching";
import { createRoom } from "../requests";
import type { HostStore } from "./store";

export class Setup {
  readonly kept = new Kept("host");
  readonly chooser: RulesChooser;
  /** The names of the games, decks and strategies, to describe the rules by. */
  readonly offered = signal<Api.Choices | null>(null);
  readonly mode = signal<Api.Mode>("everyone");
  readonly isPrivate = signal(false);
  readonly hints = signal(false);
  readonly checksNames = signal(true);
  /** These three are held as they are typed, and a blank is no number. */
  readonly hands = signal("10");
  readonly seconds = signal("");
  readonly breakSeconds = signal("");

  constructor(private readonly store: HostStore) {
    this.chooser = new RulesChooser(store, (choice) => this.kept.chooseIfDealt(choice));
  }

  async start(): Promise<void> {
    this.offered.value = await ask("choices", {});
  }

  makeRoom(): Promise<void> {
    const { rules, level, strategy } = this.kept.choice.value;
    return this.store.act(async () => {
      const ticket = await createRoom({
        mode: this.mode.value,
        rules,
        level,
        strategy,
        private: this.isPrivate.value,
        hints: this.hints.value,
        check_names: this.checksNames.value,
        hands: Number(this.hands.value),
        seconds: Number(this.seconds.value) || null,
        break_seconds: Number(this.breakSeconds.value) || null,
      });
      if (!this.store.signal.aborted) this.store.host(ticket);
    });
  }
}
