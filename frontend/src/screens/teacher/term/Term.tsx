// The class over time: who needs help, what goes wrong, and each pupil's marks by week.

import { Download } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../engine/ask";
import { _, locale, pgettext } from "../../../i18n";
import { dayInWords } from "../../../stores/days";
import { Button } from "../../../ui/Button";
import { saveFile } from "../../../ui/files";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { Fold, Page, Panel } from "../parts";
import { school } from "../school/school";
import { Bars, Trend } from "./charts";
import { Needs, WORKS_IN_TREND } from "./Needs";
import { Removed } from "./Removed";
import styles from "./Term.module.css";
import { WorkList } from "./WorkList";

const MISTAKES_CHARTED = 5;
const WEEKS_IN_VIEW = 12;

function inWords({ right, asked, missing }: Api.Week): string {
  if (!asked) return missing ? pgettext("nothing handed in", "None") : "";
  return missing
    ? _("{right} of {asked}, and {missing} not handed in", { right, asked, missing })
    : _("{right} of {asked}", { right, asked });
}

export function shade({ right, asked }: { right: number; asked: number }): string | undefined {
  if (!asked) return undefined;
  return right >= 0.8 * asked ? styles.good : right >= 0.5 * asked ? styles.fair : styles.poor;
}

function Grid({ kept: { record, view } }: { kept: Api.KeptClass }) {
  // A year is slow to lay out, so the weeks that are scrolled out of view wait for the first paint.
  const [drawn, setDrawn] = useState(WEEKS_IN_VIEW);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => setDrawn(Infinity), []);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(scroller.current.scrollWidth, 0);
  }, [drawn]);
  const shown = <Week,>(latestFirst: Week[]) => latestFirst.slice(0, drawn).reverse();
  const save = async () =>
    saveFile(
      `Krypto ${view.name}.xlsx`,
      await ask("teacher/class/term.xlsx", { record, language: locale() }),
    );
  const tools = (
    <Button onPress={() => school.act(save)}>
      <Download />
      {_("Save as xlsx")}
    </Button>
  );
  return (
    <Panel title={_("Hands right, by week")} tools={tools}>
      <div class={styles.scrolling} ref={scroller}>
        <table class={styles.grid}>
          <thead>
            <tr>
              <th scope="col">{_("Pupil")}</th>
              {shown(view.mondays).map((monday) => (
                <th key={monday} scope="col">
                  {dayInWords(monday, "short")}
                </th>
              ))}
              <th scope="col">{_("Trend")}</th>
            </tr>
          </thead>
          <tbody>
            {view.pupils.map(({ id, label, scores, weeks }) => (
              <tr key={id}>
                <th scope="row">
                  <a class={styles.link} href={linkToJob("pupil", { id })} dir="auto">
                    {label}
                  </a>
                </th>
                {shown(weeks).map((week, place) => (
                  <td key={place} class={shade(week)}>
                    {inWords(week)}
                  </td>
                ))}
                <td>
                  <Trend scores={scores} last={WORKS_IN_TREND} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="small">
        {_("Each week is named by its Monday. “None” means that nothing was handed in.")}
      </p>
    </Panel>
  );
}

export function Term() {
  const kept = school.inHand.value;
  if (!kept?.view.works.length)
    return (
      <Page title={_("See who needs help")}>
        <p class="panel">
          {_(
            "Nothing is here yet. Set homework, or mark a quiz, and each pupil's progress appears here.",
          )}
        </p>
        {kept && <Removed view={kept.view} />}
      </Page>
    );
  const { view } = kept;
  const mistakes = view.mistakes.slice(0, MISTAKES_CHARTED);
  return (
    <Page title={_("See who needs help")}>
      <div class={layout.columns}>
        {view.pupils.length > 0 && <Needs view={view} />}
        <div class="stack">
          <Bars
            title={_("Commonest slips")}
            bars={view.slips.map(([label, size]) => ({ label, size }))}
          />
          <Bars
            title={_("Commonest mistakes")}
            bars={mistakes.map(({ title, count }) => ({ label: title, size: count }))}
          />
        </div>
      </div>
      {view.pupils.length > 0 && <Grid kept={kept} />}
      <div class={`panel ${layout.slim}`}>
        <Fold title={_("All the work")} open={!view.pupils.length}>
          <WorkList works={view.works} />
        </Fold>
      </div>
      <Removed view={view} />
    </Page>
  );
}
