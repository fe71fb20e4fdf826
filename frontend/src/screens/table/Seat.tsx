// One player's edge of the table: their button, their score, and any cards of their own.

import { _ } from "../../i18n";
import { Card, Spread } from "../../ui/Card";
import { unbroken } from "../../ui/maths";
import { Robot, robots } from "../race/Robot";
import { COLOURS, KEYS, nameOfSeat } from "./seats";
import type { TableStore } from "./store";
import styles from "./Tabletop.module.css";

/** Cards that can be read from either side. */
export function TwoWayHand({ puzzle: { cards, target } }: { puzzle: Api.PuzzleView }) {
  const twoWay = (face: number) => ({
    face,
    class: `${styles.twoWay} ${face === 6 || face === 9 ? styles.underlined : ""}`,
    "data-face": face,
  });
  const label = _("Make {target} from {numbers}", { target, numbers: cards.join(", ") });
  return (
    <div class={styles.hand} role="img" aria-label={label}>
      <Spread count={cards.length + 1}>
        <Card heading={_("Make")} {...twoWay(target)} />
        {[...cards.entries()].map(([place, face]) => (
          <Card key={place} {...twoWay(face)} />
        ))}
      </Spread>
    </div>
  );
}

function wordsOn(
  store: TableStore,
  view: Api.TableView,
  { seat, sits_out }: Api.TableSeat,
): string {
  const proposal = store.proposal.value;
  if (proposal?.agreed.includes(seat)) return _("Agreed");
  if (proposal) return proposal.type === "hint" ? _("Yes, a hint") : _("Yes, pass");
  if (view.outcome) return view.won_by === seat ? _("Won it!") : "";
  if (sits_out) return _("Sits out");
  return store.hammering.value.includes(seat) ? _("Hands off!") : _("Krypto!");
}

interface Props {
  store: TableStore;
  view: Api.TableView;
  player: Api.TableSeat;
  /** Whether the cards have been turned over. */
  isDealt: boolean;
}

export function Seat({ store, view, player, isDealt }: Props) {
  const { seat, robot, score, puzzle, hint, way, sits_out } = player;
  const { cards, isRound } = store.setup.value;
  const name = robot ? robots()[robot].name : nameOfSeat(seat);
  const words = robot ? "" : wordsOn(store, view, player);
  const isIdle =
    !store.proposal.value && (sits_out || !isDealt || (view.outcome && view.won_by !== seat));
  // Those who sit side by side read what they share in the middle.
  const said = (cards === "private" || (cards === "shared" && isRound)) && isDealt && (way ?? hint);
  return (
    <section class={styles.seat} aria-label={name} style={{ "--colour": COLOURS[seat - 1] }}>
      {cards === "private" &&
        (isDealt ? <TwoWayHand puzzle={puzzle} /> : <div class={styles.hand} />)}
      {said && <p class={styles.said}>{unbroken(said)}</p>}
      <button
        type="button"
        class={`${styles.call} ${isIdle ? styles.idle : ""} ${store.pressed.value === seat ? styles.pressed : ""}`}
        aria-disabled={Boolean(robot || isIdle)}
        aria-keyshortcuts={robot ? undefined : KEYS[seat - 1]}
        onPointerDown={() => store.press(seat)}
        onClick={({ detail }) => detail || store.press(seat)}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        {robot && <Robot strength={robot} />}
        <strong class="numerals">{words}</strong>{" "}
        {words && !view.outcome && <kbd>{KEYS[seat - 1].toUpperCase()}</kbd>}
        <span class={styles.score}>
          {name} <b class="numerals">{String(score).replace("-", "−")}</b>
        </span>
      </button>
    </section>
  );
}
