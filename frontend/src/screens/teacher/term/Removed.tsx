// What has been removed from a class stays in its record, until it is put back or erased.

import { _, ngettext } from "../../../i18n";
import { askWhether } from "../../../stores/question";
import { Button } from "../../../ui/Button";
import layout from "../layout.module.css";
import { Fold, Page } from "../parts";
import { school } from "../school/school";

export const remove = (id: string, name: string): Promise<void> =>
  school.edit(_("{name} is removed.", { name }), { type: "set status", id, status: "removed" });

const putBack = (id: string, name: string) =>
  school.edit(_("{name} is put back.", { name }), { type: "set status", id, status: "kept" });

async function erase(id: string, name: string): Promise<void> {
  const question = _("Erase {name} for good, with any marks? No backup will bring them back.", {
    name,
  });
  if (await askWhether(question, _("Keep"), _("Erase")))
    await school.edit(_("{name} is erased.", { name }), {
      type: "set status",
      id,
      status: "erased",
    });
}

export function Removed({ view: { removed } }: { view: Api.ClassView }) {
  if (!removed.length) return null;
  return (
    <div class={`panel ${layout.slim}`}>
      <Fold title={ngettext("{count} thing removed", "{count} things removed", removed.length)}>
        <ul class={layout.list}>
          {removed.map(({ id, name }) => (
            <li key={id}>
              <bdi class={layout.title}>{name}</bdi>
              <Button aria-label={_("Put back {name}", { name })} onPress={() => putBack(id, name)}>
                {_("Put back")}
              </Button>
              <Button aria-label={_("Erase {name}", { name })} onPress={() => erase(id, name)}>
                {_("Erase")}
              </Button>
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}

/** What stands at the address of a pupil or of work that is no longer there. */
export function Gone() {
  const view = school.inHand.value?.view;
  return <Page title={_("That is not in this class")}>{view && <Removed view={view} />}</Page>;
}
