// What stands on the table before a run, in a pause, and after it.

import { Pause, Play, Timer, Trophy } from "lucide-preact";
import { _, ngettext } from "../../i18n";
import { player } from "../../stores/players";
import { Button } from "../../ui/Button";
import { FocusedHeading } from "../../ui/FocusedHeading";
import { clockFace, unbroken } from "../../ui/maths";
import { useSettling } from "../../ui/settling";
import { Sheet } from "../../ui/Table";
import { Bests } from "./Bests";
import styles from "./Run.module.css";
import type { RunStore } from "./store";
import { games, handsSolved } from "./words";

const LATE_FINGERS = 700; // milliseconds

export function Games({ store }: { store: RunStore }) {
  return (
    <Sheet>
      <p class="centred">{_("Solve as many hands as you can. They get harder as you go.")}</p>
      {store.offers.value.map(({ game, milliseconds }) => {
        const { name, about } = games()[game];
        const runs = player.value.feats.bests[game]?.runs;
        return (
          <section key={game} class={`stack ${styles.game}`} aria-label={name}>
            <div class="row">
              <div class="grow">
                <h2>{name}</h2>
                <p class="small">
                  {ngettext("{count} minute", "{count} minutes", milliseconds / 60_000)}
                  {runs ? ` · ${ngettext("{count} run", "{count} runs", runs)}` : ""}
                </p>
              </div>
              <Button
                class="primary"
                aria-label={_("Start {game}", { game: name })}
                onPress={() => store.begin(game)}
              >
                <Play />
                {_("Start")}
              </Button>
            </div>
            <p class="small">{about}</p>
            <Bests game={game} />
          </section>
        );
      })}
    </Sheet>
  );
}

export function Paused({ store, view }: { store: RunStore; view: Api.RunView }) {
  const time = clockFace(Math.ceil(store.timeLeft.value / 1000));
  return (
    <Sheet>
      <div class={`stack centred ${styles.sheet}`}>
        <Pause />
        <FocusedHeading class={styles.verdict}>{_("Paused")}</FocusedHeading>
        <p>
          {ngettext(
            "You have solved {count} hand, and have {time} left.",
            "You have solved {count} hands, and have {time} left.",
            view.run.solved,
            { time },
          )}
        </p>
        <Button class="primary" onPress={() => store.goOn()}>
          {_("Go on with a new hand")}
        </Button>
        <Button onPress={() => store.end()}>{_("End the run")}</Button>
      </div>
    </Sheet>
  );
}

export function Result({ store, view: { run, missed } }: { store: RunStore; view: Api.RunView }) {
  const place = player.value.timedRun?.place;
  // The time runs out under a finger that is still tapping cards.
  const isSettling = useSettling(LATE_FINGERS);
  return (
    <Sheet>
      <div class={`stack centred ${styles.sheet} ${isSettling ? styles.settling : ""}`}>
        {place === 0 ? <Trophy class={styles.trophy} /> : <Timer />}
        <FocusedHeading class={styles.verdict}>{handsSolved(run.solved)}</FocusedHeading>
        {place === 0 && (
          <p>{_("That is your best at {game}!", { game: games()[run.game].name })}</p>
        )}
        <div class={styles.onward}>
          <Button class="primary" onPress={() => store.begin(run.game)}>
            {_("Play again")}
          </Button>
          <Button onPress={() => store.leave()}>{_("Change game")}</Button>
        </div>
        <Bests game={run.game} place={place} />
        <details class={styles.missed}>
          <summary>
            {ngettext(
              "A way for the hand you left",
              "Ways for the last hands you left",
              missed.length,
            )}
          </summary>
          <ul class="stack">
            {missed.map(({ puzzle, way }) => (
              <li key={puzzle.id}>
                <span class="small">{puzzle.cards.join(", ")}</span>{" "}
                <span class="numerals">{unbroken(`${way} = ${puzzle.target}`)}</span>
              </li>
            ))}
          </ul>
        </details>
      </div>
    </Sheet>
  );
}
