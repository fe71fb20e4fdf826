import { Download, FileUp, Printer, Trash2, X } from "lucide-preact";
import { _, LANGUAGES, listed, ngettext } from "../../../i18n";
import { goTo } from "../../../stores/address";
import { askWhether } from "../../../stores/question";
import { useStore } from "../../../stores/screen";
import { Button } from "../../../ui/Button";
import { binding, Field, Lines, Problem, Tick } from "../../../ui/fields";
import { FileButton } from "../../../ui/files";
import { nameOfLanguage } from "../../../ui/LanguagePicker";
import { Select } from "../../../ui/Select";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { NameBox, Notes, Page, Panel } from "../parts";
import { keyOfPlacing, placingOf, scaleOptions } from "../placings";
import { Reading } from "../reading/Reading";
import { school } from "../school/school";
import { Removed, remove } from "../term/Removed";
import { downloadNotes } from "./notes";
import styles from "./Pupils.module.css";
import { PupilsStore, repeated } from "./store";

export function LevelChoice({ pupil }: { pupil: Api.PupilView }) {
  const name = pupil.label;
  const place = (key: string) =>
    school.edit(_("The level of {name} is changed.", { name }), {
      type: "place",
      pupil: pupil.id,
      placing: placingOf(key),
    });
  return (
    <Select
      label={_("Level of {name}", { name })}
      options={scaleOptions(pupil.placed)}
      value={keyOfPlacing(pupil.placed.placing)}
      onChoose={place}
    />
  );
}

function LanguageChoice({ pupil: { id, label: name, language } }: { pupil: Api.PupilView }) {
  const choose = (chosen: string) =>
    school.edit(_("The language of {name} is changed.", { name }), {
      type: "set language",
      pupil: id,
      language: chosen || null,
    });
  return (
    <Select
      label={_("Language of {name}", { name })}
      options={[
        ["", _("My language")],
        ...LANGUAGES.map((each) => [each, nameOfLanguage(each)] as const),
      ]}
      value={language}
      onChoose={choose}
    />
  );
}

function PupilRow({ pupil }: { pupil: Api.PupilView }) {
  const { id, number, label: name } = pupil;
  const setPrint = (large: boolean) =>
    school.edit(_("The print for {name} is changed.", { name }), {
      type: "set print",
      pupil: id,
      large,
    });
  return (
    <li>
      <a class={`numerals ${styles.number}`} href={linkToJob("pupil", { id })}>
        {number}
      </a>
      <NameBox id={id} name={pupil.name} label={_("Name of pupil {number}", { number })} />
      <LevelChoice pupil={pupil} />
      <LanguageChoice pupil={pupil} />
      <Tick
        label={_("Large print")}
        name={_("Large print for {name}", { name })}
        value={binding(pupil.large_print, setPrint)}
      />
      <Button
        class={styles.remove}
        aria-label={_("Remove {name}", { name })}
        onPress={() => remove(id, name)}
      >
        <X />
      </Button>
    </li>
  );
}

function Members({ view }: { view: Api.ClassView }) {
  const erase = async () => {
    const question = _("Delete {name}, with its pupils, marks and worksheets?", {
      name: view.name,
    });
    if (!(await askWhether(question, _("Keep"), _("Delete")))) return;
    await school.delete(view);
    goTo(linkToJob("home"));
  };
  const title = ngettext("{count} pupil", "{count} pupils", view.pupils.length);
  const tools = view.pupils.length > 0 && (
    <>
      <button type="button" onClick={() => print()}>
        <Printer />
        {_("Print their numbers")}
      </button>
      <Button onPress={() => school.act(() => downloadNotes(view))}>
        <Download />
        {_("Notes for parents")}
      </Button>
    </>
  );
  return (
    <Panel title={title} tools={tools}>
      <p class="small">
        {_(
          "A pupil types their number to open homework, so that no name is ever posted. Pupils never see their level.",
        )}{" "}
        {_("Their sheets, and the note for their parents, are in the language beside their name.")}
      </p>
      <ul class={layout.list} aria-label={_("Pupils")}>
        {view.pupils.map((pupil) => (
          <PupilRow key={pupil.id} pupil={pupil} />
        ))}
      </ul>
      <div class={`row ${layout.level}`}>
        <NameBox
          id={view.id}
          name={view.name}
          label={_("Name of the class")}
          longest={60}
          labelled
        />
        <Button onPress={() => school.act(erase)}>
          <Trash2 />
          {_("Delete this class")}
        </Button>
      </div>
    </Panel>
  );
}

function Adding({ store }: { store: PupilsStore }) {
  const source = store.source.value;
  const reading = source?.reading.value;
  const names = listed(repeated.value.map(({ name }) => name));
  return (
    <Panel title={store.isForNewClass ? _("Your list") : _("Add pupils")}>
      {store.isForNewClass && (
        <Field
          label={_("Name of the class")}
          placeholder={_("My class")}
          maxLength={60}
          value={store.className}
        />
      )}
      <Lines
        label={_("A name on each line, with a level from 1 to 5 after a comma if you like")}
        value={binding(store.pasted.value, (text) => store.type(text))}
      />
      {names && (
        <div class={`row ${layout.note}`}>
          <p class={layout.title}>{_("These are in the class already: {names}.", { names })}</p>
          <Button onPress={() => store.addNamesakes()}>{_("Add them as other children")}</Button>
        </div>
      )}
      <Problem words={store.problem.value || reading?.problem?.[0]} />
      {source && (
        <>
          <p>{_("Check how the list is read, and then add the pupils.")}</p>
          <Notes notes={reading?.notes ?? []} />
          <Reading source={source} of="roster" />
        </>
      )}
      <div class="row">
        <Button class="primary" onPress={() => store.add()}>
          {_("Add these pupils")}
        </Button>
        <FileButton onFile={(file) => store.add(file)}>
          <FileUp />
          {_("Use a file")}
        </FileButton>
        {!source && store.pasted.value && (
          <Button onPress={() => store.check()}>{_("Check the list first")}</Button>
        )}
      </div>
    </Panel>
  );
}

export function Pupils() {
  const store = useStore(PupilsStore);
  const view = store.wantsNew ? undefined : school.inHand.value?.view;
  const slips = (
    <div class={styles.slips}>
      {view?.pupils.map(({ id, name, number }) => (
        <p key={id}>{_("{name}, your Krypto number is {number}.", { name, number })}</p>
      ))}
    </div>
  );
  return (
    <Page title={view ? _("Pupils") : _("Make a class")} printed={slips}>
      {view && <Members view={view} />}
      {view?.is_sample ? (
        <div class="row">
          <a class="button primary" href={linkToJob("class", { new: "" })}>
            {_("Make a class")}
          </a>
        </div>
      ) : (
        <Adding store={store} />
      )}
      {view && <Removed view={view} />}
    </Page>
  );
}
