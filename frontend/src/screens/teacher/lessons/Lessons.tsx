// A grade's lessons, each with its plan, sheets and homework one press away.

import { Download, Presentation, Printer } from "lucide-preact";
import { _, ngettext } from "../../../i18n";
import { linkTo } from "../../../stores/address";
import { useStore } from "../../../stores/screen";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import layout from "../layout.module.css";
import { Page, Panel } from "../parts";
import { PaperChoice } from "../sheets/Deck";
import { FollowUp } from "./FollowUp";
import { CourseStore } from "./store";

function Lesson({ store, lesson }: { store: CourseStore; lesson: Api.LessonSummary }) {
  const { name, title, aim, minutes, standards } = lesson;
  const length = ngettext("{count} minute", "{count} minutes", minutes);
  return (
    <Panel title={title} tools={<span class="small">{length}</span>}>
      <p>{aim}</p>
      <div class="small">
        {standards.map((code) => (
          <p key={code}>
            {_("Common Core {code}: {topic}", {
              code,
              topic: store.course.value?.standards[code] ?? "",
            })}
          </p>
        ))}
      </div>
      <div class="row">
        <a class="button primary" href={linkTo("lesson", { name })}>
          <Presentation />
          {_("Start")}
        </a>
        <Button onPress={() => store.downloadPlan(lesson)}>
          <Download />
          {_("The plan")}
        </Button>
      </div>
      <div class="row">
        <FollowUp lesson={lesson} />
      </div>
    </Panel>
  );
}

function ForParents({ note }: { note: string[] }) {
  return (
    <Panel title={_("Krypto: a note for parents")}>
      {note.map((words) => (
        <p key={words}>{words}</p>
      ))}
      <div class="row">
        <button type="button" onClick={() => print()}>
          <Printer />
          {_("Print the note")}
        </button>
        <CopyButton label={_("Copy the note")} text={note.join("\n\n")} />
      </div>
    </Panel>
  );
}

export function Lessons() {
  const store = useStore(CourseStore);
  const course = store.course.value;
  return (
    <Page title={_("Teach a lesson")} printed={course && <ForParents note={course.for_parents} />}>
      <p>
        {_(
          "Choose a grade, and press Start. The projector takes you through a warm-up, a worked example, two hands, partner work and an exit hand.",
        )}
      </p>
      <div class={`row ${layout.level}`}>
        <div class="row" role="group" aria-label={_("Grade")}>
          {store.grades.map((grade) => (
            <button
              key={grade}
              type="button"
              aria-pressed={grade === store.grade}
              onClick={() => store.choose(grade)}
            >
              {_("Grade {grade}", { grade })}
            </button>
          ))}
        </div>
        <PaperChoice paper={store.paper} />
      </div>
      <div class={layout.columns}>
        {course?.lessons
          .filter(({ grade }) => grade === store.grade)
          .map((lesson) => (
            <Lesson key={lesson.name} store={store} lesson={lesson} />
          ))}
      </div>
    </Page>
  );
}
