// The parts of a form. Each control is bound to a signal, or to something shaped like one.

import type { Signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";

type Bound<Value> = { label: string; value: Pick<Signal<Value>, "value"> };

export function Field({ label, value, ...rest }: Bound<string> & Record<string, unknown>) {
  return (
    <label class="field">
      {label}
      <input
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function Lines({
  label,
  value,
  ...rest
}: Bound<string> & Omit<ComponentProps<"textarea">, "value">) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={5}
        spellcheck={false}
        autocomplete="off"
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
        {...rest}
      />
    </div>
  );
}

export function Tick({
  label,
  value,
  name,
  disabled,
}: Bound<boolean> & { name?: string; disabled?: boolean }) {
  return (
    <label class="choice">
      <input
        type="checkbox"
        aria-label={name}
        checked={value.value}
        disabled={disabled}
        onChange={(event) => (value.value = event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Something for a control to be bound to, whose changes go to a function. */
export const binding = <Value,>(now: Value, change: (value: Value) => unknown) => ({
  get value() {
    return now;
  },
  set value(value: Value) {
    change(value);
  },
});

/** A binding to one field of a signal's object. */
export const fieldOf = <Whole, Key extends keyof Whole>(whole: Signal<Whole>, key: Key) =>
  binding(whole.value[key], (value) => {
    whole.value = { ...whole.value, [key]: value };
  });

/** Why a form was refused. With no words it is empty, and ready to read the next aloud. */
export const Problem = (props: { words: string | undefined; class?: string }) => (
  <p class={`problem ${props.class ?? ""}`} role="alert">
    {props.words || null}
  </p>
);
