// The host's dialog for players: names, levels, teams, seats and computers.

import { startDialog } from "../dialog.js";
import { enable, fillList, find, findAll, make, setText, show } from "../dom.js";
import { offer } from "../forms.js";
import { counted } from "../views.js";
import { send } from "./connection.js";
import { ranked } from "./scoreboard.js";

const LEVELS = ["", "1", "2", "3", "4", "5"];
const REMOVED_LISTED = 30;
const BORDERS = 2; // pixels

/** @param {import("./connection.js").RoomPage} page */
export function startRoster(page) {
  /** `listed` changes only when the host asks, so that no name arrives under a press. */
  const roster = { error: "", listed: /** @type {number[] | null} */ (null) };
  const dialog = startDialog(page, "#players", () =>
    Object.assign(roster, { error: "", listed: null }),
  );
  const [strength, teamCount, newcomer, owner, firstUnwanted] = [
    "strength",
    "team-count",
    "newcomer",
    "owner",
    "first-unwanted",
  ].map((id) => find(`#${id}`, HTMLSelectElement));
  const list = find("#private-list", HTMLDetailsElement);
  const room = () => page.state.seat?.room;
  /** The box that holds each name that waits to be approved. @type {Map<number, HTMLTextAreaElement>} */
  const boxes = new Map();
  let boxesAreFor = room()?.code;

  /** @param {string | HTMLElement} control @param {() => Parameters<typeof send>[1]} command */
  const onPress = (control, command) => page.onPress(control, () => send(page, command()), roster);
  /** @param {HTMLElement} control @param {() => Parameters<typeof send>[1]} command */
  const onChange = (control, command) =>
    page.listen(control, "change", () => page.act(() => send(page, command()), roster));

  /** @param {string} words @param {string} label @param {Parameters<typeof onPress>[1]} command */
  function button(words, label, command) {
    const made = make("button", { type: "button", "aria-label": label }, words);
    onPress(made, command);
    return made;
  }

  /** @param {string} label @param {string[][]} options @param {number | null | undefined} chosen */
  function select(label, options, chosen) {
    const made = make("select", { "aria-label": label });
    offer(made, options);
    return Object.assign(made, { value: String(chosen ?? "") });
  }

  /** What is approved is what stands in the boxes, and a blank one refuses its name. @param {number[]} seats */
  const approval = (seats) => ({
    type: /** @type {const} */ ("approve"),
    names: seats.map((seat) => ({ seat, name: boxes.get(seat)?.value ?? "" })),
  });

  /** A row is made once, so that a name being typed is not swept away. @param {{seat: number, asked?: string}} row */
  function row({ seat, asked }) {
    const { players = [], teams = [], host } = room() ?? {};
    const player = players.find((each) => each.seat === seat);
    const name = make("textarea", {
      "aria-label": `Name of player ${seat}`,
      maxlength: "60",
      rows: "1",
      dir: "auto",
    });
    // Forming teams makes the rows again, and that must not bring back a name that was cleared.
    name.value = asked ? (boxes.get(seat)?.value ?? asked) : (player?.name ?? "");
    const parts = /** @type {HTMLElement[]} */ ([name]);
    if (asked) {
      boxes.set(seat, name);
      parts.push(
        button("Approve", `Approve player ${seat}`, () => approval([seat])),
        button("Refuse", `Refuse what player ${seat} typed`, () => ({
          type: "approve",
          names: [{ seat, name: "" }],
        })),
      );
    } else onChange(name, () => ({ type: "rename", seat, name: name.value }));
    if (room()?.private) {
      const levels = LEVELS.map((each) => [each, each ? `Level ${each}` : "Usual level"]);
      const level = select(`Level of player ${seat}`, levels, host?.levels[seat]);
      onChange(level, () => ({ type: "level", seat, level: Number(level.value) || null }));
      parts.push(level);
    }
    if (teams.length) {
      const team = select(
        `Team of player ${seat}`,
        teams.map((each, at) => [String(at), each.name]),
        player?.team,
      );
      onChange(team, () => ({ type: "team", seat, team: Number(team.value) }));
      parts.push(team);
    }
    const remove = button("Remove", `Remove player ${seat}`, () => ({ type: "remove", seat }));
    const alias = asked ? make("span", { class: "small alias" }, `Shown as ${player?.name}`) : "";
    return make("li", { class: "row" }, alias, ...parts, remove);
  }

  /** @param {Api.RemovedView} removed */
  const removedRow = ({ seat, name, score }) =>
    make(
      "li",
      { class: "row" },
      make("span", { class: "grow" }, make("bdi", {}, name), `, ${counted(score, "point")}`),
      button("Put back", `Put back player ${seat}`, () => ({ type: "restore", seats: [seat] })),
    );

  const listEveryone = () =>
    Object.assign(roster, { listed: room()?.players.map(({ seat }) => seat) ?? [] });
  const waiting = () => (roster.listed ?? []).filter((seat) => room()?.host?.asked_names[seat]);

  onPress("#add-computer", () => ({
    type: "add-computer",
    strength: /** @type {any} */ (strength.value),
  }));
  onChange(teamCount, () => ({ type: "teams", count: Number(teamCount.value) }));
  onPress("#approve", () => approval(waiting()));
  onPress("#give-seat", () => ({
    type: "give-seat",
    seat: Number(owner.value),
    newcomer: Number(newcomer.value),
  }));
  onPress("#remove-away", () => ({ type: "remove-away" }));
  onPress("#remove-onwards", () => ({
    type: "remove",
    seat: Number(firstUnwanted.value),
    onwards: true,
  }));
  onPress("#restore-all", () => ({
    type: "restore",
    seats: room()?.host?.removed.map(({ seat }) => seat) ?? [],
  }));
  page.on("#newcomers", "click", listEveryone);
  page.on(list, "toggle", () => list.open && listEveryone());
  for (const choice of [newcomer, owner, firstUnwanted]) page.on(choice, "change", () => {});
  page.on("#players form", "submit", dialog.close);
  page.on("#manage", "click", () => {
    list.open = false;
    if (boxesAreFor !== room()?.code) boxes.clear();
    boxesAreFor = room()?.code;
    teamCount.value = String(room()?.teams.length ?? 0);
    dialog.open();
  });

  page.views.push(() => {
    const { players = [], teams = [], host } = room() ?? {};
    const asking = Object.keys(host?.asked_names ?? {}).length;
    setText("#manage", asking ? `Players (${asking} to approve)` : "Players");
    setText("#players .problem", roster.error);
    const listed = players.filter(({ seat }) => roster.listed?.includes(seat));
    const rows = listed.map(({ seat }) => ({
      seat,
      asked: host?.asked_names[seat],
      teams: teams.length,
    }));
    fillList("#roster", rows, row);
    if (!roster.listed) return;
    // No part of a name may be out of sight when it is approved.
    for (const box of findAll("#roster textarea", HTMLTextAreaElement))
      if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + BORDERS}px`;

    const since = players.length - listed.length;
    enable("#approve", waiting().length);
    enable("#newcomers", since);
    setText("#newcomers", since ? `List ${since} more` : "Everyone is listed");
    const names = listed.map(({ seat, name }) => [String(seat), host?.asked_names[seat] ?? name]);
    for (const choice of [newcomer, owner, firstUnwanted])
      offer(choice, [["", "Choose…"], ...names]);
    enable("#give-seat", newcomer.value && owner.value);
    enable("#remove-onwards", firstUnwanted.value);
    const removed = ranked(host?.removed ?? []);
    show("#removed", removed.length);
    show("#restore-all", removed.length > 1);
    setText("#restore-all", `Put back all ${removed.length}`);
    fillList("#removed ul", removed.slice(0, REMOVED_LISTED), removedRow);
  });
}
