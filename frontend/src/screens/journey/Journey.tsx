// The map: a path up through the stages, with the child's place on it.

import { signal } from "@preact/signals";
import { Check, CircleCheck, Play } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../engine/ask";
import { _, ngettext } from "../../i18n";
import { linkTo } from "../../stores/address";
import { player } from "../../stores/players";
import { ScreenStore, useStore } from "../../stores/screen";
import { Frame } from "../../ui/Frame";
import { joined } from "../../ui/maths";
import { Star } from "../../ui/Stars";
import { Extras } from "./Extras";
import styles from "./Journey.module.css";
import { isFinished, placeOn, standingIn } from "./standing";

class JourneyStore extends ScreenStore {
  readonly stages = signal<Api.StageView[]>([]);

  async start(): Promise<void> {
    this.stages.value = await ask("stages", {});
  }
}

/** How far across the map each stop lies, in hundredths, over and over. */
const SWAY = [30, 68, 36, 72, 28, 62];
const acrossAt = (place: number) => SWAY[place % SWAY.length];

export default function Journey() {
  const stages = useStore(JourneyStore).stages.value;
  const map = useRef<HTMLOListElement>(null);
  const { wins, sums, slips, finished } = player.value.progress;
  const here = stages.indexOf(placeOn(stages));
  useLayoutEffect(() => {
    map.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }, [stages]);
  return (
    <Frame title={_("Journey")}>
      <h1 class="unseen">{_("Your journey")}</h1>
      <Extras stages={stages} />
      <ol ref={map} class={styles.map}>
        {stages.map((stage, place) => (
          <li key={stage.name} style={{ "--across": `${acrossAt(place)}%` }}>
            {place > 0 && <Path to={place} isWalked={place <= here} />}
            <Stop stage={stage} isHere={place === here} onTheLeft={acrossAt(place) < 50} />
          </li>
        ))}
      </ol>
      <div class="stack centred">
        <p class="small">
          {[
            ngettext("{count} stage finished", "{count} stages finished", finished.length),
            ngettext("{count} hand won", "{count} hands won", wins),
            ngettext("{count} sum done", "{count} sums done", sums),
          ]
            .map(joined)
            .join(" · ")}
        </p>
        {slips.length > 0 && (
          <section class="panel stack" aria-labelledby="slips">
            <h2 id="slips">{_("Sums to practise")}</h2>
            <ul class={`row centred numerals ${styles.slips}`}>
              {slips.map((slip) => (
                <li key={slip}>{slip}</li>
              ))}
            </ul>
            <p class="small">
              {_("These come up in your practice, until you get them right first time.")}
            </p>
          </section>
        )}
      </div>
    </Frame>
  );
}

/** The stretch of path that leads up to a stop. */
function Path({ to, isWalked }: { to: number; isWalked: boolean }) {
  const [start, end] = [acrossAt(to - 1), acrossAt(to)];
  return (
    <svg
      class={isWalked ? styles.walked : styles.ahead}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={`M${start} 100C${start} 35 ${end} 65 ${end} 0`} />
    </svg>
  );
}

function Stop(props: { stage: Api.StageView; isHere: boolean; onTheLeft: boolean }) {
  const { stage, isHere } = props;
  const { stars, checks, isChecking, words } = standingIn(stage);
  const isDone = isFinished(stage);
  return (
    <a
      class={`${styles.stop} ${props.onTheLeft ? styles.left : styles.right} ${isDone ? styles.done : ""}`}
      href={linkTo("learn", { lesson: stage.name })}
      aria-current={isHere ? "step" : undefined}
    >
      <span class={`numerals ${styles.emblem}`} aria-hidden="true">
        <span class={styles.sign} style={{ "--length": stage.emblem.length }}>
          {stage.emblem}
        </span>
        {(isHere || isDone) && (
          <span class={styles.badge}>
            {isDone ? <Check strokeWidth={4} /> : <Play fill="currentColor" />}
          </span>
        )}
      </span>
      <span class={styles.label}>
        <strong>{stage.title}</strong>
        {(isHere || isDone || stars > 0) && (
          <span class={styles.stars} role="img" aria-label={words}>
            {[...Array(stage.stars_to_practise).keys()].map((star) => (
              <Star key={star} earned={star < stars} />
            ))}
            {isChecking &&
              [...Array(stage.checks_to_finish).keys()].map((check) => (
                <CircleCheck key={check} class={check < checks ? styles.passed : styles.toPass} />
              ))}
          </span>
        )}
        {stage.felt && !isDone && (
          <span class={styles.prize} data-felt={stage.felt}>
            {_("New felt")}
          </span>
        )}
      </span>
    </a>
  );
}
