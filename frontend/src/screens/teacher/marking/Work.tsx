// One piece of work: its link, what must be settled, its papers, and what they show.

import { CheckCheck, Download, Trash2 } from "lucide-preact";
import { _, listed, ngettext } from "../../../i18n";
import { goTo, linked, linkTo } from "../../../stores/address";
import { keyOf } from "../../../stores/dealing";
import { useStore } from "../../../stores/screen";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/fields";
import { SelectField } from "../../../ui/Select";
import { HomeworkLink, LONGEST_TITLE } from "../homework/Link";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { Fold, MoveToClass, NameBox, Notes, Page, Panel } from "../parts";
import { Reading } from "../reading/Reading";
import { school } from "../school/school";
import { Bars } from "../term/charts";
import { Gone, remove } from "../term/Removed";
import { daysInWords } from "../term/WorkList";
import styles from "./Marking.module.css";
import { Paper, ToSettle } from "./Papers";
import { marking } from "./store";
import { WorkStore } from "./work-store";

const HANDS_CHARTED = 8;
const HANDS_LISTED = 300;

interface Props {
  work: Api.WorkView;
  view: Api.ClassView;
}

/** What there is to say about the file that has just been marked into this work. */
function JustMarked({ work }: { work: Api.WorkView }) {
  const current = marking.value;
  const reading = current?.source.reading.value;
  if (!reading || current?.filed.value?.work !== work.id) return null;
  const leftOut = reading.homework ? [] : reading.rows.filter((row) => row.left_out);
  const rowNotes = leftOut.map(({ number, text, left_out }) =>
    _("Row {number}, “{text}”, is left out: {why}.", { number, text, why: left_out ?? "" }),
  );
  return (
    <>
      <Notes notes={[...reading.notes, ...rowNotes]} />
      {!reading.homework && (
        <div class={`panel ${layout.slim}`}>
          <Fold
            title={_("How the file was read")}
            open={current.source.isEncodingGuessed || reading.columns.some(({ offer }) => offer)}
          >
            <Problem words={current.problem.value} />
            <Reading source={current.source} of="answers" />
          </Fold>
        </div>
      )}
    </>
  );
}

function RulesChoice({ work, games }: { work: Api.WorkView; games: Api.Choices["games"] }) {
  if (!work.rules) return null;
  const choose = (game: string) =>
    school.edit(_("The work is marked again."), {
      type: "set rules",
      work: work.id,
      rules: games[game].rules,
    });
  return (
    <SelectField
      label={_("Marked by these rules, unless a hand has its own")}
      options={Object.entries(games).map(([name, { words }]) => [name, words])}
      value={Object.keys(games).find(
        (name) => keyOf(games[name].rules) === keyOf(work.rules ?? undefined),
      )}
      onChoose={choose}
    />
  );
}

/** A date is saved when the box is left, since one that is half typed is a date too. */
function DayBox(props: { label: string; day: string | null; onDone(day: string | null): unknown }) {
  const done = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    if (box.checkValidity() && box.value !== (props.day ?? "")) props.onDone(box.value || null);
  };
  return (
    <label class="field">
      {props.label}
      <input
        key={props.day}
        type="date"
        min="2000-01-01"
        max="2100-01-01"
        defaultValue={props.day ?? ""}
        onBlur={done}
      />
    </label>
  );
}

function Details({ work, view }: Props) {
  const { id, name, day, due } = work;
  const setDays = (days: { day?: string; due?: string | null }) =>
    school.edit(_("The date is changed."), { type: "set days", work: id, day, due, ...days });
  const removeIt = async () => {
    await remove(id, name);
    goTo(linkToJob("home"));
  };
  return (
    <div class={`panel ${layout.slim}`}>
      <Fold title={_("Rename, move or remove this work")}>
        <div class={`row ${layout.level}`}>
          <NameBox id={id} name={name} label={_("Title")} longest={LONGEST_TITLE} labelled />
          <DayBox
            label={_("Date")}
            day={day}
            onDone={(chosen) => chosen && setDays({ day: chosen })}
          />
          {work.homework && (
            <DayBox label={_("Due")} day={due} onDone={(chosen) => setDays({ due: chosen })} />
          )}
          <MoveToClass id={id} name={name} view={view} />
          <Button onPress={removeIt}>
            <Trash2 />
            {_("Remove")}
          </Button>
        </div>
      </Fold>
    </div>
  );
}

