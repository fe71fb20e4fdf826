// Adding a room's results to a class. The host's controls lead here.

import { KryptoError } from "../../../engine/errors";
import { _ } from "../../../i18n";
import { goTo, linked } from "../../../stores/address";
import { today } from "../../../stores/days";
import { roomMarks } from "../../rooms/requests";
import { ticketsFor } from "../../rooms/tickets";
import { linkToJob } from "../jobs";
import { school } from "../school/school";
import { AddToClass } from "./AddToClass";

async function addRoom(code: string): Promise<void> {
  const [ticket] = ticketsFor("host", code);
  if (!ticket) throw new KryptoError(_("This browser is not the host of that room."));
  const [players, name] = [await roomMarks(ticket), _("Room {code}", { code })];
  const { works } = await school.change(
    _("The results of {name} are added.", { name }),
    [{ type: "add room", code, name, day: today(), players }],
    () => school.realClass(),
  );
  const id = works.find(({ room }) => room === code)?.id ?? "";
  goTo(linkToJob("work", { id, room: code }), true);
}

export function Room() {
  const code = linked("room") ?? "";
  return (
    <AddToClass
      title={_("Add room {code} to the term", { code })}
      words={_(
        "This adds every game so far. You can add the room again after more games, and what you have said of its players is kept.",
      )}
      add={() => addRoom(code)}
    />
  );
}
