// How to join: the address, the code and a QR code.

import { changed, fill, find, setText, show } from "../dom.js";
import { isLocalOnly, siteUrl } from "../links.js";
import { addresses, qrPicture } from "./routes.js";

const LOOK_AGAIN = 5000;

/** @param {import("./connection.js").RoomPage} page */
export function startInvitation(page) {
  const choice = find("#networks select", HTMLSelectElement);
  /** Where other devices can reach this server. @type {string[] | null} */
  let networks = isLocalOnly() ? null : [];

  /** A laptop may change its network in the middle of a lesson. */
  async function look() {
    if (isLocalOnly()) networks = await addresses().catch(() => networks);
  }

  page.views.push(() => {
    const code = page.state.seat?.room?.code;
    if (!code) return;
    fill(choice, networks, (all) => all.map((network) => new Option(network)));
    const address = choice.value ? `${choice.value}/join` : siteUrl("join");
    const picture = qrPicture(`${address}?room=${code}`);
    if (changed("#qr", picture)) find("#qr", HTMLImageElement).src = picture;
    setText("#address", address.replace("http://", ""));
    setText("#code", code);
    show("#networks", networks && networks.length > 1);
    show("#only-here", isLocalOnly() && networks?.length === 0);
  });
  page.on(choice, "change", () => {});
  page.run(look);
  page.every(LOOK_AGAIN, () => page.state.seat?.room && look());
}
