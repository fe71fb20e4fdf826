// A work's papers: whose each is, and its answers, with the buttons that overrule them.

import { Check, CircleHelp, X } from "lucide-preact";
import { _, listed, ngettext } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Quote } from "../../../ui/maths";
import { Select } from "../../../ui/Select";
import layout from "../layout.module.css";
import { Fold, NameBox, Panel } from "../parts";
import { type Change, school } from "../school/school";
import styles from "./Marking.module.css";

const LEFT_OUT = "out";
const UNREAD_LISTED = 200;

interface Props {
  paper: Api.PaperView;
  view: Api.ClassView;
}

function Answer({ paper, place, named }: { paper: Api.PaperView; place: number; named?: boolean }) {
  const { hand, text, message, is_right, is_unread } = paper.answers[place];
  const about = { name: paper.label, hand };
  const rule = (correct: boolean) => (
    <Button
      aria-label={
        correct ? _("Mark right: {name}, {hand}", about) : _("Mark wrong: {name}, {hand}", about)
      }
      onPress={() =>
        school.edit(
          correct
            ? _("{hand} is marked right for {name}.", about)
            : _("{hand} is marked wrong for {name}.", about),
          { type: "overrule", paper: paper.id, place, correct },
        )
      }
    >
      {correct ? _("Mark right") : _("Mark wrong")}
    </Button>
  );
  const Icon = is_unread ? CircleHelp : is_right ? Check : X;
  return (
    <li>
      <Icon class={is_unread ? styles.unsure : is_right ? styles.right : styles.wrong} />
      <div class={layout.title}>
        <strong>
          {named && <bdi>{paper.label}: </bdi>}
          <span class={`${styles.unbroken} ${styles.hand}`}>{hand}</span>
        </strong>
        {text && (
          <p class={styles.quote} dir="auto">
            <Quote answer={text} />
          </p>
        )}
        <p class="small">{message}</p>
      </div>
      {!is_right && rule(true)}
      {(is_right || is_unread) && rule(false)}
    </li>
  );
}

const give = (paper: Api.PaperView, pupil: string): Change => ({
  type: "give paper",
  paper: paper.id,
  pupil,
});

function Whose({ paper, view }: Props) {
  const name = paper.name || paper.label;
  const choose = (chosen: string) => {
    const pupil = view.pupils.find(({ id }) => id === chosen);
    if (pupil)
      return school.edit(
        _("The paper is given to {name}.", { name: pupil.label }),
        give(paper, chosen),
      );
    const [status, words] =
      chosen === LEFT_OUT
        ? (["removed", _("The paper of {name} is left out.", { name })] as const)
        : (["kept", _("The paper of {name} is put back.", { name })] as const);
    return school.edit(words, { type: "set status", id: paper.id, status });
  };
  const likely = (pupil: Api.PupilView) => Number(paper.suggested.includes(pupil.id));
  const pupils = [...view.pupils].sort((a, b) => likely(b) - likely(a));
  const nobody = view.pupils.length ? _("Choose a pupil…") : _("Counted");
  return (
    <Select
      label={_("Pupil for {name}", { name })}
      options={[
        ...(paper.pupil ? [] : [["", nobody] as const]),
        ...pupils.map(({ id, label }) => [id, label] as const),
        [LEFT_OUT, _("Leave out")],
      ]}
      value={paper.left_out ? LEFT_OUT : paper.pupil}
      onChoose={choose}
    />
  );
}

/** The papers that may be anyone's, and the answers that the referee could not read. */
export function ToSettle({ papers, view }: { papers: Api.PaperView[]; view: Api.ClassView }) {
  const unowned = view.pupils.length ? papers.filter((each) => !each.pupil && !each.left_out) : [];
  const likely = unowned.filter(({ suggested }) => suggested.length === 1);
  const labelOf = (pupil: string) => view.pupils.find(({ id }) => id === pupil)?.label ?? "";
  const accept = (accepted: Api.PaperView[]) =>
    school.edit(
      ngettext("{count} paper is matched.", "{count} papers are matched.", accepted.length),
      ...accepted.map((paper) => give(paper, paper.suggested[0])),
    );
  const unread = papers.flatMap((paper) =>
    paper.answers.flatMap(({ is_unread }, place) =>
      is_unread && paper.counts ? [{ paper, place }] : [],
    ),
  );
  return (
    <>
      {unowned.length > 0 && (
        <Panel
          title={_("Whose are these?")}
          tools={
            likely.length > 1 && (
              <Button onPress={() => accept(likely)}>{_("Accept every suggestion")}</Button>
            )
          }
        >
          <ul class={layout.list}>
            {unowned.map((paper) => (
              <li key={paper.id}>
                <span class={layout.title}>
                  <bdi>{paper.label}</bdi> <span class="small">{scoreInWords(paper)}</span>
                </span>
                {likely.includes(paper) && (
                  <Button onPress={() => accept([paper])}>
                    {_("It is {name}", { name: labelOf(paper.suggested[0]) })}
                  </Button>
                )}
                <Whose paper={paper} view={view} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {unread.length > 0 && (
        <Panel title={_("Answers to look at")}>
          <ul class={layout.list}>
            {unread.slice(0, UNREAD_LISTED).map(({ paper, place }) => (
              <Answer key={`${paper.id} ${place}`} paper={paper} place={place} named />
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

const scoreInWords = ({ score, answers }: Api.PaperView) =>
  _("{right} of {asked}", { right: score, asked: answers.length });

export function Paper({ paper, view, open }: Props & { open: boolean }) {
  const standing = paper.left_out
    ? _("Left out")
    : paper.counts
      ? ""
      : _("Another of theirs counts");
  const title = (
    <>
      <bdi class={layout.title}>{paper.label}</bdi> <span class="small">{standing}</span>{" "}
      <span class={styles.pips} aria-hidden="true">
        {paper.answers.map(({ is_right, is_unread }, place) => (
          <i
            key={place}
            class={is_unread ? styles.unsure : is_right ? styles.right : styles.wrong}
          />
        ))}
      </span>
      <span class={styles.unbroken}>{scoreInWords(paper)}</span>
    </>
  );
  return (
    <li class={styles.paper}>
      <Fold title={title} open={open}>
        <ul class={layout.list}>
          {paper.answers.map((_answer, place) => (
            <Answer key={place} paper={paper} place={place} />
          ))}
        </ul>
        {paper.slips.length > 0 && <p>{_("Slipped on {sums}.", { sums: listed(paper.slips) })}</p>}
        <div class="row">
          {view.pupils.length ? (
            <span class={layout.title}>
              {paper.name
                ? _("Handed in as “{name}”", { name: paper.name })
                : _("Whose paper it is")}
            </span>
          ) : (
            <NameBox id={paper.id} name={paper.name} label={_("Name on this paper")} />
          )}
          <Whose paper={paper} view={view} />
        </div>
      </Fold>
    </li>
  );
}
