// Two to four players round one device. The first to call "Krypto!" has the board.

import { useComputed, useSignal } from "@preact/signals";
import { ArrowRight, Check, Flag, Lightbulb, Pause, SkipForward, Trophy, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { action, Board } from "../../board/Board";
import { Switches } from "../../board/More";
import { celebrate } from "../../board/Win";
import { _, listed, ngettext } from "../../i18n";
import { linkTo } from "../../stores/address";
import { useStore } from "../../stores/screen";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FocusedHeading } from "../../ui/FocusedHeading";
import { Menu, MenuButton } from "../../ui/Menu";
import { clockFace, unbroken } from "../../ui/maths";
import { useSettling } from "../../ui/settling";
import { playSound } from "../../ui/sound";
import { chip, Sheet, Table } from "../../ui/Table";
import { robots } from "../race/Robot";
import { CheckHand } from "./CheckHand";
import { Seat, TwoWayHand } from "./Seat";
import { Facing, Setup } from "./Setup";
import { COLOURS, nameOfSeat, type Turn, turnOf } from "./seats";
import { TableStore } from "./store";
import styles from "./Tabletop.module.css";
import { Turned } from "./Turned";

interface Props {
  store: TableStore;
  view: Api.TableView;
}

const LATE_FINGERS = 500; // milliseconds
const SMALL = "(max-width: 599px), (max-height: 599px)";
const EDGES: [Turn, string][] = [
  [0, styles.bottom],
  [180, styles.top],
  [90, styles.left],
  [270, styles.right],
];

function nameAt({ seats }: Api.TableView, seat: number): string {
  const { robot } = seats[seat - 1];
  return robot ? robots()[robot].name : nameOfSeat(seat);
}

function useTurns(store: TableStore): (seat: number) => Turn {
  const isSmall = useSignal(matchMedia(SMALL).matches);
  useLayoutEffect(() => {
    const [query, hear] = [matchMedia(SMALL), () => (isSmall.value = matchMedia(SMALL).matches)];
    query.addEventListener("change", hear);
    return () => query.removeEventListener("change", hear);
  }, []);
  return (seat) => turnOf(seat, store.setup.value.isRound, isSmall.value);
}

/** Whole seconds until a time on the table's clock. Only their change redraws anything. */
function useSecondsTo(store: TableStore, time: (view: Api.TableView) => number | null): number {
  return useComputed(() => {
    const until = store.view.value && time(store.view.value);
    return Math.max(0, Math.ceil(((until ?? 0) - store.clock.value) / 1000));
  }).value;
}

function TimeLeft({ store }: { store: TableStore }) {
  return (
    <span class="numerals" role="timer" aria-label={_("Time left")}>
      {clockFace(useSecondsTo(store, ({ deadline }) => deadline))}
    </span>
  );
}

function newsOf({ store, view }: Props): string {
  const { outcome, won_by, missed } = view;
  const proposal = store.proposal.value;
  if (proposal)
    return proposal.type === "hint"
      ? _("A hint? Everyone must agree.")
      : _("Pass this hand? Everyone must agree.");
  if (won_by) return _("{name} won the hand.", { name: nameAt(view, won_by) });
  const name = missed ? nameAt(view, missed) : "";
  if (outcome === "failed-call") return _("{name} missed, and sits out a new hand.", { name });
  if (outcome === "out-of-time") return _("Time is up, so there is a new hand.");
  if (outcome) return _("Nobody won that hand.");
  if (!missed) return "";
  return view.seats[missed - 1].sits_out
    ? _("{name} missed. The others go on.", { name })
    : _("Everyone has missed, so all may call again.");
}

function Middle({ store, view, countdown }: Props & { countdown: number }) {
  const { cards, isRound } = store.setup.value;
  const [{ puzzle, hint, way }] = view.seats;
  const said = cards === "shared" && !isRound && !countdown && (way ?? hint);
  return (
    <div class={styles.middle}>
      {countdown > 0 && (
        <p class={`numerals ${styles.countdown}`} role="timer" aria-label={_("Get ready")}>
          {countdown}
        </p>
      )}
      {!countdown && cards === "shared" && store.dialog.value !== "pause" && (
        <TwoWayHand puzzle={puzzle} />
      )}
      <p role="status" class={styles.news}>
        {newsOf({ store, view }) || null}
        {said && <span class={styles.shared}> {unbroken(said)}</span>}
      </p>
      {store.proposal.value && (
        <Button class={chip} onPress={() => (store.proposal.value = null)}>
          <X />
          {_("No, play on")}
        </Button>
      )}
      {view.outcome && (
        <Button class={action} onPress={() => store.take({ type: "deal" })}>
          {_("Next hand")}
          <ArrowRight strokeWidth={3} />
        </Button>
      )}
      {cards === "real" && !countdown && !view.outcome && !store.proposal.value && (
        <Button class={chip} onPress={() => (store.dialog.value = "check")}>
          {_("Can it be done?")}
        </Button>
      )}
    </div>
  );
}

