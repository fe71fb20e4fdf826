import * as api from "../api.js";
import { layOut } from "../cards.js";
import { attempt, button, field, find, make, onPress, plural, showTrouble } from "../dom.js";
import { saveFile } from "../files.js";
import { linked } from "../links.js";
import { Connection, persist } from "../rooms/connection.js";
import { startRoster } from "../rooms/roster.js";
import { showScoreboard, someOf } from "../rooms/scoreboard.js";
import { dropTicket, keepTicket, sitAt, ticketFor, tickets } from "../rooms/tickets.js";
import { RulesDialog } from "../rules.js";

const SCORES_SHOWN = 40;

const form = find("#create", HTMLFormElement);
const rules = new RulesDialog("host", api.deal);
let handOnStage = 0;

async function create() {
  const number = (/** @type {string} */ name) => Number(field(form, name).value) || null;
  const ticket = await api.createRoom({
    mode: field(form, "mode").value,
    rules: rules.choice.rules,
    level: rules.choice.level,
    strategy: rules.choice.strategy,
    hands: number("hands"),
    seconds: number("seconds"),
    break_seconds: number("break_seconds"),
    private: field(form, "private").checked,
    check_names: field(form, "check_names").checked,
  });
  await host(keepTicket("host", ticket));
}

/** @param {api.Ticket} ticket */
async function host(ticket) {
  sitAt(ticket);
  [find("#setup").hidden, find("#room").hidden] = [true, false];
  const line = new Connection(ticket, "host");
  const updateRoster = startRoster(line);
  addControls(line);
  await invite(ticket.code);
  await line.watch((room) => {
    show(room);
    updateRoster();
  });
  dropTicket("host", ticket.code);
  location.replace("/host?gone");
}

/** @param {Connection} line */
function addControls(line) {
  // The hand is named, so that a press that arrives late does nothing to the next one.
  onPress("#start", () =>
    line.send(line.room?.phase === "playing" ? "skip" : "start", { hand: line.room?.hand }),
  );
  onPress("#pause", () => line.send(line.room?.phase === "paused" ? "resume" : "pause"));
  onPress("#lock", () => line.send(line.room?.locked ? "unlock" : "lock"));
  onPress("#end", () => confirm("End the game now? The scores are kept.") && line.send("end"));
  onPress(
    "#delete",
    () =>
      confirm("Delete this room, with its names, scores and log?") && api.deleteRoom(line.ticket),
  );
  for (const each of document.querySelectorAll("[data-file]")) {
    const name = each.getAttribute("data-file") ?? "";
    onPress(`[data-file="${name}"]`, async () =>
      saveFile(`krypto-${line.ticket.code}-${name}`, await api.roomFile(line.ticket, name)),
    );
  }
}

/** @param {string} code */
async function invite(code) {
  const onlyHere = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const addresses = onlyHere ? await persist(api.addresses) : [];
  const choice = find("#networks select", HTMLSelectElement);
  choice.append(
    ...(addresses.length ? addresses : [location.origin]).map((each) => new Option(each)),
  );
  choice.onchange = () => {
    find("#address").textContent = `${choice.value.replace("http://", "")}/join`;
    find("#qr", HTMLImageElement).src = api.qrPicture(`${choice.value}/join?room=${code}`);
  };
  choice.dispatchEvent(new Event("change"));
  find("#code").textContent = code;
  find("#networks").hidden = addresses.length < 2;
  find("#only-here").hidden = !onlyHere || addresses.length > 0;
}

/** @param {api.Room} room */
function show(room) {
  const { phase } = room;
  showScoreboard(room, SCORES_SHOWN);
  find("#headcount").textContent = plural(room.players.length, "player");
  find("#start").textContent =
    phase === "lobby" ? "Start" : phase === "playing" ? "End hand" : "Next hand";
  find("#start").hidden = phase === "paused" || phase === "over";
  find("#pause").textContent = phase === "paused" ? "Resume" : "Pause";
  find("#pause").hidden = phase === "lobby" || phase === "over";
  find("#lock").textContent = room.locked ? "Unlock" : "Lock";
  find("#lock").hidden = find("#end").hidden = phase === "over";
  find("#invitation").hidden = room.locked || phase === "over";
  find("#invitation").classList.toggle("large", phase === "lobby");
  if (room.target !== null && handOnStage !== room.hand) {
    layOut(find("#hand"), room.puzzle ?? { cards: [], target: room.target });
    find("#instructions").textContent =
      room.puzzle?.instructions ?? "Your cards are on your own screen.";
    handOnStage = room.hand;
  }
  find("#stage").hidden = !room.hand || handOnStage !== room.hand || phase === "paused";
  const unfound = room.host?.solution ? [{ answer: room.host.solution, names: ["One way"] }] : [];
  const ways = [...room.ways, ...unfound].map(({ answer, names }) =>
    make("li", { class: "good" }, make("strong", {}, answer), make("p", {}, someOf(names))),
  );
  find("#ways").replaceChildren(...ways);
}

onPress(form, create);
const known = ticketFor("host", linked("room"));
const earlier = tickets("host").slice(0, 6);
find("#old-rooms").append(
  ...earlier.map((ticket) => button(`Back to ${ticket.code}`, () => host(ticket))),
);
find("#setup").hidden = false;
if (known) attempt(() => host(known));
else if (linked("gone") !== null) showTrouble("That room has been deleted.");
else if (linked("room"))
  showTrouble("That room was made in another browser. Only that one can host it.");
