import { Download, Shuffle, X } from "lucide-preact";
import { _, listed, ngettext } from "../../../i18n";
import { dayInWords } from "../../../stores/days";
import { useStore } from "../../../stores/screen";
import { Button } from "../../../ui/Button";
import { binding, Field, fieldOf, Problem, Tick } from "../../../ui/fields";
import { Picture } from "../../../ui/files";
import { nameOfLanguage } from "../../../ui/LanguagePicker";
import { RulesButton, RulesDialog } from "../../../ui/RulesDialog";
import { type Options, SelectField } from "../../../ui/Select";
import { extraNames } from "../../variations/extras";
import { HowHard } from "../HowHard";
import { Hands, RulesInWords } from "../hands";
import { SiteForm } from "../homework/Link";
import layout from "../layout.module.css";
import { Fold, NameBox, Notes, Page, Panel } from "../parts";
import { school } from "../school/school";
import { site } from "../site";
import { Removed, remove } from "../term/Removed";
import { PaperChoice } from "./Deck";
import { download, type PrintedName } from "./printing";
import { type GroupSheet, SheetsStore } from "./store";
import styles from "./Worksheets.module.css";

const dateFormats = (): Options => [
  // Translators: these show the order of a date's day, month and year.
  ["m/d/yy", _("m/d/yy")],
  ["d/m/yy", _("d/m/yy")],
  ["dd.mm.yyyy", _("dd.mm.yyyy")],
  ["yyyy-mm-dd", _("yyyy-mm-dd")],
];

function KindSettings({ store }: { store: SheetsStore }) {
  const { settings } = store;
  const { kind, date_format, allow } = settings.value;
  const allowing = (extra: string) =>
    binding(allow.includes(extra), (on) => {
      fieldOf(settings, "allow").value = on
        ? [...allow, extra]
        : allow.filter((each) => each !== extra);
    });
  if (kind === "hands")
    return (
      <>
        <HowHard store={store} />
        <Field
          label={_("Hands on a sheet")}
          type="number"
          min={1}
          max={100}
          value={fieldOf(settings, "count")}
        />
      </>
    );
  if (kind === "dates")
    return (
      <div class="fields">
        <Field
          label={_("Month")}
          placeholder={_("This month")}
          maxLength={40}
          value={fieldOf(settings, "month")}
        />
        <SelectField
          label={_("Dates written as")}
          options={dateFormats()}
          value={date_format}
          onChoose={(format) => (fieldOf(settings, "date_format").value = format)}
        />
      </div>
    );
  return (
    <>
      <div class="fields">
        <Field
          label={_("Digits")}
          maxLength={5}
          inputMode="numeric"
          value={fieldOf(settings, "digits")}
        />
        <Field
          label={_("Up to")}
          type="number"
          min={0}
          max={1000}
          value={fieldOf(settings, "up_to")}
        />
      </div>
      <fieldset>
        <legend>{_("Allow")}</legend>
        {Object.entries(extraNames()).map(([extra, label]) => (
          <Tick key={extra} label={label} value={allowing(extra)} />
        ))}
      </fieldset>
    </>
  );
}

