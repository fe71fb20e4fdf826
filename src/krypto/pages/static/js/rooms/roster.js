// The host's dialog for players: approve and change names, set levels, remove, add computers.

import { find, make, on, onPress, Trouble } from "../dom.js";

const LEVELS = ["", "1", "2", "3", "4", "5"];

/** @param {import("./connection.js").Connection} line @returns {() => void} Brings it up to date. */
export function startRoster(line) {
  const dialog = find("#players", HTMLDialogElement);
  const list = find("#roster");
  /** Each row is made once, so that a name being typed is not swept away. @type {Map<number, Element>} */
  const rows = new Map();

  /** @param {string} type @param {object} details */
  async function send(type, details) {
    const problem = find(".problem", HTMLElement, dialog);
    try {
      problem.textContent = "";
      await line.send(type, details);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      problem.textContent = error.message;
    }
  }

  /** @param {import("../api.js").Player} player */
  function row({ seat, name }) {
    const host = line.room?.host;
    const typed = make("input", { "aria-label": `Name of player ${seat}`, maxlength: "60" });
    typed.value = host?.asked_names[seat] ?? name;
    on(typed, "change", () => send("rename", { seat, name: typed.value }));
    const level = make("select", { "aria-label": `Level of player ${seat}` });
    level.append(...LEVELS.map((each) => new Option(each ? `Level ${each}` : "Usual level", each)));
    [level.value, level.hidden] = [String(host?.levels[seat] ?? ""), !line.room?.private];
    on(level, "change", () => send("level", { seat, level: Number(level.value) || null }));
    const remove = make("button", { "aria-label": `Remove player ${seat}` }, "Remove");
    onPress(remove, () => send("remove", { seat }));
    return make("li", { class: "row" }, typed, level, remove);
  }

  function update() {
    const waiting = Object.keys(line.room?.host?.asked_names ?? {}).length;
    find("#manage").textContent = waiting ? `Players (${waiting} to approve)` : "Players";
    find("#approve").hidden = !waiting;
    if (!dialog.open) return;
    const players = line.room?.players ?? [];
    for (const [seat, old] of rows)
      if (!players.some((player) => player.seat === seat)) old.remove();
    for (const player of players) {
      if (!rows.has(player.seat)) rows.set(player.seat, list.appendChild(row(player)));
    }
  }

  on("#manage", "click", () => {
    find("#private-list", HTMLDetailsElement).open = false;
    list.replaceChildren();
    rows.clear();
    dialog.showModal();
    update();
  });
  on("#approve", "click", () => send("approve", { seats: [...rows.keys()] }));
  onPress("#add-computer", () =>
    send("add-computer", { strength: find("#strength", HTMLSelectElement).value }),
  );
  return update;
}