function Felt({ store, view }: Props) {
  const [turnAt, countdown] = [useTurns(store), useSecondsTo(store, ({ started }) => started)];
  const isDealt = !countdown && store.dialog.value !== "pause";
  const { cards, isRound } = store.setup.value;
  return (
    <div
      class={`${styles.felt} ${cards === "private" ? styles.private : ""} ${isRound ? styles.round : ""}`}
    >
      <Middle store={store} view={view} countdown={countdown} />
      {EDGES.map(([turn, edge]) => {
        const seats = view.seats.filter(({ seat }) => turnAt(seat) === turn);
        return (
          seats.length > 0 && (
            <Turned
              key={turn}
              turn={turn}
              class={`${edge} ${seats.length > 2 ? styles.crowded : ""}`}
            >
              <div class={styles.edge}>
                {seats.map((player) => (
                  <Seat
                    key={player.seat}
                    store={store}
                    view={view}
                    player={player}
                    isDealt={isDealt}
                  />
                ))}
              </div>
            </Turned>
          )
        );
      })}
    </div>
  );
}

function Calling({ store, view, seat }: Props & { seat: number }) {
  const [turn, hand] = [useTurns(store)(seat), store.hand.value];
  const settle = (type: "right" | "wrong") => store.take({ type, seat });
  const giveUp = <MenuButton icon={Flag} label={_("Give up")} onPress={() => settle("wrong")} />;
  // Fingers that were on their way to the other buttons must not land on the caller's board.
  const isSettling = useSettling(LATE_FINGERS);
  useLayoutEffect(() => playSound("step"), []);
  return (
    <Turned turn={turn} class={isSettling ? styles.untouchable : ""}>
      <div class={styles.caller} style={{ "--colour": COLOURS[seat - 1] }}>
        <h2>{_("{name}, show us!", { name: nameAt(view, seat) })}</h2>
        <TimeLeft store={store} />
      </div>
      {hand ? (
        store.dialog.value !== "pause" && <Board hand={hand} tool={null} more={giveUp} />
      ) : (
        <div class={styles.middle}>
          <Button class={action} onPress={() => settle("right")}>
            <Check strokeWidth={3} />
            {_("That is right")}
          </Button>
          <Button class={chip} onPress={() => settle("wrong")}>
            <X />
            {_("That is wrong")}
          </Button>
        </div>
      )}
    </Turned>
  );
}

function Winner({ store, view }: Props) {
  const names = listed(view.winners.map((seat) => nameAt(view, seat)));
  const way = store.setup.value.cards !== "real" && view.seats[(view.won_by ?? 1) - 1].way;
  return (
    <Sheet>
      <Trophy class={styles.trophy} />
      <FocusedHeading class="centred">
        {ngettext("{names} wins!", "{names} share the win!", view.winners.length, { names })}
      </FocusedHeading>
      {way && <p class="centred small">{_("The last hand: {way}", { way })}</p>}
      <ol class={styles.standings}>
        {[...view.seats]
          .sort((a, b) => b.score - a.score)
          .map(({ seat, score }) => (
            <li key={seat} style={{ "--colour": COLOURS[seat - 1] }}>
              {nameAt(view, seat)} <b class="numerals">{String(score).replace("-", "−")}</b>
            </li>
          ))}
      </ol>
      <Button class="primary" onPress={() => store.take({ type: "deal" })}>
        {_("Play again")}
      </Button>
      <Button onPress={() => store.leave()}>{_("Choose another game")}</Button>
    </Sheet>
  );
}

function Tools({ store, view }: Props) {
  const countdown = useSecondsTo(store, ({ started }) => started);
  const isOpen = !view.outcome && !view.caller && !countdown && !store.proposal.value;
  return (
    <div class={styles.tools}>
      {isOpen && view.deadline && <TimeLeft store={store} />}
      {store.setup.value.cards !== "real" && (
        <Button class={chip} disabled={!isOpen} onPress={() => store.propose("hint")}>
          <Lightbulb />
          <span>{_("Hint")}</span>
        </Button>
      )}
      <Button class={chip} disabled={!isOpen} onPress={() => store.propose("pass")}>
        <SkipForward />
        <span>{_("Pass")}</span>
      </Button>
      <Button class={chip} onPress={() => (store.dialog.value = "pause")}>
        <Pause />
        <span>{_("Pause")}</span>
      </Button>
    </div>
  );
}

function Paused({ store }: { store: TableStore }) {
  const resume = () => (store.dialog.value = null);
  return (
    <Dialog title={_("Paused")} onClose={resume}>
      <button type="button" class="primary" autofocus onClick={resume}>
        {_("Go on")}
      </button>
      <Button onPress={() => store.leave()}>{_("End this game")}</Button>
      <Facing store={store} />
      <Menu>
        <Switches />
      </Menu>
    </Dialog>
  );
}

export default function Tabletop() {
  const store = useStore(TableStore);
  const view = store.view.value;
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current && view?.won_by) celebrate();
    wasOpen.current = Boolean(view && !view.outcome);
  }, [view]);

  if (!view || view.winners.length)
    return (
      <Table title={_("Round one device")} back={linkTo("together")}>
        {view ? (
          <Winner store={store} view={view} />
        ) : (
          !store.isLoading.value && <Setup store={store} />
        )}
      </Table>
    );
  const { place, hands, first_to, caller } = view;
  const title = hands
    ? _("Hand {place} of {hands}", { place, hands })
    : _("First to {goal}", { goal: first_to ?? 0 });
  return (
    <Table title={title} back={linkTo("together")} corner={<Tools store={store} view={view} />}>
      {caller ? (
        <Calling key={caller} store={store} view={view} seat={caller} />
      ) : (
        <Felt store={store} view={view} />
      )}
      {store.dialog.value === "pause" && <Paused store={store} />}
      {store.dialog.value === "check" && <CheckHand store={store} />}
    </Table>
  );
}
