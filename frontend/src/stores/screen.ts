// What every screen's store is built on. An action changes a store, and components only draw it.

import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { dropRequests } from "../engine/activity";
import { Abandoned, isRefusal, KryptoError } from "../engine/errors";
import { question } from "./question";

type Action = () => unknown;

/** What last went wrong on this screen, in words. */
export const problem = signal("");
/** Whether the screen failed to load, and a second try may succeed. */
export const isStranded = signal(false);

let visit = new AbortController();
/** Is aborted when the user moves to another address. */
export const Visit = createContext(visit.signal);

/** Ends the visit on show, with its requests, timers and questions. Returns the next one's signal. */
export function beginVisit(): AbortSignal {
  visit.abort();
  visit = new AbortController();
  dropRequests();
  problem.value = "";
  isStranded.value = false;
  question.peek()?.answer(null);
  return visit.signal;
}

export abstract class ScreenStore {
  #latest: Promise<unknown> | null = null;

  constructor(readonly signal: AbortSignal) {}

  /** Loads what the address asks for. */
  abstract start(): unknown;

  /** Starts, and notes a failure that leaves the screen with nothing to show. */
  async startVisit(): Promise<void> {
    try {
      await this.start();
    } catch (error) {
      if (error instanceof KryptoError && !this.signal.aborted)
        isStranded.value = !isRefusal(error);
      throw error;
    }
  }

  /** Runs an action, and puts any error that is fit to show in `shownIn`. */
  async run(action: Action, shownIn: Signal<string> = problem): Promise<void> {
    try {
      if (!this.signal.aborted) await action();
    } catch (error) {
      if (!(error instanceof KryptoError || error instanceof Abandoned)) throw error;
      if (error instanceof KryptoError && !this.signal.aborted) shownIn.value = error.message;
    }
  }

  /** Runs what the user asked for, which clears the last error. */
  act(action: Action, shownIn: Signal<string> = problem): Promise<void> {
    shownIn.value = "";
    if (shownIn === problem) isStranded.value = false;
    return this.run(action, shownIn);
  }

  /** Where loads race, all but the last to begin are abandoned. */
  async latest<Result>(load: Promise<Result>): Promise<Result> {
    this.#latest = load;
    await Promise.allSettled([load]);
    if (this.#latest !== load || this.signal.aborted) throw new Abandoned();
    return load;
  }

  every(milliseconds: number, tick: Action): void {
    const timer = setInterval(() => this.run(tick), milliseconds);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  listen(target: EventTarget, type: string, hear: Action): void {
    target.addEventListener(type, () => this.run(hear), { signal: this.signal });
  }
}

/** The screen's store, which is made anew for each visit, and starts once it is on show. */
export function useStore<Store extends ScreenStore>(
  Kind: new (signal: AbortSignal) => Store,
): Store {
  const signal = useContext(Visit);
  // A screen stays on show while the next one downloads, and must not start again at its address.
  const own = useRef({ path: location.pathname, signal }).current;
  if (location.pathname === own.path) own.signal = signal;
  const store = useMemo(() => new Kind(own.signal), [Kind, own.signal]);
  useLayoutEffect(() => void store.run(() => store.startVisit()), [store]);
  return store;
}

/** Runs actions one after another. One that need not wait starts at once. */
export class Queue {
  #last: Promise<unknown> | null = null;

  add<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    const run = async () => action();
    const result = this.#last ? this.#last.then(run) : run();
    const settled = Promise.allSettled([result]).then(() => {
      if (this.#last === settled) this.#last = null;
    });
    this.#last = settled;
    return result;
  }
}
