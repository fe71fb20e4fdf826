// Every text on screen passes through here, under the names that gettext's tools look for.
// Call these while drawing, never as a module loads, since the language belongs to the reader.

import { signal } from "@preact/signals";

type Values = Record<string, string | number>;

/** A PO file, as `po.ts` makes it. */
interface Catalog {
  formFor(count: number): number;
  forms: [string, string[]][];
}

/** One of the engine's messages: see `core/messages.py`. */
type Template = Values & { $message: [string, (string | null)?, (string | null)?] };

const ENGLISH = "en";
const FILES = Object.fromEntries(
  Object.entries(import.meta.glob<Catalog>("../../src/krypto/locales/*.po")).map(([path, load]) => [
    path.replace(/^.*\/|\.po$/g, "").replace("_", "-"),
    load,
  ]),
);

/** What a reader may choose. A country's own words follow from the browser's settings. */
export const LANGUAGES = [ENGLISH, ...Object.keys(FILES).filter((tag) => !tag.includes("-"))];

const languageOf = (locale: string) => locale.split("-")[0].toLowerCase();

/** The language of the first of these tags that Krypto speaks. */
export const firstSpoken = (tags: readonly string[]): string | undefined =>
  tags.map(languageOf).find((each) => LANGUAGES.includes(each));

export const browsersLanguage = (): string => firstSpoken(navigator.languages) ?? ENGLISH;

/** The language, with the browser's country for it if there is one, such as "es-MX". */
export function localeFor(language: string): string {
  const own = navigator.languages.find((each) => each.startsWith(`${language}-`));
  return own ?? (language === ENGLISH ? "en-GB" : language);
}

const reading = signal({
  locale: "en-GB",
  forms: new Map<string, string[]>(),
  formFor: undefined as Catalog["formFor"] | undefined,
  lists: undefined as Intl.ListFormat | undefined, // Making one is slow.
});

/** The locale that is on show, for `Intl`, and for the engine's paperwork. */
export const locale = (): string => reading.value.locale;
export const language = (): string => languageOf(locale());

/** Downloads a language's words. What it returns puts them on show. */
export async function loadLanguage(language: string): Promise<() => void> {
  const locale = localeFor(language);
  const tags = [...new Set([language, locale])].filter((tag) => tag in FILES);
  const catalogs = await Promise.all(tags.map((tag) => FILES[tag]()));
  const forms = new Map(catalogs.flatMap((catalog) => catalog.forms));
  return () => {
    reading.value = { locale, forms, formFor: catalogs[0]?.formFor, lists: undefined };
  };
}

export const inFigures = (number: number, decimals = 0): string =>
  number.toLocaleString(locale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

function filled(template: string, values: Values): string {
  return template.replace(/{(\w+)(?::(,|\.(\d)f))?}/g, (slot, name, format, decimals = 0) => {
    const value = values[name] ?? slot;
    return format && typeof value === "number" ? inFigures(value, Number(decimals)) : String(value);
  });
}

/** The text with each `{name}` filled in. A number may be written `{name:,}` or `{name:.1f}`. */
export function _(text: string, values: Values = {}): string {
  return filled(reading.value.forms.get(text)?.[0] ?? text, values);
}

/** For a text whose English is another's too, and which the context tells apart. */
export function pgettext(context: string, text: string, values: Values = {}): string {
  return filled(reading.value.forms.get(`${context}\u0004${text}`)?.[0] ?? text, values);
}

/** The form that suits the count, which fills `{count}`. */
export function ngettext(one: string, many: string, count: number, values: Values = {}): string {
  const { forms, formFor } = reading.value;
  const form = (formFor && forms.get(one)?.[formFor(count)]) ?? (count === 1 ? one : many);
  return filled(form, { ...values, count: form.includes("{count}") ? inFigures(count) : count });
}

/** The items as one phrase, such as "3, 2 and 1". */
export function listed(items: string[]): string {
  const now = reading.value;
  now.lists ??= new Intl.ListFormat(now.locale);
  return now.lists.format(items);
}

/** The value of a reply's JSON, with each of the engine's messages in the reader's language. */
export function readReply(json: string): unknown {
  return JSON.parse(json, (_name, value) => {
    if (!Array.isArray(value?.$message)) return value;
    const [text, plural, context] = (value as Template).$message;
    if (plural) return ngettext(text, plural, value.count, value);
    return context ? pgettext(context, text, value) : _(text, value);
  });
}
