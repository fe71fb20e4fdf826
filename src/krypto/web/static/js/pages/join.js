import * as api from "../api.js";
import { Board } from "../board.js";
import { attempt, field, find, on, showTrouble } from "../dom.js";
import { linked } from "../links.js";
import { celebrate } from "../motion.js";
import { Connection, persist } from "../rooms/connection.js";
import { setText, showScoreboard } from "../rooms/scoreboard.js";
import { dropTicket, keepTicket, randomId, ticketFor } from "../rooms/tickets.js";
import { recall, remember } from "../storage.js";
import { tell, tellVerdict } from "../views.js";

const SCORES_SHOWN = 5;

const form = find("#join", HTMLFormElement);
const board = new Board(answer);
/** @type {Connection} */
let line;
/** The number of the hand on the board. */
let hand = 0;

async function join() {
  const code = field(form, "code").value.replace(/\s/g, "").toUpperCase();
  // The key outlives a reload, so a join whose reply was lost does not take a second seat.
  const key = recall("joining", "string", randomId());
  remember("joining", key);
  const name = field(form, "name").value;
  const ticket =
    ticketFor("player", code) ?? (await persist(() => api.joinRoom(code, { name, key })));
  remember("joining", randomId());
  await enter(keepTicket("player", ticket));
}

/** @param {api.Ticket} ticket */
async function enter(ticket) {
  if (line?.ticket.token === ticket.token) return;
  history.replaceState(null, "", `?room=${ticket.code}`);
  [find("#entrance").hidden, find("#room").hidden] = [true, false];
  [line, hand] = [new Connection(ticket, "player"), 0];
  const farewell = await line.watch(show);
  dropTicket("player", ticket.code);
  [find("#entrance").hidden, find("#room").hidden] = [false, true];
  showTrouble(farewell);
}

/** The host's ticket, if this is the player's own race against a computer. */
function ownRace() {
  const race = recall(
    "race",
    { code: "string", token: "string" },
    /** @type {api.Ticket?} */ (null),
  );
  return race?.code === line.ticket.code ? race : null;
}

/** @param {api.Room} room */
async function show(room) {
  const me = room.players.find((player) => player.seat === room.you?.seat);
  const waiting = room.you?.asked_name
    ? ` until your teacher approves “${room.you.asked_name}”`
    : "";
  showScoreboard(room, SCORES_SHOWN);
  setText(find("#me"), `You are ${me?.name}${waiting}.`);
  find("#table").hidden = find("#work").hidden =
    !room.puzzle && !(room.outcome && hand === room.hand);
  find("#again").hidden = !(ownRace() && room.phase === "over");
  find("#skip").hidden = !(ownRace() && room.puzzle);
  const isNew = room.puzzle && hand !== room.hand;
  if (room.puzzle && isNew) {
    await board.show(room.puzzle, `work.${room.code}.${room.hand}`);
    find("#instructions").textContent = room.puzzle.instructions;
    hand = room.hand;
  }
  const mayCall = room.mode === "tournament" && room.caller === null && !room.you?.benched;
  const mayPlay = room.mode === "tournament" ? room.caller === me?.seat : !me?.solved;
  find("#call").hidden = !(room.puzzle && mayCall);
  board.lock(!(room.puzzle && mayPlay));
  if (!isNew && !(room.puzzle && mayPlay && document.activeElement === document.body)) return;
  if (room.you?.benched) tell(board.message, "", "You sit this hand out.");
  else if (mayCall)
    tell(board.message, "", "When you see how, call Krypto. Then you have 30 seconds.");
  if (mayCall) find("#call").focus();
  else board.focus();
}

/** @param {string} text @param {boolean} typed */
async function answer(text, typed) {
  const sentFor = hand;
  const verdict = await line.send("answer", { answer: text, hand });
  if (hand !== sentFor) return;
  tellVerdict(board.message, typed ? text : null, verdict);
  if (!verdict.correct) return;
  board.lock(true);
  celebrate(board.root);
  // Scores reach a large room a little late, but a player's own should show at once.
  const room = await api.watchRoom(line.ticket, undefined);
  if (room.version > (line.room?.version ?? 0)) showScoreboard(room, SCORES_SHOWN);
}

on(form, "submit", join);
on("#call", "click", () => line.send("call", { hand }));
on("#skip", "click", () =>
  api.command(ownRace() ?? line.ticket, { id: randomId(), type: "skip", hand }),
);

const known = ticketFor("player", linked("room"));
field(form, "code").value = linked("room") ?? "";
find("#entrance").hidden = false;
if (known) attempt(() => enter(known));
