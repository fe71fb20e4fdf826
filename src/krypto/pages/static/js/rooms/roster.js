// The host's dialog for players: approve and change names, set levels, remove, add computers.

import { startDialog } from "../dialog.js";
import { fillList, find, make, setText, show } from "../dom.js";
import { send } from "./connection.js";

const LEVELS = ["", "1", "2", "3", "4", "5"];

/**
 * @param {import("./connection.js").RoomPage} page
 * @param {{open: boolean, error: string}} roster The dialog's part of the page's state.
 */
export function startRoster(page, roster) {
  const dialog = startDialog(page, "#players", () =>
    Object.assign(roster, { open: false, error: "" }),
  );
  const strength = find("#strength", HTMLSelectElement);
  const seats = () => page.state.seat?.room?.players.map(({ seat }) => seat) ?? [];

  /** A row is made once, so that a name being typed is not swept away. @param {number} seat */
  function row(seat) {
    const room = page.state.seat?.room;
    const shownName = room?.players.find((player) => player.seat === seat)?.name;
    const name = make("input", { "aria-label": `Name of player ${seat}`, maxlength: "60" });
    name.value = room?.host?.asked_names[seat] ?? shownName ?? "";
    const level = make("select", { "aria-label": `Level of player ${seat}` });
    level.append(...LEVELS.map((each) => new Option(each ? `Level ${each}` : "Usual level", each)));
    level.value = String(room?.host?.levels[seat] ?? "");
    show(level, room?.private);
    const remove = make("button", { "aria-label": `Remove player ${seat}` }, "Remove");
    const rename = () => send(page, { type: "rename", seat, name: name.value });
    const setLevel = () => send(page, { type: "level", seat, level: Number(level.value) || null });
    page.listen(name, "change", () => page.act(rename, roster));
    page.listen(level, "change", () => page.act(setLevel, roster));
    page.onPress(remove, () => send(page, { type: "remove", seat }), roster);
    return make("li", { class: "row" }, name, level, remove);
  }

  const addComputer = () =>
    send(page, { type: "add-computer", strength: /** @type {any} */ (strength.value) });
  page.onPress("#add-computer", addComputer, roster);
  page.onPress("#approve", () => send(page, { type: "approve", seats: seats() }), roster);
  page.on("#players form", "submit", dialog.close);
  page.on("#manage", "click", () => {
    roster.open = true;
    find("#private-list", HTMLDetailsElement).open = false;
    dialog.open();
  });

  page.views.push(() => {
    const waiting = Object.keys(page.state.seat?.room?.host?.asked_names ?? {}).length;
    setText("#manage", waiting ? `Players (${waiting} to approve)` : "Players");
    show("#approve", waiting);
    setText("#players .problem", roster.error);
    fillList("#roster", roster.open ? seats() : [], row);
  });
}
