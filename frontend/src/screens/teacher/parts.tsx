// The small parts that the teacher's jobs are drawn with.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../../i18n";
import { Form } from "../../ui/Button";
import { useTitle } from "../../ui/page";
import { SelectField } from "../../ui/Select";
import layout from "./layout.module.css";
import styles from "./parts.module.css";
import { draft } from "./school/drafts";
import { school } from "./school/school";

interface Titled {
  title: string;
  /** What stands beside the title. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** One job. Its heading takes the focus, since the screen round it does not change. */
export function Page(props: Titled & { tabTitle?: string; printed?: ComponentChildren }) {
  const { title, tools, children, printed, tabTitle = title } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(tabTitle); // The browser's history keeps this, so it must hold no name.
  useLayoutEffect(() => {
    heading.current?.closest("main")?.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`stack ${styles.page} ${printed ? styles.printing : ""}`}>
      <div class="row">
        <h1 class={layout.title} ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {tools}
      </div>
      {children}
      {printed && <div class={styles.printed}>{printed}</div>}
    </div>
  );
}

export function Panel({ title, tools, children }: Titled) {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <div class="row">
        <h2 id={id} class={layout.title}>
          {title}
        </h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Its contents are drawn only while it is open, since there may be hundreds of them. */
export function Fold(props: {
  title: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const isOpen = useSignal(Boolean(props.open));
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen.value && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** The name of anything in the record, to be typed over. */
export function NameBox(props: {
  id: string;
  name: string;
  label: string;
  longest?: number;
  labelled?: boolean;
}) {
  const typed = draft<string | null>(`name.${props.id}`, null);
  const id = useId();
  const save = () =>
    school.act(async () => {
      const name = typed.value;
      if (name === null) return;
      try {
        const words = _("Renamed to {name}.", { name });
        if (name !== props.name)
          await school.change(words, [{ type: "rename", id: props.id, name }]);
        if (typed.value === name) typed.value = null;
      } finally {
        if (!name.trim()) typed.value = null;
      }
    });
  return (
    <Form class={`field ${styles.nameBox}`} onSend={save}>
      <label for={id} class={props.labelled ? "" : "unseen"}>
        {props.label}
      </label>
      <div>
        <input
          id={id}
          dir="auto"
          autocomplete="off"
          maxLength={props.longest ?? 100}
          value={typed.value ?? props.name}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onBlur={save}
        />
        {typed.value !== null && <button type="submit">{_("Save")}</button>}
      </div>
    </Form>
  );
}

/** Moves a pupil or a piece of work to another class, if there is one. */
export function MoveToClass({ id, name, view }: { id: string; name: string; view: Api.ClassView }) {
  const classes = school.real.value.map((kept) => kept.view);
  if (view.is_sample || classes.length < 2) return null;
  const move = (to: string) => {
    const words = _("{name} has moved to {other}.", {
      name,
      other: school.find(to)?.view.name ?? "",
    });
    return school.act(() => school.move(words, id, to));
  };
  const options = classes.map((each) => [each.id, each.name] as const);
  return (
    <SelectField label={_("In the class")} options={options} value={view.id} onChoose={move} />
  );
}

const NOTES_SHOWN = 5;

export function Notes({ notes }: { notes: string[] }) {
  if (!notes.length) return null;
  const rest = notes.slice(NOTES_SHOWN);
  return (
    <div class={layout.note}>
      {notes.slice(0, NOTES_SHOWN).map((note) => (
        <p key={note}>{note}</p>
      ))}
      {rest.length > 0 && (
        <Fold title={_("And {count} more", { count: rest.length })}>
          <p class={styles.lines}>{rest.join("\n")}</p>
        </Fold>
      )}
    </div>
  );
}
