// One stage of the journey, or chosen tables. Its address has the stage's name as `lesson`.

import { batch, signal } from "@preact/signals";
import type { Hand } from "../../board/hand";
import { handToWatch, Replay } from "../../board/replay";
import { SoloStore } from "../../board/solo-store";
import { ask } from "../../engine/ask";
import { unlessRefused } from "../../engine/errors";
import { goTo, linked, linkTo, showInAddress } from "../../stores/address";
import { puzzleOr } from "../../stores/dealing";
import { afresh, handNamed, seenLately } from "../../stores/hands";
import { player, updatePlayer } from "../../stores/players";
import { Bracketing } from "./brackets";
import { isFinished, placeOn, starsIn } from "./standing";

type Stage = Api.StageView;

async function dealFor(stage: Stage): Promise<Api.PuzzleView> {
  const request = { stage: stage.name, stars: starsIn(stage), seen: seenLately() };
  return afresh(await ask("stages/{stage}/deal", request));
}

/** A name that is no stage's gives the first. */
async function stageNamed(name: string, stages: Stage[]): Promise<Stage> {
  const onTheMap = stages.find((stage) => stage.name === name);
  if (onTheMap || !/^tables[-\d]+$/.test(name)) return onTheMap ?? stages[0];
  return unlessRefused(ask("stages/{stage}", { stage: name }), () => stages[0]);
}

export class LearnStore extends SoloStore {
  readonly stages = signal<Stage[]>([]);
  readonly stage = signal<Stage | null>(null);
  /** While there is one, it has the table. */
  readonly example = signal<Replay | null>(null);
  protected readonly startsWithSums = true;
  readonly #bracketing = signal<Bracketing | null>(null);

  async start(): Promise<void> {
    const stages = await ask("stages", {});
    this.stages.value = stages;
    const asked = linked("lesson");
    const stage = asked ? await stageNamed(asked, stages) : placeOn(stages);
    const [lastStage, lastHand] = player.value.lastLesson ?? [];
    const id = linked("hand") ?? (lastStage === stage.name ? lastHand : null);
    if (!id) return this.#enter(stage, true);
    const fallback = async () => this.#firstHand(stage) ?? dealFor(stage);
    await this.#visit(
      stage,
      id === stage.example.id ? stage.example : puzzleOr(id, fallback),
      true,
    );
  }

  get insistsOnSums(): boolean {
    return Boolean(this.stage.value?.example.young);
  }

  get isOnTheMap(): boolean {
    return this.#place >= 0;
  }

  /** The stages that come after this one. */
  get ahead(): Stage[] {
    return this.isOnTheMap ? this.stages.value.slice(this.#place + 1) : [];
  }

  get harder(): Stage | undefined {
    return this.ahead.find((stage) => stage.age) ?? this.ahead[0];
  }

  get easier(): Stage | undefined {
    return this.stages.value[this.#place - 1];
  }

  /** The brackets that are being placed, until a step is undone. */
  get bracketing(): Bracketing | null {
    const [bracketing, hand] = [this.#bracketing.value, this.hand.value];
    return bracketing?.hand === hand && hand?.view.value.finished ? bracketing : null;
  }

  next(): unknown {
    if (this.stage.value && !isFinished(this.stage.value)) return this.deal();
    return this.ahead.length ? this.#enter(this.ahead[0]) : goTo(linkTo("journey"));
  }

  deal(): Promise<void> {
    return this.act(() => this.stage.value && this.#visit(this.stage.value));
  }

  watch(): Promise<void> {
    return this.act(() => this.stage.value && this.#watch(this.stage.value));
  }

  /** Leaves the example, for the hand that it interrupted or else a new one. */
  play(): Promise<void> {
    if (!this.hand.value) return this.deal();
    return this.act(() => (this.example.value = null));
  }

  /** Moves the child to a stage. Free play starts again from there too. */
  startAt(stage: Stage | undefined): Promise<void> {
    return this.act(() => {
      if (!stage) return;
      updatePlayer(({ progress, skills: { "": _fitted, ...skills } }) => ({
        progress: { ...progress, stage: stage.name },
        skills,
      }));
      return this.#enter(stage);
    });
  }

  /** Where the child places the brackets, moves that solve the hand are judged only after that. */
  async judge(hand: Hand, answer?: string, restored = false): Promise<void> {
    const places = this.stage.value?.task === "brackets" && answer === undefined;
    this.#bracketing.value = places ? await Bracketing.of(hand) : null;
    if (!this.#bracketing.value) await super.judge(hand, answer, restored);
  }

  async checkBrackets(): Promise<void> {
    const { bracketing } = this;
    await bracketing?.hand.inTurn(async () => {
      const { hand } = bracketing;
      if (await bracketing.check(() => this.noteHelp(hand))) await super.judge(hand, "");
    });
  }

  get #place(): number {
    return this.stages.value.indexOf(this.stage.value as Stage);
  }

  /** The example, where a finger leads the child through it. It needs no engine. */
  #firstHand(stage: Stage): Api.PuzzleView | undefined {
    const isUntouched = !starsIn(stage) && !handNamed(stage.example.id).attempt.begun;
    return stage.task === "follow" && isUntouched ? stage.example : undefined;
  }

  /** A stage of the map opens with its worked example, until the child has a star in it. */
  #enter(stage: Stage, replace?: boolean): Promise<void> {
    const isNew = this.stages.value.includes(stage) && !starsIn(stage);
    if (!isNew || stage.task === "follow")
      return this.#visit(stage, this.#firstHand(stage), replace);
    return this.#watch(stage, () => {
      this.hand.value = null;
      this.#arrive(stage, null, replace);
    });
  }

  async #watch(stage: Stage, also?: () => void): Promise<void> {
    const hand = await this.latest(handToWatch(this, stage.example));
    batch(() => {
      this.example.value = new Replay(hand, stage.moves);
      also?.();
    });
  }

  #visit(stage: Stage, dealt?: Api.PuzzleView | Promise<Api.PuzzleView>, replace?: boolean) {
    const stakes = () => ({ where: stage.name, strategy: stage.strategy });
    return this.show(dealt ?? dealFor(stage), stakes, (hand) => {
      this.example.value = null;
      this.#arrive(stage, hand.puzzle.id, replace);
      const isUntouched = !hand.aim.goal.value && !handNamed(hand.name).attempt.begun;
      if (stage.task === "goal" && isUntouched) hand.toggleGoal();
    });
  }

  #arrive(stage: Stage, hand: string | null, replace?: boolean): void {
    this.stage.value = stage;
    // Only looking at a stage does not move a child there, unless they have been nowhere.
    updatePlayer(({ progress }) => ({
      progress: { ...progress, stage: progress.stage ?? (this.isOnTheMap ? stage.name : null) },
      home: "journey",
      lastLesson: hand ? [stage.name, hand] : undefined,
    }));
    showInAddress({ lesson: stage.name, ...(hand && { hand }) }, replace);
  }
}
