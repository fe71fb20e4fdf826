import * as api from "../api.js";
import { Board } from "../board.js";
import { attempt, field, find, onPress, showTrouble } from "../dom.js";
import { linked } from "../links.js";
import { celebrate } from "../motion.js";
import { Connection, persist } from "../rooms/connection.js";
import { setText, showScoreboard } from "../rooms/scoreboard.js";
import { dropTicket, keepTicket, lastRace, randomId, sitAt, ticketFor } from "../rooms/tickets.js";
import { recall, remember } from "../storage.js";
import { tell, tellVerdict } from "../views.js";

const SCORES_SHOWN = 5;

const form = find("#join", HTMLFormElement);
const board = new Board(answer);
/** @type {Connection} */
let line;
/** The number of the hand on the board. */
let hand = 0;
/** What the player could do when the room last changed. */
let lastTurn = "";

async function join() {
  const code = field(form, "code").value.replace(/\s/g, "").toUpperCase();
  // The key outlives a reload, so a join whose reply was lost does not take a second seat.
  const key = recall("joining", /^.{16,100}$/, randomId());
  remember("joining", key);
  const name = field(form, "name").value;
  const ticket =
    ticketFor("player", code) ?? (await persist(() => api.joinRoom(code, { name, key })));
  remember("joining", randomId());
  await enter(keepTicket("player", ticket));
}

/** @param {api.Ticket} ticket */
async function enter(ticket) {
  sitAt(ticket);
  [find("#entrance").hidden, find("#room").hidden] = [true, false];
  [line, hand, lastTurn] = [new Connection(ticket, "player"), 0, ""];
  const farewell = await line.watch(show);
  dropTicket("player", ticket.code);
  [find("#entrance").hidden, find("#room").hidden] = [false, true];
  showTrouble(farewell);
}

/** The host's ticket, if this is the player's own race against a computer. */
const ownRace = () => (lastRace()?.code === line.ticket.code ? lastRace() : null);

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
  if (room.puzzle && hand !== room.hand) {
    await board.show(room.puzzle, `work.${room.code}.${room.hand}`);
    find("#instructions").textContent = room.puzzle.instructions;
    hand = room.hand;
  }
  const turn = turnIn(room, Boolean(me?.solved));
  find("#call").hidden = turn !== "call";
  board.lock(turn !== "play");
  // Another player's score must not move the focus, which would scroll a phone.
  if (lastTurn !== `${hand} ${turn}`) beginTurn(turn);
  lastTurn = `${hand} ${turn}`;
  await showAnAnswer(room, Boolean(me?.solved));
}

/** @param {api.Room} room @param {boolean} solved */
function turnIn({ puzzle, mode, caller, you }, solved) {
  if (!puzzle) return "wait";
  if (solved) return "done";
  if (you?.benched) return "sit out";
  if (mode !== "tournament" || caller === you?.seat) return "play";
  return caller === null ? "call" : "wait";
}

/** @param {ReturnType<typeof turnIn>} turn */
function beginTurn(turn) {
  if (turn === "play") board.invite();
  if (turn === "done" && !board.message.matches(".good"))
    tell(board.message, "good", "You solved it.");
  if (turn === "sit out") tell(board.message, "", "You sit this hand out.");
  if (turn !== "call") return;
  tell(board.message, "", "When you see how, call Krypto. Then you have 30 seconds.");
  find("#call").focus();
}

/**
 * A child racing alone has no projector to show how the hand could be done.
 * @param {api.Room} room
 * @param {boolean} solved
 */
async function showAnAnswer(room, solved) {
  const race = ownRace();
  if (!race || !room.outcome || solved) return;
  const { ways, host } = await api.watchRoom(race, undefined);
  const way = ways[0]?.answer ?? host?.solution;
  if (way) tell(board.message, "", `One way: ${way}`);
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

onPress(form, join);
onPress("#call", () => line.send("call", { hand }));
onPress("#skip", () =>
  api.command(ownRace() ?? line.ticket, { id: randomId(), type: "skip", hand }),
);

const known = ticketFor("player", linked("room"));
field(form, "code").value = linked("room") ?? "";
find("#entrance").hidden = false;
if (known) attempt(() => enter(known));
