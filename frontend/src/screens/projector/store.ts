// The projector, with any hand that the teacher deals or types.

import { signal } from "@preact/signals";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { _, ngettext } from "../../i18n";
import { deal } from "../../stores/dealing";
import { askWhether } from "../../stores/question";
import { RulesChooser } from "../../stores/rules";
import { type Choice, Text } from "../../stores/schemas";
import { read, remove, write } from "../../stores/storage";
import { Kept } from "../../stores/teaching";
import { handInFigures } from "../../ui/maths";
import { type Shown, WallStore } from "./wall-store";

const TABLES_ITEM = "tables.projector";

const stepsAllowed = ({ operations, fractions, negatives }: Api.Rules) =>
  String([operations, fractions, negatives]);

/** What a teacher should be asked about a hand that they typed. */
function doubtsAbout({ puzzle: { cards, target, rules }, solvable }: Api.SolutionsView): string[] {
  const size = ngettext(
    "That is {count} card and the target {target}, but these rules deal {dealt}.",
    "That is {count} cards and the target {target}, but these rules deal {dealt}.",
    cards.length,
    { target, dealt: rules.hand_size },
  );
  return [
    ...(cards.length === rules.hand_size ? [] : [size]),
    ...(solvable ? [] : [_("There is no solution.")]),
  ];
}

export class ProjectorStore extends WallStore {
  readonly kept = new Kept("projector");
  readonly chooser = new RulesChooser(this, (choice) => this.#changeRules(choice));
  /** The hand that is being typed, while its dialog is open, and what is wrong with it. */
  readonly typedHand = signal<{ cards: string; doubts: string[] } | null>(null);
  readonly handProblem = signal("");
  /** The stage of the chosen tables, which deals in place of the rules and level. */
  readonly tables = signal(read(TABLES_ITEM, Text) ?? null);
  /** The tables that are ticked, while their dialog is open. */
  readonly choosingTables = signal<{ stage: string | null } | null>(null);

  async start(): Promise<void> {
    this.every(250, () => this.timer.tick());
    await this.#show(this.kept.firstHand(), true);
  }

  protected get strategy() {
    return this.tables.value ? null : this.kept.choice.value.strategy;
  }

  dealAgain(): Promise<void> {
    const onShow = this.shown.value?.hand.puzzle.id;
    return this.act(() => this.#moveOn(this.#deal(onShow ? [onShow] : [])));
  }

  chooseTables(): void {
    this.choosingTables.value = { stage: this.tables.value };
  }

  useTables(stage: string | null): Promise<void> {
    this.#keepTables(stage);
    this.choosingTables.value = null;
    return this.dealAgain();
  }

  typeHand(cards: string): void {
    [this.typedHand.value, this.handProblem.value] = [{ cards, doubts: [] }, ""];
  }

  /** A hand of an unexpected size, or with no solution, is shown only at the second asking. */
  showTypedHand(): Promise<void> {
    return this.act(async () => {
      const typed = this.typedHand.value;
      if (!typed) return;
      const puzzle = await ask("puzzles", {
        cards: typed.cards,
        rules: this.kept.choice.value.rules,
      });
      const doubts = doubtsAbout(await ask("puzzles/{puzzle_id}/solve", { puzzle_id: puzzle.id }));
      if (typed !== this.typedHand.value) return;
      const isSure = !doubts.length || typed.doubts.length > 0;
      this.typedHand.value = isSure ? null : { ...typed, doubts };
      if (isSure) await this.#moveOn(Promise.resolve(puzzle));
    }, this.handProblem);
  }

  clearWall({ hand, wall }: Shown): Promise<void> {
    return this.act(async () => {
      const question = _("Take every method off the wall? This cannot be undone.");
      if (!(await askWhether(question, _("Keep them"), _("Clear")))) return;
      await wall.clear();
      await this.#moveOn(Promise.resolve(hand.puzzle));
    });
  }

  #keepTables(stage: string | null): void {
    this.tables.value = stage;
    if (stage) write(TABLES_ITEM, stage);
    else remove(TABLES_ITEM);
  }

  /** Stored tables that the engine does not know must not stop the dealing. */
  #deal(seen: string[]): Promise<Api.PuzzleView> {
    const [stage, byRules] = [this.tables.value, () => deal(this.kept.choice.value, seen)];
    return stage ? unlessRefused(ask("stages/{stage}/deal", { stage, seen }), byRules) : byRules();
  }

  async #show(dealt: Promise<Api.PuzzleView>, replace?: boolean): Promise<Shown> {
    const puzzle = await this.latest(dealt);
    const shown = await this.latest(this.open(puzzle));
    this.putUp(shown);
    this.kept.noteHand(puzzle, replace);
    return shown;
  }

  async #moveOn(dealt: Promise<Api.PuzzleView>): Promise<void> {
    await this.#show(dealt);
    this.timer.reset();
  }

  /** The class's hand stays, and its methods are judged again. The new rules deal the next one. */
  async #changeRules(choice: Choice): Promise<void> {
    await deal(choice); // This refuses rules that cannot be dealt.
    const [before, { rules }] = [this.shown.value, choice];
    if (before && rules && stepsAllowed(rules) !== stepsAllowed(before.hand.puzzle.rules)) {
      const same = ask("puzzles", { cards: handInFigures(before.hand.puzzle), rules });
      await (await this.#show(same, true)).wall.add(...before.wall.offers);
    }
    this.kept.choose(choice);
    this.#keepTables(null);
  }
}
