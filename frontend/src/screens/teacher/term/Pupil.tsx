// One pupil: their trend, what they are stuck on, and each piece of their work.

import { _ } from "../../../i18n";
import { linked } from "../../../stores/address";
import { dayInWords } from "../../../stores/days";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { MoveToClass, Page, Panel } from "../parts";
import { LevelChoice } from "../pupils/Pupils";
import { school } from "../school/school";
import { Trend } from "./charts";
import { AcceptMove } from "./Needs";
import { Gone } from "./Removed";
import { shade } from "./Term";
import styles from "./Term.module.css";

const WORKS_CHARTED = 20;

export function Pupil() {
  const view = school.inHand.value?.view;
  const pupil = view?.pupils.find(({ id }) => id === linked("id"));
  if (!view || !pupil) return <Gone />;
  const { id, label, advice, scores } = pupil;
  return (
    <Page title={label} tabTitle={_("Pupil")} tools={<LevelChoice pupil={pupil} />}>
      <div class={layout.columns}>
        <Panel title={_("Hands right")}>
          <Trend scores={scores} last={WORKS_CHARTED} large />
          <p>
            {advice.evidence ?? _("There is advice once they have done eight hands at this level.")}
          </p>
          {advice.troubles.map((trouble) => (
            <p key={trouble} class="small">
              {trouble}
            </p>
          ))}
          <div class={`row ${layout.level}`}>
            <AcceptMove pupil={pupil} />
            <MoveToClass id={id} name={label} view={view} />
          </div>
        </Panel>
        <Panel title={_("Their work")}>
          <ul class={layout.list}>
            {scores.map(({ work: key, right, asked }) => {
              const work = view.works.find((each) => each.id === key) as Api.WorkView;
              return (
                <li key={key}>
                  <span class={layout.title}>
                    <a
                      class={styles.link}
                      href={linkToJob("work", { id: key, pupil: id })}
                      dir="auto"
                    >
                      {work.name}
                    </a>{" "}
                    <span class="small">{dayInWords(work.day)}</span>
                  </span>
                  <span class={`${styles.badge} ${shade({ right, asked }) ?? styles.plain}`}>
                    {asked ? _("{right} of {asked}", { right, asked }) : _("Not handed in")}
                  </span>
                </li>
              );
            })}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}
