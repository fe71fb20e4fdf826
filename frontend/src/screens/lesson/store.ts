// A lesson on the projector, which one button steps through.

import { batch, signal } from "@preact/signals";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { linked, showInAddress } from "../../stores/address";
import { MethodReplay } from "../projector/replay";
import { type Shown, WallStore } from "../projector/wall-store";
import { type Slide, slidesOf } from "./slides";

/** What a presenter's clicker sends. The arrows belong to the board. */
const TURNS: Record<string, number> = { PageDown: 1, PageUp: -1 };

export interface OpenLesson {
  view: Api.LessonView;
  slides: Slide[];
  example: MethodReplay;
}

export class LessonStore extends WallStore {
  /** It is `undefined` while it loads, and `null` if the address names none. */
  readonly lesson = signal<OpenLesson | null | undefined>(undefined);
  /** The place of the slide on show. */
  readonly at = signal(0);
  /** Each hand keeps its wall for the whole lesson, so that the class can go back to it. */
  readonly #hands = new Map<Api.PartView | null, Shown>();

  protected get strategy() {
    return this.lesson.value?.view.strategy;
  }

  async start(): Promise<void> {
    const name = linked("name");
    const view = name && (await unlessRefused(ask("teacher/lessons/{name}", { name }), () => null));
    if (!view) {
      this.lesson.value = null;
      return;
    }
    const example = await MethodReplay.of(this, view.example.puzzle, view.example.method);
    for (const part of view.parts.filter(({ kind }) => kind === "hand"))
      this.#hands.set(part, await this.open(part.hands[0].puzzle));
    if (this.signal.aborted) return;
    this.every(250, () => this.timer.tick());
    addEventListener("keydown", (event) => this.#hear(event), { signal: this.signal });
    this.lesson.value = { view, slides: slidesOf(view), example };
    await this.#show(Math.trunc(Number(linked("slide"))) || 0, true);
  }

  goTo(at: number): Promise<void> {
    return this.act(() => this.#show(at));
  }

  turn(by: number): Promise<void> {
    return this.goTo(this.at.value + by);
  }

  #hear(event: KeyboardEvent): void {
    const by = TURNS[event.key];
    if (!by || (event.target as Element).closest("[role=dialog]")) return;
    event.preventDefault();
    this.turn(by);
  }

  async #show(wanted: number, isOpening = false): Promise<void> {
    if (!this.lesson.value) return;
    const { view, slides, example } = this.lesson.value;
    const at = Math.max(0, Math.min(slides.length - 1, wanted));
    const { part, beat } = slides[at];
    batch(() => {
      if (isOpening || part !== slides[this.at.value].part) {
        this.putUp(this.#hands.get(part) ?? null);
        this.answer.value = "";
        // A timer that outlasted a reload goes on.
        if (part && isOpening && this.timer.isRunning) this.timer.minutes.value = part.minutes;
        else this.timer.reset(part?.minutes);
      }
      this.at.value = at;
    });
    showInAddress({ name: view.summary.name, slide: String(at) }, true);
    if (part?.kind === "example") await example.showAfter(beat);
  }
}
