// The requests under way, and which of them to show as a wait.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { _ } from "../i18n";

interface Activity {
  words: string;
  /** How much is done, from 0 to 1, if that is known. */
  share: number | null;
  cancel(): void;
  /** Set while it has stopped, and can be tried again. */
  retry: (() => void) | null;
}

const NOTICEABLE_AFTER = 500;
/** One job may be several requests in a row, and its wait must not blink between them. */
const SAME_JOB_WITHIN = 50;

const underWay = signal<Wait[]>([]);
let lastShown = -Infinity;

/** One request, from when it is made until it ends. */
export class Wait {
  /** Whether the user stopped it, and did not just leave the screen. */
  cancelled = false;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly noticeable = signal(performance.now() - lastShown < SAME_JOB_WITHIN);
  readonly activity = signal<Activity>({
    words: _("Working…"),
    share: null,
    retry: null,
    cancel: () => {
      this.cancelled = true;
      this.abort();
    },
  });
  readonly #timer = setTimeout(() => {
    this.noticeable.value = true;
  }, NOTICEABLE_AFTER);

  /** One that `lasts` goes on when the screen is left. */
  constructor(readonly lasts = false) {
    underWay.value = [...underWay.peek(), this];
  }

  update(changes: Partial<Activity>): void {
    this.activity.value = { ...this.activity.peek(), ...changes };
  }

  /** Resolves when the user tries again, the network comes back, or the time has passed. */
  stall(words: string, milliseconds?: number): Promise<unknown> {
    return new Promise((resume) => {
      this.update({ words, share: null, retry: () => resume(null) });
      addEventListener("online", resume, { once: true, signal: this.signal });
      if (milliseconds) setTimeout(resume, milliseconds);
    });
  }

  abort(): void {
    this.#controller.abort();
  }

  end(): void {
    clearTimeout(this.#timer);
    if (this.noticeable.peek()) lastShown = performance.now();
    underWay.value = underWay.peek().filter((wait) => wait !== this);
  }
}

/** The wait to show, if any. One that has stopped comes first, then one of known progress. */
export const activity: ReadonlySignal<Activity | null> = computed(() => {
  const shown = underWay.value
    .filter((wait) => wait.noticeable.value || wait.activity.value.retry)
    .map((wait) => wait.activity.value);
  const measured = shown.find((each) => each.share !== null);
  return shown.find((each) => each.retry) ?? measured ?? shown[0] ?? null;
});

/** Rejects each request under way with `Abandoned`: a screen that is left needs no replies. */
export function dropRequests(): void {
  for (const wait of underWay.peek()) if (!wait.lasts) wait.abort();
}