function Missing({ work, view }: Props) {
  const pupils = view.pupils.filter(({ id }) => work.missing.includes(id));
  if (!pupils.length) return null;
  const excuse = ({ id, label: name }: Api.PupilView) =>
    school.edit(_("{name} is excused.", { name }), { type: "excuse", work: work.id, pupil: id });
  return (
    <Panel title={_("Not handed in")}>
      <p>{listed(pupils.map(({ label }) => label))}</p>
      <Fold title={_("Excuse someone")}>
        <div class="row">
          {pupils.map((pupil) => (
            <Button key={pupil.id} onPress={() => excuse(pupil)}>
              {_("Excuse {name}", { name: pupil.label })}
            </Button>
          ))}
        </div>
      </Fold>
    </Panel>
  );
}

function Findings({ marks: { hands, mistakes } }: { marks: Api.ClassMarks }) {
  const missed = hands.filter(({ right, asked }) => right < asked).slice(0, HANDS_CHARTED);
  const solved = hands.filter(({ methods }) => methods.length).slice(0, HANDS_LISTED);
  return (
    <>
      <Bars
        title={_("Hardest hands: how many missed")}
        whole={1}
        bars={missed.map(({ hand, right, asked }) => ({
          label: hand,
          size: 1 - right / asked,
          text: _("{count} of {asked}", { count: asked - right, asked }),
        }))}
      />
      <Bars
        title={_("Commonest mistakes")}
        bars={mistakes.map(({ title, count }) => ({ label: title, size: count }))}
      />
      {solved.length > 0 && (
        <Panel title={_("Methods found")}>
          <div>
            {solved.map(({ id, hand, methods }) => (
              <Fold
                key={id}
                title={
                  <span class={styles.hand}>
                    {ngettext("{hand}: {count} method", "{hand}: {count} methods", methods.length, {
                      hand,
                    })}
                  </span>
                }
              >
                {methods.map(({ answer, names }) => (
                  <p key={answer}>
                    <span class={styles.quote}>{answer}</span>{" "}
                    <span class="small">{listed(names)}</span>
                  </p>
                ))}
              </Fold>
            ))}
          </div>
        </Panel>
      )}
    </>
  );
}

export function Work() {
  const store = useStore(WorkStore);
  const [work, view, marked] = [store.work.value, school.inHand.value?.view, store.marked.value];
  if (!work || !view) return <Gone />;
  const [room, opened] = [linked("room"), linked("pupil")];
  const papers = marked?.papers ?? [];
  const tools = room ? (
    <a class="button" href={linkTo("host", { room, view: "controls" })}>
      {_("Back to the room")}
    </a>
  ) : (
    work.homework && (
      <a class="button" href={linkToJob("marking")}>
        <CheckCheck />
        {_("Mark what came in")}
      </a>
    )
  );
  const saving = (["xlsx", "csv"] as const).map((ending) => (
    <Button
      key={ending}
      aria-label={_("Save as {ending}", { ending })}
      onPress={() => store.save(ending)}
    >
      <Download />
      {ending}
    </Button>
  ));
  return (
    <Page title={work.name} tabTitle={_("Work")} tools={tools}>
      <p class="small">{daysInWords(work)}</p>
      {work.homework && !work.handed_in && (
        <Panel title={_("The link")}>
          <HomeworkLink work={work} view={view} />
        </Panel>
      )}
      <JustMarked work={work} />
      <ToSettle papers={papers} view={view} />
      {papers.length > 0 && marked && (
        <div class={layout.columns}>
          <Panel title={_("Papers")} tools={saving}>
            <RulesChoice work={work} games={store.games.value} />
            <ul class={layout.list}>
              {papers.map((paper) => (
                <Paper
                  key={paper.id}
                  paper={paper}
                  view={view}
                  open={paper.counts && paper.pupil === opened && Boolean(opened)}
                />
              ))}
            </ul>
          </Panel>
          <div class="stack">
            <Missing work={work} view={view} />
            <Findings marks={marked.marks} />
          </div>
        </div>
      )}
      {work.homework && work.handed_in > 0 && (
        <div class={`panel ${layout.slim}`}>
          <Fold title={_("The link")}>
            <HomeworkLink work={work} view={view} />
          </Fold>
        </div>
      )}
      <Details work={work} view={view} />
    </Page>
  );
}
