// Marking a file or some codes, which puts them straight into the record.

import { signal } from "@preact/signals";
import { askToTheEnd } from "../../../engine/ask";
import { KryptoError } from "../../../engine/errors";
import { _, locale, ngettext } from "../../../i18n";
import { goTo, linked } from "../../../stores/address";
import { today } from "../../../stores/days";
import { askWhich } from "../../../stores/question";
import { linkToJob } from "../jobs";
import { Source } from "../reading/source";
import { forwardPapers } from "../school/forwarding";
import { classesOf, school } from "../school/school";

const LONGEST_NAME = 60;

/** A file, from when it is chosen until the sitting ends. It is in memory, and nowhere else. */
class Marking {
  readonly source: Source;
  readonly problem = signal("");
  /** It stays set while a correction is tried, so that the controls stay too. */
  readonly hasFailed = signal(false);
  /** Where its papers went. */
  readonly filed = signal<{ of: string; work: string; papers: string[] } | null>(null);
  /** Whether it holds codes for homework that no class has. */
  readonly needsLink = signal(false);
  #homework: string | undefined;
  /** The class as it was before the last try, and what was asked of it. */
  #tried: [Api.KeptClass, Partial<Api.FilingRequest>] | undefined;
  /** That of the words in `problem` and the source's reading. */
  #locale = locale();

  constructor(content: File | string) {
    this.source = new Source(content, () => this.mark());
  }

  withLink(link: string): Promise<void> {
    this.#homework = link;
    return this.mark();
  }

  async mark(): Promise<void> {
    await school.act(() => school.inTurn(() => this.#mark()), this.problem);
    this.hasFailed.value = Boolean(this.problem.value);
  }

  /** Repeats the last try for its words alone, if they are not in the language on show. */
  async reword(): Promise<void> {
    const tried = this.#tried;
    if (!tried || this.#locale === locale()) return;
    this.#locale = locale();
    const read = async () => {
      const { reading } = await this.#file(...tried);
      this.source.reading.value = reading;
      if (this.hasFailed.value) throw problemWith(reading);
    };
    await school.run(() => school.inTurn(read), this.problem);
  }

  async #mark(): Promise<void> {
    const earlier = this.filed.value;
    const into = school.find(earlier?.of) ?? (await school.realClass());
    const isRereading = into.view.works.some(({ id }) => id === earlier?.work);
    this.#tried = [into, isRereading ? { work: earlier?.work, misread: earlier?.papers } : {}];
    const first = await this.#settled(...this.#tried);
    if (!first) return;
    const others = (school.classes.value ?? []).filter(({ view }) =>
      view.works.some(({ homework }) => homework && first.elsewhere.includes(homework)),
    );
    const filings = [first, ...(await Promise.all(others.map((kept) => this.#file(kept))))];
    const done = filings.flatMap(({ kept, work, new_papers, known }) =>
      kept && work ? [{ kept, work, added: new_papers, known }] : [],
    );
    const { reading } = first;
    this.source.reading.value = reading;
    this.needsLink.value =
      !done.length && Boolean(reading.homework || reading.problem?.[1] === "homework");
    if (!done.length) throw problemWith(reading);
    const added = done.flatMap((each) => each.added);
    const changed = done.map(({ kept }) => kept);
    const forwarded = await forwardPapers(changed, earlier?.papers);
    const news = forwarded.length
      ? _("The papers are marked. Those of pupils who have moved count in their new class.")
      : newsOf(added.length, done[0].known);
    await school.commit(news, classesOf(...changed, ...forwarded));
    const { kept, work } = done.find((each) => each.added.length) ?? done[0];
    this.filed.value = { of: kept.view.id, work, papers: [...(earlier?.papers ?? []), ...added] };
    school.choose(kept.view.id);
    if (linked("job") === "marking") goTo(linkToJob("work", { id: work }));
  }

  /** The filing, once the teacher has said whether the file is new work. `null` if they backed out. */
  async #settled(
    into: Api.KeptClass,
    more: Partial<Api.FilingRequest>,
  ): Promise<Api.Filing | null> {
    const filing = await this.#file(into, more);
    const alike = into.view.works.find(({ id }) => id === filing.alike);
    if (!alike) return filing;
    const question = _("“{name}” has the same hands. Do these papers belong to it?", {
      name: alike.name,
    });
    const answer = await askWhich(question, [
      _("Cancel"),
      _("Add them to it"),
      _("They are new work"),
    ]);
    return answer ? this.#file(into, answer === 1 ? { work: alike.id } : { is_new: true }) : null;
  }

  async #file({ record, view }: Api.KeptClass, more: Partial<Api.FilingRequest> = {}) {
    const others = school.classes.value?.filter((kept) => kept.view.id !== view.id) ?? [];
    return askToTheEnd("teacher/class/file", {
      ...(await this.source.upload()),
      homework: this.#homework,
      homeworks: others.flatMap((kept) => kept.view.works.flatMap((work) => work.homework ?? [])),
      record,
      name: [...this.source.name].slice(0, LONGEST_NAME).join("") || _("Marked work"),
      day: today(),
      now: Date.now(),
      ...more,
    });
  }
}

const problemWith = ({ problem }: Api.TableRead) =>
  new KryptoError(problem?.[0] ?? _("Nothing here could be marked."));

function newsOf(added: number, known: number): string {
  if (added || !known)
    return ngettext("{count} new paper is marked.", "{count} new papers are marked.", added);
  return _("These papers were marked before, so nothing has changed.");
}

export const marking = signal<Marking | null>(null);

export function mark(content: File | string): Promise<void> {
  marking.value = new Marking(content);
  return marking.value.mark();
}

export function forgetMarking(): void {
  marking.value = null;
}
