// What a teacher does today, and what is waiting for them.

import {
  CheckCheck,
  FileText,
  HeartHandshake,
  KeyRound,
  type LucideIcon,
  Presentation,
  Send,
  ShieldCheck,
  Spade,
  Users,
} from "lucide-preact";
import { _, ngettext } from "../../i18n";
import { linkTo } from "../../stores/address";
import { Button } from "../../ui/Button";
import styles from "./Home.module.css";
import { type Job, linkToJob } from "./jobs";
import layout from "./layout.module.css";
import { Page, Panel } from "./parts";
import { LoadBackup } from "./safety/Backup";
import { school } from "./school/school";
import { Needs } from "./term/Needs";
import { WorkList } from "./term/WorkList";

const LATEST = 4;

function Tile(props: { job: Job; icon: LucideIcon; label: string; note: string }) {
  return (
    <a class={`panel ${styles.tile}`} href={linkToJob(props.job)}>
      <props.icon />
      <strong>{props.label}</strong> <span class="small">{props.note}</span>
    </a>
  );
}

function Welcome() {
  return (
    <Panel title={_("Start with your class")}>
      <p>
        {_(
          "Paste your list of names, and Krypto keeps each pupil's level and marks on this computer. Lessons, homework and worksheets also work with no list.",
        )}
      </p>
      <div class="row">
        <a class="button primary" href={linkToJob("class")}>
          {_("Make a class")}
        </a>
        <Button onPress={() => school.act(() => school.addSample())}>
          {_("Look round a sample class")}
        </Button>
        <LoadBackup />
      </div>
    </Panel>
  );
}

export function Home() {
  const view = school.inHand.value?.view;
  const stuck = view?.pupils.filter(({ advice }) => advice.stuck).length ?? 0;
  const waiting = view?.works.filter((work) => work.unread || work.unowned) ?? [];
  const latest = view?.works.filter((work, at) => at < LATEST || waiting.includes(work)) ?? [];
  const others: [Job, LucideIcon, string][] = [
    ["class", Users, _("Pupils")],
    ["worksheets", FileText, _("Worksheets")],
    ["deck", Spade, _("Print a deck")],
    ["backup", ShieldCheck, _("Backups and PIN")],
  ];
  return (
    <Page title={_("What would you like to do?")} tabTitle={_("Teacher")}>
      <div class={styles.tiles}>
        <Tile
          job="lessons"
          icon={Presentation}
          label={_("Teach a lesson")}
          note={_("Grades 1 to 6, ready to start")}
        />
        <Tile
          job="homework"
          icon={Send}
          label={_("Set homework")}
          note={_("One link for everyone")}
        />
        <Tile
          job="marking"
          icon={CheckCheck}
          label={_("Mark what came in")}
          note={_("Codes, or a form's export")}
        />
        <Tile
          job="term"
          icon={HeartHandshake}
          label={_("See who needs help")}
          note={
            stuck
              ? ngettext("{count} pupil is stuck", "{count} pupils are stuck", stuck)
              : _("Each pupil's progress")
          }
        />
      </div>
      {!school.real.value.some((kept) => kept.view.pupils.length) && !view?.is_sample && (
        <Welcome />
      )}
      <div class="row">
        <a class="button" href={linkTo("lead")}>
          <KeyRound />
          {_("Lead a class game")}
        </a>
        {others.map(([job, Icon, label]) => (
          <a key={job} class="button" href={linkToJob(job)}>
            <Icon />
            {label}
          </a>
        ))}
      </div>
      {view && latest.length > 0 && (
        <div class={layout.columns}>
          <Panel title={_("Latest work")}>
            <WorkList works={latest} />
          </Panel>
          {view.pupils.length > 0 && <Needs view={view} />}
        </div>
      )}
    </Page>
  );
}
