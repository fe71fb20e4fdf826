import { _, ngettext } from "../../../i18n";
import { dayInWords } from "../../../stores/days";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import styles from "./Term.module.css";

export const daysInWords = ({ day, due }: Api.WorkView): string =>
  due
    ? _("Set on {day}, due on {due}", { day: dayInWords(day), due: dayInWords(due) })
    : dayInWords(day);

function WorkRow({ work }: { work: Api.WorkView }) {
  const { id, name, handed_in: done, missing, unread, unowned } = work;
  const all = done + Math.max(0, missing.length - unowned); // An unowned paper is likely theirs.
  return (
    <li>
      <div class={layout.title}>
        <a class={styles.link} href={linkToJob("work", { id })} dir="auto">
          {name}
        </a>
        <p class="small">{daysInWords(work)}</p>
      </div>
      {unread + unowned > 0 && (
        <span class={styles.badge}>
          {ngettext("{count} to settle", "{count} to settle", unread + unowned)}
        </span>
      )}
      <div class={`small ${styles.handedIn}`}>
        {missing.length
          ? _("{done} of {all} handed in", { done, all })
          : ngettext("{count} handed in", "{count} handed in", done)}
        <span>
          <i style={{ width: `${(100 * done) / (all || 1)}%` }} />
        </span>
      </div>
    </li>
  );
}

export const WorkList = ({ works }: { works: Api.WorkView[] }) => (
  <ul class={layout.list}>
    {works.map((work) => (
      <WorkRow key={work.id} work={work} />
    ))}
  </ul>
);
