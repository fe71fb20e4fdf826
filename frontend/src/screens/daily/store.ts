// Playing Daily: today's hands, or a past day's.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Hand } from "../../board/hand";
import { SoloStore } from "../../board/solo-store";
import { ask } from "../../engine/ask";
import { _ } from "../../i18n";
import { linked, showInAddress } from "../../stores/address";
import { shifted, today } from "../../stores/days";
import { handNamed, isWon } from "../../stores/hands";
import { isOn, player, turn } from "../../stores/players";
import { Day } from "../../stores/schemas";
import { problem } from "../../stores/screen";
import type { Stopwatch } from "../../stores/stopwatch";
import { playOf, readClock } from "./clock";
import {
  type DailyHand,
  type DailySet,
  FIRST_DAY,
  isDone,
  isHalfPlayed,
  keepResults,
  resultsOf,
  setFor,
} from "./set";

/** A request has a limit on its size. */
const DAYS_IN_STATISTICS = 1000;

/** A child in a young stage of the journey starts with the junior set. */
async function wantsJunior(): Promise<boolean> {
  if (linked("hand") || linked("day")) return linked("set") === "junior";
  const stage = (await ask("stages", {})).find(({ name }) => name === player.value.progress.stage);
  return isOn("junior", Boolean(stage?.example.young));
}

/** The past day that the address names, if it names one. A day that cannot be played is explained. */
function linkedPastDay(): string | null {
  const day = linked("day");
  if (day === null || day === today()) return null;
  if (!v.is(Day, day) || day < FIRST_DAY)
    problem.value = _("Daily has no such day. Here are today's hands.");
  else if (day > today())
    problem.value = _("That day has not come here yet. Here are today's hands.");
  else return day;
  return null;
}

const linkedIn = ({ hands }: DailySet) => hands.find(({ puzzle }) => puzzle.id === linked("hand"));

/** Whether the hand was begun on its own day, which was yesterday. */
const isLeftOver = ({ day }: DailySet, { name }: DailyHand) =>
  day === shifted(today(), -1) && handNamed(name).attempt.begun === day;

export class DailyStore extends SoloStore {
  readonly set = signal<DailySet | null>(null);
  readonly standing = signal<Api.DayView>({ streak: 0, ticks: [], results: [] });
  /** The hand in an old tab's or a bookmark's address, which opens today's hands. */
  readonly otherHand = signal<string | null>(null);
  readonly dialog = signal<"result" | "past" | "statistics" | null>(null);
  readonly statistics = signal<Api.StatisticsView | null>(null);
  /** The clock of the hand on show. */
  readonly watch = signal<Stopwatch | undefined>(undefined);
  /** The hands answered here. One that was won in free play had no clock running, so has no time. */
  readonly #timed = new Set<string>();

