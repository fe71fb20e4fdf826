// A table as it was read, which the teacher can correct in place.

import { useSignal } from "@preact/signals";
import { _, ngettext, pgettext } from "../../../i18n";
import { binding, Tick } from "../../../ui/fields";
import { type Options, Select, SelectField } from "../../../ui/Select";
import layout from "../layout.module.css";
import { Notes } from "../parts";
import type { Source } from "./source";

type Of = "roster" | "answers";

const ROWS_SHOWN = 400;

function roles(of: Of): Options {
  const naming: Options = [
    ["ignored", _("Not used")],
    ["name", _("Name")],
    ["first", _("First name")],
    ["last", _("Last name")],
    ["part", _("Part of the name")],
    ["email", _("Email address")],
    ["status", _("Role or status")],
  ];
  if (of === "roster") return [...naming, ["level", _("Level")]];
  return [
    ...naming,
    ["hand", _("One hand's answers")],
    ["answer", _("The row's answer")],
    ["cards", _("The row's cards")],
    ["card", _("One card of the row")],
    ["target", _("The row's target")],
    ["id", _("The row's puzzle ID")],
  ];
}

const encodings = (): Options => [
  ["utf_8", _("Unicode")],
  ["utf_16_le", _("Unicode, from some Windows programs")],
  ["cp1252", _("Windows, Western")],
  ["mac_roman", _("Mac, Western")],
  ["cp1250", _("Windows, Central European")],
  ["cp1251", _("Windows, Cyrillic")],
  ["cp1253", _("Windows, Greek")],
  ["cp1254", _("Windows, Turkish")],
  ["cp1255", _("Windows, Hebrew")],
  ["cp1256", _("Windows, Arabic")],
  ["shift_jis", _("Japanese")],
  ["gb18030", _("Chinese")],
  ["cp949", _("Korean")],
];

const delimiters = (): Options => [
  ["comma", _("Commas")],
  ["semicolon", _("Semicolons")],
  ["tab", _("Tabs")],
  ["wide-comma", _("Wide commas")],
  ["bar", _("Bars")],
];

/** What is typed stays, through any redrawing, until it is finished. */
function Box(props: {
  label: string;
  value: string;
  onDone(text: string): unknown;
  hint?: string;
}) {
  return (
    <input
      key={props.value}
      aria-label={props.label}
      dir="auto"
      maxLength={100}
      placeholder={props.hint}
      defaultValue={props.value}
      onChange={(event) => props.onDone(event.currentTarget.value.trim())}
    />
  );
}

function Column({ source, of, column }: { source: Source; of: Of; column: Api.ColumnRead }) {
  const { letter, heading, example, role, hand, offer } = column;
  const wantsHand = useSignal(false);
  const choose = (use: string) => {
    wantsHand.value = use === "hand" && !offer;
    if (!wantsHand.value) source.setColumn(letter, use);
  };
  return (
    <li>
      <span class={layout.title}>
        <strong>
          {letter} <bdi>{heading}</bdi>
        </strong>{" "}
        <bdi class="small">{example}</bdi>
      </span>
      <Select
        label={_("Use of column {letter}", { letter })}
        options={roles(of)}
        value={wantsHand.value ? "hand" : role}
        onChoose={choose}
      />
      {(hand || wantsHand.value) && (
        <Box
          label={_("Hand in column {letter}", { letter })}
          hint="5 9 11 2 24 → 21"
          value={hand ?? ""}
          onDone={(typed) => source.setColumn(letter, typed || "ignored")}
        />
      )}
    </li>
  );
}

function Row({ source, of, row }: { source: Source; of: Of; row: Api.RowRead }) {
  const { number, text, name, level, left_out: why } = row;
  const levels = [1, 2, 3, 4, 5].map(
    (each) => [each, _("Level {level}", { level: each })] as const,
  );
  return (
    <li>
      <Tick
        label={String(number)}
        name={_("Use row {number}", { number })}
        value={binding(!why, (keep) => source.setRow(number, { keep }))}
      />
      {why ? (
        <span class={`small ${layout.title}`}>
          {_("“{text}” is left out: {why}.", { text, why })}
        </span>
      ) : of === "answers" ? (
        <bdi class={layout.title}>{name}</bdi>
      ) : (
        <>
          <Box
            label={_("Name in row {number}", { number })}
            value={name}
            onDone={(typed) => source.setRow(number, { name: typed })}
          />
          <Select
            label={_("Level in row {number}", { number })}
            options={[[0, _("No level")], ...levels]}
            value={level ?? 0}
            onChoose={(chosen) => source.setRow(number, { level: Number(chosen) })}
          />
        </>
      )}
    </li>
  );
}

function TableSettings({ source }: { source: Source }) {
  const reading = source.reading.value;
  const encoding = source.layout.encoding ?? reading?.encoding ?? "";
  const isListed = encodings().some(([each]) => each === encoding);
  const rowNumbers = Array.from({ length: 30 }, (_each, at) => [at + 1, String(at + 1)] as const);
  return (
    <div class="fields">
      <SelectField
        label={_("Row of headings")}
        options={[[0, _("None")], ...rowNumbers]}
        value={reading?.heading_row ?? 0}
        onChoose={(row) => source.setTable({ heading_row: Number(row) })}
      />
      {reading?.delimiter && (
        <SelectField
          label={_("Columns parted by")}
          options={delimiters()}
          value={reading.delimiter}
          onChoose={(delimiter) => source.setTable({ delimiter })}
        />
      )}
      {reading?.sheet ? (
        <SelectField
          label={pgettext("workbook tab", "Sheet")}
          options={reading.sheets.map((title) => [title, title])}
          value={reading.sheet}
          onChoose={(sheet) => source.setTable({ sheet })}
        />
      ) : (
        source.isFile && (
          <SelectField
            label={_("Encoding")}
            options={isListed ? encodings() : [[encoding, encoding], ...encodings()]}
            value={encoding}
            onChoose={(chosen) => source.setTable({ encoding: chosen })}
          />
        )
      )}
    </div>
  );
}

export function Reading({ source, of }: { source: Source; of: Of }) {
  const { columns = [], rows = [] } = source.reading.value ?? {};
  const leftOut = rows.filter((row) => row.left_out);
  const listed = [...leftOut, ...rows.filter((row) => !row.left_out)].slice(0, ROWS_SHOWN);
  return (
    <div class="stack">
      {source.isEncodingGuessed && (
        <Notes notes={[_("If accents look wrong, choose another encoding.")]} />
      )}
      <TableSettings source={source} />
      {columns.length > 0 && (
        <div class={layout.columns}>
          <div>
            <strong>{_("Columns")}</strong>
            <ul class={layout.list}>
              {columns.map((column) => (
                <Column key={column.letter} source={source} of={of} column={column} />
              ))}
            </ul>
          </div>
          <div>
            <strong>
              {ngettext(
                "{count} row used, and {left} left out",
                "{count} rows used, and {left} left out",
                rows.length - leftOut.length,
                { left: leftOut.length },
              )}
            </strong>
            <ul class={layout.list}>
              {listed
                .sort((a, b) => a.number - b.number)
                .map((row) => (
                  <Row key={row.number} source={source} of={of} row={row} />
                ))}
            </ul>
            {rows.length > ROWS_SHOWN && (
              <p class="small">{_("Only {count} rows are listed.", { count: ROWS_SHOWN })}</p>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
