import { Board } from "../board.js";
import { changed, element, find, setText, show } from "../dom.js";
import { readForm, writeForm } from "../forms.js";
import { openHand } from "../hand.js";
import { linked } from "../links.js";
import { celebrate } from "../motion.js";
import { Page } from "../page.js";
import { persist, send, takeSeat } from "../rooms/connection.js";
import { joinRoom, watchRoom } from "../rooms/routes.js";
import { drawScoreboard } from "../rooms/scoreboard.js";
import { keepTicket, randomId, ticketFor } from "../rooms/tickets.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../hand.js").Hand & {number?: number}} Hand */
/** @typedef {{error: string, hand: Hand | null, seat: import("../rooms/connection.js").Seat | null}} State */

const SCORES_SHOWN = 5;

/** @param {Api.RoomView} room */
const me = ({ players, you }) => players.find((player) => player.seat === you?.seat);

/** What the player can do just now. @param {State} state */
function turnIn({ seat, hand }) {
  const room = seat?.room;
  if (!room || !hand || hand.number !== room.hand) return "wait";
  if (me(room)?.solved || hand.position.message.correct) return "done";
  if (!room.puzzle) return "wait";
  if (room.you?.benched) return "sit out";
  if (room.mode !== "tournament" || room.caller === room.you?.seat) return "play";
  return room.caller === null ? "call" : "wait";
}

/** What the board says, which is about the cards only while they can be played. @param {State} state @param {Hand} hand */
function messageFor(state, { position: { message } }) {
  const turn = turnIn(state);
  if (turn === "play" || message.correct) return message;
  if (turn === "done") return { message: "You solved it.", correct: true };
  if (turn === "sit out") return { message: "You sit this hand out." };
  if (turn === "call")
    return { message: "When you see how, call Krypto. Then you have 30 seconds." };
  return message.reason ? message : { message: "" };
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {State} */
  const state = { error: "", hand: null, seat: null };
  const page = new Page(signal, state);
  const board = new Board(page, judge, { isOpen: () => turnIn(state) === "play" });
  const form = find("#join", HTMLFormElement);

  async function join() {
    const { name, code: typed } = readForm(form);
    const code = typed.replace(/\s/g, "").toUpperCase();
    // The key outlives a reload, so a join whose reply was lost does not take a second seat.
    const key = recall("joining", /^.{16,100}$/, randomId());
    remember("joining", key);
    const ticket =
      ticketFor("player", code) ?? (await persist(page, () => joinRoom(code, { name, key })));
    remember("joining", randomId());
    await enter(keepTicket("player", ticket));
  }

  /** @param {Api.Ticket} ticket */
  function enter(ticket) {
    state.hand = null;
    return takeSeat(page, "player", ticket, prepare);
  }

  /** @param {Api.RoomView} room */
  async function prepare(room) {
    if (room.puzzle && state.hand?.number !== room.hand) {
      const opened = await openHand(room.puzzle, state.hand, `${room.code}.${room.hand}`);
      state.hand = { ...opened, number: room.hand };
    }
  }

  /** @param {Hand} hand @param {string} [answer] */
  async function judge({ position, number }, answer) {
    const { seat } = state;
    const verdict = await send(page, {
      type: "answer",
      moves: position.moves,
      answer,
      hand: number,
    });
    if (!seat || !verdict) return;
    position.message = { ...verdict, typed: answer };
    if (!verdict.correct) return;
    position.effects.push(() => celebrate(element("#board")));
    page.draw();
    // Scores reach a large room a little late, but a player's own should show at once.
    const room = await watchRoom(seat.ticket, signal);
    if (room.version > (seat.room?.version ?? 0)) [seat.room, seat.heard] = [room, Date.now()];
  }

  page.views.push(() => {
    const { seat, hand } = state;
    const [room, turn] = [seat?.room, turnIn(state)];
    show("#entrance", !seat);
    show("#room", seat);
    const onTable = room && hand?.number === room.hand && (room.puzzle || room.outcome);
    for (const part of ["#table", "#work"]) show(part, onTable);
    if (!seat || !room) return;
    drawScoreboard(room, seat.heard, SCORES_SHOWN);
    const [name, asked] = [me(room)?.name, room.you?.asked_name];
    setText(
      "#me",
      asked ? `You are ${name} until your teacher approves “${asked}”.` : `You are ${name}.`,
    );
    show("#call", turn === "call");
    board.draw(hand ? messageFor(state, hand) : undefined);
    // Only a new turn moves the focus. Another player's score must not, as that scrolls a phone.
    if (!changed("#table", [hand?.name, turn])) return;
    if (turn === "play") board.focus();
    if (turn === "call") element("#call").focus();
  });

  page.onPress(form, join);
  page.onPress("#call", () => send(page, { type: "call", hand: state.hand?.number }));
  page.every(250);
  writeForm(form, { code: linked("room") });
  const known = ticketFor("player", linked("room"));
  page.run(() => known && enter(known));
}
