import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KryptoError } from "../../engine/errors";
import { DealingStore, type Dealt, OWN } from "./dealing";

vi.mock("../../engine/ask", () => ({ ask: async () => [] }));

const DEALING_TAKES = 1000;

class SlowStore extends DealingStore<{ title: string; placing: string; count: number }> {
  readonly settings = signal({ title: "", placing: OWN, count: 5 });
  protected readonly dealt = signal<Dealt | null>(null);
  protected readonly whenPlaced = {};
  protected isOneEach = () => false;
  protected orderedBy = () => this.settings.value.count;
  protected another = () => Promise.reject();

  protected async deal() {
    const { count } = this.settings.value;
    await new Promise((resume) => setTimeout(resume, DEALING_TAKES));
    if (!count) throw new KryptoError("Too few.");
    return [Array(count).fill({ id: "K", cards: [], target: 0 })];
  }

  async choose(count: number, thenWait: number) {
    this.settings.value = { ...this.settings.value, count };
    await vi.advanceTimersByTimeAsync(thenWait);
  }
}

let store: SlowStore;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal("location", { search: "" });
  store = new SlowStore(new AbortController().signal);
  await store.start();
  await vi.advanceTimersByTimeAsync(2 * DEALING_TAKES);
});

afterEach(() => void vi.useRealTimers());

test("a setting that is put back during a deal keeps its hands", async () => {
  await store.choose(6, DEALING_TAKES / 2);
  await store.choose(5, 2 * DEALING_TAKES);
  expect(store.current.value?.hands[0]).toHaveLength(5);
});

test("a refusal goes when its setting is put back", async () => {
  await store.choose(0, 2 * DEALING_TAKES);
  expect(store.problem.value).toBe("Too few.");
  await store.choose(5, 2 * DEALING_TAKES);
  expect(store.problem.value).toBe("");
});
