import { useSignal } from "@preact/signals";
import { LockKeyhole } from "lucide-preact";
import { _ } from "../../../i18n";
import { dayInWords } from "../../../stores/days";
import { Button, Form } from "../../../ui/Button";
import { Field, Problem } from "../../../ui/fields";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { school } from "../school/school";
import { askForNewPin, choosePin, DAYS_OF_ASKING, mayReplace, type Pin, pin, unlock } from "./lock";
import styles from "./Safety.module.css";

/** Browsers offer to save a password, and would then fill it in for a child. */
const PIN_BOX = {
  class: styles.pin,
  inputMode: "numeric",
  autocomplete: "off",
  maxLength: 12,
} as const;

export function PinChooser({ onChosen }: { onChosen?(): void }) {
  const [digits, again, problem] = [useSignal(""), useSignal(""), useSignal("")];
  const choose = () => {
    choosePin(digits.value, again.value);
    onChosen?.();
  };
  return (
    <Form class="stack" onSend={() => school.act(choose, problem)}>
      <Field label={_("New PIN")} value={digits} {...PIN_BOX} autofocus />
      <Field label={_("The same again")} value={again} {...PIN_BOX} />
      <Problem words={problem.value} />
      <button type="submit" class="primary">
        {_("Use this PIN")}
      </button>
    </Form>
  );
}

function Forgotten({ kept }: { kept: Pin }) {
  const isChoosing = useSignal(false);
  const ask = () => {
    if (mayReplace(kept)) isChoosing.value = true;
    else askForNewPin();
  };
  return (
    <details>
      <summary>{_("Forgotten the PIN?")}</summary>
      <div class="stack">
        <p>
          {_("No marks are lost. Ask here on {days} different days, and then choose a new PIN.", {
            days: DAYS_OF_ASKING,
          })}
        </p>
        {isChoosing.value && mayReplace(kept) ? (
          <PinChooser />
        ) : (
          <Button onPress={ask}>{_("Ask for a new PIN")}</Button>
        )}
      </div>
    </details>
  );
}

function PinEntry({ kept }: { kept: Pin }) {
  const [digits, problem] = [useSignal(""), useSignal("")];
  const send = () => {
    const given = digits.value;
    digits.value = "";
    return school.act(() => unlock(given), problem);
  };
  return (
    <>
      <Form class="stack" onSend={send}>
        <Field label={_("PIN")} value={digits} {...PIN_BOX} autofocus />
        <Problem words={problem.value} />
        <button type="submit" class="primary">
          {_("Unlock")}
        </button>
      </Form>
      {kept.asked.length > 0 && (
        <p class={layout.note} role="status">
          {_("Someone asked for a new PIN on: {days}. Giving the PIN cancels that.", {
            days: kept.asked.map((day) => dayInWords(day)).join(", "),
          })}
        </p>
      )}
      {kept.replaced && (
        <p class="small">
          {_("A forgotten PIN was replaced on {day}.", { day: dayInWords(kept.replaced) })}
        </p>
      )}
      <Forgotten kept={kept} />
    </>
  );
}

export function Lock() {
  const kept = pin.value;
  return (
    <div class={`stack ${styles.narrow}`}>
      <section class="panel stack">
        <h1 class="row">
          <LockKeyhole />
          {kept ? _("Class records") : _("Choose a PIN")}
        </h1>
        {kept ? (
          <PinEntry kept={kept} />
        ) : (
          <>
            <p>
              {_(
                "It keeps children on this computer out of your class's levels and marks. It is not encryption, so use one that you use nowhere else.",
              )}
            </p>
            <PinChooser />
          </>
        )}
      </section>
      <div class="row centred">
        <a class="button" href={linkToJob("lessons")}>
          {_("Teach a lesson")}
        </a>
        <a class="button" href={linkToJob("deck")}>
          {_("Print a deck")}
        </a>
      </div>
    </div>
  );
}
