// Choosing rules: by a plain description, or one at a time under "More choices".

import { type Signal, useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import { useId } from "preact/hooks";
import { _ } from "../i18n";
import { keyOf } from "../stores/dealing";
import type { RulesChooser } from "../stores/rules";
import type { Choice } from "../stores/schemas";
import { Button, Form } from "./Button";
import { Dialog } from "./Dialog";
import { binding, Field, Problem, Tick } from "./fields";
import { SIGNS, type Sign } from "./maths";
import { SelectField } from "./Select";

const FEWEST_CARDS = 2;
const NUMBER_BOX = { type: "number", min: 0, max: 1_000_000 };

interface Props {
  chooser: RulesChooser;
  /** Whether this is free play, which can fit the hands to the child and show a clock. */
  adapts?: boolean;
}

export const RulesButton = ({ chooser, choice }: { chooser: RulesChooser; choice: Choice }) => (
  <Button onPress={() => chooser.open(choice)}>
    <SlidersHorizontal />
    {_("Rules")}
  </Button>
);

export function RulesDialog({ chooser, adapts = false }: Props) {
  const opened = chooser.opened.value;
  return opened && <OpenDialog chooser={chooser} adapts={adapts} {...opened} />;
}

function OpenDialog(props: Required<Props> & { offered: Api.Choices; choice: Choice }) {
  const { chooser, adapts, offered } = props;
  const { standard } = offered.presets;
  const draft = useSignal({
    ...props.choice,
    rules: props.choice.rules ?? (adapts ? undefined : standard),
  });
  const { rules, level, clock } = draft.value;
  const games = Object.values(offered.games);
  const game = games.find((each) => keyOf(each.rules) === keyOf(rules));
  const isOwn = useSignal(Boolean(rules && !game));
  const isUnfolded = useSignal(isOwn.value);
  const formId = useId();

  function option(words: string, checked: boolean, chosen: Api.Rules | undefined, own = false) {
    const choose = () => {
      draft.value = chosen ? { ...draft.value, rules: chosen } : { rules: undefined, clock };
      isOwn.value = own;
      isUnfolded.value ||= own;
    };
    return (
      <label key={words} class="choice">
        <input type="radio" name="game" checked={checked} onChange={choose} />
        {words}
      </label>
    );
  }

  const foot = (
    <>
      {chooser.problem.value && <Problem words={chooser.problem.value} />}
      <button type="submit" form={formId} class="primary">
        {_("Use these")}
      </button>
    </>
  );
  const levels = [_("1, gentle"), "2", "3", "4", _("5, tough")];
  return (
    <Dialog title={_("Choose a game")} onClose={() => chooser.close()} foot={foot}>
      <Form id={formId} class="stack" onSend={() => chooser.submit(draft.value)}>
        <label class="choice">
          {_("Level")}
          <select
            value={level ?? ""}
            disabled={!rules}
            onChange={(event) => {
              draft.value = { ...draft.value, level: Number(event.currentTarget.value) || null };
            }}
          >
            <option value="">{adapts ? _("Fits me") : _("Any")}</option>
            {levels.map((words, below) => (
              <option key={words} value={below + 1}>
                {words}
              </option>
            ))}
          </select>
        </label>
        <fieldset aria-label={_("Game")}>
          {adapts && option(_("Whatever fits me"), !rules, undefined)}
          {games.map((each) => option(each.words, each === game && !isOwn.value, each.rules))}
          {option(
            _("My own rules"),
            Boolean(rules && (!game || isOwn.value)),
            rules ?? standard,
            true,
          )}
        </fieldset>
        <details
          open={isUnfolded.value}
          onToggle={({ currentTarget }) => {
            isUnfolded.value = currentTarget.open;
            currentTarget.scrollIntoView({ block: "nearest" });
          }}
        >
          <summary>{_("More choices")}</summary>
          {rules && <OwnRules draft={draft} rules={rules} offered={offered} />}
          {adapts && (
            <Tick
              label={_("Show a clock")}
              value={binding(Boolean(clock), (on) => (draft.value = { ...draft.value, clock: on }))}
            />
          )}
        </details>
      </Form>
    </Dialog>
  );
}

function OwnRules(props: { draft: Signal<Choice>; rules: Api.Rules; offered: Api.Choices }) {
  const { draft, rules, offered } = props;
  const change = (changes: Partial<Api.Rules>) => {
    draft.value = { ...draft.value, rules: { ...rules, ...changes } };
  };
  const range = rules.deck.match(/^(\d+)-(\d+)$/)?.slice(1);
  // The ends are held as they are typed, since the smaller may pass the larger on the way.
  const ends = useSignal(range ?? ["1", "20"]);
  const deckOf = (typed: string[]) =>
    typed
      .map(Number)
      .sort((a, b) => a - b)
      .join("-");

  const end = (place: number) =>
    binding(ends.value[place], (typed) => {
      ends.value = ends.value.map((old, at) => (at === place ? typed : old));
      if (/^\d*$/.test(typed)) change({ deck: deckOf(ends.value) });
    });
  const sizes = [...Array(offered.most_cards + 1).keys()].slice(FEWEST_CARDS).map(String);
  const signs: Record<Sign, string> = {
    "+": _("+ add"),
    "-": _("− subtract"),
    "*": _("× multiply"),
    "/": _("÷ divide"),
  };
  const withSign = (sign: string, on: boolean) =>
    Object.keys(SIGNS).filter((each) => (each === sign ? on : rules.operations.includes(each)));
  return (
    <div class="stack">
      <div class="fields">
        <SelectField
          label={_("Numbers on the cards")}
          options={[...offered.decks, ["", _("Other numbers")]]}
          value={range ? "" : rules.deck}
          onChoose={(deck) => change({ deck: deck || deckOf(ends.value) })}
        />
        {range && <Field label={_("Smallest")} value={end(0)} {...NUMBER_BOX} required />}
        {range && <Field label={_("Largest")} value={end(1)} {...NUMBER_BOX} required />}
        <SelectField
          label={_("Cards in a hand")}
          options={sizes.map((size) => [size, size])}
          value={Math.max(FEWEST_CARDS, rules.hand_size)}
          onChoose={(size) => change({ hand_size: Number(size) })}
        />
        <Field
          label={_("Fixed target")}
          placeholder={_("none")}
          value={binding(String(rules.target ?? ""), (target) =>
            change({ target: target ? Number(target) : null }),
          )}
          {...NUMBER_BOX}
        />
        <SelectField
          label={_("Practise")}
          options={[["", _("Anything")], ...Object.entries(offered.strategies)]}
          value={draft.value.strategy}
          onChoose={(strategy) => (draft.value = { ...draft.value, strategy: strategy || null })}
        />
      </div>
      <fieldset class="fields" aria-label={_("Signs and numbers")}>
        {Object.entries(signs).map(([sign, label]) => (
          <Tick
            key={sign}
            label={label}
            disabled={rules.operations === sign}
            value={binding(rules.operations.includes(sign), (on) =>
              change({ operations: withSign(sign, on).join("") }),
            )}
          />
        ))}
        <Tick
          label={_("Fractions")}
          value={binding(rules.fractions, (fractions) => change({ fractions }))}
        />
        <Tick
          label={_("Negatives")}
          value={binding(rules.negatives, (negatives) => change({ negatives }))}
        />
      </fieldset>
    </div>
  );
}
