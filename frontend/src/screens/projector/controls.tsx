// The timer, and the box for a pupil's method.

import { Pause, Pin, Play } from "lucide-preact";
import { _ } from "../../i18n";
import { Button, Form } from "../../ui/Button";
import { clockFace } from "../../ui/maths";
import { chip } from "../../ui/Table";
import styles from "./Projector.module.css";
import type { Timer } from "./timer";
import type { Shown, WallStore } from "./wall-store";

export function Clock({ timer }: { timer: Timer }) {
  const { secondsLeft, isRunning } = timer;
  return (
    <div class={`${chip} ${styles.timer}`}>
      <span class="numerals" role="timer" aria-label={_("Time left")}>
        {secondsLeft ? clockFace(secondsLeft) : _("Time!")}
      </span>
      <Button
        class={chip}
        aria-label={isRunning ? _("Pause timer") : _("Start timer")}
        onPress={() => timer.startOrPause()}
      >
        {isRunning ? <Pause /> : <Play />}
        {/* "Time!" is wider than the figures, and must leave room to type a method. */}
        {secondsLeft > 0 && <span class={styles.word}>{isRunning ? _("Pause") : _("Start")}</span>}
      </Button>
    </div>
  );
}

export function MethodForm(props: { store: WallStore; shown: Shown; class: string }) {
  const { store, shown } = props;
  const isTapped = !store.replay.value && shown.hand.moves.value.length > 0;
  return (
    <Form class={`${styles.offer} ${props.class}`} onSend={() => store.addToWall(shown)}>
      <input
        aria-label={_("A pupil's method")}
        placeholder={_("Type a pupil's method")}
        required={!isTapped}
        maxLength={2000}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={store.answer.value}
        onInput={(event) => (store.answer.value = event.currentTarget.value)}
      />
      <button type="submit" class={chip}>
        <Pin />
        {_("Add to the wall")}
      </button>
    </Form>
  );
}
