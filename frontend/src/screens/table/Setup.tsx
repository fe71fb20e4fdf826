// Choosing a game. What was chosen last is there already, so it takes one press to play.

import { Play } from "lucide-preact";
import { _, ngettext } from "../../i18n";
import { Button } from "../../ui/Button";
import { binding, Tick } from "../../ui/fields";
import { type Options, Select, SelectField } from "../../ui/Select";
import { Sheet } from "../../ui/Table";
import { robots } from "../race/Robot";
import { COLOURS, nameOfSeat } from "./seats";
import { type Setup as Chosen, PLAYER_COUNTS, type TableStore } from "./store";
import styles from "./Tabletop.module.css";

type Player = Chosen["players"][number];

export function Facing({ store }: { store: TableStore }) {
  const isRound = binding(store.setup.value.isRound, (isRound) => store.choose({ isRound }));
  return <Tick label={_("We sit round the screen")} value={isRound} />;
}

export function Setup({ store }: { store: TableStore }) {
  const { players, cards, firstTo } = store.setup.value;
  const handicaps: Options = Object.entries(store.handicaps.value);
  const change = (place: number, changes: Partial<Player>) =>
    store.choose({
      players: players.map((each, at) => (at === place ? { ...each, ...changes } : each)),
    });
  const kinds: Options = [
    ["", _("A person")],
    ...Object.entries(robots()).map(([strength, { name }]) => [strength, name] as const),
  ];
  const goals = [3, 5, 10].map(
    (count) => [count, ngettext("First to {count} hand", "First to {count} hands", count)] as const,
  );
  return (
    <Sheet>
      <div class={`row ${styles.counts}`} role="group" aria-label={_("Players")}>
        {PLAYER_COUNTS.map((count) => (
          <button
            key={count}
            type="button"
            aria-pressed={count === players.length}
            onClick={() => store.choose({ players: store.playersFor(count) })}
          >
            {ngettext("{count} player", "{count} players", count)}
          </button>
        ))}
      </div>
      <SelectField
        label={_("Cards")}
        options={[
          ["shared", _("One hand for everyone")],
          ["private", _("A hand each, at our own levels")],
          ["real", _("Real cards: just keep score")],
        ]}
        value={cards}
        onChoose={(chosen) => store.choose({ cards: chosen as Chosen["cards"] })}
      />
      {cards === "shared" && (
        <Select
          label={_("Level")}
          options={handicaps}
          value={players[0].handicap}
          onChoose={(handicap) => change(0, { handicap })}
        />
      )}
      {cards === "private" &&
        players.map(({ handicap }, place) => (
          <div key={place} class={styles.player} style={{ "--colour": COLOURS[place] }}>
            <b>{nameOfSeat(place + 1)}</b>
            <Select
              label={_("Level of {name}", { name: nameOfSeat(place + 1) })}
              options={handicaps}
              value={handicap}
              onChoose={(chosen) => change(place, { handicap: chosen })}
            />
          </div>
        ))}
      <Button class={`primary ${styles.start}`} onPress={() => store.begin()}>
        <Play />
        {_("Start")}
      </Button>
      <details>
        <summary>{_("Length, robots and seating")}</summary>
        <div class="stack">
          <Select
            label={_("Length")}
            options={[...goals, ["", _("Tournament: ten hands")]]}
            value={firstTo}
            onChoose={(chosen) => store.choose({ firstTo: Number(chosen) || null })}
          />
          {cards !== "real" &&
            players.slice(1).map(({ robot }, before) => (
              <div key={before} class={styles.player} style={{ "--colour": COLOURS[before + 1] }}>
                <b>{nameOfSeat(before + 2)}</b>
                <Select
                  label={_("Who plays {name}", { name: nameOfSeat(before + 2) })}
                  options={kinds}
                  value={robot}
                  onChoose={(chosen) =>
                    change(before + 1, { robot: (chosen || null) as Player["robot"] })
                  }
                />
              </div>
            ))}
          <Facing store={store} />
        </div>
      </details>
      <p class="small">
        {_(
          "Press Krypto! when you know how to make the target. You then have 30 seconds to show it, or you lose a point.",
        )}
      </p>
    </Sheet>
  );
}
