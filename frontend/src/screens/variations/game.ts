// What the two games with digits share: their options, a written answer, and what has been found.

import { batch, signal } from "@preact/signals";
import type { Message } from "../../board/hand";
import { celebrate } from "../../board/Win";
import { isRefusal } from "../../engine/errors";
import { _ } from "../../i18n";
import { today } from "../../stores/days";
import { player, updatePlayer } from "../../stores/players";
import { askWhether } from "../../stores/question";
import type { PlayerRecord } from "../../stores/record";
import { problem, Queue, type ScreenStore } from "../../stores/screen";

type Kept = PlayerRecord["variations"];

const PUZZLES_KEPT = 150;
export const LONGEST_ANSWER = 2000;

export const kept = (): Kept => player.value.variations;

/** Changes one entry of a part of the player's record, which drops its first once it is full. */
export function keep<Part extends keyof Kept>(
  part: Part,
  key: string,
  change: (before: Kept[Part][string] | undefined) => Kept[Part][string] | undefined,
): void {
  updatePlayer(({ variations }) => {
    const value = change(variations[part][key] as Kept[Part][string] | undefined);
    const others = Object.entries(variations[part]).filter(([other]) => other !== key);
    const entries = [...others.slice(1 - PUZZLES_KEPT), ...(value ? [[key, value]] : [])];
    return { variations: { ...variations, [part]: Object.fromEntries(entries) } };
  });
}

/** A game under one set of options. */
interface Round<Request, View, Verdict> {
  /** As their form sends them. */
  options: URLSearchParams;
  request: Request;
  view: View;
  /** What is right under these options. */
  found: { answer: string; verdict: Verdict }[];
  /** The hints that have been given, by what they lead to. */
  hints: Record<string, string[] | undefined>;
}

export abstract class Game<
  Request = unknown,
  View extends { digits: string } = { digits: string },
  Verdict extends Api.VerdictView = Api.VerdictView,
> {
  readonly round = signal<Round<Request, View, Verdict> | null>(null);
  readonly draft = signal("");
  /** With none, the task is stated. */
  readonly message = signal<Message | null>(null);
  readonly isChoosing = signal(false);
  /** Why the options in the dialog were refused. */
  readonly refusal = signal("");
  readonly #queue = new Queue();

  constructor(
    protected readonly screen: ScreenStore,
    private readonly name: "date" | "fours",
    private readonly usualOptions: string,
  ) {}

  protected abstract requestFor(options: URLSearchParams): Request;
  protected abstract load(request: Request): Promise<View>;
  protected abstract check(request: Request, answer: string): Promise<Verdict>;
  /** The answers found so far, under any options. */
  abstract stored(view: View): string[];
  protected abstract store(view: View, answer: string, verdict: Verdict): void;
  protected abstract forget(view: View): void;

  /** Goes on with the stored options, or with the usual ones if those are refused. */
  start(): Promise<void> {
    this.draft.value = kept().drafts[this.name] ?? "";
    return this.#queue.add(async () => {
      try {
        await this.#begin(this.storedOptions());
      } catch (error) {
        if (!isRefusal(error)) throw error;
        await this.#begin(new URLSearchParams(this.usualOptions));
      }
    });
  }

  openRules(): void {
    [this.isChoosing.value, this.refusal.value] = [true, ""];
  }

  choose(options: URLSearchParams): Promise<void> {
    return this.inTurn(async () => {
      await this.#begin(options);
      this.isChoosing.value = false;
    }, this.refusal);
  }

  write(draft: string): void {
    this.draft.value = draft.slice(0, LONGEST_ANSWER);
    keep("drafts", this.name, () => this.draft.value);
  }

  rubOut(): void {
    this.write(this.draft.value.replace(/\s*\S\s*$/u, ""));
  }

  handIn(): Promise<void> {
    const answer = this.draft.value;
    return this.inTurn(async (round) => {
      if (!answer.trim()) return;
      const verdict = await this.check(round.request, answer);
      this.message.value = { ...verdict, typed: answer };
      if (!verdict.correct) return;
      this.store(round.view, answer, verdict);
      this.round.value = { ...round, found: [...round.found, { answer, verdict }] };
      if (this.draft.value === answer) this.write(""); // The next may have been begun.
      celebrate();
    });
  }

  async clear(): Promise<void> {
    if (!(await askWhether(_("Clear everything that you have found here?"), _("Keep"), _("Clear"))))
      return;
    await this.inTurn(({ view, options }) => {
      this.forget(view);
      return this.#begin(options);
    });
  }

  protected storedOptions(): URLSearchParams {
    return new URLSearchParams(kept().options[this.name] ?? this.usualOptions);
  }

  /** Runs an action after those before it, on the round as they left it. */
  protected inTurn(action: (round: Round<Request, View, Verdict>) => unknown, shownIn = problem) {
    const turn = () => this.round.value && action(this.round.value);
    return this.screen.act(() => this.#queue.add(turn), shownIn);
  }

  /** Returns the next of the hints towards this goal, or the last again. It is for use in a turn. */
  protected async climb(
    round: Round<Request, View, Verdict>,
    goal: string,
    ladder: Promise<string[]>,
  ) {
    const given = (await ladder).slice(0, (round.hints[goal]?.length ?? 0) + 1);
    this.round.value = { ...round, hints: { ...round.hints, [goal]: given } };
    return given[given.length - 1] ?? "";
  }

  async #begin(options: URLSearchParams): Promise<void> {
    const request = this.requestFor(options);
    const view = await this.load(request);
    const judge = async (answer: string) => ({
      answer,
      verdict: await this.check(request, answer),
    });
    // All were right once. Only a change of rules takes one away, and doubt does not.
    const found = (await Promise.all(this.stored(view).map(judge))).filter(
      ({ verdict }) => verdict.correct || verdict.reason === "unreadable",
    );
    batch(() => {
      [this.round.value, this.message.value] = [{ options, request, view, found, hints: {} }, null];
      keep("options", this.name, () => [...options]);
      keep("optionsChosenOn", this.name, today);
    });
  }
}
