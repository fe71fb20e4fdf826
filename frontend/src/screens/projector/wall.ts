// The pupils' methods for one hand. What an earlier class offered is hidden until it is asked for.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { ask } from "../../engine/ask";
import { listOf, Moves, Text } from "../../stores/schemas";
import { Queue } from "../../stores/screen";
import { namesUnder, read, remove, write } from "../../stores/storage";

type Offer = Required<Api.Offer>;
export interface Method {
  offer: Offer;
  view: Api.MethodView;
}

const PREFIX = "methods.";
const MOST_METHODS = 40;
const WALLS_KEPT = 50;

/** The first release stored no moves, and the second no time. */
const Stored = v.object({
  answers: listOf(Text),
  moves: listOf(Moves),
  added: v.optional(v.number(), 0),
});

function forgetOldestBesides(latest: string): void {
  const others = namesUnder(PREFIX).filter((name) => name !== latest);
  if (others.length < WALLS_KEPT) return;
  const dated = others.map((name) => ({ name, added: read(name, Stored)?.added ?? 0 }));
  dated.sort((one, other) => other.added - one.added);
  for (const { name } of dated.slice(WALLS_KEPT - 1)) remove(name);
}

export class Wall {
  readonly methods = signal<Method[]>([]);
  readonly earlier = signal<Offer[]>([]);
  readonly #item: string;
  readonly #queue = new Queue();

  constructor(private readonly puzzleId: string) {
    this.#item = PREFIX + puzzleId;
    const { answers = [], moves = [] } = read(this.#item, Stored) ?? {};
    this.earlier.value = answers.map((answer, place) => ({ answer, moves: moves[place] ?? [] }));
  }

  get offers(): Offer[] {
    return this.methods.value.map(({ offer }) => offer);
  }

  /** Returns the methods that are then on the wall. */
  add(...offers: Offer[]): Promise<Method[]> {
    return this.#change((shown) => [...shown, ...offers]);
  }

  takeDown(offer: Offer): Promise<Method[]> {
    return this.#change((shown) => shown.filter((each) => each !== offer));
  }

  showEarlier(): Promise<Method[]> {
    return this.#change((shown) => [...this.earlier.value, ...shown]);
  }

  clear(): Promise<void> {
    return this.#queue.add(() => remove(this.#item));
  }

  #change(change: (shown: Offer[]) => Offer[]): Promise<Method[]> {
    return this.#queue.add(async () => {
      const [before, offers] = [this.methods.value, change(this.offers).slice(-MOST_METHODS)];
      // A verdict stands for as long as the methods up to its own are the same.
      const firstChange = offers.findIndex((offer, place) => offer !== before[place]?.offer);
      const judged = offers.map(async (offer, place) => {
        if (firstChange < 0 || place < firstChange) return before[place];
        const request = { puzzle_id: this.puzzleId, offer, earlier: offers.slice(0, place) };
        return { offer, view: await ask("puzzles/{puzzle_id}/method", request) };
      });
      this.methods.value = await Promise.all(judged);
      this.earlier.value = this.earlier.value.filter((offer) => !offers.includes(offer));
      this.#save();
      return this.methods.value;
    });
  }

  #save(): void {
    const kept = [...this.earlier.value, ...this.offers].slice(-MOST_METHODS);
    const [answers, moves] = [kept.map((each) => each.answer), kept.map((each) => each.moves)];
    forgetOldestBesides(this.#item);
    write(this.#item, { answers, moves, added: Date.now() });
  }
}
