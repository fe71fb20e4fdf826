// Who is stuck, and who is ready for harder hands.

import { _ } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { Panel } from "../parts";
import { school } from "../school/school";
import { Trend } from "./charts";
import styles from "./Term.module.css";

export const WORKS_IN_TREND = 8;

export function AcceptMove({ pupil: { id, label: name, advice } }: { pupil: Api.PupilView }) {
  const { move } = advice;
  if (!move) return null;
  const about = { name, level: move.words };
  const accept = () =>
    school.edit(_("{name} has moved to {level}.", about), {
      type: "place",
      pupil: id,
      placing: move.placing,
    });
  return (
    <Button aria-label={_("Move to {level}: {name}", about)} onPress={accept}>
      {_("Move to {level}", about)}
    </Button>
  );
}

export function Needs({ view }: { view: Api.ClassView }) {
  const pupils = view.pupils.filter(({ advice }) => advice.stuck || advice.move);
  pupils.sort((a, b) => Number(b.advice.stuck) - Number(a.advice.stuck));
  const isKnown = view.pupils.some(({ advice }) => advice.evidence);
  return (
    <Panel title={_("Who needs you")}>
      {!pupils.length && (
        <p>
          {isKnown
            ? _("Nobody is stuck.")
            : _("There is advice once a pupil has done eight hands.")}
        </p>
      )}
      <ul class={layout.list}>
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <div class={layout.title}>
              <a class={styles.link} href={linkToJob("pupil", { id: pupil.id })} dir="auto">
                {pupil.label}
              </a>{" "}
              <span class={`${styles.badge} ${pupil.advice.stuck ? styles.poor : styles.good}`}>
                {pupil.advice.stuck ? _("Stuck") : _("Ready to move up")}
              </span>
              <p class="small">{pupil.advice.evidence}</p>
              {pupil.advice.stuck && <p class="small">{pupil.advice.troubles.join("; ")}</p>}
            </div>
            <div class={styles.aside}>
              <Trend scores={pupil.scores} last={WORKS_IN_TREND} />
              <AcceptMove pupil={pupil} />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
