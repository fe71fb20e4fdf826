// The Teacher page: a home, and a job at each address under it.

import { House, LockKeyhole, Undo2 } from "lucide-preact";
import type { ComponentType } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { _, locale, pgettext } from "../../i18n";
import { goTo, linked } from "../../stores/address";
import { Visit } from "../../stores/screen";
import { Button } from "../../ui/Button";
import { Frame } from "../../ui/Frame";
import { Select } from "../../ui/Select";
import { Home } from "./Home";
import { Homework } from "./homework/Homework";
import { type Job, linkToJob } from "./jobs";
import layout from "./layout.module.css";
import { Lessons } from "./lessons/Lessons";
import { Game } from "./marking/Game";
import { Marking } from "./marking/Marking";
import { Room } from "./marking/Room";
import { marking } from "./marking/store";
import { Work } from "./marking/Work";
import { loadScale } from "./placings";
import { Pupils } from "./pupils/Pupils";
import { Backup, Risks } from "./safety/Backup";
import { Lock } from "./safety/Lock";
import { isLocked, pin } from "./safety/lock";
import { endSitting, isReady, sitDown } from "./safety/sitting";
import { school } from "./school/school";
import { Deck } from "./sheets/Deck";
import { Worksheets } from "./sheets/Worksheets";
import styles from "./Teacher.module.css";
import { Pupil } from "./term/Pupil";
import { Term } from "./term/Term";

const PAGES: Record<Job, ComponentType> = {
  home: Home,
  lessons: Lessons,
  class: Pupils,
  homework: Homework,
  marking: Marking,
  room: Room,
  game: Game,
  work: Work,
  term: Term,
  pupil: Pupil,
  worksheets: Worksheets,
  deck: Deck,
  backup: Backup,
};
/** These show nothing of any class, so they need no PIN. */
const OPEN_TO_ALL: Job[] = ["lessons", "deck"];
const NEW_CLASS = "new";

function ClassPicker({ job }: { job: Job }) {
  useContext(Visit); // The address changes within the job once a new class is made.
  const classes = school.classes.value?.map(({ view }) => [view.id, view.name] as const) ?? [];
  const isNew = job === "class" && linked("new") !== null;
  const choose = (id: string) => {
    if (id === NEW_CLASS) return goTo(linkToJob("class", { new: "" }));
    school.choose(id);
    if (isNew || job === "work" || job === "pupil") goTo(linkToJob("home"));
  };
  return classes.length ? (
    <Select
      label={_("Class")}
      options={[...classes, [NEW_CLASS, _("A new class…")]]}
      value={isNew ? NEW_CLASS : school.inHand.value?.view.id}
      onChoose={choose}
    />
  ) : null;
}

function Bar({ job }: { job: Job }) {
  const isOpen = isReady.value && !isLocked.value;
  const [step] = school.steps.value;
  return (
    <div class={styles.bar}>
      <div class={styles.tools}>
        {job !== "home" && (
          <a class="button" href={linkToJob("home")}>
            <House />
            <span>{_("Home")}</span>
          </a>
        )}
        {isOpen && <ClassPicker job={job} />}
        <p role="status" class={`small ${styles.news}`}>
          {isOpen && school.news.value}
        </p>
        {isOpen && step && (
          <button type="button" title={step.words} onClick={() => school.act(() => school.undo())}>
            <Undo2 />
            <span>{pgettext("a change to a class", "Undo")}</span>
          </button>
        )}
        {isOpen && school.real.value.some(({ view }) => view.is_private) && (
          <Button onPress={endSitting}>
            <LockKeyhole />
            <span>{_("Lock")}</span>
          </Button>
        )}
      </div>
      {isOpen && <Risks />}
    </div>
  );
}

function SampleNotice() {
  const view = school.inHand.value?.view;
  if (!view?.is_sample) return null;
  const remove = async () => {
    await school.delete(view);
    goTo(linkToJob("home"));
  };
  return (
    <div class={`row ${layout.note} ${styles.sample}`}>
      <p class={layout.title}>
        {_("This is a sample class. Its pupils and their marks are made up.")}
      </p>
      <Button onPress={() => school.act(remove)}>{_("Remove the sample")}</Button>
    </div>
  );
}

export default function Teacher() {
  useContext(Visit); // Each job is a visit of its own.
  useLayoutEffect(() => {
    const sitting = new AbortController();
    school.run(() => sitDown(sitting.signal));
    return () => sitting.abort();
  }, []);
  useLayoutEffect(() => void school.run(loadScale), [locale()]);
  useLayoutEffect(() => void school.run(() => school.reword()), [locale(), school.classes.value]);
  useLayoutEffect(() => void marking.value?.reword(), [locale()]);
  const named = linked("job") ?? "";
  const job = Object.keys(PAGES).includes(named) ? (named as Job) : "home";
  const isGuarded = !OPEN_TO_ALL.includes(job);
  const Shown = isGuarded && isLocked.value ? Lock : PAGES[job];
  const canShow = !isGuarded || isReady.value || (isLocked.value && pin.value);
  return (
    <Frame title={_("Teacher")} audience="teacher">
      <div class={styles.teacher}>
        <Bar job={job} />
        {isGuarded && !isLocked.value && <SampleNotice />}
        {canShow && <Shown key={location.search} />}
      </div>
    </Frame>
  );
}
