// What a link to a room opens on the static site.

import { KeyRound, Presentation } from "lucide-preact";
import { _ } from "../../i18n";
import { linkTo } from "../../stores/address";
import { Frame } from "../../ui/Frame";
import { Menu, MenuLink } from "../../ui/Menu";

export default function NoRooms() {
  return (
    <Frame title={_("Live rooms")} under="together">
      <div class="panel stack">
        <h1>{_("Live rooms need a server")}</h1>
        <p>{_("This copy of Krypto has none, but a class game works without one.")}</p>
        <p>
          {_("To join a room, go to the address on your teacher's screen, or scan its QR code.")}
        </p>
        <p>
          {_("To host one, install Krypto on a computer on the class's network, and run this:")}
        </p>
        <code>krypto serve --lan</code>
        <Menu>
          <MenuLink icon={KeyRound} label={_("Join a class game")} href={linkTo("class")} />
          <MenuLink icon={Presentation} label={_("Lead a class game")} href={linkTo("lead")} />
        </Menu>
      </div>
    </Frame>
  );
}
