// What setting homework and making worksheets share: who gets which hands, and keeping those dealt.

import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { ask } from "../../engine/ask";
import { _, listed } from "../../i18n";
import { linked, showInAddress } from "../../stores/address";
import { RulesChooser } from "../../stores/rules";
import { Queue, ScreenStore } from "../../stores/screen";
import { Kept } from "../../stores/teaching";
import type { Options } from "../../ui/Select";
import { tablesIn } from "../../ui/TablesPicker";
import type { Hand } from "./hands";
import { ANY_LEVEL, keyOfPlacing, placingOf, scaleOptions } from "./placings";
import { newId, school } from "./school/school";

/** The choice of each pupil's own placing, in place of one for everyone. */
export const OWN = "own";
/** Milliseconds, so that a number that is being typed is dealt once. */
const SETTLING = 300;

/** Pupils who get the same hands. */
export interface Group {
  placing: Api.Placing;
  pupils: Api.PupilView[];
}

export interface Dealt {
  /** It changes whenever a hand does. */
  id: string;
  /** All that the hands depend on, so that they are dealt again only when that changes. */
  order: string;
  hands: Hand[][];
}

export abstract class DealingStore<
  Settings extends { title: string; placing: string },
> extends ScreenStore {
  readonly kept = new Kept("teacher");
  readonly chooser = new RulesChooser(this, (choice) => this.kept.chooseIfDealt(choice));
  readonly stages = signal<Api.StageView[]>([]);
  /** The rules that the hands are under. They are not kept with them, since words have a language. */
  readonly instructions = signal<string[]>([]);
  /** Why there are no hands, if there are none. */
  readonly problem = signal("");
  protected readonly queue = new Queue();

  abstract readonly settings: Signal<Settings>;
  protected abstract readonly dealt: Signal<Dealt | null>;
  /** The settings under which hands are dealt by their placing, as a lesson's must be. */
  protected abstract readonly whenPlaced: Partial<Settings>;
  /** The settings that decide which hands are dealt. */
  protected abstract orderedBy(): unknown;
  protected abstract deal(groups: Group[]): Promise<Hand[][]>;
  protected abstract another(hands: Hand[][], group: number): Promise<Hand>;
  protected abstract isOneEach(): boolean;

  /** The largest comes first, since a pupil who has no number gets the first set of homework. */
  readonly groups = computed((): Group[] => {
    const { placing: chosen } = this.settings.value;
    const placingFor = (own = ANY_LEVEL) => {
      const { level, stage } = chosen === OWN ? own : placingOf(chosen);
      return { level: stage ? null : (level ?? this.kept.choice.value.level ?? null), stage };
    };
    const groups = new Map<string, Group>();
    for (const pupil of school.inHand.value?.view.pupils ?? []) {
      const placing = placingFor(pupil.placed.placing);
      const key = this.isOneEach() ? pupil.id : keyOfPlacing(placing);
      groups.set(key, { placing, pupils: [...(groups.get(key)?.pupils ?? []), pupil] });
    }
    const largestFirst = [...groups.values()].sort((a, b) => b.pupils.length - a.pupils.length);
    return groups.size ? largestFirst : [{ placing: placingFor(), pupils: [] }];
  });

  readonly #order = computed(() =>
    JSON.stringify([
      school.inHand.value?.view.pupils.length ? school.inHand.value.view.id : "",
      this.groups.value.map(({ placing }) => keyOfPlacing(placing)),
      this.kept.choice.value,
      this.orderedBy(),
    ]),
  );

  /** The hands for the groups and settings on show, once they have been dealt. */
  readonly current = computed(() =>
    this.dealt.value?.order === this.#order.value ? this.dealt.value : null,
  );

  async start() {
    const [stage, title] = [linked("stage"), linked("title")];
    if (stage) {
      const lesson = { ...this.whenPlaced, placing: stage, title: title ?? "" };
      this.settings.value = { ...this.settings.value, ...lesson };
      showInAddress({ job: linked("job") ?? "" }, true);
    }
    this.whenSettled(this.#order, () => {
      const kept = this.current.value;
      return kept ? this.#show(Promise.resolve(kept)) : this.dealAgain();
    });
    this.whenSettled(this.current, () => this.#loadInstructions());
    this.stages.value = await ask("stages", {});
  }

  async #loadInstructions(): Promise<void> {
    const dealt = this.current.value;
    // Hands of one placing have the same rules, and a class may have a set for each pupil.
    const firsts = this.groups.value.map(
      ({ placing }, at) => [keyOfPlacing(placing), dealt?.hands[at]?.[0]] as const,
    );
    const ids = [...new Map(firsts).values()].flatMap((hand) => hand?.id ?? []);
    const puzzles = await Promise.all(
      ids.map((puzzle_id) => ask("puzzles/{puzzle_id}", { puzzle_id })),
    );
    if (dealt && dealt === this.current.value)
      this.instructions.value = [...new Set(puzzles.map(({ instructions }) => instructions))];
  }

  /** Runs the action now, and a moment after each change of the signal. */
  protected whenSettled(watched: { value: unknown }, action: () => unknown): void {
    let wait = 0;
    const stop = effect(() => {
      watched.value;
      const timer = setTimeout(() => untracked(() => this.run(action)), wait);
      wait = SETTLING;
      return () => clearTimeout(timer);
    });
    this.signal.addEventListener("abort", stop);
  }

  place(placing: string): void {
    this.settings.value = { ...this.settings.value, placing };
  }

  dealAgain(): Promise<void> {
    const order = this.#order.value;
    return this.#show(
      this.deal(this.groups.value).then((hands) => ({ id: newId(), order, hands })),
    );
  }

  /** Hands that are there already come this way too, to overtake a deal for other settings. */
  #show(dealt: Promise<Dealt>): Promise<void> {
    return this.act(async () => (this.dealt.value = await this.latest(dealt)), this.problem);
  }

  swap(group: number, place: number): Promise<void> {
    const swap = async () => {
      const before = this.current.value;
      if (!before) return;
      const hands = before.hands.map((own) => [...own]);
      hands[group][place] = await this.another(before.hands, group);
      if (this.current.value === before) this.dealt.value = { ...before, id: newId(), hands };
    };
    return this.act(() => this.queue.add(swap));
  }

  wordsFor(placing: Api.Placing): string {
    const key = keyOfPlacing(placing);
    const tables = tablesIn(key).map(String);
    if (tables.length) return _("Times tables: {tables}", { tables: listed(tables) });
    const onScale = scaleOptions().find(([each]) => each === key)?.[1];
    return onScale ?? this.stages.value.find(({ name }) => name === key)?.title ?? "";
  }

  /** Each pupil's own level, or one for everyone. Any other stage is offered while it is chosen. */
  placingOptions(): Options {
    const { placing: chosen } = this.settings.value;
    const placing = placingOf(chosen);
    const words = this.wordsFor(placing);
    const forAll = scaleOptions(words ? { placing, words } : undefined);
    if (!school.inHand.value?.view.pupils.length) return [[OWN, forAll[0][1]], ...forAll.slice(1)];
    const named = forAll.map(
      ([key, level]) => [key, _("{level}, for everyone", { level })] as const,
    );
    return [[OWN, _("Each pupil's own level")], ...named];
  }
}
