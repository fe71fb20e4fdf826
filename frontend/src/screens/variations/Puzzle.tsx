// The table that both games are played on: digits and signs to tap, and the line that they write.

import { Check, Delete, Eraser, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { action } from "../../board/Board";
import { Coach } from "../../board/Coach";
import { _ } from "../../i18n";
import { Button, Form } from "../../ui/Button";
import { CardButton, Spread } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/fields";
import { nameOfSign, SIGNS, type Sign, withLocalSigns } from "../../ui/maths";
import { playSound } from "../../ui/sound";
import { useSpeech } from "../../ui/speech";
import { chip } from "../../ui/Table";
import { type Game, LONGEST_ANSWER } from "./game";
import styles from "./Variations.module.css";

/** What a key writes, and its name. */
export type Key = [writes: string, name: string];

interface Props {
  game: Game;
  task: string;
  /** What an answer is called. */
  label: string;
  extraKeys?: Key[];
  /** The game's own buttons. */
  tools?: ComponentChildren;
  /** The fields of its options' form. */
  fields: ComponentChildren;
  /** What has been found. */
  children: ComponentChildren;
}

function Keys({ game, extra, tap }: { game: Game; extra: Key[]; tap(text: string): void }) {
  const keys: Key[] = [
    ...(Object.keys(SIGNS) as Sign[]).map((sign): Key => [` ${SIGNS[sign]} `, nameOfSign(sign)]),
    ["(", _("open bracket")],
    [")", _("close bracket")],
    ...extra,
    [" = ", _("equals")],
  ];
  const style = { "--keys": keys.length + 1, "--half": Math.ceil((keys.length + 1) / 2) };
  return (
    <div class={`numerals ${styles.keys}`} style={style} role="group" aria-label={_("Signs")}>
      {keys.map(([writes, name]) => (
        <button key={writes} type="button" aria-label={name} onClick={() => tap(writes)}>
          {writes.trim()}
        </button>
      ))}
      <button type="button" aria-label={_("Rub out")} onClick={() => game.rubOut()}>
        <Delete />
      </button>
    </div>
  );
}

function Line({ game, label }: Pick<Props, "game" | "label">) {
  const box = useRef<HTMLInputElement>(null);
  // What is tapped goes on the end, which must stay in sight.
  useLayoutEffect(() => {
    const { current: field } = box;
    if (field && field !== document.activeElement) field.scrollLeft = field.scrollWidth;
  }, [game.draft.value]);
  return (
    <Form class={styles.line} onSend={() => game.handIn()}>
      <input
        ref={box}
        class="numerals"
        aria-label={label}
        placeholder={_("Tap, or type")}
        maxLength={LONGEST_ANSWER}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={game.draft.value}
        onInput={(event) => game.write(event.currentTarget.value)}
      />
      <button type="submit" class={action}>
        <Check strokeWidth={3} />
        {_("Check")}
      </button>
    </Form>
  );
}

function Rules({ game, fields }: Pick<Props, "game" | "fields">) {
  const holder = useRef<HTMLDivElement>(null);
  const choose = () => {
    const sent = [...new FormData(holder.current?.closest("form") ?? undefined)];
    return game.choose(new URLSearchParams(sent.map(([name, value]) => [name, String(value)])));
  };
  return (
    <Dialog title={_("Rules")} onClose={() => (game.isChoosing.value = false)}>
      <Form onSend={choose}>
        <div ref={holder} class="stack">
          {fields}
          {game.refusal.value && <Problem words={game.refusal.value} />}
          <button type="submit" class="primary">
            {_("Use these")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

/** A tick in the options' form, which starts as the round has it. */
export function Tick(props: {
  options: URLSearchParams;
  name: string;
  value?: string;
  label: string;
}) {
  const { options, name, value = "on", label } = props;
  return (
    <label class="choice">
      <input
        type="checkbox"
        name={name}
        value={value}
        defaultChecked={options.getAll(name).includes(value)}
      />
      {label}
    </label>
  );
}

export function Puzzle({ game, task, label, extraKeys = [], tools, fields, children }: Props) {
  const [view, says] = [game.round.value?.view, game.message.value ?? { message: task }];
  const digits = [...(view?.digits ?? "")];
  useSpeech(says.message);
  const tap = (text: string) => {
    playSound("pick");
    game.write(game.draft.value + withLocalSigns(text));
  };
  return (
    <div class={styles.puzzle}>
      <div class={styles.digits} role="group" aria-label={_("Digits to tap")}>
        <Spread count={digits.length || 1}>
          {[...digits.entries()].map(([place, digit]) => (
            <CardButton key={place} face={digit} onClick={() => tap(digit)} />
          ))}
        </Spread>
      </div>
      <div class={styles.voice}>
        <Coach says={says} />
      </div>
      <Line game={game} label={label} />
      <Keys game={game} extra={extraKeys} tap={tap} />
      <div class={styles.found}>{children}</div>
      <div class={styles.tools}>
        {tools}
        <Button class={chip} aria-haspopup="dialog" onPress={() => game.openRules()}>
          <SlidersHorizontal />
          {_("Rules")}
        </Button>
        {view && game.stored(view).length > 0 && (
          <Button class={chip} onPress={() => game.clear()}>
            <Eraser />
            {_("Start again")}
          </Button>
        )}
      </div>
      {game.isChoosing.value && <Rules game={game} fields={fields} />}
    </div>
  );
}