  async start(): Promise<void> {
    this.every(1000, () => this.#tick());
    this.listen(document, "visibilitychange", () => this.#tick());
    this.every(20_000, () => this.#moveOn(false));
    this.listen(document, "visibilitychange", () => document.hidden || this.#moveOn(true));
    const [junior, past] = [await wantsJunior(), linkedPastDay()];
    let set = await setFor(past ?? today(), junior, past !== null);
    if (!past && linked("hand") && !linkedIn(set)) {
      const yesterday = await setFor(shifted(today(), -1), junior);
      if (isHalfPlayed(linkedIn(yesterday))) set = yesterday;
    }
    this.otherHand.value = linkedIn(set) ? null : linked("hand");
    await this.#visit(set, linkedIn(set), true);
  }

  get warning(): string {
    return this.set.value?.isPast
      ? _("If you look, this hand gets no tick.")
      : _("If you look, this hand gets no tick, and does not count for your streak.");
  }

  get place(): number {
    return this.set.value?.hands.findIndex(({ name }) => name === this.hand.value?.name) ?? -1;
  }

  get isOver(): boolean {
    const set = this.set.value;
    if (!set || !(set.isPast || set.day === today())) return false;
    return set.hands.every((_hand, place) => isDone(set, place));
  }

  async next(): Promise<void> {
    if (this.isOver) this.dialog.value = "result";
    else await this.#visit(await this.#current());
  }

  /** Of the hands of a day that has just ended, only one that is half played can be gone back to. */
  choose(place: number): Promise<void> {
    return this.act(async () => {
      const old = this.set.value;
      const set = old && isHalfPlayed(old.hands[place]) ? old : await this.#current();
      await this.#visit(set, set.hands[place]);
    });
  }

  /** Opens the junior set or the other. */
  chooseSet(junior: boolean): Promise<void> {
    turn("junior", junior);
    const old = this.set.value;
    const load = () => (old?.isPast ? setFor(old.day, junior, true) : setFor(today(), junior));
    return this.act(async () => this.#visit(await this.latest(load())));
  }

  goToToday(): Promise<void> {
    const junior = Boolean(this.set.value?.junior);
    return this.act(async () => this.#visit(await this.latest(setFor(today(), junior))));
  }

  showStatistics(): Promise<void> {
    return this.act(async () => {
      const results = resultsOf(Boolean(this.set.value?.junior));
      const latest = Object.keys(results).sort().slice(-DAYS_IN_STATISTICS);
      this.statistics.value = await ask("progress/statistics", {
        progress: player.value.progress,
        today: today(),
        days: latest.map((day) => results[day]),
      });
      this.dialog.value = "statistics";
    });
  }

  judge(hand: Hand, answer?: string, restored?: boolean): Promise<void> {
    if (!isWon(hand.name)) this.#timed.add(hand.name);
    const watch = readClock(hand.name, true);
    if (hand === this.hand.value) this.watch.value = watch;
    return super.judge(hand, answer, restored);
  }

  /** The hand is saved when its turn ends, which must not wait for this: a reload would lose the win. */
  protected noted(): void {
    this.run(() => this.#noteDay());
  }

  async #noteDay(): Promise<void> {
    const set = this.set.value;
    if (!set) return;
    const standing = await ask("progress/day", {
      progress: player.value.progress,
      today: today(),
      results: resultsOf(set.junior)[set.day],
      played: set.hands.map(({ name }) => playOf(name, this.#timed.has(name))),
    });
    keepResults(set, standing.results);
    if (set === this.set.value) this.standing.value = standing;
  }

  /** The past day that was chosen, or else today's hands. */
  async #current(): Promise<DailySet> {
    const set = this.set.value;
    if (set && (set.isPast || set.day === today())) return set;
    return this.latest(setFor(today(), Boolean(set?.junior)));
  }

  #tick(): void {
    if (this.hand.value && !document.hidden) this.watch.value = readClock(this.hand.value.name);
  }

  /** After midnight, today's hands replace an untouched one, or a won one if the player has been away. */
  async #moveOn(wasAway: boolean): Promise<void> {
    const set = this.set.value;
    const hand = set?.hands[this.place];
    if (!set || !hand || set.isPast || set.day === today() || isHalfPlayed(hand)) return;
    if (wasAway || !isWon(hand.name)) await this.#visit(await this.#current(), undefined, true);
  }

  async #visit(set: DailySet, chosen?: DailyHand, replace?: boolean): Promise<void> {
    const opened = chosen ?? set.hands.find((_hand, place) => !isDone(set, place)) ?? set.hands[0];
    const [{ puzzle, name }, { day, junior, isPast }] = [opened, set];
    await this.show(
      puzzle,
      () => ({ where: "daily", day: !isPast || isLeftOver(set, opened) ? day : null, name }),
      (hand) => {
        this.set.value = set;
        this.watch.value = readClock(name);
        if (isLeftOver(set, opened))
          hand.message.value = {
            message: _("You began this hand yesterday, so it counts for yesterday."),
          };
        const query = { ...(isPast && { day }), ...(junior && { set: "junior" }), hand: puzzle.id };
        showInAddress(query, replace);
      },
    );
    await this.#noteDay();
  }
}