function Settings({ store }: { store: SheetsStore }) {
  const { settings } = store;
  const { kind } = settings.value;
  return (
    <div class="panel stack">
      <Field label={_("Title")} maxLength={100} value={fieldOf(settings, "title")} />
      <KindSettings store={store} />
      {Boolean(school.inHand.value?.view.pupils.length) && (
        <Tick label={_("A named sheet for each pupil")} value={fieldOf(settings, "isOneEach")} />
      )}
      <Fold title={_("More choices")} open={kind !== "hands"}>
        <SelectField
          label={_("Sheets of")}
          options={[
            ["hands", _("Hands")],
            ["dates", _("Date equations")],
            ["fours", _("Four fours")],
          ]}
          value={kind}
          onChoose={(chosen) => (fieldOf(settings, "kind").value = chosen as typeof kind)}
        />
        <PaperChoice paper={fieldOf(settings, "paper")} />
        <Tick label={_("Large print for everyone")} value={fieldOf(settings, "large_print")} />
        {kind === "hands" && site.value && (
          <Tick label={_("A QR code that opens each hand")} value={fieldOf(settings, "qr")} />
        )}
        {kind === "hands" && site.value === null && (
          <Fold title={_("Add a QR code to each hand")}>
            <SiteForm />
          </Fold>
        )}
      </Fold>
      <RulesInWords rules={store.instructions.value} />
      <div class="row">
        <RulesButton chooser={store.chooser} choice={store.kept.choice.value} />
        {kind === "hands" && (
          <Button onPress={() => store.dealAgain()}>
            <Shuffle />
            {_("Deal again")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Downloads(props: {
  kind?: string;
  disabled?: boolean;
  main?: boolean;
  onPress(name: PrintedName): unknown;
}) {
  const files: [PrintedName, string][] = [
    ["sheets.pdf", _("Download the sheets")],
    ["key.pdf", _("The key")],
    ["answers.xlsx", _("A blank answer file")],
  ];
  return (
    <div class="row">
      {files.slice(0, props.kind === "hands" ? 3 : 2).map(([name, label], place) => (
        <Button
          key={name}
          class={props.main && !place ? "primary" : ""}
          disabled={props.disabled}
          onPress={() => props.onPress(name)}
        >
          {!place && <Download />}
          {label}
        </Button>
      ))}
    </div>
  );
}

function SheetPanel({
  store,
  sheet,
  number,
}: {
  store: SheetsStore;
  sheet: GroupSheet;
  number: number;
}) {
  const pupils =
    school.inHand.value?.view.pupils.filter(({ id }) => sheet.pupils.includes(id)) ?? [];
  const level = store.wordsFor(sheet.placing);
  const about = { level, names: listed(pupils.map(({ label }) => label)) };
  const copies = sheet.large_print
    ? ngettext(
        "{level}, in large print. {count} copy: {names}",
        "{level}, in large print. {count} copies: {names}",
        pupils.length,
        about,
      )
    : ngettext(
        "{level}. {count} copy: {names}",
        "{level}. {count} copies: {names}",
        pupils.length,
        about,
      );
  const title = sheet.name || _("Sheet {number}", { number });
  return (
    <Hands
      title={sheet.language ? `${title} (${nameOfLanguage(sheet.language)})` : title}
      note={sheet.name || !pupils.length ? level : copies}
      hands={store.current.value?.hands[sheet.group] ?? []}
      onSwap={(place) => store.swap(sheet.group, place)}
    />
  );
}

function KeptSets({ sets }: { sets: Api.SheetSet[] }) {
  if (!sets.length) return null;
  return (
    <Panel title={_("Sheets to print again")}>
      <ul class={layout.list}>
        {sets.map((set) => {
          const { id, name, day, sheets } = set;
          return (
            <li key={id}>
              <NameBox id={id} name={name} label={_("Title of these sheets")} />
              <span class="small">
                {ngettext("{day}, {count} sheet", "{day}, {count} sheets", sheets.length, {
                  day: dayInWords(day),
                })}
              </span>
              <Downloads
                kind={set.printing.kind}
                onPress={(file) => school.act(() => download(set, file))}
              />
              <Button aria-label={_("Remove {name}", { name })} onPress={() => remove(id, name)}>
                <X />
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

export function Worksheets() {
  const store = useStore(SheetsStore);
  const [view, isDealt, picture] = [
    school.inHand.value?.view,
    Boolean(store.current.value),
    store.picture.value,
  ];
  const { kind } = store.settings.value;
  return (
    <Page title={_("Worksheets")}>
      <div class={layout.split}>
        <Settings store={store} />
        <section class="stack" aria-label={_("Preview")}>
          <Downloads
            main
            kind={kind}
            disabled={!isDealt}
            onPress={(name) => store.download(name)}
          />
          <Problem words={store.problem.value} />
          <Notes notes={store.notes.value} />
          <div class={layout.cards}>
            {picture && (
              <Picture
                class={styles.firstPage}
                of={picture}
                alt={_("The first page, as it will print")}
              />
            )}
            {isDealt &&
              kind === "hands" &&
              store.sheets.value.map((sheet, at) => (
                <SheetPanel key={at} store={store} sheet={sheet} number={at + 1} />
              ))}
          </div>
        </section>
      </div>
      {view && <KeptSets sets={view.sheet_sets} />}
      {view && <Removed view={view} />}
      <RulesDialog chooser={store.chooser} />
    </Page>
  );
}
