import { drawCards } from "../cards.js";
import { changed, element, fill, fillList, find, findAll, make, setText, show } from "../dom.js";
import { saveFile } from "../files.js";
import { readForm } from "../forms.js";
import { linked, siteUrl } from "../links.js";
import { Page } from "../page.js";
import { send, takeSeat } from "../rooms/connection.js";
import { startRoster } from "../rooms/roster.js";
import { addresses, createRoom, deleteRoom, qrPicture, roomFile } from "../rooms/routes.js";
import { drawScoreboard } from "../rooms/scoreboard.js";
import { keepTicket, ticketFor, tickets } from "../rooms/tickets.js";
import { deal, recallRules } from "../rules.js";
import { startRulesDialog } from "../rules-dialog.js";
import { recall, rememberRecent } from "../storage.js";
import { someOf } from "../views.js";

/** @typedef {{hand: number, cards: number[], target: number, instructions: string}} Stage */

const STAGE = { hand: "number", cards: ["number"], target: "number", instructions: "string" };
const SCORES_SHOWN = 40;
const ROOMS_OFFERED = 6;

const onlyHere = () => ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** The room sends no cards once a hand ends, so they are stored. @param {Api.RoomView} room @returns {Stage?} */
function stageFor({ code, hand, puzzle, target }) {
  if (target === null) return recall(`stage.${code}`, STAGE, null);
  const { cards = [], instructions = "Your cards are on your own screen." } = puzzle ?? {};
  rememberRecent(`stage.${code}`, { hand, cards, target, instructions });
  return { hand, cards, target, instructions };
}

/** @param {string} code @param {string[]} networks Where other devices can reach this server. */
function drawInvitation(code, networks) {
  const choice = find("#networks select", HTMLSelectElement);
  fill(choice, networks, (all) => all.map((network) => new Option(network)));
  const address = choice.value ? `${choice.value}/join` : siteUrl("join");
  const picture = qrPicture(`${address}?room=${code}`);
  if (changed("#qr", picture)) find("#qr", HTMLImageElement).src = picture;
  setText("#address", address.replace("http://", ""));
  setText("#code", code);
  show("#networks", networks.length > 1);
  show("#only-here", onlyHere() && !networks.length);
}

/** @param {Api.RoomView} room @param {Stage?} stage */
function drawRoom({ phase, locked, players, hand, ways, host }, stage) {
  setText("#headcount", players.length === 1 ? "1 player" : `${players.length} players`);
  setText("#start", phase === "lobby" ? "Start" : phase === "playing" ? "End hand" : "Next hand");
  show("#start", phase !== "paused" && phase !== "over");
  setText("#pause", phase === "paused" ? "Resume" : "Pause");
  show("#pause", phase !== "lobby" && phase !== "over");
  setText("#lock", locked ? "Unlock" : "Lock");
  for (const control of ["#lock", "#end"]) show(control, phase !== "over");
  show("#invitation", !locked && phase !== "over");
  element("#invitation").classList.toggle("large", phase === "lobby");
  show("#stage", stage?.hand === hand && phase !== "paused");
  drawCards("#hand", stage);
  setText("#instructions", stage?.instructions);
  const unfound = host?.solution ? [{ answer: host.solution, names: ["One way"] }] : [];
  element("#stage").classList.toggle("answered", ways.length + unfound.length > 0);
  fillList("#ways", [...ways, ...unfound], ({ answer, names }) =>
    make("li", { class: "good" }, make("strong", {}, answer), make("p", {}, someOf(names))),
  );
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const state = {
    error: "",
    seat: /** @type {import("../rooms/connection.js").Seat | null} */ (null),
    stage: /** @type {Stage | null} */ (null),
    networks: /** @type {string[] | null} */ (null),
    roster: { open: false, error: "" },
    rules: recallRules("host"),
  };
  const page = new Page(signal, state);
  startRulesDialog(page, state.rules, (choice) => deal(choice));
  startRoster(page, state.roster);
  const form = find("#create", HTMLFormElement);

  async function create() {
    const { rules, level, strategy } = state.rules.choice;
    const ticket = await createRoom({ ...readForm(form), rules, level, strategy });
    await host(keepTicket("host", ticket));
  }

  /** @param {Api.Ticket} ticket */
  function host(ticket) {
    return takeSeat(page, "host", ticket, async (room) => {
      state.networks ??= onlyHere() ? await addresses() : [];
      state.stage = stageFor(room);
    });
  }

  page.views.push(() => {
    const { seat, networks, stage } = state;
    show("#setup", !seat);
    show("#room", seat);
    fillList("#old-rooms", tickets("host").slice(0, ROOMS_OFFERED), (ticket) =>
      page.button(`Back to ${ticket.code}`, () => host(ticket)),
    );
    if (!seat?.room) return;
    drawScoreboard(seat.room, seat.heard, SCORES_SHOWN);
    drawInvitation(seat.room.code, networks ?? []);
    drawRoom(seat.room, stage);
  });

  /** @param {string | HTMLElement} control @param {(room: Api.RoomView, ticket: Api.Ticket) => unknown} action */
  const onRoom = (control, action) =>
    page.onPress(control, () => state.seat?.room && action(state.seat.room, state.seat.ticket));

  // The hand is named, so that a press that arrives late does nothing to the next one.
  onRoom("#start", ({ phase, hand }) =>
    send(page, { type: phase === "playing" ? "skip" : "start", hand }),
  );
  onRoom("#pause", ({ phase }) => send(page, { type: phase === "paused" ? "resume" : "pause" }));
  onRoom("#lock", ({ locked }) => send(page, { type: locked ? "unlock" : "lock" }));
  onRoom(
    "#end",
    () => confirm("End the game now? The scores are kept.") && send(page, { type: "end" }),
  );
  onRoom(
    "#delete",
    (_, ticket) =>
      confirm("Delete this room, with its names, scores and log?") && deleteRoom(ticket),
  );
  for (const button of findAll("[data-file]", HTMLElement)) {
    const name = button.dataset.file ?? "";
    onRoom(button, async ({ code }, ticket) =>
      saveFile(`krypto-${code}-${name}`, await roomFile(ticket, name)),
    );
  }
  page.on("#networks select", "change", () => page.draw());
  page.onPress(form, create);
  page.every(250);

  const known = ticketFor("host", linked("room"));
  if (!known && linked("room"))
    state.error = "That room was made in another browser. Only that one can host it.";
  page.run(() => known && host(known));
}
