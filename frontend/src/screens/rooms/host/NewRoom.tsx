// The host's first screen: how to play, by which rules, and the rooms made before.

import { Flag, Megaphone, RadioTower, SlidersHorizontal, Trash2, Users } from "lucide-preact";
import { _, ngettext } from "../../../i18n";
import { keyOf } from "../../../stores/dealing";
import type { Choice } from "../../../stores/schemas";
import { Button, Form } from "../../../ui/Button";
import { Frame } from "../../../ui/Frame";
import { Field, Tick } from "../../../ui/fields";
import { SIGNS, type Sign } from "../../../ui/maths";
import { RulesDialog } from "../../../ui/RulesDialog";
import { SelectField } from "../../../ui/Select";
import { tickets } from "../tickets";
import styles from "./Desk.module.css";
import { DAMAGED, type HostStore } from "./store";

const ROOMS_OFFERED = 6;

const modes = () =>
  [
    [
      "everyone",
      Users,
      _("Everyone"),
      _("All solve each hand, then hunt together for its other ways."),
    ],
    ["race", Flag, _("Race"), _("The first right answer wins the hand.")],
    [
      "tournament",
      Megaphone,
      _("Tournament"),
      _("Call “Krypto!”, then show it in 30 seconds. Streaks double."),
    ],
  ] as const;

function ownRules(rules: Api.Rules, { decks }: Api.Choices) {
  const signs = [...rules.operations].map((sign) => SIGNS[sign as Sign]);
  return [
    ngettext("{count} card", "{count} cards", rules.hand_size),
    Object.fromEntries(decks)[rules.deck] ?? _("Numbers {range}", { range: rules.deck }),
    signs.join(" "),
    rules.fractions && _("Fractions"),
    rules.negatives && _("Negatives"),
    rules.target !== null && _("Make {target}", { target: rules.target }),
  ];
}

/** The choice, as a few short phrases. */
function described({ rules: chosen, level, strategy }: Choice, offered: Api.Choices): string[] {
  const rules = chosen ?? offered.presets.standard;
  const game = Object.values(offered.games).find((each) => keyOf(each.rules) === keyOf(rules));
  return [
    ...(game ? [game.words] : ownRules(rules, offered)),
    level ? _("Level {level}", { level }) : _("Any level"),
    strategy && offered.strategies[strategy],
  ].filter((phrase): phrase is string => Boolean(phrase));
}

function OldRooms({ store }: { store: HostStore }) {
  const [seat, held] = [store.seat.value, tickets("host").slice(0, ROOMS_OFFERED)];
  if (!held.length && !seat) return null;
  const [isDamaged, code] = [seat?.lost.value?.status === DAMAGED, seat?.ticket.code ?? ""];
  return (
    <section class="stack" aria-label={_("Your rooms")}>
      <h2>{_("Your rooms")}</h2>
      <div class="row">
        {held.map((ticket) => (
          <Button key={ticket.token} onPress={() => store.act(() => store.host(ticket))}>
            {_("Back to {code}", { code: ticket.code })}
          </Button>
        ))}
        {seat && (
          <Button onPress={() => store.giveUp(seat, isDamaged)}>
            <Trash2 />
            {isDamaged ? _("Delete {code}", { code }) : _("Forget {code}", { code })}
          </Button>
        )}
      </div>
    </section>
  );
}

export function NewRoom({ store }: { store: HostStore }) {
  const { setup } = store;
  const [choice, offered] = [setup.kept.choice.value, setup.offered.value];
  return (
    <Frame audience="teacher" title={_("Host a room")}>
      <div class={`stack ${styles.narrow}`}>
        <h1>{_("Host a room")}</h1>
        <Form class="stack" onSend={() => setup.makeRoom()}>
          <fieldset class={styles.modes} aria-label={_("How to play")}>
            {modes().map(([mode, Icon, name, summary]) => (
              <label key={mode} class={`panel ${setup.mode.value === mode ? styles.chosen : ""}`}>
                <Icon />
                <strong>{name}</strong>{" "}
                <input
                  type="radio"
                  name="mode"
                  checked={setup.mode.value === mode}
                  onChange={() => (setup.mode.value = mode)}
                />
                <span class="small">{summary}</span>
              </label>
            ))}
          </fieldset>
          <div class="panel row">
            <ul class={`row ${styles.rules}`} aria-label={_("Rules")}>
              {offered && described(choice, offered).map((each) => <li key={each}>{each}</li>)}
            </ul>
            <Button onPress={() => setup.chooser.open(choice)}>
              <SlidersHorizontal />
              {_("Rules and level")}
            </Button>
          </div>
          <div class={`panel ${styles.settings}`}>
            <div class="fields">
              <Field
                label={_("Hands")}
                type="number"
                min={1}
                max={1000}
                required
                value={setup.hands}
              />
              <Field
                label={_("Seconds a hand")}
                type="number"
                min={1}
                max={3600}
                placeholder={setup.mode.value === "race" ? _("No limit") : "180"}
                value={setup.seconds}
              />
              <SelectField
                label={_("Next hand")}
                options={[
                  ["", _("When I say")],
                  [10, _("After 10 seconds")],
                  [30, _("After 30 seconds")],
                ]}
                value={setup.breakSeconds.value}
                onChoose={(seconds) => (setup.breakSeconds.value = seconds)}
              />
            </div>
            <div>
              <Tick
                label={_("A different hand for each player, with one target")}
                value={setup.isPrivate}
              />
              <Tick label={_("Allow hints")} value={setup.hints} />
              <Tick
                label={_("Show made-up names until I approve the real ones")}
                value={setup.checksNames}
              />
            </div>
          </div>
          <button type="submit" class={`primary ${styles.make}`}>
            <RadioTower />
            {_("Make the room")}
          </button>
        </Form>
        <OldRooms store={store} />
      </div>
      <RulesDialog chooser={setup.chooser} />
    </Frame>
  );
}
